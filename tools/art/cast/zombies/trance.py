"""What marks the hypnotised: spiral eyes, a slack mouth and a company lanyard."""

import numpy as np

from tools.art.cast.thug import faces
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import IVORY, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.face import mouth
from tools.art.rig.pose import Pose
from tools.art.rig.skeleton import Figure
from tools.art.rig.smears import WATER

SPIRAL = "#b0129a"
EYE = Tone.flat("#f6ffd8")
_JOLTED_AWAKE = ("hurt", "ko", "worried", "winded")


def draw_eyes(pen: Pen, pose: Pose, size: float, bags: str) -> None:
    """The spirals turn once for each whole `Trail.phase`."""
    if pose.expression in _JOLTED_AWAKE:
        faces.draw_eyes(pen, pose.expression)
        faces.draw_brows(pen, pose.expression, weight=2)
        return
    for x, width, height in ((35, 11 * size, 13 * size), (5, 15 * size, 15 * size)):
        pen.fill(ellipse(x, 2, width, height), bags)
        if pose.expression == "asleep":
            pen.brush(f"M{x - width},-2 Q{x},10 {x + width},-2", 2, ends=(0.5, 0.5))
            continue
        pen.shape(ellipse(x, -4, width, height), EYE, 0, 0.7)
        radius = np.linspace(0.04, 0.86, 60)
        turn = radius * 14 - pose.trail.phase * 2 * np.pi
        spiral = np.column_stack((np.cos(turn), np.sin(turn))) * radius[:, None]
        pen.brush(spiral * (width, height) + (x, -4), 1.7, SPIRAL, ends=(0.9, 0.7))


def draw_mouth(pen: Pen, expression: str) -> None:
    faces.draw_mouth(pen, expression, _slack)


def _slack(pen: Pen) -> None:
    gape = "M6,33 Q18,26 32,30 Q33,41 24,43 Q8,47 6,33Z"
    mouth(pen, gape, (rectangle(15, 24, 7, 11), rectangle(24, 24, 6, 10)), ellipse(16, 46, 9, 6))
    pen.shape("M8,40 L14,43 Q17,58 11,58 Q5,57 8,40Z", WATER, 0.6, 0.4)


def lanyard(pen: Pen, figure: Figure, x: float, drop: float) -> None:
    """Its badge hangs `drop` below the collar, and swings with the cloth."""
    top, pose = -figure.build.torso, figure.pose
    swung = x - 4 * pose.trail.cloth
    cord = figure.torso([(x - 14, top), (swung, top + drop), (x + 5, top)])
    pen.stroke(cord, 3.6, INK, closed=False)
    pen.stroke(cord, 2, TOXIC.base, closed=False)
    with pen.at(cord[1], pose.lean * 0.7 + 22 * pose.trail.cloth):
        pen.shape(rectangle(-6, 0, 12, 15), IVORY, 1, 0.7)
        pen.fill(rectangle(-6, 0, 12, 4), TOXIC.shadow)
        for side in (-1, 1):
            pen.brush([(-3 * side, 6), (3 * side, 13)], 1.6, ends=(1, 1))
