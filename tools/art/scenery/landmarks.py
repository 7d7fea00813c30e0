"""What the street, the poster and the comic panels all show. Each stands on (0, 0)."""

from tools.art.ink.color import Color, mix
from tools.art.ink.geometry import Point, rectangle
from tools.art.ink.palette import TOXIC
from tools.art.ink.pen import Pen

LAMP_POST = (
    "M-12,0 L-11,-8 -7,-12 -6,-50 -8,-54 -4,-60 -2.6,-250 -8,-256 8,-256 2.6,-250 4,-60 "
    "8,-54 6,-50 7,-12 11,-8 12,0Z"
)
LAMP_GLASS = "M-9,-257 L-15,-288 15,-288 9,-257Z"
LAMP_CAP = "M-19,-288 Q-6,-294 -3,-303 L0,-311 3,-303 Q6,-294 19,-288Z"
LAMPLIGHT = "#ffeab0"

TOWER = (
    "M-44,24 L-36,0 -17,-54 -21,-54 -21,-57 -16,-57 -11,-110 -15,-110 -15,-113 -11,-116 -27,-128"
    " -31,-144 -24,-162 -20,-150 -3,-154 0,-194 3,-154 20,-150 24,-162 31,-144 27,-128 11,-116"
    " 15,-113 15,-110 11,-110 16,-57 21,-57 21,-54 17,-54 36,0 44,24Z"
)
TOWER_WINDOWS = tuple(rectangle(-4, y, 8, 1.4) for y in range(-104, -20, 9))
TOWER_SIGN = (0, -137)
TOWER_WALL = "#47235f"
TOWER_RIM = "#ff9a80"


def tower(
    pen: Pen,
    foot: Point,
    scale: float,
    wall: Color = TOWER_WALL,
    rim: Color = TOWER_RIM,
    lit: float = 1,
) -> None:
    """Dr. X's tower. `lit` is how bright its lights are, from 0 to 1."""
    with pen.at(foot, stretch=(scale, scale)):
        pen.fill(TOWER, wall)
        pen.rim_light(TOWER, rim, (-1.2, 0.5))
        green = mix(wall, TOXIC.base, lit)
        for window in TOWER_WINDOWS:
            pen.fill(window, green, 0.7)
        pen.glow(TOWER_SIGN, 48, TOXIC.base, 0.55 * lit)
        with pen.at(TOWER_SIGN):
            tower_sign(pen, green)


def tower_sign(pen: Pen, color: Color) -> None:
    """The X, about its own centre."""
    for side in (-1, 1):
        pen.brush([(-9 * side, -10), (9 * side, 10)], 4.5, color, ends=(0.6, 0.6))
