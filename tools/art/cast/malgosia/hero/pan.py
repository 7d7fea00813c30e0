"""The frying pan in her near hand."""

from dataclasses import dataclass

from tools.art.cast.malgosia.hero.figure import BUILD
from tools.art.ink.color import Tone
from tools.art.ink.geometry import Points, ellipse, rotated, union
from tools.art.ink.palette import RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Pose, Variable
from tools.art.rig.skeleton import HANDLE_SLANT, Figure

IRON = Tone("#454262", "#26223c", "#9a9cc8")
BEECH = Tone("#d9a066", "#94552f", "#f6d29a")

HANDLE = 25
RADIUS = 23
_DEPTH = 15
_GRIP = (11, 0)
_MAX_WRIST_BEND = 45
_CLEARANCE = 3


@dataclass(frozen=True)
class Pan(Variable):
    """An arm's `prop`, whose fields blend with the rest of a pose."""

    heading: float
    """Degrees clockwise from forward, from the fist to the bowl."""
    face: float
    """1 shows the whole inside and 0 only the edge. Below 0 it is turned over."""
    size: float = 1
    in_hand: tuple[float, float, int] = (0, 1, 1)
    """The turn, scale and flip that undo hand space. `gripped` works them out."""

    def __call__(self, pen: Pen) -> None:
        turn, scale, flip = self.in_hand
        with pen.at(_GRIP, stretch=(1, flip)), pen.at((0, 0), turn, scale):
            pen.shape("M8,-2 L28,-3 28,3 8,2Z", STEEL, 1.5, 0.8)
            pen.shape("M-12,-3.6 L14,-3 14,3 -12,3.6 Q-17,0 -12,-3.6Z", BEECH, 2, 0.8)
            side = 1 if self.face >= 0 else -1
            with pen.at((self.reach, 0), 0, self.size, (1, side)):
                _bowl(pen, max(abs(self.face), 0.16))

    @property
    def reach(self) -> float:
        """From the fist to the middle of the bowl."""
        return HANDLE + RADIUS * self.size


def _bowl(pen: Pen, face: float) -> None:
    across, drop = RADIUS * face, _DEPTH * (1 - face**2) ** 0.5
    rim, base = ellipse(0, 0, RADIUS, across), ellipse(0, drop, RADIUS * 0.84, across * 0.84)
    wall = [(-RADIUS, 0), (RADIUS, 0), (RADIUS * 0.84, drop), (-RADIUS * 0.84, drop)]
    pen.shape(union(rim, base, wall), RED, 3)
    pen.shape(rim, STEEL, 1.2, 0.6)
    with pen.at((0, 0), stretch=(1, face)):
        inside = ellipse(0, 0, RADIUS - 2.4)
        pen.fill(inside, IRON.shadow)
        with pen.inside(inside):
            pen.fill(ellipse(0, 3, RADIUS - 7), IRON.base)
            pen.brush("M-11,9 Q0,19 12,8", 1.8, IRON.light)


def pan_of(pose: Pose) -> Pan:
    pan = pose.near_arm.prop
    if not isinstance(pan, Pan):
        raise ValueError(f"the pose with its hip at {pose.hip} has no pan in its near hand")
    return pan


def bowl_at(pose: Pose) -> Points:
    pan = pan_of(pose)
    return Figure(BUILD, pose).hand(near=True) + rotated((pan.reach, 0), pan.heading)


def gripped(pose: Pose) -> Pose:
    """Cock the wrist round the handle, and keep the bowl out of the ground.

    A `strike` with the near arm moves to the bowl.
    """
    arm, pan = pose.near_arm, pan_of(pose)
    forearm = Figure(BUILD, pose).near_arm.lower.heading
    cock = (pan.heading + HANDLE_SLANT * arm.thumb_side - forearm + 180) % 360 - 180
    arm = arm.but(wrist=min(max(cock, -_MAX_WRIST_BEND), _MAX_WRIST_BEND))
    pose = pose.but(near_arm=arm)
    lowest = -pan.size * (RADIUS * abs(pan.face) + _CLEARANCE)
    upward = 2 if rotated((1, 0), pan.heading)[0] < 0 else -2
    while bowl_at(pose)[1] > lowest:
        pan = pan.but(heading=pan.heading + upward)
        pose = pose.but(near_arm=arm.but(prop=pan))
    undo = (pan.heading - forearm - arm.wrist, 1 / (BUILD.hand_size * arm.size), arm.thumb_side)
    pose = pose.but(near_arm=arm.but(prop=pan.but(in_hand=undo)))
    return pose.but(strike=tuple(bowl_at(pose))) if pose.strike == "near_arm" else pose
