"""The Neighborhood's gang at work: slaps, a bat, a whistle and a belly."""

from tools.audio.foley import EH, OH, UH, WOOD, flutter, knock, thud, voice, whoosh
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered
from tools.audio.studio.synth import burst, glide, sine, swell, thump


@effect(-21, takes=2)
def thug_rouse(random: Random, tune: float) -> Signal:
    """Hey! Three slaps follow, in time with his hand."""
    slaps = (
        delayed(layered(burst(random, 0.06, 1100 * tune, 7000), 0.5 * thump(0.06, 420, 180)), at)
        for at in (0.26, 0.58, 0.9)
    )
    return layered(0.7 * voice(random, glide(0.22, 170, 215, 150) * tune, EH), *slaps)


@effect(-17, takes=2)
def home_run(random: Random, tune: float) -> Signal:
    """The crack of a bat, and a ball going out of the park."""
    away = sine(glide(0.45, 700, 1700, 1900) * tune) * swell(0.45, 0.3)
    return layered(saturated(knock(random, 0.12, 820 * tune, WOOD), 4), delayed(0.3 * away, 0.06))


@effect(-19, takes=2)
def brute_whistle(random: Random, tune: float) -> Signal:
    def blast(*pitches: float) -> Signal:
        pitch = glide(0.24, *pitches) * tune
        return layered(sine(pitch) * swell(0.24, 0.4) ** 0.5, 0.25 * whoosh(random, pitch, 0.4, 6))

    breath = 0.2 * whoosh(random, glide(0.16, 600, 1300), 0.7)
    return layered(
        breath, delayed(blast(1500, 2500, 2600), 0.16), delayed(blast(2000, 1500, 2700), 0.42)
    )


@effect(-19, takes=3)
def brute_boing(random: Random, tune: float) -> Signal:
    """A fist in a tractor's inner tube."""
    wobble = glide(0.3, 130, 260, 300) * tune * (1 + 0.2 * sine(glide(0.3, 24, 14)))
    return layered(
        0.7 * thud(random, 0.08, 190 * tune), saturated(sine(wobble), 3) * swell(0.3, 0.1)
    )


@effect(-16, takes=2)
def brute_winded(random: Random, tune: float) -> Signal:
    """Oof, and a balloon going down."""
    oof = layered(thud(random, 0.2, 120), voice(random, glide(0.26, 150, 84) * tune, OH, 0.1))
    wheeze = flutter(voice(random, glide(0.45, 420, 190) * tune, UH), 38, 16)
    return layered(saturated(oof, 2), delayed(0.4 * wheeze, 0.22))
