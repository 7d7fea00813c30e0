"""Ada's eyes, brows and mouths, and the expressions they add up to. All are in head space."""

from typing import NamedTuple

from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import IVORY
from tools.art.ink.pen import Pen
from tools.art.rig.face import eye, mouth
from tools.art.rig.pose import Drawing

IRIS = "#8a4a1c"
LIPS = "#8c2c44"
GLOSS = "#e08a84"


def _open_eyes(frown: float) -> Drawing:
    inner = frown - 6

    def draw(pen: Pen) -> None:
        near, far = f"M-7,-2 Q1,-15 15,{inner}", f"M28,{inner} Q37,-14 42,-4"
        eye(pen, f"{near} Q18,5 14,10 Q-3,13 -7,-2Z", near, (8, 1), 6.2, IRIS, 2.2)
        eye(pen, f"{far} Q43,6 39,9 L30,9 Q27,4 28,{inner}Z", far, (37, 1), 4.8, IRIS, 2)
        pen.fill("M-5,0 L-14,-9 -1,-7Z", INK)
        pen.fill("M41,-2 L48,-10 38,-8Z", INK)

    return draw


def _lines(*lines: str, width: float = 2) -> Drawing:
    def draw(pen: Pen) -> None:
        for line in lines:
            pen.brush(line, width, ends=(0.5, 0.5))

    return draw


def _wide_eyes(pen: Pen) -> None:
    for x, radius in ((5, 11), (35, 8)):
        pen.shape(ellipse(x, 0, radius, 12), IVORY, 0, 0.55)
        pen.fill(ellipse(x + 2, 0, 3, 3.6), INK)


def _one_eye_shut(pen: Pen) -> None:
    pen.brush("M-7,-7 L13,1 -5,8", 2.2, ends=(0.4, 0.4))
    pen.shape(ellipse(35, -2, 7.5, 10.5), IVORY, 0, 0.55)
    pen.fill(ellipse(35, -2, 2.6, 3.2), INK)


def _lipped(pen: Pen, opening: str, teeth: str, tongue: bool = False) -> None:
    pen.stroke(opening, 6.5, LIPS)
    mouth(pen, opening, [teeth], ellipse(18, 46, 9, 6) if tongue else None)


def _smile(pen: Pen) -> None:
    pen.fill("M8,27 Q17,27 21,26 L24,27 Q28,25 32,26 Q30,38 21,38 Q12,37 8,27Z", LIPS)
    pen.brush("M5,26 Q19,35 33,27", 1.3, ends=(0.7, 0.4))
    pen.brush("M19,35 L26,34", 0.9, GLOSS)


def _grin(pen: Pen) -> None:
    _lipped(pen, "M5,25 Q19,30 32,27 Q29,35 20,35 Q9,34 5,25Z", "M0,20 L40,20 40,40 0,40Z")


def _clenched(pen: Pen) -> None:
    _lipped(pen, "M7,28 Q19,29 31,28 L29,35 Q17,35 7,37 Q4,33 7,28Z", "M0,20 L40,20 40,40 0,40Z")
    pen.brush("M7,33 L30,31.5", 0.5)


def _yelling(pen: Pen) -> None:
    opening = "M8,27 Q19,26 31,27 Q30,41 23,45 Q9,45 8,27Z"
    _lipped(pen, opening, "M0,20 L40,20 40,31 0,32Z", tongue=True)


def _yelping(pen: Pen) -> None:
    opening = "M8,33 Q17,25 29,29 Q31,38 26,43 Q16,39 8,43Z"
    _lipped(pen, opening, "M0,20 L40,20 40,32 0,34Z", tongue=True)


def _laughing(pen: Pen) -> None:
    opening = "M3,24 Q18,29 33,25 Q31,41 20,43 Q7,41 3,24Z"
    _lipped(pen, opening, "M0,20 L40,20 40,30 Q18,36 0,29Z", tongue=True)


def _gasping(pen: Pen) -> None:
    opening = "M20,28 Q28,29 27,37 Q26,45 19,44 Q12,43 13,35 Q14,28 20,28Z"
    _lipped(pen, opening, "M0,20 L40,20 40,31 0,31Z", tongue=True)


def _pouting(pen: Pen) -> None:
    pen.fill("M10,33 Q19,24 30,31 Q26,38 19,38 Q13,37 10,33Z", LIPS)
    pen.brush("M8,34 Q19,29 31,32", 1.2, ends=(0.6, 0.4))
    pen.brush("M18,35 L24,35", 0.8, WHITE, 0.4)


_LEVEL = _lines("M-8,-17 Q3,-25 16,-19", "M29,-19 Q37,-24 43,-18", width=1.8)
_COCKY = _lines("M-8,-21 Q5,-22 18,-12", "M28,-18 Q36,-27 43,-20")
_FIERCE = _lines("M-8,-21 Q7,-18 19,-7", "M26,-7 Q34,-17 44,-19", width=2.3)
_RAISED = _lines("M-8,-19 Q3,-29 15,-23", "M29,-23 Q37,-28 43,-20", width=1.8)
_PLEADING = _lines("M-8,-14 Q7,-17 16,-24", "M29,-24 Q35,-18 43,-16", width=1.8)
_CROSSED_OUT = _lines("M-3,-6 L12,7", "M11,-7 L-2,8", "M29,-7 L40,5", "M39,-8 L30,6")
_BEAMING = _lines("M-11,0 L-5,5 Q5,-11 15,4", "M28,4 Q36,-9 41,3 L46,-2", width=2.2)


class Expression(NamedTuple):
    eyes: Drawing
    brows: Drawing
    mouth: Drawing
    jaw: float = 0
    """How far the chin drops."""


EXPRESSIONS = {
    "calm": Expression(_open_eyes(0), _LEVEL, _smile),
    "set": Expression(_open_eyes(2), _COCKY, _grin),
    "grit": Expression(_open_eyes(5), _FIERCE, _clenched),
    "shout": Expression(_open_eyes(5), _FIERCE, _yelling, jaw=7),
    "hurt": Expression(_one_eye_shut, _PLEADING, _yelping, jaw=6),
    "ko": Expression(_CROSSED_OUT, _PLEADING, _yelping, jaw=4),
    "joy": Expression(_BEAMING, _RAISED, _laughing, jaw=5),
    "shock": Expression(_wide_eyes, _RAISED, _gasping, jaw=7),
    "worried": Expression(_open_eyes(-2), _PLEADING, _pouting),
}
