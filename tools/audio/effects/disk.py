"""The Disk: its worms, its bent rules, and the Double."""

import numpy as np

from tools.audio.foley import AH, PLASTIC, debris, flutter, grit, knock, thud, voice, whoosh
from tools.audio.runs import chimes, run
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered, spaced
from tools.audio.studio.synth import (
    blip,
    burst,
    decay,
    glide,
    noise,
    saw,
    sine,
    square,
    swell,
    thump,
)


def _crushed(signal: Signal, hold: int) -> Signal:
    """As if it had been stored with one sample in every `hold`."""
    return low_pass(np.repeat(signal[::hold], hold)[: len(signal)], 7000)


def _garble(random: Random, count: int, pitch: float) -> Signal:
    return spaced((blip(0.045, pitch * random.uniform(0.5, 2)) for _ in range(count)), 0.03)


def _drill(seconds: float, *pitches: float) -> Signal:
    whine = flutter(saw(glide(seconds, *pitches)), 40, 90)
    return low_pass(whine, 5000) * swell(seconds, 0.7) ** 0.5


def _stepper(random: Random, count: int, gap: float) -> Signal:
    """The chatter of a drive's head."""
    return spaced((knock(random, 0.04, 310, PLASTIC) for _ in range(count)), gap)


@effect(-19, takes=2)
def worm_drill(random: Random, tune: float) -> Signal:
    return _drill(0.32, 420 * tune, 900 * tune, 1300 * tune)


@effect(-20)
def worm_dive(random: Random, tune: float) -> Signal:
    return layered(_drill(0.4, 900, 600, 240), delayed(0.7 * grit(random, 0.3, 14, 1200), 0.15))


@effect(-19)
def worm_rumble(random: Random, tune: float) -> Signal:
    earth = flutter(noise(random, 0.8, 120, 700), 9, 24) * swell(0.8, 0.8) ** 0.5
    return layered(earth, 0.4 * _drill(0.8, 160, 200, 420))


@effect(-17, blow=True)
def worm_erupt(random: Random, tune: float) -> Signal:
    rubble = debris(random, 0.3, 9, 800, PLASTIC)
    return saturated(layered(thump(0.2, 260, 70), burst(random, 0.1, 600, 5000), rubble), 2.5)


@effect(-20)
def worm_split(random: Random, tune: float) -> Signal:
    return layered(sine(glide(0.1, 260, 1100)) * decay(0.1), delayed(run("E5 B5", 0.06, 0.1), 0.07))


@effect(-21)
def nibble_squeak(random: Random, tune: float) -> Signal:
    return _drill(0.22, 1100, 1500, 2200)


@effect(-19)
def double_laugh(random: Random, tune: float) -> Signal:
    """It sticks, like a scratched record."""
    breath = voice(random, glide(0.12, 230, 180), AH)
    last = voice(random, glide(0.4, 200, 150, 70), AH)
    return _crushed(spaced([breath] * 4 + [last], 0.12), 14)


@effect(-19)
def double_copy(random: Random, tune: float) -> Signal:
    scan = flutter(square(glide(0.5, 300, 1200)), 30) * swell(0.5, 0.6) ** 0.5
    return layered(0.5 * low_pass(scan, 4000), delayed(_garble(random, 7, 900), 0.5))


@effect(-19, takes=2)
def windup_double(random: Random, tune: float) -> Signal:
    return _crushed(saw(glide(0.28, 220, 330, 880) * tune) * swell(0.28, 0.8) ** 0.5, 18)


@effect(-20)
def double_overflow(random: Random, tune: float) -> Signal:
    return _crushed(whoosh(random, glide(0.6, 500, 2400, 700), 0.2), 10)


@effect(-20)
def double_paste(random: Random, tune: float) -> Signal:
    return run("A5 A5 A5", 0.07, 0.14)


@effect(-20)
def habit_held(random: Random, tune: float) -> Signal:
    return _crushed(run("D4 C#4", 0.07, 0.12), 16)


@effect(-17)
def habit_won(random: Random, tune: float) -> Signal:
    return chimes("G5 C6 G6", 0.05, 0.3)


@effect(-16)
def double_unmasked(random: Random, tune: float) -> Signal:
    return layered(
        _garble(random, 10, 1300),
        thump(0.3, 300, 60),
        delayed(chimes("C6 E6 G6 C7", 0.05, 0.3), 0.2),
    )


@effect(-20)
def backed_up(random: Random, tune: float) -> Signal:
    return layered(_stepper(random, 5, 0.05), delayed(run("C5 G5", 0.06, 0.12), 0.25))


@effect(-20, takes=2)
def wrapped(random: Random, tune: float) -> Signal:
    return _crushed(sine(glide(0.2, 1500, 300, 1500) * tune) * swell(0.2, 0.3), 8)


@effect(-18)
def looped(random: Random, tune: float) -> Signal:
    rewind = flutter(saw(glide(0.35, 1600, 200)), 34) * swell(0.35, 0.2)
    return layered(0.6 * low_pass(rewind, 5000), delayed(run("C5 C5", 0.09, 0.14), 0.33))


@effect(-22)
def bad_sector_warning(random: Random, tune: float) -> Signal:
    return _stepper(random, 6, 0.07)


@effect(-21)
def bad_sector(random: Random, tune: float) -> Signal:
    return layered(_garble(random, 11, 600), 0.4 * _crushed(burst(random, 0.35, 400, 5000), 12))


@effect(-21)
def seek_warning(random: Random, tune: float) -> Signal:
    return spaced([_stepper(random, 7, 0.03)] * 2, 0.36)


@effect(-20)
def seek(random: Random, tune: float) -> Signal:
    motor = flutter(saw(glide(1, 110, 165, 110)), 48) * swell(1, 0.45) ** 0.5
    return low_pass(motor, 2600)


@effect(-23)
def open_folder(random: Random, tune: float) -> Signal:
    return layered(
        spaced([burst(random, 0.015, 2000, 7000)] * 2, 0.09),
        delayed(0.6 * thud(random, 0.1, 240), 0.2),
    )


@effect(-23)
def open_dialog(random: Random, tune: float) -> Signal:
    return chimes("E5 A5", 0.08, 0.25)


@effect(-19)
def gravity_off(random: Random, tune: float) -> Signal:
    float_up = sine(glide(0.8, 180, 300, 900)) * swell(0.8, 0.4)
    return layered(knock(random, 0.04, 900, PLASTIC), delayed(flutter(float_up, 7), 0.3))
