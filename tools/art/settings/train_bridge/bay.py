"""The water far below the viaduct, with its shipping and a lighthouse."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, water
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Draw, Spot, Workshop, layer
from tools.art.settings.train_bridge.city import MOON, SHORE
from tools.art.settings.train_country.speed import streaks
from tools.art.sheet import Reel

_WATERLINE = 351
_WAVES_WIDTH = 900
_HAZE = Grade((0.85, 0.75, 0.9), "#201444", 0.34)
_LAMP = "#ffd888"


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("glitter", water.glitter("#d88868", 60, 72), bright=True)
    sights: tuple[tuple[str, Draw, int], ...] = (
        ("freighter", _freighter, 520),
        ("lighthouse", _lighthouse, 1350),
        ("ferry", _ferry, 2100),
        ("docks", _docks, 2950),
    )
    spots: list[Spot] = []
    for name, draw, x in sights:
        picture = workshop.piece(name, draw, Bounds(-180, 210, 180, _WATERLINE), _HAZE)
        workshop.veil(f"{name}_mirrored", Reel([water.reflection(picture, _WATERLINE, 39, 0.6)]))
        spots += [(f"{name}_mirrored", x), (name, x)]
    return [
        layer("glitter", [("glitter", MOON.place[0], SHORE + 8)], 0),
        workshop.strip("waves", _waves, Bounds(0, 354, _WAVES_WIDTH, 420), 0.35, drift=-4),
        layer("shipping", spots, 0.22, period=3400, drift=-2),
    ]


def _waves(easel: Easel) -> None:
    with easel.wrapped(_WAVES_WIDTH):
        streaks(easel, Bounds(0, 356, _WAVES_WIDTH, 418), 40, ("#c870a8", "#181440"), 0.4, 60)


def _freighter(easel: Easel) -> None:
    with easel.at((0, _WATERLINE)):
        for x in range(-96, 110, 30):
            for tier in range(easel.random.randint(2, 4)):
                color = easel.random.choice(("#e86048", "#48a8d8", "#e8b848", "#58b880"))
                easel.box(x, -37 - tier * 12, 29, 12, color, 0.7)
        easel.box(-132, -94, 12, 20, "#e86048")
        easel.box(-142, -76, 36, 52, "#e8e0e8")
        easel.block("M-156,-26 L130,-26 140,-34 170,-34 146,2 -146,2Z", "#141830")
        easel.fill(fitted("WORKS ON MY MARINE", (0, -13), 16, 240), "#c8b8e0")
        easel.spill((-40, -60), 170, _LAMP, 0.5, flatten=0.3)
        with easel.lit():
            for y in (-70, -58, -46):
                easel.fill(rectangle(-138, y, 28, 3), _LAMP, 0.85)


def _lighthouse(easel: Easel) -> None:
    with easel.at((0, _WATERLINE)):
        shaft = "M-16,-10 L-9,-96 9,-96 16,-10Z"
        easel.block(shaft, "#f0e8e8")
        with easel.inside(shaft):
            for y in (-80, -46):
                easel.fill(rectangle(-20, y, 40, 17), "#e04850")
        easel.block("M-12,-110 L0,-122 12,-110Z", "#e04850")
        easel.box(-14, -98, 28, 4, "#303860")
        easel.block(foliage.clump(easel, 0, 0, 62, 0.3, 16), "#484060")
        with easel.lit():
            for side in (-1, 1):
                beam = linear((0, 0), (side * 170, 0), (0, _LAMP, 0.6), (1, _LAMP, 0))
                easel.fill([(0, -104), (side * 170, -122), (side * 170, -88)], beam)
            easel.box(-7, -110, 14, 12, "#fff4c8")


def _ferry(easel: Easel) -> None:
    with easel.at((0, _WATERLINE)):
        easel.box(-12, -68, 18, 22, "#e8b848")
        for half, y in ((58, -48), (80, -33)):
            easel.box(-half, y, 2 * half, 16, "#e8e0e8")
            with easel.lit():
                for x in range(7 - half, half - 6, 11):
                    easel.fill(rectangle(x, y + 5, 6, 6), _LAMP, easel.between(0.5, 1))
        easel.block("M-100,-19 L108,-21 90,2 -92,2Z", "#b84058")
        easel.fill(fitted("SHIP IT FRIDAY", (0, -9), 14, 160), "#e0c8e0")


def _docks(easel: Easel) -> None:
    with easel.at((0, _WATERLINE)):
        for x in (-130, -30):
            for member in (
                "M0,0 L6,-84 20,-120 34,-84 40,0",
                "M-38,-84 L74,-84 20,-120 -38,-84",
                "M2,-14 L35,-52 4,-52 34,-84",
            ):
                with easel.at((x, 0)):
                    easel.stroke(member, 3, "#e88848", closed=False)
            easel.line((x - 26, -84), (x - 26, -56))
            easel.box(x - 40, -56, 28, 12, "#48a8d8")
            with easel.lit():
                easel.fill(ellipse(x + 20, -122, 2), "#ff5868")
        easel.block("M44,-8 L44,-50 104,-64 164,-50 164,-8Z", "#585078")
        easel.box(-174, -10, 348, 11, "#383458")
        with easel.lit():
            neon(easel, fitted("PORT 8080", (104, -34), 20, 104), "#58d8f8")
