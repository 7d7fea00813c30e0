"""The Docks: the Phisher, the Pirate, Captain Torrent, the cranes and the sea."""

from tools.audio.foley import AH, METAL, OH, WOOD, debris, flutter, knock, thud, voice, whoosh
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered, normalized, spaced
from tools.audio.studio.synth import burst, glide, noise, ring, saw, sine, swell, thump

BELL = (1, 2, 2.4, 3, 4.1)


def _ratchet(random: Random, clicks: int, gap: float, pitch: float) -> Signal:
    return spaced((knock(random, gap, pitch * (1 + n / 40), METAL) for n in range(clicks)), gap)


def _creak(seconds: float, *pitches: float) -> Signal:
    return flutter(saturated(saw(glide(seconds, *pitches)), 3), 26, 15) * swell(seconds, 0.55)


def _foghorn(seconds: float) -> Signal:
    chord = layered(*(saw(glide(seconds, pitch * 0.97, pitch, pitch)) for pitch in (110, 139)))
    return normalized(low_pass(chord, 1400)) * swell(seconds, 0.3) ** 0.4


def _surf(random: Random, seconds: float, crest: float) -> Signal:
    water = layered(noise(random, seconds, 900, 7000), noise(random, seconds, 120, 900))
    return normalized(water) * swell(seconds, crest)


@effect(-19, takes=2)
def windup_cast(random: Random, tune: float) -> Signal:
    """Line runs off a reel, faster and faster."""
    whine = 0.4 * sine(glide(0.28, 1100, 2600) * tune) * swell(0.28, 0.8)
    return layered(_ratchet(random, 10, 0.028, 1500 * tune), whine)


@effect(-19, takes=2)
def windup_cod(random: Random, tune: float) -> Signal:
    """Something wet is picked up, and flaps."""
    flaps = (thud(random, 0.07, pitch * tune) for pitch in (420, 330, 240))
    return layered(spaced(flaps, 0.08), 0.4 * burst(random, 0.2, 1500, 5000))


@effect(-20)
def reeling_in(random: Random, tune: float) -> Signal:
    return _ratchet(random, 18, 0.04, 1100)


@effect(-16, takes=2, blow=True)
def hit_cod(random: Random, tune: float) -> Signal:
    smack = burst(random, 0.09, 700 * tune, 6000)
    return saturated(layered(thud(random, 0.16, 210 * tune), smack), 3)


@effect(-23)
def phisher_bait(random: Random, tune: float) -> Signal:
    """The chime of a prize, which goes flat at the end."""
    sour = sine(glide(0.3, 1568, 1380)) * swell(0.3, 0.1)
    return spaced((ring(0.12, 1047), ring(0.12, 1319), sour), 0.09)


@effect(-23)
def pirate_arr(random: Random, tune: float) -> Signal:
    return flutter(voice(random, glide(0.45, 120, 170, 150, 105), AH, 0.3), 30)


@effect(-22)
def pirate_burn(random: Random, tune: float) -> Signal:
    """A drive spins up."""
    motor = sine(glide(0.7, 300, 1900)) + 0.5 * whoosh(random, glide(0.7, 600, 4000), 0.8, 6)
    return motor * swell(0.7, 0.8)


@effect(-19)
def pirate_copy(random: Random, tune: float) -> Signal:
    """A chime, and the same again but worse."""
    poor = 0.7 * saturated(ring(0.2, 830), 9)
    return layered(ring(0.16, 880), delayed(poor, 0.14), 0.4 * burst(random, 0.03, 1200, 6000))


@effect(-19, takes=2)
def windup_swab(random: Random, tune: float) -> Signal:
    squelch = flutter(whoosh(random, glide(0.28, 1500, 380) * tune, 0.3, 8), 18)
    return layered(squelch, delayed(0.7 * thump(0.1, 180, 80), 0.18))


@effect(-17)
def captain_horn(random: Random, tune: float) -> Signal:
    bellow = saturated(voice(random, glide(0.6, 90, 130, 120, 80), OH, 0.3), 3)
    return layered(_foghorn(0.9), 0.7 * bellow)


@effect(-19)
def captain_bell(random: Random, tune: float) -> Signal:
    return spaced((ring(0.45, 784, BELL) for _ in range(2)), 0.18)


@effect(-18.5)
def windup_anchor(random: Random, tune: float) -> Signal:
    """Chain is hauled in."""
    return layered(
        _ratchet(random, 7, 0.05, 620), 0.5 * whoosh(random, glide(0.35, 400, 1800), 0.9)
    )


@effect(-18.5)
def windup_trawl(random: Random, tune: float) -> Signal:
    """Iron scrapes on the deck."""
    return layered(_creak(0.36, 260, 90), 0.4 * knock(random, 0.2, 300, METAL))


@effect(-16)
def captain_heave(random: Random, tune: float) -> Signal:
    slam = layered(thud(random, 0.35, 105), 0.8 * knock(random, 0.5, 170, METAL))
    return layered(saturated(slam, 3), delayed(0.5 * _creak(0.8, 70, 150, 110), 0.15))


@effect(-15, blow=True)
def cargo_crash(random: Random, tune: float) -> Signal:
    smash = layered(thud(random, 0.3, 130), knock(random, 0.2, 260, WOOD))
    return layered(saturated(smash, 3), delayed(0.5 * debris(random, 0.45, 9, 520, WOOD), 0.06))


@effect(-22)
def listing_warning(random: Random, tune: float) -> Signal:
    """The hull groans."""
    return in_room(_creak(0.8, 80, 140, 120), 0.3, 0.2)


@effect(-23)
def listing(random: Random, tune: float) -> Signal:
    return layered(_surf(random, 1.0, 0.3), 0.6 * debris(random, 0.8, 8, 330, WOOD))


@effect(-21)
def breaker_warning(random: Random, tune: float) -> Signal:
    return whoosh(random, glide(0.8, 250, 1500), 0.85, 1.2)


@effect(-19)
def breaker(random: Random, tune: float) -> Signal:
    return layered(thud(random, 0.3, 110), _surf(random, 1.0, 0.1))


@effect(-22)
def crab_warning(random: Random, tune: float) -> Signal:
    times = (0, 0.16, 0.28, 0.37, 0.44)
    return layered(*(delayed(knock(random, 0.04, 900 + 700 * at, WOOD), at) for at in times))


@effect(-20)
def crab(random: Random, tune: float) -> Signal:
    """Castanets."""
    return spaced((knock(random, 0.05, 1500 + n % 2 * 300, WOOD) for n in range(8)), 0.07)


@effect(-23, takes=2)
def open_freight_door(random: Random, tune: float) -> Signal:
    hinge = 0.5 * _creak(0.3, 300 * tune, 520 * tune)
    return layered(knock(random, 0.18, 260 * tune, METAL), delayed(hinge, 0.08))
