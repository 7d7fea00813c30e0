"""Brute Force's four attacks, each a wind-up, a contact and a recovery."""

from tools.art.cast.brute_force.fumes import snorting
from tools.art.cast.brute_force.physique import Heft, Part, locate, tween
from tools.art.cast.brute_force.stance import BUILD, FAR_FOOT, NEAR_FOOT, SQUAT, STAND, TIPTOE
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import DUST, plume
from tools.art.rig.gait import planted
from tools.art.rig.smears import crescent, speed_lines, streak, sweat

WAKE = "#fff0d0"
TWISTED = planted(BUILD, NEAR_FOOT, 40, facing=0.85)
SPRINT = (
    (-26, -13, -10), (-58, -15, 10), (-88, -28, 60),
    (-96, -56, 110), (-64, -38, 60), (-18, -28, -20),
)  # fmt: skip
"""An ankle's x, y and angle on each drawing of the charge."""

RAM = (
    STAND.but(hip=(-46, -60), lean=80, bend=14, girth=0.8, stature=0.78, expression="keen")
    .but(head_tilt=46, head_shift=(4, 8))
    .near_hand(-14, -86, shoulder=(20, 0), wrist=16, length=0.7, size=0.9)
    .far_hand(30, -44, shoulder=(-28, 0), elbow=-1, length=0.7)
)
SPREAD_EAGLE = (
    STAND.but(hip=(-56, -62), lean=80, bend=-26, girth=0.9, stature=0.92, belly=16)
    .but(head_tilt=4, head_shift=(14, 6), expression="whee")
    .near_hand(-8, -186, hand="open", elbow=1, shoulder=(14, 0), wrist=0)
    .far_hand(142, -58, hand="open", elbow=-1, shoulder=(-16, 0), wrist=-20)
    .near_foot(-106, -92, angle=130)
    .far_foot(-112, -54, angle=100)
)


def _attack(
    part: Part, wind_up: list[Heft], contact: list[Heft], recovery: list[Heft]
) -> list[Heft]:
    # Between two fists that are still apart, a glint would hang in the air.
    threat: Part = "near_fist" if part == "fists" else part
    return [
        *(pose.marked(glint=locate(pose, threat)) for pose in wind_up),
        *(pose.but(strike=locate(pose, part)) for pose in contact),
        *recovery,
    ]


def _straining(pose: Heft) -> list[Heft]:
    """A held pose that trembles."""
    return [pose.swayed(-1.5, 1).but(helmet_pop=2), pose.swayed(1, -0.5)] * 2


def clothesline() -> list[Heft]:
    cocked = (
        STAND.but(hip=(-12, -66), lean=-12, bend=-10, girth=1.05, head_tilt=2, expression="keen")
        .but(far_leg=planted(BUILD, FAR_FOOT, -28))
        .near_hand(-146, -226, elbow=1, wrist=24, size=1.2)
        .far_hand(78, -158, hand="point", elbow=-1, wrist=8)
    )
    swung = (
        STAND.but(hip=(8, -62), lean=10, bend=4, girth=0.92, near_leg=TWISTED)
        .but(expression="roar", head_tilt=-8, head_shift=(-10, -20))
        .near_hand(126, -164, shoulder=(44, 14), wrist=-4, size=1.2)
        .far_hand(-62, -128, shoulder=(-58, 0), elbow=-1)
    )
    passing = (
        tween(cocked, swung, 0.4)
        .near_hand(-76, -164, length=0.6, size=1.35, elbow=-1, wrist=-20)
        .far_hand(50, -112, hand="fist")
    )
    overspun = (
        swung.but(lean=24, bend=14, head_tilt=12, head_shift=(-10, -10), expression="huh")
        .but(helmet_pop=8, belly=6)
        .near_hand(128, -128, size=1.05, wrist=-30)
        .far_hand(-50, -168)
        .near_foot(-42, -34, angle=70)
    )
    teeter = overspun.but(lean=28, helmet_pop=2).near_hand(112, -92).near_foot(-46, -46, angle=90)
    settled = tween(STAND, SQUAT, 0.45)
    return _attack(
        "near_fist",
        [
            tween(STAND, SQUAT, 0.3).near_hand(-30, -92).but(expression="keen"),
            tween(STAND, cocked, 0.55).near_hand(-140, -140, elbow=-1),
            tween(STAND, cocked, 1.06),
            cocked,
            *_straining(cocked.but(expression="grit")),
            passing.but(behind=(streak((-180, -206), (-50, -166), 60, WAKE),)),
        ],
        [
            swung.but(behind=(streak((-110, -172), (182, -166), 66, WAKE),)),
            swung.near_hand(127, -163, size=1.1).but(lean=12, helmet_pop=4),
        ],
        [
            tween(swung, overspun, 0.6),
            overspun,
            teeter,
            tween(teeter, overspun, 0.4),
            tween(overspun, settled, 0.45),
            settled.but(cue="step"),
            tween(settled, STAND, 0.7),
        ],
    )


