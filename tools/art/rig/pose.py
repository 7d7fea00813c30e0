"""One drawing's worth of acting, and the in-betweens of two."""

from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, Literal, Self, TypeVar, cast

from tools.art.ink.pen import Pen

Pair = tuple[float, float]
Drawing = Callable[[Pen], object]
Hand = Literal["fist", "back", "open", "grip", "point", "relaxed"]
LimbName = Literal["near_arm", "far_arm", "near_leg", "far_leg"]
JointName = Literal["near_knee", "far_knee", "near_shoulder", "far_shoulder", "collar"]
Spot = LimbName | JointName | Pair
"""Where a mark goes: a limb's fist or foot, a joint, or a point in pose space."""
View = Literal["front", "quarter", "profile", "back"]
Side = Literal[-1, 1]
Layer = Literal["far_arm", "far_leg", "near_leg", "torso", "over_torso", "head", "near_arm"]

USUAL: tuple[Layer, ...] = (
    "far_arm", "far_leg", "near_leg", "torso", "over_torso", "head", "near_arm",
)  # fmt: skip
CHIN_OVER_ARM: tuple[Layer, ...] = (*USUAL[:5], "near_arm", "head")
CLOTH_OVER_ARM: tuple[Layer, ...] = (*USUAL[:4], "near_arm", "over_torso", "head")


class Variable:
    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return cast(Self, replace(cast(Any, self), **changes))


@dataclass(frozen=True)
class Arm(Variable):
    at: Pair
    """Where the wrist reaches for. The arm stretches by up to a third to get there."""
    hand: Hand = "fist"
    wrist: float = 0
    """Degrees clockwise from the line of the forearm."""
    size: float = 1
    elbow: Side = -1
    """-1 puts the elbow below an arm that points forward, and 1 above it."""
    length: float = 1
    """Below 1 the arm is foreshortened."""
    shoulder: Pair = (0, 0)
    """How far the shoulder has moved across the torso, for twists and shrugs."""
    flip: bool = False
    """Put the thumb on the other side."""
    prop: Drawing | None = None
    """Something held, drawn in hand space under the fingers."""

    @property
    def thumb_side(self) -> int:
        """1 if the thumb is on top of a fist that points forward, and -1 if it is underneath."""
        return self.elbow if self.flip else -self.elbow


@dataclass(frozen=True)
class Leg(Variable):
    at: Pair
    """Where the ankle reaches for."""
    angle: float = 0
    """Degrees that the toe points down."""
    facing: float = 1
    """The shoe's length: below 1 it turns to the viewer, and below 0 it points backward."""
    knee: Side = 1
    """1 bends the knee forward, and -1 backward as in a wide stance."""
    length: float = 1
    size: float = 1
    socket: float = 0
    """How far the hip joint has moved across the torso, as the pelvis turns side-on."""


@dataclass(frozen=True)
class Trail(Variable):
    """How loose things lag behind the body. Each character decides what this does to its own."""

    hair: float = 0
    """1 streams backward, -1 forward."""
    cloth: float = 0
    """1 streams backward, -1 forward."""
    lift: float = 0
    """1 floats up, as when the body drops; -1 is pressed down."""
    phase: float = 0
    """The progress of a flutter, in whole waves."""


@dataclass(frozen=True)
class Pose(Variable):
    hip: Pair
    near_arm: Arm
    far_arm: Arm
    near_leg: Leg
    far_leg: Leg
    lean: float = 0
    """Degrees that the torso tips forward."""
    bend: float = 0
    """Degrees that the spine curls forward between hip and collar."""
    head_tilt: float = 0
    """Degrees that the face looks down, whatever the torso does."""
    head_size: float = 1
    head_shift: Pair = (0, 0)
    expression: str = "set"
    view: View = "quarter"
    """How the torso is turned. It moves the shoulders and hips; a character draws the rest."""
    head_view: View = "quarter"
    looks_back: bool = False
    """Mirror the head, so that it looks over the shoulder."""
    mirrored: bool = False
    """Mirror the figure and its marks, but not its smears: the far half of a spin."""
    trail: Trail = Trail()
    squash: float = 1
    """Height about the ground; the width changes the other way."""
    order: tuple[Layer, ...] = USUAL
    """The parts from back to front."""
    behind: tuple[Drawing, ...] = ()
    """Smears in pose space. They get no outline or rim light."""
    in_front: tuple[Drawing, ...] = ()
    strike: Spot | None = None
    """What gets the `strike` mark."""
    marks: tuple[tuple[str, Spot], ...] = ()
    """Further marks by name; see `marked`."""
    aim: float | None = None
    """Degrees clockwise from forward that a weapon in the far fist points.

    Without one it stands out of the thumb side of the fist.
    """
    cue: str = ""

    def marked(self, **spots: Spot) -> Self:
        """Add marks, as in `marked(glint="near_arm")`."""
        return replace(self, marks=tuple((dict(self.marks) | spots).items()))

    def near_hand(self, x: float, y: float, **changes: Any) -> Self:
        return replace(self, near_arm=self.near_arm.but(at=(x, y), **changes))

    def far_hand(self, x: float, y: float, **changes: Any) -> Self:
        return replace(self, far_arm=self.far_arm.but(at=(x, y), **changes))

    def near_foot(self, x: float, y: float, **changes: Any) -> Self:
        return replace(self, near_leg=self.near_leg.but(at=(x, y), **changes))

    def far_foot(self, x: float, y: float, **changes: Any) -> Self:
        return replace(self, far_leg=self.far_leg.but(at=(x, y), **changes))

    def swayed(self, x: float, y: float) -> Self:
        """Move the hip and both hands, leaving the feet where they are."""
        near, far = self.near_arm.at, self.far_arm.at
        moved = replace(self, hip=(self.hip[0] + x, self.hip[1] + y))
        return moved.near_hand(near[0] + x, near[1] + y).far_hand(far[0] + x, far[1] + y)

    def shifted(self, x: float, y: float) -> Self:
        """Move the whole figure."""
        near, far = self.near_leg.at, self.far_leg.at
        moved = self.swayed(x, y).near_foot(near[0] + x, near[1] + y)
        return moved.far_foot(far[0] + x, far[1] + y)


def blend(start: Pose, end: Pose, amount: float) -> Pose:
    """An in-between, without smears, marks or cue. What cannot be mixed comes from the nearer key.

    An `amount` outside 0 to 1 overshoots.
    """
    return _mixed(start, end, amount).but(behind=(), in_front=(), strike=None, marks=(), cue="")


_Part = TypeVar("_Part")
_NEVER_MIXED = {"elbow", "knee", "order", "behind", "in_front", "strike", "marks"}


def _mixed(start: _Part, end: _Part, amount: float) -> _Part:
    nearer: Any = start if amount < 0.5 else end
    if isinstance(start, bool):
        return cast(_Part, nearer)
    if is_dataclass(start) and isinstance(start, Variable):
        names = (field.name for field in fields(start) if field.name not in _NEVER_MIXED)
        mixed = {name: _mixed(getattr(start, name), getattr(end, name), amount) for name in names}
        return cast(_Part, nearer.but(**mixed))
    if isinstance(start, tuple) and isinstance(end, tuple):
        return cast(_Part, tuple(_mixed(a, b, amount) for a, b in zip(start, end, strict=True)))
    if isinstance(start, int | float) and isinstance(end, int | float):
        return cast(_Part, float(start) + (float(end) - float(start)) * amount)
    return cast(_Part, nearer)
