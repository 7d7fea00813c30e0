"""The two answers to a blow: catching it, and rolling through it."""

from tools.art.cast.scott.attacks import WAKE
from tools.art.cast.scott.stance import GUARD
from tools.art.cast.scott.story.keys import bent, between, fist, key, lead, leg, on, rear, settling
from tools.art.cast.scott.story.recoveries import curled
from tools.art.cast.scott.story.wakes import arc, dart
from tools.art.ink.color import WHITE
from tools.art.ink.pen import Pen
from tools.art.rig.pose import CHIN_OVER_ARM, Drawing, Pose, Trail
from tools.art.rig.smears import speed_lines

_HALF_A_BRACE = "M-22,-92 C8,-92 2,-62 2,-40 Q2,-6 24,0"
# How far he has turned, and how far to lower him to touch the ground.
_ROLL = ((95, -19), (135, -24), (175, -11), (215, 9), (255, 17), (295, 11), (335, 2))


def _brace(x: float, strength: float) -> Drawing:
    """The closing brace of a catch block, from head to shin, so that it meets any blow."""

    def draw(pen: Pen) -> None:
        for side in (-1, 1):
            with pen.at((x, -108), stretch=(1, side)):
                pen.brush(_HALF_A_BRACE, 15 * strength, WAKE, 0.9, ends=(0.1, 0.2))
                pen.brush(_HALF_A_BRACE, 6 * strength, WHITE)

    return draw


def catch() -> list[Pose]:
    caught = key(
        (-8, -72),
        (12, 14, 6),
        (
            fist(58, -80, "open", size=1.4, wrist=42, shoulder=(8, 2), flip=True),
            fist(70, -140, "open", size=1.45, wrist=-48),
        ),
        (rear(30, 0.86), lead()),
        "grit",
        (1, 1, 0.3),
        order=CHIN_OVER_ARM,
        aim=-95,
    )
    giving = caught.swayed(-7, 3).but(lean=6, trail=Trail(-0.5, -0.5, 0.3))
    turning_aside = key(
        (-8, -74),
        (6, 16, 6),
        (fist(34, -92, "open", size=1.2, wrist=10), fist(60, -132, "open", size=1.2, wrist=-20)),
        (rear(22), lead()),
        "set",
        (-0.5, -0.4, 0),
        aim=-80,
    )
    return [
        caught.but(behind=(_brace(88, 1),)),
        giving.but(behind=(_brace(93, 0.7),)),
        between(giving, turning_aside, 0.5, behind=(_brace(97, 0.3),)),
        turning_aside,
        *settling(turning_aside),
    ]


def dodge() -> list[Pose]:
    """Ten drawings of roll, and five in which he comes up with his guard down."""
    ducking = key(
        (-12, -56),
        (52, 24, 18),
        (bent(70, 10, "open"), bent(40, 0, "open")),
        (leg(-66, -26, 66), on(26, 14, length=0.88)),
        "grit",
        (0.9, 0.9, 0.6),
        aim=-30,
    )
    diving = key(
        (-26, -70),
        (88, 34, 62),
        (fist(54, -16, "open"), fist(74, -20, "open")),
        (leg(-100, -52, 110), leg(-66, -30, 84, 0.9)),
        "grit",
        (1, 1, 0.4),
        aim=-20,
    )
    rolling = [
        curled(degrees, sink).but(
            trail=Trail(0.8, 0.6),
            behind=(
                speed_lines("M-150,-22 L-62,-22", "M-128,-52 L-70,-52", "M-140,-82 L-58,-82"),
                *arc((0, -52), 68, (degrees / 4 - 235, degrees / 4 - 105), 18, 0.7),
            ),
        )
        for degrees, sink in _ROLL
    ]
    arriving = key(
        (-12, -38),
        (36, 36, 20),
        (bent(120, 60, "open"), bent(40, 10, "open")),
        (rear(60, 0.72), lead(0, 0.86)),
        "grit",
        (0.9, 0.8, -0.4),
    )
    unguarded = key(
        (0, -58),
        (32, 18, 6),
        (bent(165, 125, "open"), bent(55, 25, "open")),
        (rear(44, 0.82), lead()),
        "set",
        (-0.9, -0.8, 0.2),
    )
    return [
        ducking.but(behind=dart((-120, -70), (10, -76), 50, 0.5)),
        diving.but(behind=arc((-20, -10), 108, (-160, -50), 24, 0.6)),
        *rolling,
        arriving.but(cue="step"),
        between(arriving, unguarded, 0.55),
        unguarded,
        between(unguarded, GUARD, 0.4, trail=Trail(-0.4, -0.3, -0.3)),
        *settling(unguarded)[1:],
    ]
