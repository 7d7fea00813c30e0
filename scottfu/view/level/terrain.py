"""Draws a level's pits, walls, platforms and doors."""

from collections.abc import Iterator

from scottfu.gfx.sheet_cache import SheetCache
from scottfu.sim.world import World
from scottfu.view.level.terrain_pieces import TerrainPiece, TerrainPieces
from scottfu.view.level.terrain_tiling import draw_cable, draw_piece, draw_posts
from scottfu.view.viewport import GROUND, WorldViewport, pixels


class TerrainView:
    """Draws the terrain near the camera as it now stands: open, shut, moving or cast off."""

    def __init__(self, world: World, sheet_cache: SheetCache) -> None:
        self._world = world
        self._pieces = TerrainPieces(world, sheet_cache)
        self._opened_at: dict[int, float] = {}

    def draw(self, viewport: WorldViewport, tick: float, blend: float = 1) -> None:
        opened, kinds = set(self._world.progress.opened), self._world.things.terrain
        for piece in self._pieces.still(viewport):
            if piece.shape == "platform" and kinds[piece.kind].posts:
                draw_posts(viewport, piece)
            if piece.number in opened:
                self._draw_open_door(viewport, piece, tick)
            else:
                self._opened_at[piece.number] = tick
                draw_piece(viewport, piece, "", tick)
        for piece, cast_off in self._pieces.moving(viewport, blend):
            draw_cable(viewport, piece)
            draw_piece(viewport, piece, "", tick)
            if cast_off and (alarm := piece.sheet.get(f"{piece.kind}_cast_off")):
                viewport.draw(alarm.looped(tick), (piece.left, piece.top))

    def draw_pit_fronts(self, viewport: WorldViewport, tick: float) -> None:
        """Draws the near edges of pits, which cover a fighter who falls in."""
        for piece in self._pieces.still(viewport):
            if piece.shape == "pit":
                draw_piece(viewport, piece, "_front", tick)

    def ledges(self, viewport: WorldViewport, blend: float) -> Iterator[tuple[int, int, int]]:
        """The left, top and width of all that is above the ground and can be stood on."""
        moving = (piece for piece, _ in self._pieces.moving(viewport, blend))
        for piece in (*self._pieces.still(viewport), *moving):
            if piece.shape in ("platform", "wall"):
                yield piece.left, piece.top, piece.width
        for heap in self._world.heaps:
            left, right, top = (round(pixels(each)) for each in (heap.left, heap.right, heap.top))
            yield left, GROUND - top, right - left

    def _draw_open_door(self, viewport: WorldViewport, door: TerrainPiece, tick: float) -> None:
        opening, since = door.sheet[f"{door.kind}_opening"], self._opened_at.get(door.number)
        if since is not None and tick - since < opening.ticks:
            viewport.draw(opening.at((tick - since) / opening.ticks), (door.left, GROUND))
        else:
            viewport.draw(door.sheet[f"{door.kind}_open"].looped(tick), (door.left, GROUND))
