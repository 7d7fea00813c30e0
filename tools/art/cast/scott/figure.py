"""Scott's build and office clothes: rolled sleeves, a tie, jeans and red sneakers."""

import numpy as np

from tools.art.cast.scott.head import head
from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import RED, SKIN
from tools.art.ink.pen import Pen
from tools.art.rig.arms import RolledSleeve
from tools.art.rig.character import Character
from tools.art.rig.clothes import belt, ribbon
from tools.art.rig.legs import Trousers
from tools.art.rig.shoes import Sneaker
from tools.art.rig.skeleton import Build, Figure

SHIRT = Tone("#fbf6ea", "#a9a4d4", "#ffffff")
JEANS = Tone("#3f68b8", "#28357c", "#6c9ae0")
TIE_STRIPE = "#ffc857"
BIRO = "#2b78c8"

BUILD = Build(
    torso=58,
    shoulders=((-17, -46), (16, -46)),
    hip_spread=6.5,
    arm=(30, 28),
    leg=(45, 43),
    neck=(3, -60),
    neck_radius=6,
    head_offset=(1, -17),
    head_scale=0.44,
    hand_size=1.05,
    foot_size=1.08,
    scale=1.04,
)

_SHIRT_FRONT = (
    "M-15,-6 Q-20,-11 -17,-18 Q-24,-34 -24,-47 Q-20,-55 -6,-59 L5,-54 12,-58 Q23,-55 24,-46"
    " Q27,-36 20,-26 L17,-17 Q20,-11 16,-6Z"
)
_SHIRT_SHADOWS = (
    "M-30,-52 L-10,-48 Q-9,-36 -2,-33 Q8,-29 25,-34 L21,-26 Q10,-25 0,-27 Q2,-20 12,-16 L2,-17"
    " 6,-12 20,-14 20,0 -30,0Z",
    "M-8,-60 L16,-60 14,-48 4,-46Z",
)
_SHIRT_CREASES = (
    "M-14,-12 Q-10,-20 -13,-28",
    "M-4,-8 L-7,-16",
    "M13,-8 L15,-17",
    "M8,-48 Q11,-30 7,-8",
    "M-12,-34 Q-4,-29 4,-30",
)


def _shirt(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    pen.shape(torso(_SHIRT_FRONT), SHIRT, 0, shadows=map(torso, _SHIRT_SHADOWS))
    for crease in _SHIRT_CREASES:
        pen.brush(torso(crease), 0.8)
    pen.brush(torso("M17,-41 L17,-46"), 1.6, BIRO, ends=(1, 1))
    pen.shape(torso("M14,-42 L22,-43 21,-35 15,-34Z"), SHIRT, 0, 0.45)
    belt(pen, figure, (-16, 16.5), -6, 7)
    tail = torso("M-1,-9 Q0,-2 -4,5 Q-13,2 -16,-9Z")
    pen.shape(tail, Tone.flat(SHIRT.shadow), 0, 0.7, joint=torso(ellipse(-8, -10, 10, 4.5)))


def _tie_and_collar(pen: Pen, figure: Figure) -> None:
    torso, trail = figure.torso, figure.pose.trail
    root = np.interp(trail.cloth, (-1, 0, 0.4, 1), (30, 90, 100, 195))
    tip = np.interp(trail.cloth, (-1, 0, 0.4, 1), (-5, 92, 140, 228))
    length = 38 + 18 * abs(trail.cloth)
    tie = ribbon(figure.on_torso(7.5, -49), (root, tip), length, (2, 5, 0), 15, trail.phase)
    with pen.inside(pen.shape(tie.outline, RED, 2.2, 0.8)):
        for step in (6, 11, 16):
            start = tie.spine[step] + tie.across[step] * 1.5
            end = tie.spine[step + 2] - tie.across[step + 2] * 1.5
            pen.brush([start, end], 1.5, TIE_STRIPE, ends=(1, 1))
    pen.shape(torso("M4,-53 L11,-53 10,-47 6,-47Z"), RED, 1.5, 0.7)
    pen.shape(torso("M-7,-62 L7,-53 1,-46 Q-6,-51 -9,-57Z"), SHIRT, 1.5, 0.7)
    pen.shape(torso("M8,-53 L13,-61 16,-55 14,-47Z"), SHIRT, 1.5, 0.7)


SCOTT = Character(
    BUILD,
    SKIN,
    arms=RolledSleeve(SKIN, SHIRT),
    legs=Trousers(JEANS),
    shoe=Sneaker(RED),
    head=head,
    torso=_shirt,
    over_torso=_tie_and_collar,
)
