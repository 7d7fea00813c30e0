"""The drawings that Brute Force needs as a hero, and never did as a boss."""

from typing import cast

from tools.art.cast.brute_force.attacks import TWISTED, WAKE
from tools.art.cast.brute_force.physique import Heft, figure_of, locate, on_head, tween
from tools.art.cast.brute_force.reactions import FLAT_OUT
from tools.art.cast.brute_force.stance import BUILD, FAR_FOOT, SQUAT, STAND, TIPTOE
from tools.art.ink.geometry import vector
from tools.art.reactions.accents import quiver
from tools.art.reactions.body import turned
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import DUST, plume, thump
from tools.art.rig.gait import planted
from tools.art.rig.pose import USUAL, Hand, Layer, Pair, Side
from tools.art.rig.smears import crescent, speed_lines, streak

RUN_STRIDE = 220

_LEG_IN_FRONT: tuple[Layer, ...] = ("far_arm", "near_leg", "torso", "far_leg", "near_arm", "head")
_STRIDES = (
    (34, -16, -22), (2, -12, 0), (-36, -20, 44), (-52, -46, 96), (-14, -42, 50), (32, -38, -10),
)  # fmt: skip
"""An ankle's x, y and angle on each drawing of the run."""
_BALL_CENTRE = (0, -84)

_LUNGING = STAND.but(hip=(4, -58), lean=12, near_leg=TWISTED, expression="grit", head_tilt=-2)
_THREE_POINT = (
    STAND.but(hip=(-48, -52), lean=77, bend=10, girth=0.72, stature=0.68, expression="keen")
    .but(head_tilt=2, head_shift=(12, 16), helmet_pop=-4)
    .but(near_leg=planted(BUILD, -72, 40), far_leg=planted(BUILD, -34))
    .near_hand(-6, -42, shoulder=(20, 0), length=0.66, size=0.9, wrist=-10)
    .far_hand(44, -40, shoulder=(-30, 0), elbow=-1, length=0.6, size=0.85, wrist=20)
)
_ALOFT = (
    STAND.but(hip=(-4, -66), lean=6, bend=12, belly=9, head_tilt=-4, expression="whee")
    .near_hand(-120, -160, hand="open", wrist=20)
    .far_hand(104, -170, hand="open", elbow=-1, wrist=-20)
    .near_foot(-22, -38, angle=50)
    .far_foot(28, -44, angle=16)
)


def _fist_at(pose: Heft, x: float, y: float, hand: Hand = "grip", elbow: Side = -1) -> Heft:
    """With the middle of his far fist there."""
    pose = pose.far_hand(x, y, hand=hand, elbow=elbow, wrist=0, length=0.8, size=0.9)
    for _ in range(8):
        miss = vector(x, y) - figure_of(pose).hand(near=False)
        pose = pose.far_hand(*(miss * 0.6 + pose.far_arm.at))
    return pose


def run() -> list[Heft]:
    def stride(step: int, phase: float) -> Heft:
        near, far = _STRIDES[(step + 3) % 6], _STRIDES[step]
        swing, jolt = wave(phase, -0.25), wave(2 * phase, -0.08)
        return (
            STAND.but(hip=(-6, -62 + 5 * jolt), lean=20 + 3 * swing, girth=0.95, belly=4 + 7 * jolt)
            .but(head_tilt=-2, expression="keen", helmet_pop=5 - 5 * jolt)
            .but(cue="" if step % 3 else "step")
            .near_hand(-34 + 54 * swing, -112 - 4 * swing, length=0.85, wrist=-20)
            .far_hand(76 - 36 * swing, -122 + 14 * swing, elbow=-1, length=0.8, wrist=-20)
            .near_foot(*near[:2], angle=near[2])
            .far_foot(*far[:2], angle=far[2])
        )

    return [stride(step, phase) for step, phase in enumerate(phases(len(_STRIDES)))]


def crouch() -> list[Heft]:
    """A lineman's three-point stance."""
    return [_THREE_POINT, _THREE_POINT.but(hip=(-48, -50), belly=4, head_tilt=5)]


