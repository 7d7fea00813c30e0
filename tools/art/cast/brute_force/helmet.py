"""Brute Force's head in its dented helmet, in head space."""

from tools.art.cast.brute_force.colors import PADDING, SHELL, flushed
from tools.art.cast.brute_force.face import LOOKS, draw_face
from tools.art.cast.brute_force.physique import Heft
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rotated
from tools.art.ink.palette import GOLD, STEEL, TOXIC
from tools.art.ink.pen import Pen

DOME = (
    "M50,-30 C46,-46 38,-54 28,-58 L21,-52 13,-55 8,-62 C-30,-68 -54,-42 -52,-8"
    " Q-52,12 -44,22 L-34,22 Q-28,42 -10,38 Q-2,34 -6,22 Q-10,6 -5,-14 Q-4,-28 8,-31"
    " Q30,-35 50,-30Z"
)
CROSS = "M-15,-13 L-7,-17 0,-6 8,-17 15,-12 6,0 15,12 7,17 0,6 -8,17 -15,12 -6,0Z"
FAR_SIDE = "M-20,-40 L47,-32 Q54,-4 48,22 Q40,34 26,26 L-20,24Z"
LINING = Tone.flat("#34195f")
HINGE = (-16, 26)
POP_TURN = -0.35
"""Degrees that the helmet tips back for each unit that it jumps."""


def draw_head(pen: Pen, pose: Heft) -> None:
    look = LOOKS[pose.expression]
    pop = pose.helmet_pop
    lift, turn = (-0.2 * pop, -pop), POP_TURN * pop
    with pen.at(lift, turn):
        pen.shape(FAR_SIDE, LINING, 0)
    draw_face(pen, look, flushed(pose.flush), pose.trail.phase)
    with pen.at(lift, turn):
        _shell(pen)
    # The guard stays on his jaw, and its elastic is what brings the helmet back.
    elastic = [HINGE, rotated(HINGE, turn) + lift]
    pen.stroke(elastic, 7, closed=False)
    pen.stroke(elastic, 3.4, PADDING.base, closed=False)
    with pen.at(HINGE, look.jaw_drop, stretch=(0.96, 1)):
        _guard(pen)


def _shell(pen: Pen) -> None:
    form = pen.shape(
        DOME,
        SHELL,
        6,
        1.2,
        highlights=["M-30,-48 Q-16,-59 0,-56 L2,-50 Q-14,-52 -26,-43Z"],
        shadows=["M8,-62 L9,-48 20,-43 31,-49 28,-58Z"],
    )
    with pen.inside(form):
        pen.shape("M26,-62 Q36,-48 36,-28 L45,-28 Q46,-50 34,-62Z", PADDING, 0, 0.5)
        pen.brush("M52,-31 Q30,-36 8,-32 Q-5,-29 -6,-14", 3, PADDING.base, ends=(1, 0.3))
        for crack in ("M13,-55 L10,-47 4,-44", "M21,-52 L21,-44 25,-39", "M-48,4 L-41,8 -44,13"):
            pen.brush(crack, 1.1, ends=(1, 0))
    pen.fill(ellipse(-10, -54, 4, 1.8), WHITE)
    with pen.at((-27, -22), -8, 1.1):
        pen.shape(CROSS, TOXIC, 1.6, 0.8)
    pen.shape(ellipse(-23, 12, 6.5), PADDING, 1, 0.6)
    pen.fill(ellipse(-22.5, 12, 3.6), INK)


def _guard(pen: Pen) -> None:
    """Bent out of shape, and slung low enough to leave the grin in view."""
    bars = ("M0,0 Q10,24 44,25 L58,22 66,24 Q82,22 84,10", "M4,10 Q14,38 48,38 Q78,38 84,10")
    for width, color in ((7.4, INK), (3.8, GOLD.base)):
        for bar in (*bars, "M32,24 L33,36", "M64,24 L63,35"):
            pen.stroke(bar, width, color, closed=False)
    pen.shape(ellipse(0, 0, 4.4), STEEL, 1, 0.6)
