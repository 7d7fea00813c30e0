"""Big heads in play. A drawing takes a while to swell, so only a few new ones are made a tick."""

from collections import OrderedDict

from scottfu.gfx.big_heads import big_headed
from scottfu.gfx.sheets import Drawing

_MADE_A_TICK = 2
_MOST_TICKS_LATE = 3
_DRAWINGS_KEPT = 1200


class Swelling:
    """An enemy whose drawing is not ready keeps his last one for a tick or two."""

    def __init__(self) -> None:
        self._made: OrderedDict[Drawing, Drawing] = OrderedDict()
        self._late: dict[int, int] = {}
        """Ticks, by fighter."""
        self._allowance = _MADE_A_TICK

    def begin_tick(self) -> None:
        self._allowance = _MADE_A_TICK

    def of(self, fighter: int, drawing: Drawing, *, at_once: bool) -> Drawing | None:
        late = self._late.pop(fighter, 0)
        if drawing in self._made:
            self._made.move_to_end(drawing)
        elif at_once or self._allowance > 0 or late == _MOST_TICKS_LATE:
            self._allowance -= 1
            self._made[drawing] = big_headed(drawing)
            if len(self._made) > _DRAWINGS_KEPT:
                self._made.popitem(last=False)
        else:
            self._late[fighter] = late + 1
        return self._made.get(drawing)
