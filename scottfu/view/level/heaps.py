"""Draws the heaps that rise and fall in play, and marks the hat of whoever is perched on one."""

from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Sheet
from scottfu.sim.ai.behaviours.perches import Perched
from scottfu.sim.level.terrain import Heap
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.view.viewport import GROUND, WorldViewport, pixel_pos, pixels

_RISE_TICKS = 26
_FALL_TICKS = 30
_SHUDDER = 3
"""Pixels from side to side, while it moves."""


class HeapsView:
    """A heap is one tall drawing, of which only what is above the ground is shown."""

    def __init__(self, world: World, sheet_cache: SheetCache) -> None:
        self._world, self._sheet_cache = world, sheet_cache
        self._gone_for: dict[Heap, int] = {}
        """Ticks since each that can be seen fell in, or 0 if it stands."""

    def update(self) -> None:
        if self._world.heaps or self._gone_for:
            falling = {e: age + 1 for e, age in self._gone_for.items() if age + 1 < _FALL_TICKS}
            self._gone_for = falling | dict.fromkeys(self._world.heaps, 0)

    def draw(self, viewport: WorldViewport, blend: float, tick: float) -> None:
        for heap, age in sorted(self._gone_for.items(), key=lambda each: -each[0].top):
            to_rise = max(0, 1 - (self._world.clock + blend - heap.raised_at) / _RISE_TICKS)
            fallen = age and (age + blend) / _FALL_TICKS
            self._draw_heap(viewport, heap, max(to_rise, fallen) ** 2, tick)

    def draw_marks(self, viewport: WorldViewport, tick: float) -> None:
        for owner, heap in {each.owner: each for each in self._world.heaps}.items():
            fighter = self._world.fighters[owner]
            if fighter.remembers(Perched) and (body := fighter.kind.hurtbox):
                place = pixel_pos(fighter.x, fighter.y + fixed(body.top))
                viewport.draw(self._sheet(heap)["hit_here"].looped(tick), place)

    def _draw_heap(self, viewport: WorldViewport, heap: Heap, sunk: float, tick: float) -> None:
        sheet, left = self._sheet(heap), pixels(heap.left)
        shudder = _SHUDDER * (int(tick) // 2 % 2 * 2 - 1) if sunk else 0
        with viewport.canvas.clipped((0, 0, WIDTH, GROUND + viewport.rise)):
            top = GROUND - pixels(heap.top) * (1 - sunk)
            viewport.draw(sheet[heap.kind].still, (left + shudder, top))
        viewport.draw(sheet[f"{heap.kind}_foot"].still, (left, GROUND))

    def _sheet(self, heap: Heap) -> Sheet:
        return self._sheet_cache.sheet(self._world.things.heaps[heap.kind].sheet)
