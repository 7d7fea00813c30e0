"""What Ada adds to Scott's shorthand: amber wakes, handstands and the way back to her guard."""

import skia

from tools.art.cast.ada.figure import BUILD
from tools.art.cast.ada.head import PUFFS
from tools.art.cast.ada.stance import GUARD
from tools.art.cast.scott.story.keys import ArmKey, between
from tools.art.ink.geometry import rotated
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Arm, Drawing, Pose, Trail
from tools.art.rig.skeleton import Figure

_CYAN_TO_AMBER = [
    0, 0, 1, 0, 0,
    0.35, 0.6, 0, 0, 0.09,
    1.7, 0, 0, 0, -0.7,
    0, 0, 0, 1, 0,
]  # fmt: skip
_HALF_A_SHOE = 11

SETTLED = GUARD.swayed(-1, 3).but(bend=GUARD.bend + 4, trail=Trail(0.2, -0.1, -0.6))
"""The last drawing of nearly every move, so that it is stored once."""


def amber(wake: tuple[Drawing, ...], scale: float = 1) -> tuple[Drawing, ...]:
    """One of Scott's wakes in her colour. White stays white."""

    def draw(pen: Pen) -> None:
        pen.canvas.saveLayer(None, skia.Paint(ColorFilter=skia.ColorFilters.Matrix(_CYAN_TO_AMBER)))
        with pen.at((0, 0), scale=scale):
            for smear in wake:
                smear(pen)
        pen.canvas.restore()

    return (draw,) if wake else ()


def palm(x: float, fingers: float = 172) -> ArmKey:
    """Her near hand flat on the ground, bearing her weight. `fingers` is their heading."""

    def place(pose: Pose, _near: bool) -> Arm:
        arm = Arm((x, -10), "relaxed", elbow=-1, flip=fingers > 90)
        forearm = Figure(BUILD, pose.but(near_arm=arm)).near_arm.lower
        return arm.but(wrist=fingers - forearm.heading)

    return place


def recovering(start: Pose) -> list[Pose]:
    return [between(start, GUARD, 0.55, expression="set", trail=Trail(-0.7, 0.3, 0.5)), SETTLED]


def _lowest(pose: Pose) -> float:
    figure, size = Figure(BUILD, pose), BUILD.head_scale * pose.head_size
    puffs = (
        figure.head[1] + (rotated(puff.centre, pose.head_tilt)[1] + puff.radius) * size
        for puff in PUFFS
    )
    ends = (part(near=near)[1] for part in (figure.hand, figure.foot) for near in (True, False))
    return float(max(*puffs, max(ends) + _HALF_A_SHOE, pose.hip[1] + 16))


def touching_down(pose: Pose) -> Pose:
    """Moved up or down until a hand, a foot, her seat or a puff rests on the ground."""
    return pose.shifted(0, -_lowest(pose))
