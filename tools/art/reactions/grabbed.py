"""In the hero's grasp. Every drawing has the `collar` mark, which the game pins to his fist."""

import math

from tools.art.reactions.accents import sweating, wheezing
from tools.art.reactions.body import LIMB_LENGTH, Body, Kick, Reach, Touch, turned
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import planted
from tools.art.rig.pose import Leg, Pose, Trail, blend

HELD_COLLAR = (18, -128)
"""In pixels."""
HELD_DRAWINGS = 8
_TUGGING = Touch(0.3, 0.66, "grip", -20)


def squirming(body: Body) -> list[Pose]:
    """He cranes away from the fist, tugs at it with one hand and flaps for mercy with the other."""
    return [sweating(body, _held(body, phase), phase) for phase in phases(HELD_DRAWINGS)]


def _held(body: Body, phase: float) -> Pose:
    tug, flap = wave(phase), wave(2 * phase)
    pose = body.key(
        (17 + 5 * tug, -16 + 8 * tug, -20 + 5 * wave(phase, 0.15)), "worried",
        (_TUGGING, Reach(-48 + 5 * flap, 0.72, wrist=-10 + 24 * flap)),
        (Kick(100 + 12 * tug, 0.92, 40), Kick(78 - 12 * tug, 0.9, 40)),
        trail=Trail(0.4 * flap, 0.3 * tug),
    )  # fmt: skip
    pose = _hung(body, pose)
    return pose.but(
        near_leg=_footing(body, pose, pose.near_leg, -0.46, 34 + 8 * tug),
        far_leg=_footing(body, pose, pose.far_leg, 0.02, 0),
    )


def _footing(body: Body, pose: Pose, dangling: Leg, x: float, roll: float) -> Leg:
    """A foot on the ground, `x` legs from the origin, unless he is too short and has to dangle."""
    if -pose.hip[1] > body.leg:
        return dangling
    foot = planted(body.build, x * body.leg, roll)
    # Long legs are turned toward the viewer, which keeps their knees out of the hero.
    length = math.dist(pose.hip, foot.at) / body.leg / 0.86
    return foot.but(length=min(LIMB_LENGTH, max(0.76, length)))


def kneed(body: Body) -> list[Pose]:
    """The knee lifts his seat and both feet, while the collar stays where it is."""
    held = _held(body, 0)
    jolted = body.key(
        (58, 70, -10), "hurt",
        (Reach(176, 0.9, wrist=25, size=1.1), Reach(-24, 0.9, wrist=-25, size=1.1)),
        (Kick(104, 0.92, 45), Kick(72, 0.86, 35)),
        head_size=1.25, trail=Trail(-1.2, -1, -0.6),
    )  # fmt: skip
    aloft = body.key(
        (68, 66, 6), "hurt",
        (Reach(158, 0.85, wrist=10), Reach(4, 0.85, wrist=-10)),
        (Kick(128, 0.86, 45), Kick(94, 0.8, 40)),
        head_size=1.12, trail=Trail(-0.4, -0.4, 1),
    )  # fmt: skip
    jolted, aloft = _hung(body, jolted), _hung(body, aloft)
    feet = {"near_leg": held.near_leg, "far_leg": held.far_leg}
    sagging = _hung(body, blend(aloft, held, 0.7)).but(expression="winded", head_tilt=14, **feet)
    return [
        sweating(body, wheezing(body, jolted)),
        sweating(body, wheezing(body, aloft, 0.5), 0.6),
        wheezing(body, _hung(body, blend(aloft, held, 0.35)).but(expression="winded"), 1),
        sagging.but(trail=Trail(0.7, lift=-0.8)),
        held.but(expression="winded", head_tilt=-6),
    ]


def lifted(body: Body) -> list[Pose]:
    """Yanked in, hoisted with his legs still running, and tipped back to be thrown."""
    yanked = body.key(
        (24, -26, -30), "worried", (Reach(140, 0.9, wrist=20), Reach(70, 0.8, wrist=20)),
        (Kick(122, 0.95, 55), Kick(100, 0.88, 50)), trail=Trail(1, 1),
    )  # fmt: skip
    hoisted = body.key(
        (2, -14, 16), "worried", (_TUGGING, Reach(-50, 0.75, wrist=20)),
        (Kick(116, 0.8, 45), Kick(58, 0.72, 15)), trail=Trail(0.3, lift=-1),
    )  # fmt: skip
    pedalling = body.key(
        (-12, -10, 4), "hurt", (Reach(176, 0.8, wrist=25, elbow=1), Reach(-66, 0.85, wrist=-20)),
        (Kick(52, 0.7, 15), Kick(98, 0.92, 45)), trail=Trail(-0.3, lift=0.6),
    )  # fmt: skip
    heaved = body.key(
        (-34, 16, -30), "hurt", (Reach(84, 0.95, wrist=-25), Reach(-12, 0.95, wrist=-25)),
        (Kick(72, 0.96, 45), Kick(44, 0.92, 30)), head_size=1.1, trail=Trail(-1.2, -1),
    )  # fmt: skip
    return [_carried(body, pose) for pose in (yanked, hoisted, pedalling, heaved)]


def flipped(body: Body) -> list[Pose]:
    """Over he goes: the legs trail at first, then overtake him."""
    trailing = body.key(
        (0, -44, -40), "worried",
        (Reach(136, 0.9, wrist=20), Reach(-34, 0.85, wrist=-20)),
        (Kick(112, 0.94, 55), Kick(88, 0.9, 45)),
        trail=Trail(1.1, 1),
    )  # fmt: skip
    splayed = body.key(
        (0, 14, -14), "hurt",
        (Reach(190, 0.85, wrist=25, elbow=1), Reach(-24, 0.9, wrist=-25)),
        (Kick(122, 0.78, 40), Kick(62, 0.92, 20)),
        trail=Trail(0.8, 0.6),
    )  # fmt: skip
    turns = {30: 0, 62: 0.1, 96: 0.35, 128: 0.65, 156: 0.9, 180: 1}
    return [
        _carried(body, turned(blend(trailing, splayed, amount), turn))
        for turn, amount in turns.items()
    ]


def _hung(body: Body, pose: Pose) -> Pose:
    x, y = body.figure(pose).spot("collar")
    across, down = (pixels / body.build.scale for pixels in HELD_COLLAR)
    return body.feet_above_ground(pose.shifted(across - x, down - y)).marked(collar="collar")


def _carried(body: Body, pose: Pose) -> Pose:
    """Near the origin like any airborne drawing, so that he can be let go at any moment."""
    return body.aloft(pose).marked(collar="collar")
