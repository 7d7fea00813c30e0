"""Vaulting and landing."""

from tools.art.reactions.body import Body, Kick, Reach
from tools.art.rig.pose import Pose, Trail, blend


def vaulting(body: Body) -> list[Pose]:
    """Stretched at take-off, tucked and leering down at the top, and reaching for the ground."""
    sprung = body.key(
        (12, -14, -18), "shout",
        (Reach(128, 0.92, "back"), Reach(-52, 0.92, "fist")),
        (Kick(108, 1.02, 60), Kick(84, 0.8, 45)),
        trail=Trail(0.8, 0.8, -1),
    )  # fmt: skip
    climbing = body.key(
        (14, 16, -6), "grit",
        (Reach(150, 0.8, "back"), Reach(-34, 0.8, "fist")),
        (Kick(112, 0.8, 50), Kick(52, 0.56, 20)),
        trail=Trail(0.7, 0.7, -0.6),
    )  # fmt: skip
    tucked = body.key(
        (26, 56, 26), body.stance.expression,
        (Reach(196, 0.85, wrist=25), Reach(-8, 0.88, wrist=-25)),
        (Kick(84, 0.4, 20), Kick(40, 0.5, 5)),
        trail=Trail(0.4, 0.4, 0.3),
    )  # fmt: skip
    opening = body.key(
        (10, 40, 22), body.stance.expression,
        (Reach(208, 0.86, wrist=25), Reach(-34, 0.88, wrist=-25)),
        (Kick(100, 0.62, 20), Kick(50, 0.84, 5)),
        trail=Trail(0.2, 0.5, 1),
    )  # fmt: skip
    reaching = body.key(
        (6, 24, 14), "grit",
        (Reach(222, 0.85, wrist=20), Reach(-52, 0.88, wrist=-20)),
        (Kick(110, 0.94, 15), Kick(68, 0.99, 30)),
        trail=Trail(0, 0.5, 1.2),
    )  # fmt: skip
    keys = [sprung, climbing, blend(climbing, tucked, 0.6), tucked]
    keys += [blend(tucked, opening, 0.5), opening, reaching]
    # The feet rise a little as they tuck, or the head would seem to dip at the top of the jump.
    heights = (0, 8, 16, 20, 15, 8, 0)
    x = body.stance.hip[0]
    return [body.grounded(pose, x, height) for pose, height in zip(keys, heights, strict=True)]


def landing(body: Body) -> list[Pose]:
    squashed = body.key(
        (32, 48, 14), "grit",
        (Reach(140, 0.85, wrist=-20), Reach(46, 0.85, wrist=-30)),
        (body.back_foot(40), body.front_foot()),
        shift=(0, 27), trail=Trail(0.3, 0, -1.2),
    )  # fmt: skip
    return [
        blend(body.stance, squashed, 0.75).but(trail=Trail(lift=0.8), cue="step"),
        squashed,
        blend(squashed, body.stance, 0.5).but(trail=Trail(-0.4, lift=-0.4)),
        blend(squashed, body.stance, 0.9).but(trail=Trail(lift=0.4)),
    ]
