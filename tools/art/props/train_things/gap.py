"""The drop between two carriages. It cuts the roof from its far edge to the screen's foot."""

from random import Random

from tools.art.ink.color import INK, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import Sketch, stripes, tube
from tools.art.props.effects.timing import film
from tools.art.props.terrain.pits import FRONT_TOP
from tools.art.scenery.easel import SCREEN_HEIGHT, to_pixels
from tools.art.settings.train_country import carriage
from tools.art.settings.train_country.speed import DEPTHS
from tools.art.sheet import Reel

_FEET = 486
"""Where the fighters stand, in the units of scenery."""
_FAR, _GUTTER, _FOOT = (
    to_pixels(y - _FEET) for y in (carriage.FAR_EDGE, carriage.GUTTER, SCREEN_HEIGHT)
)
_TILE = 192
_TICKS = 12
_SLEEPERS = 2
"""In a tile. Each moves a sixth of the way to the next in a tick, so none seems to run backward."""
_CAP = 34
"""How much of the roof a carriage's end covers."""
_OVERHANG = 16
"""How far its shaded wall is seen to reach into the gap, far below the roof."""
_COUPLING = 54
_IRON = Tone("#4c4868", "#282440", "#8884ac")


def _track(pen: Pen, tick: float) -> None:
    pen.wash(DEPTHS, blend="SrcOver")
    travel, pitch = tick / _TICKS * _TILE, _TILE // _SLEEPERS
    for sleeper in range(-pitch, 2 * _TILE + pitch, pitch):
        pen.fill(rectangle(sleeper - travel, -22, 34, 58), "#342840", blur=7)
    chance = Random("ballast")
    for _ in range(16):
        x, y, half = chance.uniform(0, _TILE), chance.uniform(-44, 66), chance.uniform(16, 44)
        for lap in range(-1, 3):
            middle = x - travel + lap * _TILE
            pen.brush([(middle - half, y), (middle + half, y)], 2, "#585080", 0.7)
    for rail in (-14, 24):
        pen.fill(rectangle(0, rail, _TILE, 4), DEPTHS)
        pen.fill(rectangle(0, rail, _TILE, 1.2), "#5c6898")
    spark = _TILE - travel
    pen.brush([(spark - 16, 23), (spark + 26, 20)], 2.4, "#ffa040")
    pen.wash(linear((0, _FAR), (0, -10), (0, DEPTHS), (1, DEPTHS, 0)))
    _drawbar(pen)


def _drawbar(pen: Pen) -> None:
    tube(pen, [(-20, _COUPLING), (_TILE + 20, _COUPLING)], 5, _IRON)


def _end(pen: Pen) -> None:
    """The carriage to the right of the gap, whose roof stops at x = 0."""
    pen.fill(rectangle(-_OVERHANG, _FAR, _OVERHANG + 14, _FOOT - _FAR), DEPTHS)
    wall = [(8, _FAR), (-_OVERHANG, -26), (-_OVERHANG, _FOOT), (8, _FOOT)]
    pen.fill(wall, linear((2, 0), (-_OVERHANG, 0), (0, carriage.LIVERY.shadow), (1, DEPTHS)))
    for x in (-4, -9):
        pen.stroke([(x, -46 - x), (x, _FOOT)], 1.2, DEPTHS, closed=False)
    pen.shape(rounded(-_OVERHANG + 1, _COUPLING - 9, 6, 18, 2), _IRON, 2, 0.8)
    pen.shape(rectangle(-10, _COUPLING - 4, 12, 8), _IRON, 2, 0.8)
    pen.shape(rectangle(1, _GUTTER, _CAP - 2, _FOOT), carriage.LIVERY, 5, 1.1)
    pen.glow((17, 54), 17, RED.base, 0.9)
    pen.shape(ellipse(17, 54, 6), RED, 1.5, highlights=[ellipse(18, 53, 3)])
    cap = (
        f"M12,{_FAR + 1} Q1,{_FAR + 6} 1,-20 L1,{_GUTTER + 2} {_CAP - 10},{_GUTTER + 2}"
        f" L{_CAP - 10},-20 Q{_CAP - 10},{_FAR + 8} {_CAP - 2},{_FAR + 1}Z"
    )
    pen.shape(cap, GOLD, 0, 1.4)
    with pen.inside(cap):
        with pen.at((0, 0), 90):
            stripes(pen, rectangle(_FAR, -_CAP, _FOOT - _FAR, _CAP), CHARCOAL, 26, 0.5)
        pen.fill(cap, linear((0, 8), (0, _GUTTER), (0, INK, 0), (1, INK, 0.5)))


def _other_end(pen: Pen) -> None:
    with pen.at((0, 0), stretch=(-1, 1)):
        _end(pen)


def _near_side(end: Sketch, side: int) -> Sketch:
    """Only the carriage hides whoever falls."""

    def draw(pen: Pen) -> None:
        with pen.inside(rectangle(0, FRONT_TOP, side * _CAP, _FOOT)):
            end(pen)

    return draw


def clips() -> dict[str, Reel | Picture]:
    left, right = Bounds(-_CAP, _FAR, _OVERHANG, _FOOT), Bounds(-_OVERHANG, _FAR, _CAP, _FOOT)
    middle = Bounds(0, _FAR, _TILE, _FOOT)
    return {
        "gap_left": render(_other_end, left),
        "gap_middle": film(_track, middle, _TICKS),
        "gap_right": render(_end, right),
        "gap_left_front": render(_near_side(_other_end, -1), left),
        "gap_middle_front": render(_drawbar, middle),
        "gap_right_front": render(_near_side(_end, 1), right),
    }
