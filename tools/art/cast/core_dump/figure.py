"""Core Dump's build and clothes, and poses that carry his jackhammer."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import cast

from tools.art.cast.core_dump.colors import HI_VIS, MUD, OVERALLS, PLAID, SKIN, WHISKERS
from tools.art.cast.core_dump.hammer import GRIP, LENGTH, draw_hammer, draw_handle
from tools.art.cast.core_dump.head import draw_head
from tools.art.ink.geometry import ellipse, rectangle, rotated
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.arms import RolledSleeve
from tools.art.rig.character import Character
from tools.art.rig.legs import Trousers
from tools.art.rig.pose import Layer, Pair, Pose, blend
from tools.art.rig.shoes import Boot
from tools.art.rig.skeleton import Build, Figure

BUILD = Build(
    torso=100,
    shoulders=((-36, -80), (38, -82)),
    hip_spread=17,
    arm=(46, 46),
    leg=(27, 26),
    neck=(12, -98),
    neck_radius=12,
    head_offset=(2, -20),
    head_scale=0.68,
    chest_radius=48,
    arm_girth=1.75,
    leg_girth=1.25,
    hand_size=1.6,
    foot_size=1.4,
)
HAMMER_IN_FRONT: tuple[Layer, ...] = (
    "far_arm", "far_leg", "near_leg", "torso", "head", "over_torso", "near_arm",
)  # fmt: skip
_GRIP_PASSES = 6


@dataclass(frozen=True)
class Foreman(Pose):
    """A pose that also places his jackhammer and his hat."""

    hammer: Pair = (0, 0)
    """The middle of its handlebar."""
    hammer_turn: float = 0
    """Degrees clockwise from pointing straight down."""
    flush: float = 0
    """How red his face is, up to 1."""
    hat_pop: float = 0
    """How far the hat has jumped off his head, in head space."""

    def on_hammer(self, across: float, along: float) -> Pair:
        x, y = rotated((across, along), self.hammer_turn) + self.hammer
        return float(x), float(y)

    @property
    def bit(self) -> Pair:
        """Just short of the point."""
        return self.on_hammer(0, LENGTH - 12)

    def gripping(self) -> "Foreman":
        """With the middle of each fist on its handle."""
        near, far = self.on_hammer(-GRIP, 0), self.on_hammer(GRIP, 0)
        pose = self.near_hand(*near, hand="grip").far_hand(*far, hand="grip")
        for _ in range(_GRIP_PASSES):
            figure = Figure(BUILD, pose)
            pose = pose.near_hand(*(figure.near_arm.end - figure.hand(near=True) + near))
            pose = pose.far_hand(*(figure.far_arm.end - figure.hand(near=False) + far))
        return pose


def tween(start: Foreman, end: Foreman, amount: float) -> Foreman:
    return cast(Foreman, blend(start, end, amount))


def _vest(pen: Pen, figure: Figure) -> None:
    torso, sag = figure.torso, round(-4 * figure.pose.trail.lift)
    barrel = (
        f"M-14,-104 C-56,-102 -62,-44 -42,-2 Q0,{10 + sag} 44,{sag - 2} C68,-40 62,-100 30,-104Z"
    )
    shine = torso("M44,-84 Q55,-66 54,-52 Q49,-68 40,-78Z")
    with pen.inside(pen.shape(torso(barrel), HI_VIS, 13, 1.2, highlights=[shine])):
        for brace in ("M-22,-106 L-10,-106 -6,-40 -18,-40Z", "M34,-106 L44,-106 50,-40 40,-40Z"):
            pen.shape(torso(brace), STEEL, 2, 0.6)
        pen.shape(torso("M-64,-48 Q0,-34 66,-48 L66,-35 Q0,-21 -64,-35Z"), STEEL, 2.5, 0.6)
        shirt = torso("M-4,-108 L32,-108 Q24,-60 34,10 L12,10 Q16,-60 -4,-108Z")
        with pen.inside(pen.shape(shirt, PLAID, 3, 0.8)):
            for y in range(-90, 10, 13):
                pen.brush(torso([(0, y), (40, y)]), 2.6, PLAID.light, 0.7, ends=(1, 1))
        pen.shape(torso("M2,-100 L28,-100 22,-78 18,-84 15,-72 11,-82 7,-78Z"), WHISKERS, 2, 0.6)
        pen.fill(
            torso("M-34,-22 Q-22,-28 -16,-18 Q-8,-12 -22,-10 Q-38,-10 -34,-22Z"), MUD.base, 0.6
        )
    belt = f"M-45,-9 Q0,{3 + sag} 47,{sag - 9} L45,{sag + 3} Q0,{15 + sag} -43,3Z"
    pen.shape(torso(belt), LEATHER, 3)
    pen.shape(torso(rectangle(14, sag - 5, 17, 14)), GOLD, 2, 0.7)
    pen.shape(
        torso("M-36,-4 L-37,-20 -41,-27 -36,-31 -34,-25 -30,-31 -26,-26 -31,-4Z"), STEEL, 1, 0.6
    )
    pen.shape(torso("M-44,-6 L-22,-2 -23,16 Q-34,20 -43,12Z"), MUD, 3, 0.8)
    pen.shape(torso(ellipse(-33, 4, 2.4)), GOLD, 0, 0.5)


def core_dump(pose: Foreman) -> Character:
    """The character for one pose, since the hammer goes its own way."""

    def on_hammer(pen: Pen) -> AbstractContextManager[None]:
        return pen.at(pose.hammer, pose.hammer_turn)

    def far_handle(pen: Pen, _: Figure) -> None:
        with on_hammer(pen):
            draw_handle(pen, 1)

    def hammer(pen: Pen, _: Figure) -> None:
        # A bit that is driven into the ground is hidden by it.
        with pen.outside(rectangle(-300, 1, 600, 100)), on_hammer(pen):
            draw_hammer(pen)

    return Character(
        BUILD,
        SKIN,
        arms=RolledSleeve(SKIN, PLAID),
        legs=Trousers(OVERALLS, covers_shoe=False),
        shoe=Boot(CHARCOAL, GOLD.base),
        head=lambda pen, _: draw_head(pen, pose, pose.flush, pose.hat_pop),
        torso=_vest,
        gloves=IVORY.toward(GOLD.base, 0.45),
        behind_body=far_handle,
        over_torso=hammer,
    )
