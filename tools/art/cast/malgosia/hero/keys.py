"""Shorthand for her key poses, and her golden wakes."""

import math
from typing import Any

from tools.art.cast.malgosia.hero.figure import BUILD
from tools.art.cast.malgosia.hero.pan import RADIUS, Pan, bowl_at, pan_of
from tools.art.cast.scott.story.keys import between, on
from tools.art.ink.color import WHITE
from tools.art.ink.geometry import Point, heading, star, vector
from tools.art.ink.pen import Pen
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Drawing, Hand, Leg, Pair, Pose, Side, Trail
from tools.art.rig.skeleton import Figure
from tools.art.rig.smears import crescent, streak

WAKE = "#ffdc62"

_LEG_LENGTH = 0.95
_INSTEP = 26
"""Degrees between the shin and a pointed foot."""
_TWIST = 14
"""How far a shoulder follows a hand across the chest."""


def pan(x: float, y: float, aim: float, face: float = 0.72, size: float = 1) -> Arm:
    """The near arm, by its wrist and by how it holds the `Pan`."""
    return Arm((x, y), "grip", prop=Pan(aim, face, size))


def hand(x: float, y: float, shape: Hand = "relaxed", **changes: Any) -> Arm:
    return Arm((x, y), shape).but(**changes)


def key(
    hip: Pair,
    spine: tuple[float, float, float],
    arms: tuple[Arm, Arm],
    legs: tuple[Leg | Pair, Leg | Pair],
    expression: str,
    trail: tuple[float, float, float],
    **more: Any,
) -> Pose:
    """Like Scott's `key`. A leg given only as an ankle is in the air, with its toe pointed."""
    near, far = (each if isinstance(each, Leg) else Leg(each, length=_LEG_LENGTH) for each in legs)
    pose = Pose(hip, *arms, near, far, *spine, expression=expression, trail=Trail(*trail))
    pose = pose.but(order=CHIN_OVER_ARM).but(**more)
    for name, given in zip(("near_leg", "far_leg"), legs, strict=True):
        if not isinstance(given, Leg):
            shin = (getattr(Figure(BUILD, pose), name).lower.heading + 90) % 360 - 90
            pose = pose.but(**{name: getattr(pose, name).but(angle=shin - _INSTEP)})
    return reaching(pose, *arms)


def reaching(pose: Pose, near: Arm | None = None, far: Arm | None = None) -> Pose:
    """New arms, with their elbows hanging and their shoulders turning after them."""
    figure = Figure(BUILD, pose)

    def natural(arm: Arm, shoulder: Pair, across: int) -> Arm:
        x, y = vector(*arm.at) - figure.on_torso(*shoulder)
        elbow: Side = 1 if x < 0 and y < -x else -1
        twist = _TWIST * min(max((x * across - 15) / 45, 0), 1)
        return arm.but(elbow=elbow, shoulder=(across * twist, 0))

    return pose.but(
        near_arm=natural(near, BUILD.shoulders[0], 1) if near else pose.near_arm,
        far_arm=natural(far, BUILD.shoulders[1], -1) if far else pose.far_arm,
    )


REAR, LEAD = on(-46, 16, length=0.9), on(30)
STANCE = key(
    (0, -86),
    (1, -16, 3),
    (pan(-46, -118, -122), hand(52, -120, wrist=-10)),
    (REAR, LEAD),
    "set",
    (0, 0, 0),
)


def recovering(start: Pose, rest: Pose = STANCE) -> list[Pose]:
    """Two drawings back to `rest`. The last is the same for every move, so it is stored once."""
    halfway = between(start, rest, 0.6, expression="set", trail=Trail(-0.4, -0.2, 0.2, 0.5))
    return [halfway, rest.swayed(-1, 2).but(trail=Trail(0.2, 0, -0.2))]


def arc(centre: Point, tip: Point, sweep: float, width: float) -> tuple[Drawing, ...]:
    """The wake of something that has come `sweep` degrees clockwise round `centre` to `tip`."""
    radius, end = math.dist(centre, tip), heading(vector(*tip) - centre)
    return (
        crescent(centre, radius, (end - sweep, end), width, WAKE, 0.75),
        crescent(centre, radius, (end - sweep * 0.8, end), width * 0.34, alpha=0.95),
    )


def swung(pose: Pose, sweep: float, **changes: Any) -> Pose:
    """With the wake of the pan behind it."""
    shoulder, bowl = Figure(BUILD, pose).near_arm.upper.start, bowl_at(pose)
    radius = RADIUS * pan_of(pose).size
    edge = bowl + (bowl - shoulder) / math.dist(bowl, shoulder) * (radius - 3)
    return pose.but(behind=arc(shoulder, edge, sweep, 2 * radius), **changes)


def rush(tail: Point, head: Point, width: float) -> tuple[Drawing, ...]:
    """The wake of a straight blow."""
    return streak(tail, head, width, WAKE, 0.75), streak(tail, head, width * 0.4, WHITE, 0.75)


def flash(centre: Point, radius: float, turn: float = 0, flatten: float = 1) -> Drawing:
    """The star of a clang."""

    def draw(pen: Pen) -> None:
        with pen.at(centre, stretch=(1, flatten)):
            pen.fill(star(0, 0, radius, radius * 0.56, 10, turn), WAKE)
            pen.fill(star(0, 0, radius * 0.78, radius * 0.46, 10, turn), WHITE)

    return draw


def ring(centre: Pair, radius: float, sweep: Pair) -> tuple[Drawing, ...]:
    """A level turn. From 180 to 0 it passes on the viewer's side."""
    return (
        crescent(centre, radius, sweep, radius * 0.9, WAKE, 0.75, flatten=0.3),
        crescent(centre, radius, sweep, radius * 0.35, alpha=0.75, flatten=0.3),
    )
