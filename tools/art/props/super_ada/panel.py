"""The comic cut-in that announces Ada's super. Its origin is at its top left."""

import numpy as np

from tools.art.cast.ada.colors import HOODIE, MINT
from tools.art.cast.ada.figure import ADA
from tools.art.cast.ada.stance import GUARD
from tools.art.cast.scott.story.keys import bent, fist, with_arms
from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import ellipse, points
from tools.art.ink.lettering import inscribe
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.super_ada.copies import color_of, thread
from tools.art.rig.actor import Actor
from tools.art.rig.pose import Trail

_AREA = Bounds(0, 0, 1280, 240)
_BAND = points([(-20, 36), (1300, 6), (1300, 204), (-20, 234)])
_NAME = "MULTITHREADING"
_CLOSE_UP = with_arms(
    GUARD.but(head_tilt=3, trail=Trail(0.6, 0.3, 0)),
    bent(120, 40),
    fist(52, -152, "point", size=1.15, wrist=20),
)


def panel() -> Picture:
    return render(_draw, _AREA, density=BROAD)


def _draw(pen: Pen) -> None:
    with pen.inside(_BAND):
        _backdrop(pen)
        for index, x in enumerate((20, 105, 190)):
            with pen.layer():
                Actor(ADA, _CLOSE_UP, (x, 128), 3.2 + 0.3 * index).only("head").draw(pen)
                pen.wash(color_of(index + 2), 0.7)
        Actor(ADA, _CLOSE_UP, (305, 120), 4.1).draw(pen, MINT.light)
    pen.stroke(_BAND, 12, INK)
    pen.stroke(_BAND, 4, WHITE)
    _title(pen)


def _backdrop(pen: Pen) -> None:
    pen.fill(_BAND, linear((0, 0), (1280, 0), (0, "#12929a"), (0.45, "#12506e"), (1, "#22143e")))
    for column, x in enumerate(range(0, 900, 14)):
        for y in range(7 * (column % 2), 240, 14):
            pen.fill(ellipse(x, y, 5 * (1 - x / 900)), MINT.shadow)
    along = np.linspace(0, 1, 60)
    for index, y in enumerate((40, 62, 168, 186)):
        weave = 12 * np.sin(along * 16 + index * np.pi) * along
        line = np.column_stack((340 + 960 * along, 130 + (y - 130) * along**0.3 + weave))
        thread(pen, line, 13, color_of(index))


def _title(pen: Pen) -> None:
    with pen.at((895, 112), -1.3):
        inscribe(
            pen, _NAME, (0, 0), 96, WHITE,
            room=(700, 130), ink=5, fade_to=HOODIE.base, shadow=color_of(0),
        )  # fmt: skip
