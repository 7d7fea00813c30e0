"""Core Dump getting the worst of it."""

from tools.art.cast.core_dump.colors import MUD
from tools.art.cast.core_dump.figure import BUILD, Foreman, tween
from tools.art.cast.core_dump.stance import ALOFT, FAR_FOOT, STAND, chipping
from tools.art.ink.pen import Pen
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import planted
from tools.art.rig.pose import Leg, Trail
from tools.art.rig.skeleton import Figure
from tools.art.rig.smears import dizzy_stars, sweat

STUCK_AT, STUCK_HEIGHT = 36, 88

REELING = STAND.but(
    hip=(-18, -60), lean=-12, bend=-10, head_tilt=-22, expression="hurt", hat_pop=20,
    far_leg=planted(BUILD, FAR_FOOT, -28), hammer=(44, -126), hammer_turn=-14, trail=Trail(lift=1),
).gripping()  # fmt: skip
FLAT_OUT = (
    STAND.but(
        hip=(44, -46), lean=-86, bend=0, head_tilt=-74, head_shift=(-4, 14), expression="ko",
        near_leg=Leg((94, -16), -70), far_leg=Leg((96, -34), -84), hat_pop=12,
        hammer=(6, -58), hammer_turn=-68,
        order=("far_arm", "far_leg", "near_leg", "torso", "head", "near_arm", "over_torso"),
    )
    .near_hand(-124, -20, hand="relaxed", elbow=1, shoulder=(18, 0))
    .far_hand(-40, -112, hand="relaxed", shoulder=(-14, 0), wrist=-40)
)  # fmt: skip
TOPPLING = (
    FLAT_OUT.but(
        hip=(34, -48), lean=-62, head_tilt=-50, head_shift=(0, 0), expression="hurt", hat_pop=36,
        near_leg=Leg((84, -50), -50), far_leg=Leg((76, -90), -80),
        hammer=(44, -150), hammer_turn=-84,
    )
    .near_hand(-128, -56, hand="open")
    .far_hand(-6, -186, hand="open", wrist=0)
)  # fmt: skip


def _starry(pose: Foreman, phase: float) -> Foreman:
    x, y = Figure(BUILD, pose).head
    return pose.but(in_front=(*pose.in_front, dizzy_stars((x, y - 62), phase, 42, 4)))


def hit() -> list[Foreman]:
    drops = sweat(Figure(BUILD, REELING).head, 62, (-60, -25, 5), 1.4)
    return [
        REELING.but(in_front=(drops,)),
        *(tween(STAND, REELING, amount).gripping() for amount in (1.1, 0.65, 0.25)),
    ]


def _crater(pen: Pen) -> None:
    with pen.at((STUCK_AT, 0)):
        for slab in ("M-36,2 L-22,-14 -8,-8 -4,2Z", "M2,2 L10,-16 26,-10 38,2Z"):
            pen.shape(slab, MUD, 3, 0.9)


def tugging(phase: float) -> Foreman:
    """He heaves at the stuck hammer, seeing stars."""
    heave = wave(phase)
    return STAND.but(
        hip=(-32 - 5 * heave, -50 + 3 * heave), lean=8 - 13 * heave, bend=18 - 10 * heave,
        head_tilt=2 - 16 * wave(phase, 0.12), expression="grit" if heave > 0.5 else "dizzy",
        flush=0.3 + 0.3 * heave, hat_pop=5, far_leg=planted(BUILD, FAR_FOOT - 6, -18 - 10 * heave),
        hammer=(STUCK_AT - 4 * heave, -STUCK_HEIGHT), hammer_turn=-3 * heave, in_front=(_crater,),
    ).gripping()  # fmt: skip


def dizzy() -> list[Foreman]:
    return [_starry(tugging(phase), 2 * phase) for phase in phases(8)]


def unstick() -> list[Foreman]:
    freed = tween(REELING, ALOFT, 0.25).but(expression="shout", hat_pop=18).gripping()
    return [
        chipping(tugging(0.25), 0.4),
        freed,
        tween(freed, STAND, 0.45).gripping(),
        tween(freed, STAND, 0.85).gripping().but(cue="step"),
    ]


def fly() -> list[Foreman]:
    struck = REELING.but(lean=-24, near_leg=Leg((-20, -22), 30), far_leg=Leg((30, -36), -30))
    return [
        *(tween(struck, TOPPLING, amount) for amount in (0, 0.35, 0.7, 1)),
        TOPPLING.but(lean=-76, head_tilt=-64, hat_pop=42, hammer=(30, -160), hammer_turn=-96),
    ]


def crash() -> list[Foreman]:
    """He lands, and then the hammer lands on him."""
    flat = FLAT_OUT.but(expression="worried", far_leg=Leg((84, -78), -100))
    winded = flat.but(expression="hurt", hat_pop=32, head_tilt=-50, near_leg=Leg((88, -66), -70))
    return [
        flat.but(hammer=(20, -150), hammer_turn=-92, cue="land"),
        flat.but(hammer=(12, -112), hammer_turn=-84),
        winded.but(hammer=(6, -72), hammer_turn=-78),
        tween(winded, FLAT_OUT, 0.6),
        FLAT_OUT,
    ]


def down() -> list[Foreman]:
    return [
        _starry(FLAT_OUT.but(head_tilt=-74 - 2 * wave(phase), trail=Trail(lift=wave(phase))), phase)
        for phase in phases(6)
    ]
