"""A horned hood, and a mask printed with fangs."""

from tools.art.cast.thug import faces
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, points
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Pose

HOODIE = Tone("#f5303c", "#a01240", "#ff8a70")
SKIN = Tone("#e4d0f4", "#9c7cc8", "#fff4ff")
HORN = Tone("#fff0c0", "#d09a58", "#ffffff")
_GLOWERING = ("sneer", "grit", "shout", "jeer")
_GLUM = ("hurt", "worried", "ko", "dizzy", "winded")


def draw_head(pen: Pen, pose: Pose) -> None:
    pen.shape("M16,-50 Q40,-58 38,-84 Q60,-58 38,-34Z", HORN, 2)
    x, y = -70 - 12 * pose.trail.hair, -14 - 16 * pose.trail.lift - 10 * pose.trail.hair
    hood = (
        f"M54,-22 Q40,-62 -4,-60 Q-36,-58 -48,-34 Q-56,-22 {x:.1f},{y:.1f} Q-60,8 -48,16"
        " Q-42,52 8,62 Q52,58 52,14Z"
    )
    fold = "M-46,-8 Q-34,30 -8,50 Q-40,40 -50,12Z"
    shine = "M4,-53 Q28,-52 42,-34 Q24,-45 6,-46Z"
    pen.shape(hood, HOODIE, 5, shadows=[fold], highlights=[shine])
    opening = "M-16,-20 Q16,-42 50,-22 Q52,50 16,54 Q-22,44 -16,-20Z"
    pen.stroke(opening, 9, HOODIE.light)
    brow_shade = "M-24,-50 L60,-50 56,-14 Q18,-30 -8,-12 L-10,30 -24,30Z"
    with pen.inside(pen.shape(opening, SKIN, 0, 0.8, shadows=[brow_shade])):
        _eyes(pen, pose.expression)
        _mask(pen, pose.expression)
    pen.shape("M-24,-42 Q-38,-64 -20,-90 Q-18,-64 0,-52 Q-8,-38 -24,-42Z", HORN, 2.5)
    pen.brush("M-27,-58 Q-19,-56 -13,-62", 0.8)


def _eyes(pen: Pen, expression: str) -> None:
    if expression not in _GLOWERING:
        faces.draw_eyes(pen, expression)
        return
    near, far = "M-9,-16 L21,-3 Q14,12 -1,8 Q-10,0 -9,-16Z", "M28,-3 L47,-15 Q48,8 32,8Z"
    for almond, x in ((near, 10), (far, 39)):
        with pen.inside(pen.shape(almond, GOLD, 0, 0.7)):
            pen.fill(ellipse(x, -1, 2.6, 8), INK)
    pen.brush("M-13,-20 L23,-4", 2.6, ends=(0.3, 0.8))
    pen.brush("M50,-19 L26,-4", 2.4, ends=(0.3, 0.8))


def _mask(pen: Pen, expression: str) -> None:
    pen.shape("M-24,12 Q6,20 28,10 Q42,16 58,12 L58,70 -24,70Z", CHARCOAL, 0, 0.7)
    fangs = points("M-2,0 L4,11 10,3 16,10 22,3 28,10 34,3 39,11 44,0Z")
    curl = (fangs[:, :1] - 22) ** 2 / 70 * (0, 1 if expression in _GLUM else -1)
    pen.fill(fangs + curl + (0, 26), IVORY.base)
    if gape := faces.jaw_drop(expression):
        pen.fill(fangs * (0.7, -0.7) + curl / 2 + (6, 38 + gape), IVORY.base)
