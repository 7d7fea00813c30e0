"""The hero sees stars while Dr. X cackles."""

from tools.art.cast.dr_x.figure import DR_X
from tools.art.cast.dr_x.stance import TAUNT
from tools.art.cast.scott.figure import SCOTT
from tools.art.comics.panels import devices, street
from tools.art.comics.panels.roles import Role
from tools.art.comics.panels.staging import diskette_glow
from tools.art.ink.color import INK, linear
from tools.art.ink.palette import TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg, Pose, Trail

GLARE = (380, 200)

CACKLING = (
    TAUNT.but(lean=-2, bend=-18, head_tilt=-16, head_size=1.08, expression="laugh")
    .but(trail=Trail(-0.2, -0.45, 0))
    .near_hand(-34, -108, wrist=-30, length=0.85)
    .far_hand(66, -166, wrist=6, size=1.1)
)
SLUMPED = Pose(
    hip=(0, -14),
    lean=-14,
    bend=30,
    head_tilt=-12,
    head_size=1.2,
    near_arm=Arm((-34, -16), "relaxed", 30, length=0.9),
    far_arm=Arm((36, -26), "relaxed", 20),
    near_leg=Leg((84, -10), -62),
    far_leg=Leg((62, -12), -10),
    expression="ko",
    trail=Trail(-0.5, -0.25),
    order=CHIN_OVER_ARM,
)


_FALLEN = Actor(SCOTT, SLUMPED, (150, 425), 2.6)


def backdrop(pen: Pen) -> None:
    with devices.camera(pen, -5, 1.02):
        street.draw_sunset(pen, (420, 560))
        street.draw_avenue(pen, (420, 440))
    pen.wash("#4078a8", blend="Multiply")
    pen.glow(GLARE, 560, TOXIC.shadow, 0.9)
    devices.rays(pen, GLARE, TOXIC.base, 0.2, count=14)
    devices.halftone(pen, devices.away_from(GLARE, 200, 800), INK, 0.5)
    pen.wash(linear((520, 0), (1000, 0), (0, INK, 0), (1, INK, 0.4)), blend="SrcOver")
    dr_x = Actor(DR_X, CACKLING, (432, 176), 2.6, mirrored=True)
    devices.contact_shadow(pen, dr_x.locate((0, 0)), 170)
    diskette_glow(pen, dr_x, 170)
    dr_x.draw(pen, TOXIC.base)
    devices.contact_shadow(pen, _FALLEN.locate((24, 0)), 230)
    for place, turn, size in (((96, 72), -14, 76), ((84, 162), 8, 62), ((116, 240), -8, 50)):
        devices.sound(pen, "HA!", place, turn, size, TOXIC)


def hero(pen: Pen, role: Role) -> None:
    actor = role.standing_in(_FALLEN)
    actor.draw(pen, TOXIC.light)
    _stars(pen, actor)


def partner(pen: Pen, role: Role) -> None:
    actor = role.standing_in(Actor(SCOTT, SLUMPED, (592, 474), 2.05, mirrored=True))
    actor.draw(pen, TOXIC.light)


def _stars(pen: Pen, actor: Actor) -> None:
    with pen.at((actor.head[0] - 6, actor.head[1] - 84), -10):
        for turn, size in ((300, 17), (75, 19), (190, 25)):
            devices.orbiting_star(pen, 104, 0.28, turn, size)
