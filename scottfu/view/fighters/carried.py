"""How an enemy is drawn in a wrestler's hands: turned to lie along her `hold` and `hold_tip`."""

from functools import lru_cache
from math import atan2, degrees

from scottfu.gfx.geometry import rotated
from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.gfx.variants import turned

_KICKING, _LIMP = (0.3, 0.6), 1
"""Places in his `lifted` clip."""
_LIMP_LEAN = 24
"""Degrees by which that drawing is tipped back already."""
_TICKS_A_KICK = 9
_TURN_STEP = 12
_COLLAR_TO_MIDDLE, _MIDDLE_TO_ORIGIN = 35, 60
_KEPT = 48


def carried(sheet: Sheet, holder: Drawing, facing: int, age: int, *, swung: bool) -> Drawing:
    """Not yet mirrored for his `facing`. His feet point from the one mark to the other."""
    (x, y), (tip_x, tip_y) = holder.marks["hold"], holder.marks["hold_tip"]
    turn = degrees(atan2((tip_x - x) * facing, tip_y - y)) - _LIMP_LEAN * swung
    drawing = sheet["lifted"].at(_LIMP if swung else _KICKING[age // _TICKS_A_KICK % 2])
    return _tipped(drawing, round(turn / _TURN_STEP) * _TURN_STEP)


@lru_cache(maxsize=_KEPT)
def _tipped(drawing: Drawing, turn: int) -> Drawing:
    """Its origin stays under his middle, as in any flight, so that he can be let go at any time."""
    across, down = rotated((0, _MIDDLE_TO_ORIGIN), -turn)
    x, y = round(across), round(drawing.marks["collar"][1] + _COLLAR_TO_MIDDLE + down)
    marks = {name: (mark_x - x, mark_y - y) for name, (mark_x, mark_y) in drawing.marks.items()}
    origin = (drawing.origin[0] + x, drawing.origin[1] + y)
    return turned(Drawing(drawing.image, origin, marks, "", drawing.transform), turn)
