"""The Bargain Hunter bustles, whirls her bags, slams one down, and snatches."""

from tools.art.cast.shopper.figure import BUILD
from tools.art.reactions.accents import sweating
from tools.art.reactions.body import Body
from tools.art.rig.acting import settling, winding_up
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, streak

BUSTLE = Gait(stride=104, drawings=6, lift=12, bob=3, centre=-10)

STANCE = Pose(
    hip=(-8, -66),
    lean=8,
    bend=8,
    expression="sneer",
    near_arm=Arm((-42, -78), wrist=10),
    far_arm=Arm((46, -88), wrist=30),
    near_leg=planted(BUILD, -30, roll=8, facing=0.85),
    far_leg=planted(BUILD, 10),
    order=CHIN_OVER_ARM,
)
BODY = Body(BUILD, STANCE)


def standing() -> list[Pose]:
    return [
        STANCE.swayed(1.5 * wave(p, 0.25), 1.8 * wave(p)).but(
            head_tilt=3 * wave(p, 0.2), trail=Trail(0.2 * wave(p, 0.4), 0.25 * wave(p, 0.4))
        )
        for p in phases(4)
    ]


def walking() -> list[Pose]:
    steps = walk(BUILD, STANCE.but(lean=16), BUSTLE)
    return [
        pose.near_hand(-32 + 14 * wave(p, -0.25), -80)
        .far_hand(46 - 10 * wave(p, -0.25), -88)
        .but(trail=Trail(0.4 + 0.3 * wave(2 * p), 0.4 + 0.6 * wave(p)))
        for p, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def hoisting() -> list[Pose]:
    """Both bags aloft, like cups."""
    return [
        STANCE.but(lean=-4, bend=-6, head_tilt=-14 + 5 * way, expression="laugh")
        .swayed(0, 2 * way)
        .near_hand(-62, -140 - 8 * way, elbow=1)
        .far_hand(56, -142 + 8 * way)
        .but(trail=Trail(0.4 * way, 0.5 * way))
        for way in (-1, 1)
    ]


def showing_off() -> list[Pose]:
    return [STANCE, *hoisting() * 3, STANCE]


def bagging() -> list[Pose]:
    """She pounces on it, and stuffs it in with the rest."""
    stooped = STANCE.but(hip=(-16, -50), lean=54, bend=22, head_tilt=18, expression="shout")
    stooped = stooped.near_hand(-24, -82).far_hand(56, -30, hand="open", wrist=0)
    stuffing = STANCE.but(lean=4, head_tilt=16, expression="laugh").near_hand(-10, -78)
    stuffing = stuffing.far_hand(14, -86, wrist=40)
    return [blend(STANCE, stooped, 0.6), stooped, stooped, stuffing, stuffing]


def whirl() -> list[Pose]:
    """Once round with a bag flying from each fist, at the height of a head."""
    coiled = STANCE.but(
        hip=(-18, -58), lean=-12, bend=-6, head_tilt=6, expression="grit", trail=Trail(-0.5, 1.4)
    )
    coiled = coiled.near_hand(-80, -112, hand="grip", elbow=1).far_hand(
        -44, -128, hand="grip", elbow=1
    )
    tiptoe = (planted(BUILD, -14, roll=40, facing=0.7), planted(BUILD, 4, roll=30))
    spinning = STANCE.but(
        hip=(0, -76), lean=0, bend=-4, head_tilt=-8, expression="shout", trail=Trail(1, 0, 0.6),
        near_leg=tiptoe[0], far_leg=tiptoe[1],
    )  # fmt: skip
    spinning = spinning.far_hand(76, -144, hand="grip", wrist=14)
    spinning = spinning.near_hand(-76, -144, hand="grip", wrist=-14, elbow=1)
    ring = tuple(
        crescent((0, -154), 142, s, 46, SMEAR, 0.75, 0.2) for s in ((-170, -10), (10, 170))
    )
    turns = [spinning.but(mirrored=far, behind=ring) for far in (False, True)]
    giddy = STANCE.but(lean=-8, head_tilt=-10, expression="dizzy", trail=Trail(-0.6, -1))
    return [
        *winding_up(STANCE, coiled, (-70, -150)),
        *(each.but(strike=(-112 if each.mirrored else 112, -154)) for each in turns * 2),
        *settling(giddy, STANCE),
    ]


def markdown() -> list[Pose]:
    """Over her head and down on his toes."""
    raised = STANCE.but(hip=(-18, -68), lean=-16, bend=-12, head_tilt=-6, expression="grit")
    raised = raised.near_hand(-62, -160, hand="grip", wrist=-50, elbow=1).far_hand(40, -104)
    down = STANCE.but(
        hip=(2, -46), lean=52, bend=24, head_tilt=10, expression="shout", trail=Trail(-1, -1),
        near_leg=BODY.back_foot(46),
    )  # fmt: skip
    down = down.near_hand(84, -34, hand="grip", wrist=-26, shoulder=(26, 0)).far_hand(-4, -96)
    wake = crescent((24, -70), 128, (-110, 24), 50, SMEAR, 0.7)
    return [
        *winding_up(STANCE, raised, (70, -16)),
        down.but(strike=(124, -24), behind=(wake,)),
        *settling(sweating(BODY, down.but(expression="winded")), STANCE),
    ]


def snatch() -> list[Pose]:
    """Her fingers twitch, and then her whole arm goes."""
    eager = STANCE.but(hip=(-22, -60), lean=-6, bend=10, head_tilt=4, expression="jeer")
    eager = eager.far_hand(22, -138, hand="open", wrist=20, size=1.2).near_hand(-58, -80)
    grab = STANCE.but(
        hip=(14, -74), lean=24, bend=-4, head_tilt=-10, expression="shout", trail=Trail(1, 1.6),
        near_leg=BODY.back_foot(54),
    )  # fmt: skip
    grab = grab.far_hand(104, -148, hand="open", wrist=10, size=1.5).near_hand(-30, -92)
    clutching = STANCE.but(lean=-6, head_tilt=-8, expression="laugh").far_hand(26, -104, wrist=-40)
    wake = streak((30, -138), (136, -152), 30, SMEAR, 0.7)
    return [
        *winding_up(STANCE, eager, "far_arm"),
        grab.but(strike="far_arm", behind=(wake,)),
        *settling(clutching, STANCE),
    ]
