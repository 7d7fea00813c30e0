"""Blows taken standing up."""

from tools.art.reactions.accents import starry, sweating, wheezing
from tools.art.reactions.body import Body, Kick, Reach, Touch
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import Pose, Trail, blend

DIZZY_DRAWINGS = 12


def flinching(body: Body) -> list[Pose]:
    """The head snaps back and leaves the hands behind, then whips forward and wobbles still."""
    snapped = body.key(
        (-8, -28, -34), "hurt",
        (Reach(118, 0.86, wrist=-30), Reach(8, 0.9, wrist=-30)),
        (body.back_foot(), body.front_foot(-16)),
        shift=(-9, 2), head_size=1.2, trail=Trail(-1.3, -1),
    )  # fmt: skip
    arched = body.key(
        (-17, -36, -52), "hurt",
        (Reach(152, 0.84, wrist=25, elbow=1), Reach(-34, 0.86, wrist=-20)),
        (body.back_foot(), body.front_foot(-34)),
        shift=(-13, 4), head_size=1.1, trail=Trail(-0.4, -0.6),
    )  # fmt: skip
    whipped = body.key(
        (10, 44, 24), "winded",
        (Reach(128, 0.9, "relaxed", 25), Reach(20, 0.7, "relaxed", -30)),
        shift=(-9, 7), trail=Trail(1.1, 0.7),
    )  # fmt: skip
    rattled = blend(whipped, body.stance, 0.55).but(expression="dizzy", head_tilt=-9)
    return [
        sweating(body, snapped),
        sweating(body, arched, 0.5),
        sweating(body, blend(arched, whipped, 0.25).but(trail=Trail(0.7)), 1),
        whipped,
        rattled.but(trail=Trail(-0.6, -0.3)),
        blend(whipped, body.stance, 0.88).but(expression="grit", trail=Trail(0.25)),
    ]


def doubling_over(body: Body) -> list[Pose]:
    """Folded round the blow and knocked off both feet, he lands knock-kneed, holding his belly."""
    folded = body.key(
        (42, 84, -8), "hurt",
        (Reach(52, 1, wrist=-25, size=1.1), Reach(22, 0.95, wrist=-25, size=1.1)),
        (Kick(76, 0.96, 40), Kick(50, 0.97, 30)),
        head_size=1.25, trail=Trail(-1.3, -1, 0.5),
    )  # fmt: skip
    hanging = body.key(
        (52, 92, 10), "hurt",
        (Reach(74, 0.9, wrist=-10), Reach(44, 0.85, wrist=-10)),
        (Kick(88, 0.88, 35), Kick(54, 0.92, 20)),
        head_size=1.14, trail=Trail(-0.5, -0.4, 1),
    )  # fmt: skip
    belly = (Touch(0.2, 0.3, wrist=-10), Touch(1.5, 0.3, wrist=50))
    crumpled = body.key(
        (44, 70, 30), "winded", belly, (body.back_foot(36), body.front_foot(-10)),
        shift=(-14, 20), trail=Trail(0.8, 0.5, -1),
    )  # fmt: skip
    pleading = body.key(
        (36, 58, 2), "winded", (belly[0], Reach(6, 0.8, wrist=-60)),
        (body.back_foot(30), body.front_foot()), shift=(-9, 15), trail=Trail(-0.4),
    )  # fmt: skip
    hip = body.stance.hip[0] - 0.24 * body.leg
    folded, hanging = body.grounded(folded, hip, 5), body.grounded(hanging, hip - 4, 9)
    return [
        sweating(body, wheezing(body, folded)),
        sweating(body, wheezing(body, hanging, 0.5), 0.6),
        wheezing(body, body.grounded(blend(hanging, crumpled, 0.55), hip + 4), 1),
        crumpled.but(cue="step"),
        crumpled.swayed(2, 2).but(head_tilt=36, trail=Trail(0.2)),
        blend(crumpled, pleading, 0.7).swayed(-1, 0),
        pleading,
        blend(pleading, body.stance, 0.45).but(expression="grit"),
        blend(pleading, body.stance, 0.85).but(expression="grit", trail=Trail(0.3)),
    ]


def reeling(body: Body) -> list[Pose]:
    """The hips circle over rubber knees; chest, head and dangling arms come round later."""
    return [starry(body, _swaying(body, phase), 2 * phase % 1) for phase in phases(DIZZY_DRAWINGS)]


def _swaying(body: Body, phase: float) -> Pose:
    hips, chest, head, arms = (wave(phase, lag) for lag in (0, 0.16, 0.28, 0.36))
    return body.key(
        (8 + 13 * chest, 26 + 22 * chest, -2 + 22 * head),
        "dizzy",
        (
            Reach(98 - 15 * arms, 0.96, "relaxed", -22 * wave(phase, 0.48)),
            Reach(80 - 15 * arms, 0.95, "relaxed", -22 * wave(phase, 0.52)),
        ),
        (body.back_foot(14 + 14 * hips), body.front_foot(min(0, 18 * hips))),
        shift=(-2 + 8 * hips, 9 + 4 * wave(phase, 0.25)),
        trail=Trail(0.7 * wave(phase, 0.05), 0.4 * wave(phase, -0.1)),
    )
