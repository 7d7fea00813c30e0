"""Hypnotised staff at their desks, and the screens that keep them so."""

import math

from tools.art.ink.geometry import ellipse, rectangle, rotated
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.workshop import Workshop, animate
from tools.art.sheet import Reel

SHADOW = "#1c2040"
TRANCE = "#68d878"


def add_loops(workshop: Workshop) -> None:
    """`typist` sits behind a surface at the origin, and `spiral` stands on one."""
    workshop.loop("typist", Reel(animate(_typist, Bounds(-30, -57, 30, 0), 12), ticks=132))
    workshop.loop("spiral", Reel(animate(_spiral, Bounds(-27, -45, 27, 0), 8), ticks=48))


def _typist(easel: Easel, progress: float) -> None:
    with easel.at((0, 8), 7 * math.sin(progress * math.tau)):
        shoulders = "M-22,4 Q-23,-26 -6,-28 L-5,-34 5,-34 6,-28 Q23,-26 22,4Z"
        head = "M-11,-42 L-13,-53 -4,-60 2,-57 9,-58 13,-51 11,-42 C9,-26 -9,-26 -11,-42Z"
        for part in (shoulders, head):
            easel.fill(part, SHADOW)
            easel.rim_light(part, "#68d8b0", (-1.8, 0.9))
        easel.fill("M-2,-27 L2,-27 4,-10 0,-6 -4,-10Z", "#404c70")
        with easel.lit():
            for x in (-4.5, 4.5):
                easel.fill(ellipse(x, -44, 2.4), TRANCE)


def _spiral(easel: Easel, progress: float) -> None:
    easel.box(-4, -8, 8, 8, SHADOW)
    easel.box(-25, -42, 50, 36, "#303858")
    glass = rectangle(-22, -39, 44, 30)
    easel.fill(glass, "#103830")
    with easel.lit(), easel.inside(glass), easel.at((0, -24), progress * 360):
        arm = [rotated((turn / 44, 0), turn) for turn in range(0, 1260, 15)]
        easel.stroke(arm, 2.6, TRANCE, 0.62, closed=False)
