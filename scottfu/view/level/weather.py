"""Draws a level's weather zones: wind, sweeping hazards, darkness and lightning."""

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Zoom
from scottfu.gfx.colors import WHITE, Color, mixed
from scottfu.gfx.geometry import HEIGHT, WIDTH
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.variants import variant
from scottfu.sim.ai.behaviours.cuts_the_power import darkness_from, is_about_to_cut_the_power
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.fighters.fighter import ABSENT, FALLEN, Fighter
from scottfu.sim.level import hazards, zones
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World
from scottfu.view import outlines
from scottfu.view.culling import StackKey, cull_stacked
from scottfu.view.fighters.sprites import FighterSprites
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.viewport import (
    GROUND,
    PIXELS_PER_UNIT,
    PixelPos,
    WorldViewport,
    lerp,
    pixel_pos,
    pixels,
)

_NIGHT = (62, 74, 150)
"""Moonlight, by which a room is still seen with its lamps out."""
_EMERGENCY_RED, _EMERGENCY_DARKNESS = (255, 40, 50), 0.75
_FLASH = (30, 38, 70)
_FLASH_TICKS = 5
_FLASH_BAND = (WIDTH, HEIGHT // 10)
_FADE_A_TICK = 0.05
_RECOLOR_A_TICK = 0.2
_FLICKER_TICKS = 11
"""Slow enough that no large area flashes more than three times a second."""
_FLICKER_DEPTH = 0.75
_HERO_LIGHT, _SMALL_LIGHT = 300, 130
_ENEMY_LIGHT = 104
_DOWN_THE_BODY = 0.35
_MARKER = (WIDTH - 30, GROUND - 170)


class WeatherView:
    """Draws the active zones and plays their sounds. In the dark, fighters and pickups are lit."""

    def __init__(
        self, world: World, sprites: FighterSprites, sheet_cache: SheetCache, audio: PositionalAudio
    ) -> None:
        self._world = world
        self._sprites = sprites
        self._sheet_cache = sheet_cache
        self._audio = audio
        self._dark = 0.0
        self._color = _NIGHT
        self._flash = 0
        self._lightning = new_layer(_FLASH_BAND, opaque=True, soft=True)
        self._lightning.fill(_FLASH)

    @property
    def is_dark(self) -> bool:
        return self._dark > 0

    def lightning(self, *, calm: bool) -> float | None:
        """How far through a flash it is, from 0 to 1. The calm assist has none."""
        striking = (e for e in zones.about(self._world) if e.kind.lightning and e.phase == "active")
        return None if calm else next((each.age / each.kind.active for each in striking), None)

    def reset(self) -> None:
        (self._dark, self._color), self._flash = self._lighting(calm=True), 0

    def update(self, *, calm: bool) -> None:
        self._flash = max(0, self._flash - 1)
        for name, kind, phase, age in zones.about(self._world):
            if kind.period > 1 and not age and phase != "idle":
                self._audio.play(name if phase == "active" else f"{name}_warning")
                if phase == "active" and kind.lightning and not calm:
                    self._dark, self._flash = 0, _FLASH_TICKS
        wanted, color = self._lighting(calm=calm)
        self._color = mixed(self._color, color, _RECOLOR_A_TICK)
        self._dark = max(self._dark - _FADE_A_TICK, min(self._dark + _FADE_A_TICK, wanted))

    def draw_light(
        self, viewport: WorldViewport, blend: float, lamps: list[tuple[PixelPos, int]]
    ) -> None:
        """`lamps` are those that stay on in the dark, each with its radius."""
        if self._dark or self._flash:
            self._draw_dark(viewport, blend, lamps)

    def draw(self, viewport: WorldViewport, blend: float, tick: float) -> None:
        world = self._world
        marker = self._sheet_cache.sheet("effects")["edge_marker"].looped(tick)
        # Zones of one kind that overlap look like one.
        for name, phase in dict.fromkeys((each.name, each.phase) for each in zones.about(world)):
            kind = world.things.zones[name]
            if kind.wind and phase == "active":
                gust = self._sheet_cache.sheet(kind.sheet)[name].looped(tick)
                way = LEFT if kind.wind > 0 else RIGHT
                variant(gust, way).draw(viewport.canvas, 0 if way == RIGHT else WIDTH, 0)
            elif phase == "warning" and (kind.wind or kind.sweep):
                marker.draw(viewport.canvas, _MARKER[0], _MARKER[1] + viewport.rise)
        sweeps = [each for each in hazards.in_view(world) if each.vx]
        for danger in cull_stacked(sweeps, lambda each: (each.kind, each.x // SUBUNITS, 0)):
            clip = self._sheet_cache.sheet(world.things.zones[danger.kind].sheet)[danger.kind]
            behind = 0 if world.freeze else 1 - blend
            place = pixel_pos(danger.x - danger.vx * behind, danger.y)
            viewport.outlining(outlines.DANGER).draw(clip.looped(tick), place)

    def _lighting(self, *, calm: bool) -> tuple[float, Color]:
        """How dark it should be, and of what colour."""
        if any(map(is_about_to_cut_the_power, self._world.active)):
            return _EMERGENCY_DARKNESS, _EMERGENCY_RED
        return self._darkness(calm=calm), _NIGHT

    def _darkness(self, *, calm: bool) -> float:
        darkest = max(map(darkness_from, self._world.active), default=0) / 100
        for _, kind, phase, age in zones.about(self._world):
            if phase != "active" or kind.period == 1:
                flickers = phase == "warning" and not kind.lightning and age // _FLICKER_TICKS % 2
                depth = _FLICKER_DEPTH if flickers and not calm else 1
                darkest = max(darkest, kind.darkness / 100 * depth)
        return darkest

    def _draw_dark(
        self, viewport: WorldViewport, blend: float, lamps: list[tuple[PixelPos, int]]
    ) -> None:
        canvas = viewport.canvas
        if self._flash:
            with canvas.zoomed(Zoom()):
                for top in range(0, HEIGHT, self._lightning.height):
                    canvas.draw(self._lightning, (0, top), blend="add")
            return
        lantern = self._sheet_cache.sheet("glows")["lantern"].still.image
        lights = [each for each in self._lights(blend) if viewport.sees(each[0][0])]
        lights += [(at, r) for at, r in lamps if viewport.sees(at[0] - r, 2 * r)]
        pools = [
            (viewport.place(where), 2 * radius / lantern.width)
            for where, radius in cull_stacked(lights, _stack_key)
        ]
        canvas.darken(mixed(WHITE, self._color, self._dark), lantern, pools)

    def _lights(self, blend: float) -> list[tuple[PixelPos, int]]:
        world, lights = self._world, []
        for sprite in self._sprites:
            x, y = sprite.place_at(blend)
            if world.is_hero(sprite.fighter):
                lights.append(((x, y - 100), _HERO_LIGHT))
            elif "light" in sprite.drawing.marks:
                lights.append((sprite.mark("light"), _SMALL_LIGHT))
            elif _needs_light(sprite.fighter):
                lights.append((lerp(sprite.mark("head"), (x, y), _DOWN_THE_BODY), _ENEMY_LIGHT))
        shown = (each for each in world.pickups if not each.away and world.on_screen(each.x))
        return lights + [((pixels(p.x), pixel_pos(0, p.y)[1] - 30), _SMALL_LIGHT) for p in shown]


def _needs_light(enemy: Fighter) -> bool:
    """Whether he can still act, get up, or fly into somebody."""
    if enemy.state in FALLEN:
        return bool(enemy.health or enemy.count)
    return enemy.state not in ABSENT


def _stack_key(light: tuple[PixelPos, int]) -> StackKey:
    (x, y), radius = light
    return radius, x / PIXELS_PER_UNIT, y / PIXELS_PER_UNIT
