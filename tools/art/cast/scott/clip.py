"""A hero's clip as poses, and the corrections made to them just before they are drawn."""

from dataclasses import replace
from typing import NamedTuple

from tools.art.cast.scott.figure import BUILD
from tools.art.rig.pose import Pose
from tools.art.rig.skeleton import Build, Figure

_KNEE_RADIUS = 10
_MAX_FORESHORTENINGS = 16
_FLUTTER_PER_DRAWING = 0.3
_CARRY_HEADINGS = (-165, -15)


class Clip(NamedTuple):
    poses: list[Pose]
    ticks: int = 0
    stride: int = 0


def fluttering(poses: list[Pose]) -> list[Pose]:
    """Run a ripple down the tie from one drawing to the next."""
    return [
        pose.but(trail=replace(pose.trail, phase=index * _FLUTTER_PER_DRAWING))
        for index, pose in enumerate(poses)
    ]


def above_ground(pose: Pose, build: Build = BUILD) -> Pose:
    """Foreshorten a leg whose knee would sink in, as if the knee swung out toward the viewer."""
    for name in ("near_leg", "far_leg"):
        for _ in range(_MAX_FORESHORTENINGS):
            if getattr(Figure(build, pose), name).upper.end[1] <= -_KNEE_RADIUS:
                break
            limb = getattr(pose, name)
            pose = pose.but(**{name: limb.but(length=limb.length * 0.97)})
    return pose


def carrying(pose: Pose, build: Build = BUILD) -> Pose:
    """Where no aim is given, a weapon follows the fist but never dips toward the ground."""
    if pose.aim is not None:
        return pose
    back, forward = _CARRY_HEADINGS
    heading = (Figure(build, pose).aim + 270) % 360 - 270
    return pose.but(aim=min(max(heading, back), forward))
