"""The Temp's attacks, neither of which he can see."""

from tools.art.cast.temp.stance import BODY, NERVOUS, bearing
from tools.art.reactions.accents import sweating
from tools.art.reactions.body import Kick, Reach
from tools.art.rig.acting import settling, winding_up
from tools.art.rig.pose import USUAL, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent

_TOPPLING = BODY.key(
    (38, 20, 16), "worried", (Reach(200, 1), Reach(40, 1.1)),
    (Kick(160, 1, 40), BODY.front_foot(14)), shift=(26, 0), trail=Trail(-1, -1, 1.4),
)  # fmt: skip


def _whirling(heading: float) -> Pose:
    pose = BODY.key(
        (-12, -12, -8), "grit",
        (Reach(heading + 180, 1.25, "fist", size=1.3), Reach(heading, 1.25, "fist", size=1.3)),
        (BODY.back_foot(20), BODY.front_foot(-20)), shift=(-4, 2), order=USUAL,
    )  # fmt: skip
    middle = BODY.figure(pose).on_torso(0, -36)
    sweeps = ((heading - 110 + side, heading + side) for side in (0, 180))
    wakes = tuple(crescent(middle, 72, sweep, 16, SMEAR, 0.6) for sweep in sweeps)
    return pose.but(behind=wakes).marked(glint=(30, -150))


def windmill() -> list[Pose]:
    """Both arms go round until one of them meets something."""
    struck = BODY.key(
        (14, 0, 6), "shout", (Reach(140, 1.1, "fist"), Reach(0, hand="fist", shoulder=(4, -6))),
        (Kick(124, 1, 50), BODY.front_foot(50)), shift=(24, -30), trail=Trail(1, 1, 1),
    ).far_hand(74, -140, size=1.7, length=1.15)  # fmt: skip
    wake = crescent((24, -106), 82, (-130, -24), 28, SMEAR, 0.8)
    return [
        *[_whirling(heading) for heading in (-150, -90, -30, 30, 90, 150)] * 2,
        struck.but(strike="far_arm", behind=(wake,)),
        blend(struck, _TOPPLING, 0.6),
        sweating(BODY, _TOPPLING),
        *settling(_TOPPLING, NERVOUS)[1:],
    ]


def hurl() -> list[Pose]:
    """It nearly pulls him over backward, and then he nearly goes with it."""
    heaved = BODY.key(
        (-20, -16, -14), "grit", (Reach(150, 1, elbow=1), Reach(0, hand="grip")),
        (BODY.back_foot(), Kick(30, 0.9, 0)), shift=(-14, 0), trail=Trail(cloth=-1), aim=-130,
    ).far_hand(2, -150, length=1.25)  # fmt: skip
    thrown = BODY.key(
        (14, 4, 2), "shout", (Reach(150, 1), Reach(0, shoulder=(4, -6))),
        (Kick(124, 1, 50), BODY.front_foot(50)), shift=(16, -30), trail=Trail(1, 1, 1),
    ).far_hand(60, -144, size=1.3, length=1.1)  # fmt: skip
    wake = crescent((14, -110), 72, (-130, -34), 22, SMEAR, 0.8)
    return [
        *winding_up(bearing(NERVOUS), heaved, "far_arm"),
        thrown.but(strike="far_arm", behind=(wake,)),
        blend(thrown, _TOPPLING, 0.6),
        *settling(_TOPPLING, NERVOUS),
    ]
