"""The house's two end walls, seen aslant: one has the front door, and the other has none yet."""

from functools import partial
from random import Random

import numpy as np

from tools.art.ink.color import INK, Color, Tone, linear
from tools.art.ink.geometry import Outline, Point, Points, ellipse, points, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, IVORY, NIGHT, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import WOOD
from tools.art.scenery.easel import SCALE
from tools.art.scenery.lamplight import FEET
from tools.art.settings.house import plan

BRICK = Tone("#c86848", "#883c38", "#f0a070")
PLASTER = Tone("#d8b060", "#a07848", "#f8e0a0")
TILE = Tone("#a8c0c0", "#7888a0", "#e0f0e8")
CLAPBOARD = Tone("#7898b8", "#506090", "#b0c8d8")

_TOP, _FAR_FOOT, _NEAR_FOOT = (
    (y - FEET) * SCALE for y in (plan.CEILING, plan.SKIRTING, plan.NEAR_EDGE)
)
_FAR, _NEAR, _THICK = (x * SCALE for x in (plan.FAR_CORNER, plan.NEAR_CORNER, plan.WALL_THICKNESS))
_ROOM = Bounds(-190, _TOP - 4, 330, _NEAR_FOOT + 14)
_COURSE = 18
_DOORWAY = "M16,0 L16,57 88,57 88,0Z"
_ABOVE_THE_HOLE = (
    "L100,77 88,73 80,78 66,70 52,73 44,64 30,66 24,54 14,50 18,38 9,30 15,18 8,10 13,0"
)


def _aslant(outline: Outline) -> Points:
    """From the wall's own space, in which it runs 100 toward the viewer and 100 up."""
    near, up = points(outline).T / 100
    foot = _FAR_FOOT + (_NEAR_FOOT - _FAR_FOOT) * near
    return np.column_stack((_FAR + (_NEAR - _FAR) * near, foot + (_TOP - foot) * up))


def _rule(pen: Pen, start: Point, end: Point, width: float, color: Color = INK) -> None:
    pen.stroke(_aslant([start, end]), width, color, closed=False)


def _shade(pen: Pen) -> None:
    face = _aslant(rectangle(0, 0, 100, 100))
    pen.fill(face, linear((_FAR, 0), (_NEAR, 0), (0, NIGHT, 0.45), (1, NIGHT, 0)))
    pen.fill(face, linear((0, _TOP), (0, _TOP + 170), (0, NIGHT, 0.65), (1, NIGHT, 0)))


def _cut_edge(pen: Pen, foot: float = _NEAR_FOOT) -> None:
    """The bricks that show where the front of the house has been taken off."""
    chance = Random("bricks")
    for y in np.arange(_TOP, foot - _COURSE / 2, _COURSE):
        tone = BRICK.toward(NIGHT, chance.uniform(0.1, 0.35))
        pen.shape(rectangle(_NEAR, y, _THICK, _COURSE), tone, 3, 0.7)


def brick(pen: Pen, place: Point, turn: float, tone: Tone = BRICK, size: float = 1) -> None:
    with pen.at(place, turn, size):
        pen.shape(rounded(-17, -8, 34, 16, 2), tone, 4, 1, highlights=[rectangle(-17, -8, 34, 3)])


def _clapboards(pen: Pen) -> None:
    pen.shape(_aslant(rectangle(0, 0, 100, 100)), CLAPBOARD, 0, 1.2)
    for up in range(4, 100, 4):
        _rule(pen, (0, up), (100, up), 2, CLAPBOARD.shadow)
    pen.shape(_aslant(rectangle(8, 0, 88, 61)), IVORY.toward(NIGHT, 0.15), 0, 1)
    _shade(pen)
    with pen.at(_aslant([(54, 68)])[0], 12):
        pen.shape(ellipse(0, 0, 34, 21), IVORY, 3, 1)
        letter(pen, "404", (0, 0), 27, RED.shadow)


def _door_leaf(pen: Pen) -> None:
    pen.shape(_aslant(_DOORWAY), RED, 0, 1.1)
    for near in (24, 56):
        pen.shape(_aslant(rectangle(near, 5, 24, 17)), Tone.flat(RED.shadow), 0, 0.7)
        pen.shape(_aslant(rectangle(near, 35, 24, 17)), GOLD, 3, 0.8)
    pen.shape(_aslant(rectangle(36, 26.5, 30, 3)), GOLD, 1.5, 0.7)
    x, y = _aslant([(80, 29)])[0]
    pen.shape(ellipse(x, y, 6), GOLD, 2, 0.8)


