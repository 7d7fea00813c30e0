"""A twin between dashes: never still, unless he is out of breath."""

from tools.art.cast.race_condition.figure import BUILD
from tools.art.ink.color import WHITE
from tools.art.ink.geometry import star
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.reactions.accents import sweating, wheezing
from tools.art.reactions.body import Body, Kick, Reach, Touch
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import Arm, Leg, Pose, Trail, blend
from tools.art.rig.smears import crescent

JOG = Gait(stride=230, drawings=10, lift=34, bob=5, heel_strike=-8, toe_off=50, support=0.4)

LIMBER = Pose(
    hip=(-6, -108),
    lean=9,
    bend=-8,
    head_tilt=-4,
    expression="sneer",
    near_arm=Arm((-8, -112), length=0.92),
    far_arm=Arm((48, -140), length=0.92),
    near_leg=planted(BUILD, -38, roll=26, facing=0.9, length=0.94),
    far_leg=planted(BUILD, 18, roll=8, length=0.96),
)
BODY = Body(BUILD, LIMBER)


def _pumping(pose: Pose, swing: float) -> Pose:
    x, y = pose.hip
    return pose.near_hand(x + 2 + 30 * swing, y - 10 - 16 * swing).far_hand(
        x + 34 - 26 * swing, y - 20 + 18 * swing
    )


def bouncing() -> list[Pose]:
    return [
        LIMBER.swayed(0, 4 * wave(phase)).but(
            near_leg=BODY.back_foot(28 - 10 * wave(phase)),
            far_leg=BODY.front_foot(13 - 12 * wave(phase)),
            head_tilt=-4 + 2 * wave(phase, 0.15),
            trail=Trail(0.4, lift=0.8 * wave(phase, -0.1), phase=phase),
        )
        for phase in phases(8)
    ]


def jogging() -> list[Pose]:
    leg = Leg((0, 0), length=0.95)
    steps = walk(BUILD, LIMBER.but(hip=(-4, -104), lean=12, near_leg=leg, far_leg=leg), JOG)
    return [
        _pumping(pose, wave(phase, -0.25)).but(trail=Trail(1, 1, wave(2 * phase) / 2, 2 * phase))
        for phase, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def puffed_out() -> list[Pose]:
    """Hands on knees, heaving."""

    def heaving(phase: float) -> Pose:
        heave = wave(phase)
        pose = BODY.key(
            (58 - 5 * heave, 34 - 16 * heave, 14 - 12 * heave), "winded",
            (Reach(104, 0.95, "relaxed", -30), Reach(100, 0.92, "relaxed", -30)),
            (BODY.back_foot(10), BODY.front_foot()), shift=(-12, 12), trail=Trail(-0.6, lift=-1),
        )  # fmt: skip
        return sweating(BODY, wheezing(BODY, pose, phase), phase)

    return [heaving(phase) for phase in phases(6)] * 2


def taunting() -> list[Pose]:
    """He stretches a thigh, checks his watch, and holds up one finger: first."""
    stretching = BODY.key(
        (12, -24, -10), "sneer", (Reach(122, 1, "grip"), Reach(-8, 0.95)),
        (Kick(150, 0.36, 80), BODY.front_foot()), shift=(14, 0),
    )  # fmt: skip
    timing = BODY.key(
        (2, 18, 26), "worried", (Touch(-1, 0.1, "back", -30), Reach(8, 0.6, "back", 30)),
        (BODY.back_foot(), BODY.front_foot(-22)),
    )  # fmt: skip
    first = BODY.key(
        (-8, -18, -20), "laugh",
        (Touch(-1, 0.1, "back", -30), Reach(-62, 1, "point", -24, size=1.3)),
        shift=(4, 0), trail=Trail(1, lift=0.5),
    )  # fmt: skip
    tapping = timing.but(far_leg=BODY.front_foot())
    return [
        blend(LIMBER, stretching, 0.5), *[stretching] * 3, *[timing, tapping] * 2,
        blend(timing, first, 0.6), *[first] * 4, LIMBER,
    ]  # fmt: skip


def raging() -> list[Pose]:
    """A second wind: he sprints on the spot until his legs are a wheel."""

    def spinning(phase: float) -> Pose:
        swing, lift = wave(phase), wave(phase, 0.25)
        legs = (
            Kick(92 + 40 * swing, 0.76 + 0.2 * lift, 30),
            Kick(92 - 40 * swing, 0.76 - 0.2 * lift, 30),
        )
        pose = BODY.key(
            (16, -10, -12), "shout", (Reach(90), Reach(90)), legs,
            head_size=1.12, trail=Trail(1.5, 1, 1.5, phase),
        )  # fmt: skip
        wheel = tuple(
            crescent((-6, -58), 58, (turn, turn + 150), 20, WHITE, 0.8)
            for turn in (360 * phase, 360 * phase + 180)
        )
        arms = pose.but(near_arm=LIMBER.near_arm, far_arm=LIMBER.far_arm)
        return BODY.feet_above_ground(_pumping(arms, swing)).but(behind=wheel)

    return [spinning(phase) for phase in phases(6)] * 4


def tagging() -> list[Pose]:
    """Down on a knee, he winds his arm up and slaps his twin awake."""
    kneeling = (planted(BUILD, -70, 62, length=0.9), planted(BUILD, 30, length=0.92))

    def slapping(lean: float, heading: float, face: str) -> Pose:
        return BODY.key(
            (lean, lean / 3, 14), face, (Reach(heading, 0.98, size=1.25), Reach(62, 0.8, "grip")),
            kneeling, shift=(-4, 44), trail=Trail(lean / 40 - 0.5),
        )  # fmt: skip

    def spark(pen: Pen) -> None:
        pen.shape(star(84, -26, 24, 9, 7), GOLD, 0, 0.6)

    raised, slapped = slapping(12, -118, "worried"), slapping(60, 48, "shout")
    wake = crescent((22, -100), 80, (-100, 20), 22, WHITE, 0.8)
    return [
        sweating(BODY, slapping(24, -92, "worried")), sweating(BODY, raised, 0.5), raised,
        slapping(42, 24, "shout").but(behind=(wake,)),
        slapped.but(behind=(spark,)), slapping(52, 36, "grit"),
    ]  # fmt: skip


def gloating() -> list[Pose]:
    """Breasting the tape."""
    return [
        BODY.key(
            (-4, -30 - 6 * wave(phase), -26), "laugh",
            (
                Reach(-128 - 9 * wave(phase), 0.95, "fist", elbow=1),
                Reach(-48 + 9 * wave(phase), 0.95, "fist"),
            ),
            shift=(4, 3 + 3 * wave(phase, 0.25)), trail=Trail(0.6, lift=wave(phase), phase=phase),
        )
        for phase in phases(6)
    ]  # fmt: skip
