"""Glazing, floors, alarm lamps, and the row of fittings along the back of the fighters' floor."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear, mix
from tools.art.ink.geometry import Point, ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground, water
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel, darker
from tools.art.scenery.lamplight import Beam
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import (
    RISE,
    Draw,
    Props,
    Workshop,
    animate,
    layer,
    moved,
    paint,
    spots_of,
)
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.sheet import Reel

CEILING = -RISE
BASE = FRONTAGE + 6
"""Where fittings meet the floor."""
PERIOD = 3840
FLOOR = Bounds(0, FRONTAGE, 960, SCREEN_HEIGHT)
COURSES = (FRONTAGE, 398, 415, 436, 462, 496, 542)
ALARM = "#ff4050"
GLASS = "#a8d0f0"
CARD = "#b4b0c8"
DISPLAY = "#0c1428"
_NEAR_SQUASH = 0.68
"""Keeps the silhouettes below the fighters' reflections."""


def add_loops(workshop: Workshop) -> None:
    """Those that `alarm` and `glazing` attach."""
    workshop.glow("alarm", _turning_lamp())
    workshop.loop("runnel", _runnel(), bright=True)


def _turning_lamp() -> Reel:
    def draw(easel: Easel, progress: float) -> None:
        reach = 84 * math.cos(progress * math.pi)
        easel.glow((0, 0), 45, ALARM, 0.5 + 0.4 * math.sin(progress * math.pi))
        for tip in (reach, -reach + 0.1):
            beam = linear((0, 0), (tip, 0), (0, ALARM, 0.85), (1, ALARM, 0))
            easel.fill([(0, -3), (tip, -27), (tip, 27), (0, 3)], beam)
        easel.block("M-9,8 L-8,-5 Q0,-15 8,-5 L9,8Z", ALARM)
        easel.fill(ellipse(reach / 20, 0, 3, 5.5), "#ffe0c8")
        easel.box(-12, 8, 24, 5, "#3c3458")

    return Reel(animate(draw, Bounds(-87, -45, 87, 45), 12), ticks=60)


def _runnel() -> Reel:
    """A drop that gathers on the glass and runs down it by fits and starts."""

    def draw(easel: Easel) -> None:
        easel.brush([(0, 0), (0.8, -10), (-0.6, -22), (0, -34)], 1.6, GLASS, 0.45, ends=(1, 0))
        easel.fill(ellipse(0, 0, 1.6, 2.3), GLASS, 0.8)

    drop = paint(draw, Bounds(-3, -36, 3, 3), "runnel")
    run = [moved(drop, (0, step * 4 + 5 * math.sin(step * 0.7))) for step in range(36)]
    return Reel(run, ticks=144)


def alarm(easel: Easel, place: Point) -> None:
    easel.shine(place, 330, ALARM, strength=0.6, flicker=0.4)
    easel.attach("alarm", place)


def downlight(easel: Easel, place: Point, color: Color, drop: float = 150) -> None:
    """A small lamp that washes the wall under it."""
    with easel.at(place):
        easel.spill((0, drop * 0.35), drop * 0.6, color, 0.55, flatten=1.3)
        with easel.lit():
            with easel.layer(blend="SrcATop"):
                Beam(color, drop, drop * 0.36, 0.42, mouth=7).draw(easel)
            easel.block("M-9,0 L-6,-7 6,-7 9,0Z", DISPLAY)
            easel.fill(ellipse(0, 0.5, 8, 2), mix(color, WHITE, 0.6))


