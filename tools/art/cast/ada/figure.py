"""Ada's build and clothes: a hoodie, track pants and big high-tops."""

from dataclasses import replace

from tools.art.cast.ada.colors import HOODIE, RIBBING, SKIN, TRACK
from tools.art.cast.ada.head import head
from tools.art.cast.ada.hoodie import Sleeve, headphones, hoodie
from tools.art.cast.scott import figure as scott
from tools.art.ink.palette import IVORY
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.legs import Cut, Trousers
from tools.art.rig.shoes import along_shin
from tools.art.rig.skeleton import Limb

# She has Scott's bones at a smaller scale, so that his shorthand and his falls fit her.
BUILD = replace(
    scott.BUILD,
    shoulders=((-16, -45), (14, -45)),
    neck_radius=5,
    head_offset=(1, -20),
    head_scale=0.52,
    hand_size=0.95,
    scale=0.87,
)

JOGGERS = Cut(
    ("M0,12 Q35,14 70,11 L100,9", "M0,-13 Q30,-15 66,-10.5 L78,-11.5 100,-8.5"),
    ("M0,9 Q35,9 58,9.5 Q72,9 76,5", "M0,-8.5 Q25,-12 52,-10.5 Q72,-11 76,-5"),
    fullness=0.95,
)


class HighTop:
    def draw(self, pen: Pen, shin: float) -> None:
        upper = "M-7,-12 L4,-11 7,-15 10,-13 Q8,-3 16,-1 Q25,-1 25,6 L22,10 -9,10 Q-11,2 -7,-3Z"
        with pen.inside(pen.shape(along_shin(upper, shin), IVORY, 3)):
            pen.shape(along_shin("M-14,-16 L0,-16 1,-4 Q-2,3 -14,4Z", shin), HOODIE, 0, 0.5)
            pen.shape("M-12,6 Q8,7.4 28,5.6 L28,12 -12,12Z", HOODIE, 1.5, 0.5)
        for x, y in ((6, -6), (8, -2.5), (12, -0.5)):
            pen.brush(along_shin([(x + 2, y - 1), (x - 2, y + 2)], shin), 1.2, TRACK.base)


def _stripe(pen: Pen, leg: Limb) -> None:
    seam = [*leg.upper("M16,1 Q60,3 100,2"), *leg.lower("M8,2 Q40,0 72,0")]
    pen.brush(seam, 2.4, RIBBING.base if leg.near else RIBBING.shadow, ends=(0.6, 0.7))


ADA = Character(
    BUILD,
    SKIN,
    arms=Sleeve(),
    legs=Trousers(TRACK, JOGGERS),
    shoe=HighTop(),
    head=head,
    torso=hoodie,
    over_torso=headphones,
    leg_trim=_stripe,
)