def jump() -> list[Heft]:
    falling = (
        _ALOFT.but(hip=(-4, -70), lean=0, bend=-4, belly=-4, head_tilt=12, helmet_pop=20)
        .near_hand(-112, -214, elbow=1)
        .far_hand(100, -220)
        .near_foot(-28, -22, angle=44)
        .far_foot(20, -22, angle=24)
    )
    return [_ALOFT, falling]


def jab() -> list[Heft]:
    """The stiff-arm."""
    shove = _LUNGING.but(lean=17, helmet_pop=5, head_shift=(-8, 0)).near_hand(-66, -112)
    shove = shove.far_hand(142, -132, hand="open", elbow=-1, wrist=-58, size=1.15, length=0.75)
    cocked = STAND.but(hip=(-6, -60), lean=-5, expression="keen")
    cocked = cocked.far_hand(56, -130, hand="open", elbow=-1, wrist=-40)
    wake = streak((60, -152), (176, -150), 76, WAKE)
    spent = shove.but(lean=13, helmet_pop=0).far_hand(122, -130, size=1)
    return [cocked, shove.but(strike="far_arm", behind=(wake,)), spent]


def uppercut() -> list[Heft]:
    """He scoops with both fists, as if tossing a caber."""
    scoop = (
        TIPTOE.but(hip=(8, -70), lean=-8, bend=-14, belly=12, head_tilt=-22, expression="roar")
        .but(helmet_pop=6, head_shift=(-10, 0))
        .near_hand(-92, -96, wrist=20)
        .far_hand(100, -188, elbow=-1, wrist=-20, size=1.25, length=0.85)
    )
    over = scoop.far_hand(72, -250, size=1.1).but(helmet_pop=22, belly=-2, expression="laugh")
    wake = crescent((20, -150), 128, (70, -32), 56, WAKE, 0.85)
    return [scoop.but(strike="far_arm", behind=(wake,)), over]


def punt() -> list[Heft]:
    drawn_back = (
        STAND.but(hip=(4, -60), lean=18, bend=12, head_tilt=14, expression="keen")
        .but(near_leg=planted(BUILD, 2))
        .far_foot(-46, -44, angle=96)
        .near_hand(-84, -130, hand="open")
        .far_hand(104, -120, hand="open", elbow=-1)
    )
    booted = (
        STAND.but(hip=(28, -64), lean=-34, bend=4, head_tilt=-8, expression="roar", helmet_pop=12)
        .but(near_leg=planted(BUILD, 2, 24), order=_LEG_IN_FRONT, girth=0.92)
        .far_foot(108, -80, angle=-64, size=1.5, length=1.15, socket=6)
        .near_hand(-130, -120, hand="open", wrist=20)
        .far_hand(58, -220, hand="open", elbow=-1)
    )
    wake = crescent((30, -70), 106, (62, -14), 40, WAKE, 0.85)
    return [drawn_back, booted.but(strike="far_leg", behind=(wake,)), tween(booted, STAND, 0.4)]


def low_punch() -> Heft:
    """One finger in the ribs."""
    poke = _THREE_POINT.swayed(6, 0).but(expression="laugh")
    poke = poke.far_hand(100, -66, hand="point", length=0.75, size=1, wrist=0)
    return poke.but(strike="far_arm", behind=(streak((60, -66), (150, -66), 40, WAKE),))


def sweep() -> list[Heft]:
    """He clears the floor with a forearm."""
    back = _THREE_POINT.near_hand(-72, -40, hand="open", length=0.8).but(expression="grit")
    swept = _THREE_POINT.swayed(8, 0).but(expression="grit", order=USUAL)
    swept = swept.near_hand(100, -16, hand="open", length=0.95, size=1.05, shoulder=(46, -6))
    wake = crescent((10, -26), 146, (170, 2), 100, WAKE, 0.85, flatten=0.16)
    return [back, swept.but(strike="near_arm", behind=(wake,))]


