"""The steam vent, and the pile-driver's weight."""

from functools import partial
from math import pi, sin, tau

from tools.art.ink.color import INK, WHITE, Tone, linear, mix, radial
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.emblems import burst
from tools.art.props.effects.materials import ORANGE, SHADE, tube, warning_tape
from tools.art.props.effects.timing import film, film_cycle
from tools.art.rig.finish import finished
from tools.art.sheet import Reel

STEAM = Tone("#fff8f4", "#c4b4dc", WHITE)
STEAM_INK = "#584478"
VENT_ROOM = Bounds(-64, -240, 64, 28)

IRON = Tone("#7884b0", "#444874", "#c4d4f0")
CABLE_TOP = -860
"""Out of sight, however high the camera is."""
WEIGHT_ROOM = Bounds(-100, CABLE_TOP, 100, 24)
RAISED = 400
HOISTING = (30, 100, 200, 300, 370, RAISED)
TICKS_A_DRAWING = 3
HELD_DRAWINGS = 200
"""The game loops a hazard's clips, so one that plays once must outlast any phase."""


def _grate(pen: Pen, heat: float, rattle: float = 0) -> None:
    pen.glow((0, -6), 62, RED.base, heat, flatten=0.5, blend="SrcOver")
    with finished(pen):
        warning_tape(pen, rounded(-32, -8, 64, 14, 4), 16)
        with pen.at((0, -8 - abs(rattle)), rattle):
            pen.shape("M-26,0 L-22,-15 22,-15 26,0Z", STEEL, 3, 1.1)
            for x in range(-18, 18, 8):
                pen.shape(rounded(x, -12, 4.4, 9, 2), CHARCOAL.toward(ORANGE.base, heat), 0, 0.5)


def _wisps(pen: Pen, phase: float, rise: float, size: float, alpha: float) -> None:
    for index in range(5):
        age = (phase + index / 5) % 1
        x = 14 * sin(index * 2.4) * (0.6 + age)
        with pen.layer(alpha):
            _puff(pen, x, -24 - rise * age, size * sin(pi * (0.15 + 0.85 * age)), 1 - age)


def _simmer(pen: Pen, phase: float) -> None:
    _wisps(pen, phase, 34, 5.5, 0.35)
    _grate(pen, 0)


def _hiss(pen: Pen, phase: float) -> None:
    _wisps(pen, phase, 44, 10, 0.9)
    _grate(pen, 0.7 + 0.3 * sin(phase * tau), 7 * sin(phase * 2 * tau))


def _puff(pen: Pen, x: float, y: float, size: float, heat: float) -> None:
    """Lit by the street lamps above, and while it has `heat` by the grate below."""
    shades = (0, WHITE), (0.45, "#d8d8f4"), (1, mix("#7070b8", ORANGE.base, heat))
    form = ellipse(x, y, size)
    pen.fill(form, radial((x + size * 0.35, y - size * 0.45), size * 1.6, *shades), blur=0.9)
    with pen.at((x, y), scale=size / 20):
        pen.brush("M-15,4 Q-10,16 4,14 Q12,11 9,4", 1.6, STEAM_INK, 0.45)


def _blast(pen: Pen, phase: float) -> None:
    """A hard jet that breaks into billows, and thins as it rises."""
    pen.glow((0, -130), 62, "#b0c0ff", 0.45, flatten=1.75, blend="SrcOver")
    with pen.layer():
        for age, index in sorted((((n + phase * 6) / 24 % 1, n) for n in range(24)), reverse=True):
            size = (6 + 21 * age**0.8) * min(1, (1.03 - age) * 8) * (1 - index % 2 * 0.25)
            x = (index % 3 - 1) * (3 + 15 * age) + 5 * sin(age * 9) * age
            _puff(pen, x, -34 - 182 * age, size, max(0, 1 - age * 2.2))
        thinning = linear((0, -240), (0, -70), (0, WHITE, 0.3), (1, WHITE, 0.95))
        pen.wash(thinning, blend="DstIn")
    jet = linear((0, -14), (0, -120), (0, ORANGE.light), (0.3, WHITE, 0.9), (1, WHITE, 0))
    pen.fill("M-7,-14 L-12,-120 12,-120 7,-14Z", jet, blur=1.5)
    for index, x in enumerate((-12, 11, -3, 5)):
        y = -22 - 110 * ((phase * 2 + index / 4) % 1)
        pen.brush([(x, y), (x * 1.9, y - 46)], 2.2, WHITE, 0.8)
    _grate(pen, 1, 2 * sin(phase * 4 * tau))


