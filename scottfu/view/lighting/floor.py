"""What fighters cast on the floor: their reflections and their shadows."""

from collections.abc import Sequence
from math import sin

from scottfu.data.media.scenery import Lighting
from scottfu.gfx.lighting import REFLECTION_SQUASH, Shadow
from scottfu.sim.world import World
from scottfu.view.lighting.stage import LitFighter
from scottfu.view.viewport import GROUND, WorldViewport

_CLEAREST = 170
"""The alpha of a reflection in a perfect mirror."""
_FAINTEST = 12
_FADES_BY = 170
"""The height in pixels at which someone in the air casts nothing."""
_SWAY, _SWAY_RATE = 7, 0.08
_MOST_WITH_NO_GPU = 3
_GIVES_WAY_OVER = 60
"""Pixels. A reflection fades before a nearer fighter takes its place, so that it never pops."""


def draw_floor(
    viewport: WorldViewport, world: World, setting: Lighting, lit: Sequence[LitFighter], tick: float
) -> None:
    """Call it before the terrain, whose pits then cover what would spill over them."""
    canvas, left, rise = viewport.canvas, viewport.left, viewport.rise
    with_gpu, clearest = canvas.quality != "low", _CLEAREST * setting.gloss
    if not (with_gpu or clearest):
        return
    shares = None if with_gpu else _nearest(world, lit)
    for sprite, (x, y), drawing, shading, shadow in lit:
        fighter, floor = sprite.fighter, GROUND + sprite.lane
        height = floor - y
        if height >= _FADES_BY or (shares is not None and fighter.id not in shares):
            continue
        if not (fighter.grounded and fighter.y == 0):
            under = world.terrain.under(fighter.x, fighter.y)
            if under is None or under.top:
                continue
        image, origin, transform = drawing.image, drawing.origin, drawing.transform
        x, floor, fade = x - left, floor + rise, 1 - height / _FADES_BY if height > 1 else 1
        if (alpha := int(clearest * fade * (shares[fighter.id] if shares else 1))) > _FAINTEST:
            sway = _SWAY * sin(tick * _SWAY_RATE + fighter.id) if setting.wet else 0
            below = x, floor + height * REFLECTION_SQUASH
            canvas.draw_reflection(image, below, origin, transform, shading, alpha=alpha, sway=sway)
        if with_gpu:
            if fade < 1:
                x, floor = x + height * shadow.lean, floor + height * shadow.length
                shadow = Shadow(shadow.length, shadow.lean, int(shadow.alpha * fade))
            canvas.draw_shadow(image, (x, floor), origin, transform, shadow)


def _nearest(world: World, lit: Sequence[LitFighter]) -> dict[int, float]:
    """The ids of those nearest the first hero, and how much of a reflection each is to have."""
    x = next((each[0].x for each in lit if each[0].fighter is world.hero), 0)
    gaps = sorted([(abs(each[0].x - x), each[0].fighter.id) for each in lit])
    if len(gaps) <= _MOST_WITH_NO_GPU:
        return {fighter: 1 for _, fighter in gaps}
    cut = gaps[_MOST_WITH_NO_GPU][0]
    return {n: min(1, (cut - gap) / _GIVES_WAY_OVER) for gap, n in gaps[:_MOST_WITH_NO_GPU]}
