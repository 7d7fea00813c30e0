"""What is too near to see clearly: trees, telegraph poles and the hedge."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, ground
from tools.art.scenery.easel import Easel
from tools.art.scenery.foliage import Leaves
from tools.art.scenery.workshop import Props, Workshop, layer
from tools.art.settings.train_country import speed

_WOOD = Leaves("#0c1834", "#10243c", "#18384c", "#346878")
_POLE = "#101838"
_SPAN = 1080
_POLE_TOP = 60
_WIDTH, _FOOT = 1200, 456


def layers(workshop: Workshop) -> list[Layer]:
    trees: Props = {"firs": (_firs, (300, 2500, 2720)), "oak": (_oak, (1300, 3700))}
    spots = workshop.props(trees, Bounds(-150, 180, 150, 420))
    workshop.piece("pole", _pole, Bounds(-60, _POLE_TOP - 3, 60, _FOOT))
    workshop.piece("wires", _wires, Bounds(0, _POLE_TOP, _SPAN, _POLE_TOP + 120))
    return [
        layer("trees", spots, 0.55, period=4500, drift=-8),
        workshop.strip("scrub", _scrub, Bounds(0, 366, _WIDTH, _FOOT), 0.55, drift=-8),
        layer("telegraph", [("wires", 0), ("pole", 0)], 0.75, period=_SPAN, drift=-15),
        workshop.strip(
            "hedge",
            _hedge,
            Bounds(0, 390, _WIDTH, _FOOT),
            speed.TRACKSIDE_PARALLAX,
            drift=speed.TRACKSIDE_DRIFT,
        ),
    ]


def _firs(easel: Easel) -> None:
    with speed.rushing(easel, 2.5):
        for x, height in ((-66, 150), (62, 130), (0, 205)):
            with easel.at((x, 0)):
                foliage.fir(easel, 420, height, _WOOD)


def _oak(easel: Easel) -> None:
    with speed.rushing(easel, 2.5):
        foliage.broadleaf(easel, 420, 125, 84, _WOOD)
    easel.wash(linear((0, 320), (0, 360), (0, _WOOD.deep, 0), (1, _WOOD.deep, 0.9)))


def _scrub(easel: Easel) -> None:
    with speed.rushing(easel, 4), easel.wrapped(_WIDTH):
        foliage.treeline(easel, _WIDTH, 402, 13, _WOOD.shadow, _WOOD.light)
    ground.band(easel, 405, _FOOT, _WOOD.shadow, _WOOD.deep)


def _pole(easel: Easel) -> None:
    with speed.rushing(easel, 3):
        easel.fill(rectangle(-5, _POLE_TOP, 10, _FOOT), _POLE)
        for y in (_POLE_TOP + 18, _POLE_TOP + 42):
            easel.fill(rectangle(-38, y, 76, 5), _POLE)
            for x in (-32, -18, 18, 32):
                easel.fill(rectangle(x - 3, y - 8, 6, 8), "#6890c0")


def _wires(easel: Easel) -> None:
    for down, sag in ((10, 96), (13, 120), (35, 128)):
        y = _POLE_TOP + down
        easel.stroke(f"M0,{y} Q{_SPAN / 2},{y + sag} {_SPAN},{y}", 1.1, _POLE, 0.8, closed=False)


def _hedge(easel: Easel) -> None:
    with speed.rushing(easel, 14), easel.wrapped(_WIDTH):
        foliage.treeline(easel, _WIDTH, 420, 11, _WOOD.deep, _WOOD.light)
    ground.band(easel, 423, _FOOT, _WOOD.deep, _WOOD.deep)
    with easel.wrapped(_WIDTH):
        speed.streaks(easel, Bounds(0, 410, _WIDTH, 434), 44, ("#4888a0", "#285070"), 0.6, 200)
    speed.sink_into_depths(easel, 418, 438)
