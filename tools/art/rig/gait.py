"""Feet that stay where they are put: standing, rolling from heel to toe, and walking."""

import math
from dataclasses import dataclass

import numpy as np

from tools.art.ink.geometry import rotated
from tools.art.rig.pose import Leg, Pose, Side
from tools.art.rig.skeleton import SOLE, Build

HEEL = -8
TOE = 20


def planted(
    build: Build, x: float, roll: float = 0, facing: float = 1, knee: Side = 1, length: float = 1
) -> Leg:
    """A foot on the ground, whose ankle is over `x` when it lies flat.

    A positive `roll` lifts the heel about the toe, and a negative one the toe about the heel.
    """
    pivot = (TOE if roll > 0 else HEEL) * facing * build.foot_size
    angle = roll if facing > 0 else -roll
    across, up = rotated((-pivot, -SOLE * build.foot_size), angle)
    return Leg((x + pivot + across, up - 0.5), angle, facing, knee, length)


@dataclass(frozen=True)
class Gait:
    stride: int
    """Pixels covered by two steps."""
    drawings: int = 20
    lift: float = 12
    """How high the swinging foot clears the ground."""
    bob: float = 3.5
    heel_strike: float = 20
    toe_off: float = 42
    support: float = 0.55
    """The share of the cycle that each foot is on the ground."""
    centre: float = -4
    """The middle of a foot's travel."""


def walk(build: Build, carriage: Pose, gait: Gait) -> list[Pose]:
    """`carriage` with walking legs and a bobbing body. The far heel strikes on drawing 0.

    A stance also leads with the far foot, so setting off from one moves the legs very little.
    Swing the arms afterwards: drawing `index` is `index / gait.drawings` through the cycle.
    """
    cycle = []
    for index in range(gait.drawings):
        phase = index / gait.drawings
        # The body is lowest just after a heel strike, as the knee takes the weight.
        dip = gait.bob * math.cos(2 * math.tau * (phase - 0.06))
        near = _stepping(build, gait, (phase + 0.5) % 1, carriage.near_leg)
        far = _stepping(build, gait, phase, carriage.far_leg)
        cue = "" if index % (gait.drawings // 2) else "step"
        cycle.append(carriage.swayed(0, dip).but(near_leg=near, far_leg=far, cue=cue))
    return cycle


def _stepping(build: Build, gait: Gait, phase: float, carried: Leg) -> Leg:
    move = _supporting if phase <= gait.support else _swinging
    return move(build, gait, phase).but(length=carried.length, socket=carried.socket)


def _swinging(build: Build, gait: Gait, phase: float) -> Leg:
    leaving, landing = _supporting(build, gait, gait.support), _supporting(build, gait, 0)
    swing = (phase - gait.support) / (1 - gait.support)
    eased = (1 - math.cos(math.pi * swing)) / 2
    x = leaving.at[0] + (landing.at[0] - leaving.at[0]) * eased
    y = leaving.at[1] + (landing.at[1] - leaving.at[1]) * eased
    angle = np.interp(
        swing, (0, 0.2, 0.85, 1), (leaving.angle, leaving.angle + 14, -8, landing.angle)
    )
    return Leg((x, y - gait.lift * math.sin(math.pi * swing**0.8)), float(angle))


def _supporting(build: Build, gait: Gait, phase: float) -> Leg:
    x = gait.centre + gait.stride / build.scale * (gait.support / 2 - phase)
    rolls = (-gait.heel_strike, 0, 0, gait.toe_off)
    return planted(build, x, float(np.interp(phase / gait.support, (0, 0.18, 0.62, 1), rolls)))
