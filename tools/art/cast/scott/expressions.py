"""Scott's eyes, brows and mouths, and the expressions they add up to. All are in head space."""

from dataclasses import dataclass

from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import IVORY, SKIN
from tools.art.ink.pen import Pen
from tools.art.rig.face import eye, mouth
from tools.art.rig.pose import Drawing

IRIS = "#2b78c8"
BROW = "#3a1a22"


def _looking(frown: float) -> Drawing:
    """Open eyes, whose lids slope down toward the nose by `frown`."""
    inner = frown - 7

    def draw(pen: Pen) -> None:
        near = f"M-4,-7 Q6,-9 16,{inner} Q16,6 12,8 L1,8 Q-4,3 -4,-7Z"
        eye(pen, near, f"M-6,-6 Q6,-10 17,{inner}", (10, 1), 5, IRIS)
        far = f"M29,{inner} Q36,-9 43,-7 Q44,3 41,7 L31,7Z"
        eye(pen, far, f"M28,{inner} Q36,-9 44,-7", (38, 1), 4, IRIS)

    return draw


def _staring(pen: Pen) -> None:
    for x, radius in ((7, 10), (37, 7.5)):
        pen.shape(ellipse(x, -1, radius, 10.5), IVORY, 0, 0.4)
        pen.fill(ellipse(x + 2, -1, 2.4, 2.8), INK)


def _wincing(pen: Pen) -> None:
    pen.brush("M-3,-7 L14,-2 -1,6", 1.8, ends=(0.4, 0.4))
    pen.fill(ellipse(36, -8, 7, 8.5), WHITE)
    pen.fill(ellipse(36, -8, 2.3, 2.8), INK)


def _crossed_out(pen: Pen) -> None:
    for line in ("M-1,-7 L12,5", "M11,-8 L0,6", "M31,-13 L42,-3", "M41,-14 L32,-2"):
        pen.brush(line, 1.6, ends=(0.7, 0.7))


def _beaming(pen: Pen) -> None:
    pen.brush("M-3,5 Q6,-11 15,4", 2, ends=(0.5, 0.5))
    pen.brush("M31,4 Q38,-10 44,3", 1.8, ends=(0.5, 0.5))


def _brows(near: str, far: str) -> Drawing:
    def draw(pen: Pen) -> None:
        pen.brush(near, 3, BROW, ends=(0.3, 0.9))
        pen.brush(far, 2.6, BROW, ends=(0.9, 0.3))

    return draw


_LEVEL = _brows("M-8,-19 Q5,-25 18,-19", "M28,-19 Q37,-24 45,-20")
_KNITTED = _brows("M-8,-23 Q6,-21 20,-13", "M27,-13 Q36,-20 45,-22")
_FIERCE = _brows("M-8,-25 Q8,-20 21,-9", "M26,-9 Q35,-19 46,-24")
_RAISED = _brows("M-8,-21 Q4,-32 17,-25", "M28,-25 Q37,-31 45,-23")
_PLEADING = _brows("M-8,-16 Q7,-18 17,-27", "M29,-28 Q36,-21 45,-19")


def _smile(pen: Pen) -> None:
    pen.brush("M5,29 Q16,38 31,31", 1.5, ends=(0.7, 0.2))
    pen.brush("M7,26 L2,31", 0.8)
    pen.brush("M16,41 L26,40", 1.3, SKIN.shadow)


def _smirk(pen: Pen) -> None:
    pen.brush("M5,29 Q13,35 31,32", 1.5, ends=(0.7, 0.1))
    pen.brush("M7,26 L2,32", 0.8)
    pen.brush("M17,39 L27,38", 1.3, SKIN.shadow)


def _clenched(pen: Pen) -> None:
    mouth(pen, "M3,28 Q18,31 32,29 L30,38 Q16,37 3,41 Q0,35 3,28Z", ["M0,20 L40,20 40,50 0,50Z"])
    pen.brush("M3,35 L31,33.5", 0.6)


def _yelling(pen: Pen) -> None:
    opening = "M5,28 Q18,26 33,27 Q32,42 27,50 Q16,53 7,46 Q2,36 5,28Z"
    mouth(pen, opening, ["M0,24 L40,24 40,32 8,33Z"], ellipse(14, 50, 11, 8))


def _yelping(pen: Pen) -> None:
    opening = "M3,34 Q12,26 20,31 L32,29 Q33,42 27,48 Q14,43 4,48 Q0,42 3,34Z"
    mouth(pen, opening, ["M0,24 L40,24 40,34 4,36Z"], ellipse(14, 48, 11, 6))


def _lolling(pen: Pen) -> None:
    mouth(pen, "M8,33 Q18,28 30,32 Q28,42 18,42 Q10,41 8,33Z", tongue=ellipse(17, 41, 8, 6))


def _laughing(pen: Pen) -> None:
    opening = "M0,24 Q18,30 35,26 Q32,44 21,47 Q5,45 0,24Z"
    mouth(pen, opening, ["M-2,20 L40,20 40,31 Q18,37 0,30Z"], ellipse(17, 47, 10, 7))
    pen.brush("M2,20 L-4,26", 0.8)


def _gasping(pen: Pen) -> None:
    mouth(pen, ellipse(20, 39, 8, 11), ["M10,24 L30,24 30,32 10,32Z"], ellipse(19, 49, 7, 6))


def _wobbling(pen: Pen) -> None:
    pen.brush("M7,37 Q12,30 18,33 Q24,36 30,33", 1.5, ends=(0.6, 0.3))
    pen.brush("M15,41 L25,41", 1.3, SKIN.shadow)


@dataclass(frozen=True)
class Expression:
    eyes: Drawing
    brows: Drawing
    mouth: Drawing
    jaw: float = 0
    """How far the chin drops."""
    glasses_tilt: float = 0


EXPRESSIONS = {
    "calm": Expression(_looking(0), _LEVEL, _smile),
    "set": Expression(_looking(3), _KNITTED, _smirk),
    "grit": Expression(_looking(5), _FIERCE, _clenched),
    "shout": Expression(_looking(5), _FIERCE, _yelling, jaw=9),
    "hurt": Expression(_wincing, _PLEADING, _yelping, jaw=8, glasses_tilt=-12),
    "ko": Expression(_crossed_out, _PLEADING, _lolling, glasses_tilt=-12),
    "joy": Expression(_beaming, _RAISED, _laughing, jaw=5),
    "shock": Expression(_staring, _RAISED, _gasping, jaw=9),
    "worried": Expression(_looking(-2), _PLEADING, _wobbling),
}
