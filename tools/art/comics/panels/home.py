"""The hero walks in on a ransacked living room, and drops everything."""

from tools.art.cast.malgosia.hair import draw_poppy
from tools.art.cast.scott.figure import SCOTT
from tools.art.comics.panels import devices, living_room, street, telephone, workroom
from tools.art.comics.panels.roles import AS_ADA, AS_GRACE, Role
from tools.art.ink.color import linear, radial
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import GOLD, IVORY, NIGHT, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor
from tools.art.rig.gait import planted
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Pose, Trail

TILT, ZOOM = -4, 1.02
GRAFFITI = ((790, 146), 3, 0.88)
SUNBEAM = "M150,500 L400,500 1180,800 260,800Z"
SHADOW = "M190,575 L250,575 480,680 370,575 430,575 900,800 500,800Z"

AGHAST = Pose(
    hip=(0, -91),
    lean=-3,
    bend=-14,
    head_tilt=-3,
    head_size=1.2,
    near_arm=Arm((-44, -150), "open", 8, 1.1, elbow=1, length=0.85, flip=True),
    far_arm=Arm((54, -128), "open", -24, 1.1, length=0.9),
    near_leg=planted(SCOTT.build, -26, facing=-0.7, knee=-1, length=0.95),
    far_leg=planted(SCOTT.build, 32),
    expression="shock",
    trail=Trail(lift=0.8, cloth=-0.3),
    order=CHIN_OVER_ARM,
)


def backdrop(pen: Pen) -> None:
    with devices.camera(pen, TILT, ZOOM):
        _room(pen)
        _light(pen)
        for x, y in ((478, 268), (500, 280), (524, 292)):
            pen.brush([(x, y), (x + 3, y + 52)], 4, IVORY.base, 0.8)
        devices.contact_shadow(pen, (706, 592), 96)
        with pen.at((690, 562), -4):
            living_room.draw_frying_pan(pen)
        _dim_corners(pen)
        _ringing_phone(pen)


def hero(pen: Pen, role: Role) -> None:
    with devices.camera(pen, TILT, ZOOM):
        actor = role.standing_in(Actor(SCOTT, AGHAST, (268, 150), 2.5))
        actor.draw(pen, GOLD.base)
        devices.sweat(pen, actor.head, 132, -36, -10)
        with pen.at((492, 366), 140):
            (_coffee if role in (AS_ADA, AS_GRACE) else _bouquet)(pen)
        _dim_corners(pen)


def partner(pen: Pen, role: Role) -> None:
    with devices.camera(pen, TILT, ZOOM):
        actor = role.standing_in(Actor(SCOTT, AGHAST, (668, 300), 2.25))
        actor.draw(pen, GOLD.base)
        _dim_corners(pen)


def captive(pen: Pen, role: Role) -> None:
    missing(pen, role.name)


def missing(pen: Pen, name: str) -> None:
    with devices.camera(pen, TILT, ZOOM):
        with pen.at(*GRAFFITI):
            living_room.draw_missing_name(pen, name)
        _dim_corners(pen)


def _dim_corners(pen: Pen) -> None:
    devices.vignette(pen, (520, 300), 0.5)


def _room(pen: Pen) -> None:
    living_room.draw_shell(pen)
    with pen.at((560, 70), 13):
        living_room.draw_sampler(pen)
    with pen.at((900, 316), -3):
        living_room.draw_cat(pen)
    devices.contact_shadow(pen, (890, 518), 230)
    with pen.at((690, 512), 2):
        living_room.draw_sofa(pen)
    with pen.at((636, 512), 19, 0.78):
        living_room.draw_lamp(pen)
    living_room.draw_litter(pen)
    with pen.at((940, 590), -14):
        living_room.draw_burst_cushion(pen)
    living_room.draw_door(pen)


def _light(pen: Pen) -> None:
    gloom = radial((380, 380), 1000, (0.1, "#fff0f0"), (0.55, "#a8a0d8"), (1, "#605ca8"))
    pen.wash(gloom, blend="Multiply")
    devices.halftone(pen, devices.away_from((400, 380), 380, 1100), NIGHT, 0.4)
    pen.glow((706, 310), 230, "#ffb860", 0.55)
    pen.glow((920, 150), 330, TOXIC.shadow, 0.3, flatten=0.6)
    with pen.at(*GRAFFITI):
        living_room.draw_graffiti(pen)
    with pen.inside(living_room.DOORWAY):
        street.draw_sunset(pen, (290, 340))
        street.draw_avenue(pen, (290, 400))
    pen.stroke(living_room.DOORWAY, 4)
    with pen.outside(SHADOW):
        beam = linear((0, 500), (0, 800), (0, "#ffb060", 0.85), (1, "#ff7850", 0.3))
        pen.fill(SUNBEAM, beam, blend="Screen")


def _coffee(pen: Pen) -> None:
    for x, y, radius in ((0, -62, 17), (22, -88, 10), (-6, -104, 7)):
        devices.solid(pen, ellipse(x, y, radius, radius * 1.2), living_room.OAK, 4)
    with pen.at((0, 26), scale=0.9):
        workroom.draw_mug(pen, IVORY, "JAVA")


def _bouquet(pen: Pen) -> None:
    for turn in (-38, -8, 30):
        with pen.at((0, 20), turn):
            devices.solid(pen, "M0,0 Q-22,-60 0,-104 Q20,-60 0,0Z", living_room.FERN, 5)
    devices.solid(pen, "M-42,-40 L0,-26 42,-40 7,44 16,66 -16,66 -7,44Z", IVORY, 12)
    devices.solid(pen, rectangle(-11, 36, 22, 10), RED, 3)
    for place in ((-24, -48), (26, -50), (0, -68), (2, -36)):
        with pen.at(place, stretch=(1.3, 1.3)):
            draw_poppy(pen)


def _ringing_phone(pen: Pen) -> None:
    devices.solid(pen, rectangle(1130, 590, 40, 240), living_room.OAK, 14)
    devices.solid(pen, ellipse(1150, 600, 160, 34), living_room.OAK.toward(NIGHT, 0.4), 0)
    devices.solid(pen, ellipse(1150, 586, 160, 34), living_room.OAK, 0)
    telephone.draw_cord(pen, "M1236,470 Q1290,540 1226,574", RED, 7)
    with pen.at((1140, 590), -4):
        telephone.draw_cradle(pen)
    with pen.at((1146, 442), 12):
        telephone.draw_handset(pen, RED)
        for arc in (
            "M-118,-6 Q-130,18 -120,44",
            "M-134,-14 Q-150,18 -138,52",
            "M116,-18 Q130,4 122,30",
        ):
            pen.brush(arc, 6, GOLD.light)
    devices.sound(pen, "RRRING!", (1100, 340), 6, 84, GOLD)
