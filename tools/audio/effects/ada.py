"""Ada's moves: light air, and a turntable for whatever spins."""

import numpy as np

from tools.audio.foley import AH, EH, cloth, flutter, grit, thud, voice, whoosh
from tools.audio.runs import chimes, run
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import saturated, swept
from tools.audio.studio.samples import Random, Signal, delayed, layered, normalized, spaced
from tools.audio.studio.synth import blip, burst, decay, glide, noise, saw, sine, swell, thump


def _scratch(random: Random, seconds: float, tune: float, *pitches: float) -> Signal:
    """A record pushed to and fro: its pitch and its brightness follow the hand."""
    speed = glide(seconds, *pitches) * tune
    groove = saw(speed) + 0.8 * noise(random, seconds, 500, 6000)
    return normalized(swept(groove, speed * 4, 3, band=True)) * swell(seconds, 0.35) ** 0.6


def _hat(random: Random) -> Signal:
    return burst(random, 0.03, 6000, 11_000)


def _clap(random: Random) -> Signal:
    return normalized(layered(*(delayed(burst(random, 0.04, 900, 3800), at) for at in (0, 0.012))))


@effect(-24, takes=3)
def ada_jab(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.07, 2400, 5200) * tune, 0.5, 3)
    return layered(air, delayed(0.6 * _hat(random), 0.04))


@effect(-23, takes=3)
def ada_cross(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.14, 1400, 800, 3200) * tune, 0.7, 3)
    return layered(air, 0.4 * _scratch(random, 0.08, tune, 300, 620))


@effect(-23, takes=3)
def ada_side_kick(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.11, 600, 2200) * tune, 0.75)
    return layered(0.5 * _hat(random), air, delayed(0.5 * _clap(random), 0.09))


@effect(-21, takes=3)
def ada_uppercut(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.2, 600, 1600, 5200) * tune, 0.65, 4)
    return layered(0.4 * _clap(random), air, 0.6 * _scratch(random, 0.2, tune, 200, 380, 1000))


@effect(-21, takes=3)
def ada_roundhouse(random: Random, tune: float) -> Signal:
    record = _scratch(random, 0.26, tune, 260, 640, 200, 820, 300)
    shout = delayed(voice(random, glide(0.14, 400, 500, 420) * tune, AH), 0.12)
    return layered(0.7 * record, whoosh(random, glide(0.28, 600, 2400, 600), 0.55), 0.5 * shout)


@effect(-24, takes=3)
def ada_low_punch(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.1, 2400, 900) * tune, 0.4, 3)
    return layered(air, 0.4 * thump(0.06, 200 * tune, 90))


@effect(-22, takes=3)
def ada_sweep(random: Random, tune: float) -> Signal:
    air = flutter(whoosh(random, glide(0.26, 400, 1000, 400) * tune, 0.4), 9, 9)
    record = _scratch(random, 0.24, tune, 340, 150, 360, 140)
    return layered(air, 0.5 * record, 0.25 * grit(random, 0.22, 8, 2400))


@effect(-23, takes=3)
def ada_jump_punch(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.14, 4800, 1100) * tune, 0.5, 4)
    return layered(air, 0.45 * _scratch(random, 0.13, tune, 800, 240))


@effect(-21, takes=3)
def ada_flying_kick(random: Random, tune: float) -> Signal:
    nylon = flutter(whoosh(random, glide(0.26, 1500, 3400, 1400) * tune, 0.3), 46, 30)
    return layered(nylon, 0.55 * voice(random, glide(0.17, 420, 560, 520) * tune, EH))


@effect(-22, takes=3)
def ada_shoulder(random: Random, tune: float) -> Signal:
    """Hand, hand, foot."""
    pats = (delayed(thud(random, 0.04, 320 * tune), at) for at in (0, 0.09, 0.2))
    wheel = flutter(whoosh(random, glide(0.3, 500, 1900, 700) * tune, 0.5), 12, 14)
    return layered(wheel, 0.5 * layered(*pats))


@effect(-22, takes=3)
def ada_slide(random: Random, tune: float) -> Signal:
    nylon = whoosh(random, glide(0.3, 5600, 3600, 1800) * tune, 0.12, 1.4)
    return layered(
        0.5 * thud(random, 0.05, 260), nylon, 0.4 * _scratch(random, 0.3, tune, 700, 160)
    )


@effect(-23, takes=3)
def ada_knee(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.08, 500, 1500) * tune, 0.7)
    return layered(0.4 * _hat(random), air, 0.4 * cloth(random, 0.07, tune))


@effect(-21, takes=3)
def ada_throw(random: Random, tune: float) -> Signal:
    steps = layered(thud(random, 0.05, 260 * tune), delayed(thud(random, 0.05, 320 * tune), 0.1))
    shove = layered(
        whoosh(random, glide(0.16, 500, 2000) * tune, 0.4),
        0.6 * voice(random, glide(0.13, 460, 380) * tune, AH),
    )
    return layered(0.6 * steps, delayed(shove, 0.2))


