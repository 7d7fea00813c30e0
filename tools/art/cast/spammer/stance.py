"""The Spammer on his round: wheezing under the sack, waddling and littering."""

from tools.art.cast.spammer.figure import BUILD
from tools.art.cast.spammer.mail import envelope, flurry, in_hand
from tools.art.reactions.body import Body, Kick, Reach, Touch
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Pose, Trail, blend

WADDLE = Gait(stride=84, drawings=12, lift=11, bob=3.5, heel_strike=28, toe_off=30, centre=-3)
ON_STRAP = Touch(-0.25, 0.52, "grip", -20)

LADEN = Pose(
    hip=(-2, -57),
    lean=5,
    bend=6,
    expression="sneer",
    near_arm=Arm((-6, -90), "grip", -20, length=0.85),
    far_arm=Arm((48, -84), "relaxed", -20),
    near_leg=planted(BUILD, -19, facing=0.85),
    far_leg=planted(BUILD, 13),
    order=CHIN_OVER_ARM,
)
BODY = Body(BUILD, LADEN)


def offering(pose: Pose) -> Pose:
    """The pose with an envelope in the far hand."""
    return pose.but(far_arm=pose.far_arm.but(hand="grip", prop=in_hand(envelope)))


def standing() -> list[Pose]:
    """He rocks on his heels, and his fingers itch."""
    return [
        LADEN.swayed(2 * wave(phase), 1.5 + 1.5 * wave(phase, 0.2))
        .far_hand(48, -84 + 3 * wave(phase, 0.3), wrist=-25 + 16 * wave(2 * phase))
        .but(
            lean=5 + 2 * wave(phase, 0.1),
            head_tilt=-3 * wave(phase, 0.25),
            trail=Trail(0, 0.3 * wave(phase, 0.3), 0.4 * wave(phase)),
        )
        for phase in phases(8)
    ]


def walking() -> list[Pose]:
    steps = walk(BUILD, LADEN.but(hip=(-2, -54)), WADDLE)
    return [
        pose.far_hand(42 - 12 * wave(phase, -0.2), -80, hand="fist").but(
            lean=7 + 5 * wave(phase),
            head_tilt=-5 * wave(phase, 0.12),
            trail=Trail(0.4 * wave(2 * phase), 0.5 * wave(phase, 0.2), wave(2 * phase, -0.1)),
        )
        for phase, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def taunting() -> list[Pose]:
    """You may already be a winner: he waves the good news, then showers the street with it."""
    waves = [
        offering(BODY.key((-4, -6, tilt), "jeer", (ON_STRAP, Reach(heading, 0.95, wrist=wrist))))
        for tilt, heading, wrist in ((-10, -46, -30), (-2, -24, 10))
    ]
    cheering = BODY.key(
        (-8, -12, -20), "laugh", (Reach(-140, 1, elbow=1), Reach(-52, 1)),
        (BODY.back_foot(34), BODY.front_foot(34)), shift=(2, -10), trail=Trail(lift=1),
    )  # fmt: skip
    showers = [
        pose.but(
            in_front=(
                flurry(
                    (-20 - 9 * age, -196 + drop, 50 * age),
                    (30 + 4 * age, -206 + drop, 20 - 40 * age),
                    (62 + 8 * age, -176 + drop, 70 * age),
                ),
            )
        )
        for age, (drop, pose) in enumerate(
            (
                (6, cheering),
                (-6, cheering.swayed(0, 3)),
                (14, blend(cheering, LADEN, 0.3)),
                (56, blend(cheering, LADEN, 0.75)),
            )
        )
    ]
    return [blend(LADEN, waves[1], 0.55), *waves * 3, *showers, LADEN]


def gloating() -> list[Pose]:
    """A jig, holding his belly."""
    return [
        BODY.key(
            (-6 + 5 * wave(phase), -8, -18 + 6 * wave(2 * phase)), "laugh",
            (Touch(0.2, 0.3), Reach(-44 + 16 * wave(phase), 0.9, "point", -30)),
            (BODY.back_foot(), Kick(58 - 22 * wave(phase), 0.85, -10)),
            shift=(-6, 3 + 3 * wave(2 * phase)), trail=Trail(lift=wave(2 * phase)),
        )
        for phase in phases(6)
    ]  # fmt: skip
