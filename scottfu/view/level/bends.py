"""Shows where the rules are bent: a loop's two ends, joined ends, and low gravity."""

from scottfu.gfx.geometry import HEIGHT, WIDTH
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Clip
from scottfu.gfx.variants import variant
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.level import bends, loops
from scottfu.sim.world import World
from scottfu.view.viewport import GROUND, PIXELS_PER_UNIT, WorldViewport, pixels

_SET_BACK = 30
_MOTE_PITCH, _MOTE_STAGGER, _MOTE_SPEED = 170, 263, 1.4


class BendsView:
    """Draws each by the clip of its zone's name. With the calm assist, they keep still."""

    def __init__(self, world: World, sheet_cache: SheetCache) -> None:
        self._world = world
        self._sheet_cache = sheet_cache

    def draw(self, viewport: WorldViewport, tick: float, *, calm: bool) -> None:
        world, tick = self._world, 0 if calm else tick
        for _, zone in loops.unbroken(world):
            for x, end in ((zone.x, ""), (zone.until, "_end")):
                if viewport.sees(across := x * PIXELS_PER_UNIT):
                    viewport.draw(self._clip(zone.kind, end).still, (across, GROUND - _SET_BACK))
        for name in world.progress.bent:
            if not world.things.zones[name].wraps:
                _draw_motes(viewport, self._clip(name), tick)
            elif ends := bends.joined_ends(world):
                _draw_seams(viewport, self._clip(name), ends, tick)

    def _clip(self, kind: str, suffix: str = "") -> Clip:
        return self._sheet_cache.sheet(self._world.things.zones[kind].sheet)[kind + suffix]


def _draw_motes(viewport: WorldViewport, clip: Clip, tick: float) -> None:
    first = viewport.left // _MOTE_PITCH
    for column in range(first, first + WIDTH // _MOTE_PITCH + 2):
        risen = (column * _MOTE_STAGGER + tick * _MOTE_SPEED) % GROUND
        viewport.draw(clip.still, (column * _MOTE_PITCH, GROUND - risen))


def _draw_seams(viewport: WorldViewport, clip: Clip, ends: tuple[int, int], tick: float) -> None:
    for x, way in zip(ends, (LEFT, RIGHT), strict=True):
        length = variant(clip.looped(tick), way)
        for y in range(0, HEIGHT, length.size[1]):
            viewport.draw(length, (pixels(x), y - viewport.rise))
