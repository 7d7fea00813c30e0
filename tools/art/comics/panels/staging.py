"""Props in the hands of a panel's cast."""

from tools.art.ink.palette import TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor
from tools.art.rig.character import Character
from tools.art.rig.pose import Drawing, Pose
from tools.art.rig.skeleton import Figure


def holding(character: Character, pose: Pose, prop: Drawing, heading: float) -> Pose:
    """`pose` with `prop` in its far hand, whose fingers point along `heading`."""
    forearm = Figure(character.build, pose).far_arm.lower.heading
    return pose.but(far_arm=pose.far_arm.but(hand="grip", wrist=heading - forearm, prop=prop))


def diskette_glow(pen: Pen, actor: Actor, radius: float) -> None:
    pen.glow(actor.locate(actor.figure.hand(near=False) - (0, 18)), radius, TOXIC.base, 0.9)