def _front_door(pen: Pen, state: str) -> None:
    with pen.outside(_aslant(_DOORWAY)):
        _clapboards(pen)
    pen.stroke(_aslant(_DOORWAY), 2.5, closed=False)
    if state == "_broken":
        pen.shape("M-10,-34 L190,-36 228,4 22,8Z", RED, 5, 1.1)
        for x in (40, 120):
            pen.shape(
                f"M{x},-24 L{x + 56},-25 {x + 74},-5 {x + 16},-3Z", Tone.flat(RED.shadow), 0, 0.7
            )
    else:
        _door_leaf(pen)
    if state == "_damaged":
        pen.brush(_aslant("M50,57 L44,46 58,38 42,28 56,16 48,2"), 7, WOOD.light)
        pen.brush(_aslant("M50,57 L44,46 58,38 42,28 56,16 48,2"), 4)
    # The near doorpost goes with the door, so that it is in nobody's way.
    _cut_edge(pen, _aslant([(100, 58)])[0][1] if state == "_broken" else _NEAR_FOOT)


def _kitchen_side(pen: Pen) -> None:
    pen.shape(_aslant(rectangle(0, 0, 100, 100)), PLASTER, 0, 1.2)
    pen.shape(_aslant(rectangle(0, 0, 100, 50)), TILE, 0, 0.6)
    for row, up in enumerate(range(0, 50, 5)):
        _rule(pen, (0, up), (100, up), 1.2, TILE.shadow)
        for near in range(10 + row % 2 * 10, 100, 20):
            _rule(pen, (near, up), (near, up + 5), 1.2, TILE.shadow)
    _shade(pen)


def _cracks(pen: Pen, reach: float) -> None:
    chance = Random("cracks")
    for turn in np.radians(np.arange(10, 360, 50)):
        steps = np.linspace(0, reach, 5)
        bends = turn + np.array([chance.uniform(-0.35, 0.35) for _ in steps])
        line = np.column_stack((56 + steps * np.cos(bends) * 1.5, 30 + steps * np.sin(bends)))
        pen.brush(_aslant(line), 9, "#ffb040", 0.6, ends=(1, 0))
        pen.brush(_aslant(line), 4.5, ends=(1, 0))


def _back_wall(pen: Pen, state: str) -> None:
    if state == "_broken":
        _hole(pen)
        return
    _kitchen_side(pen)
    with pen.inside(_aslant(rectangle(0, 0, 100, 100))):
        _cracks(pen, 34 if state else 17)
    with pen.at(_aslant([(54, 62)])[0], 26 if state else 10):
        pen.shape(rounded(-52, -30, 104, 60, 3), IVORY, 3, 1)
        letter(pen, "LEGACY WALL", (0, -13), 15, RED.shadow)
        letter(pen, "Do not throw\nexceptions", (0, 12), 13, INK, face="reading")
    _cut_edge(pen)


def _hole(pen: Pen) -> None:
    left = _aslant(f"M0,0 L0,100 100,100 {_ABOVE_THE_HOLE}Z")
    chance = Random("rubble")
    for x, y in _aslant(f"M100,77 {_ABOVE_THE_HOLE}")[24::12]:
        brick(pen, (x + 7, y + 4), chance.uniform(0, 30), BRICK.toward(NIGHT, 0.2), 0.9)
    with pen.inside(left):
        _kitchen_side(pen)
    pen.contour(left, 1.3)
    _cut_edge(pen, _aslant([(100, 75)])[0][1])
    spots = [(chance.triangular(-90, 290, 0), chance.uniform(-84, -14)) for _ in range(30)]
    for x, y in sorted(spots, key=lambda spot: spot[1]):
        tone = chance.choice((BRICK, BRICK, BRICK, TILE)).toward(NIGHT, 0.25)
        brick(pen, (x, y), chance.uniform(-30, 30), tone, chance.uniform(0.6, 1))


def clips() -> dict[str, Picture]:
    walls = {"front_door": _front_door, "back_wall": _back_wall}
    return {
        name + state: render(partial(draw, state=state), _ROOM, density=BROAD)
        for name, draw in walls.items()
        for state in ("", "_damaged", "_broken")
    }
