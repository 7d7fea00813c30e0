"""Dr. X's lab coat and the suit beneath it. Outlines are in torso space."""

import numpy as np

from tools.art.cast.dr_x.colors import ARMOR, COAT, LINING, SUIT
from tools.art.ink.geometry import Outline, Points, ellipse, points
from tools.art.ink.palette import GOLD, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.clothes import belt
from tools.art.rig.skeleton import Figure

WAIST = -14
SKIRT_LENGTH = 90

_BACK = "M-12,-18 Q-26,22 -60,56 Q-40,62 -30,74 Q-12,66 4,76 Q22,64 46,68 Q26,26 15,-18Z"
_BACK_FOLDS = ("M-20,-20 L20,-20 22,24 Q14,30 4,76 L-2,34 -30,74 -50,60Z",)
_FAR_EDGE = "M12,-18 Q22,28 40,68 L54,60 Q30,24 18,-18Z"
_NEAR_PANEL = (
    "M-6,-66 L-27,-58 Q-23,-32 -13,-14 Q-34,24 -84,44 Q-66,48 -60,62 Q-44,58 -32,70"
    " Q-6,32 1,-14 Q2,-42 -6,-66Z"
)
_NEAR_FOLDS = (
    "M-11,-10 Q-28,32 -60,62 L-48,62 Q-20,28 -11,-10Z",
    "M-30,-50 L-12,-44 Q-12,-28 -4,-18 L-14,-12 -30,-20Z",
)
_TURNED_EDGE = "M1,-10 Q-6,32 -32,70 Q-30,58 -34,50 Q-12,26 1,-10Z"
_FAR_FRONT = "M13,-65 L26,-57 Q25,-34 17,-15 L20,-2 15,4 12,-15 Q20,-40 13,-65Z"
_COLLAR = "M-14,-56 Q-26,-78 -50,-94 Q-26,-88 -14,-96 L24,-96 Q34,-90 50,-95 Q30,-76 22,-56Z"
_COLLAR_NEAR_WING = (
    "M-50,-94 Q-20,-82 -4,-63 Q2,-44 1,-22 L-15,-44 -9,-49 -19,-57 Q-28,-78 -50,-94Z"
)
_COLLAR_FAR_WING = "M50,-95 Q26,-80 15,-62 Q19,-42 14,-24 L26,-46 21,-50 26,-58 Q34,-78 50,-95Z"


def coat_back(pen: Pen, figure: Figure) -> None:
    folds = [_hung(figure, fold) for fold in _BACK_FOLDS]
    pen.shape(_hung(figure, _BACK), LINING, 3, shadows=folds)
    pen.shape(_hung(figure, _FAR_EDGE), COAT, 3)


def coat_front(pen: Pen, figure: Figure) -> None:
    hollow = _hung(figure, "M-20,-56 L-26,-92 4,-100 26,-92 24,-56Z")
    pen.shape(_hung(figure, _COLLAR), LINING, 0, shadows=[hollow])
    _suit(pen, figure)
    pen.shape(_hung(figure, _FAR_FRONT), COAT, 3, joint=_hung(figure, ellipse(22, 0, 6, 9)))
    folds = [_hung(figure, fold) for fold in _NEAR_FOLDS]
    with pen.inside(pen.shape(_hung(figure, _NEAR_PANEL), COAT, 5, shadows=folds)):
        pen.brush(_hung(figure, "M-11,-8 Q-28,32 -60,62"), 1)
        hem = _hung(figure, "M-80,38 Q-62,42 -56,55 Q-42,52 -28,63")
        pen.brush(hem, 2.6, LINING.base, ends=(1, 1))
    pen.shape(_hung(figure, _TURNED_EDGE), LINING, 1.5, 0.7)
    for wing in (_COLLAR_FAR_WING, _COLLAR_NEAR_WING):
        pen.shape(_hung(figure, wing), COAT, 2, 0.8)
    pen.shape(figure.torso(ellipse(-4, -15, 2.2)), GOLD, 0.8, 0.5)


def _suit(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    pen.shape(torso("M-11,2 L-14,-56 -2,-66 -1,-76 12,-76 13,-66 21,-48 14,-16 14,2Z"), SUIT, 5)
    for bar in ("M2,-48 L16,-28", "M17,-48 L2,-28"):
        pen.brush(torso(bar), 3.4, TOXIC.base, ends=(0.3, 0.3))
    belt(pen, figure, (-10, 13.5), -6, 7, ARMOR)


def _hung(figure: Figure, outline: Outline) -> Points:
    """Carry cloth onto the body. Below the waist it swings with the pose's trail."""
    flat, trail = points(outline), figure.pose.trail
    looseness = np.clip((flat[:, 1] - WAIST) / SKIRT_LENGTH, 0, 1)
    distance = np.hypot(flat[:, 0], flat[:, 1] - WAIST)
    flutter = (3.5 + 5 * abs(trail.cloth)) * np.sin(distance / 17 - trail.phase * 2 * np.pi)
    flare = -trail.lift * 34 * np.clip((flat[:, 0] + 4) / 34, -1, 1)
    # Gravity takes back part of the lean, so a skirt does not stick out like a board.
    droop = -0.5 * np.clip(figure.pose.lean, -20, 40)
    # The legs stop the front of the coat from blowing back through them.
    blown = trail.cloth * np.interp(flat[:, 0], (-10, 24), (40, 14 if trail.cloth > 0 else 30))
    swing = np.radians((blown + flutter + flare + droop) * looseness**0.7)
    pivot = figure.on_torso(0, WAIST)
    x, y = (figure.torso(flat) - pivot).T
    cos, sin = np.cos(swing), np.sin(swing)
    cloth = np.column_stack((x * cos - y * sin, x * sin + y * cos)) + pivot
    # What would sink into the street lies crumpled on it instead.
    cloth[:, 1] = np.minimum(cloth[:, 1], -3 + cloth[:, 1] * 0.1)
    return points(cloth)
