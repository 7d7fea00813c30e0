"""Dr. X from the waist up, at the controls of a machine, and how such a machine is finished."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Generic, TypeVar, cast

from tools.art.cast.dr_x.figure import BUILD, DR_X
from tools.art.cast.dr_x.stance import TAUNT
from tools.art.ink.geometry import Point, Points, rectangle, vector
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render_within
from tools.art.rig.body import draw_body
from tools.art.rig.finish import finished
from tools.art.rig.pose import Pose, Trail, blend
from tools.art.rig.skeleton import Figure
from tools.art.rig.sprite import reel_of
from tools.art.sheet import Reel

Piloted = TypeVar("Piloted", bound=Pose)
"""A pose of the pilot, with further fields for his machine."""

SEATED = (
    TAUNT.but(order=("far_arm", "torso", "head", "near_arm"), head_size=1.12)
    .near_hand(4, -112, size=1.45, wrist=-10)
    .far_hand(58, -146)
)
_BUST = replace(DR_X, behind_body=None)
_ABOVE_THE_WAIST = rectangle(-200, -200, 400, 200)


def tween(start: Piloted, end: Piloted, amount: float) -> Piloted:
    return cast(Piloted, blend(start, end, amount))


def cackling(pose: Piloted, beat: int) -> Piloted:
    shake = beat % 2
    return (
        pose.but(lean=-8, bend=-18 + 8 * shake, head_tilt=-26 + 10 * shake)
        .but(expression=("laugh", "chuckle")[shake], trail=Trail(0.6 * shake - 0.3))
        .near_hand(-70, -166 + 6 * shake, hand="open", elbow=1)
        .far_hand(50, -186 + 6 * shake)
    )


def ranting(pose: Piloted, beat: int) -> Piloted:
    """He shakes his fist, and then pounds the controls with it."""
    if beat % 2:
        pounding = pose.but(lean=16, bend=20, head_tilt=12, expression="grit", trail=Trail(-0.8))
        return pounding.near_hand(30, -112)
    shouting = pose.but(lean=-4, head_tilt=-12, expression="shout", trail=Trail(0.6))
    return shouting.near_hand(-58, -186, elbow=1, wrist=24)


def hunched(pose: Piloted) -> Piloted:
    leaning = pose.but(lean=22, bend=20, head_tilt=4, trail=Trail(1))
    return leaning.near_hand(30, -112).far_hand(66, -124)


def alarmed(pose: Piloted, expression: str = "shock") -> Piloted:
    return (
        pose.but(lean=-10, bend=-10, head_tilt=-12, expression=expression, trail=Trail(-1.2))
        .near_hand(-68, -150, hand="open", elbow=1)
        .far_hand(48, -176)
    )


def dazed(pose: Piloted, sway: float) -> Piloted:
    return (
        pose.but(lean=4 + 8 * sway, bend=18, head_tilt=8 + 16 * sway, expression="ko")
        .but(trail=Trail(0.5 * sway))
        .near_hand(-44, -108, hand="open", elbow=1)
        .far_hand(62, -116)
    )


def draw_pilot(pen: Pen, pose: Pose) -> None:
    """With his hip at (0, 0)."""
    with pen.inside(_ABOVE_THE_WAIST), pen.at(-vector(*pose.hip)):
        draw_body(pen, _BUST, pose)


def head_of(pose: Pose) -> Points:
    """Measured from his hip."""
    return Figure(BUILD, pose).head - pose.hip


@dataclass(frozen=True)
class Machine(Generic[Piloted]):
    draw: Callable[[Pen, Piloted], None]
    spots: Callable[[Piloted], Mapping[str, Point]]
    """Where the limbs that a pose may mark are, and `head`."""
    stage: Bounds

    def sprite(self, pose: Piloted) -> Picture:
        def paint(pen: Pen) -> None:
            for smear in pose.behind:
                smear(pen)
            with finished(pen):
                self.draw(pen, pose)
            for smear in pose.in_front:
                smear(pen)

        spots = self.spots(pose)
        wanted = {"head": "head", **dict(pose.marks), "strike": pose.strike}
        places = {n: spots[at] if isinstance(at, str) else at for n, at in wanted.items() if at}
        marks = {name: (round(x), round(y)) for name, (x, y) in places.items()}
        return replace(render_within(paint, self.stage), marks=marks, cue=pose.cue).trimmed()

    def reel(self, poses: list[Piloted], ticks: int = 0, stride: int = 0) -> Reel:
        return reel_of(self.sprite, poses, ticks, stride)
