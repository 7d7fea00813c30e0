"""Captain Torrent leaning on his anchor, rolling along with it and bellowing."""

from typing import cast

from tools.art.cast.captain_torrent.anchor import LENGTH
from tools.art.cast.captain_torrent.figure import ANCHOR_BEHIND, BUILD, Skipper
from tools.art.cast.captain_torrent.head import SURF
from tools.art.reactions.accents import quiver
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import plume
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import Arm, Trail
from tools.art.rig.skeleton import Figure

ROLL = Gait(stride=100, drawings=8, lift=12, bob=4, heel_strike=22, toe_off=26, centre=-10)
NEAR_FOOT, FAR_FOOT = -44, 12

STAND = Skipper(
    hip=(-12, -70),
    near_arm=Arm((-62, -84), "fist", 20),
    far_arm=Arm((0, 0)),
    near_leg=planted(BUILD, NEAR_FOOT, facing=0.85),
    far_leg=planted(BUILD, FAR_FOOT),
    lean=-2,
    expression="sneer",
    order=ANCHOR_BEHIND,
    anchor=(92, -LENGTH),
    anchor_turn=-2,
).gripping()


def standing() -> list[Skipper]:
    return [
        STAND.swayed(0, 2 * wave(phase))
        .but(bend=3 * wave(phase, 0.1), trail=Trail(0.3 * wave(phase, 0.25)))
        .gripping()
        for phase in phases(4)
    ]


def walking() -> list[Skipper]:
    steps = cast(list[Skipper], walk(BUILD, STAND.but(hip=(-10, -67)), ROLL))
    return [
        pose.but(
            lean=4 * wave(phase),
            anchor=(88, -LENGTH - 14 + 4 * wave(2 * phase, -0.05)),
            anchor_turn=8 * wave(phase, 0.15),
            trail=Trail(0.4 * wave(phase, 0.2), 0.5 + 0.4 * wave(2 * phase)),
        )
        .near_hand(-58 + 14 * wave(phase, -0.25), -84)
        .gripping()
        for phase, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def laughing() -> list[Skipper]:
    return [
        STAND.swayed(0, 2 + 3 * way)
        .but(lean=-9 + 2 * way, bend=-8, head_tilt=-20 + 5 * way, expression="laugh")
        .but(hat_pop=6 - 5 * way)
        .near_hand(-14, -100 + 3 * way, hand="open", wrist=0)
        .gripping()
        for way in (-1, 1)
    ]


def hailing() -> list[Skipper]:
    """He bawls at the cranes, and points where he wants it."""
    up = STAND.but(lean=-8, bend=-6, head_tilt=-26, expression="shout").gripping()
    one, other = (
        up.near_hand(-76 + 8 * way, -238, hand="point", wrist=12 * way, elbow=1) for way in (-1, 1)
    )
    return [*(one, other) * 3, STAND]


def _brandishing(phase: float, flush: float) -> Skipper:
    pose = STAND.but(
        hip=(-12, -68 + 3 * wave(phase, 0.25)), lean=-8, bend=-8, head_tilt=-14, flush=flush,
        expression="shout", hat_pop=6 + 22 * flush, anchor=(92, -196 + 5 * wave(phase, 0.25)),
        anchor_turn=-176, trail=Trail(-0.6 * wave(phase, 0.25)),
    )  # fmt: skip
    return pose.near_hand(-92, -176, hand="fist", elbow=1).gripping(34)


def taunt() -> list[Skipper]:
    """He lifts the anchor in one hand, and thinks that a great joke."""
    return [STAND, *[_brandishing(phase, 0) for phase in phases(2)] * 3, *laughing() * 3, STAND]


def rage() -> list[Skipper]:
    """He turns purple, and spouts like a whale."""

    def spouting(phase: float) -> Skipper:
        pose = _brandishing(phase, 1)
        x, y = Figure(BUILD, pose).head
        jets = (plume((x, y - 24), way, 84, phase, SURF) for way in (-165, -128))
        return pose.but(behind=(*jets, quiver(pose.on_anchor(110), 74, (0,))))

    swelling = STAND.but(lean=10, expression="grit", flush=0.6, head_size=1.1).gripping()
    return [swelling, swelling, *[*map(spouting, phases(2))] * 5, swelling]
