"""Scott's falls, errands and weapon moves, fitted to Ada."""

import numpy as np

from tools.art.cast.ada import stance
from tools.art.cast.ada.figure import BUILD
from tools.art.cast.ada.keys import SETTLED, amber, touching_down
from tools.art.cast.scott import figure as scott
from tools.art.cast.scott.story import recoveries
from tools.art.cast.scott.story.keys import ArmKey, fist, with_arms
from tools.art.rig.pose import Arm, Pose
from tools.art.rig.skeleton import Figure

_SCALE_TO_SCOTT = scott.BUILD.scale / BUILD.scale
_LUNGE = (10, -7)
_FIST_AHEAD = (20, 66)
"""Her lunge grows from nothing to the whole as the fist goes from here to there."""
_READY_AIM = -58


def ending_in_her_guard(poses: list[Pose]) -> list[Pose]:
    """Scott takes two drawings to settle where she takes one."""
    return [*(pose.but(behind=amber(pose.behind)) for pose in poses[:-2]), SETTLED]


def roll() -> list[Pose]:
    poses = recoveries.roll()
    poses[recoveries.CURLED_UP] = map(touching_down, poses[recoveries.CURLED_UP])
    return ending_in_her_guard(poses)


def armed(pose: Pose) -> Pose:
    x, y = pose.far_arm.at
    return pose.far_hand(x, y, hand="grip", wrist=14).but(aim=_READY_AIM + 8 * pose.trail.lift)


def wielding(poses: list[Pose]) -> list[Pose]:
    """A weapon has one hitbox for every hero, so she lunges to put it where Scott does."""
    return [*map(_lunging, poses[:-2]), armed(stance.GUARD)]


def _lunging(pose: Pose) -> Pose:
    his = Figure(scott.BUILD, pose)
    effort = float(np.interp(his.hand(near=False)[0], _FIST_AHEAD, (0, 1)))
    extra = his.hand(near=False) * (_SCALE_TO_SCOTT - 1) * effort

    def reaching(arm: Arm, *, near: bool) -> ArmKey:
        x, y = his.hand(near=near) + extra
        return fist(x, y, arm.hand, size=arm.size, elbow=arm.elbow)

    near, far = reaching(pose.near_arm, near=True), reaching(pose.far_arm, near=False)
    body = pose.swayed(_LUNGE[0] * effort, _LUNGE[1] * effort)
    return with_arms(body, near, far).but(behind=amber(pose.behind, _SCALE_TO_SCOTT))
