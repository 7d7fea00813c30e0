"""What fighters cast on the floor: their reflections and their shadows."""

from collections.abc import Sequence
from math import sin

from scottfu.data.media.scenery import Lighting
from scottfu.gfx.lighting import REFLECTION_SQUASH, Shadow
from scottfu.sim.world import World
from scottfu.view.lighting.stage import LitFighter
from scottfu.view.viewport import GROUND, WorldViewport, pixels

_CLEAREST = 170
"""The alpha of a reflection in a perfect mirror."""
_FAINTEST = 12
_GLOSS_WORTH_BLITTING = 0.5
_FADES_BY = 220
"""The height in pixels at which someone in the air casts nothing."""
_SWAY, _SWAY_RATE = 7, 0.08
_MOST = {"low": 3, "medium": 6, "high": 9}
"""Fighters who cast anything, at each quality."""
_GIVES_WAY_OVER = 60
"""Pixels. What he casts fades before a nearer fighter takes its place, so that it never pops."""


def draw_floor(
    viewport: WorldViewport, world: World, setting: Lighting, lit: Sequence[LitFighter], tick: float
) -> None:
    """Call it before the terrain, whose pits then cover what would spill over them."""
    canvas, left, rise = viewport.canvas, viewport.left, viewport.rise
    with_gpu, clearest = canvas.quality != "low", _CLEAREST * setting.gloss
    if not with_gpu and setting.gloss < _GLOSS_WORTH_BLITTING:
        return
    most = _MOST[canvas.quality]
    shares = _nearest(world, lit, most) if len(lit) > most else None
    for sprite, (x, y), drawing, shading, shadow in lit:
        fighter, floor = sprite.fighter, GROUND + sprite.lane
        height = floor - y
        fade = (1 - height / _FADES_BY) ** 2 if height > 1 else 1
        if shares:
            fade *= shares.get(fighter.id, 0)
        if height >= _FADES_BY or not fade:
            continue
        if fighter.y or not fighter.grounded:
            under = world.terrain.under(fighter.x, fighter.y)
            if under is None or under.top:
                continue
        image, origin, transform = drawing.image, drawing.origin, drawing.transform
        across, floor = x - left, floor + rise
        if (alpha := int(clearest * fade)) > _FAINTEST:
            sway = _SWAY * sin(tick * _SWAY_RATE + fighter.id) if setting.wet else 0
            below = across, floor + height * REFLECTION_SQUASH
            canvas.draw_reflection(image, below, origin, transform, shading, alpha=alpha, sway=sway)
        if with_gpu:
            length, lean, alpha = shadow
            cast = shadow if fade == 1 else Shadow(length, lean, int(alpha * fade))
            place = across + height * lean, floor + height * length
            canvas.draw_shadow(image, place, origin, transform, cast)


def _nearest(world: World, lit: Sequence[LitFighter], most: int) -> dict[int, float]:
    """The ids of the heroes and those nearest the first, and how much each is to cast."""
    x, gaps = pixels(world.hero.x), []
    for sprite, _, _, _, _ in lit:
        fighter = sprite.fighter
        gap = -_GIVES_WAY_OVER if world.is_hero(fighter) else abs(sprite.x - x)
        gaps.append((gap, fighter.id))
    gaps.sort()
    cut = max(0, gaps[most][0])
    return {fighter: min(1, (cut - gap) / _GIVES_WAY_OVER) for gap, fighter in gaps[:most]}
