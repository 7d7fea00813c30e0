"""Scott's head: skull, hair and glasses. `expressions` has what changes on it."""

from tools.art.cast.scott.expressions import EXPRESSIONS
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import SKIN
from tools.art.ink.pen import Pen
from tools.art.rig.face import ear, windswept
from tools.art.rig.pose import Pose, Trail

HAIR = Tone("#834626", "#46222a", "#c47c3c")
HAIR_GLINT = "#f2b866"
GLASS = "#dcecf8"

_NAPE = (
    "M-14,28 L-30,24 -29,17 Q-44,6 -42,-10 L-52,-12 -43,-22 L-53,-33 -38,-37 Q-20,-60 20,-50 L20,0Z"
)
SPIKES = (
    " Q-40,-42 -31,-48 L-38,-60 Q-26,-60 -18,-55 L-19,-71 Q-6,-68 2,-61 Q8,-68 8,-77"
    " Q22,-72 27,-62 Q40,-62 50,-71 Q53,-57 46,-49 Q54,-47 62,-50 Q58,-34 43,-31"
)
"""The top of his hair from left to right, which every view shares."""
_MOP = (
    f"M-19,10 L-24,-6 Q-36,-10 -39,-24{SPIKES} Q45,-22 39,-15 Q36,-26 28,-31 Q25,-23 16,-20"
    " Q18,-27 14,-32 Q4,-25 -8,-27 Q-13,-20 -14,-10 L-13,8Z"
)
_SHINE = (
    "M-20,-44 Q-8,-46 -10,-60 Q0,-54 2,-48 Q12,-54 14,-66 Q22,-58 22,-51 Q36,-52 45,-61"
    " Q42,-48 34,-44 L50,-43 Q36,-35 24,-41 L12,-40 8,-44 -4,-38 -7,-42Z"
)
_PARTINGS = (
    "M-20,-56 Q-13,-52 -12,-44 Q-12,-54 -17,-60Z",
    "M0,-62 Q5,-58 6,-51 Q7,-59 4,-65Z",
    "M25,-63 Q28,-59 27,-54 Q31,-59 30,-64Z",
    "M47,-51 Q42,-46 35,-44 Q44,-44 51,-48Z",
    "M15,-30 Q14,-38 7,-42 Q10,-35 8,-28Z",
    "M27,-30 Q33,-33 36,-39 Q36,-31 34,-24Z",
    "M-6,-26 Q-18,-30 -25,-42 Q-22,-28 -12,-18Z",
    "M-22,-4 Q-29,-16 -30,-30 Q-34,-16 -30,-4Z",
)
_GLINTS = ("M-9,-58 Q-3,-54 -2,-48", "M15,-64 Q19,-58 18,-50", "M42,-58 Q36,-50 28,-49")
LENSES = (
    "M-8,-11 Q5,-14 19,-11 Q21,0 17,10 Q6,14 -5,10 Q-9,2 -8,-11Z",
    "M27,-11 Q38,-14 48,-12 Q50,0 46,9 Q38,12 30,9 Q27,2 27,-11Z",
)


def three_quarter(pen: Pen, pose: Pose) -> None:
    expression = EXPRESSIONS[pose.expression]
    nape(pen, pose.trail)
    _face(pen, expression.jaw)
    ear(pen, SKIN)
    hair(pen, pose.trail)
    with pen.at((0, 0), expression.glasses_tilt):
        for lens in LENSES:
            pen.fill(lens, GLASS)
    expression.eyes(pen)
    pen.brush("M26,8 L34,19 Q31,23 24,22", 1.1)
    with pen.at((0, 0), expression.glasses_tilt):
        _frames(pen)
    expression.brows(pen)
    expression.mouth(pen)


def _face(pen: Pen, jaw: float) -> None:
    outline = (
        f"M-28,-25 Q0,-58 35,-36 Q42,-22 41,-9 L39,1 Q43,10 40,20 L35,{41 + jaw}"
        f" Q33,{51 + jaw} 24,{52 + jaw} L12,{51 + jaw} Q-4,{45 + jaw * 0.6} -17,35 Q-24,26 -27,10Z"
    )
    shaded_side = (
        "M-30,-40 L45,-40 42,-21 Q20,-17 4,-24 Q-10,-20 -13,-6 Q-15,12 -6,22"
        f" Q-3,38 14,{47 + jaw} L36,{48 + jaw} 20,70 -40,40Z"
    )
    pen.shape(outline, SKIN, 0, shadows=[shaded_side, "M24,6 L20,20 25,24 33,20 25,19Z"])


def nape(pen: Pen, trail: Trail) -> None:
    pen.shape(windswept(_NAPE, trail, roots=-10, give=0.15), HAIR, 4)


def hair(pen: Pen, trail: Trail, outline: str = _MOP) -> None:
    shine = windswept(_SHINE, trail)
    partings = [windswept(parting, trail) for parting in _PARTINGS]
    mop, crown = windswept(outline, trail), ellipse(-40, -18, 9, 16)
    pen.shape(mop, HAIR, 2.6, shadows=partings, highlights=[shine], joint=crown)
    for glint in _GLINTS:
        pen.brush(windswept(glint, trail), 1.1, HAIR_GLINT)


def _frames(pen: Pen) -> None:
    for lens in LENSES:
        pen.stroke(lens, 3)
    pen.brush("M19,-6 Q23,-9 27,-6", 1.5, ends=(1, 1))
    pen.brush("M-8,-7 L-25,-4", 1.6, ends=(1, 0.7))
    pen.brush("M-4,7 L3,-3", 1, WHITE, 0.9)
