"""The cable tray to stand on, and the open floor hatch to fall down."""

from math import sin, tau

from tools.art.ink.color import INK, linear
from tools.art.ink.geometry import ellipse, points, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.props.effects.materials import BLUE, ORANGE, TIN, inked, tube, warning_tape
from tools.art.props.offices_things.supplies import SLATE
from tools.art.props.terrain.pits import ABYSS, FRONT_TOP, with_front
from tools.art.props.terrain.platforms import PIECE_WIDTH, TILE, platform_pieces

HOLE = "M-60,-30 L60,-30 68,28 -68,28Z"
NEAR_SIDE = points(
    [
        (-200, FRONT_TOP),
        (-65, FRONT_TOP),
        (-68, 28),
        (68, 28),
        (65, FRONT_TOP),
        (200, FRONT_TOP),
        (200, 99),
        (-200, 99),
    ]
)


def _tray(pen: Pen) -> None:
    for index, tone in enumerate((BLUE, RED, GOLD)):
        sag = [
            (x, 21 + index * 3.5 + 3 * sin((x / TILE + index / 3) * tau))
            for x in range(10, PIECE_WIDTH - 8, 2)
        ]
        tube(pen, sag, 3.6, tone)
    pen.shape(rounded(2, 1.5, PIECE_WIDTH - 4, 17, 2), TIN, 3, 1.3)
    pen.shape(rounded(2, 1.5, PIECE_WIDTH - 4, 4.5, 2), GOLD, 0, 0.7)
    for x in range(0, PIECE_WIDTH, TILE // 2):
        pen.fill(rounded(x + 5, 9.5, 10, 4, 2), CHARCOAL.shadow)
    for x in (4, PIECE_WIDTH - 12):
        pen.shape(rounded(x, 8, 8, 26, 2), SLATE, 2)


def _strut(pen: Pen) -> None:
    pen.shape(rectangle(-6, -TILE, 12, 3 * TILE), SLATE, 3, 1)
    for y in (5, 25):
        pen.fill(rounded(-1.5, y, 4, 10, 2), INK)


def _wet_floor_sign(pen: Pen) -> None:
    pen.shape("M-12,-60 L18,-60 28,-4 -10,-4Z", ORANGE, 4)
    pen.shape("M-16,-62 L16,-62 22,0 -24,0Z", GOLD, 3, 1.1)
    pen.fill(rounded(-7, -57, 14, 4, 2), INK)
    letter(pen, "404", (0, -39), 17, RED.shadow)
    letter(pen, "FLOOR\nNOT\nFOUND", (-1, -16), 8, INK)


def _hatch(pen: Pen) -> None:
    with pen.at((-58, -38)):
        inked(_wet_floor_sign)(pen)
    warning_tape(pen, "M-72,-38 L72,-38 84,39 -84,39Z", 22)
    pen.shape(HOLE, SLATE, 0, 1.4)
    with pen.inside(HOLE):
        for x in (-44, 0, 44):
            tube(pen, [(x, -32), (x, 30)], 5, STEEL)
        for line, tone in (("M-64,-28 Q-20,4 30,-32", BLUE), ("M-20,-32 Q30,6 66,-24", RED)):
            tube(pen, line, 4, tone)
        pen.fill(HOLE, linear((0, -30), (0, 6), (0, ABYSS, 0.3), (1, ABYSS)))
    for x in (-76, 76):
        pen.shape(ellipse(x, 33, 2.4), STEEL, 0, 0.5)


def clips() -> dict[str, Picture]:
    hatch = with_front("floor_hatch", _hatch, -96, 96, NEAR_SIDE)
    return hatch | platform_pieces("cable_tray", _tray, _strut)
