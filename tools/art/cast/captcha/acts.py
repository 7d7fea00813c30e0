"""Captcha on his scooter. Each pose is keyed upright, and then `tipped` about the axle."""

from math import pi

from tools.art.cast.captcha.figure import BUILD
from tools.art.cast.captcha.scooter import (
    ANKLE,
    HANDLEBAR,
    PADDLE_AT,
    SPOKES,
    WHEEL_RADIUS,
    scooter,
)
from tools.art.cast.captcha.scooter import paddle as draw_paddle
from tools.art.ink.geometry import Points, rotated, vector
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import inked
from tools.art.reactions.accents import quiver, starry, sweating
from tools.art.reactions.body import Body, turned
from tools.art.rig.acting import settling, winding_up
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import plume
from tools.art.rig.gait import planted
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, speed_lines

STRIDE = round(4 * pi * WHEEL_RADIUS / SPOKES)
"""The wheel turns by two spokes in it."""

_AXLE = vector(0, -WHEEL_RADIUS - 1)
_FOOT = (ANKLE[0], _AXLE[1] + ANKLE[1])

STANCE = Pose(
    hip=(-10, -100),
    lean=-2,
    bend=-6,
    head_tilt=2,
    expression="stern",
    near_arm=Arm((-58, -122), "grip", -150, prop=draw_paddle),
    far_arm=Arm((HANDLEBAR[0] - 10, _AXLE[1] + HANDLEBAR[1] - 8), "grip"),
    near_leg=Leg(_FOOT),
    far_leg=Leg((_FOOT[0] + 14, _FOOT[1])),
    order=CHIN_OVER_ARM,
)
RIDING = Body(BUILD, STANCE)
ON_FOOT = Body(
    BUILD,
    STANCE.but(
        hip=(-10, -60), near_leg=planted(BUILD, -30), far_leg=planted(BUILD, 10),
        near_arm=Arm((-50, -70)), far_arm=Arm((46, -80)),
    ),
)  # fmt: skip


def tipped(pose: Pose, degrees: float, hop: float = 0) -> Pose:
    """Forward, if positive. He keeps his head nearly level."""
    x, y = _AXLE + rotated(vector(*pose.hip) - _AXLE, degrees) - pose.hip
    leaning = turned(pose, degrees).shifted(x, y - hop)
    return leaning.but(head_tilt=pose.head_tilt + degrees * 0.3)


def _brandishing(pose: Pose, x: float, y: float, heading: float, elbow: int = -1) -> Pose:
    """With the paddle pointing along `heading`."""
    pose = pose.near_hand(x, y, elbow=elbow)
    forearm = RIDING.figure(pose).near_arm.lower.heading
    return pose.near_hand(x, y, wrist=(heading - forearm + 180) % 360 - 180)


def _paddle_of(pose: Pose) -> Points:
    arm = RIDING.figure(pose).near_arm
    return arm.end + rotated(
        (PADDLE_AT * BUILD.hand_size, 0), arm.lower.heading + pose.near_arm.wrist
    )


def _turning(pose: Pose, phase: float) -> Pose:
    return pose.but(trail=pose.trail.but(phase=phase))


READY = _brandishing(STANCE, -72, -156, -106, 1)
ALOFT = _brandishing(STANCE.but(head_tilt=-10, expression="shout"), -48, -208, -96, 1)


def balancing() -> list[Pose]:
    return [
        _turning(tipped(READY.but(bend=-6 + 3 * wave(p, 0.2)), 2.5 * wave(p)), 0.5 + 0.2 * wave(p))
        for p in phases(4)
    ]


def rolling() -> list[Pose]:
    return [_turning(tipped(READY, 8 + 1.5 * wave(p)), 2 * p) for p in phases(6)]


def gloating() -> list[Pose]:
    laughing = ALOFT.but(expression="laugh", head_tilt=-18)
    return [_turning(tipped(laughing, -6 + 5 * wave(p)), p) for p in (0.25, 0.75)]


def entrance() -> list[Pose]:
    """He skids to a halt, peers at the suspect, and holds up the sign."""
    skidding = [
        _turning(tipped(READY.but(expression="shout"), -24 + 6 * p), p).but(
            in_front=(plume((34, -8), -24, 70, p),)
        )
        for p in phases(2)
    ]
    peering = tipped(READY.but(lean=12, head_size=1.18, head_shift=(8, 0)), 16)
    return [*skidding * 2, tipped(READY, -8), *[peering] * 4, READY, *quiz()[1:]]


def quiz() -> list[Pose]:
    shown = [_turning(tipped(ALOFT, -5 + 3 * p), p) for p in phases(2)]
    return [blend(READY, ALOFT, 0.5), *shown * 3, blend(READY, ALOFT, 0.4)]


