"""Scott's head from the front, the side and behind. The first two reuse his expressions."""

from tools.art.cast.scott.expressions import EXPRESSIONS, Expression
from tools.art.cast.scott.head import GLASS, HAIR, LENSES, SPIKES, hair, nape, three_quarter
from tools.art.ink.geometry import rectangle
from tools.art.ink.palette import SKIN
from tools.art.ink.pen import Pen
from tools.art.rig.character import HeadPart
from tools.art.rig.face import ear
from tools.art.rig.pose import Pose, View

_NOSE = 23
"""Where the bridge of his nose is in the three-quarter view."""

_FRONT_MOP = (
    f"M-29,4 L-38,-6 -46,-16 -39,-24{SPIKES} L52,-20 44,-14 40,4 36,-14 Q34,-24 26,-30"
    " Q22,-22 12,-19 Q14,-26 10,-31 Q2,-24 -8,-23 L-6,-31 Q-22,-28 -26,-14Z"
)
_SIDE_MOP = (
    f"M-30,28 L-31,18 Q-44,8 -42,-8 L-53,-11 -43,-21 -54,-32 -39,-35{SPIKES} Q47,-24 44,-17"
    " Q38,-26 30,-29 Q24,-22 12,-24 Q6,-16 5,-6 L4,10 -3,10 -6,-4 Q-20,4 -17,24 L-22,21Z"
)
_BACK_MOP = (
    f"M-24,32 L-27,20 Q-42,8 -41,-8 L-52,-11 -43,-21 -53,-32 -39,-35{SPIKES} Q43,-18 36,-8"
    " L24,-4 Q20,12 14,22 L12,33 4,28 -4,37 -10,29 -17,35 -19,28Z"
)
_BACK_LOCKS = ("M-8,-30 Q-18,-10 -12,14", "M6,-26 Q8,-4 0,20", "M22,-28 Q24,-14 14,2")


def head(pen: Pen, pose: Pose) -> None:
    _VIEWS[pose.head_view](pen, pose)


def _near_eye(pen: Pen, expression: Expression) -> None:
    """The half of the three-quarter face's eyes that is on the viewer's side of the nose."""
    with pen.inside(rectangle(-20, -40, 20 + _NOSE, 60)):
        pen.fill(LENSES[0], GLASS)
        expression.eyes(pen)
        pen.stroke(LENSES[0], 3)
        expression.brows(pen)


def _front(pen: Pen, pose: Pose) -> None:
    expression = EXPRESSIONS[pose.expression]
    chin = 52 + expression.jaw
    for side in (1, -1):
        with pen.at((0, 0), stretch=(side, 1)):
            with pen.at((4, 0)):
                nape(pen, pose.trail)
            ear(pen, SKIN, (-35, 7))
    face = f"M-33,-28 Q0,-58 33,-28 L33,12 Q30,36 11,{chin} L-11,{chin} Q-30,36 -33,12Z"
    shade = f"M-40,-40 L40,-40 40,-20 -22,-20 Q-27,24 -6,{chin - 4} L20,{chin - 3} 0,70 -40,50Z"
    pen.shape(face, SKIN, 0, shadows=[shade, "M-1,6 L-7,20 0,24 6,21 -1,19Z"])
    with pen.at((-5, 0)):
        hair(pen, pose.trail, _FRONT_MOP)
    for side in (1, -1):
        with pen.at((-_NOSE * side, 0), stretch=(side, 1)):
            _near_eye(pen, expression)
    pen.brush("M-5,-6 Q0,-9 5,-6", 1.5, ends=(1, 1))
    pen.brush("M-6,20 Q0,25 6,20", 1.1)
    with pen.at((-18, 0)):
        expression.mouth(pen)


def _profile(pen: Pen, pose: Pose) -> None:
    expression = EXPRESSIONS[pose.expression]
    chin = 51 + expression.jaw
    outline = (
        f"M-26,-25 Q0,-58 35,-36 Q42,-22 41,-9 L41,1 53,17 Q50,22 42,23 L42,30 39,{chin - 9}"
        f" Q41,{chin} 31,{chin} Q10,{chin - 3} -4,34 L-22,30Z"
    )
    shade = f"M-30,-40 L45,-40 42,-20 12,-18 Q4,10 10,28 Q16,{chin - 6} 42,{chin - 3} L0,70 -40,40Z"
    with pen.inside(pen.shape(outline, SKIN, 0, shadows=[shade])), pen.at((16, 0)):
        expression.mouth(pen)
    hair(pen, pose.trail, _SIDE_MOP)
    with pen.at((28, 0), stretch=(0.85, 1)):
        _near_eye(pen, expression)
    pen.brush("M21,-7 L-8,-4", 1.6, ends=(1, 0.7))
    ear(pen, SKIN, (-10, 8))


def _back(pen: Pen, pose: Pose) -> None:
    pen.fill(rectangle(36, -11, 9, 21), GLASS)
    pen.stroke(rectangle(36, -11, 9, 21), 3)
    cheek = "M-20,0 L36,-24 Q41,-8 38,2 Q42,14 37,26 Q34,42 24,46 L-16,42Z"
    pen.shape(cheek, SKIN, 0, shadows=["M-30,0 L22,0 Q20,30 32,42 L20,60 -30,50Z"])
    hair(pen, pose.trail, _BACK_MOP)
    for lock in _BACK_LOCKS:
        pen.brush(lock, 1.8, HAIR.shadow)
    pen.brush("M42,-7 L22,-3", 1.6, ends=(1, 0.7))
    ear(pen, SKIN, (23, 9), 0.9)


_VIEWS: dict[View, HeadPart] = {
    "front": _front,
    "quarter": three_quarter,
    "profile": _profile,
    "back": _back,
}
