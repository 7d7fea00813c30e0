"""Malgosia's teal dress, sash and coral beads."""

import math

import numpy as np

from tools.art.cast.malgosia.face import FAIR
from tools.art.ink.color import Tone
from tools.art.ink.geometry import Outline, Points, ellipse, points, rotated, vector
from tools.art.ink.palette import RED
from tools.art.ink.pen import Pen
from tools.art.rig.character import BodyPart
from tools.art.rig.clothes import ribbon
from tools.art.rig.skeleton import Figure

TEAL = Tone("#19b5a8", "#0f6a80", "#6fe6cc")
LACE = "#fff3d8"

WAIST = -15
SKIRT_LENGTH = 50
HEM_HALF_WIDTH = 32

# Skirt space hangs from the middle of the waist.
_SKIRT = (
    "M-9,-1 C-20,8 -22,28 -32,45 Q-27,52 -18,49 Q-10,56 -1,51 Q9,56 17,50 Q27,52 32,44"
    " C23,28 21,8 9,-1Z"
)
_HEM_BAND = "M-33,40 Q-26,47 -17,44 Q-10,51 -1,46 Q9,51 16,45 Q26,47 33,39"
_PLEAT_SHADOWS = (
    "M-6,4 Q-13,26 -18,50 L-10,56 Q-9,26 -6,4Z",
    "M1,8 L-1,52 6,56Z",
    "M8,12 Q13,30 17,51 L22,53 Q16,30 8,12Z",
)
_PLEATS = ("M-9,16 Q-14,32 -18,49", "M0,24 L-1,51", "M12,27 L17,50")
_BEADS = ((-3.4, -51), (-2.2, -48.4), (0, -46.6), (2.7, -46.2), (5, -47.8), (6, -50.4))


def draw_dress(pen: Pen, figure: Figure) -> None:
    draw_bodice(pen, figure, _skirt)


def draw_bodice(pen: Pen, figure: Figure, skirt: BodyPart) -> None:
    torso = figure.torso
    pen.shape(
        torso("M-10,-30 L-14,-46 Q-5,-49 -2.5,-53 L4.5,-53 Q7,-49 14,-46 L12,-30Z"),
        FAIR,
        0,
        joint=torso(ellipse(1, -54, 3.4, 3)),
    )
    skirt(pen, figure)
    pen.shape(
        torso(
            "M-8,-15 Q-9,-26 -13,-36 L-13,-47 -8,-49.5 Q-4,-40 4,-39.5 Q10,-41 9,-49.5 L13,-47.5"
            " Q14,-41 16.5,-36 Q18,-30 12,-26 L8.5,-15Z"
        ),
        TEAL,
        4,
        shadows=[torso("M-4,-30 Q6,-25 16,-29 L10,-22Z")],
        highlights=[torso("M8,-37 Q14,-38 15,-32 Q12,-35 8,-37Z")],
    )
    pen.shape(torso("M-9,-20 Q0,-18 10,-20 L10,-13.5 Q0,-11.5 -10,-13.5Z"), RED, 2, 0.8)
    for x, y in _BEADS:
        pen.shape(torso(ellipse(x, y, 1.4)), RED, 0.5, 0.3)


def draw_sash_tails(pen: Pen, figure: Figure) -> None:
    trail, knot = figure.pose.trail, figure.on_torso(-9, -16)
    stream = 34 * trail.cloth + 40 * trail.lift
    for heading, length in ((142, 29), (126, 35)):
        headings = (heading + stream / 2, heading + stream - 6)
        tail = ribbon(knot, headings, length, (1.5, 3.6, 0.4), 16, trail.phase + length / 20)
        pen.shape(tail.outline, RED, 1.6, 0.8)


def _skirt(pen: Pen, figure: Figure) -> None:
    def hung(outline: Outline) -> Points:
        return _hung(figure, outline)

    form = pen.shape(
        hung(_SKIRT),
        TEAL,
        4,
        shadows=map(hung, _PLEAT_SHADOWS),
        highlights=[hung("M10,5 Q19,16 23,34 Q16,18 10,5Z")],
    )
    band = points(_HEM_BAND)
    with pen.inside(form):
        pen.brush(hung(band), 2.6, LACE, ends=(1, 1))
        for x, y in hung(band[4::7] - (0, 5)):
            pen.fill(ellipse(x, y, 1.1), LACE)
    for pleat in _PLEATS:
        pen.brush(hung(pleat), 0.8, ends=(0, 0.8))


def _hung(figure: Figure, outline: Outline) -> Points:
    """Carry skirt space into the pose: the hem trails, flares, ripples and clears the knees."""
    pose, trail = figure.pose, figure.pose.trail
    waist = figure.on_torso(0, WAIST)
    x, y = points(outline).T
    fall, side = np.clip(y / SKIRT_LENGTH, 0, None), x / HEM_HALF_WIDTH
    tilt = pose.lean - pose.bend * 0.2
    legs = (figure.near_leg, figure.far_leg)
    knees = [rotated(leg.upper.end - waist, -tilt * 0.6) for leg in legs]
    back = min(-HEM_HALF_WIDTH, *(knee[0] - 10 for knee in knees)) - 13 * trail.cloth
    front = max(HEM_HALF_WIDTH - 7 * trail.cloth, *(knee[0] + 4 for knee in knees))
    push = np.interp(side, (-1, 1), (back + HEM_HALF_WIDTH, front - HEM_HALF_WIDTH))
    x = x + push * fall**0.8 + 8 * trail.lift * side * fall
    raised_knee = max(0, SKIRT_LENGTH - min(knee[1] for knee in knees))
    y = y - raised_knee * np.clip(side + 0.1, 0, None) * fall
    rise = trail.lift * (5 + 10 * side**2) + 0.5 * np.abs(push * side)
    ripple = 1.8 * np.sin(side * 4 + trail.phase * math.tau)
    y = y + (ripple - rise) * fall**2
    # The waistband turns with the torso, while the hem stays level.
    turns = tilt * np.clip(1 - fall * 0.6, 0, 1)
    return (
        points([rotated(vector(*at), turn) for *at, turn in zip(x, y, turns, strict=True)]) + waist
    )
