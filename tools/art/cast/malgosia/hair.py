"""Malgosia's hair and the poppy in it, in head space."""

import math

import numpy as np

from tools.art.ink.color import INK, Tone, mix
from tools.art.ink.geometry import Outline, Points, ellipse, points
from tools.art.ink.palette import GOLD, RED
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Pose

HONEY = Tone("#f7bb45", "#c46a2e", "#ffeba6")
STRAND = mix(HONEY.shadow, INK, 0.55)

ROOTS, TIPS = -25, 95
"""Hair starts to trail below `ROOTS` and trails fully at `TIPS`."""


def draw_mane(pen: Pen, pose: Pose) -> None:
    """The hair behind her head and shoulders."""
    pen.shape(
        _trailed(
            "M30,-44 C4,-82 -52,-62 -52,-12 C-52,16 -64,28 -80,22 Q-78,40 -62,45 "
            "Q-70,66 -92,62 Q-80,88 -54,78 Q-54,92 -66,100 Q-34,106 -22,80 Q-18,90 -22,98 "
            "Q0,88 2,70 Q24,76 42,66 Q58,58 60,40 Q54,46 48,44 Q62,-10 30,-44Z",
            pose,
        ),
        HONEY,
        3.5,
        shadows=[_trailed("M-24,0 L46,-10 44,46 36,80 -22,100 -24,66 Q-34,40 -24,0Z", pose)],
        highlights=[
            _trailed("M-43,4 Q-46,28 -62,35 Q-42,32 -43,4Z", pose),
            _trailed("M-44,44 Q-52,66 -70,73 Q-46,70 -44,44Z", pose),
        ],
    )
    for strand in (
        "M-38,4 Q-40,38 -62,45",
        "M-34,34 Q-34,66 -54,78",
        "M-24,48 Q-18,64 -22,80",
    ):
        pen.brush(_trailed(strand, pose), 0.8, STRAND, ends=(0, 0.8))


def draw_fringe(pen: Pen, pose: Pose) -> None:
    pen.shape(
        _trailed(
            "M25,-39 Q20,-28 9,-24 Q12,-29 11,-33 Q2,-22 -14,-17 Q-21,4 -15,24 Q-10,40 -22,52 "
            "Q-20,42 -27,34 Q-42,18 -41,-6 C-48,-60 6,-74 27,-54 C52,-60 58,-20 45,12 "
            "Q48,-26 25,-39Z",
            pose,
        ),
        HONEY,
        2.2,
        0.85,
        highlights=[
            "M-26,-40 Q-10,-60 18,-54 L8,-49 13,-47 -2,-41 -2,-45 -16,-35 -14,-43Z",
            "M33,-49 Q45,-46 47,-30 L41,-39 40,-35Z",
        ],
        joint="M-60,36 L-28,36 -28,-40 -4,-54 -60,-70Z",
    )
    for strand in ("M27,-54 Q24,-46 25,-39", "M20,-47 Q17,-39 11,-33", "M-22,-6 Q-30,12 -22,32"):
        pen.brush(_trailed(strand, pose), 0.7, STRAND, ends=(0.3, 0.3))
    with pen.at((-30, -24)):
        draw_poppy(pen)


def draw_poppy(pen: Pen) -> None:
    for petal in range(5):
        with pen.at((0, 0), petal * 72 + 10):
            pen.shape("M0,0 C4,-12 17,-8 15,0 C17,8 4,12 0,0Z", RED, 0.9, 0.5)
    pen.fill(ellipse(0, 0, 4.6), INK)
    pen.fill(ellipse(0.5, -0.5, 2), GOLD.base)


def _trailed(outline: Outline, pose: Pose) -> Points:
    rest = points(outline)
    freedom = np.clip((rest[:, 1] - ROOTS) / (TIPS - ROOTS), 0, None) ** 1.7
    # The locks by her far cheek are short, so they move less than those down her back.
    freedom *= np.interp(rest[:, 0], (-40, 40), (1, 0.4))
    trail = pose.trail
    # Hair hangs by its own weight, so the tips undo most of the head's tilt.
    across = -34 * trail.hair - 22 * trail.lift + 1.1 * pose.head_tilt
    down = -22 * abs(trail.hair) - 34 * trail.lift
    wave = 5 * np.sin(rest[:, 1] / 26 - trail.phase * math.tau)
    return points(rest + np.outer(freedom, (across, down)) + np.outer(freedom * wave, (1, 0.6)))