def pound() -> list[Heft]:
    hoisted = (
        TIPTOE.but(hip=(0, -70), lean=-8, bend=-16, belly=4, head_tilt=-4, expression="keen")
        .but(head_shift=(8, 6))
        .near_hand(-52, -266, elbow=1, wrist=10, size=1.1)
        .far_hand(0, -272, elbow=-1, wrist=-14, size=1.1)
    )
    slammed = (
        STAND.but(hip=(-22, -48), lean=46, bend=26, girth=0.92, stature=0.92, belly=7)
        .but(head_tilt=6, head_shift=(4, -18), expression="roar", helmet_pop=4)
        .near_hand(70, -50, shoulder=(14, 0), wrist=24, size=1.15)
        .far_hand(122, -50, shoulder=(-24, -4), wrist=16, size=1.15)
    )
    # He gathers himself low first, which is what tells a player that the blow will be low.
    gathered = (
        SQUAT.but(hip=(-16, -34), lean=34, bend=22, stature=0.84, expression="keen")
        .near_hand(-70, -62, size=1.1)
        .far_hand(44, -50, elbow=-1, size=1.1)
    )
    falling = (
        tween(hoisted, slammed, 0.55)
        .near_hand(104, -196, elbow=-1)
        .far_hand(138, -190, elbow=1)
        .but(behind=(crescent((30, -160), 150, (-115, -18), 60, WAKE, 0.8),))
    )
    stuck = slammed.but(expression="huh", helmet_pop=0, belly=0)
    tug = stuck.but(hip=(-28, -54), lean=38, bend=20, head_tilt=-8, expression="strain")
    freed = (
        STAND.but(hip=(-12, -60), lean=-10, head_tilt=-12, expression="whee", helmet_pop=10)
        .near_hand(-8, -116, hand="open")
        .far_hand(86, -140, hand="open", elbow=-1)
    )
    return _attack(
        "fists",
        [
            tween(STAND, gathered, 0.6),
            tween(STAND, gathered, 1.05),
            *_straining(gathered.but(expression="grit")),
            tween(STAND, gathered, 1.1).but(expression="strain"),
            tween(gathered, hoisted, 0.55).near_hand(-116, -180).far_hand(100, -200),
            hoisted,
            tween(gathered, hoisted, 1.04).but(expression="roar"),
            falling,
        ],
        [
            slammed.but(cue="land", behind=(crescent((40, -120), 140, (-80, 48), 56, WAKE, 0.8),)),
            slammed.but(hip=(-22, -43), lean=49, helmet_pop=16, belly=12),
        ],
        [
            stuck.but(helmet_pop=7, expression="laugh"),
            stuck,
            tug,
            tween(stuck, tug, 0.5),
            tween(stuck, tug, 1.25),
            freed,
            tween(freed, STAND, 0.6),
            tween(STAND, SQUAT, 0.15),
        ],
    )


def charge() -> list[Heft]:
    set_down = (
        STAND.but(hip=(-28, -58), lean=48, bend=20, girth=0.9, stature=0.88, expression="grit")
        .but(head_tilt=16, head_shift=(4, 8))
        .near_hand(-22, -104, shoulder=(12, 0))
        .far_hand(92, -45, shoulder=(-10, 0), wrist=0)
    )
    scuffs = ((-12, -28, -10), (-34, -14, 14), (-66, -24, 56), (-78, -46, 100))
    pawing = [
        snorting(
            set_down.near_foot(x, y, angle=angle).but(
                lean=46 + 1.5 * step, head_tilt=12 + 3 * step
            ),
            step / 4,
        ).but(behind=(plume((-58, -8), -160, 26 * step, step / 4, DUST),) if step else ())
        for step, (x, y, angle) in enumerate(scuffs)
    ]
    pawing[1] = pawing[1].but(cue="step")
    skid = (
        STAND.but(hip=(-14, -50), lean=-14, bend=6, head_tilt=-6, expression="huh", helmet_pop=9)
        .but(near_leg=planted(BUILD, 4, -30), far_leg=planted(BUILD, 36, -42), belly=10)
        .near_hand(-124, -120, hand="open")
        .far_hand(74, -160, hand="open", elbow=-1)
    )
    return _attack(
        "helmet",
        [
            tween(STAND, set_down, 0.4),
            tween(STAND, set_down, 0.9),
            *pawing * 2,
            tween(set_down, _sprinting(2), 0.6).swayed(-8, 2),
        ],
        [_sprinting(step) for step in range(len(SPRINT))],
        [
            tween(_sprinting(0), skid, 0.5),
            skid.but(in_front=(plume((44, -6), -24, 56, 0.2, DUST),)),
            skid.but(lean=-18, helmet_pop=3, in_front=(plume((44, -6), -24, 70, 0.8, DUST),)),
            tween(skid, SQUAT, 0.7),
            tween(SQUAT, STAND, 0.7),
        ],
    )