def glazing(easel: Easel, opening: Bounds, panes: int, frame: Color) -> None:
    """Cut a window through whatever is drawn, leaving its bars and the rain on its glass."""
    left, top, right, bottom = opening
    hole = rectangle(left, top, right - left, bottom - top)
    easel.fill(hole, NIGHT, blend="DstOut")
    with easel.inside(hole):
        for x, y in ground.scatter(easel, opening, int(right - left) // 9):
            run = [(x + easel.between(-1, 1), y - step * 8) for step in range(4)]
            easel.brush(run, 1.2, GLASS, 0.3, ends=(1, 0))
            easel.fill(ellipse(x, y, 1.2, 1.7), GLASS, 0.5)
    for x in np.linspace(left, right, panes + 1):
        easel.box(x - 3, top, 6, bottom - top, frame)
        easel.line((x + 2, top), (x + 2, bottom), 1, GLASS, 0.35)
    for x in np.linspace(left, right, 2 * panes + 1)[1::4]:
        easel.attach("runnel", (x + easel.between(-30, 30), bottom - 146))
    easel.box(left - 6, bottom - 2, right - left + 12, 7, mix(frame, GLASS, 0.25))


def slabs(across: int) -> list[tuple[int, list[Point]]]:
    """The tiles of one length of `FLOOR`, each with its column plus its row."""
    width, tiles = FLOOR.right / across, []
    for row, (top, bottom) in enumerate(pairwise(COURSES)):
        far, near = ((FRONTAGE - y) * ground.SLANT for y in (top, bottom))
        for column in range(across):
            x, end = column * width, (column + 1) * width
            corners: list[Point] = [
                (x + far, top),
                (end + far, top),
                (end + near, bottom),
                (x + near, bottom),
            ]
            tiles.append((row + column, corners))
    return tiles


def floor(workshop: Workshop, colors: tuple[Color, Color], pattern: Draw) -> Layer:
    def draw(easel: Easel) -> None:
        ground.band(easel, FRONTAGE, SCREEN_HEIGHT, *colors)
        with easel.wrapped(FLOOR.right):
            pattern(easel)
        easel.wash(linear((0, FRONTAGE), (0, FRONTAGE + 30), (0, NIGHT, 0.55), (1, NIGHT, 0)))
        ground.vignette(easel)

    return workshop.strip("floor", draw, FLOOR, 1)


def fittings(
    workshop: Workshop, props: Props, lamps: Layer, last: Draw, gloss: float
) -> list[Layer]:
    """A repeating row of `props`, and `last` in the middle of the last screen.

    `gloss` is how strongly the floor mirrors them. The `lamps` hang in front of the row, and
    behind `last`, which has its own.
    """

    def add(name: str, draw: Draw, reach: float) -> None:
        def mirrored(easel: Easel) -> None:
            draw(easel)
            if gloss:
                easel.attach(f"{name}_mirrored", (0, 0))

        picture = workshop.piece(name, mirrored, Bounds(-reach, CEILING, reach, BASE + 9))
        if gloss:
            reflection = water.reflection(picture, BASE, 96, gloss, 0.6, ripple=0)
            workshop.veil(f"{name}_mirrored", Reel([reflection]))

    for name, (draw, _) in props.items():
        add(name, draw, 240)
    add("last", last, SCREEN_WIDTH / 2)
    spots = spots_of(props)
    return [
        layer("fittings", spots, period=PERIOD, margins=(-SCREEN_WIDTH, SCREEN_WIDTH - 60)),
        lamps,
        layer("last", [("last", SCREEN_WIDTH / 2)], anchor="end"),
    ]


def panel(easel: Easel, reach: float, top: float, color: Color) -> None:
    """A stretch of inner wall, standing on the floor."""
    easel.ground_shadow(0, BASE, reach + 8)
    face = linear((0, 60), (0, BASE), (0, darker(color, 0.15)), (1, darker(color, 0.6)))
    easel.box(-reach, top, 2 * reach, BASE - top, face)
    easel.box(reach - 5, top, 5, BASE - top, mix(color, GLASS, 0.25), 0)
    easel.box(-reach, top, 8, BASE - top, darker(color, 0.45), 0)
    easel.box(-reach - 2, BASE - 14, 2 * reach + 4, 14, darker(color, 0.55))


def display(easel: Easel, text: str, centre: Point, size: Point, color: Color) -> None:
    """A lit sign in a dark case."""
    width, height = size
    left, top = centre[0] - width / 2, centre[1] - height / 2
    easel.box(left - 3, top - 3, width + 6, height + 6, "#484868")
    easel.spill(centre, width * 0.9, color, 0.4, flatten=0.7)
    with easel.lit():
        easel.box(left, top, width, height, DISPLAY)
        letters = fitted(text, centre, (height - 6) / (text.count("\n") + 1) / 1.1, width - 10)
        easel.fill(letters, color, 0.7, blur=3)
        easel.fill(letters, color)


def silhouettes(
    workshop: Workshop, shapes: Sequence[str], period: float, rim: Color, seams: Sequence[str] = ()
) -> Layer:
    """The tops of things on the viewer's side of the room, drawn about the foot of the screen."""

    def draw(easel: Easel) -> None:
        with easel.at((0, SCREEN_HEIGHT), stretch=(1, _NEAR_SQUASH)):
            for shape in shapes:
                easel.fill(shape, "#100c24")
                with easel.lit():
                    easel.rim_light(shape, darker(rim, 0.4), (-1.6, 1.8))
            for seam in seams:
                easel.stroke(seam, 1.4, rim, 0.7, closed=False)

    return workshop.strip("near", draw, Bounds(0, 510, period, SCREEN_HEIGHT), 1.35)


def monitor_back(x: int) -> tuple[str, list[str]]:
    """A shape 120 wide for `silhouettes`, and its seams: vents, the maker's X and the stand."""
    shape = f"M{x},0 L{x},-32 {x + 4},-36 {x + 116},-36 {x + 120},-32 {x + 120},0Z"
    vents = [
        f"M{x + across},-29 L{x + across},-21" for across in (*range(12, 42, 6), *range(84, 114, 6))
    ]
    mark = [f"M{x + 60 - lean},-27 L{x + 60 + lean},-13" for lean in (-6, 6)]
    return shape, [*vents, *mark, f"M{x + 38},0 L{x + 42},-6 {x + 78},-6 {x + 82},0"]
