"""Draws conveyor belts."""

from scottfu.gfx.geometry import HEIGHT, Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.sim.world import World
from scottfu.view.viewport import GROUND, PIXELS_PER_UNIT, WorldViewport


def draw_belts(
    viewport: WorldViewport, world: World, sheet_cache: SheetCache, blend: float
) -> None:
    """Each is the tile of its zone's name, sliding between two of the clip `NAME_end`."""
    now = world.clock + (0 if world.freeze else blend)
    for zone in world.stage.level.zones:
        kind, left = world.things.zones[zone.kind], zone.x * PIXELS_PER_UNIT
        width = zone.until * PIXELS_PER_UNIT - left
        if not (kind.belt and viewport.sees(left, width) and zone.is_there(world.progress.flags)):
            continue
        sheet = sheet_cache.sheet(kind.sheet)
        tile = sheet[zone.kind].still
        pitch = tile.size[0]
        slid = round(now * kind.belt * PIXELS_PER_UNIT) % pitch
        with viewport.canvas.clipped(Rect(left - viewport.left, 0, width, HEIGHT)):
            for x in range(left + slid - pitch, left + width, pitch):
                if viewport.sees(x, pitch):
                    viewport.draw(tile, (x, GROUND))
        for x in (left, left + width):
            viewport.draw(sheet[f"{zone.kind}_end"].still, (x, GROUND))
