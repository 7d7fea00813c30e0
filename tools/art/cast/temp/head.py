"""All ears and eyes, under a hard hat that fits nobody."""

from tools.art.cast.thug import faces
from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import CHARCOAL, IVORY, LEATHER, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.face import ear, mouth
from tools.art.rig.pose import Pose

SKIN = Tone("#e8a874", "#b0644c", "#ffd0a0")
# Where each face leaves the hat, and how askew. Any effort brings it down over his eyes.
_HAT = {
    "grit": ((3, 27), 7),
    "shout": ((4, 27), 10),
    "hurt": ((-10, -44), -26),
    "worried": ((-3, -7), -9),
    "dizzy": ((-6, 0), -20),
    "ko": ((2, -26), 14),
}


def draw_head(pen: Pen, pose: Pose) -> None:
    expression = pose.expression
    jaw = faces.jaw_drop(expression)
    tuft = "M-4,-40 Q-16,-58 -24,-56 Q-4,-68 6,-46 Q10,-64 24,-62 Q14,-54 14,-40Z"
    if expression in ("hurt", "ko"):
        pen.shape(tuft, LEATHER, 2, 0.8)
    skull = (
        f"M-36,-8 C-38,-56 44,-56 44,-10 Q50,24 38,{42 + jaw} Q14,{62 + jaw} -14,{44 + jaw}"
        " Q-36,30 -36,-8Z"
    )
    with pen.inside(pen.shape(skull, SKIN, 4)):
        pen.shape(
            "M-44,-60 L50,-60 46,-30 30,-36 20,-28 6,-35 -12,-26 -22,-2 -44,6Z", LEATHER, 2, 0.6
        )
    ear(pen, SKIN, (-36, 12), 1.5)
    with pen.at((-2, 1), scale=1.15):
        faces.draw_eyes(pen, "worried" if expression == "set" else expression)
    for x, y in ((-10, 18), (-3, 22), (-12, 25)):
        pen.fill(ellipse(x, y, 1.6), SKIN.shadow)
    faces.draw_mouth(pen, expression, _hopeful_smile)
    pen.shape(ellipse(31, 16, 9, 7), SKIN, 1.6, 0.6)
    rattle = ((0, -4 * pose.trail.lift), -5 - 6 * pose.trail.hair)
    with pen.at(*_HAT.get(expression, rattle)):
        _hard_hat(pen)


def _hopeful_smile(pen: Pen) -> None:
    mouth(pen, "M2,28 Q18,34 36,29 Q32,44 18,43 Q6,42 2,28Z", [rectangle(13, 24, 17, 14)])
    pen.brush("M21.5,31 L21.5,38", 0.6, ends=(1, 1))


def _hard_hat(pen: Pen) -> None:
    pen.shape("M-50,-20 C-56,-90 56,-92 54,-22Z", IVORY, 7)
    pen.shape("M-10,-76 Q22,-86 42,-52 L34,-52 Q18,-74 -10,-70Z", IVORY, 1.5, 0.7)
    pen.brush("M-30,-28 Q-32,-48 -20,-60", 1)
    pen.shape("M-60,-22 Q0,-32 56,-28 Q76,-25 78,-16 Q10,-20 -60,-11Z", IVORY, 2.5, 0.9)
    pen.shape(ellipse(14, -46, 14), CHARCOAL, 0, 0.5)
    for stroke in ("M7,-53 L21,-39", "M21,-53 L7,-39"):
        pen.brush(stroke, 2.6, TOXIC.base, ends=(0.9, 0.9))
