"""Draws the van of a fighter who `drives`. It keeps nothing, so it is right after a rewind."""

from math import pi, sin

from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Sheet
from scottfu.gfx.variants import turned
from scottfu.sim.ai.behaviours.drives import BOARD, Drives, Van
from scottfu.sim.ai.behaviours.phases import for_phase
from scottfu.sim.world import World
from scottfu.ui.easing import clamped, ease_out
from scottfu.view.fighters.sprites import FighterSprite
from scottfu.view.viewport import PixelPos, WorldViewport, offset, pixels

_FALLS_BACK, _FALLS_BACK_TICKS = 380, 70
_ALONGSIDE_AT = 0.7
"""How far through his `board` it has come back."""
_JOLT, _JOLT_TICKS = 16, 24
_SAG = 14
_SHUDDER, _SHUDDER_RATE = 1.5, 0.9
_RUNS_WILD_TICKS, _OVERSHOOTS = 36, 330
_BOUNCE_TICKS, _BOUNCES, _BOUNCE_HEIGHT = 44, 3, 150
_TUMBLES_A_TICK = 13
_TURN_STEP = 20
"""Degrees. It is large, so a back end that keeps each angle ready-made must have few to keep."""


class Vans:
    """A van stands behind all the fighters, and always points right."""

    def __init__(self, world: World, sheet_cache: SheetCache) -> None:
        self._world, self._sheet_cache = world, sheet_cache

    def draw(self, viewport: WorldViewport, sprite: FighterSprite, blend: float) -> None:
        fighter = sprite.fighter
        if (drives := Drives.of(fighter.kind)) is None:
            return
        sheet, van = self._sheet_cache.sheet(drives.sheet), fighter.recall(Van)
        now, (x, y) = self._world.clock + blend, sprite.place_at(blend)
        if van.left_at is not None:
            dropped = ease_out(clamped((now - van.left_at) / _FALLS_BACK_TICKS))
            parked, y = pixels(van.x) - _FALLS_BACK * dropped, sprite.underfoot[1]
            if van.wrecked_at is not None:
                back = clamped((now - van.wrecked_at) / _RUNS_WILD_TICKS) ** 2
                x += _OVERSHOOTS
                if back == 1:
                    _draw_wreck(viewport, sheet, (x, y), now - van.wrecked_at - _RUNS_WILD_TICKS)
                    return
            elif fighter.state == BOARD:
                back = ease_out(clamped(fighter.counter / fighter.animation.length / _ALONGSIDE_AT))
            else:
                back = 0
            x = parked + (x - parked) * back
        _draw_van(viewport, sheet, (x, y), van, van.load / for_phase(fighter, drives.holds), now)


def _draw_van(
    viewport: WorldViewport, sheet: Sheet, place: PixelPos, van: Van, full: float, now: float
) -> None:
    body = sheet["van"].still
    since = now - van.loaded_at if van.loaded_at is not None else _JOLT_TICKS
    jolt = _JOLT * sin(3 * pi * since / _JOLT_TICKS) * clamped(1 - since / _JOLT_TICKS)
    sag = _SAG if van.left_at is not None else 0
    sprung = offset(place, (0, sag + jolt + _SHUDDER * sin(now * _SHUDDER_RATE)))
    viewport.draw(sheet["smoke" if sag else "flames"].looped(now), sprung)
    viewport.draw(body, sprung)
    if full:
        viewport.draw(sheet["load"].at(min(full, 1) - 0.1), sprung)
    for axle in ("rear", "front"):
        viewport.draw(sheet["wheel"].looped(now), offset(place, body.marks[axle]))


def _draw_wreck(viewport: WorldViewport, sheet: Sheet, start: PixelPos, age: float) -> None:
    """It cartwheels away to the left, with a burst wherever it comes down."""
    bounce, into = divmod(age, _BOUNCE_TICKS)
    if bounce >= _BOUNCES:
        return
    wreck, burst, (x, y) = sheet["wreck"].still, sheet["burst"], start
    height = wreck.origin[1] + _BOUNCE_HEIGHT * sin(pi * into / _BOUNCE_TICKS)
    angle = round(180 * age / _BOUNCE_TICKS / _TURN_STEP) * _TURN_STEP
    viewport.draw(turned(wreck, angle), (x - _TUMBLES_A_TICK * age, y - height))
    if into < burst.ticks:
        viewport.draw(burst.at(into / burst.ticks), (x - _TUMBLES_A_TICK * (age - into), y))
