"""A thug's dirty tricks: a kick at the shins, a rude awakening, and bad manners."""

from tools.art.cast.thug.build import BUILD
from tools.art.cast.thug.stance import FRONT_FOOT_X, SLOUCH
from tools.art.reactions.accents import quiver, sweating
from tools.art.reactions.body import Body, Reach, Touch
from tools.art.rig.fumes import thump
from tools.art.rig.gait import planted
from tools.art.rig.pose import USUAL, Arm, Leg, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, speed_lines, streak

BODY = Body(BUILD, SLOUCH)

_CROUCHED = SLOUCH.but(
    hip=(-14, -40),
    lean=58,
    bend=26,
    head_tilt=-4,
    expression="sneer",
    near_arm=Arm((14, -16), "open", -50, length=0.9),
    far_arm=Arm((62, -14), "open", -55, length=0.9),
    near_leg=Leg((-96, -35), 84, size=1.25, length=0.92),
    far_leg=planted(BUILD, FRONT_FOOT_X, length=0.85),
)
_LANDED = SLOUCH.but(
    hip=(8, -25),
    lean=-48,
    bend=30,
    head_tilt=-4,
    expression="shout",
    near_arm=Arm((-66, -13), "open", 85, length=0.85),
    far_arm=Arm((12, -98), wrist=-10, length=0.85),
    near_leg=Leg((83, -16), -28, size=1.3, length=0.88, socket=4),
    far_leg=planted(BUILD, FRONT_FOOT_X, length=0.72),
    trail=Trail(1.2, 1),
)


def shin_kick() -> list[Pose]:
    wake = (
        streak((0, -21), (114, -21), 38, SMEAR),
        speed_lines("M-40,-3 L50,-3", "M66,-42 L112,-41"),
    )
    skidding = _LANDED.near_foot(84, -15, size=1.22).but(lean=-52, trail=Trail(0.4, 0.6))
    poses = [
        *(pose.marked(glint="near_leg") for pose in _sinking()),
        _LANDED.but(strike="near_leg", behind=wake),
        skidding.but(strike="near_leg", behind=(streak((60, -20), (115, -20), 32, SMEAR, 0.5),)),
        *_sitting_down(),
    ]
    return [BODY.hands_above_ground(pose) for pose in poses]


def _sinking() -> list[Pose]:
    """Down on his hands like a sprinter, with one boot drawn far back and pawing the air."""
    dipping = blend(SLOUCH, _CROUCHED, 0.5).near_foot(-70, -28, angle=50)
    cocked = _CROUCHED.swayed(-5, 3).near_foot(-100, -46, angle=112, size=1.4)
    cocked = cocked.but(
        near_arm=_CROUCHED.near_arm, far_arm=_CROUCHED.far_arm, lean=64, expression="grit"
    )
    shudder = quiver(BODY.figure(cocked).foot(near=True), 32, (190, -100))
    trembling = cocked.near_foot(-99, -50, angle=118, size=1.46).but(behind=(shudder,))
    whipped = blend(_CROUCHED, _LANDED, 0.55).near_foot(30, -20, angle=20, length=0.75)
    return [
        dipping.but(trail=Trail(0.3, lift=1)),
        blend(SLOUCH, _CROUCHED, 0.88).but(trail=Trail(0.4, lift=0.7)),
        _CROUCHED.but(bend=34, head_tilt=4, trail=Trail(-0.4, lift=-1)),
        _CROUCHED,
        blend(_CROUCHED, cocked, 0.6),
        cocked,
        trembling,
        cocked,
        trembling,
        cocked,
        whipped.but(expression="shout", behind=(streak((-110, -24), (54, -20), 38, SMEAR),)),
    ]


