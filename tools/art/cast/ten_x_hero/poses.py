"""The drawings that Ten-X needs as a hero, and never did as a rival."""

from tools.art.cast.ten_x.colors import BASS, TREBLE
from tools.art.cast.ten_x.figure import BUILD
from tools.art.cast.ten_x.keytar import LENGTH, flying_note, on_keytar
from tools.art.cast.ten_x.stance import BODY, STANCE, head_banging, kneeling, playing
from tools.art.ink.color import Tone
from tools.art.ink.geometry import rotated, vector
from tools.art.reactions.accents import sweating
from tools.art.reactions.body import Kick, Reach, turned
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import DUST, plume, thump
from tools.art.rig.gait import planted
from tools.art.rig.pose import Arm, Drawing, Hand, Leg, Pair, Pose, Side, Trail, blend
from tools.art.rig.smears import crescent, speed_lines, streak

RUN_STRIDE = 270

_BALL_CENTRE = (0, -72)
_TOE_BACK = planted(BUILD, -36, 34, 0.85)
_LUNGING = STANCE.swayed(12, 12).but(
    lean=14, bend=2, expression="shout", near_leg=_TOE_BACK, trail=Trail(1.1, 1)
)


def _rings(centre: Pair, tone: Tone, *reaches: float, heading: float = 0) -> Drawing:
    arcs = (
        [rotated((reach, 0), heading + turn) + centre for turn in range(-50, 51, 10)]
        for reach in reaches
    )
    return speed_lines(*arcs, width=6, color=tone.base, alpha=1)


def _sounding(pose: Pose, tone: Tone, *reaches: float) -> Pose:
    """The blow is the sound that leaves the tip of the neck."""
    tip = on_keytar(BODY.figure(pose), 16, -2)
    return pose.but(in_front=(_rings(tip, tone, *reaches),), strike=tip)


def _by_the_neck(pose: Pose, wrist: Pair, aim: float, elbow: Side = -1) -> Pose:
    """`aim` is the neck's heading, so the body of the keytar sticks out the other way."""
    return pose.but(far_arm=Arm(wrist, "grip", elbow=elbow), aim=aim)


def _tail(pose: Pose) -> Pair:
    return on_keytar(BODY.figure(pose), 16 - LENGTH, 0)


def _fist_at(pose: Pose, x: float, y: float, hand: Hand = "grip", elbow: Side = -1) -> Pose:
    """With the middle of his far fist there, and the keytar left to its strap."""
    pose = pose.but(far_arm=Arm((x, y), hand, elbow=elbow, size=1.15), aim=None)
    for _ in range(8):
        miss = vector(x, y) - BODY.figure(pose).hand(near=False)
        pose = pose.far_hand(*(miss * 0.6 + pose.far_arm.at))
    return pose


def _flung(pose: Pose, x: float, y: float, hand: Hand = "open") -> Pose:
    """With his near arm thrown out."""
    return pose.but(near_arm=Arm((x, y), hand, elbow=1 if y < -150 else -1, size=1.15))


def run() -> list[Pose]:
    """He never misses a note."""

    def leg(phase: float) -> Kick:
        return Kick(94 + 50 * wave(phase), 0.84 - 0.2 * wave(phase, 0.25), 25)

    def stride(phase: float) -> Pose:
        arms, legs = (Reach(90), Reach(90)), (leg(phase + 0.5), leg(phase))
        pose = BODY.key((20, 4, 2), "sneer", arms, legs, trail=Trail(1.3, 1.2, 0.4, phase))
        pose = BODY.feet_above_ground(pose.shifted(0, 14 - 7 * abs(wave(phase))))
        pose = pose.but(cue="" if phase % 0.5 else "step")
        return playing(pose, (52, pose.hip[1] - 22), -22 + 4 * wave(phase), 6 * wave(phase))

    return [stride(phase) for phase in phases(6)]


def skid() -> Pose:
    pose = STANCE.swayed(-16, 20).but(
        lean=-20, expression="grit", trail=Trail(-1.2, -1),
        near_leg=planted(BUILD, -30), far_leg=planted(BUILD, 50, -34),
    )  # fmt: skip
    return playing(pose, (14, -116), -44).but(in_front=(plume((56, -6), -24, 50, 0.4, DUST),))


def _kneeling(nod: float) -> Pose:
    near, far = kneeling(-22, 30)
    pose = STANCE.but(
        hip=(-22, -30), lean=42 + 2 * nod, bend=38, head_tilt=16 + 6 * nod,
        near_leg=near, far_leg=far, trail=Trail(0.4 - 0.3 * nod, 0, -0.9),
    )  # fmt: skip
    return playing(pose, (48, -30), -6, 6 * nod)


def crouch() -> list[Pose]:
    return [_kneeling(nod) for nod in (-1, 1)]


