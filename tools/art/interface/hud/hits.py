"""The hit counter's lettering, at each size of its punch.

A piece's origin is at its left, and its `next` mark is the origin of the piece that follows.
"""

from dataclasses import replace
from string import digits

from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import rotated, shifted
from tools.art.ink.lettering import text_path
from tools.art.ink.pen import Fill, Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.emblems import rim, sunny
from tools.art.props.effects.timing import around, film, keyed
from tools.art.sheet import Reel

TILT = -8
PUNCH = (1.45, 1.28, 1.08, 0.93, 0.97, 1)
TICKS = 2 * len(PUNCH)

_DIGIT_SIZE, _LABEL_SIZE = 78, 32
_SWIPE = "M-34,-22 L186,-25 L164,-12 L206,-9 L170,6 L188,10 L152,25 L-34,27Z"


def _piece(text: str, size: float, fill: Fill, scale: float, ink: float) -> Picture:
    letters = text_path(text, size=size, align="left")

    def draw(pen: Pen) -> None:
        with pen.at((0, 0), TILT, scale):
            for depth in range(4):
                pen.stroke(shifted(letters, (depth * 0.5, depth)), 2 * ink, INK)
            pen.fill(letters, WHITE if scale == PUNCH[0] else fill)

    x, y = rotated(((letters.computeTightBounds().right() + 1) * scale, 0), TILT)
    return replace(render(draw, Bounds(-16, -72, 160, 64)), marks={"next": (round(x), round(y))})


def _splash(pen: Pen, tick: float) -> None:
    reach = keyed(tick, {0: 1.2, 6: 1})
    paint = linear((-34, 0), (190, 0), (0, "#a0173c"), (0.4, "#ee3540"), (1, "#ff4f7a"))
    with pen.at((0, 0), TILT, stretch=(reach, keyed(tick, {0: 1.2, 6: 0.9}))), pen.at((-8, 2)):
        pen.stroke(_SWIPE, 4, INK)
        pen.fill(_SWIPE, paint)


def _tag(pen: Pen) -> None:
    """What the multiplier is written on."""
    tag = "M-25,-15 L33,-15 L25,15 L-33,15Z"
    rim(pen, tag, 2.6)
    pen.fill(tag, linear((0, -15), (0, 15), (0, "#5fe6ff"), (1, "#2668d8")))


def _small_tag(pen: Pen) -> None:
    with pen.at((0, 0), scale=0.76):
        _tag(pen)


def clips() -> dict[str, Reel | Picture]:
    gold = sunny(-_DIGIT_SIZE * 0.35, _DIGIT_SIZE * 0.35)
    made = {
        f"hits_{digit}": Reel([_piece(digit, _DIGIT_SIZE, gold, size, 4) for size in PUNCH], TICKS)
        for digit in digits
    }
    labels = [_piece(" HITS!", _LABEL_SIZE, WHITE, (1 + size) / 2, 3) for size in PUNCH]
    return {
        **made,
        "hits_label": Reel(labels, TICKS),
        "multiplier_tag": render(_tag, around(40)),
        "multiplier_tag_small": render(_small_tag, around(32)),
        "hits_splash": film(_splash, Bounds(-70, -80, 290, 50), TICKS, hold=2),
    }
