"""The comic cut-in that announces Grace's super. Its origin is at its top left."""

from tools.art.cast.grace.colors import CARDIGAN, FRAMES
from tools.art.cast.grace.figure import GRACE
from tools.art.cast.grace.powers import FLEXING
from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import ellipse, points, rotated
from tools.art.ink.lettering import letter, text_path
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
    size = 100 * 560 / text_path(_NAME, size=100).computeTightBounds().width()
    face = linear((0, -size / 3), (0, size / 3), (0, WHITE), (0.45, GOLD.light), (1, GOLD.base))
    with pen.at((835, 114), -1.3, stretch=(1, 1.25)):
        letter(pen, _NAME, (-9, 8), size, CARDIGAN.base, ink=2)
        letter(pen, _NAME, (0, 0), size, face, ink=5)
    power_sign(pen, (1198, 110), 46, CARDIGAN.base)
