"""Who can play a panel's hero or captive, and how one pose is fitted to each of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from tools.art.cast.ada.figure import ADA
from tools.art.cast.captives import bonds
from tools.art.cast.grace.figure import GRACE
from tools.art.cast.malgosia import captive
from tools.art.cast.malgosia.figure import BOUND_MALGOSIA, MALGOSIA
from tools.art.cast.malgosia.hero.figure import HEROINE
from tools.art.cast.scott.figure import SCOTT
from tools.art.ink.geometry import Point, vector
from tools.art.rig.actor import Actor
from tools.art.rig.character import Character
from tools.art.rig.pose import Arm, Leg, Pose
from tools.art.rig.skeleton import SOLE, Build, Figure, Limb


@dataclass(frozen=True)
class Role:
    name: str
    character: Character
    bound: Character
    pinned: Callable[[Pose, float], Pose]
    size: float = 1
    """The smaller ones are drawn a little large, so that they fill the same composition."""
    faces: Mapping[str, str] = field(default_factory=dict)
    """The character's own expression for one that a pose names."""

    def fitted(self, pose: Pose, made_for: Character = SCOTT) -> Pose:
        pose = pose.but(expression=self.faces.get(pose.expression, pose.expression))
        return _refitted(pose, made_for.build, self.character.build)

    def close_up(self, pose: Pose, head: tuple[float, float], scale: float) -> Actor:
        """In one of Scott's poses, facing right, with the head where his would be."""
        return Actor(self.character, self.fitted(pose), head, scale * self.size)

    def standing_in(self, model: Actor) -> Actor:
        """In the pose of `model`, and on the same ground."""
        pose = self.fitted(model.pose, model.character)
        actor = replace(model, character=self.character, pose=pose, scale=model.scale * self.size)
        return placed(actor, (0, 0), model.locate((0, 0)))

    def tied(self, actor: Actor, flare: float) -> Actor:
        return replace(actor, character=self.bound, pose=self.pinned(actor.pose, flare))


def placed(actor: Actor, spot: Point, on: Point) -> Actor:
    """`actor` moved until the `spot` of its pose falls `on` a point of the picture."""
    x, y = vector(*actor.head) + on - actor.locate(spot)
    return replace(actor, head=(x, y))


def _refitted(pose: Pose, old: Build, new: Build) -> Pose:
    """Each limb keeps its heading and its bend, and soles that were on the ground stay there."""
    leg_ratio, arm_ratio = sum(new.leg) / sum(old.leg), sum(new.arm) / sum(old.arm)

    def lower(x: float, y: float) -> tuple[float, float]:
        return x * leg_ratio, (y + SOLE * old.foot_size) * leg_ratio - SOLE * new.foot_size

    def leg(each: Leg) -> Leg:
        return each.but(at=lower(*each.at))

    def arm(each: Arm, was: Limb, now: Limb) -> Arm:
        x, y = now.upper.start + (each.at - was.upper.start) * arm_ratio
        return each.but(at=(x, y))

    body = pose.but(hip=lower(*pose.hip), near_leg=leg(pose.near_leg), far_leg=leg(pose.far_leg))
    before, after = Figure(old, pose), Figure(new, body)
    return body.but(
        near_arm=arm(pose.near_arm, before.near_arm, after.near_arm),
        far_arm=arm(pose.far_arm, before.far_arm, after.far_arm),
    )


_FOR_MALGOSIAS_FACES = {"cross": "grit", "fond": "calm", "hope": "shock"}
_FOR_SCOTTS_FACES = {"grit": "cross"}

AS_SCOTT = Role("scott", SCOTT, bonds.bound(SCOTT), bonds.pinned, faces=_FOR_MALGOSIAS_FACES)
AS_MALGOSIA = Role("malgosia", MALGOSIA, BOUND_MALGOSIA, captive.pinned, faces=_FOR_SCOTTS_FACES)
AS_ADA = Role("ada", ADA, bonds.bound(ADA), bonds.pinned, 1.08, _FOR_MALGOSIAS_FACES)
AS_GRACE = Role("grace", GRACE, bonds.bound(GRACE), bonds.pinned, 0.92, _FOR_MALGOSIAS_FACES)

HEROES = (AS_SCOTT, replace(AS_MALGOSIA, character=HEROINE), AS_ADA, AS_GRACE)
CAPTIVES = (AS_MALGOSIA, replace(AS_SCOTT, size=0.94), AS_ADA)
