"""Grace's head: a broad jaw, winged glasses on a chain, and a bun with a screwdriver through it."""

from tools.art.cast.grace.colors import FRAMES, HAIR, SKIN
from tools.art.cast.grace.expressions import EXPRESSIONS
from tools.art.ink.color import INK, mix
from tools.art.ink.geometry import ellipse, points, rounded
from tools.art.ink.palette import GOLD, IVORY, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.face import ear
from tools.art.rig.pose import Pair, Pose, Trail

BLUSH = "#f06a6a"
WRINKLE = mix(SKIN.shadow, INK, 0.35)

_SWEPT_UP = (
    "M-20,8 L-28,-2 -35,22 Q-52,8 -47,-20 Q-42,-56 -4,-58 Q18,-70 40,-58 Q56,-46 44,-26"
    " Q38,-38 24,-38 Q14,-36 8,-41 Q-2,-32 -13,-28 Q-21,-14 -20,8Z"
)
_STRANDS = (
    "M8,-41 Q12,-56 30,-58", "M24,-39 Q32,-50 44,-46", "M-12,-30 Q-14,-46 -4,-56",
    "M-24,-10 Q-34,-26 -26,-46", "M-35,12 Q-44,-8 -38,-28",
)  # fmt: skip
_FROM_BEHIND = "M-44,14 Q-56,-56 0,-60 Q54,-56 44,14 Q30,30 0,30 Q-30,30 -44,14Z"
_LENSES = (
    "M-17,-17 Q2,-11 19,-9 Q22,12 8,14 Q-10,14 -11,-4Z",
    "M27,-9 Q40,-11 53,-17 L48,-3 Q47,13 37,13 Q26,12 27,-9Z",
)


def head(pen: Pen, pose: Pose) -> None:
    if pose.head_view == "back":
        _from_behind(pen, pose.trail)
        return
    expression = EXPRESSIONS[pose.expression]
    _bun(pen, (-24, -70), pose.trail)
    _face(pen, expression.jaw)
    pen.shape(_SWEPT_UP, HAIR, 3.5, highlights=["M14,-52 Q26,-62 40,-54 Q26,-56 14,-48Z"])
    for strand in _STRANDS:
        pen.brush(strand, 1, HAIR.shadow)
    ear(pen, SKIN, (-29, 9), 0.9)
    pen.shape(ellipse(-29, 23, 5.5), IVORY, 1, 0.6)
    expression.eyes(pen)
    expression.brows(pen)
    with pen.at((20, 0), expression.askew), pen.at((-20, 0)):
        _glasses(pen, pose.trail)
    pen.shape("M24,8 Q38,16 33,22 Q27,26 19,22", SKIN, 1.2, 0.7, joint=ellipse(19, 12, 8, 9))
    expression.mouth(pen)


def _face(pen: Pen, jaw: float) -> None:
    chin = 54 + jaw
    outline = (
        f"M-32,-25 Q0,-58 38,-38 Q45,-22 44,-8 L44,6 Q52,20 45,34 Q44,{chin - 4} 28,{chin}"
        f" Q4,{chin + 6} -16,{chin - 10} Q-32,32 -32,10Z"
    )
    shade = (
        f"M-36,-40 L20,-44 Q-10,-28 -15,-6 Q-20,28 -2,{chin - 8} Q16,{chin} 42,{chin - 10}"
        " L40,80 -44,60Z"
    )
    pen.shape(outline, SKIN, 0, shadows=[shade], highlights=[ellipse(26, -31, 9, 2.6)])
    pen.fill(ellipse(-3, 22, 9, 5.5), BLUSH, 0.55)
    pen.fill(ellipse(43, 21, 4, 5), BLUSH, 0.5)
    pen.brush("M11,19 Q0,23 -3,34", 0.9, WRINKLE)
    pen.brush(f"M12,{chin - 7} Q23,{chin - 3} 33,{chin - 8}", 0.8, WRINKLE)


def _glasses(pen: Pen, trail: Trail) -> None:
    sway = -12 * trail.hair
    chain = points(f"M-16,-8 Q{-16 + sway},{44 - 10 * trail.lift} -38,36")
    for x, y in chain[2::2]:
        pen.shape(ellipse(x, y, 2.2), GOLD, 0, 0.35)
    for frame, closed in (("M-14,-11 L-27,-5", False), ("M19,-6 Q23,-9 27,-6", False)):
        pen.stroke(frame, 6, INK, closed=closed)
        pen.stroke(frame, 3, FRAMES.base, closed=closed)
    for lens in _LENSES:
        pen.fill(lens, FRAMES.light, 0.16)
        pen.stroke(lens, 6.2, INK)
        pen.stroke(lens, 3.4, FRAMES.base)
    for wing in ("M-19,-19 L-2,-13 -11,-4Z", "M55,-19 L41,-12 48,-4Z"):
        pen.fill(wing, FRAMES.base)
    pen.fill(ellipse(-12, -13, 1.8), FRAMES.light)


def _bun(pen: Pen, rest: Pair, trail: Trail) -> None:
    with pen.at((rest[0] - 6 * trail.hair, rest[1] - 5 * trail.lift), -8 * trail.hair):
        with pen.at((0, -6), -14):
            pen.shape("M0,-2.5 L38,-2.5 44,-4 44,4 38,2.5 0,2.5Z", STEEL, 0, 0.6)
            pen.shape(rounded(-52, -7, 30, 14, 6), GOLD, 2, 0.8)
            pen.brush("M-46,0 L-30,0", 0.8, GOLD.shadow)
        pen.shape(ellipse(0, 0, 26, 23), HAIR, 4)
        for coil in ("M-17,8 Q-18,-14 4,-17", "M-6,10 Q-8,-7 12,-10", "M6,10 Q8,0 19,-2"):
            pen.brush(coil, 1, HAIR.shadow)


def _from_behind(pen: Pen, trail: Trail) -> None:
    pen.shape(ellipse(0, 20, 40, 32), SKIN, 6)
    for side in (-1, 1):
        pen.shape(ellipse(side * 45, 10, 6, 9), SKIN, 1, 0.8)
        pen.shape(ellipse(side * 46, 23, 5), IVORY, 1, 0.6)
    pen.shape(_FROM_BEHIND, HAIR, 5)
    for x in (-32, -14, 14, 32):
        pen.brush(f"M{x},22 Q{x * 1.2},-14 {x * 0.4},-42", 1, HAIR.shadow)
    _bun(pen, (0, -60), trail)
