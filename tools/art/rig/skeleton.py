"""Where a pose puts every joint, and the warps that carry flat drawings onto the bones."""

import math
from dataclasses import dataclass

import numpy as np

from tools.art.ink.geometry import (
    Outline,
    Path,
    Point,
    Points,
    ellipse,
    heading,
    points,
    rotated,
    union,
    vector,
)
from tools.art.rig.pose import Arm, Leg, Pair, Pose, Spot, View

ARM_STRETCH = 1.33
LEG_STRETCH = 1.2
HANDLE_SLANT = 40
"""Degrees between the line of a fist and the handle that it holds."""
SOLE = 10
"""How far the sole is below the ankle, in shoe space."""
BREADTH: dict[View, float] = {"front": 1.1, "quarter": 1, "profile": 0.2, "back": -1}
"""How far apart the shoulders and the hips look. From behind, near and far have changed sides."""

Edges = tuple[str, str]
"""A bone's outer and inner edge, in bone space."""


@dataclass(frozen=True)
class Build:
    """A body's measurements, in pose units."""

    torso: float
    shoulders: tuple[Pair, Pair]
    """The near and the far one, in torso space."""
    hip_spread: float
    """From the middle of the pelvis to each hip joint."""
    arm: Pair
    """Upper arm and forearm."""
    leg: Pair
    """Thigh and shin."""
    neck: Pair
    """Where the head turns, in torso space."""
    neck_radius: float
    head_offset: Pair
    """From the neck to the origin of head space."""
    head_scale: float
    chest_radius: float = 18
    arm_girth: float = 1
    leg_girth: float = 1
    hand_size: float = 1
    foot_size: float = 1
    scale: float = 1
    """Pixels to a unit in the game."""


@dataclass(frozen=True, eq=False)
class Bone:
    """Call it to carry an outline from bone space into the pose."""

    start: Points
    end: Points
    side: int
    girth: float

    def __call__(self, outline: Outline) -> Points:
        flat = points(outline)
        along = self.end - self.start
        across = vector(along[1], -along[0]) / np.linalg.norm(along) * self.side * self.girth
        return points(self.start + flat[:, :1] / 100 * along + flat[:, 1:] * across)

    @property
    def heading(self) -> float:
        return heading(self.end - self.start)

    def flesh(self, edges: Edges) -> Path:
        """The form between two edges, rounded at the joint it hangs from."""
        outer, inner = self(edges[0]), self(edges[1])
        x, y = (outer[0] + inner[0]) / 2
        cap = ellipse(x, y, math.dist(outer[0], inner[0]) / 2)
        return union(np.concatenate((outer, inner[::-1])), cap)


@dataclass(frozen=True, eq=False)
class Limb:
    upper: Bone
    lower: Bone
    near: bool
    joint: Points | None
    """Where the limb melts into the body, and so has no ink."""

    @property
    def end(self) -> Points:
        return self.lower.end

    @property
    def flex(self) -> float:
        """Degrees away from straight."""
        return abs((self.lower.heading - self.upper.heading + 180) % 360 - 180)

    def flesh(self, upper: Edges, lower: Edges) -> Path:
        """Both bones as one form, so that no ink shows at the knee or elbow."""
        return union(self.upper.flesh(upper), self.lower.flesh(lower))


def reach(root: Points, target: Point, lengths: Points, side: int, stretch: float) -> list[Points]:
    """Two-bone inverse kinematics: the root, the middle joint and the end."""
    offset = vector(*target) - root
    distance = max(float(np.linalg.norm(offset)), 1e-6)
    along = offset / distance
    # A limb never quite locks straight, so the side it bends to stays defined.
    upper, lower = lengths * min(max(1, distance / lengths.sum() * 1.004), stretch)
    distance = min(distance, (upper + lower) * 0.997)
    forward = min(upper, (upper**2 - lower**2 + distance**2) / (2 * distance))
    sideways = math.sqrt(max(0, upper**2 - forward**2)) * side
    middle = root + along * forward + vector(along[1], -along[0]) * sideways
    return [root, middle, root + along * distance]


