"""Ada's second special, the Bubble Sort: she corkscrews up, and everyone near floats to the top."""

import math

from tools.art.cast.ada.colors import THREADS
from tools.art.cast.ada.figure import ADA
from tools.art.cast.ada.keys import amber
from tools.art.cast.scott.clip import carrying
from tools.art.cast.scott.story.keys import bent, key, lead, leg, rear, turned
from tools.art.cast.scott.story.wakes import arc, whirl
from tools.art.ink.color import WHITE, Color
from tools.art.ink.geometry import ellipse, rotated, star
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Drawing, Pair, Pose, View
from tools.art.rig.sprite import reel
from tools.art.sheet import write_sheet

_BUBBLES = 9
_COLUMN = (4, -158)
"""The heights between which they rise."""


def bake() -> None:
    poses = [carrying(pose) for pose in bubble_sort()]
    write_sheet("ada_bubble_sort", {"bubble_sort": reel(ADA, poses)})


def _bubble(pen: Pen, place: Pair, radius: float, color: Color) -> None:
    with pen.at(place):
        pen.fill(ellipse(0, 0, radius), color, 0.3)
        pen.stroke(ellipse(0, 0, radius), 3, color)
        shine = [rotated((radius * 0.66, 0), angle) for angle in range(-100, -10, 10)]
        pen.brush(shine, 1.5 + radius * 0.16, WHITE)


def _helix(phase: float, *, near: bool, count: int = _BUBBLES) -> Drawing:
    """Bubbles wind round her, in order: the largest has got to the top."""

    def draw(pen: Pen) -> None:
        for index in range(count):
            risen, angle = index / (_BUBBLES - 1), index * 2.4 + phase * math.tau
            x, y = (58 + 48 * risen) * math.cos(angle), _COLUMN[0] + _COLUMN[1] * risen - 16
            if (math.sin(angle) > 0 and abs(x) > 44) == near:
                _bubble(pen, (x, y), 8 + 15 * risen, THREADS[index % len(THREADS)])

    return draw


def _pops(pen: Pen) -> None:
    for index, (x, y) in enumerate(((-92, -150), (88, -168), (70, -64), (-70, -52))):
        pen.stroke(star(x, y, 22 - 3 * index, 12 - 2 * index, 8), 2.6, THREADS[index])


def _corkscrew(spread: float, view: View, phase: float) -> Pose:
    """Upside down, in the splits."""
    drop = -96 + 92 * (1.2 - spread)
    upright = key(
        (0, -96),
        (0, 0, 0),
        (bent(215, 262, "open"), bent(-35, -82, "open")),
        (
            leg(-94 * spread, drop, -70 * spread, 1, facing=-1, knee=-1, size=1.2),
            leg(94 * spread, drop, 70 * spread, 1, size=1.2),
        ),
        "joy",
        (0, 0, -1.2),
        view,
    )
    foot = -360 * phase
    wakes = (
        *whirl((0, -140), 124, (foot + 240, foot), 0.85, 30),
        *whirl((0, -56), 70, (foot + 400, foot + 180), 0.6, 16),
    )
    pose = turned(upright, 180, upright.hip).shifted(0, -26)
    return pose.but(
        mirrored=phase >= 0.5,
        strike="far_leg",
        behind=(*amber(wakes), _helix(phase / 2, near=False)),
        in_front=(_helix(phase / 2, near=True),),
    )


def bubble_sort() -> list[Pose]:
    coiled = key(
        (-8, -48),
        (34, 26, -6),
        (bent(160, 150, "open"), bent(40, 70, "open")),
        (rear(44, 0.8), lead()),
        "grit",
        (-0.5, -0.3, 1),
    )
    tucked = key(
        (0, -84),
        (10, 36, 14),
        (bent(70, -10, "open"), bent(40, -30, "open")),
        (leg(6, -52, 60, 0.9), leg(26, -62, 50, 0.9)),
        "grit",
        (0.8, 0.6, 0),
    )
    opening = key(
        (-4, -88),
        (6, -6, 4),
        (bent(200, 220, "open"), bent(-16, -40, "open")),
        (leg(-34, -34, 70), leg(26, -48, 40)),
        "joy",
        (0, 0.4, 1.3),
    )
    views: tuple[tuple[float, View], ...] = (
        (1, "quarter"), (0.62, "back"), (1, "back"), (0.62, "quarter"),
    )  # fmt: skip
    turn = [_corkscrew(spread, view, step / 4) for step, (spread, view) in enumerate(views)]
    centre = (0, -100)
    return [
        coiled.but(behind=(_helix(0.1, near=False, count=4), _helix(0.1, near=True, count=4))),
        turned(tucked, -100, centre).but(behind=amber(arc(centre, 84, (90, -60), 26))),
        # A leap's drawings are spread over its rise and its fall, and she spins only on the way up.
        *turn * 5,
        turned(tucked, 90, centre).but(behind=(*amber(arc(centre, 84, (250, 90), 26)), _pops)),
        opening,
    ]
