"""The light enemies: clockwork, alert tones and a nervous new starter."""

from tools.audio.foley import EH, METAL, OH, PLASTIC, flutter, knock, voice, whoosh
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered, spaced
from tools.audio.studio.synth import blip, burst, glide, sine, swell, thump


@effect(-32, takes=3)
def step_tin(random: Random, tune: float) -> Signal:
    return layered(knock(random, 0.06, 760 * tune, METAL), 0.5 * thump(0.04, 260, 140))


@effect(-22, takes=2)
def spambot_kick(random: Random, tune: float) -> Signal:
    """A spring let go."""
    twang = glide(0.26, 170, 420, 360) * tune * (1 + 0.16 * sine(glide(0.26, 34, 20)))
    spring = saturated(sine(twang), 3) * swell(0.26, 0.1)
    return layered(0.7 * knock(random, 0.04, 900 * tune, METAL), spring)


@effect(-24, takes=2)
def spambot_run_down(random: Random, tune: float) -> Signal:
    """Ticks that come ever slower and lower, over a dying whine."""
    ticks = (
        delayed(knock(random, 0.03, (1500 - 100 * n) * tune, METAL), 0.04 * n + 0.009 * n * n)
        for n in range(7)
    )
    return layered(*ticks, 0.5 * sine(glide(0.55, 700, 380, 90) * tune) * swell(0.55, 0.2))


@effect(-25, takes=2)
def spambot_modem(random: Random, tune: float) -> Signal:
    tones = (blip(0.07, pitch * tune) for pitch in (1200, 2200, 980, 1650))
    return layered(spaced(tones, 0.06), delayed(0.4 * burst(random, 0.16, 1200, 4000), 0.24))


@effect(-23, takes=3)
def popup_hop(random: Random, tune: float) -> Signal:
    """A cork, and a slide whistle."""
    slide = sine(glide(0.2, 420, 1100) * tune) * swell(0.2, 0.4)
    return layered(thump(0.05, 900 * tune, 300), delayed(0.5 * slide, 0.03))


@effect(-24, takes=2)
def popup_alert(random: Random, tune: float) -> Signal:
    return spaced((blip(0.14, pitch * tune) for pitch in (988, 740, 988)), 0.11)


@effect(-16.5, takes=2, blow=True)
def hit_glove(random: Random, tune: float) -> Signal:
    smack = layered(burst(random, 0.09, 900 * tune, 6000), 0.8 * thump(0.12, 380 * tune, 130))
    return saturated(smack, 4)


@effect(-19, takes=2)
def windup_windmill(random: Random, tune: float) -> Signal:
    """A propeller starting up. It rises, as a high attack's does."""
    blades = flutter(whoosh(random, glide(0.5, 700, 2300) * tune, 0.8, 6), 7, 20)
    return layered(blades, 0.35 * sine(glide(0.5, 800, 2000) * tune) * swell(0.5, 0.85))


@effect(-24, takes=2)
def temp_salute(random: Random, tune: float) -> Signal:
    """Yes, sir! His hat comes down."""
    words = (
        voice(random, glide(0.11, low, low * 1.25) * tune, v) for low, v in ((300, EH), (380, OH))
    )
    return layered(spaced(words, 0.14), delayed(knock(random, 0.08, 520 * tune, PLASTIC), 0.43))
