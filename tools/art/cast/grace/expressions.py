"""Grace's eyes, brows and mouths, and the expressions they add up to. All are in head space."""

from typing import NamedTuple

from tools.art.ink.color import INK
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import IVORY
from tools.art.ink.pen import Pen
from tools.art.rig.face import eye, mouth
from tools.art.rig.pose import Drawing

IRIS = "#3c8ca0"
LIPSTICK = "#c81c48"
BROW = "#6c6490"
_ALL_TEETH = "M-6,20 L44,20 44,46 -6,46Z"


def _open_eyes(frown: float, droop: float = 0) -> Drawing:
    inner, top = frown - 6, droop - 13

    def draw(pen: Pen) -> None:
        near, far = f"M-5,-1 Q3,{top} 15,{inner}", f"M29,{inner} Q37,{top} 42,-2"
        eye(pen, f"{near} Q17,4 14,8 Q0,11 -5,-1Z", near, (8, 1), 5, IRIS, 2)
        eye(pen, f"{far} Q43,5 39,8 L31,8 Q28,4 29,{inner}Z", far, (37, 1), 4, IRIS, 1.8)

    return draw


def _lines(*lines: str, width: float = 2, color: str = INK) -> Drawing:
    def draw(pen: Pen) -> None:
        for line in lines:
            pen.brush(line, width, color, ends=(0.5, 0.6))

    return draw


def _brows(*lines: str) -> Drawing:
    return _lines(*lines, width=3, color=BROW)


def _wide_eyes(pen: Pen) -> None:
    for x, radius in ((5, 10), (36, 7)):
        pen.shape(ellipse(x, 0, radius, 10), IVORY, 0, 0.5)
        pen.fill(ellipse(x + 2, 0, 2.8, 3.2), INK)


def _winking(pen: Pen) -> None:
    pen.brush("M-5,3 Q5,-7 15,3", 2.2, ends=(0.4, 0.4))
    lid = "M29,-5 Q37,-13 42,-2"
    eye(pen, f"{lid} Q43,5 39,8 L31,8 Q28,4 29,-5Z", lid, (36, 1), 4, IRIS, 1.8)


def _lipped(pen: Pen, opening: str, teeth: str, tongue: bool = False) -> None:
    pen.stroke(opening, 7, LIPSTICK)
    mouth(pen, opening, [teeth], ellipse(18, 51, 11, 7) if tongue else None)


def _smile(pen: Pen) -> None:
    pen.fill("M7,30 Q17,30 22,28 L25,30 Q29,28 34,29 Q31,41 22,41 Q11,40 7,30Z", LIPSTICK)
    pen.brush("M3,28 Q20,39 35,30", 1.3, ends=(0.7, 0.4))


def _grin(pen: Pen) -> None:
    _lipped(pen, "M1,27 Q19,34 35,30 Q31,39 20,39 Q6,38 1,27Z", _ALL_TEETH)


def _clenched(pen: Pen) -> None:
    _lipped(pen, "M3,30 Q19,32 34,31 L33,39 Q17,39 3,42 Q-1,36 3,30Z", _ALL_TEETH)
    pen.brush("M2,36 L33,35", 0.6)


def _roaring(pen: Pen) -> None:
    opening = "M3,29 Q19,28 34,29 Q34,45 26,51 Q4,52 3,29Z"
    _lipped(pen, opening, "M0,20 L40,20 40,34 0,35Z", tongue=True)


def _yelping(pen: Pen) -> None:
    opening = "M5,37 Q16,27 31,32 Q34,42 29,48 Q17,43 5,48Z"
    _lipped(pen, opening, "M0,20 L40,20 40,35 0,38Z", tongue=True)


def _laughing(pen: Pen) -> None:
    opening = "M0,26 Q18,32 36,27 Q33,46 21,49 Q4,46 0,26Z"
    _lipped(pen, opening, "M-4,20 L40,20 40,33 Q18,39 -4,31Z", tongue=True)


def _gasping(pen: Pen) -> None:
    opening = "M21,31 Q30,32 29,41 Q28,50 20,49 Q12,48 13,39 Q14,31 21,31Z"
    _lipped(pen, opening, "M0,20 L40,20 40,34 0,34Z", tongue=True)


def _pursed(pen: Pen) -> None:
    pen.fill("M10,37 Q20,27 32,35 Q28,43 20,43 Q13,42 10,37Z", LIPSTICK)
    pen.brush("M7,39 Q20,33 33,36", 1.2, ends=(0.6, 0.4))


_LEVEL = _brows("M-9,-21 Q3,-28 16,-22", "M29,-22 Q37,-27 43,-22")
_KNOWING = _brows("M-9,-24 Q5,-24 18,-16", "M29,-23 Q36,-32 43,-25")
_FIERCE = _brows("M-9,-26 Q7,-22 20,-12", "M26,-12 Q34,-21 44,-24")
_RAISED = _brows("M-9,-24 Q3,-34 15,-27", "M29,-27 Q37,-32 43,-25")
_PLEADING = _brows("M-9,-19 Q7,-21 16,-29", "M29,-29 Q35,-22 43,-21")
_CROSSED_OUT = _lines("M-2,-6 L12,7", "M11,-6 L-1,7", "M31,-6 L41,5", "M40,-6 L32,6")
_SCREWED_SHUT = _lines("M-4,-6 L13,1 -3,7", "M42,-6 L31,1 41,6", width=2.2)
_BEAMING = _lines("M-5,5 Q5,-9 15,4", "M30,4 Q36,-8 42,3", width=2.2)


class Expression(NamedTuple):
    eyes: Drawing
    brows: Drawing
    mouth: Drawing
    jaw: float = 0
    """How far the chin drops."""
    askew: float = 0
    """Degrees by which her glasses have been knocked."""


EXPRESSIONS = {
    "calm": Expression(_open_eyes(1, 3), _LEVEL, _smile),
    "set": Expression(_open_eyes(2, 2), _KNOWING, _grin),
    "grit": Expression(_open_eyes(5), _FIERCE, _clenched),
    "shout": Expression(_open_eyes(5), _FIERCE, _roaring, jaw=8),
    "hurt": Expression(_SCREWED_SHUT, _PLEADING, _yelping, jaw=6, askew=-13),
    "winded": Expression(_wide_eyes, _PLEADING, _gasping, jaw=6, askew=8),
    "ko": Expression(_CROSSED_OUT, _PLEADING, _yelping, jaw=4, askew=14),
    "dizzy": Expression(_CROSSED_OUT, _RAISED, _pursed, askew=10),
    "joy": Expression(_BEAMING, _RAISED, _laughing, jaw=6),
    "wink": Expression(_winking, _KNOWING, _grin),
    "shock": Expression(_wide_eyes, _RAISED, _gasping, jaw=7),
    "worried": Expression(_open_eyes(-2), _PLEADING, _pursed),
}
