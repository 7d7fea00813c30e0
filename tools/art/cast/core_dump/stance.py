"""Core Dump leaning on his hammer, lugging it about and showing it off."""

from typing import cast

from tools.art.cast.core_dump.colors import MUD
from tools.art.cast.core_dump.figure import BUILD, HAMMER_IN_FRONT, Foreman, tween
from tools.art.cast.core_dump.hammer import LENGTH
from tools.art.ink.geometry import rotated, star
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.reactions.accents import quiver
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import DUST, plume
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import Arm, Leg, Trail
from tools.art.rig.skeleton import Figure

TRUDGE = Gait(stride=92, drawings=12, lift=12, bob=4, heel_strike=22, toe_off=26, centre=-10)
NEAR_FOOT, FAR_FOOT = -42, 10

STAND = Foreman(
    hip=(-12, -60),
    near_arm=Arm((0, 0)),
    far_arm=Arm((0, 0)),
    near_leg=planted(BUILD, NEAR_FOOT, facing=0.85),
    far_leg=planted(BUILD, FAR_FOOT),
    lean=2,
    bend=4,
    expression="sneer",
    order=HAMMER_IN_FRONT,
    hammer=(58, -LENGTH + 6),
    hammer_turn=-6,
).gripping()
BEARING_DOWN = STAND.but(
    hip=(-14, -50), lean=16, bend=12, head_tilt=8, expression="grit", hammer=(66, -112)
).gripping()
ALOFT = STAND.but(
    hip=(-12, -62), lean=-6, bend=-8, head_tilt=-16, expression="shout",
    hammer=(78, -176), hammer_turn=-152,
).gripping()  # fmt: skip


def tiptoe(roll: float) -> dict[str, Leg]:
    return {
        "near_leg": planted(BUILD, NEAR_FOOT, roll, facing=0.85),
        "far_leg": planted(BUILD, FAR_FOOT, roll),
    }


def chipping(pose: Foreman, phase: float, size: float = 1) -> Foreman:
    """Sparks, dust and lumps of road fly from where the bit meets the ground."""
    x = pose.bit[0]

    def chips(pen: Pen) -> None:
        pen.shape(star(x, -6, 20 * size, 8 * size, 6, 100 * phase), GOLD, 0, 0.5)
        for index, heading in enumerate((-150, -118, -58, -32)):
            flown = (22 + 30 * ((phase + index * 0.37) % 1)) * size
            across, up = rotated((flown, 0), heading)
            pen.shape(star(x + across, up, 6, 4.5, 3, 9 * flown), MUD, 1.5, 0.7)

    dust = [plume((x, -8), heading, 44 * size, phase, DUST) for heading in (-166, -14)]
    return pose.but(in_front=(*pose.in_front, *dust, chips))


def juddering(pose: Foreman, phase: float) -> Foreman:
    """The hammer shakes him: his cheeks, belly and hat each lag a little more."""
    kick, lag = wave(phase, -0.25), wave(phase)
    x, y = pose.hammer
    shaken = pose.swayed(0, 3 * lag).but(
        hammer=(x, y + 5 * kick),
        head_shift=(2 * kick, -3 * lag),
        hat_pop=pose.hat_pop + 7 + 6 * lag,
        trail=Trail(lift=kick),
        in_front=(quiver(pose.on_hammer(0, 40), 40 + 4 * kick, (pose.hammer_turn,)),),
    )
    return shaken.gripping()


def standing() -> list[Foreman]:
    """He breathes, and the hammer ticks over."""
    return [
        STAND.swayed(0, 1.5 * wave(phase))
        .but(
            bend=4 + 3 * wave(phase, 0.1),
            head_tilt=-3 * wave(phase, 0.2),
            trail=Trail(lift=0.5 * wave(phase, 0.3)),
            behind=(plume(STAND.on_hammer(30, 36), -8, 34, 2 * phase),),
        )
        .gripping()
        for phase in phases(8)
    ]


def walking() -> list[Foreman]:
    steps = cast(list[Foreman], walk(BUILD, STAND.but(hip=(-10, -58)), TRUDGE))
    return [
        pose.but(
            lean=-2 + 3 * wave(phase),
            hammer=(56, -136 + 4 * wave(2 * phase, -0.05)),
            hammer_turn=-18 + 5 * wave(phase, 0.15),
            hat_pop=2 + 2 * wave(2 * phase, 0.4),
            trail=Trail(lift=wave(2 * phase, 0.3)),
        ).gripping()
        for phase, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def taunt() -> list[Foreman]:
    """He revs the hammer at the sky, plants it, and points out who is next."""
    revs = [juddering(ALOFT.but(expression="laugh"), phase) for phase in phases(2)]
    pointing = STAND.but(lean=8, expression="shout").gripping()
    points = [
        pointing.far_hand(x, -164, hand="point", wrist=8, size=1.2).but(head_tilt=tilt)
        for x, tilt in ((122, -4), (114, 3))
    ]
    return [
        BEARING_DOWN,
        tween(STAND, ALOFT, 0.5).gripping(),
        *revs * 4,
        tween(STAND, ALOFT, 0.4).gripping(),
        chipping(BEARING_DOWN, 0.3).but(cue="land"),
        *points * 3,
        STAND,
    ]


def rage() -> list[Foreman]:
    """He reddens until the steam lifts his hat."""

    def boiling(phase: float) -> Foreman:
        pose = juddering(ALOFT.but(flush=1, hat_pop=26), phase)
        head = Figure(BUILD, pose).head
        jets = (plume((head[0], head[1] - 28), way, 76, phase) for way in (-160, -124))
        return pose.but(behind=tuple(jets))

    return [
        *(BEARING_DOWN.but(flush=flush, head_size=1 + flush / 8) for flush in (0, 0.4, 0.7, 1)),
        tween(STAND, ALOFT, 0.5).but(flush=1).gripping(),
        *[*map(boiling, phases(3))] * 3,
        chipping(BEARING_DOWN.but(flush=0.8), 0.6, 1.3).but(cue="land"),
        STAND.but(flush=0.4, expression="grit"),
    ]


def gloating() -> list[Foreman]:
    laughing = STAND.but(lean=-6, bend=-8, head_tilt=-18, expression="laugh")
    return [chipping(juddering(laughing, phase), phase, 0.7) for phase in phases(4)]
