"""A sharp young face, with braces, behind a fringe that escapes a teardrop helmet."""

from tools.art.cast.skater.colors import DENIM, HOODIE, MINT, SKIN, WHEEL
from tools.art.cast.thug import faces
from tools.art.ink.color import INK
from tools.art.ink.geometry import ellipse, points
from tools.art.ink.palette import IVORY, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.face import ear
from tools.art.rig.pose import Pose

# Where an upset leaves the helmet, and how askew.
_KNOCKED_HELMET = {"hurt": ((-4, -16), -14), "dizzy": ((-3, -4), -13), "ko": ((-4, -6), 14)}


def draw_head(pen: Pen, pose: Pose) -> None:
    expression = pose.expression
    jaw = faces.jaw_drop(expression)
    skull = (
        f"M-31,-14 C-34,-52 34,-54 40,-18 L39,2 42,18 Q41,{44 + jaw} 31,{58 + jaw}"
        f" Q8,{56 + jaw} -14,34 Q-30,20 -31,-14Z"
    )
    pen.shape(skull, SKIN, 3, shadows=["M-40,-30 L44,-30 42,-16 -12,-12 -16,34 -44,30Z"])
    ear(pen, SKIN, size=1.15)
    pen.brush(f"M-17,-16 Q-16,30 14,{55 + jaw}", 1.8, DENIM.shadow, ends=(1, 1))
    faces.draw_eyes(pen, expression, MINT.shadow)
    faces.draw_brows(pen, expression, weight=2.4)
    faces.draw_mouth(pen, expression, _braces)
    pen.shape("M25,2 Q36,10 49,10 Q50,21 28,21Z", SKIN, 1.2, 0.7, joint=ellipse(22, 11, 8, 12))
    pen.shape("M20,5 L37,6 36,13 19,12Z", IVORY, 0, 0.4)
    for x, y in ((-3, 15), (4, 18), (9, 14)):
        pen.fill(ellipse(x, y, 1.5), SKIN.shadow)
    fringe = points("M2,-36 L44,-40 Q66,-32 70,-8 L56,-20 55,-6 44,-22 34,-17 30,-26 14,-21Z")
    loose = (fringe[:, :1] - 30).clip(0) * 0.3
    pen.shape(fringe - loose * (0.5 * pose.trail.hair, pose.trail.hair), MINT, 2, 0.8)
    with pen.at(*_KNOCKED_HELMET.get(expression, ((0, -2 * pose.trail.lift), 0))):
        _helmet(pen)


def draw_hair(pen: Pen, pose: Pose) -> None:
    hair = points("M-26,-20 Q-46,-6 -64,6 L-48,10 -62,28 -42,23 -46,44 -28,29 -22,40 -10,10Z")
    loose = (hair[:, 1:] + 10).clip(0) * 0.4
    pen.shape(hair - loose * (pose.trail.hair, pose.trail.lift + pose.trail.hair / 2), MINT, 3)


def _braces(pen: Pen) -> None:
    faces.bared_teeth(pen, "M-2,23 Q16,33 38,28 Q35,43 22,43 Q4,42 -2,23Z")
    pen.brush("M2,30 Q18,39 36,34", 0.8, ends=(1, 1))
    for x, y in ((9, 33.5), (19, 36), (29, 35.5)):
        pen.shape(ellipse(x, y, 2.4), STEEL, 0, 0.35)


def _helmet(pen: Pen) -> None:
    shell = "M-88,-42 Q-30,-78 10,-68 Q44,-60 48,-33 Q10,-34 -14,-18 L-36,-10 Q-56,-32 -88,-42Z"
    shine = "M-14,-65 Q14,-68 32,-54 Q10,-62 -14,-60Z"
    with pen.inside(pen.shape(shell, WHEEL, 4, highlights=[shine])):
        pen.fill("M-90,-46 Q-50,-42 -30,-24 Q6,-44 50,-42 L50,0 -90,0Z", HOODIE.base)
    pen.contour(shell)
    for vent in ("M-52,-50 L-30,-55", "M-36,-42 L-16,-48"):
        pen.brush(vent, 2.4)
    for stroke in ("M0,-58 L18,-45", "M17,-59 L1,-43"):
        pen.brush(stroke, 2.6, INK, ends=(0.9, 0.9))
