"""Shorthand for Scott's key poses, and in-betweens whose feet step instead of sliding."""

import math
from collections.abc import Callable
from typing import Any

from tools.art.cast.scott.figure import BUILD
from tools.art.cast.scott.stance import GUARD, lead_leg, rear_leg
from tools.art.ink.geometry import Points, rotated, vector
from tools.art.rig.gait import planted
from tools.art.rig.pose import Arm, Hand, Leg, Pair, Pose, Trail, View, blend
from tools.art.rig.skeleton import Build, Figure

ArmKey = Callable[[Pose, bool], Arm]
"""Works out the near (True) or far arm once the body is in place."""

STEP_HEIGHT = 9
_SHORTEST_STEP = 16
_LOWEST_FREE_ANKLE = -30


def key(
    hip: Pair,
    spine: tuple[float, float, float],
    arms: tuple[ArmKey, ArmKey],
    legs: tuple[Leg, Leg],
    expression: str,
    trail: tuple[float, float, float],
    view: View = "quarter",
    **more: Any,
) -> Pose:
    """`spine` is lean, bend and head tilt; `trail` is hair, cloth and lift. Near precedes far."""
    lean, bend, head_tilt = spine
    body = Pose(hip, GUARD.near_arm, GUARD.far_arm, *legs, lean, bend, head_tilt)
    body = body.but(expression=expression, trail=Trail(*trail), view=view, head_view=view)
    return with_arms(body.but(**more), *arms)


def with_arms(pose: Pose, near: ArmKey, far: ArmKey) -> Pose:
    return pose.but(near_arm=near(pose, True), far_arm=far(pose, False))


def bent(
    upper: float, fore: float, hand: Hand = "fist", build: Build = BUILD, **changes: Any
) -> ArmKey:
    """An arm by the headings of its two bones: 0 is forward and 90 down."""

    def place(pose: Pose, near: bool) -> Arm:
        arm = Arm((0, 0), hand, elbow=-1 if fore <= upper else 1).but(**changes)
        figure = _wearing(build, pose, arm, near)
        shoulder = (figure.near_arm if near else figure.far_arm).upper.start
        bones = rotated((build.arm[0], 0), upper) + rotated((build.arm[1], 0), fore)
        return arm.but(at=_pair(shoulder + bones * arm.length))

    return place


def fist(x: float, y: float, hand: Hand = "fist", build: Build = BUILD, **changes: Any) -> ArmKey:
    """An arm by where the middle of its hand goes."""

    def place(pose: Pose, near: bool) -> Arm:
        arm = Arm((x, y), hand).but(**changes)
        # Moving the wrist turns the forearm, so close in on the answer.
        for _ in range(8):
            miss = vector(x, y) - _wearing(build, pose, arm, near).hand(near=near)
            arm = arm.but(at=_pair(miss * 0.6 + arm.at))
        return arm

    return place


def rear(heel: float = 18, length: float = 0.88) -> Leg:
    """The near leg, with its toe where the guard has it."""
    return rear_leg(heel, length)


def lead(roll: float = 0, length: float = 0.95) -> Leg:
    """The far leg, with its foot where the guard has it."""
    return lead_leg(roll, length)


def on(x: float, roll: float = 0, facing: float = 1, length: float = 0.95) -> Leg:
    """A foot on the ground, with the knee bent the way that it points."""
    return planted(BUILD, x, roll, facing, 1 if facing > 0 else -1, length)


def leg(x: float, y: float, angle: float, length: float = 0.95, **changes: Any) -> Leg:
    return Leg((x, y), angle, length=length).but(**changes)


def between(start: Pose, end: Pose, amount: float, **changes: Any) -> Pose:
    """`blend`, but a foot that changes its place on the ground steps there."""
    pose = blend(start, end, amount)
    lift = STEP_HEIGHT * math.sin(math.pi * min(max(amount, 0), 1)) ** 0.5

    def stepping(before: Leg, after: Leg, now: Leg) -> Leg:
        travels = abs(_toe(before) - _toe(after)) > _SHORTEST_STEP
        low = now.at[1] > _LOWEST_FREE_ANKLE
        facing = (before if amount < 0.5 else after).facing
        at = (now.at[0], now.at[1] - lift) if travels and low else now.at
        return now.but(at=at, facing=facing)

    return pose.but(
        near_leg=stepping(start.near_leg, end.near_leg, pose.near_leg),
        far_leg=stepping(start.far_leg, end.far_leg, pose.far_leg),
    ).but(**changes)


def settling(start: Pose, rest: Pose = GUARD, sink: float = 3) -> list[Pose]:
    """Three drawings that ease into `rest` as the hair and tie swing past and come back."""
    return [
        between(start, rest, 0.45, expression="grit", trail=Trail(-0.4, 0.3, 0.3)),
        between(start, rest, 0.82, trail=Trail(-0.4, -0.3, 0.1)),
        rest.swayed(-1, sink).but(bend=rest.bend + sink, trail=Trail(0.15, -0.12, -0.3)),
    ]


def gripping(*poses: Pose) -> list[Pose]:
    """With an enemy's collar pinned to the far fist."""
    return [pose.marked(hold="far_arm") for pose in poses]


def turned(pose: Pose, degrees: float, centre: Pair) -> Pose:
    """The whole figure rotated clockwise."""

    def moved(point: Pair) -> Pair:
        return _pair(rotated(vector(*point) - centre, degrees) + centre)

    near, far = pose.near_leg, pose.far_leg
    return (
        pose.near_hand(*moved(pose.near_arm.at))
        .far_hand(*moved(pose.far_arm.at))
        .near_foot(*moved(near.at), angle=near.angle + degrees)
        .far_foot(*moved(far.at), angle=far.angle + degrees)
        .but(hip=moved(pose.hip), lean=pose.lean + degrees, head_tilt=pose.head_tilt + degrees)
        .but(head_shift=_pair(rotated(pose.head_shift, degrees)))
    )


def _wearing(build: Build, pose: Pose, arm: Arm, near: bool) -> Figure:
    return Figure(build, pose.but(near_arm=arm) if near else pose.but(far_arm=arm))


def _toe(foot: Leg) -> float:
    return float(foot.at[0] + rotated((20 * foot.facing, 10), foot.angle)[0])


def _pair(point: Points) -> Pair:
    return float(point[0]), float(point[1])
