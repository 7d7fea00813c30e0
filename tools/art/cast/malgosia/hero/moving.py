"""Standing, strutting, bounding, crouching, jumping and celebrating."""

from tools.art.cast.malgosia.hero.figure import BUILD
from tools.art.cast.malgosia.hero.keys import (
    LEAD,
    REAR,
    STANCE,
    hand,
    key,
    pan,
    reaching,
    recovering,
)
from tools.art.cast.scott.story.keys import between, on
from tools.art.ink.color import WHITE
from tools.art.ink.geometry import Point, ellipse
from tools.art.ink.palette import GOLD, IVORY
from tools.art.ink.pen import Pen
from tools.art.rig import gait
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import Drawing, Leg, Pose, Trail
from tools.art.rig.smears import speed_lines

STAND_TICKS = 60
CROUCH_TICKS = 48
USE_TICKS = 24
CHEER_TICKS = 54
STRIDE = 156
RUN_STRIDE = 280

LOW_HEAD = (2, 6)
CROUCH = key(
    (-18, -30),
    (42, 8, 4),
    (pan(-26, -52, -160, 0.66), hand(52, -50)),
    (on(-40, 56, 0.9, 0.72), on(26, length=0.8)),
    "set",
    (0.3, 0.2, -0.3),
    head_shift=LOW_HEAD,
    aim=-35,
)
FLOATING = key(
    (-2, -72),
    (6, -14, 0),
    (pan(-52, -112, -135), hand(58, -122)),
    ((-52, -42), (10, -30)),
    "set",
    (0.3, 0.4, 0.4),
)
DROPPING = key(
    (0, -104),
    (0, -12, 12),
    (pan(-44, -168, -112), hand(54, -164, "open")),
    ((-18, -30), (12, -24)),
    "set",
    (0, 0.3, 1.7),
)
PLIE = key(
    (-4, -64),
    (14, -8, 6),
    (pan(-50, -88, -150), hand(56, -88)),
    (on(-46, 34, length=0.85), LEAD),
    "poised",
    (0, 0, -0.8),
)


def stand(drawings: int = 12) -> list[Pose]:
    """She sways to a tune of her own, weighs the pan, and beckons."""
    poses = []
    for phase in phases(drawings):
        dip, late = wave(2 * phase), wave(2 * phase, 0.15)
        body = STANCE.swayed(3 * wave(phase), 1.8 * dip).but(
            lean=1 - 2.5 * wave(phase),
            head_tilt=3 + 2 * wave(phase, 0.15),
            trail=Trail(0.15 * wave(phase, 0.2), 0.2 * wave(phase, 0.1), -0.15 * late, phase),
        )
        weighing = pan(-46, -118 + 2 * late, -122 - 6 * wave(phase, 0.2))
        poses.append(reaching(body, weighing, hand(52, -120 + late, wrist=-16 - 22 * late)))
    return poses


def walk(drawings: int = 12) -> list[Pose]:
    steps = gait.Gait(STRIDE, drawings, lift=14, bob=2.5, heel_strike=8, support=0.52, centre=-3)
    carriage = STANCE.swayed(0, -4).but(
        lean=3,
        near_leg=Leg((0, 0), length=0.95, socket=3),
        far_leg=Leg((0, 0), length=0.95, socket=-3),
    )
    poses = []
    for phase, pose in zip(phases(drawings), gait.walk(BUILD, carriage, steps), strict=True):
        swing, jolt = wave(phase, 0.25), wave(2 * phase, -0.1)
        arms = pan(-46, -122 + 2 * jolt, -124 - 5 * jolt), hand(44 + 10 * swing, -112 - 9 * swing)
        trail = Trail(0.25, 0.3, -0.25 * jolt, 2 * phase)
        poses.append(reaching(pose, *arms).but(head_tilt=1 + jolt, trail=trail))
    return poses


def run() -> list[Pose]:
    """Long, floating bounds: each foot is down for two drawings of the ten."""
    feet: list[Leg | tuple[float, float]] = [on(12, 14), on(-15, 38)]
    feet += [(-58, -40), (-76, -62), (-66, -74), (-44, -62), (-16, -52), (26, -62), (58, -58)]
    feet += [(48, -32)]
    hips = (-84, -88, -99, -104, -97)
    poses = []
    for index, phase in enumerate(phases(len(feet))):
        y, bounce = hips[index % len(hips)], wave(2 * phase, 0.55)
        pose = key(
            (0, y),
            (16, -18, 0),
            (
                pan(-46, y - 20 + 4 * bounce, -158 + 10 * bounce, 0.66),
                hand(50 + 10 * wave(phase, 0.2), y - 36 - 10 * wave(phase, 0.2)),
            ),
            (feet[index - len(hips)], feet[index]),
            "grit",
            (1, 1, 0.2 + 0.3 * bounce),
            cue="" if index % len(hips) else "step",
            aim=-60,
        )
        poses.append(pose.but(trail=pose.trail.but(phase=2 * phase)))
    return poses


