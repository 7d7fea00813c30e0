"""The dome, cut away. Each part is its left half, about the ground under its middle."""

from itertools import pairwise
from math import cos, radians, sin
from random import Random

from tools.art.ink.color import INK, WHITE, Tone, linear, mix
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, NIGHT, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import VIOLET, tube, warning_tape
from tools.art.props.entrances.parts import x_mark
from tools.art.sheet import Reel

PLATE = Tone("#34346c", "#181838", "#6468b0")
RIB = Tone("#6c60a4", "#302858", "#b0a4e0")
DAWN = "#ffb050"
RADIUS, HEIGHT, FOOT, TOP = 880, 860, -140, -860
_FLOOR = -62
SEAM = [
    (38 if n % 2 else 2 + n * 7 % 12, FOOT + 12 - 61 * n) for n in range((FOOT - TOP) // 61 + 3)
]
"""Each half overlaps the other as far as this, so that both are ragged when they part."""
_MERIDIANS = (-90, -68, -50, -33, -16, 0, 16)
_PARALLELS = (0, 11, 22, 33, 44, 55, 66)
_EMBLEM = (0, -390)


def _on_dome(meridian: float, parallel: float) -> Point:
    """The parallels sag toward the far side, as they do when seen from within."""
    across, up = radians(meridian), radians(parallel)
    return RADIUS * sin(across) * cos(up), FOOT - HEIGHT * sin(up) * (1 - 0.12 * cos(across))


def _meridian(degrees: float) -> list[Point]:
    return [_on_dome(degrees, up) for up in range(0, 75, 3)]


def _plates(pen: Pen) -> None:
    for row, (low, high) in enumerate(pairwise(_PARALLELS)):
        for west, east in pairwise(_MERIDIANS):
            # The same on both sides of the middle, where the halves overlap.
            outer, inner = (west, east) if west < 0 else (east, west)
            chance = Random(f"{abs(outer)} {row}")
            a, b = _on_dome(outer, low), _on_dome(inner, low)
            c, d = _on_dome(inner, high), _on_dome(outer, high)
            for facet in ((a, b, c), (a, c, d)) if row % 2 else ((a, b, d), (b, c, d)):
                pen.fill(facet, mix(PLATE.shadow, PLATE.base, chance.uniform(0.25, 1)))
                pen.stroke(facet, 3.4, INK, 0.8)
                pen.stroke(facet, 1, PLATE.light, 0.6)


def _shutter(pen: Pen, place: Point, squeeze: float) -> None:
    """A porthole, shut tight, with the dawn leaking through its slats."""
    with pen.at(place, stretch=(squeeze, 1)):
        pen.glow((0, 0), 130, DAWN, 0.4)
        pen.shape(ellipse(0, 0, 52), RIB, 5, 1.3)
        with pen.inside(pen.shape(ellipse(0, 0, 41), Tone.flat(PLATE.shadow), 0, 0.8)):
            for y in range(-30, 40, 15):
                pen.fill(rectangle(-44, y, 88, 3.4), DAWN)
                pen.fill(rectangle(-44, y + 3.4, 88, 4), DAWN, 0.25)


def _half(pen: Pen) -> None:
    shell = [*_meridian(-90), *reversed(SEAM), (-RADIUS, FOOT + 12)]
    with pen.inside(shell):
        pen.fill(shell, PLATE.shadow)
        _plates(pen)
        for degrees in (-68, -33):
            tube(pen, _meridian(degrees), 20, RIB)
            pen.stroke(_meridian(degrees), 12, TOXIC.shadow, 0.35, closed=False)
            pen.stroke(_meridian(degrees), 3, TOXIC.base, closed=False)
        _shutter(pen, _on_dome(-50, 17), 0.72)
        _shutter(pen, _on_dome(-21, 17), 0.94)
        pen.fill(shell, linear((0, -520), (0, TOP), (0, NIGHT, 0), (1, NIGHT, 0.7)))
        pen.glow(_EMBLEM, 330, TOXIC.shadow, 0.55)
        for radius, color in ((128, INK), (124, GOLD.shadow), (112, INK), (109, "#141430")):
            pen.fill(ellipse(*_EMBLEM, radius), color)
        x_mark(pen, _EMBLEM, 68, Tone.flat("#68d850"))
    tube(pen, _meridian(-90), 30, RIB)
    pen.stroke([(x - 11, y) for x, y in _meridian(-90)], 4, DAWN, closed=False)


def _wall(pen: Pen) -> None:
    """The ring of consoles that it stands on, which is left behind."""
    chance = Random("consoles")
    pen.shape(rectangle(-RADIUS - 20, FOOT, RADIUS + 40, _FLOOR - FOOT), PLATE, 0, 1.3)
    for x in range(-RADIUS, 0, 110):
        pen.shape(rounded(x + 8, FOOT + 20, 94, 44, 4), Tone.flat(PLATE.shadow), 0, 0.7)
        for lamp in range(7):
            color = chance.choice((TOXIC.shadow, RED.base, VIOLET.base, PLATE.light))
            pen.fill(rectangle(x + 16 + 11 * lamp, FOOT + 28, 7, 5), color)
        pen.fill(rectangle(x + 16, FOOT + 42, chance.uniform(30, 76), 3), PLATE.light)
    pen.shape(rectangle(-RADIUS - 26, FOOT - 4, RADIUS + 50, 14), RIB, 4, 1.1)
    warning_tape(pen, rectangle(-RADIUS - 20, _FLOOR - 8, RADIUS + 40, 8), 22)


def _stumps(pen: Pen) -> None:
    for x, bend in ((-872, -34), (-812, 26), (-478, -22)):
        tube(pen, f"M{x},{FOOT} Q{x},{FOOT - 50} {x + bend},{FOOT - 74}", 19, RIB)
        tube(pen, f"M{x + bend},{FOOT - 76} L{x + bend * 1.2},{FOOT - 100}", 3, TOXIC)
    for x in (-690, -330, -130):
        with pen.at((x, FOOT)):
            edge = pen.shape("M-70,0 L-52,-30 -30,-14 0,-48 22,-18 48,-28 66,0Z", PLATE, 6, 1.2)
            pen.rim_light(edge, DAWN, (0, 3))


def _eave(pen: Pen) -> None:
    """The near rib, which passes before the fighters and high over them."""

    def arc(drop: float) -> list[Point]:
        return [(x, -620 + drop + 270 * (x / 900) ** 4) for x in range(-900, 1, 45)]

    dark = RIB.toward(INK, 0.55)
    lattice = [pair[n % 2] for n, pair in enumerate(zip(arc(0), arc(40), strict=True))]
    tube(pen, lattice, 7, dark)
    for drop in (0, 40):
        tube(pen, arc(drop), 14, dark)
    for x, y in arc(58)[4:17:6]:
        pen.glow((x, y + 10), 60, TOXIC.base, 0.5, blend="SrcOver")
        pen.shape(f"M{x - 24},{y + 8} L{x - 10},{y - 12} {x + 10},{y - 12} {x + 24},{y + 8}Z", dark)
        pen.fill(ellipse(x, y + 9, 19, 4), TOXIC.light)


def _switch(pen: Pen) -> None:
    pen.shape(rounded(-136, -27, 272, 54, 27), Tone.flat("#141430"), 0, 1.3)
    pen.stroke(rounded(-131, -22, 262, 44, 22), 2.4, VIOLET.base)
    letter(pen, "DARK MODE", (-36, 0), 27, VIOLET.light)
    pen.fill(rounded(54, -15, 66, 30, 15), TOXIC.shadow)
    pen.fill(ellipse(105, 0, 12), WHITE)


def clips() -> dict[str, Reel | Picture]:
    parts = {
        "dome": (_half, Bounds(-RADIUS - 20, TOP, 44, FOOT + 14)),
        "dome_wall": (_wall, Bounds(-RADIUS - 30, FOOT - 8, 2, _FLOOR + 4)),
        "dome_stumps": (_stumps, Bounds(-RADIUS - 50, FOOT - 108, -56, FOOT)),
        "dome_eave": (_eave, Bounds(-914, -634, 2, -296)),
        "dark_mode": (_switch, Bounds(-142, -32, 142, 32)),
    }
    return {name: render(sketch, room, density=BROAD) for name, (sketch, room) in parts.items()}
