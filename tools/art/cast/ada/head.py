"""Ada's head: a round face under two puffs. `expressions` has what changes on it."""

from typing import NamedTuple

import numpy as np

from tools.art.cast.ada.colors import HAIR, MINT, SKIN
from tools.art.cast.ada.expressions import EXPRESSIONS
from tools.art.ink.geometry import Points, ellipse, heading, rotated, vector
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.rig.face import ear
from tools.art.rig.pose import Pair, Pose, Trail

BLUSH = "#d8604c"
CURLS = 11

_CAP = (
    "M-17,6 L-24,-4 -30,20 Q-44,4 -41,-18 Q-34,-54 4,-54 Q40,-52 43,-20 Q36,-34 22,-37"
    " Q4,-36 -8,-26 Q-16,-16 -17,6Z"
)
_CAP_BEHIND = "M-38,14 Q-50,-52 0,-54 Q48,-52 38,14 Q28,32 0,34 Q-28,32 -38,14Z"
_COMBED = ("M-13,-28 Q-22,-32 -26,-40", "M4,-40 Q-6,-45 -16,-45", "M-25,-12 Q-33,-22 -32,-32")


class Puff(NamedTuple):
    band: Pair
    centre: Pair
    radius: float


PUFFS = NEAR_PUFF, FAR_PUFF = Puff((-26, -40), (-45, -61), 31), Puff((24, -45), (38, -67), 27)


def head(pen: Pen, pose: Pose) -> None:
    if pose.head_view == "back":
        _from_behind(pen, pose.trail)
        return
    expression = EXPRESSIONS[pose.expression]
    _puff(pen, FAR_PUFF, pose.trail)
    _face(pen, expression.jaw)
    pen.shape(_CAP, HAIR, 2.5)
    for line in _COMBED:
        pen.brush(line, 1.1, HAIR.light)
    pen.brush("M22,-37 Q17,-47 6,-53", 0.9, SKIN.base)
    _puff(pen, NEAR_PUFF, pose.trail)
    ear(pen, SKIN, (-25, 9), 0.85)
    _hoop(pen, (-27, 19), pose.trail)
    expression.eyes(pen)
    pen.brush("M27,12 Q33,17 28,20 Q24,22 19,19", 1)
    pen.fill(ellipse(26, 14, 2.6, 1.8), SKIN.light)
    expression.brows(pen)
    expression.mouth(pen)


def _from_behind(pen: Pen, trail: Trail) -> None:
    pen.shape(ellipse(0, 14, 34, 29), SKIN, 6)
    for side in (-1, 1):
        pen.shape(ellipse(side * 39, 9, 6, 9), SKIN, 1, 0.8)
        _hoop(pen, (side * 40, 17), trail)
    pen.shape(_CAP_BEHIND, HAIR, 4)
    pen.brush("M2,-52 Q5,-10 0,32", 1.1, SKIN.base)
    for side in (-1, 1):
        for y in (-18, 2, 20):
            pen.brush(f"M{side * 9},{y} Q{side * 24},{y - 6} {side * 27},{y - 20}", 1, HAIR.light)
        _puff(pen, Puff((side * 25, -42), (side * 42, -63), 30), trail)


def _face(pen: Pen, jaw: float) -> None:
    outline = (
        f"M-28,-25 Q0,-58 35,-38 Q43,-22 42,-8 L41,4 Q46,16 40,28 Q35,{44 + jaw} 22,{47 + jaw}"
        f" Q0,{46 + jaw} -16,33 Q-25,24 -27,10Z"
    )
    shade = f"M-30,-40 L20,-40 Q-8,-26 -12,-6 Q-15,24 2,{40 + jaw} L30,{47 + jaw} 20,70 -40,40Z"
    pen.shape(outline, SKIN, 0, shadows=[shade], highlights=[ellipse(24, -28, 9, 3)])
    pen.fill(ellipse(1, 18, 8, 4.5), BLUSH, 0.55)


def _cloud(radius: float) -> Points:
    turn = np.linspace(0, 2 * np.pi, CURLS * 8, endpoint=False)
    reach = radius * (0.9 + 0.13 * np.abs(np.sin(turn * CURLS / 2)))
    return np.column_stack((np.cos(turn) * reach, np.sin(turn) * reach))


def _puff(pen: Pen, puff: Puff, trail: Trail) -> None:
    """A ball of curls that bobs on its band."""
    band, rest, radius = puff
    centre = vector(*rest) - (8 * trail.hair, 6 * trail.lift)
    with pen.at(centre):
        shine = _cloud(radius * 0.66) + pen.light * radius * 0.24
        form = pen.shape(_cloud(radius), HAIR, 4, highlights=[shine])
        with pen.inside(form):
            pen.fill(_cloud(radius * 0.62) + pen.light * radius * 0.02, HAIR.base)
        for angle, reach in ((20, 0.3), (130, 0.5), (215, 0.42), (290, 0.15)):
            with pen.at(rotated((radius * reach, 0), angle), angle):
                pen.brush("M-3,-5 Q5,-2 0,5", 0.9, HAIR.light)
    with pen.at(band, heading(centre - band)):
        pen.shape("M-3,-14 Q-8,0 -3,14 L4,13 Q0,0 4,-13Z", MINT, 1.2, 0.7)


def _hoop(pen: Pen, lobe: Pair, trail: Trail) -> None:
    with pen.at(lobe, 35 * trail.hair):
        pen.stroke(ellipse(0, 8, 6.5, 8.5), 5.5, HAIR.shadow)
        pen.stroke(ellipse(0, 8, 6.5, 8.5), 3, GOLD.base)
