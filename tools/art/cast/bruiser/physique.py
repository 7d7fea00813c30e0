"""The Bruiser's measurements, and what his armour does that a plain `Pose` lacks."""

from dataclasses import dataclass
from typing import cast

from tools.art.ink.color import Tone, mix
from tools.art.ink.geometry import Points, rotated
from tools.art.rig.pose import Pair, Pose, blend
from tools.art.rig.skeleton import Build, Figure

PLATE = Tone("#7f45c8", "#46257f", "#c79bff")
RED_HOT = Tone("#ff6a3c", "#c02848", "#ffe08a")
FIST_MIDDLE = 20
"""From the end of a piston."""
STACKS = ((-50, -128), (-30, -140))
"""The mouths of his exhausts, in torso space."""

BUILD = Build(
    torso=88,
    shoulders=((-36, -72), (36, -74)),
    hip_spread=14,
    arm=(38, 42),
    leg=(42, 42),
    neck=(12, -84),
    neck_radius=6,
    head_offset=(2, -18),
    head_scale=0.56,
    chest_radius=36,
    hand_size=0.3,  # The hands are hidden inside the pistons.
    foot_size=1.5,
)


@dataclass(frozen=True)
class Plated(Pose):
    pistons: Pair = (0, 0)
    """How far the near and the far fist have shot out."""
    heat: float = 0
    """At 1 the plates glow."""
    visor: float = 0
    """At 1 it is flipped up, and his face shows."""


def tween(start: Plated, end: Plated, amount: float) -> Plated:
    return cast(Plated, blend(start, end, amount))


def plate_of(pose: Plated) -> Tone:
    glow = min(1, max(0, pose.heat))
    return Tone(*(mix(cold, hot, glow) for cold, hot in zip(PLATE, RED_HOT, strict=True)))


def fist(pose: Plated, *, near: bool = True) -> Pair:
    figure = Figure(BUILD, pose)
    limb = figure.near_arm if near else figure.far_arm
    out = pose.pistons[0 if near else 1] + FIST_MIDDLE
    x, y = limb.end + rotated((out, 0), limb.lower.heading)
    return x, y


def stacks(pose: Plated) -> Points:
    return Figure(BUILD, pose).torso(STACKS)
