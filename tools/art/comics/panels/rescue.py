"""The hero has the captive and the diskette back, and Dr. X is out cold."""

from dataclasses import replace

from tools.art.cast.dr_x.figure import DR_X, GAUNTLET_SIZE, held_diskette
from tools.art.cast.malgosia.figure import MALGOSIA
from tools.art.cast.scott.figure import SCOTT
from tools.art.comics.panels import devices, street
from tools.art.comics.panels.roles import AS_MALGOSIA, Role, placed
from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.lettering import inscribe
from tools.art.ink.palette import GOLD, IVORY, NIGHT, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.emblems import heart, twinkle
from tools.art.rig.actor import Actor
from tools.art.rig.gait import planted
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg, Pair, Pose, Trail
from tools.art.rig.smears import dizzy_stars

SUN = (370, 290)
BIN_RIM = (140, 448)
HEARTS = ((410, 62, 4, 2), (520, 80, 14, 1.4), (572, 160, 20, 1.05), (66, 190, -18, 1.3))
GLINTS = ((474, 36, 14), (580, 44, 16), (250, 44, 16), (70, 96, 18))

TRIUMPHANT = Pose(
    hip=(0, -99.5),
    lean=-1,
    bend=-6,
    head_tilt=-2,
    head_size=1.12,
    near_arm=Arm((-54, -160), "grip", 10, elbow=1, prop=held_diskette),
    far_arm=Arm((60, -106), "relaxed", -14),
    near_leg=planted(SCOTT.build, -16, facing=-0.6, knee=-1, length=0.97),
    far_leg=planted(SCOTT.build, 16, length=0.97),
    expression="joy",
    trail=Trail(0.2, 0.25),
    order=CHIN_OVER_ARM,
)
CHEERING = (
    TRIUMPHANT.but(lean=3, head_tilt=-7)
    .near_hand(-36, -196, hand="fist", wrist=10, prop=None)
    .far_hand(30, -104, hand="back", wrist=0)
)
HUGGING = Pose(
    hip=(0, -106),
    lean=11,
    bend=-18,
    head_tilt=-8,
    head_size=1.08,
    near_arm=Arm((53, -136), "relaxed", -20, 1.1, shoulder=(4, 0)),
    far_arm=Arm((54, -146), "relaxed"),
    near_leg=Leg((-36, -64), 112),
    far_leg=planted(MALGOSIA.build, -8, roll=36),
    expression="joy",
    trail=Trail(0.3, 0.4, 0.2),
    # The far arm is out of sight behind the hero.
    order=CHIN_OVER_ARM[1:],
)
BINNED = Pose(
    hip=(0, -60),
    lean=-12,
    bend=10,
    head_tilt=-20,
    near_arm=Arm((-52, -62), "open", size=GAUNTLET_SIZE * 0.75, length=0.75),
    far_arm=Arm((10, -60)),
    near_leg=Leg((40, -132), -76, length=0.85),
    far_leg=Leg((58, -116), -52, length=0.85),
    expression="ko",
    trail=Trail(hair=-0.5),
)


_VICTOR = Actor(SCOTT, TRIUMPHANT, (318, 180), 2.5)
_FREED = Actor(MALGOSIA, HUGGING, (444, 196), 2.5, mirrored=True)


def backdrop(pen: Pen) -> None:
    street.draw_sunset(pen, SUN)
    street.draw_avenue(pen, (SUN[0], 400))
    devices.rays(pen, SUN, GOLD.light, 0.2)
    pen.glow(SUN, 480, "#ffc070", 0.55)
    devices.halftone(pen, devices.away_from(SUN, 240, 900), "#a03070", 0.4)
    pen.wash(linear((520, 0), (1000, 0), (0, NIGHT, 0), (1, NIGHT, 0.5)), blend="SrcOver")
    binned_villain(pen)
    devices.contact_shadow(pen, _VICTOR.locate((20, 0)), 150)
    pen.glow(_VICTOR.locate(_VICTOR.figure.hand(near=True) - (6, 16)), 150, TOXIC.base, 0.8)
    for x, y, radius in GLINTS:
        twinkle(pen, (x, y), radius, WHITE)


def hero(pen: Pen, role: Role) -> None:
    """Everyone stands as tall as Scott, so that Malgosia's hug lands below the chin."""
    actor = role.standing_in(_VICTOR)
    ground = _VICTOR.locate((0, 0))
    growth = (ground[1] - _VICTOR.head[1]) / (ground[1] - actor.head[1])
    placed(replace(actor, scale=actor.scale * growth), (0, 0), ground).draw(pen, GOLD.light)


def partner(pen: Pen, role: Role) -> None:
    cheer(pen, role, (632, 300), 1.5, mirrored=True)


def captive(pen: Pen, role: Role) -> None:
    """Malgosia hugs whoever has come for her. The others stand by and cheer."""
    if role is AS_MALGOSIA:
        _FREED.draw(pen, GOLD.light)
        for x, y, turn, size in HEARTS:
            with pen.at((x, y), turn, stretch=(size, size)):
                heart(pen)
    else:
        cheer(pen, role, (500, 180), 2.5, mirrored=True, shadow=100)


def cheer(
    pen: Pen, role: Role, head: Pair, scale: float, *, mirrored: bool = False, shadow: float = 70
) -> None:
    actor = role.standing_in(Actor(SCOTT, CHEERING, head, scale, mirrored))
    devices.contact_shadow(pen, actor.locate((0, 0)), shadow)
    actor.draw(pen, GOLD.light)


def binned_villain(pen: Pen) -> None:
    x, rim = BIN_RIM
    tin = STEEL.toward(NIGHT, 0.3)
    dr_x = Actor(DR_X, BINNED, (x - 22, rim - 78), 1.5)
    stars = dizzy_stars(dr_x.figure.head - (8, 46), 0.2)
    devices.contact_shadow(pen, (x, rim + 142), 104)
    devices.solid(pen, ellipse(x, rim, 88, 14), tin.toward(INK, 0.7), 0)
    with pen.outside(rectangle(-100, rim + 8, 600, 400)):
        replace(dr_x, pose=BINNED.but(in_front=(stars,))).draw(pen, GOLD.light)
    with pen.at(BIN_RIM):
        devices.solid(pen, "M-84,4 Q0,22 84,4 L72,136 Q0,156 -72,136Z", tin, 26)
        for rib in range(-60, 61, 24):
            pen.brush([(rib, 26), (rib * 0.88, 134)], 3, INK, 0.6)
        devices.solid(pen, "M-90,-2 Q0,20 90,-2 L90,10 Q0,32 -90,10Z", tin, 5)
        with pen.at((14, 80), -5):
            pen.shape(rectangle(-58, -26, 116, 52), IVORY, 3, 1.6)
            inscribe(pen, "GARBAGE COLLECTED", (0, 0), 19, INK, room=(106, 40))
    dr_x.only("near_arm").draw(pen, GOLD.light)
