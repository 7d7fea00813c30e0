"""The vans, doors and holes that enemies come out of. Each is heard as it starts to open."""

from tools.audio.foley import METAL, PLASTIC, cloth, flutter, grit, knock, thud, whoosh
from tools.audio.runs import chimes
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import low_pass, swept
from tools.audio.studio.samples import Random, Signal, delayed, layered, spaced
from tools.audio.studio.synth import blip, glide, noise, saw, swell

_OPEN_AFTER = 0.22
"""Seconds until the door hits its stop."""


@effect(-20, takes=2)
def open_van(random: Random, tune: float) -> Signal:
    """A latch, rollers along the rail, and the stop."""
    rollers = flutter(noise(random, 0.22, 250, 1800 * tune), 30, 70) * swell(0.22, 0.8)
    stop = layered(thud(random, 0.16, 130 * tune), 0.6 * knock(random, 0.2, 260 * tune, METAL))
    latch = knock(random, 0.04, 1100, METAL)
    return layered(0.6 * latch, 0.7 * rollers, delayed(stop, _OPEN_AFTER))


@effect(-20, takes=2)
def open_manhole(random: Random, tune: float) -> Signal:
    """Iron grinds on stone, and rings as it tips over."""
    grind = flutter(noise(random, 0.2, 300, 2400), 45) * swell(0.2, 0.5)
    clang = layered(knock(random, 0.45, 175 * tune, METAL), 0.5 * thud(random, 0.1, 110))
    return layered(0.6 * knock(random, 0.1, 210, METAL), 0.4 * grind, delayed(clang, _OPEN_AFTER))


@effect(-22, takes=2)
def open_bush(random: Random, tune: float) -> Signal:
    rustles = spaced((cloth(random, each, 2 * tune) for each in (0.09, 0.09, 0.3)), 0.1)
    return layered(rustles, delayed(0.5 * grit(random, 0.2, 4, 1200), _OPEN_AFTER))


@effect(-21, takes=2)
def open_kiosk(random: Random, tune: float) -> Signal:
    """Slats rattle up into their box."""
    slats = spaced((knock(random, 0.05, (520 + 45 * n) * tune, METAL) for n in range(10)), 0.022)
    return layered(0.6 * slats, delayed(knock(random, 0.18, 330 * tune, METAL), _OPEN_AFTER))


@effect(-21, takes=2)
def open_portaloo(random: Random, tune: float) -> Signal:
    """The bolt, a flush, and a plastic door flung back."""
    flush = flutter(whoosh(random, glide(0.6, 2200, 1200, 450) * tune, 0.25), 13, 22)
    bang = layered(knock(random, 0.12, 210 * tune, PLASTIC), 0.6 * thud(random, 0.1, 150))
    return layered(
        0.6 * knock(random, 0.04, 1200, PLASTIC), 0.7 * flush, delayed(bang, _OPEN_AFTER)
    )


@effect(-21, takes=2)
def open_hatch(random: Random, tune: float) -> Signal:
    """A seal hisses, and two leaves fall back."""
    hiss = whoosh(random, glide(0.22, 5200, 2800), 0.1)
    leaves = spaced((knock(random, 0.2, pitch * tune, METAL) for pitch in (310, 365)), 0.035)
    return layered(0.6 * hiss, delayed(leaves, _OPEN_AFTER))


@effect(-22)
def open_lift(random: Random, tune: float) -> Signal:
    doors = low_pass(noise(random, 0.3, 120, 900), 700) * swell(0.3, 0.5)
    return layered(chimes("E6 C6", 0.16, 0.45), delayed(0.35 * doors, 0.05))


@effect(-22, takes=2)
def open_rack(random: Random, tune: float) -> Signal:
    """Two error beeps and a dry hinge."""
    beeps = spaced((blip(0.06, 1480 * tune) for _ in range(2)), 0.08)
    hinge = swept(saw(glide(0.2, 60, 130)), glide(0.2, 900, 1900), 5) * swell(0.2, 0.6)
    stop = knock(random, 0.14, 420 * tune, METAL)
    return layered(0.6 * beeps, delayed(0.25 * hinge, 0.06), delayed(0.8 * stop, _OPEN_AFTER))
