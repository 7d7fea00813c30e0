"""What the Mainframe does, with Dr. X acting it out on top."""

from tools.art.cast.dr_x.blasts import SMOKE, blast
from tools.art.cast.dr_x.energy import flare
from tools.art.cast.dr_x.pilot import SEATED, alarmed, cackling, dazed, hunched, ranting, tween
from tools.art.cast.dr_x_mech.frame import ANKLE, Mainframe, locate, pilots_head
from tools.art.ink.palette import TOXIC
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import DUST, plume, thump
from tools.art.rig.smears import dizzy_stars, streak

STRIDE = 120
STEP_HEIGHT = 22

IDLE = Mainframe(**vars(SEATED))
FLEXING = IDLE.but(
    base=(-8, -106), near_wrist=(-160, -316), far_wrist=(146, -318), display="roar", pitch=-3
)
SQUAT = IDLE.but(base=(-14, -66), pitch=8, near_wrist=(-112, -92), far_wrist=(128, -96))
FROZEN = SQUAT.but(
    base=(-8, -62), pitch=5, near_wrist=(-96, -64), far_wrist=(112, -62), display="blue", scowl=-14
)


def _carried(pose: Mainframe, drop: float, swing: float = 0) -> Mainframe:
    (x, y), near, far = pose.base, pose.near_wrist, pose.far_wrist
    return pose.but(
        base=(x, y + drop),
        near_wrist=(near[0] + swing, near[1] + 1.4 * drop),
        far_wrist=(far[0] - swing, far[1] + 1.4 * drop),
    )


def standing() -> list[Mainframe]:
    return [_carried(IDLE, drop).but(beat=beat) for beat, drop in enumerate((0, 2, 4, 2))]


def _ankle(x: float, phase: float) -> tuple[float, float]:
    """Planted and passing backward for the first half of the cycle, then swung forward."""
    phase %= 1
    return x + STRIDE * (abs(phase - 0.5) - 0.25), ANKLE + STEP_HEIGHT * min(0, wave(phase))


def walking() -> list[Mainframe]:
    return [
        _carried(IDLE, 4 * wave(2 * phase, -0.1), 12 * wave(phase, -0.25)).but(
            pitch=2 + 2 * wave(phase),
            near_ankle=_ankle(-40, phase + 0.5),
            far_ankle=_ankle(26, phase),
            beat=beat,
            cue="" if beat % 4 else "step",
        )
        for beat, phase in enumerate(phases(8))
    ]


def gloating() -> list[Mainframe]:
    return [cackling(_carried(FLEXING, 4 * beat), beat).but(beat=beat) for beat in range(2)]


def booting() -> list[Mainframe]:
    """It will not start until he thumps it."""
    off = [ranting(FROZEN.but(display="dead"), beat) for beat in range(2)]
    return [*off * 2, SQUAT.but(cue="land"), standing()[0], *gloating() * 4]


def raging() -> list[Mainframe]:
    angry = FLEXING.but(display="angry", scowl=26)
    reared = ranting(angry, 0).but(far_ankle=(52, -64), pitch=-7)
    stamped = ranting(_carried(angry, 18), 1).but(cue="land", beat=1)
    return [reared, reared, stamped, stamped] * 3


def punch() -> list[Mainframe]:
    cocked = ranting(IDLE, 0).but(
        base=(-18, -108), pitch=-9, far_wrist=(96, -356), display="roar", expression="grin"
    )
    thrown = hunched(IDLE).but(
        base=(-2, -84),
        pitch=7,
        near_wrist=(-112, -130),
        far_wrist=(186, -160),
        display="roar",
        punching=True,
    )
    rising = tween(IDLE, cocked, 0.5).but(far_wrist=(176, -282))
    strained = _carried(cocked, 3).but(beat=1)
    wake = streak((40, -180), (246, -166), 80, TOXIC.light)
    return [
        *(pose.marked(glint="far_arm") for pose in (rising, *(cocked, strained) * 3)),
        thrown.but(strike="far_arm", behind=(wake,), expression="shout"),
        thrown,
        thrown,
        tween(thrown, IDLE, 0.45),
    ]


def pound() -> list[Mainframe]:
    poised = hunched(SQUAT).but(base=(-22, -52), pitch=2, far_wrist=(150, -128), display="roar")
    slammed = poised.but(base=(-6, -54), pitch=14, far_wrist=(156, -56), expression="shout")
    dust = (plume((176, -12), -58, 56, 0.4, DUST), plume((126, -12), -160, 56, 0.4, DUST))
    return [
        *(pose.marked(glint="far_arm") for pose in (SQUAT, *(poised, _carried(poised, 3)) * 3)),
        slammed.but(strike="far_arm", behind=(thump((164, -30), 50),), in_front=dust, cue="land"),
        slammed,
        slammed,
        SQUAT,
    ]


def fork_bomb() -> list[Mainframe]:
    """The forks on its screen double until they burst out, which is more than it can take."""
    doubling = [
        cackling(tween(IDLE, FLEXING, min(1, 0.7 + beat)), beat).but(display="forks", beat=beat)
        for beat in range(4)
    ]
    x, y = locate(FLEXING, (13, -60))
    fired = doubling[-1].but(strike=(x, y), in_front=(flare((x, y), 64),))
    return [
        *(pose.marked(glint=(x, y)) for pose in doubling),
        fired,
        alarmed(FLEXING).but(display="blue", scowl=-14),
        alarmed(FLEXING).but(display="blue", scowl=-14),
        crashed()[0].but(cue="land"),
    ]


def crashed() -> list[Mainframe]:
    return [ranting(FROZEN, beat).but(beat=beat) for beat in range(4)]


def hit() -> list[Mainframe]:
    rocked = alarmed(IDLE, "hurt").but(base=(-16, -100), pitch=-8, display="roar", scowl=-8)
    return [rocked, tween(rocked, IDLE, 0.55)]


def _stricken(wreck: float, expression: str = "shock") -> Mainframe:
    """The diskette has flown from his hand."""
    pose = alarmed(IDLE, expression).but(display="blue", scowl=-18, wreck=wreck, beat=3)
    return pose.but(far_arm=pose.far_arm.but(hand="open", prop=None))


def wrecked() -> list[Mainframe]:
    def slumped(beat: int, phase: float) -> Mainframe:
        pose = dazed(_stricken(1), wave(phase)).but(display="dead", beat=beat)
        return pose.but(
            behind=(plume((130, -90), -76, 120, phase, SMOKE),),
            in_front=(dizzy_stars(pilots_head(pose) - (4, 48), phase, 32),),
        )

    return [slumped(*each) for each in enumerate(phases(4))]


def collapsing() -> list[Mainframe]:
    """Eyes, arms and legs come off, and the rest hangs there until he looks down."""
    blasts = {0: (30, -190), 0.1: (-60, -250), 0.2: (90, -240), 0.3: (-70, -130), 0.42: (60, -110)}
    bursting = [
        _stricken(wreck, "hurt").but(in_front=(blast(place, 62),))
        for wreck, place in blasts.items()
    ]
    hanging = _stricken(0.75)
    looking = hanging.but(head_tilt=40, bend=30, lean=14)
    landed = _stricken(0.95, "hurt").but(display="dead", cue="land")
    return [
        *bursting,
        _stricken(0.58),
        *[hanging] * 2,
        *[looking] * 4,
        _stricken(0.89),
        landed.but(in_front=(blast((-90, -70), 80), blast((90, -80), 90))),
        wrecked()[0].but(in_front=(blast((-90, -90), 80, 0.7), blast((90, -100), 90, 0.7))),
    ]
