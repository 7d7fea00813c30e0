"""Marks for good fighting: the Clean Build's badge, and the seal that a grade is written on."""

from functools import partial

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, star
from tools.art.ink.palette import GOLD, NIGHT, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture, render
from tools.art.interface.hud.panels import sheen
from tools.art.interface.hud.skins import SLOT
from tools.art.props.effects.debt import BORROWED
from tools.art.props.effects.emblems import arc, rim
from tools.art.props.effects.timing import around

_SHIELD = "M0,-19 Q8,-14 17,-15 C18,2 13,13 0,20 C-13,13 -18,2 -17,-15 Q-8,-14 0,-19Z"
_TICK = "M-9,0 L-3,7 L9,-8"
_CROSS = ("M-7,-7 L7,7", "M7,-7 L-7,7")


def _badge(pen: Pen, tone: Tone, strokes: tuple[str, ...], color: str) -> None:
    rim(pen, _SHIELD, 2.6)
    pen.fill(_SHIELD, sheen(tone, -24, 20))
    for width, fill in ((8.5, INK), (4.5, color)):
        for line in strokes:
            pen.stroke(line, width, fill, closed=False)


def _seal(pen: Pen) -> None:
    for side in (-1, 1):
        with pen.at((0, 0), side * 24):
            ribbon = "M-13,20 L13,20 L13,68 L0,58 L-13,68Z"
            rim(pen, ribbon, 2.4)
            pen.shape(ribbon, RED, 4, 0)
    teeth = star(0, 0, 52, 45, 18)
    rim(pen, teeth, 2.8)
    pen.fill(teeth, sheen(GOLD, -52, 52))
    pen.fill(ellipse(0, 0, 39), INK)
    pen.fill(ellipse(0, 0, 36.5), NIGHT)
    pen.brush(arc(42, 15, 75), 2.6, WHITE, 0.9)


def clips() -> dict[str, Picture]:
    clean = partial(_badge, tone=BORROWED, strokes=(_TICK,), color=WHITE)
    broken = partial(_badge, tone=SLOT, strokes=_CROSS, color=RED.light)
    return {
        "build_clean": render(clean, around(26)),
        "build_broken": render(broken, around(26)),
        "grade_seal": render(_seal, around(76)),
    }
