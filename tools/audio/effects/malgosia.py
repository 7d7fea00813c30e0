"""Malgosia's moves: a pan that hums as it swings and rings as it lands, and a dancer's feet."""

from tools.audio.foley import (
    POTTERY,
    WOOD,
    cloth,
    debris,
    flutter,
    grit,
    knock,
    scattered,
    thud,
    whoosh,
)
from tools.audio.runs import chimes
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered
from tools.audio.studio.synth import burst, decay, glide, ring, sine, swell, thump

IRON = (1, 1.59, 2.14, 2.65, 3.5, 4.6)
"""The modes of a thick round plate."""


def _swish(random: Random, seconds: float, tune: float, *path: float, crest: float = 0.6) -> Signal:
    """Air across the bowl, which sounds a hollow note as a bottle does."""
    air = glide(seconds, *path) * tune
    return layered(whoosh(random, air, crest, 6), 0.3 * sine(air / 2) * swell(seconds, crest))


def _clang(random: Random, seconds: float, pitch: float) -> Signal:
    return layered(knock(random, seconds, pitch, IRON), 0.6 * ring(seconds, pitch * 1.018, IRON))


@effect(-17.5, takes=3, blow=True)
def hit_pan(random: Random, tune: float) -> Signal:
    slap = burst(random, 0.03, 1500, 8000)
    return saturated(
        layered(_clang(random, 0.22, 700 * tune), 0.7 * thump(0.07, 280, 130), slap), 2
    )


@effect(-15.5, takes=3, blow=True)
def hit_pan_hard(random: Random, tune: float) -> Signal:
    wobble = flutter(_clang(random, 0.5, 392 * tune), 15, 8)
    return saturated(layered(wobble, thump(0.14, 240, 80), burst(random, 0.04, 1200, 7000)), 2.4)


@effect(-24, takes=3)
def pan_slap(random: Random, tune: float) -> Signal:
    return _swish(random, 0.1, tune, 1100, 2600, 1700, crest=0.4)


@effect(-21, takes=3)
def pan_bonk(random: Random, tune: float) -> Signal:
    return _swish(random, 0.22, tune, 700, 1700, 1300, 420, crest=0.7)


@effect(-21, takes=3)
def pan_toss(random: Random, tune: float) -> Signal:
    scoop = delayed(0.25 * _clang(random, 0.08, 880 * tune), 0.09)
    return layered(_swish(random, 0.27, tune, 360, 700, 3000, crest=0.7), scoop)


@effect(-23, takes=3)
def pan_forehand(random: Random, tune: float) -> Signal:
    return layered(_swish(random, 0.19, tune, 420, 1100, 520), 0.25 * cloth(random, 0.06, tune))


@effect(-22, takes=3)
def pan_smash(random: Random, tune: float) -> Signal:
    return layered(_swish(random, 0.2, tune, 2900, 1800, 480), 0.3 * cloth(random, 0.08, tune))


@effect(-21, takes=3)
def pan_lunge(random: Random, tune: float) -> Signal:
    stamp = 0.6 * thud(random, 0.06, 230)
    return layered(stamp, _swish(random, 0.24, tune, 400, 1500))


@effect(-22, takes=3)
def pan_plough(random: Random, tune: float) -> Signal:
    scrape = flutter(whoosh(random, glide(0.38, 3000, 2400, 1500) * tune, 0.2, 14), 46, 28)
    return layered(0.5 * _clang(random, 0.1, 560), scrape, 0.4 * grit(random, 0.34, 14, 2200))


@effect(-23, takes=3)
def pan_scold(random: Random, tune: float) -> Signal:
    tut = 0.5 * burst(random, 0.015, 2400, 6000)
    return layered(tut, delayed(_swish(random, 0.13, tune, 1600, 600), 0.08))


@effect(-21, takes=3)
def pan_serve(random: Random, tune: float) -> Signal:
    stroke = delayed(_swish(random, 0.16, tune, 500, 2300, crest=0.8), 0.15)
    return layered(0.4 * cloth(random, 0.1, tune), stroke)


@effect(-21, takes=3)
def waltz_throw(random: Random, tune: float) -> Signal:
    """One, two, three, and over."""
    steps = (delayed(0.5 * thud(random, 0.04, 300 * tune), 0.08 * beat) for beat in range(3))
    return layered(*steps, delayed(whoosh(random, glide(0.22, 500, 1800, 300) * tune, 0.5), 0.17))


@effect(-21, takes=3)
def pirouette(random: Random, tune: float) -> Signal:
    turns = flutter(whoosh(random, glide(0.38, 700, 2600, 1200) * tune, 0.55, 4), 9, 15)
    return layered(turns, 0.3 * cloth(random, 0.3, tune * 1.3))


@effect(-22, takes=3)
def toe_kick(random: Random, tune: float) -> Signal:
    leg = delayed(whoosh(random, glide(0.16, 600, 3200) * tune, 0.8, 4), 0.07)
    return layered(0.4 * thud(random, 0.04, 320 * tune), leg)


@effect(-21, takes=3)
def squat_kick(random: Random, tune: float) -> Signal:
    heels = (delayed(0.7 * thud(random, 0.05, 260 * tune), at) for at in (0, 0.17, 0.25))
    return layered(*heels, delayed(whoosh(random, glide(0.2, 350, 900, 400) * tune, 0.4), 0.12))


