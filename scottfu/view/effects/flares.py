"""The light of a blow: its rays and glow, its pool on the floor, and its glare on those near."""

from dataclasses import dataclass
from typing import NamedTuple

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Transform
from scottfu.gfx.colors import Color
from scottfu.gfx.sheets import Sheet
from scottfu.view.lighting.shading import LEVELS, Exposure
from scottfu.view.viewport import PixelPos, WorldViewport

_BETWEEN_LARGE_TICKS = TICKS_PER_SECOND // 3 + 1
_MOST_AT_ONCE = 2
_STEPS = 4
"""In which a flare fades. Its clip has a drawing for each."""
_POOL = 0.8
_GLARE_STEP = 4
"""Of `LEVELS`. A flare is too brief for finer ones to be seen."""


class Flare(NamedTuple):
    """A kind of flare."""

    clip: str
    ticks: int
    color: Color
    reach: int = 130
    """How many pixels away it still lights a fighter."""
    large: bool = False


LIGHT = Flare("flare_light", 8, (255, 190, 110))
HEAVY = Flare("flare_heavy", 14, (255, 160, 70), 320, large=True)
FINISH = HEAVY._replace(ticks=24, reach=480)
HURT = Flare("flare_hurt", 10, (255, 70, 90))
GUARD = Flare("flare_guard", 8, (110, 240, 230))


@dataclass(slots=True)
class _Lit:
    """One flare that is alight."""

    kind: Flare
    place: PixelPos
    floor: float | None
    age: int = 0
    step: int = 0


class Flares:
    """A large one that would be the fourth in a second is lit small. Calm, none is lit."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._calm = False
        self._since_large = _BETWEEN_LARGE_TICKS
        self.lit: list[_Lit] = []

    def clear(self) -> None:
        self.lit = []

    def light(self, kind: Flare, place: PixelPos, floor: float | None = None) -> None:
        """`floor` is the height of the ground under it, if there is any."""
        if self._calm:
            return
        if kind.large and 0 < self._since_large < _BETWEEN_LARGE_TICKS:
            kind = LIGHT
        if kind.large:
            self._since_large, self.lit = 0, [_Lit(kind, place, floor)]
        else:
            if len(self.lit) == _MOST_AT_ONCE:
                del self.lit[1 if self.lit[0].kind.large else 0]
            self.lit.append(_Lit(kind, place, floor))

    def update(self, *, calm: bool) -> None:
        self._calm = calm
        self._since_large += 1
        if self.lit:
            for each in self.lit:
                each.age += 1
                each.step = each.age * _STEPS // each.kind.ticks
            self.lit = [each for each in self.lit if each.step < _STEPS]

    def added_to(self, exposure: Exposure, x: float) -> Exposure:
        """The light at level pixel `x`, with that of the first flare that reaches it."""
        for each in self.lit:
            aside = x - each.place[0]
            share = (1 - (aside / each.kind.reach) ** 2) * (1 - each.step / _STEPS)
            if (level := round(share * LEVELS / _GLARE_STEP) * _GLARE_STEP) > 0:
                left, right, _, flat, _ = exposure
                if aside > 0:
                    return Exposure(max(left, level), right, each.kind.color, flat, -level)
                return Exposure(left, max(right, level), each.kind.color, flat, level)
        return exposure

    def draw(self, viewport: WorldViewport) -> None:
        """Call it before the fighters."""
        canvas = viewport.canvas
        for each in self.lit:
            rays = self._sheet[each.kind.clip].drawings[each.step]
            canvas.draw(rays.image, viewport.place(each.place), rays.origin, blend="add")
            if each.kind.large and each.floor is not None:
                pool, (red, green, blue) = self._sheet["pool"].still, each.kind.color
                share = _POOL * (1 - each.step / _STEPS)
                tint = Transform(tint=(int(red * share), int(green * share), int(blue * share)))
                place = viewport.place((each.place[0], each.floor))
                canvas.draw(pool.image, place, pool.origin, tint, blend="add")
