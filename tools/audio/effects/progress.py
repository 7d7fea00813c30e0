"""How a stage is going: fights, rewards, setbacks and tips."""

from tools.audio.foley import METAL, WOOD, flutter, knock, thud, whoosh
from tools.audio.runs import chimes, run
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, low_pass, saturated, swept
from tools.audio.studio.samples import Random, Signal, delayed, layered, normalized
from tools.audio.studio.synth import blip, decay, glide, saw, square, swell, thump


def _horn(seconds: float, pitch: float) -> Signal:
    saws = saw(glide(seconds, pitch * 0.996)) + saw(glide(seconds, pitch * 1.004))
    return normalized(swept(saws, glide(seconds, 5000, 1200), 1.2) * decay(seconds) ** 0.4)


@effect(-17)
def fight_lock(random: Random, tune: float) -> Signal:
    """A shutter rattles down and its bolt goes home, on a tritone."""
    shutter = 0.5 * flutter(whoosh(random, glide(0.14, 2400, 700), 0.6, 4), 55)
    bolt = layered(thud(random, 0.25, 160), knock(random, 0.25, 330, METAL))
    slam = saturated(layered(bolt, run("E3 Bb3", 0, 0.4, _horn)), 2)
    return in_room(layered(shutter, delayed(slam, 0.12)), 0.3, 0.15)


@effect(-21)
def count_tick(random: Random, tune: float) -> Signal:
    return layered(knock(random, 0.06, 1245, WOOD), 0.7 * blip(0.1, 1245))


@effect(-18)
def wave_clear(random: Random, tune: float) -> Signal:
    chord = delayed(0.6 * run("G4 B4 E5", 0, 0.36, _horn), 0.16)
    bells = delayed(0.5 * chimes("E6 B6", 0.06, 0.4), 0.16)
    return in_room(layered(run("B4 D5", 0.08, 0.08, _horn), chord, bells), 0.3, 0.2)


@effect(-19)
def go(random: Random, tune: float) -> Signal:
    call = layered(blip(0.13, 659, 988, 988, 988), 0.4 * chimes("B6", 0, 0.13))
    onward = 0.3 * whoosh(random, glide(0.32, 900, 5000), 0.6)
    return layered(call, delayed(call, 0.16), onward)


@effect(-19)
def checkpoint(random: Random, tune: float) -> Signal:
    """A flag snaps open over two calm bells."""
    flag = 0.5 * flutter(whoosh(random, glide(0.14, 800, 2500), 0.5), 32)
    bells = layered(chimes("D5 G5 D6", 0.11, 0.5), 0.3 * low_pass(run("G3 D4", 0.11, 0.4), 1500))
    return layered(flag, delayed(bells, 0.06))


@effect(-18)
def secret(random: Random, tune: float) -> Signal:
    """A whole-tone climb, which belongs to no key."""
    climb = layered(chimes("C6 E6 D6 F#6 G#6 C7", 0.075, 0.4), 0.25 * run("C5 D5 G#5", 0.15, 0.25))
    return in_room(layered(climb, 0.15 * whoosh(random, glide(0.6, 4000, 9000), 0.6, 6)), 0.4, 0.3)


@effect(-18)
def power_up(random: Random, tune: float) -> Signal:
    surge = swept(saw(glide(0.45, 82, 330)), glide(0.45, 300, 5000), 5) * swell(0.45, 0.85)
    steps = run("E4 B4 G4 D5 B4 F#5 E5 B5", 0.05, 0.09)
    return layered(0.5 * normalized(surge), 0.7 * steps, delayed(chimes("E6", 0, 0.3), 0.4))


@effect(-21)
def power_down(random: Random, tune: float) -> Signal:
    drain = swept(saw(glide(0.42, 330, 60)), glide(0.42, 3500, 200), 5) * swell(0.42, 0.15)
    return layered(0.6 * normalized(drain), 0.6 * low_pass(run("B5 G5 E5 B4", 0.075, 0.1), 2500))


@effect(-19)
def meter_full(random: Random, tune: float) -> Signal:
    charge = 0.6 * blip(0.11, 330, 1319)
    gleam = layered(flutter(run("E6 B6", 0, 0.4, _horn), 18), chimes("E7", 0, 0.3))
    return layered(charge, 0.4 * thump(0.08, 200, 100), delayed(0.5 * gleam, 0.09))


@effect(-17.5)
def life_lost(random: Random, tune: float) -> Signal:
    """Three notes sink, and the last runs down like a computer losing power."""
    dying = delayed(blip(0.55, 440, 440, 330, 90), 0.3)
    notes = layered(run("B4 Bb4", 0.15, 0.16), dying, 0.5 * run("E3 Eb3 D3", 0.15, 0.25, _horn))
    return in_room(layered(0.8 * thud(random, 0.25, 130), notes), 0.3, 0.2)


@effect(-24)
def tip(random: Random, tune: float) -> Signal:
    return layered(0.7 * thump(0.05, 350, 900), delayed(chimes("A5", 0, 0.25), 0.035))


@effect(-22)
def tip_done(random: Random, tune: float) -> Signal:
    pencil = 0.4 * whoosh(random, glide(0.07, 2500, 6000), 0.4)
    return layered(pencil, chimes("A5 D6 F#6", 0.055, 0.24), 0.25 * run("D5", 0, 0.12))


@effect(-20)
def rewind(random: Random, tune: float) -> Signal:
    """A key clunks down, and tape squeals backward."""
    squeal = flutter(normalized(swept(saw(glide(0.6, 300, 1500)), glide(0.6, 900, 4200), 3)), 23)
    return layered(knock(random, 0.06, 420, WOOD), delayed(0.6 * squeal * swell(0.6, 0.3), 0.03))


@effect(-17)
def time_out(random: Random, tune: float) -> Signal:
    """Two blasts of a klaxon, and the power runs down."""
    reeds = saw(glide(0.17, 311 * tune)) + square(glide(0.17, 440 * tune))
    horn = reeds * swell(0.17, 0.2) ** 0.2
    dying = saw(glide(0.6, 440, 300, 55) * tune) * swell(0.6, 0.1) ** 0.6
    blasts = layered(horn, delayed(horn, 0.22), delayed(1.6 * dying, 0.44))
    return layered(saturated(low_pass(blasts, 3000), 2), 0.6 * thud(random, 0.2, 130))
