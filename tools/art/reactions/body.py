"""Key poses that fit any build, because limbs are aimed from their joints rather than placed.

Headings are clockwise degrees: 0 is forward, 90 down, 180 backward and -90 up.
"""

import math
from dataclasses import dataclass
from typing import Any

from tools.art.ink.geometry import Points, rotated, vector
from tools.art.rig.gait import HEEL, planted
from tools.art.rig.pose import Arm, Hand, Leg, Pair, Pose, Side, Trail
from tools.art.rig.skeleton import SOLE, Build, Figure, Limb

SKULL_RADIUS = 46
HAIR_HEIGHT = 100
"""Both in head space."""
TOE_CAP = 25
FINGERTIPS = 24
"""How far a shoe reaches from the ankle, and a hand from the wrist."""
LIMB_LENGTH = 0.92
"""Limbs in a three-quarter view are a little foreshortened."""


@dataclass(frozen=True)
class Reach:
    """An arm thrown out from the shoulder. An `extent` of 1 is straight."""

    heading: float
    extent: float = 0.9
    hand: Hand = "open"
    wrist: float = 0
    elbow: Side = -1
    size: float = 1
    shoulder: Pair = (0, 0)


@dataclass(frozen=True)
class Touch:
    """A wrist on the body: `across` in chest radii from the spine, `up` in torsos from the hip."""

    across: float
    up: float
    hand: Hand = "relaxed"
    wrist: float = 0


@dataclass(frozen=True)
class Kick:
    """A leg thrown out from the hip. `toe` is the degrees that the foot points along the shin."""

    heading: float
    extent: float = 0.9
    toe: float = 15


