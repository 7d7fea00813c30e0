"""Layers that many effects share: air, cloth, bodies, materials, debris and voices."""

from collections.abc import Callable, Sequence

from tools.audio.studio.filters import band_pass, low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, duration, layered, normalized
from tools.audio.studio.synth import burst, glide, noise, ring, saw, sine, swell, thump, wind

# The overtones of each material, as multiples of its lowest.
WOOD = (1, 1.7, 2.6, 4.1)
METAL = (1, 1.47, 2.09, 2.93, 4.21, 5.87)
PLASTIC = (1, 1.35, 2.2)
POTTERY = (1, 2.32, 3.9)
# The first two resonances of the mouth, in hertz.
AH, EH, OH, UH = (750, 1200), (550, 1850), (450, 800), (600, 1050)


def whoosh(random: Random, centre: Signal, crest: float, resonance: float = 2.4) -> Signal:
    air = low_pass(wind(random, centre, resonance), min(3 * centre.max(), 12_000))
    return normalized(air * swell(duration(centre), crest))


def cloth(random: Random, seconds: float, tune: float) -> Signal:
    folds = noise(random, seconds, 30, 110)
    return normalized(noise(random, seconds, 900 * tune, 5000) * folds * swell(seconds, 0.25))


def flutter(sound: Signal, *rates: float) -> Signal:
    """Pulsing so many times a second, as a thing does when it spins or rattles."""
    return sound * (0.55 + 0.45 * sine(glide(duration(sound), *rates)))


def thud(random: Random, seconds: float, pitch: float) -> Signal:
    """Something soft and heavy."""
    flesh = 0.8 * burst(random, seconds * 0.6, pitch, pitch * 7)
    return saturated(layered(thump(seconds, pitch, pitch * 0.38), flesh), 3)


def knock(random: Random, seconds: float, pitch: float, material: Sequence[float]) -> Signal:
    contact = 0.7 * burst(random, min(0.025, seconds), pitch * 2, min(pitch * 12, 12_000))
    return normalized(layered(ring(seconds, pitch, material), contact))


def scattered(
    random: Random, seconds: float, count: int, piece: Callable[[float], Signal]
) -> Signal:
    """Pieces landing ever more rarely and softly. Each is made from a factor for its pitch."""
    moments = ((place + random.uniform(0, 0.8)) / count for place in range(count))
    pieces = (
        delayed((1 - 0.8 * moment) * piece(random.uniform(0.65, 1.5)), seconds * moment**1.5)
        for moment in moments
    )
    return normalized(layered(*pieces))


def debris(
    random: Random, seconds: float, count: int, pitch: float, material: Sequence[float]
) -> Signal:
    return scattered(random, seconds, count, lambda by: knock(random, 0.07, pitch * by, material))


def grit(random: Random, seconds: float, count: int, pitch: float) -> Signal:
    return scattered(random, seconds, count, lambda by: burst(random, 0.012, pitch * by, 9000))


def voice(random: Random, pitch: Signal, vowel: tuple[int, int], crest: float = 0.2) -> Signal:
    """A cartoon's shout: a breathy buzz through the resonances of a mouth."""
    seconds = duration(pitch)
    throat = saw(pitch * (1 + 0.04 * noise(random, seconds, 20, 70)))
    throat += 0.3 * noise(random, seconds, 400, 3500)
    mouth = layered(*(band_pass(throat, 0.85 * each, 1.15 * each) for each in (*vowel, 2600)))
    return saturated(mouth + 0.15 * throat, 1.8) * swell(seconds, crest) ** 0.5
