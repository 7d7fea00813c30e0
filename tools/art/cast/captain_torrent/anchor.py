"""The anchor, drawn from its ring with the crown pointing down."""

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, rounded, star
from tools.art.ink.palette import IVORY
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import LEAF, PINK, WOOD

IRON = Tone("#8ca8c8", "#485888", "#e0f4ff")
LENGTH = 150


def draw_anchor(pen: Pen) -> None:
    pen.stroke(ellipse(0, -6, 11), 9, INK)
    pen.stroke(ellipse(0, -6, 11), 5.6, IRON.base)
    body = (
        "M-6,4 L6,4 9,124 Q32,122 40,102 L30,102 Q36,84 52,76 Q62,92 60,110 L53,106 Q42,142 10,144"
        f" L0,{LENGTH} -10,144 Q-42,142 -53,106 L-60,110 Q-62,92 -52,76 Q-36,84 -30,102 L-40,102"
        " Q-32,122 -9,124Z"
    )
    pen.shape(body, IRON, 5, 1.3, highlights=["M2,40 L4,40 6,120 3,120Z", "M50,82 L56,100 48,92Z"])
    pen.shape(rounded(-30, 16, 60, 11, 5), WOOD, 3, 1.1)
    pen.shape("M-36,122 Q-44,136 -38,146 L-33,138 -28,149 Q-24,136 -26,127Z", LEAF, 2, 0.7)
    pen.shape(star(4, 133, 11, 5, turn=14), PINK, 2, 0.7)
    for x, y in ((30, 127), (37, 121)):
        pen.shape(ellipse(x, y, 3), IVORY, 1, 0.5)
