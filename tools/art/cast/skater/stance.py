"""The Skater between dashes. His wheels roll, so his feet slide where another's would step."""

from tools.art.cast.skater.figure import BUILD
from tools.art.reactions.body import Body, Kick, Reach, Touch
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import planted
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg, Pose, Trail, blend

STRIDE = 260
ON_HIP = Touch(-1.2, 0.14, "back", -30)

SLOUCH = Pose(
    hip=(-6, -96),
    lean=8,
    bend=30,
    expression="sneer",
    near_arm=Arm((-24, -84), "relaxed", -10, length=0.92),
    far_arm=Arm((34, -90), "relaxed", -20, length=0.92),
    near_leg=planted(BUILD, -30, facing=0.9),
    far_leg=planted(BUILD, 18),
    order=CHIN_OVER_ARM,
)
BODY = Body(BUILD, SLOUCH)


def standing() -> list[Pose]:
    """His skates scissor to and fro, and he nods to music of his own."""
    return [
        SLOUCH.swayed(0, 1 + 2 * wave(2 * phase))
        .near_hand(-24 - 5 * wave(phase, 0.1), -84)
        .far_hand(34 + 5 * wave(phase, 0.1), -90)
        .but(
            near_leg=planted(BUILD, -30 + 8 * wave(phase), facing=0.9),
            far_leg=planted(BUILD, 18 - 8 * wave(phase)),
            head_tilt=5 * wave(2 * phase, 0.1),
            trail=Trail(0.3 * wave(2 * phase, 0.3), 0.2 * wave(phase)),
        )
        for phase in phases(10)
    ]


def _stroking(phase: float) -> Leg:
    """A skate glides under him, pushes out behind, and is lifted through."""
    lift = max(0, wave(phase, 0.5))
    skate = planted(BUILD, -14 + 38 * wave(phase, -0.2))
    return skate.but(at=(skate.at[0], skate.at[1] - 22 * lift), angle=30 * lift)


def gliding() -> list[Pose]:
    return [
        BODY.key(
            (26 + 3 * wave(2 * phase), 26, 0), "sneer",
            (
                Reach(104 - 52 * wave(phase, -0.2), 0.9, "relaxed"),
                Reach(84 + 52 * wave(phase, -0.2), 0.9, "relaxed"),
            ),
            (_stroking(phase + 0.5), _stroking(phase)),
            shift=(-4, 9 + 3 * wave(2 * phase, -0.1)),
            trail=Trail(0.7 + 0.3 * wave(2 * phase), 0.7),
            cue="" if phase % 0.5 else "step",
        )
        for phase in phases(12)
    ]  # fmt: skip


def taunting() -> list[Pose]:
    """Two pirouettes, and a tongue out."""
    spinning = BODY.key(
        (0, -4, -8), "laugh", (Reach(-150, 0.9, elbow=1), Reach(-36, 0.9)),
        (Kick(110, 0.55, 40), planted(BUILD, -2, 20)), shift=(6, -6), trail=Trail(1.2, 1.2, 0.6),
    )  # fmt: skip
    side_on = spinning.near_hand(-12, -196).far_hand(22, -198).but(view="profile")
    turn = [spinning, side_on, spinning.but(mirrored=True), side_on.but(mirrored=True)]
    jeers = [
        BODY.key(
            (18, 20, tilt), "jeer", (ON_HIP, Reach(4, 0.95, "point", wrist)),
            (BODY.back_foot(), BODY.front_foot(-28)), shift=(-6, 4), trail=Trail(-0.5),
        )
        for tilt, wrist in ((-8, -20), (4, 4))
    ]  # fmt: skip
    return [blend(SLOUCH, spinning, 0.45), *turn * 2, *jeers * 3, blend(jeers[1], SLOUCH, 0.6)]


def gloating() -> list[Pose]:
    """He runs on the spot and punches the air."""
    return [
        BODY.key(
            (-4, -10, -16 + 6 * wave(2 * phase)), "laugh",
            (ON_HIP, Reach(-56, 0.75 + 0.22 * wave(phase), "fist")),
            (planted(BUILD, -8 + 24 * wave(phase)), planted(BUILD, -4 - 24 * wave(phase))),
            shift=(0, 2), trail=Trail(0.4 * wave(phase)),
        )
        for phase in phases(6)
    ]  # fmt: skip
