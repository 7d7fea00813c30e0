"""Hands, in hand space."""

from collections.abc import Callable

from tools.art.ink.color import INK, Color, Tone, mix
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Hand

_CLENCHED = (
    "M-2,-4.5 Q2,-8 7,-9 L15,-9.3 Q19.5,-9.5 19.3,-5.2 Q20.8,-3 19.6,-.8 Q20.5,1.5 19,3.6"
    " Q19,7.8 15,8 L7,8 Q2,7.5 -2,4.5Z"
)
_FOLDED_THUMB = (
    "M2,-6 Q6,-11.5 11,-10.8 Q15,-10 15,-6 L14.6,-1.5 Q12.5,.8 10.6,-1.5 L10,-4.8 Q7,-2.5 4,-2.5Z"
)


def _crease(tone: Tone) -> Color:
    return mix(tone.shadow, INK, 0.75)


def _palm(pen: Pen, outline: str, tone: Tone, depth: float, *shadows: str) -> None:
    wrist, forearm = ellipse(-3, 0, 4, 4.6), rectangle(-12, -5, 12, 10)
    pen.shape(outline, tone, depth, 0.9, shadows=shadows, joint=wrist, continues=forearm)


def _part_fingers(pen: Pen, tone: Tone, knuckles: float) -> None:
    for y in (-5, -0.8, 3.6):
        pen.brush([(19.8, y), (knuckles, y + 0.4)], 1, _crease(tone), ends=(0.9, 0.2))


def _thumb(pen: Pen, outline: str, tone: Tone) -> None:
    pen.shape(outline, tone, 0, 0.65, joint=ellipse(2, -3, 4.5))


def _fist(pen: Pen, tone: Tone) -> None:
    _palm(pen, _CLENCHED, tone, 3.6, "M9,-3 L12,-2 11,8 7,8Z")
    _part_fingers(pen, tone, 11)
    pen.brush("M10.5,-1 Q9,3 11,7.5", 0.9, _crease(tone))
    _thumb(pen, _FOLDED_THUMB, tone)


def _back_of_fist(pen: Pen, tone: Tone) -> None:
    pen.shape("M2,-5 Q6,-12 12,-11.5 Q15,-11 15,-7Z", tone, 1.5, 0.8)
    _palm(pen, _CLENCHED, tone, 3.6, "M12,-9 L13.5,-4 12,-2 13.5,0 12,2 13,5 11,9 9,9 11,0Z")
    _part_fingers(pen, tone, 14)


def _grip(pen: Pen, tone: Tone) -> None:
    _palm(pen, _CLENCHED, tone, 3.6, "M7,-4 L10,-4 9,8 5,8Z")
    _part_fingers(pen, tone, 9)
    pen.brush("M9,-5 Q7,2 9.5,7.5", 0.9, _crease(tone))
    _thumb(pen, "M2,-6 Q5,-12 11,-12.5 L17,-12 Q19.5,-9.5 17,-7.5 L10,-7 Q8,-3 4,-2.5Z", tone)


def _open(pen: Pen, tone: Tone) -> None:
    spread = (
        "M-2,-4.4 L2,-6 Q4,-12 9,-14.5 Q13,-14 10.5,-10.5 L9,-6.5 19,-11 Q23.5,-10.5 21,-7"
        " L14,-3.2 23,-3.6 Q26.5,-1.4 23,.6 L14,1.2 21.5,4.6 Q23.5,8 19.5,8 L12,5 16,9.6"
        " Q16,13 12.5,11.6 L6,7 -2,4.4Z"
    )
    _palm(pen, spread, tone, 1.6)
    pen.brush("M4,-3.5 Q8.5,-1 6,3.5", 0.7, _crease(tone))


def _pointing(pen: Pen, tone: Tone) -> None:
    hand = (
        "M-2,-4.5 Q2,-8 8,-9 L27,-9.5 Q31,-7.2 27,-5 L17,-4.4 Q19.5,-2.5 18,-.4 Q19,2 17.4,3.8"
        " Q17.4,7.8 13,7.8 L7,7.6 Q2,7.2 -2,4.5Z"
    )
    _palm(pen, hand, tone, 2.4, "M8,-3 L11,-2 10,8 6,8Z")
    for y in (-0.4, 3.8):
        pen.brush([(18, y), (10, y + 0.3)], 1, _crease(tone), ends=(0.9, 0.2))
    _thumb(pen, "M2,-5 Q7,-8 12,-6 Q16,-4.5 15,-1.5 Q13,0 10,-2 Q7,-1 4,-1.5Z", tone)


def _relaxed(pen: Pen, tone: Tone) -> None:
    hand = (
        "M-2,-4.4 L3,-5.5 Q7,-9.5 13,-10.5 Q16,-9 13.5,-7 L10,-4.6 Q15,-3.5 20,-6.5"
        " Q23.5,-6 21.5,-3 Q24.5,-1.5 21.5,1 Q22.5,3.5 19.5,4.6 Q18,7.6 12,7.4 Q5,7 -2,4.4Z"
    )
    _palm(pen, hand, tone, 2.4)
    for parting in ("M21.5,-3 Q17,0 12,-.6", "M21.5,1 Q17,3 12,2.4", "M19.5,4.6 L13,5"):
        pen.brush(parting, 0.8, _crease(tone), ends=(0.9, 0.1))


HANDS: dict[Hand, Callable[[Pen, Tone], None]] = {
    "fist": _fist,
    "back": _back_of_fist,
    "grip": _grip,
    "open": _open,
    "point": _pointing,
    "relaxed": _relaxed,
}
