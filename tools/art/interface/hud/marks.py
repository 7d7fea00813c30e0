"""Marks of a fight: the wave's lights, the Clean Build's badge and the code review's card."""

from functools import partial

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, star
from tools.art.ink.lettering import inscribe
from tools.art.ink.palette import GOLD, IVORY, NIGHT, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.interface.hud.gauges import condition
from tools.art.interface.hud.pieces import piece, series, shares, sheen, slab
from tools.art.interface.hud.skins import PUNK, SLOT
from tools.art.props.effects.debt import BORROWED
from tools.art.props.effects.emblems import arc, rim
from tools.art.props.effects.timing import around
from tools.art.sheet import Reel

_SHIELD = "M0,-19 Q8,-14 17,-15 C18,2 13,13 0,20 C-13,13 -18,2 -17,-15 Q-8,-14 0,-19Z"
_TICK = "M-9,0 L-3,7 L9,-8"
_CROSS = ("M-7,-7 L7,7", "M7,-7 L-7,7")
_SHOULDERS = "M-6,7 Q-6,1 0,1 Q6,1 6,7Z"
_ARROW = "M8,-6 L15,0 L8,6Z"
_LIGHT = 11
_COUNT_STEPS = 20
_MARKS = ("VARIETY", "SPEED", "CARE")
_FIRST_MARK, _MARK_PITCH = 2, 13


def _badge(pen: Pen, tone: Tone, strokes: tuple[str, ...], color: str) -> None:
    with pen.at((0, 0), scale=0.58):
        rim(pen, _SHIELD, 2.6)
        pen.fill(_SHIELD, sheen(tone, -24, 20))
        for width, fill in ((8.5, INK), (4.5, color)):
            for line in strokes:
                pen.stroke(line, width, fill, closed=False)


def _disc(pen: Pen, tone: Tone) -> None:
    rim(pen, ellipse(0, 0, _LIGHT), 1.4)
    pen.fill(ellipse(0, 0, _LIGHT), sheen(tone, -2 * _LIGHT, _LIGHT))


def _figure(pen: Pen, tone: Tone, color: str) -> None:
    _disc(pen, tone)
    pen.fill(ellipse(0, -3.6, 3.7), color)
    pen.fill(_SHOULDERS, color)


def _count(pen: Pen, left: float) -> None:
    _disc(pen, SLOT)
    if left:
        pen.fill([(0, 0), *arc(_LIGHT, 0, 360 * left)], condition(left).base)
    pen.fill(ellipse(0, 0, _LIGHT - 3.2), NIGHT)


def _arrow(pen: Pen, way: int) -> None:
    with pen.at((0, 0), stretch=(way, 1)):
        pen.stroke(_ARROW, 2.6, INK)
        pen.fill(_ARROW, WHITE)


def _card(pen: Pen) -> None:
    """Drawn round the centre of its seal."""
    card = slab(-10, 204, -40, 39, level=39)
    rim(pen, card, 1.6)
    pen.fill(card, linear((0, -40), (0, 39), (0, SLOT.base), (1, NIGHT)))
    pen.stroke(card, 1.2, SLOT.light)
    inscribe(pen, "CODE REVIEW", (42, -29), 12, IVORY.shadow, room=(120, 9), align="left")
    for row, name in enumerate(_MARKS):
        place = (38, _FIRST_MARK + 3 + row * _MARK_PITCH)
        inscribe(pen, name, place, 12, IVORY.base, room=(61, 9), align="left")
    with pen.at((0, -3), scale=0.6):
        _seal(pen)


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


def clips() -> dict[str, Reel | Picture]:
    clean = partial(_badge, tone=BORROWED, strokes=(_TICK,), color=WHITE)
    broken = partial(_badge, tone=SLOT, strokes=_CROSS, color=RED.light)
    bars = {f"mark_{row}": (102, _FIRST_MARK + row * _MARK_PITCH) for row in range(len(_MARKS))}
    words = {"grade": (0, -3), "verdict": (40, -13), "points": (214, -29)}
    room = around(18)
    return {
        "build_clean": piece(clean, room),
        "build_broken": piece(broken, room),
        "light_up": piece(partial(_figure, tone=PUNK, color=WHITE), room),
        "light_coming": piece(partial(_figure, tone=SLOT, color=INK), room),
        "light_down": series(_count, room, shares(_COUNT_STEPS)),
        "light_left": piece(partial(_arrow, way=-1), room),
        "light_right": piece(partial(_arrow, way=1), room),
        "review_card": piece(_card, Bounds(-40, -46, 232, 48), **bars, **words),
    }