def rage() -> list[Pose]:
    """He bounces the scooter, with steam coming out from under his helmet."""

    def bouncing(phase: float) -> Pose:
        pose = tipped(ALOFT.but(trail=Trail(lift=2, phase=phase)), 9 * wave(phase), 14 * phase)
        x, y = RIDING.figure(pose).head
        return pose.but(behind=tuple(plume((x, y - 10), way, 70, phase) for way in (-170, -20)))

    seething = READY.swayed(0, 8).but(expression="grit", lean=12, head_tilt=12)
    return [seething, seething, *[*map(bouncing, phases(3))] * 3, seething]


def hit() -> list[Pose]:
    rocked = sweating(RIDING, tipped(READY.but(expression="hurt", head_tilt=-14), -18))
    return [rocked, *(blend(READY, rocked, amount) for amount in (1.1, 0.6, 0.2))]


def dumbfounded() -> list[Pose]:
    """A human after all. He slumps over the handlebar, and the scooter rocks by itself."""
    slumped = STANCE.but(hip=(-18, -90), lean=24, bend=22, head_tilt=16, expression="dizzy")
    slumped = _brandishing(slumped, -22, -92, 158).far_hand(72, -104, hand="relaxed")
    return [
        starry(RIDING, _turning(tipped(slumped, 8 * wave(p) - 4), 0.5 + 0.4 * wave(p)), 2 * p)
        for p in phases(6)
    ]


def paddle() -> list[Pose]:
    """A forehand, at the height of a head."""
    back = tipped(_brandishing(STANCE.but(lean=-8, expression="grit"), -66, -184, -124, 1), -8)
    swung = STANCE.but(lean=14, expression="shout").near_hand(0, 0, shoulder=(34, 0))
    swung = tipped(_brandishing(swung, 62, -166, -14), 8)
    wake = crescent((20, -164), 168, (-170, -4), 60, SMEAR, 0.7, 0.3)
    x, y = _paddle_of(swung)
    return [
        *winding_up(READY, back, (-120, -210)),
        swung.but(strike=(x, y), behind=(wake,)),
        *settling(swung.but(expression="grit"), READY),
    ]


def ram() -> list[Pose]:
    """He rears back with his wheels spinning, then tucks in behind the bumper."""
    revving = [
        _turning(tipped(READY.but(expression="grit"), -20 - 3 * p), p)
        .but(behind=(plume((-28, -8), -160, 80, p),))
        .marked(glint=(64, -24))
        for p in phases(2)
    ]
    tucked = STANCE.but(hip=(-52, -72), lean=34, bend=14, head_tilt=-6, expression="shout")
    tucked = _brandishing(tucked, -84, -100, 166, 1)
    wake = speed_lines("M-190,-110 L-120,-110", "M-170,-66 L-90,-66", "M-150,-24 L-60,-24", width=3)
    charging = [
        _turning(tipped(tucked, 20), p).but(strike=(52, -24), behind=(wake,)) for p in phases(3)
    ]
    braking = sweating(RIDING, tipped(READY.but(expression="worried"), -22))
    return [
        tipped(READY, -9).marked(glint=(64, -24)),
        *revving * 3,
        *charging,
        *settling(braking, READY),
    ]


def doughnut() -> list[Pose]:
    """He spins on the spot, with the paddle skimming the floor."""
    crouched = STANCE.but(hip=(-26, -78), lean=40, bend=18, expression="grit")
    coiled = _brandishing(crouched, -62, -84, 160)
    skimming = crouched.but(lean=58, expression="shout").near_hand(0, 0, shoulder=(30, 0))
    skimming = _brandishing(skimming, 62, -48, 14)
    sweeps = ((-170, -10), (10, 170))
    ring = tuple(crescent((0, -26), 168, each, 56, SMEAR, 0.75, 0.14) for each in sweeps)
    turns = [
        _turning(skimming, far / 2).but(
            mirrored=far, behind=ring, strike=(-140 if far else 140, -26)
        )
        for far in (False, True)
    ]
    giddy = tipped(READY.but(expression="dizzy"), -8)
    return [*winding_up(READY, coiled, (-120, -30)), *turns * 2, *settling(giddy, READY)]


def lock_up() -> list[Pose]:
    """He reaches for the shutter overhead, and hauls it down."""
    reaching = READY.but(head_tilt=-24, expression="grit").far_hand(50, -226, hand="open", size=1.1)
    hauled = READY.swayed(0, 12).but(lean=14, head_tilt=8, expression="shout")
    hauled = hauled.far_hand(74, -110, hand="fist", size=1.3)
    hauled = hauled.but(in_front=(quiver((84, -104), 30, (-90, 0)),))
    return [
        *winding_up(READY, reaching, "far_arm"),
        hauled.but(strike="far_arm"),
        *settling(hauled, READY),
    ]


def beside_the_wreck(pose: Pose) -> Pose:
    def wreck(pen: Pen) -> None:
        with pen.at((40, -WHEEL_RADIUS - 1), 52):
            inked(lambda pen: scooter(pen, 0))(pen)

    return pose.but(behind=(wreck, *pose.behind))