def axe_handle() -> list[Heft]:
    raised = (
        _ALOFT.but(lean=-10, bend=-14, expression="keen", head_shift=(8, 6))
        .near_hand(-52, -256, hand="fist", elbow=1, wrist=10)
        .far_hand(0, -262, hand="fist", wrist=-14)
    )
    down = (
        _ALOFT.but(hip=(-24, -64), lean=42, bend=24, girth=0.92, stature=0.9, expression="roar")
        .but(head_tilt=8, head_shift=(4, -14), helmet_pop=8)
        .near_hand(58, -62, hand="fist", shoulder=(14, 0), wrist=20, size=1.1)
        .far_hand(104, -62, hand="fist", elbow=1, shoulder=(-24, -4), wrist=16, size=1.1)
        .near_foot(-66, -42, angle=80)
        .far_foot(-30, -30, angle=50)
    )
    wake = crescent((30, -110), 112, (-70, 40), 46, WAKE, 0.75)
    return [raised, down.but(strike=locate(down, "fists"), behind=(wake,))]


def belly_slide() -> list[Heft]:
    """Like a penguin."""
    flat = (
        STAND.but(hip=(-60, -38), lean=88, bend=-8, girth=0.66, stature=0.92, expression="whee")
        .but(head_tilt=4, head_shift=(12, 2))
        .near_hand(-50, -54, hand="open", shoulder=(20, 0), length=0.8, size=0.85)
        .far_hand(112, -22, hand="open", elbow=-1, shoulder=(-20, 0), wrist=-14, length=0.7)
        .near_foot(-112, -62, angle=140)
        .far_foot(-116, -40, angle=110)
    )
    wind = speed_lines("M-196,-44 L-134,-46", "M-176,-76 L-128,-78", width=3)
    return [
        flat.but(belly=3 * step, helmet_pop=5 * step, strike="far_arm").but(
            behind=(wind, plume((-70, -8), -172, 90, step / 2, DUST))
        )
        for step in range(2)
    ]


def stamp() -> list[Heft]:
    """A sumo wrestler's."""
    poised = (
        STAND.but(hip=(-14, -62), lean=-14, head_tilt=18, expression="keen", order=_LEG_IN_FRONT)
        .far_foot(48, -66, angle=-16, size=1.2)
        .near_hand(-116, -128, hand="open")
        .far_hand(84, -170, hand="open", elbow=-1)
    )
    down = SQUAT.but(hip=(10, -44), lean=6, expression="roar", belly=14, helmet_pop=22)
    down = down.but(far_leg=planted(BUILD, 62).but(size=1.2), order=_LEG_IN_FRONT)
    down = down.near_hand(-70, -96).far_hand(84, -116)
    return [poised, down.but(strike="far_leg", behind=(thump((74, -14), 30),))]


def catch() -> Heft:
    """It bounces off."""
    braced = (
        STAND.but(hip=(2, -56), lean=-12, bend=-12, girth=1.1, belly=28, expression="puff")
        .but(head_tilt=-6, far_leg=planted(BUILD, FAR_FOOT + 6))
        .near_hand(-58, -84, wrist=-50)
        .far_hand(76, -200, elbow=-1, wrist=-30)
    )
    rings = (quiver(locate(braced, "belly"), radius, (0,)) for radius in (58, 72))
    return braced.but(in_front=tuple(rings))


def cannonball() -> list[Heft]:
    tucked = (
        STAND.but(hip=(-16, -44), lean=22, bend=70, girth=0.98, stature=0.6, expression="strain")
        .but(head_tilt=44, head_shift=(4, 10), order=_LEG_IN_FRONT)
        .near_hand(6, -50, length=0.62, size=0.85, shoulder=(12, 0))
        .far_hand(44, -52, elbow=-1, length=0.55, size=0.8, shoulder=(-16, 0))
        .near_foot(4, -20, angle=50)
        .far_foot(22, -26, angle=40)
    )

    def rolled(degrees: float) -> Heft:
        pose = cast(Heft, turned(tucked, degrees))
        x, y = vector(*_BALL_CENTRE) - figure_of(pose).on_torso(8, -46)
        wake = crescent(_BALL_CENTRE, 88, (degrees + 100, degrees + 230), 14, WAKE, 0.8)
        return pose.shifted(x, y).but(behind=(wake,))

    return [rolled(degrees) for degrees in (20, 110, 200, 290)]