def teeter() -> list[Pose]:
    def wobbling(tip: float) -> Pose:
        arms = Reach(-140 - 50 * tip, elbow=1), Reach(-30 + 60 * tip)
        legs = Kick(135 + 16 * tip, 0.85), planted(BUILD, 6, 30)
        pose = BODY.key((20 + 8 * tip, -24, 16), "worried", arms, legs, trail=Trail(-0.6, -0.5))
        return sweating(BODY, pose, tip)

    return [wobbling(0), wobbling(1)]


def catch() -> Pose:
    """On the keys, with a chord."""
    pose = STANCE.swayed(-10, 14).but(lean=-12, expression="grit", trail=Trail(-1, -0.8, 0.6))
    pose = _by_the_neck(pose, (34, -168), -86).but(near_arm=Arm((22, -108), "open", -40))
    return pose.but(in_front=(_rings((46, -124), TREBLE, 30, 44),))


def somersault() -> list[Pose]:
    tucked = BODY.key(
        (30, 60, 44), "laugh", (Reach(60, 0.7, "fist"), Reach(40, 0.7, "fist")),
        (Kick(62, 0.36, 40), Kick(48, 0.4, 40)), trail=Trail(0.8, 0.6, -0.8),
    )  # fmt: skip
    tucked = playing(tucked, (tucked.hip[0] + 46, tucked.hip[1] - 22), -24)

    def rolled(degrees: float) -> Pose:
        pose = turned(tucked, degrees).but(aim=degrees - 24)
        x, y = vector(*_BALL_CENTRE) - BODY.figure(pose).on_torso(18, -26)
        wake = crescent(_BALL_CENTRE, 74, (degrees + 90, degrees + 230), 14, BASS.base, 0.8)
        return pose.shifted(x, y).but(behind=(wake,))

    return [rolled(degrees) for degrees in (20, 110, 200, 290)]


def jab() -> list[Pose]:
    """The neck, like a pool cue."""
    back = playing(STANCE.swayed(-6, 4).but(lean=-10, trail=Trail(-0.4)), (22, -126), -12)
    poke = playing(_LUNGING, (76, -114), -12)
    return [back, _sounding(poke, TREBLE, 14, 26), blend(poke, STANCE, 0.5)]


def chord() -> Pose:
    pose = playing(head_banging(0.7).swayed(10, -4), (66, -110), -16, 12)
    pose = _sounding(pose.but(expression="shout"), BASS, 16, 30, 44)
    return pose.but(behind=(crescent((6, -140), 84, (-170, -20), 22, BASS.base, 0.7),))


def uppercut() -> list[Pose]:
    """A golfer's swing."""
    low = STANCE.swayed(-6, 22).but(lean=22, bend=16, expression="grit", trail=Trail(-0.5))
    low = _flung(_by_the_neck(low, (6, -78), -28), -40, -100, "fist")
    high = STANCE.swayed(10, -6).but(
        lean=-8, bend=-16, head_tilt=-18, expression="shout", near_leg=_TOE_BACK,
        trail=Trail(0.8, 0.8, -0.6),
    )  # fmt: skip
    high = _flung(_by_the_neck(high, (52, -150), 146), -56, -120)
    wake = crescent((14, -140), 132, (66, -26), 46, TREBLE.base, 0.75)
    over = _by_the_neck(high, (34, -190), 96).but(expression="laugh", trail=Trail(-0.4))
    return [low, high.but(strike=_tail(high), behind=(wake,)), over]


def low_jab() -> Pose:
    pose = playing(_kneeling(1).shifted(6, 0).but(expression="shout"), (76, -46), -16)
    return _sounding(pose, TREBLE, 14, 26)


def low_note() -> list[Pose]:
    raised = _kneeling(-1).but(near_arm=Arm((-46, -96), "open", elbow=1, size=1.2))
    struck = playing(_kneeling(1).but(expression="shout", trail=Trail(1, 0.8, -0.9)), (54, -30), 6)
    return [raised, _sounding(struck, BASS, 14, 26)]


def chop() -> list[Pose]:
    legs = Leg((-44, -52), 80), Leg((18, -44), 40)
    aloft = STANCE.but(hip=(-8, -92), near_leg=legs[0], far_leg=legs[1], expression="grit")
    raised = _by_the_neck(aloft.but(lean=-14, bend=-16), (-14, -190), 30, 1)
    down = aloft.but(lean=34, bend=20, head_tilt=16, expression="shout", trail=Trail(1, 1, 1))
    down = _flung(_by_the_neck(down, (46, -94), 218), -46, -140)
    wake = crescent((10, -110), 128, (-70, 36), 40, TREBLE.base, 0.75)
    return [_flung(raised, -50, -170, "fist"), down.but(strike=_tail(down), behind=(wake,))]


