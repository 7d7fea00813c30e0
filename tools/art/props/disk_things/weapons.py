"""The Disk's weapons."""

from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.props import weapons
from tools.art.props.weapons import Weapon


def _pointer(pen: Pen) -> None:
    arrow = "M-6,-6 L62,-6 50,-27 110,0 50,27 62,6 -6,6Z"
    pen.stroke(arrow, 5, INK)
    pen.shape(arrow, IVORY, 4, 0)


def _ban_hammer(pen: Pen) -> None:
    pen.shape(rounded(-8, -4, 72, 8, 3), GOLD, 2.5)
    pen.shape(rounded(-8, -5, 24, 10, 3), CHARCOAL, 2)
    pen.shape(rounded(46, -30, 38, 60, 7), RED, 5, 1.2, highlights=[rectangle(74, -26, 4, 52)])
    for y in (-33, 23):
        pen.shape(rounded(44, y, 42, 10, 4), CHARCOAL, 2)
    pen.stroke(ellipse(65, 0, 12), 4, WHITE)
    pen.stroke("M57,-8 L73,8", 4, WHITE, closed=False)


def clips() -> dict[str, Picture]:
    return weapons.clips(
        {
            "pointer": Weapon(_pointer, (110, 0), (54, 0)),
            "ban_hammer": Weapon(_ban_hammer, (85, 0), (52, 0)),
        }
    )
