"""Captain Torrent's build and greatcoat, and poses that carry his anchor."""

from dataclasses import dataclass
from typing import cast

from tools.art.cast.captain_torrent.anchor import draw_anchor
from tools.art.cast.captain_torrent.head import SKIN, draw_head
from tools.art.cast.thug.wardrobe import Sleeve
from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle, rotated
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.legs import Trousers
from tools.art.rig.pose import Layer, Pair, Pose, blend
from tools.art.rig.shoes import Boot
from tools.art.rig.skeleton import Build, Figure, Limb

COAT = Tone("#d82c48", "#841840", "#ff7c70")
JERSEY = Tone("#30407c", "#1c2250", "#6478c0")

BUILD = Build(
    torso=112,
    shoulders=((-42, -88), (42, -90)),
    hip_spread=18,
    arm=(48, 46),
    leg=(31, 30),
    neck=(12, -110),
    neck_radius=12,
    head_offset=(4, -20),
    head_scale=0.66,
    chest_radius=52,
    arm_girth=1.9,
    leg_girth=1.3,
    hand_size=1.65,
    foot_size=1.5,
)
ANCHOR_BEHIND: tuple[Layer, ...] = (
    "over_torso", "far_arm", "far_leg", "near_leg", "torso", "near_arm", "head",
)  # fmt: skip
ANCHOR_IN_FRONT: tuple[Layer, ...] = (
    "far_arm", "far_leg", "near_leg", "torso", "head", "over_torso", "near_arm",
)  # fmt: skip
_GRIP_PASSES = 6
_DECK = rectangle(-400, 1, 800, 200)
"""It hides an anchor that is driven into it, and the tails of a coat that is sat on."""


@dataclass(frozen=True)
class Skipper(Pose):
    """A pose that also places his anchor and his cap."""

    anchor: Pair = (0, 0)
    """Its ring."""
    anchor_turn: float = 0
    """Degrees clockwise from hanging straight down."""
    flush: float = 0
    """How purple his face is, up to 1."""
    hat_pop: float = 0

    def on_anchor(self, along: float) -> Pair:
        x, y = rotated((0, along), self.anchor_turn) + self.anchor
        return float(x), float(y)

    def gripping(self, far: float = 0, near: float | None = None) -> "Skipper":
        """With the far fist, and perhaps the near one, so far along the shank."""
        pose = self.far_hand(*self.on_anchor(far), hand="grip")
        if near is not None:
            pose = pose.near_hand(*self.on_anchor(near), hand="grip")
        for _ in range(_GRIP_PASSES):
            figure = Figure(BUILD, pose)
            wrist = figure.far_arm.end - figure.hand(near=False)
            pose = pose.far_hand(*(wrist + self.on_anchor(far)))
            if near is not None:
                wrist = figure.near_arm.end - figure.hand(near=True)
                pose = pose.near_hand(*(wrist + self.on_anchor(near)))
        return pose


def tween(start: Skipper, end: Skipper, amount: float) -> Skipper:
    return cast(Skipper, blend(start, end, amount))


def _greatcoat(pen: Pen, figure: Figure) -> None:
    torso, flap = figure.torso, round(-10 * figure.pose.trail.cloth)
    hull = (
        f"M-16,-116 C-62,-114 -64,-50 -52,-10 L{flap - 62},30 Q-20,38 4,14 L50,22 52,-6"
        " C76,-44 68,-112 32,-116Z"
    )
    folds = [torso(f"M-30,-8 L{flap - 44},34 {flap - 28},34Z")]
    with pen.outside(_DECK), pen.inside(pen.shape(torso(hull), COAT, 13, 1.2, shadows=folds)):
        pen.brush(torso(f"M{flap - 62},26 Q-20,34 4,10"), 4, GOLD.base, ends=(1, 1))
        belly = torso("M4,-118 L44,-118 Q72,-50 46,26 L4,18 Q14,-50 4,-118Z")
        with pen.inside(pen.shape(belly, JERSEY, 4, 0.9)):
            for y in range(-70, -10, 14):
                pen.brush(torso(f"M0,{y} Q34,{y + 8} 70,{y}"), 4, IVORY.base, ends=(1, 1))
        pen.brush(torso("M2,-112 Q12,-50 2,14"), 4, GOLD.base, ends=(1, 1))
    for y in (-66, -46, -26):
        pen.shape(torso(ellipse(-5, y, 4.6)), GOLD, 1.5, 0.6)
    pen.shape(torso("M-54,-14 Q0,-2 56,-14 L53,1 Q0,13 -55,1Z"), CHARCOAL, 3)
    # His buckle is a progress bar that has stuck just short of the end.
    pen.shape(torso(rectangle(10, -11, 38, 17)), GOLD, 2, 0.8)
    pen.fill(torso(rectangle(14, -7, 30, 9)), CHARCOAL.shadow)
    pen.fill(torso(rectangle(15, -6, 24, 7)), TOXIC.base)


def _epaulette(pen: Pen, limb: Limb) -> None:
    board = "M-26,-9 Q-36,0 -26,9 L2,11 2,-11Z"
    pen.shape(limb.upper("M-2,-11.5 L24,-11.5 Q28,0 24,11.5 L-2,11.5Z"), GOLD, 2, 0.8)
    for across in (-7, -2.4, 2.4, 7):
        pen.brush(limb.upper([(4, across), (25, across)]), 1, GOLD.shadow, ends=(1, 1))
    pen.shape(limb.upper(board), GOLD, 3, 0.9)


def captain(pose: Skipper) -> Character:
    """The character for one pose, since the anchor goes its own way."""

    def anchor(pen: Pen, _: Figure) -> None:
        with pen.outside(_DECK), pen.at(pose.anchor, pose.anchor_turn):
            draw_anchor(pen)

    return Character(
        BUILD,
        SKIN,
        arms=Sleeve(COAT, GOLD),
        legs=Trousers(IVORY, covers_shoe=False),
        shoe=Boot(JERSEY, GOLD.base),
        head=lambda pen, _: draw_head(pen, pose, pose.flush, pose.hat_pop),
        torso=_greatcoat,
        over_torso=anchor,
        arm_trim=_epaulette,
    )
