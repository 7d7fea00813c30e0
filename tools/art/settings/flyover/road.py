"""What the Superhighway's three settings share: the road, its lamps, and a trailer to stand on.

The camera looks `DROP` lower here, so each setting is drawn down to `FOOT`.
"""

from functools import partial
from itertools import cycle
from typing import NamedTuple

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import CHARCOAL, TOXIC
from tools.art.ink.picture import Bounds
from tools.art.props import vehicles
from tools.art.props.effects.materials import BLUE, SHADE
from tools.art.scenery.easel import SCALE, SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import FEET, Beam, Halo
from tools.art.scenery.painting import PLAIN, SOFT
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Spot, Workshop, animate, layer, paint
from tools.art.settings.train_country.speed import rushing, streaks
from tools.art.sheet import Reel

DROP = 108
FOOT = 540 + DROP
WALL, VERGE = 378, 408
"""The top and foot of the far barrier."""
FAR_DRIFT = -21
FLOOR = "trailer"

_LANES = ((429, 2, -24, 420), (500, 3, -29, 540), (570, 4.5, -35, 660), (642, 6, -42, 780))
"""Each line's height on the screen, thickness, drift, and the distance from dash to dash."""
_TILE = 1200
_TRAILER = 960
_AXLES = (150, 290)


class Surface(NamedTuple):
    """The colours of one stretch of road."""

    far: Color
    near: Color
    lines: Color
    glints: tuple[Color, ...]
    """Of the lights that it mirrors."""


def road(workshop: Workshop, look: Surface) -> list[Layer]:
    """The nearer a lane is, the faster it goes by."""

    def asphalt(easel: Easel) -> None:
        with easel.lit():
            shades = linear((0, VERGE), (0, FOOT), (0, look.far), (1, look.near))
            easel.fill(rectangle(-3, VERGE - 3, SCREEN_WIDTH + 6, FOOT), shades)

    def dash(easel: Easel, thickness: float, period: float) -> None:
        with easel.lit():
            easel.brush([(0, 0), (period * 0.5, 0)], thickness, look.lines, 0.85)
            easel.brush(
                [(period * 0.6, -14), (period * 0.9, -14)], thickness / 2, look.glints[0], 0.4
            )

    def glints(easel: Easel, area: Bounds) -> None:
        with easel.wrapped(_TILE):
            streaks(easel, area, 22, look.glints, 0.4, 260)

    bounds = Bounds(0, VERGE, SCREEN_WIDTH, FOOT)
    workshop.piece("asphalt", asphalt, bounds, density=PLAIN)
    layers = [layer("asphalt", [("asphalt", 0)], 0)]
    for name, top, foot, drift in (("far_glints", 411, 477, -23), ("near_glints", 552, FOOT, -38)):
        area = Bounds(0, top, _TILE, foot)
        picture = paint(partial(glints, area=area), area, name, density=PLAIN)
        workshop.loop(name, Reel([picture]), bright=True)
        layers.append(layer(name, [(name, 0)], period=_TILE, drift=drift))
    for index, (y, thickness, drift, period) in enumerate(_LANES):
        name, draw = f"line_{index}", partial(dash, thickness=thickness, period=period)
        workshop.piece(name, draw, Bounds(-9, -24, period, 12), density=PLAIN)
        layers.append(layer(name, [(name, 0, y)], period=period, drift=drift))
    return layers


def posts(workshop: Workshop, reflector: Color) -> Layer:
    """The tops of those on the near side, which flick past in front of the wheels."""

    def draw(easel: Easel) -> None:
        with rushing(easel, 16):
            easel.fill(rectangle(-30, FOOT - 36, 60, 39), SHADE)
        with easel.lit():
            easel.brush([(-70, FOOT - 24), (90, FOOT - 24)], 6, reflector)

    workshop.piece("post", draw, Bounds(-96, FOOT - 48, 120, FOOT), density=PLAIN)
    return layer("posts", [("post", 0)], 1.3, period=1260, drift=-52)


def barrier(workshop: Workshop, concrete: Color, trim: Color) -> Layer:
    def draw(easel: Easel) -> None:
        face = linear((0, WALL), (0, VERGE), (0, concrete), (1, mix(concrete, SHADE, 0.6)))
        easel.fill(rectangle(0, WALL, _TILE, VERGE - WALL + 3), face)
        with rushing(easel, 14), easel.wrapped(_TILE):
            for x in range(0, _TILE, 200):
                easel.fill(rectangle(x, WALL, 30, VERGE - WALL), SHADE, 0.7)
        with easel.lit():
            easel.fill(rectangle(0, WALL + 1, _TILE, 2), trim, 0.9)
            for x in range(100, _TILE, 400):
                easel.brush([(x - 50, WALL + 15), (x + 90, WALL + 15)], 4, trim)

    bounds = Bounds(0, WALL - 6, _TILE, VERGE + 3)
    return workshop.strip("barrier", draw, bounds, 0.9, drift=FAR_DRIFT)


