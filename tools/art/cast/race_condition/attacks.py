"""Three track events: the hurdles, a slide for the line, and the relay."""

from tools.art.cast.race_condition.figure import BUILD
from tools.art.cast.race_condition.kit import baton
from tools.art.cast.race_condition.stance import BODY, LIMBER
from tools.art.ink.color import WHITE
from tools.art.ink.pen import Pen
from tools.art.reactions.accents import sweating
from tools.art.reactions.body import Kick, Reach
from tools.art.rig.gait import planted
from tools.art.rig.pose import Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, speed_lines, streak

HURDLES_AT = -162
"""The height of his hip, at which all of him clears a crouching hero."""


def _skidding() -> Pose:
    return BODY.key(
        (-16, 20, 4), "worried", (Reach(190, 0.85), Reach(-30, 0.85)),
        (BODY.back_foot(30), planted(BUILD, 50, -30)),
        shift=(-10, 20), cue="step", trail=Trail(-1.2),
    )  # fmt: skip


def hurdle() -> list[Pose]:
    """Tall on one toe with a knee up, like a high jumper, then over with the spikes leading."""

    def poised(strain: float) -> Pose:
        return BODY.key(
            (-8 - strain / 2, -12, 2), "grit",
            (Reach(160 + strain, 0.8, "open"), Reach(-66 - strain, 0.95, "open")),
            (BODY.back_foot(44), Kick(40 - strain, 0.56, 10)),
            shift=(-20, -2), trail=Trail(0.3, phase=strain / 9),
        ).marked(glint="far_leg")  # fmt: skip

    def clearing(phase: float) -> Pose:
        pose = BODY.key(
            (44, 22, -2), "shout", (Reach(186, 0.85, "open"), Reach(8, 0.95, "open")),
            (Kick(186, 0.94, 70), Kick(2, 1.04, -5)), trail=Trail(1.6, 1, 0.8, phase),
        )  # fmt: skip
        pose = pose.but(near_leg=pose.near_leg.but(knee=1))
        wake = streak((-190, HURDLES_AT - 16), (10, HURDLES_AT - 16), 60 - 20 * phase, WHITE, 0.7)
        pose = pose.shifted(-24 - pose.hip[0], HURDLES_AT - pose.hip[1])
        return pose.but(strike="far_leg", behind=(wake,))

    wind_up = [poised(strain) for strain in (0, 8, 14)]
    springing = blend(wind_up[-1], clearing(0), 0.55).marked(glint="far_leg")
    skid = _skidding()
    return [
        blend(LIMBER, wind_up[0], 0.5).marked(glint="far_leg"),
        *wind_up, *wind_up[1:] * 2, springing,
        *[clearing(0), clearing(0.5)] * 4,
        blend(clearing(0), skid, 0.55), skid, skid,
    ]  # fmt: skip


def slide() -> list[Pose]:
    """On your marks, set, and in feet first."""

    def in_the_blocks(hips: float) -> Pose:
        feet = (planted(BUILD, -78, 58, length=0.9), planted(BUILD, -34, 36, length=0.9))
        pose = BODY.key(
            (66 + hips, 18, -8), "grit", (Reach(90), Reach(90)), feet,
            shift=(-16, 48 - hips), trail=Trail(0.2, lift=hips / 20, phase=hips / 7),
        )  # fmt: skip
        pose = pose.near_hand(22, -20, wrist=-20).far_hand(40, -20, wrist=-20)
        return pose.marked(glint="far_leg")

    def sliding(phase: float) -> Pose:
        pose = BODY.key(
            (-62, 30, -8), "shout", (Reach(160, 0.8, wrist=20), Reach(-70, 0.85, "fist")),
            (Kick(6, 0.66, 30), Kick(1, 1.04, 0)), trail=Trail(1.6, 1, 0.8, phase),
        )  # fmt: skip
        pose = pose.shifted(-24 - pose.hip[0], -22 - pose.hip[1])
        sparks = speed_lines(
            f"M60,-3 L{-10 - 50 * phase},-16", f"M-40,-3 L{-170 + 40 * phase},-30",
            "M-60,-2 L-190,-6", width=3, color=SMEAR,
        )  # fmt: skip
        wake = streak((-180, -26), (20, -26), 44, WHITE, 0.7)
        return BODY.hands_above_ground(pose).but(strike="far_leg", behind=(wake, sparks))

    marks, ready, straining = (in_the_blocks(hips) for hips in (0, 18, 22))
    skid = _skidding()
    return [
        BODY.feet_above_ground(blend(LIMBER, marks, 0.6)).marked(glint="far_leg"),
        marks, marks, marks, *[ready, straining] * 3,
        *[sliding(0), sliding(0.5)] * 4,
        BODY.feet_above_ground(blend(sliding(0), skid, 0.5)), skid, skid,
    ]  # fmt: skip


def _in_fist(pen: Pen) -> None:
    with pen.at((13, -9), 90):
        baton(pen)


def relay() -> list[Pose]:
    """He winds up like a javelin thrower, and passes the baton to the hero's face."""

    def drawn_back(strain: float) -> Pose:
        pose = BODY.key(
            (-14 - strain / 2, -16, 0), "grit",
            (Reach(-140 - strain, 0.9, "grip", elbow=1), Reach(-16, 0.98, "point")),
            (BODY.back_foot(), BODY.front_foot(-24)), shift=(-14, 5), trail=Trail(-0.4),
        )  # fmt: skip
        return pose.but(near_arm=pose.near_arm.but(prop=_in_fist)).marked(glint="near_arm")

    thrown = BODY.key(
        (24, 14, 2), "shout", (Reach(0, 1.1, size=1.2, shoulder=(20, 0)), Reach(150, 0.8, "fist")),
        (BODY.back_foot(56), BODY.front_foot()), shift=(12, 3), trail=Trail(1.3),
    )  # fmt: skip
    overbalanced = BODY.key(
        (52, 20, 6), "laugh", (Reach(70, 0.95, shoulder=(16, 0)), Reach(200, 0.85)),
        (Kick(160, 0.9, 50), BODY.front_foot()), shift=(18, 3), trail=Trail(0.4, lift=1),
    )  # fmt: skip
    wind_up = [drawn_back(strain) for strain in (0, 12, 20)]
    wake = crescent((10, -156), 92, (-150, -6), 26, SMEAR, 0.8)
    return [
        *wind_up, *wind_up[1:] * 2,
        thrown.but(strike="near_arm", behind=(wake,)),
        overbalanced, sweating(BODY, overbalanced),
        blend(overbalanced, LIMBER, 0.5), LIMBER,
    ]  # fmt: skip
