"""The comic cut-in that announces Grace's super. Its origin is at its top left."""

from tools.art.cast.grace.colors import CARDIGAN, FRAMES
from tools.art.cast.grace.figure import GRACE
from tools.art.cast.grace.powers import FLEXING
from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import ellipse, points, rotated
from tools.art.ink.lettering import inscribe
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.super_grace.machine_room import power_sign
from tools.art.rig.actor import Actor

_AREA = Bounds(0, 0, 1280, 240)
_BAND = points([(-20, 36), (1300, 6), (1300, 204), (-20, 234)])
_NAME = "POWER CYCLE"
_HEAD = (270, 112)


def panel() -> Picture:
    return render(_draw, _AREA, density=BROAD)


def _draw(pen: Pen) -> None:
    with pen.inside(_BAND):
        _backdrop(pen)
        Actor(GRACE, FLEXING, _HEAD, 2.8).draw(pen, GOLD.light)
    pen.stroke(_BAND, 12, INK)
    pen.stroke(_BAND, 4, WHITE)
    _title(pen)


def _backdrop(pen: Pen) -> None:
    pen.fill(
        _BAND, linear((0, 0), (1280, 0), (0, FRAMES.base), (0.5, FRAMES.shadow), (1, "#22143e"))
    )
    for turn in range(0, 360, 15):
        ray = [_HEAD, *(rotated((1100, 0), turn + edge) + _HEAD for edge in (-3, 3))]
        pen.fill(ray, FRAMES.light, 0.22)
    for column, x in enumerate(range(1280, 560, -14)):
        for y in range(7 * (column % 2), 240, 14):
            pen.fill(ellipse(x, y, 5 * (x - 560) / 720), CARDIGAN.shadow)


def _title(pen: Pen) -> None:
    with pen.at((825, 114), -1.3):
        inscribe(
            pen, _NAME, (0, 0), 100, WHITE,
            room=(590, 130), ink=5, fade_to=GOLD.base, shadow=CARDIGAN.base,
        )  # fmt: skip
    power_sign(pen, (1198, 110), 46, CARDIGAN.base)
