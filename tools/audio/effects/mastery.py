"""What skilled play sounds like: catches, debt, combos, the count and its rewards."""

from tools.audio.foley import METAL, WOOD, debris, flutter, grit, knock, thud, whoosh
from tools.audio.runs import chimes, run
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, low_pass, saturated, swept
from tools.audio.studio.samples import Random, Signal, delayed, layered, normalized
from tools.audio.studio.synth import blip, burst, decay, glide, ring, saw, square, swell, thump

_BELL = (1, 2, 3.01, 4.2)
_GLASS = (1, 2.32, 4.25)


@effect(-15.5, takes=2, blow=True)
def catch(random: Random, tune: float) -> Signal:
    """A slap, and two bells a fifth apart. It keeps its pitch, so that it is known at once."""
    slap = layered(burst(random, 0.03, 2000, 9000), 0.7 * thump(0.07, 420 * tune, 180))
    bells = layered(ring(0.8, 1319, _BELL), 0.7 * ring(0.7, 1976, _BELL), 0.4 * ring(0.8, 1325))
    return in_room(saturated(layered(slap, 0.8 * bells), 1.6), 0.6, 0.25)


@effect(-19)
def uncatchable_warning(random: Random, tune: float) -> Signal:
    """Two harsh, level buzzes on a tritone. Every wind-up slides, so it stands out over them."""
    reeds = square(glide(0.075, 740)) + square(glide(0.075, 1047))
    buzz = low_pass(reeds, 5000) * swell(0.075, 0.2) ** 0.25
    return layered(buzz, delayed(buzz, 0.11))


@effect(-15.5, takes=3, blow=True)
def ground_bounce(random: Random, tune: float) -> Signal:
    slam = layered(thud(random, 0.3, 125 * tune), burst(random, 0.09, 400, 2600))
    rebound = delayed(0.3 * blip(0.16, 130 * tune, 360 * tune), 0.08)
    return layered(saturated(slam, 3.5), rebound, delayed(0.3 * grit(random, 0.3, 10, 1300), 0.05))


@effect(-21, takes=4)
def knockout_small(random: Random, tune: float) -> Signal:
    """A cork's pop, to go over the blow that fells a minion."""
    return layered(
        thump(0.07, 500 * tune, 1100 * tune), delayed(0.4 * ring(0.16, 1760 * tune), 0.03)
    )


@effect(-18, takes=2)
def count_longer(random: Random, tune: float) -> Signal:
    """A stamp, and a kitchen timer wound back."""
    clicks = (delayed(knock(random, 0.03, 1245 - 90 * n, WOOD), 0.04 * n) for n in range(5))
    winding = layered(*clicks, delayed(0.6 * chimes("B5", 0, 0.3), 0.2))
    return layered(thud(random, 0.14, 170 * tune), delayed(0.7 * winding, 0.05))


@effect(-15, blow=True)
def comeback(random: Random, tune: float) -> Signal:
    """A boom, and the chord of a computer starting up."""
    boom = saturated(layered(thump(0.5, 170, 46), 0.8 * burst(random, 0.25, 200, 2500)), 3)
    air = 0.4 * whoosh(random, glide(0.45, 4500, 500), 0.1)
    chord = layered(run("E3 B3 E4 G#4", 0, 0.8), 0.7 * chimes("E5 G#5 B5", 0.03, 0.8))
    return in_room(layered(boom, air, delayed(0.45 * chord, 0.05)), 0.6, 0.2)


@effect(-22)
def debt_borrowed(random: Random, tune: float) -> Signal:
    return layered(low_pass(run("B5 E5", 0.07, 0.12), 3500), 0.4 * knock(random, 0.04, 900, METAL))


@effect(-20)
def debt_repaid(random: Random, tune: float) -> Signal:
    """A till: the drawer, and the borrowing's two notes the other way up."""
    drawer = 0.5 * debris(random, 0.06, 3, 2200, METAL)
    return layered(drawer, 0.5 * run("E5 B5", 0.07, 0.12), delayed(chimes("B6", 0, 0.35), 0.07))


@effect(-18)
def debt_lost(random: Random, tune: float) -> Signal:
    glass = layered(burst(random, 0.05, 3000, 10_000), debris(random, 0.3, 9, 2600, _GLASS))
    return layered(glass, delayed(0.6 * blip(0.3, 659, 620, 310), 0.05))


@effect(-23)
def combo_end(random: Random, tune: float) -> Signal:
    return layered(chimes("G5 D6", 0.05, 0.16), 0.4 * run("G4 D5", 0.05, 0.08))


@effect(-20)
def combo_paid(random: Random, tune: float) -> Signal:
    coins = delayed(0.35 * debris(random, 0.22, 6, 3100, METAL), 0.1)
    return layered(chimes("G5 B5 D6 G6", 0.045, 0.3), 0.4 * run("G4 B4 D5 G5", 0.045, 0.1), coins)


@effect(-18)
def clean_build(random: Random, tune: float) -> Signal:
    """Tests passing one after another. Its bells come after the horns of `wave_clear`."""
    passing = 0.45 * run("E5 E5 E5 E5 E5 E5", 0.055, 0.035)
    bells = layered(chimes("E6 G#6 B6 E7", 0.06, 0.55), 0.4 * run("E5 G#5 B5 E6", 0.06, 0.25))
    return in_room(layered(passing, delayed(bells, 0.38)), 0.5, 0.25)


@effect(-21)
def review(random: Random, tune: float) -> Signal:
    """A sheet of paper slides in, is ticked three times, and is stamped as its seal lands."""
    paper = 0.5 * whoosh(random, glide(0.18, 1500, 5000), 0.5)
    ticks = delayed(0.4 * run("A5 B5 D6", 0.1, 0.05), 0.2)
    stamp = layered(thud(random, 0.14, 210), 0.6 * knock(random, 0.08, 520, WOOD))
    return layered(paper, ticks, delayed(stamp, 0.6))


@effect(-18)
def super_freeze(random: Random, tune: float) -> Signal:
    """Time stops with a gleam, and winds up again over the length of the freeze."""
    gleam = layered(ring(0.6, 2637, _BELL), burst(random, 0.2, 5000, 12_000) * decay(0.2))
    surge = normalized(swept(saw(glide(0.8, 55, 82, 330)), glide(0.8, 200, 600, 5000), 4))
    rising = 0.6 * flutter(surge, 12, 40) * swell(0.8, 0.95)
    return layered(0.6 * gleam, saturated(thump(0.4, 140, 45), 2), rising)
