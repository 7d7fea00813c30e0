"""A long jaw and a big grin, under mirror shades, a headband and a great deal of hair."""

from tools.art.cast.ten_x.colors import MANE, MIRROR
from tools.art.cast.thug import faces
from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse, points
from tools.art.ink.palette import GOLD, RED, SKIN
from tools.art.ink.pen import Pen
from tools.art.rig.clothes import ribbon
from tools.art.rig.face import ear, eye, windswept
from tools.art.rig.pose import Pose

# Where the shades are when they are not over his eyes, and how askew.
_SHADES_OFF = {
    "hurt": ((2, -38), -20),
    "dizzy": ((2, 17), 16),
    "ko": ((-2, -30), -14),
    "worried": ((3, 17), 5),
    "glum": ((-2, -34), -6),
    "friendly": ((-2, -34), -6),
}
_MANE = (
    "M20,-40 L6,-70 -34,-88 -32,-72 -72,-72 -60,-54 -96,-40 -72,-26 -100,4 -74,6 -92,44 -64,34"
    " -66,74 -42,52 -30,80 -14,44 10,20Z"
)
_QUIFF = (
    "M-36,-22 L-50,-62 -30,-54 -26,-94 -6,-70 12,-104 22,-72 54,-90 46,-62 74,-58 50,-42 62,-26"
    " 38,-34 Q0,-42 -36,-22Z"
)
_LENS = "M-10,-14 L22,-12 Q22,12 6,13 Q-10,12 -10,-14Z"


def draw_head(pen: Pen, pose: Pose) -> None:
    expression = pose.expression
    jaw = faces.jaw_drop(expression)
    skull = (
        f"M-30,-14 C-34,-52 34,-54 40,-18 L39,2 41,20 Q40,{44 + jaw} 42,{60 + jaw}"
        f" Q30,{69 + jaw} 16,{63 + jaw} Q-8,{52 + jaw} -16,32 Q-30,20 -30,-14Z"
    )
    pen.shape(skull, SKIN, 3, shadows=["M-40,-30 L-12,-20 -12,30 -44,40Z"])
    pen.brush(f"M31,{57 + jaw} L30,{64 + jaw}", 0.9, SKIN.shadow)
    ear(pen, SKIN)
    pen.stroke(ellipse(-30, 27, 6, 7.5), 3.2, GOLD.base)
    _mouth(pen, expression)
    if expression in _SHADES_OFF:
        _eyes(pen, expression)
    pen.shape("M25,0 Q36,10 52,15 Q48,23 28,22Z", SKIN, 1.2, 0.7, joint=ellipse(22, 11, 8, 12))
    shine = ("M-18,-52 L-20,-78 -8,-58Z", "M6,-56 L12,-88 18,-58Z", "M28,-54 L46,-78 38,-52Z")
    quiff = pen.shape(windswept(_QUIFF, pose.trail), MANE, 3)
    with pen.inside(quiff):
        for lock in shine:
            pen.fill(windswept(lock, pose.trail), MANE.light)
    pen.shape("M-35,-28 Q2,-46 42,-37 L43,-23 Q4,-32 -33,-13Z", RED, 2, 0.8)
    with pen.at(*_SHADES_OFF.get(expression, ((0, 0), 0))):
        _shades(pen)


def draw_hair(pen: Pen, pose: Pose) -> None:
    trail, mane = pose.trail, points(_MANE)
    loose = (mane[:, 1:] + 30).clip(0) * 0.3
    mane = mane - loose * (trail.hair, trail.lift + trail.hair / 2)
    with pen.inside(
        pen.shape(mane, MANE, 5, shadows=["M-50,-20 L0,-20 0,90 -30,60 -52,30 -44,10Z"])
    ):
        for lock in ("M-40,-44 L-72,-38", "M-48,-14 L-76,2"):
            pen.brush(lock, 1.6, MANE.shadow)
    for spread, length in ((0, 84), (24, 66)):
        tip = 140 + spread + 32 * trail.hair + 20 * trail.lift
        tail = ribbon((-36, -20), (186 + spread, tip), length, (4, 7, 1), 14, trail.phase)
        pen.shape(tail.outline, RED, 1.5, 0.8)


def _shades(pen: Pen) -> None:
    pen.brush("M-30,-10 L44,-12", 2.2, INK, ends=(1, 1))
    for place, width in (((36, 0), 0.62), ((0, 0), 1.05)):
        with pen.at(place, stretch=(width, 1)), pen.inside(pen.shape(_LENS, MIRROR, 0, 1.1)):
            pen.fill("M-12,1 Q6,-4 24,0 L24,16 -12,16Z", MIRROR.shadow)
            pen.fill("M8,-14 L15,-14 3,14 -3,14Z", WHITE)


def _eyes(pen: Pen, expression: str) -> None:
    if expression == "glum":
        eye(pen, "M-4,2 L18,-4 Q18,10 2,10Z", "M-7,3 L20,-5", (10, 5), 3.4)
        eye(pen, "M28,-4 L39,1 38,9 29,8Z", "M26,-5 L41,2", (34, 5), 2.6)
    elif expression == "friendly":
        eye(pen, ellipse(8, -1, 10, 10), "M-4,-4 Q8,-17 19,-4", (11, -1), 4)
        pen.brush("M28,1 Q34,-8 41,0", 1.8, ends=(0.6, 0.6))
    else:
        faces.draw_eyes(pen, expression)


def _mouth(pen: Pen, expression: str) -> None:
    if expression == "glum":
        pen.brush("M6,44 Q20,29 35,40", 1.6, ends=(0.5, 0.5))
        pen.brush("M16,45 Q23,42 29,45", 1, SKIN.shadow)
    else:
        faces.draw_mouth(pen, expression, _grin)


def _grin(pen: Pen) -> None:
    faces.bared_teeth(pen, "M-5,21 Q16,33 38,28 Q36,46 22,46 Q2,44 -5,21Z")
    pen.brush("M0,31 Q18,41 36,36", 0.6, ends=(1, 1))
    pen.brush("M-10,25 Q-8,18 -1,17", 0.9)
