"""The lunge that catches the hero, and the squeeze that follows it."""

from dataclasses import dataclass

from tools.art.reactions.accents import quiver
from tools.art.reactions.body import Body, Kick, Reach
from tools.art.rig.acting import settling, winding_up
from tools.art.rig.pose import Pose, Trail, blend
from tools.art.rig.smears import SMEAR, speed_lines, streak

LUNGE_HEIGHT = 156


@dataclass(frozen=True)
class Hug:
    reach: float
    """How far ahead the wrists get. It is the same in the squeeze, which must not miss."""
    hop: float
    """How far the feet leave the ground, for one too short to reach a collar."""
    step: float
    """How far the hip closes in on whoever is caught."""
    height: float
    """Where the arms go round him."""


def lunge(body: Body, hug: Hug) -> list[Pose]:
    """Up on tiptoe with both hands overhead, like a child being a ghost."""
    looming = body.key(
        (-10, -16, -8), "shout",
        (Reach(-128, 1, wrist=50, size=1.2), Reach(-66, 1, wrist=50, size=1.2)),
        (body.back_foot(44), body.front_foot(36)),
        shift=(-6, -12), trail=Trail(-0.5, -0.4, phase=0.3),
    )  # fmt: skip
    legs = (Kick(128, 1, 50), Kick(84, 0.8, 30))
    pouncing = body.key(
        (22, 4, -6), "shout", (Reach(0, size=1.3), Reach(0, size=1.3)),
        legs if hug.hop else (body.back_foot(50), body.front_foot()),
        shift=(18, 0), trail=Trail(1.2, 1.2, phase=0.6),
    )  # fmt: skip
    pouncing = (
        pouncing.shifted(0, -hug.hop)
        .near_hand(hug.reach - 22, 6 - LUNGE_HEIGHT, shoulder=(20, -2))
        .far_hand(hug.reach, -4 - LUNGE_HEIGHT)
    )
    wake = streak((-10, -LUNGE_HEIGHT), (hug.reach + 10, -LUNGE_HEIGHT), 40, SMEAR, 0.6)
    empty_handed = body.key(
        (28, 30, 20), "worried",
        (Reach(24, 0.8, "relaxed", -40, shoulder=(14, 0)), Reach(50, 0.7, "relaxed", -60)),
        (body.back_foot(40), body.front_foot()),
        shift=(12, 10), trail=Trail(-0.8, -0.8),
    )  # fmt: skip
    return [
        *winding_up(body.stance, looming, "far_arm"),
        pouncing.but(strike="far_arm", behind=(wake,)),
        *settling(empty_handed, body.stance),
    ]


def squeeze(body: Body, hug: Hug) -> list[Pose]:
    """A happy nuzzle that tightens into a crush."""

    def hugging(lean: float, face: str, tilt: float, phase: float) -> Pose:
        pose = body.key(
            (lean, 6, tilt), face, (Reach(0, hand="relaxed"), Reach(0, hand="relaxed")),
            (body.back_foot(46), body.front_foot()),
            shift=(hug.step, 4), trail=Trail(tilt / 20, tilt / 20, phase=phase),
        )  # fmt: skip
        pose = pose.near_hand(hug.reach - 14, 10 - hug.height, wrist=-25, shoulder=(18, 0))
        return pose.far_hand(hug.reach, -8 - hug.height, wrist=25)

    nuzzles = [hugging(18, "laugh", 10, 0), hugging(14, "laugh", -10, 0.5)]
    strains = [hugging(8, "grit", -14, 0.25), hugging(5, "grit", -20, 0.75)]
    tremor = quiver((hug.reach - 24, -hug.height), 46, (-70, 70))
    strains[1] = strains[1].but(in_front=(tremor,))
    crush = hugging(-2, "shout", -28, 0).but(head_size=1.15)
    x, y = hug.reach, -hug.height
    crack = speed_lines(
        f"M{x},{y - 24} L{x + 12},{y - 50}", f"M{x},{y + 24} L{x + 12},{y + 48}", width=4
    )
    proud = body.key((-6, -8, -12), "laugh", (Reach(150, 0.9), Reach(-20, 0.9)))
    return [
        *(pose.marked(glint="far_arm") for pose in (*nuzzles * 3, *strains * 3)),
        crush.but(strike="far_arm", in_front=(crack,)),
        proud,
        proud,
        blend(proud, body.stance, 0.6),
    ]
