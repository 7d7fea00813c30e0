"""Scott's build and office clothes: rolled sleeves, a tie, jeans and red sneakers."""

from tools.art.cast.scott.head_views import head
from tools.art.cast.scott.shirt import SHIRT, shirt, tie_and_collar, tie_from_behind
from tools.art.ink.color import Tone
from tools.art.ink.palette import CHARCOAL, RED, SKIN
from tools.art.ink.pen import Pen
from tools.art.rig.arms import RolledSleeve
from tools.art.rig.character import Character
from tools.art.rig.legs import Trousers, by_distance
from tools.art.rig.shoes import Sneaker
from tools.art.rig.skeleton import Build, Limb

JEANS = Tone("#3f68b8", "#28357c", "#6c9ae0")
TURN_UP = Tone("#a4c4f0", "#6680c4", "#d4e6ff")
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


def _watch(pen: Pen, arm: Limb) -> None:
    if not arm.near:
        pen.shape(
            arm.lower("M76,5.8 L94,5.4 Q97,0 94,-5.4 L76,-5.8 Q79,0 76,5.8Z"), CHARCOAL, 1, 0.6
        )
        pen.shape(arm.lower("M78,3.4 L95,3.4 95,-2 78,-2Z"), WATCH_FACE, 0, 0.5)


def _turn_up(pen: Pen, leg: Limb) -> None:
    turn_up = leg.lower("M79,9.8 Q83,0 81,-10.6 L94,-10.6 Q96,0 92,9.8Z")
    pen.shape(turn_up, by_distance(TURN_UP, leg), 3.5, 0.75)


SCOTT = Character(
    BUILD,
    SKIN,
    arms=RolledSleeve(SKIN, SHIRT),
    legs=Trousers(JEANS),
    shoe=Sneaker(RED),
    head=head,
    torso=shirt,
    behind_body=tie_from_behind,
    over_torso=tie_and_collar,
    arm_trim=_watch,
    leg_trim=_turn_up,
)
