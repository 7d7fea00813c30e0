"""Running, stopping, crouching, jumping and landing."""

import math

from tools.art.cast.scott.figure import BUILD
from tools.art.cast.scott.stance import GUARD
from tools.art.cast.scott.story.keys import bent, between, fist, key, lead, leg, on, rear, settling
from tools.art.cast.scott.story.running import running_legs
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import Pose, Trail
from tools.art.rig.smears import speed_lines

RUN_STRIDE = 252
CROUCH_TICKS = 64

CROUCH = key(
    (-20, -33),
    (46, 26, 6),
    (fist(22, -42, length=0.8), fist(62, -66, length=0.85)),
    (rear(62, 0.7), lead(0, 0.86)),
    "set",
    (0.1, 0, -0.3),
    head_shift=(3, 7),
    head_size=0.97,
    aim=-35,
)

# One leg's cycle, from the heel strike: five drawings on the ground and nine in the air.
_RUN_ROLLS = (-14, 0, 0, 20, 44)
_RUN_SWING = (
    (-64, -42, 88), (-72, -60, 112), (-60, -72, 125), (-38, -66, 108), (-12, -56, 78),
    (16, -54, 48), (42, -50, 14), (60, -38, -14), (50, -22, -22),
)  # fmt: skip
_RUN_HIPS = (-80, -75, -76, -81, -87, -91, -87)


def run() -> list[Pose]:
    legs = running_legs(RUN_STRIDE / BUILD.scale, 32, _RUN_ROLLS, _RUN_SWING)
    poses = []
    for index, phase in enumerate(phases(len(legs))):
        # 1 when the near arm is right forward, against the far leg.
        pump = math.cos(math.tau * (phase + 0.12))
        bounce = wave(2 * phase, 0.1)
        near = bent(100 - 62 * pump, 22 - 80 * pump, length=0.92, shoulder=(8 + 9 * pump, 0))
        far = bent(96 + 58 * pump, 16 + 72 * pump, length=0.92, shoulder=(-8 - 9 * pump, 0))
        pose = key(
            (2, _RUN_HIPS[index % len(_RUN_HIPS)]),
            (24 + 2 * bounce, 10, 4 + 2 * bounce),
            (near, far),
            legs[index],
            "grit",
            (0.9, 1, 0.4 * bounce),
            aim=-100 - 50 * pump,
        )
        cue = "" if index % (len(legs) // 2) else "step"
        poses.append(pose.but(trail=pose.trail.but(phase=3 * phase), cue=cue))
    return poses


def skid() -> list[Pose]:
    braking = key(
        (-14, -68),
        (-20, 18, -4),
        (bent(165, 120, "open"), bent(10, -50)),
        (rear(20, 0.8).but(at=(-36, -16)), on(52, -32)),
        "grit",
        (-1, -1, 0.3),
    )
    scrape = (speed_lines("M-24,-2 L40,-1", "M-80,-3 L-46,-1", "M62,-4 L84,-14", "M60,-1 L90,-4"),)
    digging = braking.swayed(-3, 6).but(lean=-24, trail=Trail(-1.1, -1, 0.8), behind=scrape)
    return [braking.but(behind=scrape, cue="step"), digging, *settling(digging)]


def crouch() -> list[Pose]:
    poses = []
    for phase in phases(8):
        body = CROUCH.swayed(wave(phase, 0.25), 1 + wave(phase))
        x, y = body.far_arm.at
        trail = Trail(0.1 + 0.1 * wave(phase, 0.3), 0.05 * wave(phase, 0.2), -0.3, phase)
        body = body.far_hand(x, y + 1.5 * wave(phase, 0.2))
        poses.append(body.but(bend=CROUCH.bend + 2 * wave(phase, 0.12), trail=trail))
    return poses


TUCKED = key(
    (-6, -60),
    (16, 30, 8),
    (bent(95, -5, length=0.9), bent(30, -55)),
    (leg(-10, -24, 48, 0.88), leg(24, -34, 26, 0.88)),
    "set",
    (0, 0.3, 0.3),
)
DROPPING = key(
    (-2, -94),
    (5, 10, 14),
    (bent(170, 130, "open"), bent(-5, -45)),
    (leg(-34, -24, 46), leg(26, -21, 28)),
    "grit",
    (0, 0.8, 1.3),
)


def jump() -> list[Pose]:
    leaving = key(
        (0, -110),
        (4, -10, -14),
        (bent(125, 80), bent(-35, -80)),
        (leg(-22, -29, 66), leg(8, -32, 58)),
        "grit",
        (0.3, 0.1, -1),
        squash=1.04,
    )
    rising = key(
        (-2, -104),
        (5, 2, -10),
        (bent(130, 50), bent(-15, -75)),
        (leg(-24, -29, 64), leg(24, -68, 44)),
        "grit",
        (0.3, 0.2, -0.9),
    )
    return [
        leaving,
        rising,
        between(rising, TUCKED, 0.5),
        between(rising, TUCKED, 0.85),
        TUCKED,
        between(TUCKED, DROPPING, 0.15, trail=Trail(0, 0.55, 0.8)),
        between(TUCKED, DROPPING, 0.5),
        between(TUCKED, DROPPING, 0.8),
        DROPPING,
    ]


LANDED = key(
    (-6, -56),
    (24, 26, 12),
    (bent(115, 30), bent(50, -30)),
    (rear(34, 0.8), lead()),
    "grit",
    (0, -0.2, -1),
    squash=0.97,
)


def land() -> list[Pose]:
    return [LANDED.but(cue="step"), between(LANDED, GUARD, 0.2), *settling(LANDED)[1:]]
