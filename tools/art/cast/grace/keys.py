"""Scott's shorthand fitted to Grace, her guard, and the marks by which she bears an enemy."""

from functools import partial

from tools.art.cast.grace.colors import WAKE
from tools.art.cast.grace.figure import BUILD
from tools.art.cast.scott.story import keys, wakes
from tools.art.cast.scott.story.keys import between, key, on
from tools.art.ink.geometry import rotated
from tools.art.rig.pose import Drawing, Leg, Pose, Trail
from tools.art.rig.smears import speed_lines

bent, fist = partial(keys.bent, build=BUILD), partial(keys.fist, build=BUILD)
arc, whirl, dart = (partial(each, color=WAKE) for each in (wakes.arc, wakes.whirl, wakes.dart))

_ALONG_THE_BODY = 60


def rear(heel: float = 10, length: float = 0.95) -> Leg:
    return on(-50, heel, 0.9, length)


def lead(roll: float = 0, length: float = 0.97) -> Leg:
    return on(38, roll, 1, length)


GUARD = key(
    (-6, -76),
    (6, 12, 2),
    (bent(122, 24, "open", wrist=-24, length=0.92), bent(52, -22, "open", wrist=-26)),
    (rear(), lead()),
    "set",
    (0, 0, 0),
)
SETTLED = GUARD.swayed(-1, 4).but(bend=GUARD.bend + 4, trail=Trail(0.2, -0.1, -0.6))
"""The last drawing of nearly every move, so that it is stored once."""


def recovering(start: Pose) -> list[Pose]:
    return [between(start, GUARD, 0.55, expression="set", trail=Trail(-0.7, 0.3, 0.5)), SETTLED]


def bearing(pose: Pose, x: float, y: float, heading: float) -> Pose:
    """With an enemy's collar at that point, and his feet that way from it: 180 is behind her."""
    across, down = rotated((_ALONG_THE_BODY, 0), heading)
    return pose.marked(hold=(x, y), hold_tip=(x + float(across), y + float(down)))


def tremor(x: float, reach: float) -> Drawing:
    """Lines that fly up from the ground on both sides of a blow on it."""
    lines = (
        [(x + side * reach * near, -rise * 0.3 - 2), (x + side * reach * far, -rise)]
        for side in (-1, 1)
        for near, far, rise in ((0.55, 0.75, 46), (0.66, 0.94, 28), (0.72, 1, 8))
    )
    return speed_lines(*lines, width=4)
