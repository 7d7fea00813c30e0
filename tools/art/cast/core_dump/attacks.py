"""Four things to do with a jackhammer."""

from tools.art.cast.core_dump.figure import BUILD, Foreman, tween
from tools.art.cast.core_dump.reactions import STUCK_AT, STUCK_HEIGHT, tugging
from tools.art.cast.core_dump.stance import (
    BEARING_DOWN,
    FAR_FOOT,
    STAND,
    chipping,
    juddering,
    tiptoe,
)
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import planted
from tools.art.rig.pose import Leg, Trail
from tools.art.rig.smears import SMEAR, crescent, speed_lines


def _toward(start: Foreman, end: Foreman, *amounts: float) -> list[Foreman]:
    return [tween(start, end, amount).gripping() for amount in amounts]


def _wind_up(coiled: Foreman) -> list[Foreman]:
    """He snaps into the pose and strains there."""
    start, *strains = _toward(STAND, coiled, 0.55, 1, 1.06)
    return [pose.marked(glint=pose.bit) for pose in (start, *strains * 3)]


def swing() -> list[Foreman]:
    """He hoists it over his shoulder and brings it round at head height."""
    hoisted = STAND.but(
        hip=(-20, -62), lean=-14, bend=-10, head_tilt=-4, expression="grit",
        far_leg=planted(BUILD, FAR_FOOT, -26), hammer=(-44, -200), hammer_turn=-214,
        order=("far_arm", "over_torso", "far_leg", "near_leg", "torso", "near_arm", "head"),
    )  # fmt: skip
    level = STAND.but(
        hip=(0, -64), lean=6, bend=0, head_shift=(-8, -4), expression="shout", hat_pop=8,
        hammer=(68, -164), hammer_turn=-90, trail=Trail(lift=1), **tiptoe(24),
    ).gripping()  # fmt: skip
    dragged = STAND.but(
        hip=(6, -56), lean=26, bend=14, head_tilt=14, expression="worried", hat_pop=14,
        near_leg=Leg((-46, -44), 60), hammer=(100, -108), hammer_turn=-36,
    ).gripping()  # fmt: skip
    wake = crescent((30, -166), 170, (-140, -4), 50, SMEAR, 0.8, flatten=0.7)
    return [
        *_wind_up(hoisted),
        level.but(strike=level.bit, behind=(wake,)),
        level.but(strike=level.bit, hat_pop=13),
        *_toward(level, dragged, 0.55),
        dragged.but(cue="step"),
        dragged.but(hat_pop=0, expression="grit"),
        *_toward(dragged, STAND, 0.4, 0.8),
    ]


def quake() -> list[Foreman]:
    """He squats with the hammer drawn back like a spade, and rams it into the road."""
    drawn_back = STAND.but(
        hip=(-26, -38), lean=20, bend=16, head_tilt=6, expression="grit",
        hammer=(-2, -82), hammer_turn=-62,
    )  # fmt: skip
    rammed = STAND.but(
        hip=(-8, -42), lean=26, bend=14, head_tilt=10, expression="shout",
        hammer=(62, -98), hammer_turn=-30, **tiptoe(16),
    )  # fmt: skip
    blows = [chipping(juddering(rammed, phase), phase, 1.2) for phase in phases(2)]
    return [
        *_wind_up(drawn_back),
        blows[0].but(strike=rammed.on_hammer(0, 96), cue="land"),
        blows[1].but(strike=rammed.on_hammer(0, 96)),
        *blows,
        rammed.but(expression="winded").gripping(),
        *_toward(rammed, STAND, 0.35, 0.75),
    ]


def rattle() -> list[Foreman]:
    """He looks up at the girders, grins, and drills until his feet leave the ground."""
    eyeing = STAND.but(
        hip=(-12, -66), lean=-8, bend=-10, head_tilt=-30, expression="jeer",
        hammer=(70, -182), hammer_turn=0, **tiptoe(26),
    )  # fmt: skip

    def drilling(phase: float) -> Foreman:
        flung = BEARING_DOWN.but(
            hip=(-22, -78), lean=26, expression="laugh", hammer=(62, -124), hammer_turn=0,
            near_leg=Leg((-66, -44 + 8 * wave(phase)), 50),
            far_leg=Leg((-20, -32 - 8 * wave(phase)), 36),
        )  # fmt: skip
        return chipping(juddering(flung, phase), phase).but(strike=flung.bit)

    shaken = BEARING_DOWN.but(expression="dizzy")
    shakes = [juddering(shaken, phase) for phase in phases(2)]
    return [
        *_wind_up(eyeing),
        *map(drilling, phases(4)),
        *shakes * 2,
        *_toward(shaken, STAND, 0.6),
    ]


def pogo() -> list[Foreman]:
    """He rides it into the air, and comes down so hard that it stays in the road."""
    loaded = STAND.but(
        hip=(-14, -36), lean=14, bend=18, head_tilt=-18, expression="grit",
        hammer=(46, -104), hammer_turn=0, **tiptoe(18),
    )  # fmt: skip

    def riding(rise: float, face: str, hat_pop: float) -> Foreman:
        pose = STAND.but(
            hip=(-26, -104 - rise), lean=20, bend=14, head_tilt=10 + rise / 2, expression=face,
            near_leg=Leg((-4, -66), 10), far_leg=Leg((14, -70), 10),
            hammer=(STUCK_AT, -132), hammer_turn=0, hat_pop=hat_pop, trail=Trail(lift=rise / 10),
        ).gripping()  # fmt: skip
        return pose.but(strike=pose.bit)

    rush = speed_lines("M-56,-70 L-56,-8", "M-24,-44 L-24,0", "M66,-80 L66,-14", width=3)
    driven = riding(0, "hurt", 0).shifted(0, 40)
    driven = driven.but(hammer=(STUCK_AT, -STUCK_HEIGHT), strike=None).gripping()
    return [
        *_wind_up(loaded),
        riding(-6, "shout", 0).but(behind=(rush,)),
        riding(2, "laugh", 4),
        riding(10, "laugh", 14),
        riding(14, "shout", 24),
        chipping(driven, 0.2, 1.5).but(cue="land"),
        chipping(juddering(driven, 0.25), 0.7, 1.5),
        *_toward(driven, tugging(0), 0.6),
    ]
