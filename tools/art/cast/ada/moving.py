"""Running, stopping, crouching, somersaulting, landing and celebrating."""

import math

from tools.art.cast.ada.figure import BUILD
from tools.art.cast.ada.keys import amber, palm, recovering, touching_down
from tools.art.cast.scott.story.keys import bent, between, fist, key, lead, leg, on, rear, turned
from tools.art.cast.scott.story.running import running_legs
from tools.art.cast.scott.story.wakes import arc
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import Pose, Trail
from tools.art.rig.smears import speed_lines

RUN_STRIDE = 240
CROUCH_TICKS = 56
CHEER_TICKS = 44

CROUCH = key(
    (-24, -36),
    (54, 18, 0),
    (palm(14, 8), fist(66, -54, length=0.85)),
    (rear(64, 0.7), lead(0, 0.84)),
    "set",
    (0.1, 0, -0.4),
    head_shift=(5, 6),
    aim=-35,
)
TUCKED = key(
    (-14, -44),
    (26, 50, 30),
    (bent(75, 10, length=0.85), bent(60, 10, length=0.85)),
    (leg(0, -20, 50, 0.85), leg(14, -26, 40, 0.85)),
    "grit",
    (0.8, 0.4, 0),
)
OPENING = key(
    (-2, -92),
    (-4, 14, 10),
    (bent(185, 205, "open"), bent(-15, -40)),
    (leg(-22, -24, 52), leg(34, -40, 24)),
    "set",
    (0, 0.8, 1.4),
)

# One leg's cycle, from the footfall: three drawings on the ground and nine in the air.
_RUN_ROLLS = (0, 14, 42)
_RUN_SWING = (
    (-58, -34, 80), (-80, -58, 112), (-70, -80, 135), (-42, -74, 118), (-8, -60, 80),
    (28, -58, 44), (60, -54, 4), (68, -40, -14), (48, -22, -8),
)  # fmt: skip
_RUN_HIPS = (-74, -72, -78, -87, -92, -85)


def run() -> list[Pose]:
    """Long bounds on her toes, with her arms swept back."""
    legs = running_legs(RUN_STRIDE / BUILD.scale, 22, _RUN_ROLLS, _RUN_SWING)
    poses = []
    for index, phase in enumerate(phases(len(legs))):
        pump, bounce = math.cos(math.tau * phase), wave(2 * phase, 0.1)
        near = bent(165 - 16 * pump, 158 - 26 * pump, "open", shoulder=(6, 0))
        far = bent(95 + 55 * pump, 10 + 70 * pump, length=0.92, shoulder=(-6 - 6 * pump, 0))
        pose = key(
            (2, _RUN_HIPS[index % len(_RUN_HIPS)]),
            (38 + 2 * bounce, 0, 4 + 3 * bounce),
            (near, far),
            legs[index],
            "set",
            (1.2, 1, 0.8 * bounce),
            aim=-100 - 45 * pump,
        )
        poses.append(pose.but(cue="" if index % (len(legs) // 2) else "step"))
    return poses


def skid() -> list[Pose]:
    braking = key(
        (-16, -52),
        (-24, 10, 0),
        (bent(125, 110, "open"), bent(-10, -60)),
        (on(-36, 30, length=0.8), on(58, -30)),
        "grit",
        (-1.2, -1, 0.3),
        behind=(speed_lines("M-80,-3 L-46,-1", "M70,-4 L92,-16", "M68,-1 L98,-5"),),
    )
    return [braking.but(cue="step"), *recovering(braking)]


def crouch() -> list[Pose]:
    return [
        CROUCH.but(
            hip=(CROUCH.hip[0] + 2 * wave(phase, 0.25), CROUCH.hip[1] + 1.5 * wave(phase)),
            head_tilt=3 * wave(phase, 0.12),
            trail=Trail(0.1, 0, -0.5 + 0.3 * wave(phase, 0.3), phase),
        )
        for phase in phases(6)
    ]


def jump() -> list[Pose]:
    leaving = key(
        (0, -110),
        (2, -16, -16),
        (bent(135, 120, "open"), bent(-50, -70)),
        (leg(-20, -29, 70), leg(6, -34, 62)),
        "set",
        (0.3, 0.1, -1.2),
        squash=1.04,
    )
    somersault = [
        touching_down(turned(TUCKED, degrees, (0, -66)))
        .shifted(0, -14)
        .but(behind=amber(arc((0, -80), 76, (degrees - 200, degrees - 70), 16, 0.55)))
        for degrees in (30, 95, 160, 225, 290)
    ]
    return [
        leaving,
        between(leaving, TUCKED, 0.45),
        *somersault,
        between(TUCKED, OPENING, 0.6),
        OPENING,
    ]


def land() -> list[Pose]:
    landed = CROUCH.but(lean=44, trail=Trail(0, -0.2, -1.3)).far_hand(60, -84)
    return [landed.but(cue="step"), *recovering(landed)]


def cheer() -> list[Pose]:
    """She kicks out each heel in turn, with the prize held high."""
    poses = []
    for phase in phases(12):
        side, hop = wave(phase), abs(wave(phase))
        back, out = max(0, -side), max(0, side)
        near = (
            leg(-16 - 36 * back, -12 - 44 * back, 80 * back) if back > 0.01 else on(-16, 26 * out)
        )
        far = leg(16 + 50 * out, -12 - 34 * out, -40 * out) if out > 0.01 else on(16, 26 * back)
        arms = (
            bent(165 + 20 * side, 235 + 30 * side, "point", length=0.92),
            fist(54 - 8 * side, -182 - 20 * hop, size=1.15, shoulder=(2, -3)),
        )
        pose = key(
            (-4 * side, -84 - 16 * hop),
            (-4 - 9 * side, -8, -8 - 8 * side),
            arms,
            (near, far),
            "joy",
            (-0.8 * wave(phase, 0.15), 0.2 * side, 1 - 2 * abs(wave(phase, -0.08))),
        )
        poses.append(pose.marked(hand="far_arm"))
    return poses
