"""What Scott does between blows: picking up, pressing buttons, and nearly falling in."""

from tools.art.cast.scott.stance import GUARD
from tools.art.cast.scott.story.keys import (
    bent,
    between,
    fist,
    key,
    lead,
    leg,
    on,
    rear,
    settling,
    with_arms,
)
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail
from tools.art.rig.smears import crescent, speed_lines, sweat

USE_TICKS = 24


def pick_up() -> list[Pose]:
    reaching = key(
        (-14, -46),
        (58, 26, 30),
        (bent(170, 95), fist(58, -14, "open")),
        (rear(48, 0.78), lead(0, 0.88)),
        "set",
        (0.3, -0.2, 0.7),
        aim=-8,
    )
    closing = with_arms(reaching.swayed(0, 3), bent(175, 100), fist(56, -12, "grip"))
    closing = closing.but(trail=Trail(-0.3, 0, -0.6), aim=-12)
    return [between(GUARD, reaching, 0.55), reaching, closing, *settling(closing)]


def use() -> list[Pose]:
    """He jabs the button twice a cycle, the second time with feeling."""
    poses = []
    for phase, push in zip(phases(8), (0, 0.8, 0.7, 0.2, -0.4, 1.1, 1, 0.4), strict=True):
        finger = fist(50 + 16 * push, -113, "point", wrist=22 - 14 * push, length=0.9)
        pose = key(
            (-6 + 3 * push, -88),
            (3 + 5 * push, 12, 12),
            (bent(140, 50, "back"), finger),
            (rear(18, 0.95), lead(0, 0.97)),
            "grit" if phase >= 0.5 else "set",
            (0.3 * push, 0.15 * push, 0),
            aim=-80,
        )
        clicks = (speed_lines("M84,-126 L88,-136", "M84,-108 L88,-98"),) if push > 0.75 else ()
        poses.append(pose.but(in_front=clicks, trail=pose.trail.but(phase=phase)))
    return poses


def teeter() -> list[Pose]:
    poses = []
    for phase in phases(10):
        turn = -60 - 720 * phase
        tip = 0.5 + 0.5 * wave(phase * 0.8, 0.15)
        arms = bent(turn, turn + 18, "open", elbow=1), bent(turn + 180, turn + 198, elbow=1)
        legs = on(-14, -28), leg(30 + 26 * tip, -22 - 38 * tip, -40)
        pose = key(
            (4 + 4 * tip, -92),
            (-12 - 16 * tip, -22, -14 - 16 * tip),
            arms,
            legs,
            "shock",
            (-0.6, -0.8, wave(2 * phase)),
            order=CHIN_OVER_ARM,
            aim=-70 + 35 * wave(2 * phase),
        )
        windmill = crescent((-18 - 12 * tip, -134), 76, (turn + 130, turn + 15), 12, alpha=0.55)
        drops = sweat((-20 - 16 * tip, -168), 42 + 14 * (2 * phase % 1), size=0.8)
        poses.append(pose.but(behind=(windmill,), in_front=(drops,)))
    relieved = GUARD.swayed(4, 8).but(lean=18, expression="worried", trail=Trail(0.7, 0.3))
    return [
        *poses,
        with_arms(between(poses[-1], relieved, 0.6), bent(130, 60, "open"), bent(10, -30)),
        relieved,
    ]
