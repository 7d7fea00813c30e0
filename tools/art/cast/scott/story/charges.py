"""Attacks out of a run."""

from tools.art.cast.scott.story.keys import bent, between, fist, key, lead, leg, on, rear, settling
from tools.art.cast.scott.story.moving import LANDED
from tools.art.cast.scott.story.wakes import arc, dart
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail
from tools.art.rig.smears import speed_lines


def shoulder() -> list[Pose]:
    gathering = key(
        (-4, -68),
        (20, 26, 10),
        (bent(150, 40), bent(70, -30)),
        (rear(40), leg(30, -26, 10)),
        "grit",
        (0.6, 0.9, 0.5),
    )
    contact = key(
        (-1, -72),
        (28, -14, 10),
        (bent(80, 195, size=1.15, shoulder=(9, -3)), bent(170, 110)),
        (on(30), leg(-70, -30, 72)),
        "shout",
        (1, 1, 0),
        "back",
        head_view="profile",
        head_shift=(-15, 2),
        aim=-155,
    )
    driving = [
        contact.swayed(0, dip)
        .far_foot(-70 - 2 * step, -30 - 3 * step)
        .but(
            near_leg=leg(28 - 2 * step, -20 - dip, 8),
            strike="near_shoulder",
            trail=Trail(1 - 0.1 * dip, 1, 0.15 * dip),
            behind=(
                *dart((-110 + 10 * step, -104), (30, -106), 70, 0.6 - 0.1 * step),
                *arc((6, -104), 66, (-75, 6), 14, 0.8 - 0.15 * step),
                *arc((6, -104), 66, (75, -6), 14, 0.8 - 0.15 * step),
            ),
        )
        for step, dip in enumerate((0, -2, 0, 2))
    ]
    braking = key(
        (6, -64),
        (26, 22, 12),
        (bent(80, -10), bent(120, 30)),
        (leg(-52, -24, 46, 0.88), lead(-12)),
        "grit",
        (-0.8, -0.6, 0.4),
        "profile",
    )
    stopped = key(
        (-6, -70),
        (4, 24, 6),
        (bent(115, 10), bent(50, -30)),
        (rear(), lead()),
        "grit",
        (-0.8, -0.8, 0.2),
    )
    return [
        gathering,
        between(gathering, contact, 0.5, view="profile", head_view="profile"),
        *driving,
        braking.but(cue="step"),
        between(braking, stopped, 0.6),
        stopped,
        *settling(stopped),
    ]


def slide() -> list[Pose]:
    dropping = key(
        (-2, -56),
        (-22, 20, 2),
        (bent(150, 110, "open"), bent(0, -50)),
        (leg(-24, -22, 56, 0.8), leg(66, -24, -30)),
        "grit",
        (0.5, 0.8, 1),
    )
    contact = key(
        (-12, -22),
        (-72, 22, -14),
        (fist(-12, -18, length=0.8, shoulder=(5, 3)), bent(-20, -10, length=0.9)),
        (leg(30, -13, -6, 0.66), leg(76, -16, -38, 0.92, size=1.15)),
        "shout",
        (1, 1, -0.4),
        head_shift=(0, 12),
        order=CHIN_OVER_ARM,
        aim=-25,
    )
    sliding = [
        contact.swayed(0, -jolt)
        .far_foot(76, -16 - jolt)
        .but(
            strike="far_leg",
            head_tilt=-14 - 2 * jolt,
            trail=Trail(1 - 0.2 * jolt, 1, -0.4),
            behind=(
                *dart((-10 + 10 * step, -22), (100, -24), 30, 0.85 - 0.12 * step),
                speed_lines(
                    [(-150 + 9 * step, -2), (-20, -1)],
                    [(-140, -14 - 5 * jolt), (-92 + 4 * step, -10)],
                ),
            ),
        )
        for step, jolt in enumerate((0, 1, 0, 1.5, 0.5))
    ]
    sitting = key(
        (-6, -28),
        (-22, 36, 4),
        (fist(-44, -14, "open"), bent(20, -30)),
        (leg(-4, -18, 30, 0.72), leg(64, -14, -20)),
        "grit",
        (-0.8, -0.6, 0),
    )
    return [
        dropping,
        between(dropping, contact, 0.65),
        *sliding,
        between(contact, sitting, 0.5),
        sitting,
        between(sitting, LANDED, 0.6),
        *settling(LANDED),
    ]
