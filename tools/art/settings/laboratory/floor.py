"""Clean-room tiles, polished like glass, with the virus piped underneath."""

import math

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, linear
from tools.art.ink.geometry import rectangle
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import warning_tape
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.atrium.regalia import VIRUS
from tools.art.settings.lift.plating import plates

FLOOR_TOP = 420
_TILE = 720
_DUCT = 525


def _floor(easel: Easel) -> None:
    ground.band(easel, FLOOR_TOP, SCREEN_HEIGHT, "#385468", "#486c78")
    with easel.wrapped(_TILE):
        plates(easel, _TILE, (FLOOR_TOP, 434, 453, 480, _DUCT - 3), 9, "#d0f0f0")
    warning_tape(easel, rectangle(-24, FLOOR_TOP + 10, _TILE + 48, 4), 24)
    easel.box(-9, _DUCT, _TILE + 18, 24, "#1c2c44")
    with easel.wrapped(_TILE), easel.lit():
        for x in range(0, _TILE, 12):
            slot = [(x + 2, _DUCT + 5), (x + 8, _DUCT + 5), (x + 2, 541), (x - 4, 541)]
            easel.fill(slot, "#30b060", 0.4 + 0.25 * math.cos(x / _TILE * 2 * math.tau))
    easel.box(-9, _DUCT - 3, _TILE + 18, 4, "#8ca4bc")
    easel.wash(linear((0, FLOOR_TOP), (0, 438), (0, INK, 0.5), (1, INK, 0)))
    ground.vignette(easel)


def floor(workshop: Workshop) -> Layer:
    return workshop.strip("floor", _floor, Bounds(0, FLOOR_TOP, _TILE, SCREEN_HEIGHT), 1)


def _glassware(easel: Easel) -> None:
    flask = "M-5,506 L5,506 5,520 20,544 -20,544 -5,520Z"
    test_tube = "M-4,514 L4,514 4,544 -4,544Z"
    for x, glass, color in (
        (0, flask, VIRUS),
        (34, test_tube, "#ff70b0"),
        (48, test_tube, "#70d0ff"),
        (62, test_tube, VIRUS),
    ):
        with easel.at((x, 6)):
            easel.block(glass, "#202c50", 1.6)
            with easel.lit(), easel.inside(glass):
                easel.fill(rectangle(-20, easel.between(519, 526), 40, 24), color, 0.7)
            easel.rim_light(glass, "#b08ca0", (-1.4, 0))


def glassware(workshop: Workshop) -> Layer:
    workshop.piece("glassware", _glassware, Bounds(-42, 501, 90, SCREEN_HEIGHT))
    return layer("glassware", [("glassware", 140), ("glassware", 820)], 1.25, period=1500)
