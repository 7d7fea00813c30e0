"""How Brute Force's parts go together."""

from tools.art.cast.brute_force.colors import HIDE
from tools.art.cast.brute_force.helmet import draw_head
from tools.art.cast.brute_force.kit import draw_torso
from tools.art.cast.brute_force.limbs import HamArm, StubbyLeg, draw_arm_gear
from tools.art.cast.brute_force.physique import Heft, build_of
from tools.art.ink.palette import RED
from tools.art.rig.character import Character
from tools.art.rig.shoes import Sneaker


def brute_force(pose: Heft) -> Character:
    """The character for one pose, since his very measurements change from drawing to drawing."""
    return Character(
        build_of(pose),
        HIDE,
        arms=HamArm(),
        legs=StubbyLeg(),
        shoe=Sneaker(RED),
        head=lambda pen, _: draw_head(pen, pose),
        torso=lambda pen, figure: draw_torso(pen, figure, pose),
        arm_trim=lambda pen, limb: draw_arm_gear(pen, limb, pose.lean + pose.bend / 2),
    )
