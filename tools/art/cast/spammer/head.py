"""A pudding of a face behind pebble glasses, under a peaked cap."""

from tools.art.cast.spammer.colors import GINGER, NOSE, SERGE, SKIN, UNIFORM
from tools.art.cast.thug import faces
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, RED
from tools.art.ink.pen import Pen
from tools.art.rig.face import ear
from tools.art.rig.pose import Pose

LENS = Tone("#e4faff", "#9cd0ec", WHITE)
# Where an upset leaves the cap, and how askew.
_KNOCKED_CAP = {
    "hurt": ((-6, -22), -20),
    "worried": ((-2, -7), -8),
    "dizzy": ((-4, -3), -17),
    "ko": ((-8, -6), -24),
}


def draw_head(pen: Pen, pose: Pose) -> None:
    expression = pose.expression
    jaw = faces.jaw_drop(expression)
    pen.shape("M-28,-30 L-52,-20 -44,-12 -56,-2 -44,2 -50,14 -28,14Z", GINGER, 3, 0.8)
    pen.shape(ellipse(8, 46 + jaw, 34, 17), SKIN, 5)
    skull = (
        f"M-36,-14 C-36,-54 38,-54 42,-16 Q44,2 52,16 Q58,{50 + jaw} 16,{53 + jaw}"
        f" Q-44,{54 + jaw} -40,12Z"
    )
    with pen.inside(pen.shape(skull, SKIN, 4, shadows=["M-44,-34 L48,-34 46,-19 -44,-15Z"])):
        pen.fill(ellipse(-12, 22, 13, 9), NOSE.base, 0.8)
    ear(pen, SKIN, (-33, 6))
    for x, width in ((39, 12), (7, 18)):
        pen.shape(ellipse(x, -3, width, 17), LENS, 1.5, 0)
    faces.draw_eyes(pen, expression)
    pen.brush("M-11,-5 L-30,-4", 1.6, ends=(1, 1))
    for x, width in ((39, 12), (7, 18)):
        pen.stroke(ellipse(x, -3, width, 17), 4, INK)
    faces.draw_mouth(pen, expression, _oily_grin)
    pen.shape("M12,27 Q16,16 30,18 Q44,16 45,26 L37,24 33,28 27,25 21,29Z", GINGER, 1, 0.5)
    pen.shape(ellipse(34, 12, 12, 10), NOSE, 1.6, 0.7, highlights=[ellipse(38, 8, 4, 3)])
    rattle = ((0, -3 * pose.trail.lift), -4 * pose.trail.hair)
    with pen.at(*_KNOCKED_CAP.get(expression, rattle)):
        _cap(pen)


def _oily_grin(pen: Pen) -> None:
    faces.bared_teeth(pen, "M-8,21 Q14,34 43,27 Q36,45 18,44 Q-2,42 -8,21Z")
    for x in (3, 13, 23, 33):
        pen.brush([(x, 27), (x, 43)], 0.6)
    pen.brush("M-14,25 Q-11,17 -3,16", 0.9)


def _cap(pen: Pen) -> None:
    crown = "M-38,-34 Q-58,-50 -42,-58 Q6,-66 44,-82 Q62,-76 42,-40Z"
    pen.shape(crown, UNIFORM, 4, highlights=["M-20,-58 Q14,-64 42,-76 Q14,-58 -20,-54Z"])
    pen.shape("M-40,-38 Q0,-46 43,-44 L43,-29 Q0,-31 -39,-22Z", RED, 2, 0.8)
    peak = "M2,-30 Q40,-36 68,-22 Q66,-15 54,-17 Q28,-26 2,-26Z"
    pen.shape(peak, SERGE, 1.5, 0.9, highlights=["M30,-30 Q48,-30 60,-23 L32,-27Z"])
    pen.shape(ellipse(24, -52, 13), GOLD, 1.5, 0.6)
    letter(pen, "@", (24, -53), 21, INK)
