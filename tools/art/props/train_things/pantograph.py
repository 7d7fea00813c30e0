"""A faulty pantograph: folded flat while it is safe, it shudders, then springs up and arcs."""

from math import sin, tau
from random import Random

import numpy as np

from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import Point, ellipse, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.emblems import twinkle
from tools.art.props.effects.materials import BLUE, tube, warning_tape
from tools.art.props.effects.timing import film
from tools.art.props.terrain.hazards import LOOP_TICKS, VOLT
from tools.art.rig.finish import finished
from tools.art.sheet import Reel

_ROOM = Bounds(-76, -176, 76, 24)
_HINGE = -20
_FOLDED, _RAISED = -33, -130


def _frame(pen: Pen, top: float, lamp: Tone = CHARCOAL) -> None:
    elbow = 42 - 14 * (top - _FOLDED) / (_RAISED - _FOLDED)
    with finished(pen):
        warning_tape(pen, rounded(-44, -6, 88, 12, 3), 16)
        for side in (-1, 1):
            for y in (-10, -15):
                pen.shape(ellipse(side * 24, y, 8, 3), IVORY, 1.5, 0.8)
            knee = (side * elbow, (top + _HINGE) / 2)
            tube(pen, [(side * 12, _HINGE), knee, (side * 4, top + 2)], 3.6, RED)
            pen.shape(ellipse(*knee, 3.4), STEEL, 1, 0.7)
        tube(pen, [(-28, _HINGE), (28, _HINGE)], 4, STEEL)
        tube(pen, f"M-36,{top + 6} L-27,{top} 27,{top} 36,{top + 6}", 4, STEEL)
        pen.shape(ellipse(0, -11, 5.5), lamp, 1.5, 0.8)


def _arc(pen: Pen, chance: Random, start: Point, end: Point, width: float) -> None:
    line = np.linspace(start, end, 8)
    line[1:-1] += [(chance.uniform(-9, 9), chance.uniform(-6, 6)) for _ in line[1:-1]]
    for share, color in ((3.2, BLUE.shadow), (2, BLUE.light), (1, WHITE)):
        pen.stroke(line, width * share, color, closed=False)


def _warning(pen: Pen, tick: float) -> None:
    beat = (1 + sin(tick / LOOP_TICKS * tau)) / 2
    top = _FOLDED - 8 - 12 * beat
    pen.glow((0, -16), 68, RED.base, 0.4 + 0.5 * beat, flatten=0.55, blend="SrcOver")
    _frame(pen, top, RED if beat > 0.5 else GOLD)
    chance = Random(tick)
    for side in (-1, 1):
        twinkle(pen, (side * chance.uniform(12, 36), top - 3), chance.uniform(7, 16), VOLT)


def _active(pen: Pen, tick: float) -> None:
    chance = Random(tick)
    with pen.at((0, -76), stretch=(0.78, 1)):
        pen.glow((0, 0), 96, BLUE.light, 0.75, blend="SrcOver")
    _frame(pen, _RAISED, RED)
    for side in (-1, 1):
        _arc(pen, chance, (side * 34, _RAISED + 4), (side * 38, -8), 2)
    _arc(pen, chance, (chance.uniform(-24, 24), _RAISED), (chance.uniform(-24, 24), _HINGE), 2.6)
    for x in (-30, chance.uniform(-12, 12), 30):
        size = chance.uniform(11, 20)
        twinkle(pen, (x, _RAISED), size, VOLT)
        twinkle(pen, (x, _RAISED), size * 0.55)


def clips() -> dict[str, Reel | Picture]:
    return {
        "pantograph": render(lambda pen: _frame(pen, _FOLDED), _ROOM),
        "pantograph_warning": film(_warning, _ROOM, LOOP_TICKS, hold=2),
        "pantograph_active": film(_active, _ROOM, LOOP_TICKS, hold=2),
    }
