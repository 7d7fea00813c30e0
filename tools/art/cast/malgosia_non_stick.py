"""Malgosia's second special, the Non-Stick: whatever meets her pan slides off, and is served."""

import numpy as np

from tools.art.cast.malgosia.hero.figure import HEROINE
from tools.art.cast.malgosia.hero.keys import (
    LEAD,
    STANCE,
    WAKE,
    flash,
    hand,
    key,
    pan,
    recovering,
    ring,
)
from tools.art.cast.malgosia.hero.pan import bowl_at, gripped
from tools.art.cast.scott.clip import above_ground, carrying
from tools.art.cast.scott.story.keys import between, on
from tools.art.ink.color import WHITE
from tools.art.ink.geometry import ellipse, rotated, star
from tools.art.ink.palette import GOLD, IVORY
from tools.art.ink.pen import Pen
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import Drawing, Pair, Pose, Trail
from tools.art.rig.sprite import reel
from tools.art.sheet import write_sheet

_CENTRE, _RADIUS = (0, -108), 104
_EGG_WHITE = (
    "M-20,-2 C-22,-16 -6,-18 2,-14 C14,-20 26,-8 20,2 C24,16 6,18 -2,13 C-12,18 -24,10 -20,-2Z"
)


def bake() -> None:
    clips = {"non_stick": non_stick(), "sunny_side": sunny_side()}
    write_sheet(
        "malgosia_non_stick",
        {
            name: reel(HEROINE, [carrying(gripped(above_ground(pose))) for pose in poses])
            for name, poses in clips.items()
        },
    )


def _glaze(phase: float) -> Drawing:
    """A shell of light on either side, with glints that slide down it."""

    def draw(pen: Pen) -> None:
        for side in (0, 180):
            for inset, half, width in ((0, 62, 13), (15, 36, 5)):
                angles = side + np.linspace(-half, half, 24)
                edge = [rotated((_RADIUS - inset, 0), each) + _CENTRE for each in angles]
                pen.brush(edge, width * (1 + 0.15 * wave(phase)), WAKE)
                pen.brush(edge, width * 0.4, WHITE)
            for slide in (phase, (phase + 0.5) % 1):
                angle = side + (1 if side == 0 else -1) * (100 * slide - 56)
                x, y = rotated((_RADIUS, 0), angle) + _CENTRE
                pen.fill(star(x, y, 17 - 9 * abs(slide - 0.4), 3, 4), WHITE)

    return draw


def _egg(place: Pair, turn: float, flatten: float = 1) -> Drawing:
    def draw(pen: Pen) -> None:
        with pen.at(place, turn, 1.1, (1, flatten)):
            pen.shape(_EGG_WHITE, IVORY, 2.5)
            pen.shape(ellipse(1, -1, 8), GOLD, 2.5, 0.7, highlights=[ellipse(3, -4, 2.5)])

    return draw


def non_stick() -> list[Pose]:
    """She waits behind the pan, and beckons."""

    def waiting(phase: float) -> Pose:
        beckon = hand(-52, -150 + 4 * wave(phase), "open", wrist=30 * wave(phase))
        pose = key(
            (-6, -74),
            (2, -14, 2),
            (pan(30, -92, -68, 1, 1.4), beckon),
            (on(-52, 20, length=0.9), LEAD),
            "poised",
            (0, 0, 0),
        ).but(trail=Trail(0.2 * wave(phase), 0.3, 0.5, phase))
        return pose.but(strike="near_arm", behind=(_glaze(phase / 2),))

    held = [waiting(phase) for phase in phases(4)]
    # Nobody came.
    let_down = between(held[0], STANCE, 0.2, expression="eye_roll")
    return [between(STANCE, held[0], 0.85), *held, *[let_down] * 3, recovering(let_down)[-1]]


def sunny_side() -> list[Pose]:
    """The clang, a whole turn with the pan at arm's length, and an egg for her trouble."""
    rung = key(
        (-14, -68),
        (-10, -10, 0),
        (pan(22, -92, -78, 1, 1.55), hand(-58, -132, "open")),
        (on(-52, 20, length=0.9), LEAD),
        "grit",
        (-0.9, -0.6, 0.8),
    )
    served = key(
        (6, -92),
        (8, -12, -2),
        (pan(62, -116, -2, 0.5, 1.6), hand(-62, -140, "open")),
        ((-66, -66), on(8, 44)),
        "shout",
        (1.4, 1, 1.3),
    )
    tossed = key(
        (0, -88),
        (-4, -18, -20),
        (pan(30, -116, -14, 0.4, 1.1), hand(-44, -128, "open")),
        (on(-40, 30, length=0.9), LEAD),
        "poised",
        (-0.5, -0.3, 0.4),
    )
    caught = tossed.swayed(0, 6).but(head_tilt=4, expression="wink", trail=Trail(0.2, 0, -0.3))
    x, y = bowl_at(caught)
    whirl = ring((0, -114), 166, (300, 4))
    return [
        rung.but(behind=(flash(bowl_at(rung), 78),)),
        served.but(strike="near_arm", behind=(*whirl, flash(bowl_at(served), 54, 14))),
        served.but(mirrored=True, strike="near_arm", behind=ring((0, -114), 166, (470, 184))),
        tossed.but(in_front=(_egg((78, -206), -30),)),
        tossed.but(in_front=(_egg((86, -178), 50, 0.7),)),
        *[caught.but(in_front=(_egg((x, y - 3), -12, 0.45),))] * 3,
        recovering(caught)[-1],
    ]
