"""Hitting the ground, lying on it and getting off it."""

from tools.art.reactions.accents import quiver, starry, sweating, wheezing
from tools.art.reactions.body import Body, Kick, Reach, Touch
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import planted
from tools.art.rig.pose import Pose, Trail, blend

DOWN_DRAWINGS = 8
HIP_X = -10
# A shoulder raised off the ground, so that the near arm lies beside the body and not under it.
_RESTING = Reach(3, 0.97, "relaxed", 4, shoulder=(9, 0))


def flat_out(body: Body) -> Pose:
    """On his back with one knee up."""
    arms = (_RESTING, Reach(14, 0.75, "relaxed", 20, elbow=1))
    pose = body.grounded(
        body.key((-85, 4, -70), "ko", arms, (Kick(-2, 0.99, 10), Kick(-20, 0.6))), HIP_X
    )
    return pose.near_foot(pose.near_leg.at[0], -12 * body.build.foot_size, angle=-68).but(
        far_leg=planted(body.build, HIP_X + 0.6 * body.leg, length=pose.far_leg.length)
    )


def crashing(body: Body, lying: Pose) -> list[Pose]:
    """The back hits first and bounces; the legs come down last, one after the other."""
    slammed = body.key(
        (-92, 12, -78), "hurt",
        (Reach(-22, 0.9, wrist=-30), Reach(-96, 0.9, wrist=10)),
        (Kick(-44, 0.94), Kick(-72, 0.9)),
        squash=0.86, head_size=1.12, trail=Trail(0.8, lift=-1), cue="land",
    )  # fmt: skip
    jackknifed = body.key(
        (-102, 34, -72), "winded",
        (Reach(-6, 0.9, wrist=-20, shoulder=(6, 0)), Reach(-56, 0.85, wrist=30)),
        (Kick(-66, 0.86), Kick(-92, 0.9)),
        trail=Trail(1, lift=-0.4),
    )  # fmt: skip
    bounced = body.key(
        (-82, -24, -92), "ko",
        (Reach(12, 0.92, wrist=-20, shoulder=(6, 0)), Reach(-44, 0.9, wrist=30)),
        (Kick(-14, 0.95, 30), Kick(-44, 0.9, 25)),
        trail=Trail(0.5, lift=0.8),
    )  # fmt: skip
    x = lying.hip[0]
    bounced = body.grounded(bounced, x, 13)
    last_leg = blend(bounced, lying, 0.5).far_leg
    return [
        sweating(body, body.grounded(slammed, x)),
        wheezing(body, body.grounded(jackknifed, x, 3)),
        wheezing(body, bounced, 0.8),
        blend(bounced, lying, 0.45),
        lying.but(far_leg=last_leg, squash=0.94, trail=Trail(-0.6, lift=-0.6)),
        blend(bounced, lying, 0.92).but(trail=Trail(0.3)),
        lying,
    ]


def seeing_stars(body: Body, lying: Pose) -> list[Pose]:
    return [starry(body, _breathing(lying, phase), phase) for phase in phases(DOWN_DRAWINGS)]


def _breathing(lying: Pose, phase: float) -> Pose:
    breath = (1 + wave(phase, 0.25)) / 2
    return lying.but(
        bend=lying.bend - 7 * breath,
        head_tilt=lying.head_tilt - 4 * breath,
        near_leg=lying.near_leg.but(angle=lying.near_leg.angle + 14 * breath),
    )


def rising(body: Body, lying: Pose) -> list[Pose]:
    """He sits bolt upright, shakes his head clear, rocks onto his feet and heaves himself up."""
    x = lying.hip[0]
    legs = (Kick(-4, 0.9, 0), Kick(-8, 0.62, 35))
    propped = Reach(128, 0.92, "relaxed", 70)
    sitting = body.key((-8, 34, 8), "dizzy", (propped, Touch(2.4, 1.1, wrist=-30)), legs)
    sitting = body.grounded(sitting, x, -3).but(near_leg=lying.near_leg, far_leg=lying.far_leg)
    shakes = [
        _shaking(body, sitting.but(head_tilt=tilt, expression="winded", trail=Trail(hair)))
        for tilt, hair in ((-22, -1.2), (22, 1.2))
    ]
    squatting = body.key(
        (44, 44, 6), "grit",
        (Reach(104, 0.95, "relaxed", -40), Reach(56, 0.8, "fist")),
        (body.back_foot(50), body.front_foot()),
        shift=(-4, 40), trail=Trail(0.8, 0.6),
    )  # fmt: skip
    rocking = blend(sitting, squatting, 0.55).but(far_leg=body.front_foot(-14), lean=34)
    rocking = rocking.near_foot(x + 0.1 * body.leg, -14 * body.build.foot_size, angle=10)
    poses = [
        blend(lying, sitting, 0.2).but(expression="dizzy", head_tilt=-36, trail=Trail(0.6)),
        blend(lying, sitting, 0.65).but(trail=Trail(1)),
        *shakes,
        rocking,
        squatting,
        blend(squatting, body.stance, 0.5).but(expression="grit", trail=Trail(0.4, lift=-0.8)),
        blend(squatting, body.stance, 1.06).but(trail=Trail(-0.5, lift=0.6)),
        blend(squatting, body.stance, 0.97),
    ]
    return [body.hands_above_ground(pose) for pose in poses]


def _shaking(body: Body, pose: Pose) -> Pose:
    head, size = body.figure(pose).head, body.build.head_scale
    return pose.but(behind=(quiver(head, 80 * size, (0, 180)), quiver(head, 98 * size, (0, 180))))