@dataclass(frozen=True)
class Body:
    build: Build
    stance: Pose
    """How the character stands. Clips that begin or end on its feet keep these footprints."""

    @property
    def leg(self) -> float:
        return sum(self.build.leg)

    def key(
        self,
        spine: tuple[float, float, float],
        face: str,
        arms: tuple[Reach | Touch, Reach | Touch],
        legs: tuple[Kick | Leg, Kick | Leg] | None = None,
        shift: Pair = (0, 0),
        **changes: Any,
    ) -> Pose:
        """A pose from its `spine` (lean, bend and head tilt) and its near and far limbs.

        `shift` moves the hip from the stance, in hundredths of a leg. Without `legs` the feet stay
        in the stance. `changes` are other fields of the pose.
        """
        lean, bend, head_tilt = spine
        x, y = vector(*self.stance.hip) + vector(*shift) * self.leg / 100
        pose = self.stance.but(
            hip=(x, y), lean=lean, bend=bend, head_tilt=head_tilt, expression=face, aim=None
        )
        figure = Figure(self.build, pose)
        near_leg, far_leg = legs or (pose.near_leg, pose.far_leg)
        return pose.but(
            near_arm=self._arm(figure, figure.near_arm, arms[0]),
            far_arm=self._arm(figure, figure.far_arm, arms[1]),
            near_leg=self._leg(figure, near_leg, near=True),
            far_leg=self._leg(figure, far_leg, near=False),
            trail=Trail(),
        ).but(**changes)

    def back_foot(self, roll: float = 0) -> Leg:
        """The near foot, rolled on its footprint."""
        return self._rolled(self.stance.near_leg, roll)

    def front_foot(self, roll: float = 0) -> Leg:
        return self._rolled(self.stance.far_leg, roll)

    def figure(self, pose: Pose) -> Figure:
        return Figure(self.build, pose)

    def grounded(self, pose: Pose, x: float = 0, height: float = 0) -> Pose:
        """The pose with its hip over `x` and its lowest part `height` above the ground."""
        return pose.shifted(x - pose.hip[0], -height - self._lowest(pose))

    def aloft(self, pose: Pose, x: float = 0) -> Pose:
        """Like `grounded`, but for a body in the air, whose hands and hair must clear it too."""
        pose = self.grounded(pose, x)
        figure = self.figure(pose)
        hair = figure.head + rotated((0, -HAIR_HEIGHT * self.build.head_scale), pose.head_tilt)
        lowest = max(0, hair[1], figure.hand(near=True)[1], figure.hand(near=False)[1])
        return pose.shifted(0, -lowest)

    def hands_above_ground(self, pose: Pose) -> Pose:
        """Raise any wrist whose fingers would sink into the ground."""
        figure = self.figure(pose)

        def raised(arm: Arm, limb: Limb) -> Arm:
            fingers = rotated(
                (FINGERTIPS * self.build.hand_size, 0), limb.lower.heading + arm.wrist
            )
            sunk = max(0, limb.end[1] + fingers[1])
            return arm.but(at=(arm.at[0], arm.at[1] - sunk))

        return pose.but(
            near_arm=raised(pose.near_arm, figure.near_arm),
            far_arm=raised(pose.far_arm, figure.far_arm),
        )

    def feet_above_ground(self, pose: Pose) -> Pose:
        """Raise any ankle whose shoe would sink into the ground."""
        near, far = (
            leg.but(at=(leg.at[0], min(leg.at[1], -self._below_ankle(leg))))
            for leg in (pose.near_leg, pose.far_leg)
        )
        return pose.but(near_leg=near, far_leg=far)

    def keeping_hold(self, pose: Pose, weapon_length: float) -> Pose:
        """Close the far fist on a weapon so many pixels long, and keep its tip off the ground."""
        pose = pose.but(far_arm=pose.far_arm.but(hand="grip"))
        figure = self.figure(pose)
        room = -figure.hand(near=False)[1] * self.build.scale / weapon_length
        x, y = rotated((1, 0), figure.aim)
        if y <= room:
            return pose
        dip = math.degrees(math.asin(max(0, room)))
        return pose.but(aim=dip if x > 0 else 180 - dip)

    def _lowest(self, pose: Pose) -> float:
        build, figure = self.build, self.figure(pose)
        spine = (figure.on_torso(0, -share * build.torso) for share in (0.1, 0.5, 0.8))
        depths = [y + build.chest_radius + 4 for _, y in spine]
        depths.append(figure.head[1] + SKULL_RADIUS * build.head_scale)
        for limb, leg in ((figure.near_leg, pose.near_leg), (figure.far_leg, pose.far_leg)):
            depths.append(limb.upper.end[1] + 8 * build.leg_girth)
            depths.append(limb.end[1] + self._below_ankle(leg))
        return float(max(depths))

    def _below_ankle(self, leg: Leg) -> float:
        ends = (rotated((end * leg.facing, SOLE), leg.angle) for end in (HEEL, TOE_CAP))
        return float(max(y for _, y in ends)) * self.build.foot_size

    def _rolled(self, foot: Leg, roll: float) -> Leg:
        standing_roll = foot.angle if foot.facing > 0 else -foot.angle
        x = foot.at[0] - planted(self.build, 0, standing_roll, foot.facing).at[0]
        return planted(self.build, x, roll, foot.facing, length=foot.length)

    def _arm(self, figure: Figure, limb: Limb, arm: Reach | Touch) -> Arm:
        build = self.build
        if isinstance(arm, Touch):
            at = figure.on_torso(arm.across * build.chest_radius, -arm.up * build.torso)
            return Arm(_pair(at), arm.hand, arm.wrist, length=0.8)
        x, y = vector(*build.shoulders[0 if limb.near else 1]) + arm.shoulder
        span = sum(build.arm) * LIMB_LENGTH * arm.extent
        at = figure.on_torso(x, y) + rotated((span, 0), arm.heading)
        return Arm(_pair(at), arm.hand, arm.wrist, arm.size, arm.elbow, LIMB_LENGTH, arm.shoulder)

    def _leg(self, figure: Figure, leg: Kick | Leg, *, near: bool) -> Leg:
        if isinstance(leg, Leg):
            return leg
        socket = figure.on_torso(self.build.hip_spread * (-1 if near else 1), 2)
        at = socket + rotated((self.leg * LIMB_LENGTH * leg.extent, 0), leg.heading)
        aimed = Leg(_pair(at), length=LIMB_LENGTH)
        shin = self.figure(figure.pose.but(near_leg=aimed, far_leg=aimed))
        heading = (shin.near_leg if near else shin.far_leg).lower.heading
        # Counted from the leg's own heading, so that in-betweens never turn a foot the long way.
        heading = leg.heading + (heading - leg.heading + 180) % 360 - 180
        return aimed.but(angle=heading - 90 + leg.toe)


def turned(pose: Pose, degrees: float) -> Pose:
    """The whole pose spun about its hip; forward, if `degrees` is positive."""

    def spun(at: Pair) -> Pair:
        return _pair(rotated(vector(*at) - pose.hip, degrees) + pose.hip)

    return (
        pose.near_hand(*spun(pose.near_arm.at))
        .far_hand(*spun(pose.far_arm.at))
        .near_foot(*spun(pose.near_leg.at), angle=pose.near_leg.angle + degrees)
        .far_foot(*spun(pose.far_leg.at), angle=pose.far_leg.angle + degrees)
        .but(
            lean=pose.lean + degrees,
            head_tilt=pose.head_tilt + degrees,
            head_shift=_pair(rotated(pose.head_shift, degrees)),
        )
    )


def _pair(point: Points) -> Pair:
    return float(point[0]), float(point[1])