def _sprinting(step: int) -> Heft:
    phase = phases(len(SPRINT))[step]
    near, far = SPRINT[step], SPRINT[(step + len(SPRINT) // 2) % len(SPRINT)]
    lag = 9 * wave(phase)
    wind = speed_lines(
        [(-150 + lag, -104), (-70 + lag, -108)], [(-170 - lag, -76), (-104 - lag, -78)], width=3
    )
    return (
        RAM.swayed(0, 2.5 * wave(2 * phase))
        .near_hand(-14 + 10 * wave(phase, 0.2), -86)
        .near_foot(*near[:2], angle=near[2])
        .far_foot(*far[:2], angle=far[2])
        .but(belly=3 * wave(2 * phase, 0.2), head_tilt=46 + 2 * wave(2 * phase, 0.2))
        .but(behind=(wind, plume((-76, -8), -168, 70, 2 * phase, DUST)))
        .but(cue="" if step % (len(SPRINT) // 2) else "step")
    )


def flop() -> list[Heft]:
    diver = (
        SQUAT.but(hip=(-16, -30), lean=24, stature=0.8, girth=1.1, belly=12, head_tilt=-16)
        .but(expression="keen")
        .near_hand(-112, -118, hand="open", wrist=20)
        .far_hand(-40, -150, hand="open", elbow=-1)
    )
    launch = (
        STAND.but(hip=(-8, -80), lean=12, bend=-16, stature=1.06, girth=0.94, head_tilt=-18)
        .but(expression="laugh", helmet_pop=-3)
        .near_hand(-44, -274, hand="open", elbow=1, wrist=0)
        .far_hand(92, -264, hand="open", elbow=-1, wrist=0)
        .near_foot(-34, -30, angle=70)
        .far_foot(-6, -28, angle=60)
    )
    splat = (
        SPREAD_EAGLE.but(hip=(-58, -39), lean=88, bend=-6, girth=0.72, stature=1, belly=2)
        .but(head_tilt=10, head_shift=(14, -10), expression="hurt", helmet_pop=22)
        .near_hand(-22, -84, elbow=-1, shoulder=(14, 0), wrist=20)
        .far_hand(140, -30, shoulder=(-28, 0), wrist=-24)
        .near_foot(-100, -76, angle=150)
        .far_foot(-112, -50, angle=120)
    )
    flat = (
        splat.but(hip=(-58, -44), girth=0.82, head_tilt=14, expression="laugh", helmet_pop=0)
        .near_hand(-26, -40, hand="relaxed", wrist=0)
        .far_hand(140, -26, hand="relaxed", wrist=-10)
        .near_foot(-114, -28, angle=90)
        .far_foot(-110, -26, angle=80)
    )
    press_up = (
        flat.but(hip=(-44, -48), lean=52, bend=0, girth=0.9, stature=0.95, belly=10)
        .but(head_tilt=0, head_shift=(6, 0), expression="strain", flush=0.4)
        .near_hand(26, -45, hand="fist", shoulder=(6, 0), wrist=0)
        .far_hand(100, -45, hand="fist", elbow=1, shoulder=(-26, -6), wrist=0)
        .near_foot(-90, -26, angle=60)
        .far_foot(-62, -24, angle=50)
    )
    return _attack(
        "belly",
        [
            tween(STAND, TIPTOE, 0.6).swayed(0, -6).but(expression="whee", head_tilt=-14),
            tween(STAND, diver, 0.5),
            tween(STAND, diver, 0.9),
            diver,
            *_straining(tween(STAND, diver, 1.06)),
        ],
        [
            tween(launch, SPREAD_EAGLE, amount).but(helmet_pop=10 * amount**2)
            for amount in (0, 0.2, 0.45, 0.7, 0.9, 1.04)
        ],
        [
            splat.but(cue="land"),
            tween(splat, flat, 0.5).swayed(0, -8).but(girth=0.92, helmet_pop=34),
            flat.but(helmet_pop=6),
            flat,
            flat.near_foot(-96, -72, angle=150),
            tween(flat, press_up, 0.6),
            press_up.but(in_front=(sweat((96, -130), 52),)),
            tween(press_up, SQUAT, 0.5).far_foot(FAR_FOOT - 30, -24, angle=10),
            SQUAT.but(cue="step", expression="puff"),
            tween(SQUAT, STAND, 0.7),
        ],
    )