def _target(pen: Pen, alarm: float) -> None:
    pen.glow((0, 0), 76, RED.base, alarm, flatten=0.3, blend="SrcOver")
    with pen.outside(ellipse(0, 2, 42, 7)):
        pen.fill(ellipse(0, 2, 56, 13), INK)
        warning_tape(pen, ellipse(0, 2, 54, 11.5), 18)
    pen.fill(ellipse(0, 2, 42, 7), RED.base if alarm > 0.6 else SHADE, 0.6)


def _weight(pen: Pen, lift: float, shake: float = 0, lamp: Tone = CHARCOAL) -> None:
    for x in (-7, 7):
        tube(pen, [(x, CABLE_TOP), (x + shake, -lift - 150)], 2.6, STEEL)
    with pen.at((shake, -lift)):
        with finished(pen):
            pen.shape(ellipse(0, -150, 15), GOLD, 4, 1.2)
            pen.shape(ellipse(0, -150, 4), CHARCOAL, 0)
            hull = "M-49,0 L-49,-112 -28,-138 28,-138 49,-112 49,0Z"
            pen.shape(hull, IRON, 13, 1.5, highlights=[rectangle(35, -140, 6, 140)])
            warning_tape(pen, rectangle(-51, -28, 102, 28), 26)
            letter(pen, "FORCE\nPUSH", (2, -66), 24, WHITE, ink=1.6)
            for x in (-40, 40):
                for y in (-104, -36):
                    pen.shape(ellipse(x, y, 3), STEEL, 1, 0.6)
            pen.shape(ellipse(0, -116, 10), lamp, 2.5, 1.2)
        if lamp is RED:
            pen.glow((0, -116), 46, RED.light, 0.9)


def _hanging(pen: Pen, lift: float) -> None:
    _target(pen, 0)
    _weight(pen, lift)


def _trembling(pen: Pen, tick: float) -> None:
    bright = tick < 6
    _target(pen, 1 if bright else 0.55)
    if bright:
        for y in (-330, -290, -250):
            pen.shape([(-20, y), (0, y + 8), (20, y), (0, y + 24)], RED, 0, 0.8)
    _weight(pen, RAISED + 6, 3 if tick % 2 else -3, RED if bright else GOLD)


def _slammed(pen: Pen, age: float) -> None:
    """`age` runs from 0 at the impact to 1 when the spray has settled."""
    _target(pen, 0)
    if age < 0.5:
        for x in (-44, -24, 22, 42):
            pen.brush([(x, -110), (x, -RAISED - 40 + age * 400)], 9, WHITE, 0.8, ends=(1, 0))
        flash = burst([(turn, 62 if turn % 40 else 94) for turn in range(-180, 1, 20)], 50)
        with pen.inside(rectangle(-100, -100, 200, 102)):
            pen.shape(flash, GOLD, 0, 1)
            pen.fill(flash * 0.82, WHITE)
    _weight(pen, 7 if age == 0.25 else -3, lamp=RED)
    for side in (-1, 1) if age < 1 else ():
        for reach, lift, size in ((52, 8, 14), (62, 30, 8), (70, 4, 9)):
            puff = ellipse(side * (reach + 22 * age), -lift * (1 + age), size * (1.1 - age))
            pen.shape(puff, STEAM, 3, 0.6)


def _once(pictures: list[Picture]) -> Reel:
    held = pictures + pictures[-1:] * HELD_DRAWINGS
    return Reel(held, len(held) * TICKS_A_DRAWING)


def clips() -> dict[str, Reel]:
    hoisting = [render(partial(_hanging, lift=lift), WEIGHT_ROOM) for lift in HOISTING]
    slam = [render(partial(_slammed, age=step / 4), WEIGHT_ROOM) for step in range(5)]
    return {
        "steam_vent": film_cycle(_simmer, VENT_ROOM, 64, hold=8),
        "steam_vent_warning": film_cycle(_hiss, VENT_ROOM, 16, hold=2),
        "steam_vent_active": film_cycle(_blast, VENT_ROOM, 16, hold=2),
        "wrecker": _once(hoisting),
        "wrecker_warning": film(_trembling, WEIGHT_ROOM, 12, hold=3),
        "wrecker_active": _once(slam),
    }