def skid() -> list[Pose]:
    braking = key(
        (-12, -74),
        (-18, 4, -2),
        (pan(-66, -106, -150), hand(34, -128, "open", wrist=-50)),
        (on(-34, 20), on(48, -30)),
        "wince",
        (-0.8, -1, 0.8),
        behind=(speed_lines("M-24,-2 L36,-1", "M58,-4 L80,-14", "M56,-1 L86,-4"),),
    )
    return [braking.but(cue="step"), braking, *recovering(braking)]


def crouch() -> list[Pose]:
    return [
        CROUCH.swayed(wave(phase, 0.25), 1 + wave(phase)).but(trail=CROUCH.trail.but(phase=phase))
        for phase in phases(4)
    ]


def jump() -> list[Pose]:
    leaving = key(
        (0, -108),
        (2, -20, -14),
        (pan(-42, -116, -190), hand(40, -190)),
        ((-14, -24), (4, -26)),
        "set",
        (-0.1, 0, -0.6),
    )
    rising = (between(leaving, FLOATING, amount) for amount in (0.4, 0.8))
    falling = (between(FLOATING, DROPPING, amount) for amount in (0.25, 0.65))
    return [leaving, *rising, FLOATING, *falling, DROPPING]


def land() -> list[Pose]:
    return [PLIE.but(cue="step"), *recovering(PLIE)]


def pick_up() -> list[Pose]:
    """A ballerina's dip, with one leg in the air behind."""
    dipping = key(
        (0, -76),
        (92, 16, 40),
        (pan(2, -112, -120), hand(58, -22, "open")),
        ((-74, -116), on(16)),
        "poised",
        (0.4, 0, 0.8),
        aim=-10,
    )
    closing = dipping.swayed(0, 3).far_hand(57, -18, hand="grip").but(trail=Trail(0.2))
    return [between(STANCE, dipping, 0.55), closing, closing, *recovering(closing)]


def use() -> list[Pose]:
    return [
        key(
            (-2 + 3 * push, -91),
            (2 + 4 * push, -10, 10),
            (pan(-30, -90, 112), hand(42 + 14 * push, -114, "point", wrist=10 - 8 * push)),
            (REAR, LEAD),
            "cross",
            (0.2 * push, 0.1 * push, 0),
            aim=-80,
        )
        for push in (0, 1, 0, 1)
    ]


def cheer() -> list[Pose]:
    """With the prize aloft and a heel kicked up, she flips an egg and catches it."""
    flicks = (0, -0.7, 1, 0.8, 0.4, 0.2, 0.2, 0.3, 0.1, -0.5)
    heights = (0, 0, 10, 44, 66, 76, 68, 46, 12, 0)
    spins = (0, 0, 20, 80, 140, 190, 240, 300, 345, 0)
    poses = []
    for phase, flick, height, spin in zip(phases(len(flicks)), flicks, heights, spins, strict=True):
        wrist, aim = -122 - 9 * flick, -180 + 14 * flick
        pose = key(
            (0, -95 - 4 * flick),
            (2, -22, -8),
            (pan(-46, wrist, aim, -0.4), hand(42, -186 - 5 * flick, "fist", size=1.15)),
            ((-42 - 4 * flick, -62 - 12 * flick), on(6, 14 + 12 * flick)),
            "joy" if height > 10 else "wink",
            (0.1, 0.2, 0.3 - 0.5 * flick),
        )
        egg = _egg((-103, wrist - 12 * flick - 2 - height), spin)
        pose = pose.but(in_front=(egg,), trail=pose.trail.but(phase=phase))
        poses.append(pose.marked(hand="far_arm"))
    return poses


def _egg(at: Point, turn: float) -> Drawing:
    def draw(pen: Pen) -> None:
        with pen.at(at, turn):
            pen.shape(
                "M-15,0 Q-14,-7 -4,-6 Q6,-9 14,-3 Q17,4 6,5 Q-2,8 -8,5 Q-15,5 -15,0Z", IVORY, 2
            )
            pen.shape(ellipse(0, -3, 6, 4.6), GOLD, 1.6, 0.6)
            pen.fill(ellipse(1.6, -4.6, 1.6, 1), WHITE)

    return draw
