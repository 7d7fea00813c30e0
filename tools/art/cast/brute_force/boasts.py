"""Brute Force showing off and boiling over."""

from tools.art.cast.brute_force.fumes import bellowing, steaming
from tools.art.cast.brute_force.physique import Heft, locate, on_head, tween
from tools.art.cast.brute_force.stance import FAR_FOOT, FLEX, NEAR_FOOT, SQUAT, STAND, TIPTOE
from tools.art.reactions.accents import quiver
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import thump
from tools.art.rig.pose import USUAL, Layer

ARMS_IN_FRONT: tuple[Layer, ...] = ("far_leg", "near_leg", "torso", "far_arm", "near_arm", "head")

PROUD = STAND.but(
    lean=-5, bend=-10, girth=1.08, head_tilt=-14, expression="puff", order=ARMS_IN_FRONT
)
ROAR = (
    STAND.but(hip=(0, -52), lean=12, bend=4, girth=1.08, head_tilt=-14, head_size=1.16)
    .but(expression="roar", head_shift=(8, 2), helmet_pop=5)
    .near_hand(-92, -118, hand="open", wrist=20)
    .far_hand(116, -96, hand="open", wrist=-30)
)


def taunt() -> list[Heft]:
    near_beat = (
        PROUD.but(lean=-8, belly=5, in_front=(thump((28, -132), 15),))
        .near_hand(-22, -128, wrist=-10)
        .far_hand(92, -160, elbow=-1, wrist=-50)
    )
    far_beat = (
        PROUD.but(lean=-1, belly=-3, head_tilt=-8, in_front=(thump((-24, -134), 15),))
        .near_hand(-104, -170, elbow=1, wrist=50)
        .far_hand(28, -126, wrist=10)
    )
    between = PROUD.near_hand(-62, -118, wrist=-40).far_hand(66, -120, wrist=40)
    inhale = FLEX.but(hip=(-4, -66), lean=-10, girth=1.14, head_tilt=-24, expression="puff")
    roars = [
        bellowing(ROAR.swayed(shake, 0).but(helmet_pop=6 + 2 * shake), 50 + 6 * shake)
        for shake in (1.5, -1.5)
    ]
    return [
        tween(STAND, SQUAT, 0.4).but(expression="keen"),
        *[between, near_beat, near_beat.but(in_front=()), between, far_beat] * 2,
        tween(FLEX, inhale, 0.2),
        inhale,
        inhale,
        roars[0].but(cue="land"),
        *[roars[1], roars[0]] * 3,
        tween(ROAR, STAND, 0.55),
        tween(STAND, SQUAT, 0.15),
    ]


def rage() -> list[Heft]:
    clenched = SQUAT.but(expression="strain").near_hand(-58, -72, wrist=-20).far_hand(70, -80)
    simmer = [
        tween(STAND, clenched, 0.6 + 0.1 * step)
        .swayed(2 * (-1) ** step, 0)
        .but(flush=0.25 * (step + 1), helmet_pop=5 * (step % 2), head_size=1 + 0.04 * step)
        for step in range(4)
    ]
    blown = FLEX.but(
        hip=(0, -72),
        near_leg=TIPTOE.near_leg,
        far_leg=TIPTOE.far_leg,
        expression="roar",
        flush=1,
        head_size=1.18,
    )
    whistle = [
        steaming(blown.swayed(2 * (-1) ** step, 0).but(helmet_pop=pop), 100, step / 2.5)
        for step, pop in enumerate((28, 50, 58, 52, 34))
    ]
    fuming = ROAR.but(flush=1, expression="grit", head_tilt=4, helmet_pop=-4)
    fuming = fuming.near_hand(-64, -84, hand="fist", wrist=-20).far_hand(84, -82, hand="fist")
    return [
        STAND.but(expression="huh"),
        *simmer,
        *[steaming(pose, 44, 0.5) for pose in (simmer[2].but(flush=1), simmer[3])],
        *whistle,
        steaming(fuming.swayed(0, 8).but(cue="land", belly=9), 80, 0),
        steaming(fuming, 66, 0.5),
        steaming(tween(fuming, STAND, 0.35), 48, 0.9),
        tween(fuming, STAND, 0.75).but(expression="grit"),
    ]


def whistle() -> list[Heft]:
    """He fills up, blows through his fingers until his helmet lifts, and waves his men on."""
    inhale = PROUD.but(girth=1.16, belly=12, head_tilt=-20).near_hand(-70, -110)
    blown = STAND.but(hip=(0, -58), lean=6, head_tilt=-8, head_size=1.18, expression="puff")
    x, y = on_head(blown, (40, 30))
    blown = blown.near_hand(x - 44, y + 38, hand="point", wrist=16, size=0.8, shoulder=(8, 6))
    blown = blown.but(flush=0.6, order=USUAL)
    blasts = [
        bellowing(blown.but(helmet_pop=pop).far_hand(*hand, hand="open", elbow=-1), distance)
        for pop, hand, distance in ((24, (92, -232), 52), (32, (62, -240), 66))
    ]
    return [
        tween(STAND, inhale, 0.5),
        inhale,
        *blasts * 3,
        tween(blasts[0], STAND, 0.5).but(expression="keen"),
        tween(blasts[0], STAND, 0.85).but(expression="keen"),
    ]


def belly_bump() -> list[Heft]:
    """It starts on contact, with his gut thrust out, which then wobbles to rest."""
    thrust = (
        STAND.but(hip=(14, -60), lean=-18, bend=-16, girth=1.08, head_tilt=-14, expression="laugh")
        .but(belly=44, helmet_pop=14, near_leg=TIPTOE.near_leg)
        .near_hand(-116, -128, hand="open", wrist=20)
        .far_hand(62, -222, hand="open", elbow=-1, wrist=-20)
    )
    ripples = (quiver(locate(thrust, "belly"), radius, (0,)) for radius in (66, 80))
    wobbles = ((0.1, -6), (0.2, 30), (0.4, -2), (0.6, 16), (0.8, 0), (0.95, 5))
    return [
        thrust.but(in_front=tuple(ripples)),
        *(tween(thrust, STAND, done).but(belly=belly) for done, belly in wobbles),
    ]


def gloating() -> list[Heft]:
    """A dainty jig, pumping each arm in turn."""

    def jig(phase: float) -> Heft:
        side, bounce = wave(phase), wave(2 * phase, 0.125)
        pose = (
            FLEX.but(hip=(3 * side, -59 - 4 * bounce), lean=-3 + 6 * side, expression="laugh")
            .but(head_tilt=-10 + 8 * wave(phase, 0.1), belly=3 - 5 * bounce)
            .but(helmet_pop=3 + 3 * wave(2 * phase, 0.3))
            .near_hand(-96 + 18 * side, -218 - 26 * side)
            .far_hand(94 + 18 * side, -220 + 26 * side)
        )
        ankle = STAND.far_leg.at[1] - 20 * abs(side)
        if side > 0:
            return pose.near_foot(NEAR_FOOT - 8 * side, ankle, angle=40 * side)
        return pose.far_foot(FAR_FOOT - 14 * side, ankle, angle=20 * side)

    return [jig(phase) for phase in phases(10)]