def lamps(workshop: Workshop, color: Color, period: int) -> Layer:
    """Each sweeps its light along the lorry."""
    y = 168

    def draw(easel: Easel) -> None:
        with rushing(easel, 2):
            easel.stroke(f"M70,{WALL} L70,{y + 20} Q68,{y - 10} 20,{y - 6}", 7, SHADE, closed=False)
            easel.fill(f"M-40,{y} Q0,{y - 20} 40,{y}Z", SHADE)
        with easel.lit():
            easel.brush([(-42, y + 1), (42, y + 1)], 7, mix(color, WHITE, 0.7))
        glows = Beam(color, 300, 120, 0.5, mouth=26), Halo(color, 72, 0.7, flare=True)
        easel.shine((0, y), 430, color, *glows)

    workshop.piece("lamp", draw, Bounds(-72, y - 30, 90, WALL + 3))
    return layer("lamps", [("lamp", 0)], 0.9, period=period, drift=FAR_DRIFT)


def trailer(workshop: Workshop) -> Layer:
    """An endless one, for a level that brings no vehicles of its own."""
    length = _TRAILER * SCALE

    def draw(easel: Easel) -> None:
        with easel.at((0, FEET), scale=1 / SCALE):
            easel.fill(rectangle(-9, vehicles.ROAD - 14, length + 18, 22), SHADE, 0.6)
            vehicles.chassis(easel, -40, length + 40)
            vehicles.locker(easel, 480, "LONG VEHICLE", BLUE)
            vehicles.locker(easel, 900, "LONG LONG\nVEHICLE", CHARCOAL)
            with easel.at((-240, 0)):
                vehicles.boarded_deck(easel, length + 480)
            with easel.at((-20, 0)):
                vehicles.side_rail(easel, length + 40, TOXIC.toward(SHADE, 0.45))
            for x in _AXLES:
                vehicles.wheel_arch(easel, x)
                easel.attach("wheel", (x, vehicles.AXLE))

    def wheel(easel: Easel, progress: float) -> None:
        with easel.at((0, 0), scale=1 / SCALE):
            vehicles.wheel(easel, 6 * progress)

    workshop.loop("wheel", Reel(animate(wheel, Bounds(-48, -48, 48, 48), 3), 6))
    return workshop.strip(FLOOR, draw, Bounds(0, 438, _TRAILER, FOOT), 1)


def slow_lane(workshop: Workshop, *labels: str) -> Layer:
    """Dial-up traffic, which is overtaken."""

    def draw(easel: Easel, words: str, color: Color) -> None:
        with easel.at((0, VERGE + 12)):
            easel.ground_shadow(0, 0, 76)
            easel.block("M-68,-10 L-70,-62 Q-68,-70 -58,-70 L30,-70 48,-42 70,-36 70,-10Z", color)
            easel.fill("M14,-63 L27,-63 40,-43 14,-43Z", SHADE)
            easel.fill(fitted(words, (-28, -40), 19, 68), WHITE, 0.8)
            for x in (-40, 42):
                easel.block(ellipse(x, -12, 12), SHADE)
                easel.fill(ellipse(x, -12, 5), "#8890b0")
            easel.wash(SHADE, 0.4)
            with easel.lit():
                easel.fill(rectangle(-72, -38, 4, 12), "#ff4050")
                easel.brush([(66, -29), (130, -26)], 9, "#fff0c8", 0.5, ends=(0.6, 0))

    spots: list[Spot] = []
    for index, (words, color) in enumerate(zip(labels, cycle(("#a05868", "#507898")))):
        name, van = f"dawdler_{index}", partial(draw, words=words, color=color)
        workshop.piece(name, van, Bounds(-93, VERGE - 66, 141, VERGE + 24))
        spots.append((name, 400 + 1500 * index))
    return layer("slow_lane", spots, 0.9, period=1500 * len(labels), drift=-5.5)


def oncoming(workshop: Workshop) -> Layer:
    """Headlamps on the other carriageway, just over the barrier."""

    def draw(easel: Easel) -> None:
        easel.glow((0, 0), 60, "#fff0c8", 0.9, flatten=0.3, blend="SrcOver")
        easel.brush([(-20, 0), (230, 0)], 6, "#fff0c8", 0.8, ends=(1, 0))
        easel.brush([(150, 4), (330, 4)], 5, "#ff4050", 0.8, ends=(1, 0))

    picture = paint(draw, Bounds(-60, -21, 333, 21), "oncoming", density=SOFT)
    workshop.glow("oncoming", Reel([picture]))
    spots: list[Spot] = [("oncoming", x, WALL - 9) for x in (0, 900, 1350, 2900)]
    return layer("oncoming", spots, 0.8, period=4200, drift=-44)