def sitting_up() -> list[Heft]:
    sat = (
        FLAT_OUT.but(hip=(10, -22), lean=-16, bend=20, girth=0.98, stature=0.9, belly=14)
        .but(head_tilt=4, head_shift=(0, 0), expression="huh", helmet_pop=6, order=_LEG_IN_FRONT)
        .near_hand(-70, -44, hand="fist", elbow=-1, shoulder=(0, 0))
        .far_hand(70, -96, shoulder=(0, 0))
        .near_foot(58, -14, angle=-60)
        .far_foot(72, -16, angle=-70)
    )
    heaving = tween(FLAT_OUT, sat, 0.55).but(expression="strain", flush=0.5)
    return [heaving.near_hand(-104, -46), sat]


def _gripping(pose: Heft, at: Pair, elbow: Side = -1) -> Heft:
    return _fist_at(pose, *at, elbow=elbow).marked(hold="far_arm")


def hold() -> Heft:
    return _gripping(STAND.but(lean=-2, expression="keen").near_hand(-56, -92), (112, -128))


def head_butt() -> list[Heft]:
    back = _gripping(hold().but(lean=-16, bend=-14, head_tilt=-26, expression="puff"), (108, -128))
    butt = _LUNGING.but(hip=(-6, -56), lean=28, bend=26, head_tilt=40, expression="strain")
    butt = _gripping(butt.near_hand(-50, -110).but(head_shift=(6, 8)), (122, -104))
    x, y = on_head(butt, (34, -44))
    return [back, butt.but(strike=(x, y), behind=(thump((x + 6, y), 26),))]


def throw() -> list[Heft]:
    """A quarterback's long pass."""
    cocked = STAND.but(hip=(-12, -62), lean=-14, bend=-10, expression="keen", head_tilt=-4)
    cocked = _gripping(cocked.near_hand(30, -140, hand="point"), (44, -250))
    passed = _LUNGING.but(lean=24, bend=14, expression="roar", helmet_pop=10).near_hand(-70, -130)
    passed = _fist_at(passed, 172, -140, "open").marked(hold="far_arm")
    wake = crescent((56, -150), 134, (-100, -4), 44, WAKE, 0.8)
    return [cocked, passed.but(strike="far_arm", behind=(wake,))]


def back_throw() -> list[Heft]:
    """Over his shoulder, like salt. He ends it facing the other way."""
    hoisted, passed = throw()
    behind = (crescent((-56, -150), 134, (-80, -176), 44, WAKE, 0.8),)
    return [
        hoisted,
        hoisted,
        passed.but(mirrored=True, behind=behind),
        tween(passed, STAND, 0.7).but(mirrored=True, expression="laugh"),
    ]


def swing() -> list[Heft]:
    """Drawn back, thrust, swung and brought down. The game draws the weapon, where `aim` says."""
    loaded = STAND.but(hip=(-10, -60), lean=-10, expression="grit").near_hand(-40, -100)
    loaded = _fist_at(loaded, 66, -226).but(aim=-130)
    level = _fist_at(_LUNGING.but(expression="roar").near_hand(-70, -110), 119, -118)
    down = _LUNGING.but(hip=(0, -52), lean=22, bend=16, expression="roar", helmet_pop=12)
    down = _fist_at(down.near_hand(-60, -130), 114, -104)
    return [
        loaded,
        level.but(aim=0, strike="far_arm", behind=(streak((40, -120), (150, -118), 56, WAKE),)),
        level.but(
            aim=0,
            strike="far_arm",
            behind=(crescent((50, -120), 160, (150, 2), 90, WAKE, 0.85, flatten=0.2),),
        ),
        down.but(
            aim=12, strike="far_arm", behind=(crescent((50, -130), 130, (-90, 14), 48, WAKE, 0.7),)
        ),
    ]
