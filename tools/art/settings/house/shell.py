"""The roof over the rooms, and the footings under them."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import RIM_LIGHT, SCREEN_HEIGHT, Easel, darker
from tools.art.scenery.workshop import Spot, Workshop, layer
from tools.art.settings.house.decor import OAK
from tools.art.settings.house.plan import (
    BACK_WALL,
    CEILING,
    FAR_CORNER,
    FRONT_WALL,
    NEAR_CORNER,
    NEAR_EDGE,
    PLOT,
    SUNLIGHT,
)

_RIDGE, _EAVES = 15, CEILING - 12
_BAY, _FOOTING = 234, 225
_BAYS = 10
_SHINGLE = 26
_TILES = "#a04850"
_HIP = 120


def footings(workshop: Workshop) -> Layer:
    workshop.piece("footings", _footings, Bounds(0, NEAR_EDGE, _FOOTING, SCREEN_HEIGHT))
    spots = [("footings", FRONT_WALL + NEAR_CORNER + bay * _FOOTING) for bay in range(_BAYS)]
    return layer("footings", spots, period=PLOT)


def roof(workshop: Workshop) -> Layer:
    """One bay, over and over, between two hips."""
    workshop.piece("roof", _roof, Bounds(0, 0, _BAY, CEILING + 3))
    workshop.piece("front_hip", lambda easel: _hip(easel, -1), Bounds(-_HIP - 9, 0, 0, CEILING + 3))
    workshop.piece("back_hip", lambda easel: _hip(easel, 1), Bounds(0, 0, _HIP + 9, CEILING + 3))
    start = FRONT_WALL + FAR_CORNER + 75
    spots: list[Spot] = [("roof", start + bay * _BAY) for bay in range(_BAYS - 1)]
    spots += [("roof", BACK_WALL - _BAY - 24), ("front_hip", start), ("back_hip", BACK_WALL - 24)]
    return layer("roof", spots, period=PLOT)


def _roof(easel: Easel) -> None:
    easel.fill(rectangle(-9, _RIDGE, _BAY + 18, _EAVES - _RIDGE), darker(_TILES, 0.6))
    with easel.wrapped(_BAY):
        for row, y in reversed(list(enumerate(range(_RIDGE, _EAVES, 14)))):
            for x in range(row % 2 * _SHINGLE // 2, _BAY, _SHINGLE):
                with easel.at((x, y)):
                    easel.block("M0,0 L26,0 26,10 Q13,22 0,10Z", easel.varied(_TILES, 0.22), 0.8)
    easel.box(-9, _RIDGE - 5, _BAY + 18, 8, darker(_TILES, 0.2))
    easel.shape(rectangle(-9, _EAVES, _BAY + 18, 13), OAK.toward(NIGHT, 0.3), 4, 0.6)
    with easel.spilling():
        sun = linear((0, _RIDGE), (0, _EAVES), (0, SUNLIGHT, 0.45), (1, SUNLIGHT, 0))
        easel.fill(rectangle(-9, 0, _BAY + 18, _EAVES), sun)


def _hip(easel: Easel, side: int) -> None:
    with easel.at((0, 0), stretch=(side, 1)):
        slope = [
            (-2, _RIDGE - 5),
            (20, _RIDGE - 5),
            (_HIP, _EAVES),
            (_HIP, CEILING + 1),
            (-2, CEILING + 1),
        ]
        with easel.inside(slope):
            _roof(easel)
        easel.line(slope[1], slope[2], 6, darker(_TILES, 0.4))
        easel.line((22, _RIDGE - 7), (_HIP + 2, _EAVES - 2), 1.6, RIM_LIGHT)


def _footings(easel: Easel) -> None:
    easel.fill(rectangle(0, NEAR_EDGE, _FOOTING, 30), "#201428")
    for x in range(18, _FOOTING, 75):
        easel.shape(rectangle(x, NEAR_EDGE + 6, 16, 20), OAK.toward(NIGHT, 0.4), 3, 0.5)
        easel.stroke(ellipse(x + 8, NEAR_EDGE + 16, 3, 4), 0.8, NIGHT)
    easel.shape(rectangle(-9, NEAR_EDGE, _FOOTING + 18, 7), OAK, 2, 0.5)
