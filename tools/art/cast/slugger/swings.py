"""Two-handed swings. The game draws the bat, behind him, along each pose's `aim`."""

from tools.art.cast.slugger.figure import BUILD
from tools.art.cast.slugger.stance import BODY, ON_HIP, READY, STOOP
from tools.art.ink.geometry import rotated, vector
from tools.art.reactions.accents import starry, sweating
from tools.art.reactions.body import Kick, Reach
from tools.art.rig.gait import planted
from tools.art.rig.pose import USUAL, Arm, Layer, Leg, Pair, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, speed_lines, streak

BAT_LENGTH = 110
"""Pixels from the grip to the tip."""
SWEET_SPOT = 0.8
FIST_WIDTH = 15
ARMS_IN_FRONT: tuple[Layer, ...] = (
    "far_leg", "near_leg", "torso", "over_torso", "far_arm", "near_arm", "head",
)  # fmt: skip


def _batting(
    spine: tuple[float, float, float],
    face: str,
    hip: Pair,
    legs: tuple[Leg, Leg],
    grip: Pair,
    aim: float,
    twist: float,
    trail: Trail,
) -> Pose:
    """Both fists on the handle, the far one at `grip` in pixels.

    `twist` runs from -1, with the shoulders wound back, to 1, with them swung through.
    """
    lean, bend, head_tilt = spine
    # Arms swung through point partly at the viewer, so they lock straight at a shorter reach.
    length = 0.8 - 0.2 * max(0, twist)
    pose = STOOP.but(
        hip=hip,
        lean=lean,
        bend=bend,
        head_tilt=head_tilt,
        expression=face,
        near_leg=legs[0],
        far_leg=legs[1],
        near_arm=Arm((0, 0), "grip", length=length, shoulder=(15 * max(0, twist), 0)),
        far_arm=Arm((0, 0), "grip", length=length, shoulder=(10 * min(0, twist), 0)),
        order=ARMS_IN_FRONT if twist < 0 else STOOP.order,
        aim=aim,
        trail=trail,
    )
    if twist < 0:
        pose = pose.but(near_arm=pose.near_arm.but(elbow=1), far_arm=pose.far_arm.but(elbow=1))
    far = vector(*grip) / BUILD.scale
    near = far - rotated((FIST_WIDTH, 0), aim)
    pose = pose.near_hand(*near).far_hand(*far)
    # A pose places wrists, but it is the middle of each fist that must lie on the handle.
    for _ in range(6):
        figure = BODY.figure(pose)
        pose = pose.near_hand(*(near - figure.hand(near=True) + figure.near_arm.end))
        pose = pose.far_hand(*(far - figure.hand(near=False) + figure.far_arm.end))
    return pose


def _glinting(pose: Pose) -> Pose:
    figure = BODY.figure(pose)
    x, y = figure.hand(near=False) + rotated((SWEET_SPOT * BAT_LENGTH / BUILD.scale, 0), figure.aim)
    return pose.marked(glint=(x, y))


def high_swing() -> list[Pose]:
    """He stands tall with a knee cocked, waggles the bat, and swings for the fence."""
    back, cocked_knee = BODY.back_foot(), Leg((14, -58), 30, length=0.92)

    def cocked(waggle: float) -> Pose:
        grip = (-88 - waggle / 5, -186)
        legs = (back, cocked_knee.but(at=(14, -58 - waggle / 3)))
        return _batting((-8, 4, 6), "grit", (-32, -106), legs, grip, -104 - waggle, -1, Trail())

    feet = (back, BODY.front_foot())
    hoisting = _batting((2, 30, 4), "sneer", (-16, -98), feet, (-44, -146), -112, -0.4, Trail(-0.5))
    stepping = (BODY.back_foot(20), BODY.front_foot(-20))
    lagging = _batting((0, -8, 2), "shout", (-8, -100), stepping, (-52, -152), -162, -0.6, Trail(1))
    through = (BODY.back_foot(52), BODY.front_foot(-14))
    landed = _batting(
        (-4, -12, -2), "shout", (2, -100), through, (85, -151), -1, 1, Trail(1.2, 1.2)
    )
    landed = landed.but(head_shift=(-2, 0), strike="far_arm")
    wake = crescent((40, -156), 143, (-150, -6), 44, SMEAR, 0.8, flatten=0.55)
    fading = crescent((40, -156), 143, (-70, -6), 30, SMEAR, 0.45, flatten=0.55)
    wind_up = [hoisting, cocked(-16), *(cocked(waggle) for waggle in (0, 12, 2, 16, 6, 22, 26))]
    return [
        *map(_glinting, (*wind_up, lagging)),
        landed.but(behind=(wake,)),
        landed.but(behind=(fading,), trail=Trail(0.5, 0.8), bend=-4),
        *_corkscrewing(),
    ]


