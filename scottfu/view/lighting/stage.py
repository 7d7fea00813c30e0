"""The light of one section: its setting's lamps, its hazards, and the flares of blows."""

from collections.abc import Iterable

from scottfu.data.media.scenery import load_layout
from scottfu.gfx.canvas import Transform
from scottfu.gfx.colors import Color, mixed
from scottfu.gfx.lighting import Shading, Shadow
from scottfu.gfx.sheets import Drawing
from scottfu.sim.ai.turns import Riled
from scottfu.sim.level import hazards
from scottfu.sim.world import World
from scottfu.view.effects.flares import Flares
from scottfu.view.fighters.sprites import FighterSprite
from scottfu.view.level.lights import LevelLights
from scottfu.view.level.road import rise_of
from scottfu.view.lighting.field import Lamp, LightField
from scottfu.view.lighting.shading import FIGHTING, HERO, RILED, UNSHADED, WAITING, Palette
from scottfu.view.viewport import PixelPos, WorldViewport, pixel_pos, pixels

LitFighter = tuple[FighterSprite, PixelPos, Drawing, Shading, Shadow]
"""A fighter as he is drawn on one frame."""

_EVERY_TICKS = 5
_LAMPS_SNAP_TO = 8
"""Pixels. A lamp that scrolls with the ground is then seldom thought to have moved."""
_HAZARD_COLORS = {"electric": (130, 220, 255), "laser": (255, 50, 90)}
_HAZARD_RADIUS = 280
_HAZARD_POOL = 0.45
_MOST_HAZARDS = 4
_NO_SHADOW = Shadow(0, 0, 0)


class StageLight:
    """Lights fighters by where they stand, so it needs nothing put right after a rewind."""

    def __init__(self, world: World, flares: Flares, pool: Drawing) -> None:
        self._world = world
        self._flares = flares
        self._pool = pool
        self._section: tuple[str, int, int] | None = None
        self.reset()

    def reset(self) -> None:
        section = self._world.section
        if self._section != (place := (section.scenery, section.left, section.right)):
            self._section, layout = place, load_layout(section.scenery)
            self.setting = layout.lighting
            self._palette = Palette(layout.lighting)
            self._lights = LevelLights(layout, round(pixels(section.right - section.left)))
            self._field = LightField(layout.lighting.shadow)
        self._pools: list[tuple[PixelPos, Transform]] = []
        self._due_at = 0

    @property
    def on_things(self) -> Color | None:
        """The tint for props, terrain and entrances."""
        return self._palette.things

    @property
    def on_newcomers(self) -> Color:
        """The tint for someone who is coming out of an entrance."""
        return self._palette.ambient

    def update(self, tick: int, moment: float, *, calm: bool) -> None:
        """`moment` is the time by which the setting moves."""
        if tick >= self._due_at:
            self._due_at = tick + _EVERY_TICKS
            self._field.light_by(self._lamps(moment, calm=calm) + self._hazards())

    def on(self, sprites: Iterable[FighterSprite], blend: float) -> list[LitFighter]:
        at, shaded, flares, lit = self._field.at, self._palette.shading, self._flares, []
        for sprite in sprites:
            exposure, shadow = at(sprite.x, sprite.y)
            if flares.lit:
                exposure = flares.added_to(exposure, sprite.x)
            if sprite.shaded:
                standing = WAITING
            elif self._world.is_hero(sprite.fighter):
                standing = HERO
            else:
                standing = RILED if sprite.fighter.remembers(Riled) else FIGHTING
            light = shaded(exposure, standing)
            lit.append((sprite, sprite.place_at(blend), sprite.drawing, light, shadow))
        return lit

    def in_plain_light(self, sprites: Iterable[FighterSprite], blend: float) -> list[LitFighter]:
        return [(e, e.place_at(blend), e.drawing, UNSHADED, _NO_SHADOW) for e in sprites]

    def draw_pools(self, viewport: WorldViewport) -> None:
        """The light of hazards on the floor."""
        pool = self._pool
        for where, tint in self._pools:
            viewport.canvas.draw(pool.image, viewport.place(where), pool.origin, tint, blend="add")

    def _lamps(self, tick: float, *, calm: bool) -> list[Lamp]:
        camera, snap = self._world.camera, _LAMPS_SNAP_TO
        left, rise = round(pixels(camera.left)), round(rise_of(self._world))
        seen = self._lights.in_view(left - pixels(self._world.section.left), tick, rise)
        return [
            Lamp(
                (each.x + left) // snap * snap,
                (each.y - rise) // snap * snap,
                each.radius,
                each.color,
                each.strength if calm else each.strength_at(tick),
                each.strength,
            )
            for each in seen
        ]

    def _hazards(self) -> list[Lamp]:
        lamps, self._pools, kinds = [], [], self._world.things.hazards
        for danger in hazards.in_view(self._world):
            if danger.phase == "active" and not danger.vx and (glow := kinds[danger.kind].glow):
                (x, y), color = pixel_pos(danger.x, danger.y), _HAZARD_COLORS[glow]
                lamps.append(Lamp(round(x), round(y), _HAZARD_RADIUS, color, 1, 0))
                self._pools.append(((x, y), Transform(tint=mixed((0, 0, 0), color, _HAZARD_POOL))))
        del self._pools[_MOST_HAZARDS:]
        return lamps[:_MOST_HAZARDS]
