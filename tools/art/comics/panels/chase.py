"""The hero squares up to a street full of thugs."""

from tools.art.cast.scott.figure import SCOTT
from tools.art.cast.thug.byte import BYTE
from tools.art.cast.thug.crash import CRASH
from tools.art.cast.thug.glitch import GLITCH
from tools.art.cast.thug.spike import SPIKE
from tools.art.cast.thug.stance import SLOUCH
from tools.art.comics.panels import devices, street
from tools.art.comics.panels.roles import Role, placed
from tools.art.ink.color import INK, WHITE, linear, mix
from tools.art.ink.geometry import vector
from tools.art.ink.palette import GOLD, NIGHT, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor
from tools.art.rig.character import Character
from tools.art.rig.gait import planted
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Pose, Trail
from tools.art.scenery import landmarks

VANISHING = vector(900, 400)
SUN = (900, 330)

RESOLVED = Pose(
    hip=(0, -90),
    lean=5,
    bend=10,
    head_tilt=7,
    head_size=1.08,
    near_arm=Arm((-8, -98), "fist", -16, 1.1, length=0.9),
    far_arm=Arm((44, -130), "fist", -10, 1.25, length=0.86),
    near_leg=planted(SCOTT.build, -36, knee=-1),
    far_leg=planted(SCOTT.build, 36),
    expression="grit",
    trail=Trail(0.8, 0.45, phase=0.2),
    order=CHIN_OVER_ARM,
)

_LOOMING = SLOUCH.but(hip=(-6, -88), lean=4, bend=24).near_hand(-52, -92).far_hand(46, -92)
_JEERING = _LOOMING.far_hand(56, -176)
_BECKONING = _LOOMING.far_hand(72, -128, hand="point")
# From the back of the gang to the front: who, how, where across the road, and how near.
GANG = (
    (SPIKE, _JEERING, 60, 0.34),
    (CRASH, _LOOMING, -390, 0.34),
    (GLITCH, _BECKONING, 350, 0.46),
    (BYTE, _JEERING, -80, 0.62),
    (CRASH, _LOOMING, 128, 0.8),
    (GLITCH, _LOOMING, -225, 0.92),
    (SPIKE, SLOUCH, 232, 1.16),
)


def backdrop(pen: Pen) -> None:
    with devices.camera(pen, 4, 1.02):
        street.draw_sunset(pen, SUN)
        devices.rays(pen, SUN, GOLD.light, 0.1)
        landmarks.tower(pen, VANISHING + vector(0, 4), 1.9)
        street.draw_avenue(pen, VANISHING)
        pen.glow(VANISHING, 520, "#ffa070", 0.85, flatten=0.45)
        for thug in GANG:
            _silhouette(pen, *thug)
    devices.halftone(pen, devices.away_from((880, 340), 330, 1000), NIGHT, 0.55)
    devices.vignette(pen, (760, 320), 0.5)
    pen.glow((520, 350), 190, GOLD.base, 0.6)


def hero(pen: Pen, role: Role) -> None:
    actor = role.close_up(RESOLVED, (280, 215), 4.9)
    fist = actor.locate(actor.figure.hand(near=False))
    with pen.layer():
        actor.draw(pen, "#ff9a80")
        pen.wash(linear((40, 0), (330, 0), (0, NIGHT, 0.45), (1, NIGHT, 0)))
    for turn in (-112, -84, -56):
        with pen.at(fist, turn):
            pen.brush([(88, 0), (134, 0)], 9, WHITE)


def partner(pen: Pen, role: Role) -> None:
    actor = role.standing_in(Actor(SCOTT, RESOLVED, (572, 318), 2.5))
    actor.draw(pen, "#ff9a80")


def _silhouette(pen: Pen, look: Character, pose: Pose, across: float, nearness: float) -> None:
    foot, scale = VANISHING + vector(across, 190) * nearness, 1.5 * nearness
    thug = placed(Actor(look, pose, (0, 0), scale, mirrored=True), (0, 0), foot)
    with pen.at(foot, stretch=(scale, scale)):
        spread = across / 2
        fading = linear((0, 0), (0, 130), (0, INK, 0.55), (1, INK, 0))
        pen.fill([(-50, -2), (62, -2), (70 + spread, 130), (-70 + spread, 130)], fading)
    with pen.at((0, -2)), pen.layer():
        thug.draw(pen)
        pen.wash("#ffb878")
    with pen.layer():
        thug.draw(pen)
        pen.wash(mix("#24123c", street.HAZE, max(0, 0.62 - nearness * 0.7)), 0.92)
    with pen.at(thug.head, stretch=(-scale, scale)):
        pen.glow((9, 0), 20, TOXIC.shadow, 0.6)
        for slit in ("M-2,-3.5 L8,0 Q3,4 -1,1Z", "M11.5,0 L17.5,-3.5 Q17,3 12,2Z"):
            pen.fill(slit, TOXIC.light)
