"""The Phisher dangles his bait, casts, reels in, and swings a cod."""

from tools.art.cast.phisher.figure import BUILD, ROD_LENGTH, rod_tip
from tools.art.cast.phisher.tackle import cod, false_pizza, hook, lined
from tools.art.ink.geometry import vector
from tools.art.reactions.body import Body, Reach
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, speed_lines

WADE = Gait(stride=112, drawings=8, lift=20, bob=3, heel_strike=28, centre=-6)
BAIT = (260, -76)
CAST_TO = 312
"""The rules' `bait` and the reach of `cast` go by these two."""

STANCE = Pose(
    hip=(-8, -80),
    lean=6,
    bend=22,
    expression="sneer",
    near_arm=Arm((4, -92), "relaxed", -10),
    far_arm=Arm((40, -102), "grip"),
    near_leg=planted(BUILD, -30, facing=0.85),
    far_leg=planted(BUILD, 12),
    order=CHIN_OVER_ARM,
    aim=-66,
    trail=Trail(hair=0.6),
)
BODY = Body(BUILD, STANCE)


def keeping_the_rod(pose: Pose) -> Pose:
    return BODY.keeping_hold(pose.but(trail=pose.trail.but(hair=0)), ROD_LENGTH + 8)


def _with_the_hook_hanging(pose: Pose, swing: float = 0) -> Pose:
    x, y = rod_tip(pose)
    return lined(pose, (x + 8 * swing, y + 30), hook, turn=-16 * swing)


def standing() -> list[Pose]:
    return [
        _with_the_hook_hanging(
            STANCE.swayed(0, 1.8 * wave(p)).but(head_tilt=3 * wave(p, 0.2)), wave(p, 0.25)
        )
        for p in phases(4)
    ]


def walking() -> list[Pose]:
    steps = walk(BUILD, STANCE.but(hip=(-6, -77)), WADE)
    return [
        _with_the_hook_hanging(
            pose.near_hand(-8 + 14 * wave(p, -0.25), -84).but(
                aim=-64 + 4 * wave(2 * p), trail=Trail(0.6, 0.4 + 0.4 * wave(2 * p, 0.2))
            ),
            wave(p, 0.3),
        )
        for p, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def _measuring(spread: float) -> Pose:
    arms = Reach(196, spread, wrist=70, elbow=1), Reach(-8, spread, "grip")
    return BODY.key((-2, -4, -10), "laugh" if spread > 0.8 else "jeer", arms, aim=-84)


def boasting() -> list[Pose]:
    """It was this big. No, this big."""
    small, large = _measuring(0.6), _measuring(1.1)
    return [small, small, large, small, large, large, large]


def gloating() -> list[Pose]:
    return [_measuring(0.6), _measuring(1.1)]


def dangling() -> list[Pose]:
    """He squats, looks the other way, and jiggles it."""
    squat = STANCE.but(hip=(-12, -56), lean=12, bend=20, near_leg=BODY.back_foot(36), aim=-34)
    squat = squat.far_hand(62, -96).near_hand(34, -84, hand="grip")
    x, y = BAIT
    innocent = squat.but(looks_back=True, expression="winded", head_tilt=10, head_shift=(-8, 0))
    up, down, peek = (
        lined(pose.but(aim=-34 + 5 * dip), (x, y + 5 * dip), false_pizza, -46, 9 * dip)
        for pose, dip in ((innocent, -1), (innocent, 1), (squat, 0))
    )
    thrown = lined(blend(STANCE, squat, 0.6), (190, -160), false_pizza, -16, -50)
    return [thrown, peek, *(up, down) * 3, peek, peek, *(up, down) * 3, peek, peek]


def _lunging() -> Pose:
    pose = STANCE.but(hip=(6, -76), lean=24, bend=8, expression="shout", aim=-14)
    pose = pose.but(near_leg=BODY.back_foot(40), trail=Trail(0.4, 1))
    return pose.far_hand(84, -140).near_hand(-36, -104, hand="open")


def cast() -> list[Pose]:
    """The rod goes right back, and the hook comes out at head height."""
    back = STANCE.but(hip=(-18, -82), lean=-14, bend=-8, expression="grit", aim=-138)
    back = back.far_hand(-2, -178).near_hand(22, -124, hand="point").but(trail=Trail(-1, -0.5))
    early, coiled, strained = (
        lined(pose, rod_tip(pose) + vector(-8, 24), hook, turn=20).marked(glint=(-70, -216))
        for pose in (blend(STANCE, back, 0.6), back, blend(STANCE, back, 1.07))
    )
    wake = speed_lines("M200,-176 L296,-172", "M220,-142 L290,-146", width=3, color=SMEAR)
    out = lined(_lunging(), (CAST_TO, -158), hook, -8, -90)
    slack = blend(_lunging(), STANCE, 0.3).but(expression="worried")
    return [
        early,
        *(coiled, strained) * 3,
        out.but(strike=(CAST_TO, -158), behind=(wake,)),
        *[lined(slack, (270, -14), hook, 44, -80)] * 2,
        lined(blend(slack, STANCE, 0.6), (170, -90), hook, 20, -40),
        standing()[0],
    ]


def _swinging_the_cod(pose: Pose, x: float, y: float, wrist: float) -> Pose:
    return pose.near_hand(x, y, hand="grip", wrist=wrist, prop=cod)


def reeling_in() -> list[Pose]:
    """He leans back and winds, and greets his catch with the cod."""

    def winding(number: int, reach: float) -> Pose:
        crank = number % 2
        pose = STANCE.but(hip=(-22, -70), lean=-20 - 6 * crank, bend=4, aim=-64 - 8 * crank)
        pose = pose.but(far_leg=BODY.front_foot(-26), expression="laugh", trail=Trail(2.4, -0.6))
        pose = pose.far_hand(18, -116).near_hand(22 + 10 * crank, -134 + 14 * crank, hand="fist")
        return lined(pose, (reach, -134), hook, turn=-70)

    raised = _swinging_the_cod(STANCE.but(lean=-8, expression="grit"), -46, -160, -20)
    struck = _swinging_the_cod(_lunging().far_hand(-4, -104).but(aim=-130), 58, -112, 0)
    wake = crescent((30, -116), 104, (-110, 0), 34, SMEAR, 0.8)
    return [
        *(winding(number, reach) for number, reach in enumerate((300, 240, 180, 120))),
        raised,
        struck.but(strike=(110, -104), behind=(wake,)),
        blend(struck, STANCE, 0.4),
        standing()[0],
    ]


def slap() -> list[Pose]:
    """He sinks, and brings the cod round at the shins."""

    def squatting(lean: float, shift: float, face: str) -> Pose:
        pose = BODY.key(
            (lean, 18, 8), face, (Reach(0), Reach(-150, 0.6, "grip")), None, (shift, 44)
        )
        return pose.but(near_leg=BODY.back_foot(46), aim=-140)

    back = _swinging_the_cod(squatting(12, -10, "grit"), -58, -62, 40)
    swung = _swinging_the_cod(squatting(52, 24, "shout"), 74, -36, -36)
    wake = crescent((40, -30), 116, (150, 4), 40, SMEAR, 0.8, flatten=0.22)
    early, strained = (blend(STANCE, back, amount) for amount in (0.4, 1.08))
    return [
        *(pose.marked(glint="near_arm") for pose in (early, *(back, strained) * 3)),
        swung.but(strike=(128, -24), behind=(wake,)),
        *[swung.swayed(-8, 0).but(expression="grit")] * 2,
        early,
    ]
