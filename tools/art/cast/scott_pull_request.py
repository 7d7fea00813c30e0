"""Scott's second special, the Pull Request: he casts a branch, and hauls in whoever it hooks."""

import numpy as np

from tools.art.cast.scott.clip import above_ground, carrying, fluttering
from tools.art.cast.scott.figure import BUILD, SCOTT
from tools.art.cast.scott.story.keys import bent, fist, key, lead, leg, on, rear, settling
from tools.art.cast.scott.story.wakes import arc
from tools.art.ink.color import WHITE
from tools.art.ink.geometry import star
from tools.art.ink.palette import GOLD, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.super_scott.graph import BRANCH_COLORS, LIGHT, PINK, branch, commit
from tools.art.rig.pose import CHIN_OVER_ARM, Drawing, Pair, Pose, Trail
from tools.art.rig.skeleton import Figure
from tools.art.rig.smears import speed_lines
from tools.art.rig.sprite import reel
from tools.art.sheet import write_sheet

REACH = 322
_HEIGHT = -112
_COMMIT_SPACING = 66
_HOOK = "M-30,0 L0,0 C30,0 30,-40 0,-40 L-8,-40"
_ARROWHEAD = "M-4,-55 L-4,-25 -30,-40Z"


def bake() -> None:
    poses = [carrying(above_ground(pose)) for pose in fluttering(pull_request())]
    write_sheet("scott_pull_request", {"pull_request": reel(SCOTT, poses)})


def _hook(place: Pair, turn: float = 0, size: float = 1) -> Drawing:
    """An arrow that doubles back."""

    def draw(pen: Pen) -> None:
        with pen.at(place, turn, size):
            branch(pen, _HOOK, TOXIC.base)
            pen.shape(_ARROWHEAD, TOXIC, 3, 1.5)

    return draw


def _cast(pose: Pose, end: float, slack: float, *more: Drawing) -> Pose:
    """With the branch running from his fist to `end`, and a fork beside it."""
    start = Figure(BUILD, pose).hand(near=False)
    along = np.linspace(0, 1, 40)
    ripple = slack * np.sin(along * 3 * np.pi) * np.sin(along * np.pi)
    x = start[0] + (end - 28 - start[0]) * along
    y = start[1] + (_HEIGHT + 14 - start[1]) * along + ripple
    bow = np.clip(np.sin(np.clip((along - 0.25) / 0.65, 0, 1) * np.pi) * 1.7, 0, 1)
    fork = y + 34 * bow**2 * (3 - 2 * bow)

    def draw(pen: Pen) -> None:
        if end > 2 * _COMMIT_SPACING + start[0]:
            branch(pen, np.column_stack((x, fork))[8:], PINK)
            commit(pen, (x[22], fork[22]), 10, PINK)
        branch(pen, np.column_stack((x, y)), LIGHT.base)
        _hook((end, _HEIGHT + 14))(pen)
        for number, at in enumerate(np.arange(end - 34, start[0] + 24, -_COMMIT_SPACING)):
            commit(pen, (at, np.interp(at, x, y)), 10, BRANCH_COLORS[(number + 1) % 2])

    return pose.but(behind=(*more, draw))


def _snap(pen: Pen) -> None:
    pen.fill(star(REACH - 6, _HEIGHT - 6, 44, 24, 9), GOLD.base)
    pen.fill(star(REACH - 6, _HEIGHT - 6, 33, 18, 9), WHITE)


def pull_request() -> list[Pose]:
    twirling = key(
        (-14, -80),
        (-12, -6, 0),
        (bent(15, -5, "point"), fist(-34, -196, "grip", elbow=1)),
        (rear(8), leg(32, -34, 4)),
        "grit",
        (-0.5, -0.5, 0.2),
        order=CHIN_OVER_ARM,
    )
    whipping = key(
        (-2, -78),
        (6, -4, 0),
        (bent(120, 30), fist(34, -186, "grip")),
        (rear(30), lead(-14)),
        "shout",
        (0.7, 0.6, 0),
    )
    thrown = key(
        (10, -70),
        (22, 4, 2),
        (bent(185, 160, "open"), fist(92, -112, "grip", size=1.3)),
        (rear(48), lead()),
        "shout",
        (1.1, 1, 0),
    )
    heaving = key(
        (-22, -62),
        (-24, 12, 6),
        (fist(-4, -98, "grip", size=1.2), fist(26, -102, "grip", size=1.2)),
        (on(-58, length=0.85), lead(-30, 1)),
        "grit",
        (-1, -1, 0.4),
        order=CHIN_OVER_ARM,
    )
    hauled = key(
        (-26, -68),
        (-30, -6, -6),
        (bent(170, 80, "grip", size=1.2), fist(-6, -108, "grip", size=1.2)),
        (on(-58, length=0.85), lead(-34, 1)),
        "shout",
        (-1.2, -1, 0.6),
    )
    rush = speed_lines("M330,-150 L236,-148", "M322,-52 L214,-56", "M300,-170 L250,-168", width=3)
    return [
        twirling.but(
            behind=(*arc((-34, -196), 62, (20, 215), 18), _hook((-62, -206), -160, 0.85)),
        ),
        whipping.but(
            behind=(*arc((10, -150), 104, (-165, -70), 26), _hook((48, -216), -66, 0.9)),
        ),
        _cast(thrown, REACH, 16, _snap).but(strike=(REACH, _HEIGHT)),
        _cast(thrown.swayed(-3, 1).but(trail=Trail(0.4, 0.9)), REACH, -5).but(
            strike=(REACH, _HEIGHT)
        ),
        _cast(heaving, 250, 0, rush),
        _cast(heaving.swayed(-5, -2).but(lean=-29), 170, 6),
        _cast(hauled, 104, 12),
        *settling(hauled),
    ]
