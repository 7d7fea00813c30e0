"""The moves that are his own: a pointer to the face, a scanline, a skid, and a paste from above."""

from tools.art.cast.double.figure import error_box
from tools.art.cast.double.head import CYAN, MAGENTA
from tools.art.cast.double.stance import BODY, POISE
from tools.art.ink.geometry import rectangle, star
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.reactions.body import Kick, Reach, Touch
from tools.art.rig.pose import Drawing, Pair, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, streak


def _recovering(pose: Pose) -> list[Pose]:
    return [BODY.feet_above_ground(blend(pose, POISE, amount)) for amount in (0.12, 0.5, 0.85)]


def overwrite() -> list[Pose]:
    """His glove swells behind his head, and its finger clicks on the hero's nose."""

    def drawn(strain: float) -> Pose:
        return BODY.key(
            (-12 - strain, -14, 0), "grit",
            (Reach(-146, 1.15, "point", 70, 1, 1.3 + strain / 14), Reach(6, 0.9, wrist=-50)),
            shift=(-14 - strain, 2), trail=Trail(-0.5, -0.4, phase=strain / 9),
        ).marked(glint="near_arm")  # fmt: skip

    out = BODY.key(
        (26, 10, 6), "shout", (Reach(0), Reach(120, 0.7, "fist")),
        (BODY.back_foot(46), BODY.front_foot()), shift=(20, 6), trail=Trail(1, 1),
    ).near_hand(128, -150, hand="point", size=1.7, length=1.1, shoulder=(22, 0))  # fmt: skip

    def click(pen: Pen) -> None:
        pen.fill(star(184, -166, 20, 8, 8), GOLD.light)

    wake = streak((-20, -156), (170, -156), 50, SMEAR, 0.7)
    return [
        blend(POISE, drawn(0), 0.5).marked(glint="near_arm"),
        *map(drawn, (0, 4, 7, 9)),
        out.but(strike="near_arm", behind=(wake, click)),
        out.but(strike="near_arm"),
        *_recovering(out),
    ]


def scanline() -> list[Pose]:
    """He sinks with one hand drawn back along the floor, and bowls a line of static down it."""

    def sunk(strain: float) -> Pose:
        pose = BODY.key(
            (44, 22, 0), "grit", (Reach(176 + strain, 1, size=1.3), Reach(64, 0.9, wrist=-50)),
            (BODY.back_foot(50), BODY.front_foot()), shift=(-12, 34 + strain / 3),
            trail=Trail(cloth=0.6, phase=strain / 20),
        )  # fmt: skip
        return pose.marked(glint="far_arm")

    out = BODY.key(
        (50, 20, -6), "shout", (Reach(40, 1.2, wrist=-40, size=1.4), Reach(-160, 0.9, elbow=1)),
        (BODY.back_foot(56), BODY.front_foot()), shift=(10, 42), trail=Trail(1, 1),
    )  # fmt: skip
    wake = crescent((10, -70), 110, (170, 40), 26, CYAN.base, 0.8, flatten=0.6)
    return [
        blend(POISE, sunk(0), 0.55).marked(glint="far_arm"),
        *map(sunk, (0, 10, 18)),
        out.but(strike="near_arm", behind=(wake,)),
        *_recovering(out),
    ]


def _smeared(step: int) -> Drawing:
    def draw(pen: Pen) -> None:
        for row in range(7):
            length = 70 + (row * 53 + step * 41) % 90
            tone = CYAN if (row + step) % 2 else MAGENTA
            pen.fill(rectangle(-40 - length, -12 - row * 12, length, 7), tone.base, 0.85)

    return draw


def overflow() -> list[Pose]:
    """From a sprinter's crouch he skids off feet first, leaving his pixels behind."""

    def set_to_go(strain: float) -> Pose:
        return BODY.key(
            (62, 14, -6), "grit", (Reach(196, 0.95, "fist"), Reach(84, 0.95, wrist=-60)),
            (BODY.back_foot(58), BODY.front_foot(10)), shift=(-16 - strain, 30 - strain),
            trail=Trail(1, 1, strain / 9, strain / 7),
        ).marked(glint="far_leg")  # fmt: skip

    skid = BODY.grounded(
        BODY.key(
            (-66, 30, -12), "laugh", (Reach(150, 0.8), Reach(-40, 0.9)),
            (Kick(8, 0.7, 10), Kick(4, 1.05, 0)), trail=Trail(1, 1.4, 0.6),
        ),
        x=-8,
    )  # fmt: skip
    skid = BODY.hands_above_ground(skid).but(strike="far_leg")
    return [
        blend(POISE, set_to_go(0), 0.5).marked(glint="far_leg"),
        *map(set_to_go, (0, 4, 8)),
        *(skid.but(behind=(_smeared(step),)) for step in range(2)),
        *_recovering(skid),
    ]


def _box(at: Pair, size: float) -> Drawing:
    def draw(pen: Pen) -> None:
        with pen.at(at):
            error_box(pen, 88 * size, 62 * size)

    return draw


def paste() -> list[Pose]:
    """He stretches an error box out between his hands, and tosses it up."""

    def stretching(size: float) -> Pose:
        pose = BODY.key((4, 10, 12), "sneer", (Reach(0), Reach(0)), shift=(0, 10 * size))
        held = pose.near_hand(52 - 50 * size, -104, wrist=-30).far_hand(44 + 46 * size, -122)
        return held.but(in_front=(_box((58, -124), size),))

    tossed = BODY.key(
        (-8, -14, -28), "laugh", (Reach(-128, 1, elbow=1), Reach(-50, 1)),
        (BODY.back_foot(40), BODY.front_foot(24)), shift=(0, -6), trail=Trail(lift=-0.6),
    )  # fmt: skip
    admiring = BODY.key(
        (-4, -6, -20), "sneer", (Touch(-0.6, 0.1, "back", -30), Reach(-60, 0.7, "point"))
    )
    return [
        *map(stretching, (0.3, 0.55, 0.8, 1)),
        tossed.but(strike="far_arm"),
        admiring,
        *_recovering(admiring)[1:],
    ]