@effect(-21, takes=3)
def ada_back_throw(random: Random, tune: float) -> Signal:
    over = whoosh(random, glide(0.32, 400, 2200, 600) * tune, 0.6, 3)
    heave = voice(random, glide(0.2, 320, 480) * tune, EH, 0.6)
    return layered(0.4 * cloth(random, 0.08, tune), over, 0.45 * heave)


@effect(-16.5, takes=2)
def ada_special(random: Random, tune: float) -> Signal:
    """A tape winding on: chatter that climbs as the reels speed up."""
    seconds = 0.6
    reels = glide(seconds, 260, 800, 1500, 2100) * tune
    chatter = reels * (1 + 0.22 * np.sign(sine(glide(seconds, 14, 36))))
    tape = saturated(swept(saw(chatter), reels * 2.5, 2), 1.5) * swell(seconds, 0.5) ** 0.5
    rush = whoosh(random, glide(seconds, 600, 2600, 5200), 0.4)
    return layered(0.9 * thud(random, 0.2, 210), 0.4 * blip(0.05, 880), 0.45 * tape, rush)


@effect(-19, takes=2)
def ada_freeze(random: Random, tune: float) -> Signal:
    """The tape stops dead."""
    stop = _scratch(random, 0.16, tune, 1100, 420, 90) * decay(0.16) ** 0.2
    return layered(0.7 * _clap(random), stop, delayed(0.35 * chimes("B6 E7", 0.05, 0.2), 0.12))


@effect(-21, takes=3)
def ada_stamp(random: Random, tune: float) -> Signal:
    """A hi-hat for the hop, and a kick drum for the heel."""
    air = whoosh(random, glide(0.13, 900, 2200, 600) * tune, 0.8)
    beat = layered(thump(0.14, 190 * tune, 60), 0.6 * _clap(random))
    return layered(0.4 * _hat(random), 0.5 * air, delayed(beat, 0.13))


@effect(-22, takes=3)
def ada_dart(random: Random, tune: float) -> Signal:
    """A zip, which each after-image repeats."""
    zip_ = _scratch(random, 0.06, tune, 600, 1500)
    echoes = spaced((level * zip_ for level in (0.6, 0.35, 0.2)), 0.055)
    return layered(whoosh(random, glide(0.21, 5000, 3000, 1600) * tune, 0.2, 3), echoes)


@effect(-21, takes=3)
def ada_heel_drop(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.2, 2400, 4200, 1200, 350) * tune, 0.5, 3)
    shout = voice(random, glide(0.13, 540, 360) * tune, AH)
    dive = _scratch(random, 0.14, tune, 900, 110)
    return layered(air, delayed(layered(0.5 * shout, 0.5 * dive), 0.06))


@effect(-16.5)
def ada_super(random: Random, tune: float) -> Signal:
    """Under the panel one note forks into a chord; then a breakbeat, as the threads rush past."""
    fork = layered(thud(random, 0.2, 190), 0.5 * run("E5 B5 E6 G6 B6 E7", 0.1, 0.3))
    rewind = delayed(0.6 * _scratch(random, 0.3, tune, 200, 700, 260, 1300), 0.5)
    kick, snare = thump(0.14, 200, 60), _clap(random)
    drums = spaced((kick, _hat(random), snare, kick, kick, _hat(random), snare, snare), 0.1)
    passes = (
        whoosh(random, glide(0.2, pitch, 3 * pitch, pitch), 0.4, 4)
        for pitch in (700, 850, 1000, 1200, 1450, 1700)
    )
    return layered(fork, rewind, delayed(layered(0.8 * drums, 0.7 * spaced(passes, 0.13)), 0.9))


@effect(-15.5)
def ada_super_finish(random: Random, tune: float) -> Signal:
    """Four voices slide into one note, and the bass drops."""
    threads = (saw(glide(0.2, pitch, 659) * tune) for pitch in (330, 494, 988, 1319))
    joining = normalized(layered(*threads)) * swell(0.2, 0.9)
    bass = saturated(thump(0.7, 170, 41), 3)
    drop = layered(bass, 0.8 * _clap(random), 0.5 * burst(random, 0.6, 2500, 10_000))
    chord = 0.4 * chimes("E5 B5 E6 G6", 0.02, 0.6)
    return layered(0.5 * _clap(random), 0.45 * joining, delayed(layered(drop, chord), 0.2))


@effect(-17)
def ada_bubble_sort(random: Random, tune: float) -> Signal:
    """A record wound up, under bubbles that burst in order of pitch."""
    pitches = (330 * 1.19**step for step in range(10))
    bubbles = spaced((sine(glide(0.06, each, 1.8 * each)) * decay(0.06) for each in pitches), 0.045)
    lift = flutter(whoosh(random, glide(0.45, 500, 4200), 0.6), 12, 18)
    record = _scratch(random, 0.24, tune, 200, 420, 1100)
    return layered(0.5 * _clap(random), 0.55 * record, 0.5 * lift, delayed(bubbles, 0.06))
