"""The hit counter's ribbon and digits, at each size of their punch.

A digit's origin is at its left, and its `next` mark is the origin of the one that follows. The
ribbon's origin is where the number ends.
"""

from string import digits

from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import rotated, shifted
from tools.art.ink.lettering import inscribe, text_path
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.interface.hud.pieces import piece, series
from tools.art.props.effects.emblems import sunny
from tools.art.sheet import Reel

TILT = -6
PUNCH = (1.4, 1.2, 0.94, 1)
TICKS = 3 * len(PUNCH)

_DIGIT_SIZE, _LABEL_SIZE = 42, 18
_SWIPE = "M-52,-11 L84,-13 L72,-6 L95,-4 L75,3 L85,6 L66,13 L-58,14 L-50,2Z"


def _digit(digit: str, scale: float) -> Picture:
    letters = text_path(digit, size=_DIGIT_SIZE, align="left")
    gold = sunny(-_DIGIT_SIZE * 0.35, _DIGIT_SIZE * 0.35)

    def draw(pen: Pen) -> None:
        with pen.at((0, 0), TILT, scale):
            for depth in range(3):
                pen.stroke(shifted(letters, (depth * 0.5, depth)), 4.6, INK)
            pen.fill(letters, WHITE if scale == PUNCH[0] else gold)

    x, y = rotated((letters.computeTightBounds().right() * scale, 0), TILT)
    return piece(draw, Bounds(-10, -36, 56, 36), next=(round(x), round(y)))


def _ribbon(pen: Pen, punch: float) -> None:
    paint = linear((-58, 0), (90, 0), (0, "#a0173c"), (0.4, "#ee3540"), (1, "#ff4f7a"))
    with pen.at((0, 0), TILT, (1 + punch) / 2):
        pen.stroke(_SWIPE, 3, INK)
        pen.fill(_SWIPE, paint)
        # The word depends on the number.
        inscribe(pen, "", (5, 0), _LABEL_SIZE, room=(76, 14), align="left", ink=2)


def clips() -> dict[str, Reel]:
    return {
        **{f"hits_{n}": Reel([_digit(n, size) for size in PUNCH], TICKS) for n in digits},
        "hits_ribbon": series(_ribbon, Bounds(-76, -34, 120, 30), PUNCH, TICKS),
    }
