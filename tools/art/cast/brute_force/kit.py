"""Brute Force's torso: a jersey two sizes too small, under the yoke of his pads."""

from functools import partial

from tools.art.cast.brute_force.colors import BRISTLE, HIDE, JERSEY, PADDING, SHELL
from tools.art.cast.brute_force.physique import Heft, on_trunk
from tools.art.ink.color import INK
from tools.art.ink.geometry import ellipse, points
from tools.art.ink.palette import GOLD, IVORY, LEATHER
from tools.art.ink.pen import Pen
from tools.art.rig.skeleton import Figure

SHIRT = (
    "M-35,-30 C-40,-52 -58,-72 -55,-104 Q-48,-138 -4,-138 Q48,-136 55,-104 Q62,-80 51,-60"
    " Q54,-48 51,-38 Q30,-36 16,-29 L10,-33 5,-26 Q-16,-22 -35,-30Z"
)
GUT = "M-31,-40 Q-36,-14 -25,-6 Q8,6 32,-3 Q54,-14 48,-48Z"
YOKE = "M-52,-112 Q-50,-146 -4,-146 Q48,-144 54,-112 L55,-100 Q36,-92 20,-98 Q-14,-88 -50,-98Z"
ZERO = "M-6,-9 Q-6,-15 0,-15 Q6,-15 6,-9 L6,9 Q6,15 0,15 Q-6,15 -6,9Z"
DIGITS = ((-11, 1.15), (6.5, 1.15), (23.5, 1.08), (39, 0.92))
"""Where each zero is across the chest, and its width as the chest curves away."""
NUMBER_HEIGHT = -67


def draw_torso(pen: Pen, figure: Figure, pose: Heft) -> None:
    on = partial(on_trunk, figure, pose)
    pen.shape(figure.torso("M-25,-10 L27,-10 25,3 Q2,9 -24,2Z"), LEATHER, 2, 0.9)
    pen.shape(figure.torso("M7,-2 L19,-3 19,7 7,8Z"), GOLD, 1.5, 0.7)
    hem_shadow = on("M-40,-40 L56,-48 54,-32 Q10,-16 -40,-20Z")
    pen.shape(on(GUT), HIDE, 6, 1.1, shadows=[hem_shadow])
    pen.brush(on("M24,-16 Q28,-10 32,-17"), 1.8, ends=(0.4, 0.4))
    for hair in ("M17,-9 L15,-13", "M36,-20 L38,-24", "M22,-5 L21,-9"):
        pen.brush(on(hair), 0.9, BRISTLE)

    folds = (
        "M-50,-76 Q-30,-52 -6,-44 Q-28,-46 -42,-52Z",
        "M-36,-40 Q-10,-34 14,-38 Q-8,-28 -36,-32Z",
        "M-56,-104 L58,-104 58,-92 Q36,-85 20,-91 Q-14,-80 -56,-90Z",
    )
    shirt = pen.shape(
        on(SHIRT),
        JERSEY,
        12,
        1.2,
        shadows=[on(fold) for fold in folds],
        highlights=[on("M24,-46 Q40,-51 50,-50 L49,-44 Q36,-44 24,-46Z")],
    )
    with pen.inside(shirt):
        for crease in ("M-38,-50 Q-28,-42 -14,-41", "M52,-58 Q48,-52 40,-49"):
            pen.brush(on(crease), 1.1)
        for x, width in DIGITS:
            zero = points(ZERO) * (width, 1)
            pen.shape(on(zero + points([(x, NUMBER_HEIGHT)])), IVORY, 1.2, 0.8)
            pen.fill(on(zero * (0.3, 0.62) + (x, NUMBER_HEIGHT)), INK)

    yoke = pen.shape(on(YOKE), PADDING, 6, 1.15)
    with pen.inside(yoke):
        pen.brush(on("M-52,-101 Q-14,-91 20,-101 Q36,-95 57,-103"), 4, SHELL.base, ends=(1, 1))
    pen.shape(on(ellipse(10, -128, 34, 17)), SHELL, 5)
    for lace in ("M14,-108 L26,-102", "M26,-108 L14,-102"):
        pen.brush(on(lace), 1.3, ends=(1, 1))
