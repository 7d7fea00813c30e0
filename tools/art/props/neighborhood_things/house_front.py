"""The side of the house that faces the viewer, which lifts away as the door goes in."""

from dataclasses import replace

from tools.art.ink.color import linear
from tools.art.ink.geometry import rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds, Picture
from tools.art.scenery import foliage, ground
from tools.art.scenery.easel import Easel, to_pixels
from tools.art.scenery.lamplight import FEET
from tools.art.scenery.masonry import TRIM
from tools.art.scenery.windows import Room, window
from tools.art.scenery.workshop import paint
from tools.art.settings.house.decor import OAK
from tools.art.settings.house.plan import CEILING, EVENING, NEAR_CORNER, NEAR_EDGE
from tools.art.settings.suburb.light import LIME

_WIDTH = 780
"""More than can be seen from outside the door."""
_BOARD = 15
_WINDOWS: dict[int, Room] = {210: "plant", 520: "curtains"}


def _front(easel: Easel) -> None:
    wall = rectangle(NEAR_CORNER, CEILING, _WIDTH, NEAR_EDGE - CEILING)
    with easel.inside(wall):
        for y in range(CEILING, NEAR_EDGE, _BOARD):
            easel.box(0, y, _WIDTH + 60, _BOARD, easel.varied("#98b0c0", 0.06), 0.9)
    easel.fill(wall, linear((0, CEILING), (0, CEILING + 90), (0, NIGHT, 0.7), (1, NIGHT, 0)))
    for x in (NEAR_CORNER, NEAR_CORNER + _WIDTH - 26):
        easel.box(x, CEILING, 26, NEAR_EDGE - CEILING, TRIM)
    easel.box(NEAR_CORNER, NEAR_EDGE - 30, _WIDTH, 36, "#885050")
    for x, room in _WINDOWS.items():
        with easel.at((x, 230), scale=2.4):
            window(easel, 0, 0, (50, 56), room, "#a03848")
        with easel.at((x, 384)):
            foliage.crown(easel, (0, 0), (62, 6), 10, 10, LIME)
            ground.flowers(easel, Bounds(-66, -14, 66, 2), 12, ("#ff8098", "#ffe090"), 3)
            easel.shape(rectangle(-76, 4, 152, 22), OAK, 4, 0.7)


def clips() -> dict[str, Picture]:
    bounds = Bounds(0, CEILING - 6, _WIDTH + 60, NEAR_EDGE + 12)
    front = paint(_front, bounds, "house front").under(EVENING, 1)
    x, y = front.origin
    return {"house_front": replace(front, origin=(x, y + to_pixels(FEET)))}