def split_leap() -> list[Pose]:
    def split(spread: float) -> Pose:
        legs = Kick(90 + 84 * spread, 0.6 + 0.46 * spread, 50), Kick(6, 0.5 + 0.6 * spread, 20)
        pose = BODY.key((-4, -10, -8), "shout", (Reach(90), Reach(90)), legs, shift=(0, 40))
        pose = playing(pose.but(trail=Trail(1.2, 1, 1)), (30, -104), -42)
        return _flung(pose, -50, -164, "point")

    wake = streak((-30, -52), (118, -52), 36, BASS.base, 0.7)
    return [split(0.45), split(1).but(strike="far_leg", behind=(wake,))]


def stamp() -> list[Pose]:
    """On the effects pedal."""
    poised = STANCE.swayed(-8, -2).but(lean=-10, head_tilt=18, far_leg=Leg((44, -66), -14))
    down = STANCE.swayed(8, 18).but(
        lean=14, bend=14, head_tilt=22, expression="shout", far_leg=planted(BUILD, 56),
        trail=Trail(-0.8, -0.5, 1),
    )  # fmt: skip
    down = playing(down, (52, -108), -30).but(strike="far_leg", behind=(thump((68, -12), 24),))
    return [playing(poised, (26, -140), -44), down]


def _gripping(pose: Pose, x: float, y: float, elbow: Side = -1) -> Pose:
    return _fist_at(pose, x, y, elbow=elbow).marked(hold="far_arm")


def hold() -> Pose:
    return _gripping(STANCE, 68, -130)


def earful() -> list[Pose]:
    """A chord from very near."""
    raised = _gripping(_flung(STANCE.but(lean=-12, expression="laugh"), -54, -206), 64, -130)
    struck = STANCE.swayed(4, 8).but(lean=12, head_tilt=8, expression="shout", trail=Trail(1, 0.8))
    struck = _gripping(struck.near_hand(4, -96), 72, -126)
    notes = (_rings((56, -134), BASS, 22, 36), flying_note((74, -196), TREBLE, 0.7, 14))
    return [raised, struck.but(strike=(76, -134), in_front=notes)]


def throw() -> list[Pose]:
    """Into the crowd, like a drumstick."""
    hoisted = STANCE.swayed(-10, 4).but(lean=-16, bend=-12, expression="grit", trail=Trail(-0.6))
    thrown = _fist_at(_flung(_LUNGING.but(lean=22), -46, -128), 104, -140, "open")
    wake = crescent((16, -132), 100, (-110, -4), 30, BASS.base, 0.7)
    return [
        _gripping(_flung(hoisted, -56, -112), 18, -206),
        thrown.marked(hold="far_arm").but(strike="far_arm", behind=(wake,)),
        blend(thrown, STANCE, 0.4).but(aim=None),
    ]


def back_throw() -> list[Pose]:
    """He ends it facing the other way."""
    hoisted, thrown, _ = throw()
    wake = crescent((-16, -132), 100, (-70, -176), 30, BASS.base, 0.7)
    return [hoisted, hoisted, thrown.but(mirrored=True, behind=(wake,)), STANCE.but(mirrored=True)]


def wielding() -> list[Pose]:
    """Drawn back, level and coming down. The game draws the weapon."""
    loaded = STANCE.swayed(-10, 4).but(lean=-14, expression="grit", trail=Trail(-0.6, -0.6))
    lunging = _flung(_LUNGING.swayed(-6, 4), -54, -124)
    level = crescent((14, -120), 152, (170, 2), 90, TREBLE.base, flatten=0.2)
    falling = crescent((30, -112), 130, (-95, 10), 44, TREBLE.base, 0.6)
    stooped = lunging.swayed(-2, 8).but(lean=26, bend=18)
    return [
        _fist_at(loaded, -30, -196, elbow=1),
        _fist_at(lunging, 75, -120).but(strike="far_arm", behind=(level,)),
        _fist_at(stooped, 70, -104).but(strike="far_arm", behind=(falling,)),
        _fist_at(lunging, 85, -110).but(strike="far_arm"),
        _fist_at(loaded.but(lean=-8), 30, -112),
    ]


def smash() -> list[Pose]:
    """How every concert ends."""
    down = STANCE.swayed(4, 34).but(
        lean=40, bend=26, head_tilt=20, expression="shout", trail=Trail(1.2, 1, 1.2),
        near_leg=planted(BUILD, -62, 30, 0.85), far_leg=planted(BUILD, 36),
    )  # fmt: skip
    down = _by_the_neck(down, (62, -62), 204).but(near_arm=Arm((50, -68), "fist"))
    wake = crescent((20, -100), 156, (-100, 26), 56, BASS.base, 0.75)
    struck = down.but(strike=_tail(down), behind=(wake, thump(_tail(down), 44)))
    return [struck, down.but(expression="laugh", trail=Trail(-0.6, -0.4, -0.6))]
