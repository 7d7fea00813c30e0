"""How the pod hovers, attacks and comes to grief."""

from tools.art.cast.dr_x.blasts import SMOKE, blast
from tools.art.cast.dr_x.energy import charge, flare
from tools.art.cast.dr_x.pilot import (
    SEATED,
    alarmed,
    cackling,
    dazed,
    head_of,
    hunched,
    ranting,
    tween,
)
from tools.art.cast.dr_x_pod.chair import NOSE, Hover, locate
from tools.art.ink.geometry import vector
from tools.art.ink.palette import GOLD, TOXIC
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import plume, thump
from tools.art.rig.pose import Trail
from tools.art.rig.smears import crescent, dizzy_stars, streak

IDLE = Hover(**vars(SEATED))
GROUNDED = IDLE.but(seat=(0, -56), tilt=-7, jets=0, stem=0.5, spread=56, alarm=True)
RAMMING = hunched(IDLE).but(seat=(0, -176), tilt=4, jets=0, stem=0, spread=24, expression="laugh")
_EXHAUST = (-92, 6)
_BUTTON = (49, -22)


def _bobbing(pose: Hover, phase: float) -> Hover:
    return pose.but(
        seat=(0, pose.seat[1] + 3.5 * wave(phase)),
        tilt=pose.tilt + 1.5 * wave(phase, 0.2),
        head_tilt=pose.head_tilt + 3 * wave(phase, 0.3),
        flicker=2 * phase,
    )


def _boosted(pose: Hover, length: float) -> Hover:
    tail, nozzle = locate(pose, (_EXHAUST[0] - length, _EXHAUST[1])), locate(pose, _EXHAUST)
    flames = (streak(tail, nozzle, 40, TOXIC.base), streak(tail, nozzle, 20, TOXIC.light))
    return pose.but(behind=flames)


def _starry(pose: Hover, phase: float) -> Hover:
    stars = dizzy_stars(locate(pose, head_of(pose)) - (4, 58), phase, 34)
    smoke = plume(locate(pose, _EXHAUST), -100, 84, phase, SMOKE)
    return pose.but(behind=(smoke,), in_front=(stars,))


def _swivelling(pose: Hover) -> list[Hover]:
    return [pose.but(swivel=width, flicker=n / 3) for n, width in enumerate((1, 0.72, -1, -0.72))]


def hovering() -> list[Hover]:
    return [_bobbing(IDLE, phase) for phase in phases(10)]


def cruising() -> list[Hover]:
    ahead = IDLE.but(tilt=6, lean=-8, trail=Trail(0.7))
    return [_boosted(_bobbing(ahead, phase), 30 + 8 * wave(3 * phase)) for phase in phases(6)]


def gloating() -> list[Hover]:
    return [cackling(IDLE.but(tilt=-6 - 2 * beat, flicker=beat / 6), beat) for beat in range(2)]


def taunting() -> list[Hover]:
    """The slow turn of the chair that every villain practises."""
    turn = [
        IDLE.but(swivel=width) for width in (0.7, -0.7, -1, -1, -1, -0.85, -0.7, 0.7, 0.85, 1, 1)
    ]
    return [*turn, *gloating() * 5]


def raging() -> list[Hover]:
    rants = [ranting(IDLE.but(tilt=8 * beat - 4, alarm=True), beat) for beat in range(2)]
    return [*rants * 3, *_swivelling(rants[0]) * 2]


def ram() -> list[Hover]:
    """It climbs to head height and pulls up its castors, so that there is room to duck."""
    reared = RAMMING.but(seat=(-16, -184), tilt=-14, expression="grin")
    climb = [tween(IDLE, reared, amount).but(jets=1.6) for amount in (0.3, 0.7)]
    revving = [_boosted(reared.but(tilt=-14 - 2 * n), 30 + 30 * n) for n in range(2)]
    return [
        *(pose.marked(glint="far_arm") for pose in (*climb, *revving * 3)),
        *(_boosted(RAMMING.but(strike="far_arm", flicker=n / 6), 100 + 24 * n) for n in range(2)),
        *reversed(climb),
    ]


def saws() -> list[Hover]:
    sunk = hunched(IDLE).but(seat=(0, -78), jets=0, spread=30)
    bared = [sunk.but(spread=64, flicker=n / 2, tilt=2 * n - 1) for n in range(2)]
    wake = crescent((0, -22), 166, (175, 5), 56, GOLD.light, 0.8, flatten=0.12)
    whirl = cackling(sunk, 0).but(spread=140, strike="far_leg", in_front=(wake,))
    return [
        *(pose.marked(glint="far_leg") for pose in (tween(IDLE, sunk, 0.5), sunk, *bared * 2)),
        *_swivelling(whirl),
        *_swivelling(alarmed(sunk).but(spread=64))[1:],
        IDLE,
    ]


def drop() -> list[Hover]:
    """He brings the gauntlet down on the big red button."""
    raised = ranting(IDLE, 0).but(tilt=-8, expression="grin").near_hand(-44, -208, size=1.8)
    pressed = hunched(IDLE).but(tilt=9, expression="laugh").near_hand(34, -130, size=1.8)
    button = locate(pressed, _BUTTON)
    pressed = pressed.far_hand(70, -176)
    watching = IDLE.but(head_tilt=-34, bend=-10)
    lifting = (tween(IDLE, raised, 0.5), raised, raised.but(tilt=-10, flicker=0.5), raised)
    return [
        *(pose.marked(glint=tuple(locate(pose, _BUTTON))) for pose in lifting),
        pressed.but(strike=tuple(button), behind=(flare(button + vector(16, 0), 44),)),
        pressed,
        watching,
        watching,
        *gloating() * 2,
    ]


def hit() -> list[Hover]:
    jolted = alarmed(IDLE, "hurt").but(seat=(-8, -96), tilt=-14, alarm=True)
    return [jolted, tween(jolted, IDLE, 0.4), tween(jolted, IDLE, 1.2)]


def bonk() -> list[Hover]:
    crumpled = RAMMING.but(swivel=0.72, seat=(20, -176), expression="hurt", trail=Trail(-1.3))
    thrown = alarmed(RAMMING).but(seat=(-6, -160), tilt=-26, alarm=True)
    return [
        crumpled.but(behind=(thump(locate(crumpled, NOSE), 46),)),
        thrown,
        tween(thrown, GROUNDED, 0.45),
        alarmed(GROUNDED, "hurt").but(seat=(0, -50), cue="land"),
    ]


def stalled() -> list[Hover]:
    return [_starry(dazed(GROUNDED, wave(phase)), 2 * phase % 1) for phase in phases(8)]


def wrecked() -> list[Hover]:
    sooty = GROUNDED.but(seat=(0, -44), tilt=-16, stem=0, spread=26)
    return [_starry(dazed(sooty, -1), phase) for phase in phases(4)]


def falling() -> list[Hover]:
    """The seat spins out of control, winding itself up its own stem, and blows up."""
    shorted = alarmed(IDLE).but(alarm=True)
    spin = [
        pose.but(seat=(0, -96 - 14 * n), stem=1 + 0.8 * n, in_front=(charge((0, -90), 86, n),))
        for n, pose in enumerate(_swivelling(shorted))
    ]
    wreck = wrecked()[0].but(behind=())
    return [
        *spin,
        spin[-1].but(in_front=(blast((0, -140), 110),)),
        tween(spin[0], wreck, 0.5).but(in_front=(blast((0, -130), 124, 0.4),)),
        wreck.but(in_front=(blast((0, -120), 112, 0.7),), cue="land"),
        wreck.but(in_front=(blast((0, -136), 116, 1),)),
    ]
