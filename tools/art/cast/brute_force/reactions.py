"""Brute Force getting the worst of it."""

from tools.art.cast.brute_force.attacks import RAM
from tools.art.cast.brute_force.physique import Heft, on_head, tween
from tools.art.cast.brute_force.stance import BUILD, FAR_FOOT, STAND
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import plume, thump
from tools.art.rig.gait import planted
from tools.art.rig.pose import Trail
from tools.art.rig.smears import dizzy_stars, sweat

REELING = (
    STAND.but(hip=(-8, -60), lean=-14, bend=-8, head_tilt=-20, expression="hurt", belly=8)
    .but(far_leg=planted(BUILD, FAR_FOOT, -30), helmet_pop=18)
    .near_hand(-104, -100, hand="open", wrist=20)
    .far_hand(78, -140, hand="open", elbow=-1, wrist=-20)
)
FLAT_OUT = (
    STAND.but(hip=(62, -32), lean=-84, bend=4, girth=0.82, belly=26, expression="out")
    .but(head_tilt=-72, head_shift=(-16, -6), helmet_pop=14)
    .near_hand(-142, -22, hand="relaxed", elbow=1, shoulder=(30, -8), wrist=0)
    .far_hand(-116, -74, hand="relaxed", elbow=-1, shoulder=(-20, 0), wrist=-30)
    .near_foot(116, -14, angle=-70)
    .far_foot(110, -24, angle=-84)
)
TOPPLING = (
    FLAT_OUT.but(hip=(44, -34), lean=-64, bend=10, girth=0.9, belly=10, expression="hurt")
    .but(head_tilt=-50, head_shift=(-4, -4), helmet_pop=38)
    .near_hand(-146, -62, hand="open", shoulder=(14, 0))
    .far_hand(10, -196, hand="open", shoulder=(0, 0), wrist=0)
    .near_foot(100, -62, angle=-50)
    .far_foot(84, -94, angle=-80)
)


def hit() -> list[Heft]:
    return [
        REELING.but(in_front=(sweat(on_head(REELING), 66, (-60, -25, 5), 1.4),)),
        tween(STAND, REELING, 1.1).but(helmet_pop=28, belly=-5),
        tween(STAND, REELING, 0.7).but(belly=6),
        tween(STAND, REELING, 0.3).but(expression="huh", helmet_pop=-3),
        tween(STAND, REELING, -0.08).but(expression="grit", far_leg=STAND.far_leg),
    ]


def bonk() -> list[Heft]:
    crumpled = (
        RAM.but(hip=(-4, -72), lean=86, stature=0.54, girth=1.05, expression="hurt", helmet_pop=-7)
        .but(head_shift=(-4, 10))
        .near_hand(-14, -52, hand="open")
        .far_hand(50, -150, hand="open")
        .near_foot(-56, -90, angle=130)
        .far_foot(-52, -50, angle=90)
    )
    thrown = (
        REELING.but(hip=(-6, -76), lean=-20, helmet_pop=46, stature=1.04)
        .near_foot(-4, -28, angle=-10)
        .far_foot(42, -50, angle=-50)
    )
    woozy = _swaying(0)
    return [
        crumpled.but(behind=(thump(on_head(crumpled, (10, -50)), 44),)),
        crumpled.but(stature=0.62, girth=0.98, helmet_pop=0),
        tween(crumpled, thrown, 0.55),
        thrown,
        tween(thrown, REELING, 0.6).but(helmet_pop=52, expression="dizzy"),
        REELING.swayed(0, 12).but(cue="step", helmet_pop=26, expression="dizzy"),
        tween(REELING, woozy, 0.6).swayed(0, 6).but(helmet_pop=-4),
        woozy,
    ]


def winded() -> list[Heft]:
    """His gut caves in, and all the air leaves by his mouth."""
    folded = (
        STAND.but(hip=(-26, -58), lean=26, bend=34, girth=0.9, belly=-26, expression="hurt")
        .but(head_tilt=-4, head_size=1.2, helmet_pop=44, far_leg=planted(BUILD, FAR_FOOT, -30))
        .near_hand(-84, -150, hand="open", elbow=1, wrist=20)
        .far_hand(122, -120, hand="open", wrist=-20)
    )
    woozy = _swaying(0)

    def gasping(pose: Heft, phase: float) -> Heft:
        return pose.but(in_front=(plume(on_head(pose, (50, 38)), 8, 76, phase),))

    return [
        gasping(folded, 0),
        gasping(folded.but(helmet_pop=62, belly=-18), 0.45),
        gasping(tween(folded, woozy, 0.3).but(helmet_pop=48, belly=16), 0.9),
        tween(folded, woozy, 0.6).but(helmet_pop=20, belly=-4, expression="dizzy"),
        tween(folded, woozy, 0.85).swayed(0, 6).but(helmet_pop=-4, cue="step"),
        woozy,
    ]


def _swaying(phase: float) -> Heft:
    sway, arms = wave(phase), wave(phase, 0.16)
    return (
        STAND.but(hip=(-4 - 5 * sway, -52 + 2 * wave(2 * phase)), lean=8 + 8 * sway, bend=16)
        .but(stature=0.94, belly=7, head_tilt=4 + 14 * arms, head_shift=(4 * arms, 6))
        .but(expression="dizzy", helmet_pop=7, trail=Trail(phase=2 * phase))
        .near_hand(-36 + 14 * arms, -62, hand="relaxed", wrist=10 * arms)
        .far_hand(66 + 14 * arms, -56, hand="relaxed", wrist=10 * arms)
    )


def _starry(pose: Heft, phase: float) -> Heft:
    x, y = on_head(pose)
    return pose.but(in_front=(dizzy_stars((x - 4, y - 56), phase, radius=44, count=4),))


def dizzy() -> list[Heft]:
    return [_starry(_swaying(phase), 2 * phase) for phase in phases(12)]


def fly() -> list[Heft]:
    struck = REELING.but(lean=-24).near_foot(-8, -22, angle=30).far_foot(40, -36, angle=-30)
    flat = TOPPLING.but(hip=(58, -42), lean=-80, head_tilt=-64, helmet_pop=44)
    return [
        *(tween(struck, TOPPLING, amount) for amount in (0, 0.35, 0.7, 1)),
        tween(TOPPLING, flat, 0.5),
        flat,
    ]


def crash() -> list[Heft]:
    squashed = (
        FLAT_OUT.but(hip=(62, -28), girth=0.72, stature=1.05, belly=4, expression="hurt")
        .near_foot(104, -62, angle=-70)
        .far_foot(86, -78, angle=-100)
    )
    bounced = tween(FLAT_OUT, TOPPLING, 0.45).swayed(0, -14).but(belly=38, helmet_pop=34)
    return [
        squashed.but(cue="land"),
        tween(squashed, bounced, 0.6),
        bounced,
        tween(bounced, FLAT_OUT, 0.6),
        tween(squashed, FLAT_OUT, 0.5).but(expression="out"),
        FLAT_OUT,
    ]


def down() -> list[Heft]:
    def snore(phase: float) -> Heft:
        twitch = max(0, wave(phase, 0.4))
        pose = FLAT_OUT.but(belly=26 + 6 * wave(phase), head_tilt=-72 - 2 * wave(phase, 0.15))
        return _starry(pose.far_foot(110, -24 - 12 * twitch), phase)

    return [snore(phase) for phase in phases(8)]
