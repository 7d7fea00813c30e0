"""What Brute Force does only as a hero."""

from tools.audio.foley import METAL, PLASTIC, UH, cloth, debris, grit, knock, thud, voice, whoosh
from tools.audio.runs import chimes
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered, spaced
from tools.audio.studio.synth import blip, burst, glide, sine, swell, thump

# In seconds, from the ticks in his rules.
_STAMP_LANDS = 11 / 60
_BOILS_OVER, _GUESS = (48 + 6) / 60, 12 / 60
_LOCK_BREAKS = 12 / 60


@effect(-23, takes=2)
def brute_inhale(random: Random, tune: float) -> Signal:
    breath = whoosh(random, glide(0.16, 500, 1900) * tune, 0.8, 3)
    return layered(0.4 * cloth(random, 0.08, tune), breath)


@effect(-19, takes=2)
def brute_stamp(random: Random, tune: float) -> Signal:
    landing = layered(thud(random, 0.3, 95 * tune), 0.3 * grit(random, 0.25, 9, 1300))
    return layered(
        0.4 * voice(random, glide(0.15, 100, 130) * tune, UH), delayed(landing, _STAMP_LANDS)
    )


@effect(-16.5)
def brute_super(random: Random, tune: float) -> Signal:
    """A kettle boils under the panel. Then he types with his fists, and is refused four times."""
    kettle = sine(glide(_BOILS_OVER, 700, 1500, 2300)) * swell(_BOILS_OVER, 0.9)
    steam = whoosh(random, glide(_BOILS_OVER, 1500, 6000), 0.9)
    keys = spaced(
        (knock(random, 0.04, random.uniform(700, 1500), PLASTIC) for _ in range(24)), 0.033
    )
    refusals = spaced((layered(thud(random, 0.12, 140), blip(0.12, 147)) for _ in range(4)), _GUESS)
    typing = layered(0.6 * keys, refusals)
    return layered(
        thud(random, 0.25, 160), 0.35 * kettle, 0.4 * steam, delayed(typing, _BOILS_OVER)
    )


@effect(-15)
def brute_super_finish(random: Random, tune: float) -> Signal:
    """The padlock bursts, and access is granted."""
    fists = whoosh(random, glide(_LOCK_BREAKS, 300, 2600), 0.9, 4)
    boom = saturated(layered(thump(0.6, 140, 40), burst(random, 0.15, 500, 6000)), 4)
    lock = layered(knock(random, 0.5, 330, METAL), 0.4 * debris(random, 0.6, 9, 900, METAL))
    granted = delayed(0.35 * chimes("C6 E6 G6 C7", 0.07, 0.25), 0.25)
    return layered(0.5 * fists, delayed(layered(boom, 0.8 * lock, granted), _LOCK_BREAKS))