class Figure:
    """A build in a pose."""

    def __init__(self, build: Build, pose: Pose) -> None:
        self.build = build
        self.pose = pose
        # The spine runs on past both ends, for coat tails and high collars.
        self._heights = np.linspace(-90, build.torso + 50, 120)
        curl = np.clip(self._heights / build.torso, 0, 1) - 0.5
        self._tilts = np.radians(pose.lean + pose.bend * curl)
        steps = np.column_stack((np.sin(self._tilts), -np.cos(self._tilts)))
        spine = np.cumsum(steps, axis=0) * (self._heights[1] - self._heights[0])
        self._spine = spine - [np.interp(0, self._heights, axis) for axis in spine.T] + pose.hip

        self.near_arm = self._arm(pose.near_arm, near=True)
        self.far_arm = self._arm(pose.far_arm, near=False)
        self.near_leg = self._leg(pose.near_leg, near=True)
        self.far_leg = self._leg(pose.far_leg, near=False)
        neck = self.on_torso(*build.neck)
        self.head: Points = neck + rotated(build.head_offset, pose.head_tilt) + pose.head_shift

    def torso(self, outline: Outline) -> Points:
        """Carry an outline from torso space into the pose."""
        across, heights = points(outline).T * [[1], [-1]]
        tilts = np.interp(heights, self._heights, self._tilts)
        x, y = (np.interp(heights, self._heights, axis) for axis in self._spine.T)
        return np.column_stack((x + across * np.cos(tilts), y + across * np.sin(tilts)))

    def on_torso(self, x: float, y: float) -> Points:
        return points(self.torso([(x, y)])[0])

    def hand(self, *, near: bool) -> Points:
        """The middle of a fist."""
        arm = self.pose.near_arm if near else self.pose.far_arm
        limb = self.near_arm if near else self.far_arm
        knuckles = (11 * self.build.hand_size * arm.size, 0)
        return limb.end + rotated(knuckles, limb.lower.heading + arm.wrist)

    def foot(self, *, near: bool) -> Points:
        """The middle of a shoe."""
        leg = self.pose.near_leg if near else self.pose.far_leg
        limb = self.near_leg if near else self.far_leg
        return limb.end + rotated((8 * leg.facing, 4), leg.angle) * self.build.foot_size * leg.size

    def spot(self, spot: Spot) -> Points:
        if not isinstance(spot, str):
            return vector(*spot)
        return {
            "near_arm": self.hand(near=True),
            "far_arm": self.hand(near=False),
            "near_leg": self.foot(near=True),
            "far_leg": self.foot(near=False),
            "near_knee": self.near_leg.upper.end,
            "far_knee": self.far_leg.upper.end,
            "near_shoulder": self.near_arm.upper.start,
            "far_shoulder": self.far_arm.upper.start,
            "collar": self.on_torso(
                self.build.neck[0] + self.build.neck_radius, 6 - self.build.torso
            ),
        }[spot]

    @property
    def aim(self) -> float:
        """The heading of a weapon in the far fist."""
        if self.pose.aim is not None:
            return self.pose.aim
        arm = self.pose.far_arm
        return self.far_arm.lower.heading + arm.wrist - HANDLE_SLANT * arm.thumb_side

    def _arm(self, arm: Arm, *, near: bool) -> Limb:
        build = self.build
        shoulder = vector(*build.shoulders[0 if near else 1]) * (BREADTH[self.pose.view], 1)
        x, y = shoulder + arm.shoulder
        lengths = vector(*build.arm) * arm.length
        joints = reach(self.on_torso(x, y), arm.at, lengths, arm.elbow, ARM_STRETCH)
        # The seam stays on the side of the neck as the shoulder swings across the chest.
        seam = self.on_torso(
            x + np.interp(x, (-12, 12), (8, -4)), y - np.interp(x, (-12, 12), (3, 9))
        )
        joint = ellipse(seam[0], seam[1], 8 * build.arm_girth) if near else None
        return _limb(joints, arm.elbow, build.arm_girth, near, joint)

    def _leg(self, leg: Leg, *, near: bool) -> Limb:
        build = self.build
        spread = build.hip_spread * BREADTH[self.pose.view]
        socket = self.on_torso(spread * (-1 if near else 1) + leg.socket, 2)
        joints = reach(socket, leg.at, vector(*build.leg) * leg.length, leg.knee, LEG_STRETCH)
        lap = self.torso(ellipse(3, -3, build.hip_spread + 11, 13 * build.leg_girth))
        return _limb(joints, leg.knee, build.leg_girth, near, lap if near else None)


def _limb(joints: list[Points], side: int, girth: float, near: bool, joint: Points | None) -> Limb:
    root, middle, end = joints
    return Limb(Bone(root, middle, side, girth), Bone(middle, end, side, girth), near, joint)