@effect(-22, takes=3)
def split_leap(random: Random, tune: float) -> Signal:
    skirt = flutter(whoosh(random, glide(0.34, 1300, 3000, 1900) * tune, 0.35), 30, 20)
    return layered(skirt, 0.5 * whoosh(random, glide(0.2, 300, 900) * tune, 0.5))


@effect(-18, takes=2)
def panic_attack(random: Random, tune: float) -> Signal:
    """The leap before the gong."""
    rise = _swish(random, 0.27, tune, 300, 900, 3800, crest=0.85)
    return layered(0.7 * thud(random, 0.07, 210), rise, 0.4 * chimes("G5 D6 G6", 0.06, 0.14))


@effect(-15, takes=2, blow=True)
def pan_gong(random: Random, tune: float) -> Signal:
    gong = layered(
        _clang(random, 1.5, 147 * tune), 0.7 * flutter(ring(1.2, 392 * tune, IRON), 7, 4)
    )
    strike = layered(thump(0.3, 190, 55), 0.6 * burst(random, 0.2, 900, 7000))
    return in_room(saturated(layered(gong, strike), 2), 0.5, 0.15)


@effect(-20, takes=3)
def malgosia_stamp(random: Random, tune: float) -> Signal:
    """The skirt lifts, and a wooden heel comes down."""
    heel = layered(knock(random, 0.08, 520 * tune, WOOD), 0.8 * thud(random, 0.1, 200 * tune))
    return layered(0.35 * cloth(random, 0.12, tune * 1.2), delayed(heel, 0.13))


@effect(-18, takes=3)
def pan_riposte(random: Random, tune: float) -> Signal:
    """A racket's pock, and the pan sings on through the stroke."""
    pock = layered(thump(0.05, 900 * tune, 420), 0.6 * ring(0.4, 1175 * tune, IRON))
    stroke = _swish(random, 0.26, tune, 500, 3400, 1500, 600, crest=0.3)
    return layered(stroke, delayed(0.8 * pock, 0.08))


@effect(-16)
def malgosia_super(random: Random, tune: float) -> Signal:
    """A dinner bell while the world is held, and then a beat on the pan under falling pots."""
    bell = (delayed(0.5 * ring(0.3, 1568 + 190 * (n % 2)), 0.07 * n) for n in range(6))
    whistle = 0.25 * sine(glide(0.5, 2600, 2100, 1100)) * swell(0.5, 0.7)
    beats = (delayed(_clang(random, 0.3, 392 + 131 * (n % 2)), 0.2 * n) for n in range(4))
    pots = scattered(random, 0.9, 22, lambda by: _clang(random, 0.14, 760 * by * tune))
    rain = layered(*beats, 0.9 * pots, 0.5 * debris(random, 0.9, 12, 2100, POTTERY))
    call = layered(0.7 * _clang(random, 0.7, 294), *bell, delayed(whistle, 0.42))
    return in_room(saturated(layered(call, delayed(rain, 0.9)), 1.6), 0.5, 0.15)


@effect(-14.5)
def malgosia_super_finish(random: Random, tune: float) -> Signal:
    """The sink whistles down and lands, with its crockery, and the water gurgles away."""
    fall = 0.4 * sine(glide(0.21, 1900, 600)) * swell(0.21, 0.85)
    crash = layered(thump(0.5, 170, 42), _clang(random, 0.9, 131), burst(random, 0.25, 500, 8000))
    wave = whoosh(random, glide(0.9, 900, 3200, 1400) * tune, 0.2, 1.2)
    bubbles = scattered(
        random, 0.6, 12, lambda by: sine(glide(0.06, 420 * by, 1100 * by)) * decay(0.06)
    )
    spill = layered(0.5 * debris(random, 0.7, 18, 1900, POTTERY), 0.45 * wave)
    landing = layered(saturated(crash, 2.6), delayed(spill, 0.04), delayed(0.35 * bubbles, 0.5))
    return in_room(layered(fall, delayed(landing, 0.2)), 0.6, 0.15)


@effect(-19)
def pan_non_stick(random: Random, tune: float) -> Signal:
    """A ting, and butter sizzling for as long as she waits."""
    sizzle = layered(grit(random, 0.8, 60, 5200), 0.5 * whoosh(random, glide(0.8, 6000, 7000), 0.2))
    return layered(ring(0.7, 1760, IRON), 0.5 * chimes("A6 E7", 0.06, 0.3), 0.45 * sizzle)


@effect(-16.5)
def pan_sunny_side(random: Random, tune: float) -> Signal:
    """A whole turn of the pan, an egg on a slide whistle, and the bell for service."""
    turn = flutter(_swish(random, 0.36, tune, 500, 3000, 700, crest=0.5), 11, 11)
    toss = 0.35 * sine(glide(0.26, 800, 1700, 1000)) * swell(0.26, 0.5)
    bell = 0.5 * ring(0.35, 2093)
    return layered(_clang(random, 0.5, 440), turn, delayed(toss, 0.42), delayed(bell, 0.72))
