"""The Gatekeeper marches behind his shield, ploughs with it, and pokes a torch under it."""

from tools.art.cast.gatekeeper.figure import BUILD
from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import CHARCOAL, GOLD, STEEL
from tools.art.ink.pen import Pen
from tools.art.reactions.accents import sweating
from tools.art.reactions.body import Body, Reach
from tools.art.rig.acting import settling, winding_up
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, speed_lines, streak

MARCH = Gait(stride=124, drawings=10, lift=20, bob=2.5, heel_strike=30, centre=-14)
CHARGE = Gait(stride=130, drawings=4, lift=16, bob=2, centre=-58)


def _torch(pen: Pen) -> None:
    pen.shape(rectangle(2, -4.5, 44, 9), CHARCOAL, 2, highlights=[rectangle(20, -3, 24, 2)])
    pen.shape("M44,-4.5 L52,-9 60,-9 60,9 52,9 44,4.5Z", STEEL, 2)
    pen.shape(ellipse(60, 0, 3, 8.5), Tone.flat(GOLD.light), 0, 0.6)


STANCE = Pose(
    hip=(-16, -84),
    lean=6,
    bend=6,
    expression="stern",
    near_arm=Arm((-40, -84), "grip", -14, prop=_torch),
    far_arm=Arm((38, -80)),
    near_leg=planted(BUILD, -44, roll=8, facing=0.85),
    far_leg=planted(BUILD, 8),
    order=CHIN_OVER_ARM,
)
BODY = Body(BUILD, STANCE)


def standing() -> list[Pose]:
    return [
        STANCE.swayed(wave(p, 0.25), 1.8 * wave(p)).but(head_tilt=3 * wave(p, 0.2))
        for p in phases(6)
    ]


def walking() -> list[Pose]:
    steps = walk(BUILD, STANCE, MARCH)
    return [
        pose.near_hand(-36 + 12 * wave(p, -0.25), -88).far_hand(38, -82, wrist=2.5 * wave(2 * p))
        for p, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def wagging() -> list[Pose]:
    """Ah, ah, ah: one finger, from behind the shield."""
    left, right = (
        STANCE.near_hand(-54 + 5 * way, -166, hand="point", wrist=24 * way, prop=None, elbow=1).but(
            lean=0, head_tilt=-6 + 6 * way, expression="laugh" if way > 0 else "stern"
        )
        for way in (-1, 1)
    )
    return [STANCE, *(left, right) * 3, STANCE]


def gloating() -> list[Pose]:
    """He drums the torch on the shield."""
    raised = STANCE.near_hand(-28, -112, wrist=-70).but(expression="laugh", head_tilt=-16, lean=0)
    struck = raised.swayed(0, 3).near_hand(-14, -104, wrist=-30).but(head_tilt=-6)
    return [raised, blend(raised, struck, 0.4), struck]


def rush() -> list[Pose]:
    """He drops behind the shield and drives it along the floor like a snowplough."""
    braced = STANCE.but(
        hip=(-46, -52), lean=24, bend=10, expression="grit", near_leg=BODY.back_foot(48)
    )
    braced = braced.near_hand(-50, -76, wrist=30).far_hand(54, -56, wrist=-24)
    ploughing = braced.but(hip=(-52, -54), lean=40, expression="shout", trail=Trail(1, 1))
    ploughing = ploughing.near_hand(-64, -78, wrist=20).far_hand(56, -50, wrist=-48)
    wake = speed_lines("M-150,-96 L-70,-96", "M-160,-62 L-90,-62", "M-140,-30 L-100,-30", width=3)
    winded = STANCE.but(hip=(-4, -74), lean=26, bend=24, head_tilt=20, expression="winded")
    winded = winded.near_hand(-6, -64).far_hand(62, -76, wrist=14)
    return [
        *winding_up(STANCE, braced, (96, -14)),
        *(pose.but(strike=(84, -30), behind=(wake,)) for pose in walk(BUILD, ploughing, CHARGE)),
        *settling(sweating(BODY, winded), STANCE),
    ]


def torch() -> list[Pose]:
    """He sinks, lifts the shield a little, and jabs at the shins."""

    def squatting(lean: float, shift: float, face: str) -> Pose:
        feet = (BODY.back_foot(50), BODY.front_foot())
        return BODY.key((lean, 16, 12), face, (Reach(0), Reach(0)), feet, shift=(shift, 48))

    drawn_back = squatting(14, -14, "grit").far_hand(50, -80, hand="fist", wrist=-8)
    drawn_back = drawn_back.near_hand(-66, -56, hand="grip", wrist=-100, prop=_torch)
    jab = squatting(56, 26, "shout").far_hand(104, -116, hand="fist", wrist=12)
    jab = jab.near_hand(90, -28, hand="grip", wrist=-22, prop=_torch, shoulder=(24, 0))
    wake = streak((10, -26), (160, -24), 30, SMEAR, 0.7)
    return [
        *winding_up(STANCE, drawn_back, "near_arm"),
        jab.but(strike=(146, -24), behind=(wake,)),
        *settling(jab.swayed(-8, 0).but(expression="grit"), STANCE),
    ]
