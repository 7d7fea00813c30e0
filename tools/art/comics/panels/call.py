"""The ransom call, split down the middle: the hero at home, and Dr. X in his machine room."""

from dataclasses import replace

from tools.art.cast.dr_x.figure import DR_X
from tools.art.cast.dr_x.stance import TAUNT
from tools.art.cast.malgosia.captive import FUMING
from tools.art.cast.malgosia.figure import MALGOSIA
from tools.art.comics.panels import devices, lair, telephone
from tools.art.comics.panels.home import AGHAST
from tools.art.comics.panels.layers import tuck_behind
from tools.art.comics.panels.roles import Role
from tools.art.comics.panels.staging import holding
from tools.art.ink.color import INK, WHITE, Tone, radial
from tools.art.ink.geometry import vector
from tools.art.ink.palette import GOLD, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor
from tools.art.rig.pose import CHIN_OVER_ARM, Drawing, Trail

BOLT = ((650, -20), (570, 250), (626, 236), (540, 500), (590, 488), (500, 740))
HERO_HEAD = (184, 270)
HOME_SIDE = ((-20, -20), *BOLT, (-20, 740))

RECOILING = (
    AGHAST.but(lean=-4, bend=-14, head_tilt=-7, head_size=1.1, trail=Trail(1, 0.25, 0.3))
    .near_hand(-8, -116, hand="open", wrist=-25, size=0.95, elbow=-1, flip=False)
    .far_hand(39, -143, size=0.85, length=0.66)
)
GLOATING = (
    TAUNT.but(lean=6, bend=10, head_tilt=3, expression="laugh", order=CHIN_OVER_ARM)
    .near_hand(2, -112, hand="fist", wrist=-30, size=1.5, length=0.85)
    .far_hand(62, -146, length=0.8)
)


def backdrop(pen: Pen) -> None:
    _machine_room(pen)
    dr_x(pen)
    with pen.inside(HOME_SIDE):
        _alarm(pen)
    _divide(pen)


def hero(pen: Pen, role: Role) -> None:
    actor = role.close_up(RECOILING, HERO_HEAD, 5.3)
    handset = _handset(RED, 0.26 / role.character.build.hand_size)
    actor = replace(actor, pose=holding(role.character, actor.pose, handset, -36))
    with pen.inside(HOME_SIDE):
        _cord(pen, actor, RED, bottom=420)
        actor.draw(pen, GOLD.light)
        devices.sweat(pen, actor.head, 222, -38, -20)
    tuck_behind(pen, _divide)


def captive(pen: Pen, role: Role) -> None:
    glaring = FUMING.but(lean=6, trail=Trail(hair=-0.3))
    actor = role.standing_in(Actor(MALGOSIA, glaring, (1156, 290), 3.6, mirrored=True))
    role.tied(actor, 0.3).draw(pen, TOXIC.base)
    tuck_behind(pen, dr_x)


def _divide(pen: Pen) -> None:
    for width, color in ((26, INK), (13, WHITE)):
        pen.stroke(BOLT, width, color, closed=False)
    devices.sound(pen, "MWA HA HA!", (600, 78), -7, 76, TOXIC)


def _alarm(pen: Pen) -> None:
    pen.wash(radial(HERO_HEAD, 560, (0, "#fff0a0"), (0.5, "#ffa040"), (1, "#e03c58")), 1, "SrcOver")
    devices.halftone(pen, devices.away_from(HERO_HEAD, 180, 620), RED.shadow, 0.45)
    devices.focus_lines(pen, HERO_HEAD, 250, WHITE, 0.75)


def _machine_room(pen: Pen) -> None:
    with devices.camera(pen, 6):
        lair.draw_racks(pen)
    pen.glow((900, 330), 520, TOXIC.shadow, 0.75)
    devices.halftone(pen, devices.away_from((900, 300), 160, 640), INK, 0.5)


def dr_x(pen: Pen) -> None:
    pose = holding(DR_X, GLOATING, _handset(TOXIC.toward(TOXIC.shadow, 0.5)), -30)
    caller = Actor(DR_X, pose, (872, 262), 4.0, mirrored=True)
    _cord(pen, caller, TOXIC, bottom=590)
    caller.draw(pen, TOXIC.base)


def _handset(tone: Tone, size: float = 0.25) -> Drawing:
    def draw_in_hand(pen: Pen) -> None:
        with pen.at((11, 0), 104, stretch=(size, size)):
            telephone.draw_handset(pen, tone)

    return draw_in_hand


def _cord(pen: Pen, speaker: Actor, tone: Tone, bottom: float) -> None:
    x, y = speaker.locate(speaker.figure.hand(near=False) + vector(8, 18))
    telephone.draw_cord(pen, f"M{x},{y} Q{x + 20},{y + 200} {bottom},760", tone, 17)
