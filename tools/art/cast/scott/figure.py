"""Scott's build and office clothes: rolled sleeves, a tie, jeans and red sneakers."""

import math

import numpy as np

from tools.art.cast.scott.head import head
from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import CHARCOAL, RED, SKIN
from tools.art.ink.pen import Pen
from tools.art.rig.arms import RolledSleeve
from tools.art.rig.character import Character
from tools.art.rig.clothes import belt, ribbon
from tools.art.rig.legs import FAR_SHADE, Trousers
from tools.art.rig.shoes import Sneaker
from tools.art.rig.skeleton import Build, Figure, Limb

SHIRT = Tone("#fbf6ea", "#a9a4d4", "#ffffff")
JEANS = Tone("#3f68b8", "#28357c", "#6c9ae0")
TURN_UP = Tone("#a4c4f0", "#6680c4", "#d4e6ff")
TIE_STRIPE = "#ffc857"
BIRO = "#2b78c8"
WATCH_FACE = Tone.flat("#7df5d0")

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
    _untucked_tail(pen, figure)


def _untucked_tail(pen: Pen, figure: Figure) -> None:
    torso, trail = figure.torso, figure.pose.trail
    flutter = math.sin(math.tau * trail.phase) * abs(trail.cloth)
    x, y = -6 - 9 * trail.cloth - 3 * flutter, 5 - 3 * trail.lift
    tail = torso(f"M-1,-9 Q0,-2 {x:.2f},{y:.2f} Q-15,0 -16,-9Z")
    lit = torso(f"M-3,-11 Q-2,-3 {x:.2f},{y - 2:.2f} Q-7,-4 -8,-14Z")
    tone = Tone(SHIRT.shadow, SHIRT.shadow, SHIRT.base)
    pen.shape(tail, tone, 0, 0.7, highlights=[lit], joint=torso(ellipse(-8, -10, 10, 4.5)))


def _tie_and_collar(pen: Pen, figure: Figure) -> None:
    torso, trail = figure.torso, figure.pose.trail
    root = np.interp(trail.cloth, (-1, 0, 0.4, 1), (25, 90, 102, 190))
    tip = np.interp(trail.cloth, (-1, 0, 0.4, 1), (0, 92, 140, 215))
    # Rising air curls the tip up, on whichever side the tie already streams.
    tip += 35 * trail.lift * trail.cloth
    speed = abs(trail.cloth)
    length = 38 + 16 * speed**2
    knot = figure.on_torso(7.5, -49)
    tie = ribbon(knot, (root, tip), length, (2, 5, 0), 8 + 16 * speed, trail.phase)
    with pen.inside(pen.shape(tie.outline, RED, 2.2, 0.8)):
        for step in (6, 11, 16):
            start = tie.spine[step] + tie.across[step] * 1.5
            end = tie.spine[step + 2] - tie.across[step + 2] * 1.5
            pen.brush([start, end], 1.5, TIE_STRIPE, ends=(1, 1))
    pen.shape(torso("M4,-53 L11,-53 10,-47 6,-47Z"), RED, 1.5, 0.7)
    pen.shape(torso("M-7,-62 L7,-53 1,-46 Q-6,-51 -9,-57Z"), SHIRT, 1.5, 0.7)
    pen.shape(torso("M8,-53 L13,-61 16,-55 14,-47Z"), SHIRT, 1.5, 0.7)


def _watch(pen: Pen, arm: Limb) -> None:
    if not arm.near:
        pen.shape(
            arm.lower("M76,5.8 L94,5.4 Q97,0 94,-5.4 L76,-5.8 Q79,0 76,5.8Z"), CHARCOAL, 1, 0.6
        )
        pen.shape(arm.lower("M78,3.4 L95,3.4 95,-2 78,-2Z"), WATCH_FACE, 0, 0.5)


def _turn_up(pen: Pen, leg: Limb) -> None:
    turn_up = leg.lower("M79,9.8 Q83,0 81,-10.6 L94,-10.6 Q96,0 92,9.8Z")
    pen.shape(turn_up, TURN_UP if leg.near else TURN_UP.toward(FAR_SHADE, 0.16), 3.5, 0.75)


SCOTT = Character(
    BUILD,
    SKIN,
    arms=RolledSleeve(SKIN, SHIRT),
    legs=Trousers(JEANS),
    shoe=Sneaker(RED),
    head=head,
    torso=_shirt,
    over_torso=_tie_and_collar,
    arm_trim=_watch,
    leg_trim=_turn_up,
)
