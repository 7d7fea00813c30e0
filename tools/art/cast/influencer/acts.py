"""The Influencer struts, poses, streams, fires her flash and swipes at the ankles."""

from tools.art.cast.influencer.figure import BUILD, HEART, RING_AT
from tools.art.ink.color import WHITE
from tools.art.ink.geometry import Points, rotated, star
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import PINK
from tools.art.reactions.body import Body
from tools.art.rig.acting import settling, winding_up
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import Arm, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent

STRUT = Gait(stride=150, drawings=8, lift=16, bob=3.5, centre=-8)
GLARE = "#b8f4ff"

STANCE = Pose(
    hip=(-10, -102),
    lean=-4,
    bend=-8,
    head_tilt=-6,
    expression="sneer",
    near_arm=Arm((-24, -106), "relaxed", -40, elbow=-1, length=0.85),
    far_arm=Arm((34, -128), "grip"),
    near_leg=planted(BUILD, -30, facing=0.8),
    far_leg=planted(BUILD, 14, roll=24),
    aim=-62,
)
BODY = Body(BUILD, STANCE)


def _ring(pose: Pose) -> Points:
    figure = BODY.figure(pose)
    return figure.hand(near=False) + rotated((RING_AT, 0), figure.aim)


def _glaring(pose: Pose, size: float) -> Pose:
    x, y = _ring(pose)

    def glare(pen: Pen) -> None:
        pen.fill(star(x, y, size, size * 0.3, 8), GLARE, 0.7)
        pen.fill(star(x, y, size * 0.6, size * 0.22, 4), WHITE)

    return pose.but(in_front=(glare,))


def _liked(pose: Pose, phase: float) -> Pose:
    x, y = _ring(pose)

    def hearts(pen: Pen) -> None:
        for n in range(3):
            age = (phase + n) / 3
            with pen.at((x + 22 * wave(age + n / 3), y - 26 - 40 * age), scale=1.2 - 0.5 * age):
                pen.shape(HEART, PINK, 1.5, 0.6)

    return pose.but(in_front=(hearts,))


def standing() -> list[Pose]:
    return [
        STANCE.swayed(2.5 * wave(p), 1.2 * wave(2 * p)).but(
            head_tilt=-6 + 4 * wave(p, 0.2), aim=-62 + 3 * wave(p, 0.1), trail=Trail(phase=p)
        )
        for p in phases(6)
    ]


def walking() -> list[Pose]:
    steps = walk(BUILD, STANCE.but(hip=(-8, -95)), STRUT)
    return [
        pose.near_hand(-24 + 20 * wave(p, -0.25), -98, length=1).but(trail=Trail(0.4, phase=p))
        for p, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def posing() -> list[Pose]:
    """One heel kicked up, and a hand to her hair."""
    pose = STANCE.but(lean=8, bend=-16, head_tilt=-18, aim=-48).far_hand(52, -160)
    pose = pose.near_hand(-50, -176, hand="open", wrist=-30, elbow=1, length=1)
    pose = pose.near_foot(-58, -64, angle=110).but(far_leg=planted(BUILD, -2))
    laughing = pose.swayed(2, 2).but(expression="laugh", head_tilt=-8, trail=Trail(phase=0.5))
    return [pose, _glaring(laughing, 34)]


def taking_a_selfie() -> list[Pose]:
    still, snapped = posing()
    return [blend(STANCE, still, 0.5), still, still, snapped, still, snapped, STANCE]


def streaming() -> list[Pose]:
    """She holds the camera high, and waves to her followers."""
    pose = STANCE.but(lean=-10, head_tilt=-20, aim=-52).far_hand(40, -170)
    return [
        _liked(
            pose.swayed(0, 2 * wave(p))
            .near_hand(-74 + 8 * wave(p), -176, hand="open", wrist=24 * wave(p), elbow=1, length=1)
            .but(expression="laugh" if p < 0.5 else "sneer", trail=Trail(phase=p)),
            p,
        )
        for p in phases(4)
    ]


def flash() -> list[Pose]:
    """She levels the ring at his face, shields her own, and lets it charge."""
    aimed = STANCE.but(hip=(-26, -92), lean=-8, head_tilt=4, expression="grit", aim=-12)
    aimed = aimed.far_hand(6, -138).near_hand(-44, -112)
    fired = aimed.but(lean=-18, head_tilt=10, looks_back=True, expression="laugh", aim=-6)
    fired = fired.far_hand(18, -146).but(trail=Trail(1, phase=0.3))
    charge = [_glaring(aimed, size) for size in (0.1, 16, 24, 32, 40)]
    x, y = _ring(aimed)
    return [
        *(each.marked(glint=(x, y)) for each in (blend(STANCE, aimed, 0.55), *charge)),
        _glaring(fired, 70).but(strike=(x, y)),
        *settling(fired, STANCE),
    ]


def swipe() -> list[Pose]:
    """Left, like an unwanted photograph."""
    drawn = STANCE.but(hip=(-22, -76), lean=4, bend=6, expression="grit", aim=-176)
    drawn = drawn.far_hand(-30, -112, elbow=1).near_hand(-56, -86, length=1)
    low = STANCE.but(
        hip=(-12, -46), lean=44, bend=16, head_tilt=6, expression="shout", aim=6,
        near_leg=planted(BUILD, -70, roll=50), far_leg=planted(BUILD, 22), trail=Trail(1, lift=0.4),
    )  # fmt: skip
    low = low.far_hand(72, -42).near_hand(-44, -84, hand="open", length=1)
    wake = crescent((40, -34), 138, (-170, 4), 60, SMEAR, 0.7, 0.22)
    return [
        *winding_up(STANCE, drawn, (80, -16)),
        low.but(strike=(152, -26), behind=(wake,)),
        *settling(low.swayed(-6, 0).but(expression="grit"), STANCE),
    ]
