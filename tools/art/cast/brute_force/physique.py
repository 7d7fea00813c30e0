"""Brute Force's measurements, and the ways he deforms that a plain `Pose` lacks."""

from dataclasses import dataclass
from typing import Literal, cast

import numpy as np

from tools.art.ink.geometry import Outline, Points, points, rotated
from tools.art.rig.pose import Pair, Pose, blend
from tools.art.rig.skeleton import Build, Figure

Part = Literal["near_fist", "fists", "helmet", "belly"]

TORSO = 128
BELLY_HEIGHT = 36
BELLY_SPREAD = 34


@dataclass(frozen=True)
class Heft(Pose):
    """A pose of a body with enough bulk to wobble."""

    girth: float = 1
    """The torso's width: below 1 he turns side-on, and above 1 he puffs up."""
    stature: float = 1
    """The torso's length."""
    belly: float = 0
    """Pixels that the belly swells by."""
    flush: float = 0
    """How red his face is, up to 1."""
    helmet_pop: float = 0
    """How far the helmet has jumped off his head, in head space."""


def tween(start: Heft, end: Heft, amount: float) -> Heft:
    return cast(Heft, blend(start, end, amount))


def build_of(pose: Heft) -> Build:
    wide, tall = pose.girth, pose.stature
    return Build(
        torso=TORSO * tall,
        shoulders=((-43 * wide, -108 * tall), (41 * wide, -110 * tall)),
        hip_spread=12,
        arm=(50, 48),
        leg=(29, 27),
        neck=(14 * wide, -122 * tall),
        neck_radius=4,
        head_offset=(0, -23),
        head_scale=0.76,
        chest_radius=48 * wide,
        leg_girth=0.95,
        hand_size=2.2,
        foot_size=1.15,
    )


def figure_of(pose: Heft) -> Figure:
    return Figure(build_of(pose), pose)


def on_trunk(figure: Figure, pose: Heft, outline: Outline) -> Points:
    """Carry an outline from torso space onto the swollen, stretched torso."""
    across, down = points(outline).T
    swell = np.exp(-(((down + BELLY_HEIGHT) / BELLY_SPREAD) ** 2)) * np.clip(across / 45, -0.3, 1)
    return figure.torso(
        np.column_stack((across * pose.girth + pose.belly * swell, down * pose.stature))
    )


def on_head(pose: Heft, place: Pair = (0, 0)) -> Points:
    """Where a point of head space is in the pose."""
    figure = figure_of(pose)
    return figure.head + rotated(place, pose.head_tilt) * figure.build.head_scale * pose.head_size


def locate(pose: Heft, part: Part) -> Pair:
    figure = figure_of(pose)
    match part:
        case "near_fist":
            x, y = figure.hand(near=True)
        case "fists":
            x, y = (figure.hand(near=True) + figure.hand(near=False)) / 2
        case "helmet":
            x, y = on_head(pose, (12, -44))
        case "belly":
            x, y = on_trunk(figure, pose, [(28, -BELLY_HEIGHT - 14)])[0]
    return x, y