def _corkscrewing() -> list[Pose]:
    """The bat carries him round on one leg, and his helmet drops over his eyes."""
    tiptoe = (BODY.back_foot(62), BODY.front_foot(8))
    wrapped = _batting((12, 14, 6), "shout", (14, -102), tiptoe, (88, -190), -58, 1, Trail(1, 1))
    lurches = [
        BODY.key(
            spine, "blinded",
            (Reach(near, 0.9, wrist=20), Reach(far, 0.85, "grip")),
            (Kick(leg, 0.85, 40), BODY.front_foot(roll)),
            shift=(22, 0), aim=aim, trail=Trail(hair, hair),
        )
        for spine, near, far, aim, leg, roll, hair in (
            ((22, 20, 14), 40, -62, -140, 138, 14, 1),
            ((36, 24, 18), 130, -40, -110, 158, 20, 0.4),
            ((32, 8, 4), 200, -10, -66, 162, 14, -0.4),
            ((16, 4, -10), 150, 16, -24, 136, 0, -0.8),
        )
    ]  # fmt: skip
    groping = BODY.key(
        (10, 40, 8), "blinded", (Reach(20, 0.8, wrist=-40), Reach(52, 0.85, "grip")),
        shift=(0, 8), aim=24, cue="step", trail=Trail(0.3),
    )  # fmt: skip
    x, y = BODY.figure(groping).head
    peeking = groping.near_hand(x + 34, y + 18, hand="point", wrist=-30, shoulder=(14, 0))
    peeking = peeking.but(expression="dizzy", aim=-10, cue="", order=USUAL)
    return [
        wrapped,
        *(sweating(BODY, pose, age / 3) for age, pose in enumerate(lurches)),
        groping,
        starry(BODY, peeking, 0),
        starry(BODY, blend(peeking, READY, 0.4), 0.4),
        blend(peeking, READY, 0.85),
    ]


def low_swing() -> list[Pose]:
    """He folds right down, lays the bat back along the ground, and drives it through the ankles."""
    wide = (planted(BUILD, -44, 34, 0.9, length=0.72), planted(BUILD, 22, length=0.8))

    def coiled(strain: float) -> Pose:
        hip, grip = (-24 - strain / 4, -50 + strain / 4), (-58 - strain / 2, -78 - strain / 2)
        return _batting((40, 34, 4), "grit", hip, wide, grip, -184 + strain, -1, Trail(-0.3))

    feet = (BODY.back_foot(20), BODY.front_foot())
    sinking = _batting(
        (26, 44, 10), "sneer", (-16, -76), feet, (-34, -100), -164, -0.4, Trail(lift=1)
    )
    lagging = _batting((38, 30, 12), "shout", (-20, -52), wide, (0, -48), -196, -0.5, Trail(1, 1))
    lunge = (planted(BUILD, -44, 56, 0.9, length=0.72), planted(BUILD, 22, length=0.8))
    landed = _batting((32, 26, 14), "shout", (-16, -52), lunge, (81, -52), 19, 1, Trail(1.2, 1.2))
    landed = landed.but(strike="far_arm")
    wake = streak((-90, -22), (128, -16), 30, SMEAR, 0.75)
    divots = speed_lines("M70,-2 L172,-2", "M44,-14 L128,-14")
    strains = (-6, 0, 6, 10, 7, 13, 9, 15)
    return [
        *map(_glinting, (sinking, *map(coiled, strains), lagging)),
        landed.but(behind=(wake, divots)),
        landed.but(behind=(divots,), trail=Trail(0.5, 0.8), head_tilt=12),
        *_admiring(),
    ]


def bat_back() -> list[Pose]:
    """It starts on contact, as he gets under a pitch, and he watches it go."""
    through = (BODY.back_foot(52), BODY.front_foot(-14))
    met = _batting((4, -10, -4), "shout", (-4, -92), through, (76, -122), -14, 1, Trail(1.2, 1.2))
    wake = crescent((30, -126), 150, (110, -14), 44, SMEAR, 0.8, flatten=0.55)
    return [met.but(behind=(wake,)), *_admiring()]


def _admiring() -> list[Pose]:
    """A golfer's finish, held far too long while he looks for the ball."""
    turning = (BODY.back_foot(50), BODY.front_foot())
    rising = _batting((16, 16, 4), "shout", (4, -80), turning, (84, -122), -32, 1, Trail(1, 1, -1))
    tiptoe = (BODY.back_foot(64), BODY.front_foot())
    high = _batting((-4, -16, -14), "laugh", (12, -102), tiptoe, (66, -204), -104, 1, Trail(0.6))
    finishes = [
        BODY.key(
            (lean, -22, tilt), face,
            (ON_HIP, Reach(-24, 0.66, "grip", -20)), (BODY.back_foot(64), BODY.front_foot(roll)),
            shift=(18, 0), aim=aim, trail=Trail(-0.5),
        )
        for lean, tilt, face, roll, aim in (
            (-8, -22, "sneer", 0, -176),
            (-12, -26, "bubble_1", -8, -190),
            (-10, -20, "bubble_2", -14, -186),
            (-4, -10, "worried", -4, -178),
        )
    ]  # fmt: skip
    return [
        rising.but(behind=(crescent((40, -110), 140, (48, -22), 36, SMEAR, 0.5),)),
        high,
        *finishes,
        blend(finishes[-1], READY, 0.45).but(expression="worried", aim=-165),
        blend(finishes[-1], READY, 0.85).but(aim=READY.aim),
    ]
