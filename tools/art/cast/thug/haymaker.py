"""The wild overhand swing of anyone with more nerve than training. It fits any tall build."""

from tools.art.reactions.accents import quiver, sweating
from tools.art.reactions.body import Body, Kick, Reach
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, streak

CONTACT_WRIST = (80, -153)
"""In pixels, and no lower, so that the whole arm passes over a crouching hero."""


def haymaker(body: Body) -> list[Pose]:
    landed = _landed(body)
    x, y = landed.near_arm.at
    wake = (
        crescent((x - 44, y + 2), 80, (-170, -6), 30, SMEAR, 0.85, flatten=0.7),
        streak((x - 50, y), (x + 34, y), 36, SMEAR),
    )
    fading = crescent((x - 44, y + 2), 78, (-90, -4), 20, SMEAR, 0.5, flatten=0.7)
    return [
        *(pose.marked(glint="near_arm") for pose in _winding_up(body, landed)),
        landed.but(strike="near_arm", behind=wake),
        landed.near_hand(x + 1, y + 1, size=1.45).but(
            strike="near_arm", behind=(fading,), trail=Trail(0.4, 0.7)
        ),
        *_overbalancing(body),
    ]


def _winding_up(body: Body, landed: Pose) -> list[Pose]:
    """He rears onto the back leg like a pitcher, and the fist swells as he takes aim."""
    gathered = body.key(
        (16, 44, 8), "grit", (Reach(158, 0.85, "back"), Reach(30, 0.6, "fist")),
        shift=(-6, 7), trail=Trail(-0.4, -0.3),
    )  # fmt: skip
    reared = body.key(
        (-14, -10, 4), "grit",
        (Reach(-128, 0.92, "fist", 14, 1, 1.35, (0, -3)), Reach(-4, 0.85, "point")),
        (body.back_foot(), Kick(48, 0.66, 0)),
        shift=(-30, -9), trail=Trail(-0.9, -0.7),
    )  # fmt: skip
    strained = body.key(
        (-22, -14, 8), "grit",
        (Reach(-138, 0.95, "fist", 22, 1, 1.55, (0, -3)), Reach(-8, 0.95, "point")),
        (body.back_foot(), Kick(30, 0.6, -5)),
        shift=(-34, -9), trail=Trail(0.2),
    )  # fmt: skip
    x, y = strained.near_arm.at
    shudder = quiver(body.figure(strained).hand(near=True), 29, (170, -60))
    trembling = strained.near_hand(x + 2, y - 3, size=1.62).but(head_tilt=10, behind=(shudder,))
    hurled = body.key(
        (8, -22, -4), "shout",
        (Reach(-112, 1.05, "fist", 10, 1, 1.55, (2, -4)), Reach(50, 0.7, "fist")),
        (body.back_foot(24), body.front_foot(-18)),
        shift=(0, -2), trail=Trail(1, 0.8), order=landed.order,
    )  # fmt: skip
    arc = crescent(body.figure(hurled).near_arm.upper.start, 86, (-185, -108), 32, SMEAR, 0.85)
    return [
        gathered,
        blend(gathered, reared, 0.6).near_hand(x + 8, y + 36, elbow=1),
        reared,
        blend(reared, strained, 0.6),
        strained,
        trembling,
        strained,
        trembling,
        strained,
        hurled.but(behind=(arc,)),
    ]


def _landed(body: Body) -> Pose:
    x, y = (pixels / body.build.scale for pixels in CONTACT_WRIST)
    far_arm = Reach(158, 0.95, "fist", shoulder=(-20, 0))
    pose = body.key(
        (15, -4, -10), "shout",
        (Reach(0, hand="fist", size=1.6, shoulder=(17, -5)), far_arm),
        (Kick(134, 1, 45), body.front_foot(12)),
        shift=(14, -14), trail=Trail(1.2, 1.1), order=CHIN_OVER_ARM, head_shift=(-5, -4),
    )  # fmt: skip
    shoulder = body.figure(pose).spot("near_shoulder")
    return pose.near_hand(x, min(y, shoulder[1] + 8), length=0.78)


def _overbalancing(body: Body) -> list[Pose]:
    """The fist drags him after it, and he paddles on one leg to keep off his nose."""
    dragged = body.key(
        (44, 34, 22), "shout",
        (Reach(52, 1, "fist", size=1.25, shoulder=(18, 0)), Reach(200, 0.9, shoulder=(-16, 0))),
        (Kick(150, 0.92, 45), body.front_foot(8)),
        shift=(20, -4), trail=Trail(1, 1),
    )  # fmt: skip
    teeters = [
        body.key(
            (lean, 10, tilt), "worried",
            (Reach(near, 0.9, wrist=20), Reach(far, 0.85, wrist=-25)),
            (Kick(leg, 0.9, 40), body.front_foot(roll)),
            shift=(20, -6), trail=Trail(hair, 0.3),
        )
        for lean, tilt, near, far, leg, roll, hair in (
            (58, 26, 110, 30, 172, 20, 0.4),
            (60, 14, 185, 84, 182, 24, -0.5),
            (50, 4, 238, 20, 166, 14, -0.8),
        )
    ]  # fmt: skip
    stamped = body.key(
        (16, 48, 14), "winded", (Reach(130, 0.85, "relaxed"), Reach(50, 0.8, "relaxed")),
        shift=(-2, 9), trail=Trail(-0.4, lift=-0.8), cue="step",
    )  # fmt: skip
    return [
        dragged,
        *(sweating(body, pose, age / 2) for age, pose in enumerate(teeters)),
        blend(teeters[-1], stamped, 0.55).but(far_leg=body.front_foot()),
        stamped,
        blend(stamped, body.stance, 0.7),
    ]
