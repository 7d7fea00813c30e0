"""The drawings that several fighters need at once, when one blow fells them all."""

from scottfu.data.moves import State
from scottfu.gfx.canvas import Image
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.sim.world import World
from scottfu.view.fighters.sprites import fighter_sheets

_CLIPS = (State.TUMBLE, State.FLY, State.HIT, State.CRASH, State.RISE)


def reeling_images(world: World, sheet_cache: SheetCache) -> list[Image]:
    """Of the whole cast, clip by clip. Those that pass quickest come first."""
    cast = sorted(fighter_sheets(world), key=lambda each: each[0])
    sheets = [sheet_cache.sheet(name, style) for name, style in cast]
    clips = [sheet[name] for name in _CLIPS for sheet in sheets if name in sheet]
    return [drawing.image for clip in clips for drawing in clip.drawings]
