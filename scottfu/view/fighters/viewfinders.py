"""The frames round those whom an Influencer is streaming."""

from scottfu.gfx.sheet_cache import SheetCache
from scottfu.sim.ai.behaviours.streams import STREAM, Streams
from scottfu.sim.world import World
from scottfu.view.fighters.quizzes import SHEET
from scottfu.view.fighters.sprites import FighterSprites
from scottfu.view.viewport import WorldViewport


class Viewfinders:
    """Draws one on each enemy who will be healed, unless the stream is stopped."""

    def __init__(self, world: World, sprites: FighterSprites, sheet_cache: SheetCache) -> None:
        self._world = world
        self._sprites = sprites
        self._sheet_cache = sheet_cache

    def draw(self, viewport: WorldViewport, tick: float) -> None:
        for fighter in self._world.active:
            if fighter.state == STREAM and (streams := Streams.of(fighter.kind)):
                frame = self._sheet_cache.sheet(SHEET)["viewfinder"].looped(tick)
                for each in streams.in_shot(self._world, fighter):
                    viewport.draw(frame, (self._sprites[each.id].x, self._sprites[each.id].y))
