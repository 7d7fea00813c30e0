"""Dr. X makes off with the diskette, towing his captive behind him."""

from tools.art.cast.dr_x.figure import DR_X, GAUNTLET_SIZE, held_diskette
from tools.art.cast.malgosia.cable import draw_cable
from tools.art.cast.malgosia.captive import FUMING
from tools.art.cast.malgosia.figure import MALGOSIA
from tools.art.cast.scott.figure import SCOTT
from tools.art.comics.panels import devices, street
from tools.art.comics.panels.layers import tuck_behind
from tools.art.comics.panels.roles import Role
from tools.art.comics.panels.staging import diskette_glow
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import Point, Points, ellipse, union
from tools.art.ink.palette import GOLD, NIGHT, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg, Pose, Trail

TILT, ZOOM = -7, 1.02
DUST = Tone("#f0d0dc", "#b088b8", WHITE)

BOLTING = Pose(
    hip=(0, -100),
    lean=24,
    bend=-22,
    head_tilt=-10,
    head_size=1.08,
    near_arm=Arm((-62, -132), wrist=6, size=GAUNTLET_SIZE, length=0.95),
    far_arm=Arm((94, -158), "grip", -14, 1.15, prop=held_diskette),
    near_leg=Leg((-76, -52), 80),
    far_leg=Leg((70, -44), -14),
    expression="laugh",
    trail=Trail(1, 0.7, 0, 0.2),
    order=CHIN_OVER_ARM,
)
TOWED = FUMING.but(
    hip=(0, -84),
    lean=-16,
    bend=36,
    head_tilt=-4,
    head_size=1.1,
    near_leg=Leg((40, -12), -26),
    far_leg=Leg((58, -22), -34),
    expression="shout",
    trail=Trail(0.1, -0.3, 0.4),
)
TOO_LATE = Pose(
    hip=(0, -80),
    lean=30,
    bend=-8,
    head_tilt=-6,
    head_size=1.15,
    near_arm=Arm((-34, -100), "back"),
    far_arm=Arm((92, -132), "open", -14, 1.2),
    near_leg=Leg((-62, -24), 50),
    far_leg=Leg((38, -11)),
    expression="shock",
    trail=Trail(0.6, 0.5),
    order=CHIN_OVER_ARM,
)


THIEF = Actor(DR_X, BOLTING, (965, 250), 2.75)
_CHASER = Actor(SCOTT, TOO_LATE, (190, 280), 1.45)
_FRONT_RUNNER = Actor(SCOTT, TOO_LATE, (312, 226), 1.2)
_PRISONER = Actor(MALGOSIA, TOWED, (480, 270), 2.4, mirrored=True)


def backdrop(pen: Pen) -> None:
    with devices.camera(pen, TILT, ZOOM):
        street.draw_sunset(pen, (900, 300))
        street.draw_frontage(pen, kerb=500)
        devices.halftone(pen, devices.away_from((820, 300), 300, 1100), NIGHT, 0.4)
        pen.glow((900, 300), 520, "#ff9860", 0.5)
        devices.speed_lines(pen, 46, "#ffd8c8", 0.4)
        for actor, spot, radius in (
            (_CHASER, (-6, 0), 100),
            (THIEF, (0, -8), 230),
            (_PRISONER, (36, -4), 150),
        ):
            devices.contact_shadow(pen, actor.locate(spot), radius)
        for x, y, size in ((290, 606, 1.1), (190, 610, 0.75), (120, 612, 0.5)):
            _dust(pen, (x, y), size)
        diskette_glow(pen, THIEF, 220)
        THIEF.draw(pen, TOXIC.light)
    devices.sound(pen, "YOINK!", (520, 112), -9, 118, GOLD)
    _dim_corners(pen)


def hero(pen: Pen, role: Role) -> None:
    with devices.camera(pen, TILT, ZOOM):
        role.standing_in(_CHASER).draw(pen)
    _dim_corners(pen)


def partner(pen: Pen, role: Role) -> None:
    with devices.camera(pen, TILT, ZOOM):
        role.standing_in(_FRONT_RUNNER).draw(pen)
    _dim_corners(pen)


def captive(pen: Pen, role: Role) -> None:
    actor = role.tied(role.standing_in(_PRISONER), 1)
    knot = actor.locate(actor.figure.on_torso(-12, -26)) / _PRISONER.scale
    fist = thiefs_fist() / _PRISONER.scale
    with devices.camera(pen, TILT, ZOOM):
        actor.draw(pen, GOLD.base)
        with pen.at((0, 0), stretch=(_PRISONER.scale, _PRISONER.scale)):
            draw_cable(pen, f"M{knot[0]},{knot[1]} L{fist[0]},{fist[1]}")
        tuck_behind(pen, THIEF.draw)
    _dim_corners(pen)


def thiefs_fist() -> Points:
    return THIEF.locate(THIEF.figure.hand(near=True))


def _dim_corners(pen: Pen) -> None:
    devices.vignette(pen, (760, 300), 0.45)


def _dust(pen: Pen, place: Point, size: float) -> None:
    puffs = ((-38, 6, 22), (-12, -12, 30), (22, -4, 24), (44, 10, 15), (4, 12, 20))
    with pen.at(place, scale=size):
        devices.solid(pen, union(*(ellipse(*puff) for puff in puffs)), DUST, 10)
