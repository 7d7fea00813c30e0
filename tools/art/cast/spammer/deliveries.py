"""The Spammer's attacks: air mail, surface mail and return to sender."""

from tools.art.cast.spammer.mail import envelope, flurry, in_hand, tin
from tools.art.cast.spammer.stance import BODY, LADEN
from tools.art.reactions.accents import sweating
from tools.art.reactions.body import Kick, Reach
from tools.art.rig.pose import USUAL, Drawing, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, speed_lines, streak


def _loaded(pose: Pose, thing: Drawing) -> Pose:
    holding = pose.near_arm.but(hand="grip", prop=in_hand(thing))
    return pose.but(near_arm=holding).marked(glint="near_arm")


def air_mail() -> list[Pose]:
    """Up on one toe with the envelope held high, he throws so hard that he nearly follows it."""
    rummaging = BODY.key((0, -6, -8), "sneer", (Reach(-150, 0.8, elbow=1), Reach(40, 0.8)))

    def reared(strain: float) -> Pose:
        return BODY.key(
            (-10 - strain, -12, -6), "grit",
            (Reach(-108 - 2 * strain, 1.28, wrist=-strain, elbow=1), Reach(-12, 1, "point")),
            (BODY.back_foot(30), Kick(24 - 2 * strain, 0.8, 0)),
            shift=(-12, -12), trail=Trail(-0.4, -0.3, -0.4),
        )  # fmt: skip

    thrown = BODY.key(
        (16, 10, 0), "shout",
        (Reach(128, 0.9, "back"), Reach(-36, 1.3, size=1.3, wrist=25, shoulder=(4, -4))),
        (BODY.back_foot(56), BODY.front_foot(16)),
        shift=(14, -8), trail=Trail(1, 1, 1),
    )  # fmt: skip
    toppling = BODY.key(
        (38, 18, 14), "worried", (Reach(190, 0.9), Reach(40, 1)),
        (Kick(158, 0.95, 40), BODY.front_foot(14)), shift=(24, 0), trail=Trail(-1, -1, 1.4),
    )  # fmt: skip
    flailing = BODY.key(
        (30, 10, -6), "worried", (Reach(130, 0.9), Reach(-20, 1)),
        (Kick(140, 0.9, 40), BODY.front_foot()), shift=(20, 2), trail=Trail(0.4, 0.4),
    )  # fmt: skip
    wake = crescent((10, -128), 80, (-140, -24), 22, SMEAR, 0.8)
    coiled = [_loaded(reared(strain), envelope) for strain in (0, 5, 8)]
    return [
        rummaging.marked(glint="near_arm"),
        *(coiled[index] for index in (0, 1, 2, 1, 2, 2)),
        thrown.but(strike="far_arm", behind=(wake,)),
        toppling.but(in_front=(flurry((-14, -178, 30), (16, -186, -20)),)),
        sweating(BODY, flailing).but(behind=(flurry((4, -190, 80), (46, -182, -70)),)),
        toppling,
        blend(flailing, LADEN, 0.55),
        blend(flailing, LADEN, 0.88),
    ]


def surface_mail() -> list[Pose]:
    """He squats and bowls the tin, and holds the pose to watch it go."""

    def squatting(strain: float) -> Pose:
        return BODY.key(
            (34 + strain, 16, 4), "grit", (Reach(150 + 3 * strain, 1.15), Reach(30, 0.9, "point")),
            (BODY.back_foot(30), BODY.front_foot()),
            shift=(-14, 36 + strain / 2), trail=Trail(0, -0.5, -0.5),
        )  # fmt: skip

    bowled = BODY.key(
        (46, 20, 4), "shout",
        (Reach(46, 1.3, size=1.3, wrist=-40, shoulder=(24, 8)), Reach(-30, 0.9)),
        (Kick(158, 1, 50), BODY.front_foot()), shift=(6, 46), trail=Trail(1, 1, 1), order=USUAL,
    )  # fmt: skip
    bowled = BODY.feet_above_ground(bowled)
    watching = BODY.key(
        (26, 0, -6), "jeer", (Reach(-4, 1.1, wrist=-30, shoulder=(22, 4)), Reach(-50, 0.8)),
        (Kick(150, 1, 50), BODY.front_foot()), shift=(8, 30), trail=Trail(-0.5, -0.5),
    )  # fmt: skip
    watching = BODY.feet_above_ground(watching)
    coiled = [_loaded(squatting(strain), tin) for strain in (0, 5, 8)]
    return [
        _loaded(blend(LADEN, squatting(0), 0.55), tin),
        *(coiled[index] for index in (0, 1, 2, 1, 2, 2)),
        bowled.but(strike="near_arm", behind=(streak((-50, -20), (84, -20), 24, SMEAR, 0.7),)),
        blend(bowled, watching, 0.6),
        watching,
        watching,
        blend(watching, LADEN, 0.5),
        blend(watching, LADEN, 0.88),
    ]


def shove() -> list[Pose]:
    """He rears back in alarm, and pushes the hero's face away."""

    def recoiling(strain: float) -> Pose:
        return BODY.key(
            (-14 - strain, -14, -4), "worried",
            (Reach(-128 - strain, 0.9, wrist=30, elbow=1), Reach(-76 - strain, 1.1, wrist=-20)),
            (BODY.back_foot(), BODY.front_foot(-26)), shift=(-12 - strain, 0), trail=Trail(-0.6),
        ).marked(glint="far_arm")  # fmt: skip

    pushing = BODY.key(
        (18, 4, 8), "shout",
        (
            Reach(-22, 1.33, wrist=-50, size=1.3, shoulder=(26, -4)),
            Reach(-32, 1.33, wrist=-40, size=1.4),
        ),
        (BODY.back_foot(60), BODY.front_foot(30)), shift=(20, -12), trail=Trail(1, 1, 0.6),
    )  # fmt: skip
    spent = BODY.key(
        (26, 20, 14), "winded", (Reach(70, 0.9, "relaxed"), Reach(50, 0.9, "relaxed")),
        shift=(8, 12), trail=Trail(-0.6, -0.6, -0.6),
    )  # fmt: skip
    rush = speed_lines("M50,-178 L96,-182", "M66,-134 L104,-136")
    return [
        blend(LADEN, recoiling(0), 0.6).marked(glint="far_arm"),
        *map(recoiling, (0, 5, 0, 5)),
        pushing.but(strike="far_arm", behind=(rush,)),
        blend(pushing, spent, 0.4),
        sweating(BODY, spent),
        spent,
        blend(spent, LADEN, 0.65),
    ]
