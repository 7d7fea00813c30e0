"""What all entrances share: a body with a dark mouth, a door over it, and a wash of night."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from math import cos, radians

from tools.art.ink.color import INK, Tone, linear, mix
from tools.art.ink.geometry import Point, Region, ellipse, path, rectangle, rounded
from tools.art.ink.palette import NIGHT, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import Sketch
from tools.art.sheet import Reel

Door = Callable[[Pen, float], None]
"""Draws the part that moves, from 0 for shut to 1 for open."""

DARK = "#0b0616"
UPRIGHT, FLAT = 46, 32
"""How far behind the fighters' line one stands, or lies."""

_WASH = ((0, NIGHT, 0.1), (0.45, NIGHT, 0.3), (1, NIGHT, 0.52))
"""From `_TALL` pixels up, where the lamps reach, to the ground."""
_TALL = 270
_OPENING, _OPENING_TICKS = (0, 0.1, 0.04, 0.22, 0.5, 0.8, 1), 14
_CLOSING, _CLOSING_TICKS = (1, 1, 0.8, 0.5, 0.22, 0, 0.04, 0), 20
_WIDEST_SWING = 128


def entrance(
    name: str, body: Sketch, door: Door, room: Bounds, mouth: Bounds, set_back: int = UPRIGHT
) -> dict[str, Reel | Picture]:
    """Its clips. It is drawn about its own foot, which is then set back from the origin."""

    def picture(sketch: Sketch) -> Picture:
        drawn = render(sketch, room)
        return replace(drawn, origin=(drawn.origin[0], drawn.origin[1] + set_back))

    @cache
    def ajar(amount: float) -> Picture:
        return picture(lambda pen: door(pen, amount))

    left, top, right, sill = map(round, mouth)
    marks = {"lintel": (left, top - set_back), "sill": (right, sill - set_back)}
    return {
        name: replace(picture(body), marks=marks),
        f"{name}_opening": Reel([ajar(each) for each in _OPENING], _OPENING_TICKS),
        f"{name}_closing": Reel([ajar(each) for each in _CLOSING], _CLOSING_TICKS),
    }


@contextmanager
def at_night(pen: Pen) -> Iterator[None]:
    """Dulls what is drawn inside, so that it stays behind the fighters. Draw lights after it."""
    with pen.layer():
        yield
        pen.wash(linear((0, -_TALL), (0, 0), *_WASH))


@contextmanager
def swung(pen: Pen, hinge: float, amount: float) -> Iterator[bool]:
    """Turns a door toward the viewer about its hinge, and says whether its inside now shows."""
    width = cos(radians(amount * _WIDEST_SWING))
    with pen.at((hinge, 0), stretch=(width, 1)), pen.at((-hinge, 0)):
        yield width < 0


def box(area: Bounds, grown: float = 0, radius: float = 2) -> Region:
    left, top, right, foot = area
    return rounded(
        left - grown, top - grown, right - left + 2 * grown, foot - top + 2 * grown, radius
    )


def gloom(pen: Pen, region: Region, light: str = TOXIC.shadow) -> None:
    """The inside: black, with a little light low down, against which a silhouette shows."""
    area = path(region).getBounds()
    shades = ((0, DARK), (0.45, mix(DARK, light, 0.12)), (1, mix(DARK, light, 0.42)))
    pen.fill(region, linear((0, area.top()), (0, area.bottom()), *shades))


def x_mark(pen: Pen, place: Point, size: float, tone: Tone = TOXIC) -> None:
    """X-Corp's sign."""
    with pen.at(place, scale=size / 20):
        pen.shape(
            "M-20,-20 L-8,-20 0,-8 8,-20 20,-20 7,0 20,20 8,20 0,8 -8,20 -20,20 -7,0Z", tone, 2, 0.8
        )


def rivets(pen: Pen, *places: Point) -> None:
    for x, y in places:
        pen.shape(ellipse(x, y, 1.8), STEEL, 0, 0.45)


def louvres(pen: Pen, x: float, y: float, width: float, count: int, tone: Tone) -> None:
    for row in range(count):
        pen.fill(rounded(x, y + row * 7, width, 3.4, 1.7), INK)
        pen.fill(rectangle(x + 1, y + row * 7 + 3.4, width - 2, 1.2), tone.light)