def _sitting_down() -> list[Pose]:
    """His hand slips, he lands on his seat, and he gets up rubbing it."""
    slipped = _LANDED.but(
        hip=(6, -17),
        lean=-58,
        bend=36,
        head_tilt=-30,
        expression="hurt",
        near_arm=Arm((-86, -50), "open", 25, elbow=1, length=0.85),
        far_arm=Arm((4, -104), "open", -20, length=0.85),
        near_leg=Leg((82, -48), -60, length=0.9),
        trail=Trail(-0.8, lift=-0.8),
        cue="step",
    )
    seated = slipped.but(
        hip=(0, -17),
        lean=-6,
        bend=46,
        head_tilt=14,
        expression="winded",
        near_arm=Arm((-42, -14), "open", 85, length=0.85),
        far_arm=Arm((54, -56), "relaxed", 30, length=0.85),
        near_leg=Leg((74, -14), -62, length=0.9),
        trail=Trail(0.8),
        cue="",
    )
    squatting = BODY.key(
        (42, 40, 12), "winded", (Touch(-1.2, 0.15), Reach(70, 0.8, "relaxed")),
        (Leg((-16, -24), 40, length=0.8), BODY.front_foot()), shift=(2, 38),
    )  # fmt: skip
    rubbing = BODY.key(
        (28, 24, -6), "grit", (Touch(-1.3, 0.2, wrist=10), Reach(50, 0.7, "fist")),
        (BODY.back_foot(30), BODY.front_foot()), shift=(-2, 14), trail=Trail(-0.4),
    )  # fmt: skip
    return [
        sweating(BODY, slipped),
        sweating(BODY, blend(slipped, seated, 0.35), 0.7),
        seated,
        seated.but(head_tilt=2, bend=38, expression="dizzy", trail=Trail(-0.4)),
        blend(seated, squatting, 0.55).but(lean=30),
        squatting,
        rubbing,
        blend(rubbing, SLOUCH, 0.7),
    ]


def rousing() -> list[Pose]:
    """Down on one knee, he shakes his friend with one hand and slaps him with the other."""
    kneeling = (Leg((-56, -17), 78, length=0.85), planted(BUILD, FRONT_FOOT_X, length=0.8))
    raised = SLOUCH.but(
        hip=(-8, -38),
        lean=30,
        bend=10,
        head_tilt=14,
        expression="worried",
        near_arm=Arm((-22, -146), "open", 30, 1.2, elbow=1),
        far_arm=Arm((74, -48), wrist=10),
        near_leg=kneeling[0],
        far_leg=kneeling[1],
        trail=Trail(-0.6),
        order=USUAL,
    )
    slapped = raised.but(
        hip=(-2, -36),
        lean=50,
        bend=20,
        head_tilt=20,
        expression="shout",
        near_arm=Arm((66, -24), "open", -10, 1.3, shoulder=(12, 0)),
        far_arm=Arm((84, -32), wrist=10),
        trail=Trail(1, 0.6),
    )
    smack = slapped.but(
        behind=(crescent((22, -76), 88, (-100, 24), 24, alpha=0.7),),
        in_front=(thump((100, -24), 15),),
    )
    lifting = blend(slapped, raised, 0.5).near_hand(-6, -72).but(expression="grit")
    return [
        blend(SLOUCH, raised, 0.5).near_hand(-34, -84).near_foot(-46, -24, angle=40),
        *(lifting, raised, raised, smack, slapped) * 3,
        blend(slapped, SLOUCH, 0.45).near_foot(-46, -24, angle=40),
        blend(slapped, SLOUCH, 0.85),
    ]


def taunting() -> list[Pose]:
    """He leans in, tongue out, and waggles both hands beside his ears."""
    inhaling = BODY.key(
        (-4, 6, -14), "laugh", (Reach(170, 0.6, elbow=1), Reach(-10, 0.6)),
        shift=(-4, -2), trail=Trail(-0.5),
    )  # fmt: skip
    left, right = _jeering(-1), _jeering(1)
    between = blend(left, right, 0.5).swayed(0, 2)
    return [
        blend(SLOUCH, inhaling, 0.6),
        inhaling,
        blend(inhaling, left, 0.65).but(trail=Trail(0.9)),
        *(left, between, right, between) * 2,
        left,
        blend(left, SLOUCH, 0.4).but(expression="laugh"),
        blend(left, SLOUCH, 0.75).but(expression="laugh"),
        blend(left, SLOUCH, 0.95),
    ]


def _jeering(side: int) -> Pose:
    pose = SLOUCH.swayed(-8 + 4 * side, 5).but(
        lean=30 - 3 * side,
        bend=4,
        head_tilt=-6 + 9 * side,
        head_size=1.14,
        expression="jeer",
        trail=Trail(-0.7 * side, 0.3 * side),
        order=USUAL,
    )
    x, y = BODY.figure(pose).head
    return pose.but(
        near_arm=Arm((x - 36, y - 6), "open", -52 + 24 * side, 1.15, elbow=1, length=0.8),
        far_arm=Arm((x + 34, y - 8), "open", 14 + 26 * side, 1.15, length=0.8),
    )
