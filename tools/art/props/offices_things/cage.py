"""A padlocked server cage with a worker inside, and the same worker set free."""

from functools import partial
from math import sin, tau

from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.emblems import heart
from tools.art.props.effects.materials import footprint, tube, warning_tape
from tools.art.props.effects.timing import film
from tools.art.props.furniture.wear import crack, dent
from tools.art.props.offices_things import worker
from tools.art.props.offices_things.supplies import SLATE
from tools.art.rig.finish import finished
from tools.art.sheet import Reel

ROOM = Bounds(-102, -246, 102, 20)
BARS = (-48, -28, 28, 48)
"""None crosses the worker's face."""
TREMBLE_TICKS = 48
CHEER_TICKS = 32


def _padlock(pen: Pen, damaged: bool) -> None:
    tube(pen, "M-9,-8 L-9,-18 C-9,-31 9,-31 9,-18 L9,-8", 4.4, STEEL)
    pen.shape(rounded(-16, -12, 32, 27, 4), GOLD, 4, 1.2)
    pen.fill(ellipse(0, -2, 4), INK)
    pen.fill("M-1.5,0 L1.5,0 3,9 -3,9Z", INK)
    if damaged:
        crack(pen, (8, -12), 10)


def _locked(damaged: bool, pen: Pen, tick: float) -> None:
    phase = tick / TREMBLE_TICKS
    footprint(pen, -70, 70)
    with finished(pen):
        pen.shape(rectangle(-66, -210, 132, 204), CHARCOAL, 30, 0)
        with pen.inside(rectangle(-66, -210, 132, 204)):
            for x in range(-270, 270, 14):
                for lean in (-204, 204):
                    pen.stroke([(x, -210), (x + lean, -6)], 1, CHARCOAL.light, 0.5, closed=False)
        with pen.at((0, -10)):
            worker.frightened(pen, phase)
        for x in BARS:
            tube(
                pen, [(x, -206), (x * (1.3 if damaged else 1), -130), (x, -56), (x, -8)], 3.4, STEEL
            )
        tube(pen, [(-64, -62), (64, -62)], 5, STEEL)
        for x in (-70, 60):
            pen.shape(rectangle(x, -210, 10, 206), SLATE, 3, 1.2)
        warning_tape(pen, rectangle(-70, -12, 140, 12))
        with pen.at((0, -217), -4 if damaged else 0):
            pen.shape(rounded(-71, -13, 142, 26), SLATE, 4, 1.3)
            letter(pen, "CHROOT JAIL", (0, 0), 17, WHITE, ink=1.3)
        with pen.at((0, -42), 5 * sin(phase * 2 * tau) + 18 * damaged):
            _padlock(pen, damaged)
        if damaged:
            dent(pen, (64, -150), SLATE, 0.6)


def _freed(pen: Pen, tick: float) -> None:
    footprint(pen, -70, 70)
    with finished(pen):
        for x, height in ((-65, 64), (-48, 30), (48, 38), (65, 52)):
            tube(pen, [(x, -8), (x, -height * 0.6), (x * 1.25, -height)], 5, SLATE)
        warning_tape(pen, rectangle(-70, -12, 140, 12))
        with pen.at((0, -10)):
            worker.cheering(pen, tick / CHEER_TICKS)
        with pen.at((70, -8), 70, 0.8):
            _padlock(pen, True)
    with pen.at((0, -234 - 3 * sin(tick / CHEER_TICKS * tau)), 8):
        heart(pen)


def clips() -> dict[str, Reel]:
    return {
        "cage": film(partial(_locked, False), ROOM, TREMBLE_TICKS, hold=6),
        "cage_damaged": film(partial(_locked, True), ROOM, TREMBLE_TICKS, hold=6),
        "cage_broken": film(_freed, ROOM._replace(top=-260), CHEER_TICKS, hold=4),
    }
