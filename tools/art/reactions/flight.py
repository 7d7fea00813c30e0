"""Knocked or thrown through the air."""

from tools.art.reactions.accents import sweating
from tools.art.reactions.body import HAIR_HEIGHT, Body, Kick, Reach, turned
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import Pose, Trail, blend
from tools.art.rig.smears import crescent

TUMBLE_DRAWINGS = 10


def flying(body: Body) -> list[Pose]:
    """Chin first up and back, flat at the top, then seat first with every limb left behind."""
    launched = body.key(
        (-24, -34, -50), "hurt",
        (Reach(112, 0.95, wrist=-25, size=1.1), Reach(14, 0.95, wrist=-25, size=1.1)),
        (Kick(92, 0.96, 50), Kick(48, 0.9, 25)),
        head_size=1.22, trail=Trail(-1.3, -1),
    )  # fmt: skip
    arched = body.key(
        (-50, -40, -76), "hurt",
        (Reach(118, 0.88, wrist=-10), Reach(-24, 0.92, wrist=-10)),
        (Kick(52, 0.86, 45), Kick(14, 0.95, 30)),
        head_size=1.1, trail=Trail(-1, -1),
    )  # fmt: skip
    level = body.key(
        (-76, -14, -84), "hurt",
        (Reach(150, 0.78, wrist=20, elbow=1), Reach(-72, 0.9, wrist=15)),
        (Kick(24, 0.8, 30), Kick(-14, 0.96, 15)),
        trail=Trail(-0.6, -0.5, 0.5),
    )  # fmt: skip
    swimming = body.key(
        (-84, 14, -74), "worried",
        (Reach(-24, 0.7, wrist=-30), Reach(-104, 0.9, wrist=20)),
        (Kick(-8, 0.95, 15), Kick(-30, 0.72, 10)),
        trail=Trail(-0.8, -0.8, 0.5),
    )  # fmt: skip
    dropping = body.key(
        (-88, 34, -66), "hurt",
        (Reach(-54, 0.96, wrist=-20), Reach(-88, 0.95, wrist=-10)),
        (Kick(-24, 0.92, 20), Kick(-48, 0.95, 15)),
        trail=Trail(-1.2, -1),
    )  # fmt: skip
    rising = [launched, blend(launched, arched, 0.55), arched]
    falling = [level, swimming, blend(swimming, dropping, 0.55), dropping]
    return [
        *(sweating(body, body.aloft(pose, -8), age / 2) for age, pose in enumerate(rising)),
        *(
            body.grounded(pose, -8, lift)
            for pose, lift in zip(falling, (40, 28, 13, 0), strict=True)
        ),
    ]


def tumbling(body: Body) -> list[Pose]:
    """One backward somersault about the belly, pedalling all the way."""
    return [_spinning(body, phase) for phase in phases(TUMBLE_DRAWINGS)]


def _spinning(body: Body, phase: float) -> Pose:
    flail, turn = wave(2 * phase), -40 - 360 * phase
    sprawled = body.key(
        (0, 44, 6), "hurt",
        (Reach(176 + 22 * flail, 0.8, wrist=20, elbow=1), Reach(-14 + 24 * flail, 0.85, wrist=20)),
        (Kick(92 + 14 * flail, 0.68, 30), Kick(34 - 14 * flail, 0.74, 20)),
        trail=Trail(-1.1, -0.8),
    )  # fmt: skip
    pose = turned(sprawled, turn)
    build, figure = body.build, body.figure(pose)
    x, y = figure.on_torso(8, -0.2 * build.torso)
    radius = max(body.leg, 0.8 * build.torso + HAIR_HEIGHT * build.head_scale + 6)
    whirl = tuple(
        crescent((0, -radius), 1.05 * radius, (turn + side + 75, turn + side), 9, alpha=0.6)
        for side in (-70, 100)
    )
    return pose.shifted(-x, -radius - y).but(behind=whirl)
