"""The keytar, and the notes that come out of it.

In keytar space (0, 0) is the grip on its neck, and +x runs to the tip.
"""

import numpy as np

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import Point, Points, ellipse, rectangle, rotated, union
from tools.art.ink.palette import GOLD, IVORY, RED, SKIN, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.hands import HANDS
from tools.art.rig.pose import Drawing
from tools.art.rig.skeleton import Figure

LENGTH = 96
"""From the grip to the tail."""
_TAIL_DEPTH = 16
_BODY = "M20,-9 L14,4 -20,5 -27,19 -96,15 -87,0 -99,-16 -30,-12 -20,-4 6,-4Z"


def draw_keytar(pen: Pen, figure: Figure) -> None:
    """A pose with an `aim` has it by the neck. In any other it hangs from its strap."""
    pose, arm = figure.pose, figure.far_arm
    with pen.at(*placed(figure)):
        pen.shape(_BODY, RED, 3, highlights=["M-92,-14 L-32,-10.5 -34,-8.5 -90,-11Z"])
        pen.shape(rectangle(-83, -2, 53, 14), IVORY, 0, 0.6)
        for x in (-78, -71, -60, -53, -46, -36):
            pen.fill(rectangle(x - 2, -2, 4, 8.5), INK)
        for x, tone in ((-40, TOXIC), (-48, GOLD)):
            pen.fill(ellipse(x, -6, 2.2), tone.base)
    if pose.aim is not None:
        turn = arm.lower.heading + pose.far_arm.wrist
        with pen.at(arm.end, turn, figure.build.hand_size, (1, pose.far_arm.thumb_side)):
            HANDS["grip"](pen, SKIN)


def placed(figure: Figure) -> tuple[Points, float]:
    """Its grip, and the heading of its neck. It lies along a body that has been knocked flat."""
    pose = figure.pose
    if pose.aim is not None:
        return figure.hand(near=False), pose.aim
    flat = float(np.interp(abs(pose.lean), (25, 75), (0, 1)))
    # Face down, he has it on his back.
    out = 48 - flat * (26 if pose.lean < 0 else 62)
    grip = rotated((out, -30), pose.lean) + pose.hip
    heading = pose.lean - 30 - 54 * flat
    sunk = max(0, (grip + rotated((-LENGTH, _TAIL_DEPTH), heading))[1])
    return grip - (0, sunk), heading


def on_keytar(figure: Figure, x: float, y: float) -> tuple[float, float]:
    grip, heading = placed(figure)
    across, down = grip + rotated((x, y), heading)
    return float(across), float(down)


def quavers(pen: Pen, tone: Tone) -> None:
    """Two beamed notes, about 40 across."""
    stems = (rectangle(x, top, 4.5, 27) for x, top in ((-9, -15), (14, -19)))
    heads = (ellipse(-13, 12, 8.5, 6.8), ellipse(10, 8, 8.5, 6.8))
    form = union("M-9,-17 L18.5,-22 18.5,-12 -9,-7Z", *stems, *heads)
    pen.shape(form, tone, 2.2, highlights=[ellipse(-12, 10, 4, 2), ellipse(11, 6, 4, 2)])


def quaver(pen: Pen, tone: Tone) -> None:
    """One fat note, about 40 tall."""
    flag = "M2,-21 L8,-21 Q10,-14 19,-10 Q24,-3 18,4 Q18,-6 6,-8Z"
    form = union(rectangle(2, -21, 5.5, 32), flag, ellipse(-5, 11, 12.5, 9.5))
    pen.shape(form, tone, 2.6, highlights=[ellipse(-4, 7.5, 6, 2.6)])


def flying_note(place: Point, tone: Tone, size: float, turn: float = 0) -> Drawing:
    def draw(pen: Pen) -> None:
        with pen.at(place, turn, size):
            quaver(pen, tone)

    return draw
