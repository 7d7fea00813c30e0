"""The sky, the city, and two ranks of tower cranes."""

import math
from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear
from tools.art.ink.geometry import ellipse
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Workshop, animate, layer, moved, paint
from tools.art.settings.roadworks import distance
from tools.art.settings.roadworks.distance import CITY_WIDTH, FOOT, HORIZON
from tools.art.settings.roadworks.lamps import AMBER
from tools.art.settings.roadworks.plant import cab, lattice
from tools.art.sheet import Reel

JIB = 78
HAZE = "#80487c"
PAINT = "#a86040"
CABLE = "#281c40"
LOADS = {"container": ("#346484", "CONTAINER"), "payload": ("#8c3c50", "LAZY LOAD")}


def _city_glow(easel: Easel) -> None:
    easel.glow((620, 260), 460, "#ff5078", 0.6, flatten=0.4)
    easel.glow((300, 110), 210, "#40d090", 0.22)


SKY = backdrop.Sky(
    "#160f30", ((0.3, "#30205c"), (0.62, "#702c74"), (1, "#e05c78")), HORIZON, _city_glow
)


def _crane(easel: Easel, color: Color) -> None:
    """Its jib points right."""
    lattice(easel, (0, FOOT + 240), (0, JIB + 8), 20, color)
    lattice(easel, (-96, JIB), (270, JIB), 13, color)
    lattice(easel, (0, JIB), (0, JIB - 54), 9, color)
    for x in (-88, 110, 230):
        easel.line((0, JIB - 54), (x, JIB - 6), 1.1, color)
    for x in (-94, -82, -70):
        easel.box(x, JIB - 4, 11, 28, color, edge=0)
    easel.box(-13, JIB + 6, 26, 12, color, edge=0)


def _near_crane(easel: Easel, load: str) -> None:
    _crane(easel, PAINT)
    easel.block("M10,86 L40,86 44,102 38,116 10,116Z", "#5c4878")
    with easel.at((26, 108), scale=0.55):
        cab(easel, "M-20,0 L-20,-32 20,-32 26,-12 22,0Z", (-2, 0))
    easel.spill((26, 100), 190, AMBER, 0.55)
    easel.box(180, JIB + 6, 28, 5, CABLE)
    easel.attach(load, (194, JIB + 9))
    for place in ((0, JIB - 57), (270, JIB - 8)):
        easel.attach("masthead", place)


def _load(color: Color, words: str) -> Reel:
    """Hangs level under the trolley, which hunts to and fro in the wind."""

    def draw(easel: Easel) -> None:
        for start, end in (
            ((-2, 0), (-2, 50)),
            ((2, 0), (2, 50)),
            ((0, 50), (-40, 74)),
            ((0, 50), (40, 74)),
        ):
            easel.line(start, end, 1.1, CABLE)
        easel.block(ellipse(0, 50, 4.5), PAINT)
        easel.box(-46, 74, 92, 36, color)
        for x in range(-41, 44, 6):
            easel.line((x, 77), (x, 107), 1.4, CABLE, 0.3)
        easel.fill(fitted(words, (0, 92), 14, 80), "#c8b8d0")

    picture = paint(draw, Bounds(-48, 0, 48, 114), words)
    return Reel(
        [moved(picture, (11 * math.sin(step / 90 * math.tau), 0)) for step in range(90)], 270
    )


def _masthead(easel: Easel, progress: float) -> None:
    easel.glow((0, 0), 15, "#ff3850", math.sin(progress * math.pi) ** 2, blend="SrcOver")
    easel.fill(ellipse(0, 0, 2.2), "#ff8890")


def _far_site(easel: Easel) -> None:
    with easel.wrapped(CITY_WIDTH):
        for x, y, way in ((130, 128, 1), (520, 150, -1), (760, 116, 1), (1110, 142, -1)):
            with easel.at((x, y), scale=0.42, stretch=(way, 1)):
                _crane(easel, "#382458")
                easel.line((190, JIB), (190, JIB + 90), 2, "#382458")
                easel.box(160, JIB + 90, 60, 8, "#382458", edge=0)
                easel.fill(ellipse(0, JIB - 56, 4), "#ff7080")
        for index in range(15):
            distance.tenement(
                easel, index * 86, 88, easel.between(226, 290), easel.varied("#402c64", 0.2, HAZE)
            )
    easel.wash(linear((0, 250), (0, 380), (0, HAZE, 0), (1, HAZE, 0.7)))


def layers(workshop: Workshop) -> list[Layer]:
    workshop.glow("masthead", Reel(animate(_masthead, Bounds(-15, -15, 15, 15), 8), ticks=110))
    for name, (color, words) in LOADS.items():
        workshop.loop(name, _load(color, words))
        draw, wash = partial(_near_crane, load=name), Grade(haze="#402860", distance=0.25)
        workshop.piece(f"{name}_crane", draw, Bounds(-102, 18, 276, FOOT), wash)
    return [
        *distance.overcast(workshop, SKY, "#20163c", "#8c4880"),
        backdrop.tower(
            workshop, (300, 276), HORIZON, 1.25, Grade((0.6, 0.6, 0.8), "#281850", 0.35)
        ),
        distance.far_city(workshop, "#44285c"),
        workshop.strip("far site", _far_site, Bounds(0, 120, CITY_WIDTH, FOOT), 0.18),
        layer("cranes", [("container_crane", 520), ("payload_crane", 1330)], 0.36, period=1650),
    ]
