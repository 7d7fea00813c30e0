"""What rushes past the windows, and over the roof."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, ground, skies
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.foliage import Leaves
from tools.art.scenery.lamplight import Halo
from tools.art.scenery.workshop import RISE, Workshop, layer
from tools.art.settings.train_country import speed
from tools.art.settings.train_inside.shell import FLOOR

DEPTHS = {"meadows": 0.1, "woods": 0.1, "posts": 0.1, "hedge": 0.1}
"""All is blurred by speed, so it is stored small."""

_WIDTH = 1200
_MOON = (610, 226)
_WOOD = Leaves("#081428", "#0c1c34", "#143048", "#306078")
_SKY = ((0, "#080c2c"), (0.45, "#14286c"), (0.8, "#2868b0"), (1, "#58b0d0"))


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("sky", _sky, Bounds(0, -RISE, SCREEN_WIDTH, FLOOR))
    workshop.piece("firs", _firs, Bounds(-150, 150, 150, FLOOR))
    workshop.piece("post", _post, Bounds(-90, 0, 90, FLOOR))
    woods = [("firs", x) for x in (0, 420, 940, 1160, 1700, 2200)]
    return [
        layer("sky", [("sky", 0)], 0),
        workshop.strip("meadows", _meadows, Bounds(0, 252, _WIDTH, FLOOR), 0.1, drift=-1.6),
        layer("woods", woods, 0.4, period=2700, drift=-9),
        layer("posts", [("post", 0)], 0.7, period=2400, drift=-19),
        workshop.strip("hedge", _hedge, Bounds(0, 297, _WIDTH, FLOOR), 0.8, drift=-24),
        speed.wind(workshop, "#c8e0ff"),
    ]


def _sky(easel: Easel) -> None:
    easel.wash(linear((0, 0), (0, 310), *_SKY), blend="SrcOver")
    easel.glow((200, 250), 330, "#20d8a8", 0.45, flatten=0.3)
    easel.glow((820, 20), 380, "#8848d8", 0.4, flatten=0.25)
    skies.stars(easel, 270, 170)
    easel.glow(_MOON, 200, "#78b8ff", 0.7)
    easel.fill(ellipse(*_MOON, 30), "#e0ecff")
    for x, y, size in ((-10, -9, 8), (11, -2, 6), (-2, 14, 6)):
        easel.fill(ellipse(_MOON[0] + x, _MOON[1] + y, size), "#b8ccf0")


def _meadows(easel: Easel) -> None:
    with easel.wrapped(_WIDTH):
        for x in range(0, _WIDTH, 200):
            easel.fill(ellipse(x, 330, easel.between(150, 230), easel.between(42, 74)), "#1c3c78")
    ground.band(easel, 300, FLOOR, "#183860", "#0c1c38")
    for village in (120, 480, 900):
        for left, top in ground.scatter(easel, Bounds(village, 284, village + 150, 304), 14):
            easel.fill(rectangle(left, top, 4, 2.4), "#ffd078")


def _firs(easel: Easel) -> None:
    with speed.rushing(easel, 5):
        for x, height in ((-60, 220), (58, 200), (0, 280)):
            with easel.at((x, 0)):
                foliage.fir(easel, FLOOR, height, _WOOD)


def _post(easel: Easel) -> None:
    """A lamp by the line, which sweeps over the fighters every two seconds."""
    with speed.rushing(easel, 6):
        easel.fill(rectangle(-6, 6, 12, FLOOR), _WOOD.deep)
        easel.fill(rectangle(-44, 24, 88, 6), _WOOD.deep)
    with easel.lit():
        easel.brush([(-70, 232), (70, 232)], 9, "#fff0c0")
    easel.shine((0, 232), 380, "#ffe0a0", Halo("#ffc060", 81, 0.8, flare=True), strength=0.6)


def _hedge(easel: Easel) -> None:
    with speed.rushing(easel, 14), easel.wrapped(_WIDTH):
        foliage.treeline(easel, _WIDTH, 326, 13, _WOOD.shadow, _WOOD.light)
    ground.band(easel, 330, FLOOR, _WOOD.shadow, _WOOD.deep)
    with easel.wrapped(_WIDTH):
        speed.streaks(easel, Bounds(0, 316, _WIDTH, 430), 70, ("#4888a0", "#285070"), 0.6, 220)
