"""Draws a world. It reads the simulation and never changes it."""

from collections.abc import Callable, Iterator, Sequence

from scottfu.audio.mixer import Audio
from scottfu.data.moves import State
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.steps import Steps, between
from scottfu.sim.combat.effects.shoot import shots_of
from scottfu.sim.combat.effects.upheave import heaps_of
from scottfu.sim.events import Event, Joined, SectionEntered
from scottfu.sim.fighters.spawnable import kinds_to_come
from scottfu.sim.world import World
from scottfu.view.camera import ViewCamera
from scottfu.view.debug_overlay import draw_debug_key, draw_debug_overlay
from scottfu.view.effects.cues import EnemyCues, GoSign
from scottfu.view.effects.feedback import EventFeedback
from scottfu.view.effects.impacts import Impacts
from scottfu.view.effects.jolts import Jolts, Rumble
from scottfu.view.effects.particles import Depth, Particles
from scottfu.view.effects.supers import SuperShow, has_a_super, super_sheet
from scottfu.view.fighters.crowd import CrowdLayout
from scottfu.view.fighters.gauges import GAUGES_SHEET, Gauges, has_gauges
from scottfu.view.fighters.outro import OutroAnimator
from scottfu.view.fighters.renderer import FighterRenderer
from scottfu.view.fighters.signs import FighterSigns
from scottfu.view.fighters.sprites import FighterSprites, fighter_sheet_names
from scottfu.view.fighters.streaks import draw_streaks
from scottfu.view.hud.hud import Hud
from scottfu.view.hud.model import HudModel
from scottfu.view.level.entrances import EntrancesView
from scottfu.view.level.fixtures.view import FixturesView, fixture_sheet_names
from scottfu.view.level.heaps import HeapsView
from scottfu.view.level.scenery import Scenery, SceneryCache
from scottfu.view.level.terrain import TerrainView
from scottfu.view.level.things import ThingsView
from scottfu.view.level.weather import WeatherView
from scottfu.view.lighting.floor import draw_floor
from scottfu.view.lighting.stage import LitFighter, StageLight
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.sheet_checks import STAGE_SHEETS
from scottfu.view.viewport import PixelPos, WorldViewport, pixels

SceneryFor = Callable[[str, int], Scenery]
"""Given a name, and a length in pixels."""

_SHEETS_SHARE = 0.8
"""Of a stage's loading time. Its scenery takes the rest."""


def load_assets(
    world: World, sceneries: SceneryCache, sheet_cache: SheetCache, audio: Audio
) -> Steps[None]:
    """Loads all that a `WorldView` of this world needs, so that nobody's arrival stalls a fight."""
    yield from between(0, _SHEETS_SHARE, sheet_cache.load_only(sheet_names(world)))
    audio.prepare()
    yield from between(_SHEETS_SHARE, 1, sceneries.load(*_scenery_of(world)))


class WorldView:
    """The picture and sound of one world. Run `load_assets` before making it."""

    _scenery: Scenery

    def __init__(
        self,
        world: World,
        sceneries: SceneryFor,
        sheet_cache: SheetCache,
        audio: Audio,
        rumble: Rumble,
    ) -> None:
        sheets = {name: sheet_cache.sheet(name) for name in STAGE_SHEETS}
        self._world = world
        self._sceneries = sceneries
        self._sheet_cache = sheet_cache
        self._audio = audio
        self._sprites = sprites = FighterSprites(world, sheet_cache)
        self._camera = ViewCamera(world)
        self._sounds = sounds = PositionalAudio(audio, self._camera)
        self._particles = particles = Particles(sheets["effects"] | sheets["glows"])
        self._impacts = impacts = Impacts(world, sheets["glows"], particles)
        self._light = StageLight(world, impacts.flares, sheets["glows"]["pool"].still)
        jolts = Jolts(self._camera, rumble)
        self._feedback = EventFeedback(world, sprites, impacts, jolts, sounds)
        self._enemy_cues = EnemyCues(world, sprites, self._feedback, sounds)
        self._go = GoSign(sheets["effects"]["go"], sounds)
        self._outro = OutroAnimator(world, sprites, sheets["items"]["disk"], particles, sounds)
        self._fighters = FighterRenderer(world, sheets["effects"], sheets["weapons"])
        self._streak = sheets["glows"]["streak"].still
        self._entrances = EntrancesView(world, sheet_cache)
        self._signs = FighterSigns(world, sheets["effects"])
        self._gauges = Gauges(sheet_cache)
        self._supers = SuperShow(world, sprites, sheet_cache)
        self._crowd = CrowdLayout()
        self._terrain = TerrainView(world, sheet_cache)
        self._heaps = HeapsView(world, sheet_cache)
        self._weather = WeatherView(world, sprites, sheet_cache, sounds)
        self._things = ThingsView(world, sheet_cache, sounds)
        self._fixtures = FixturesView(world, sheet_cache, sounds)
        self._hud_model = HudModel(world, sprites, sheet_cache)
        self._hud = Hud(sheets["hud"])
        self.calm = False
        """Less shake and flashing."""
        self._tick = self._clock = self._world_tick = 0
        self._reset()
        self.update(())

    def update(self, events: Sequence[Event]) -> None:
        """Call once a tick, with what the world's step returned if it took one."""
        world = self._world
        frozen = world.clock == self._clock and world.tick != self._world_tick
        ticked = world.clock != self._clock
        self._tick, self._clock, self._world_tick = self._tick + 1, world.clock, world.tick
        if any(isinstance(event, SectionEntered) for event in events):
            self._reset()
        if any(isinstance(event, Joined) for event in events):
            self._sheet_cache.load_ahead(_super_sheets(world))
        if self._scenery.is_stale:
            self._scenery = self._sceneries(*_scenery_of(world))
        self._audio.surround(world.section.scenery)
        self._sounds.begin_tick()
        self._camera.update(events, calm=self.calm)
        self._particles.update()
        self._impacts.update(calm=self.calm)
        self._light.update(self._tick, calm=self.calm)
        self._outro.update()
        cues = self._sprites.update(frozen=frozen, calm=self.calm)
        for sprite, cue in cues:
            self._feedback.cue(sprite, cue)
        if world.tuning.crowd.most_standing:
            self._crowd.update(self._sprites, dark=self._weather.is_dark)
        for event in events:
            self._feedback.show(event)
        self._fixtures.update(events, cues, calm=self.calm)
        self._supers.update()
        self._heaps.update()
        if ticked:
            self._things.update()
            self._weather.update(calm=self.calm)
            self._enemy_cues.update()
            held_up = world.arena is not None or self._enemy_cues.sees_an_enemy
            self._go.update(events, way_is_clear=not held_up and self._hud_model.goal_is_far_right)
        self._hud.update(self._hud_model.report(events))
        self._hud.give_way_to(self._in_the_air(), self._heroes_heads())

    def draw(self, canvas: Canvas, blend: float, *, inspecting: bool = False) -> None:
        viewport, tick = self._camera.viewport(canvas, blend, calm=self.calm), self._tick + blend
        with canvas.zoomed(viewport.zoom):
            self._draw_world(viewport, blend, tick)
            if inspecting:
                draw_debug_overlay(viewport, self._world)
        for sprite in self._sprites if self._world.arena else ():
            self._signs.draw_off_screen(viewport, sprite, tick)
        if inspecting:
            draw_debug_key(canvas)
        if self._world.freeze:
            self._supers.draw_panel(viewport, blend, calm=self.calm)
            return
        if not self._world.outcome:
            self._go.draw(canvas, tick)
        self._hud.draw(canvas)

    def _draw_world(self, viewport: WorldViewport, blend: float, tick: float) -> None:
        canvas = viewport.canvas
        in_section = viewport.left - pixels(self._world.section.left)
        sprites = sorted(
            (e for e in self._sprites if viewport.sees(e.x)), key=lambda each: each.depth
        )
        emerging = [sprite for sprite in sprites if sprite.fighter.state == State.EMERGE]
        lit = self._light.on([each for each in sprites if each not in emerging], blend)
        in_shade, setting = viewport._replace(tint=self._light.on_things), self._light.setting
        across, down = viewport.shake
        self._scenery.draw_back(
            canvas, in_section + across, tick, viewport.rise - down, viewport.shake
        )
        self._fixtures.draw(viewport, setting.gloss)
        self._entrances.draw(in_shade, emerging, blend)
        draw_floor(viewport, self._world, setting, lit, tick)
        self._heaps.draw(in_shade, blend, tick)
        self._terrain.draw(in_shade, tick)
        for each in lit:
            if each[0].fighter.y < 0:
                self._fighters.draw(viewport, each, tick)
        self._terrain.draw_pit_fronts(in_shade, tick)
        self._things.draw_behind(viewport, in_shade, tick)
        self._entrances.draw_leaving(viewport, emerging, blend)
        self._supers.draw_behind(viewport, tick, calm=self.calm)
        self._draw_fight(viewport, in_shade, lit, tick)
        self._fixtures.draw_in_front(viewport)
        self._scenery.draw_front(canvas, in_section, tick, viewport.rise)
        self._weather.draw(viewport, blend, tick)
        # What can hurt is never lost in the dark.
        self._things.draw_in_front(viewport, blend, tick)
        self._impacts.debris.draw(viewport)
        canvas.finish(setting.bloom, setting.vignette)
        self._heaps.draw_marks(viewport, tick)
        self._outro.draw(viewport)
        for sprite, place, _, _, _ in lit:
            self._gauges.draw(viewport, sprite, place, tick)
        self._particles.draw(viewport)
        for sprite, place, _, _, _ in lit:
            self._signs.draw(viewport, sprite, place, tick)

    def _draw_fight(
        self, viewport: WorldViewport, in_shade: WorldViewport, lit: list[LitFighter], tick: float
    ) -> None:
        """The fighters who are above ground, with the light and the dust among them."""
        self._light.draw_pools(viewport)
        self._impacts.flares.draw(viewport)
        for sprite, place, _, _, _ in lit:
            self._fighters.draw_shadow(viewport, sprite, place)
        self._particles.draw(in_shade, Depth.FLOOR)
        self._particles.draw(viewport, Depth.BEHIND)
        draw_streaks(viewport, self._streak, lit)
        heroes = []
        for each in lit:
            if (fighter := each[0].fighter).y < 0:
                continue
            if self._world.is_hero(fighter):
                heroes.append(each)
            else:
                self._fighters.draw(viewport, each, tick)
        self._particles.draw(viewport, Depth.BETWEEN)
        for each in heroes:
            self._fighters.draw(viewport, each, tick)

    def jump(self) -> None:
        """Catches up with a world that has been put back to an earlier tick."""
        self._reset()
        self._clock, self._world_tick = self._world.clock, self._world.tick
        self._tick -= 1
        self._sprites.update(frozen=False, calm=self.calm)
        self._hud.update(self._hud_model.report(()))

    def _in_the_air(self) -> Iterator[PixelPos]:
        """Where on screen the fighters' heads and the floating words are."""
        for fighter in self._world.active:
            if fighter.y > 0 and fighter.kind.hurtbox:
                yield self._camera.on_screen(self._sprites[fighter.id].mark("head"))
        yield from map(self._camera.on_screen, self._particles.captions)

    def _heroes_heads(self) -> Iterator[PixelPos]:
        """Of those who are up on something: a jump from the ground is over too soon to matter."""
        for hero in self._world.heroes:
            if hero.footing > 0:
                yield self._camera.on_screen(self._sprites[hero.id].mark("head"))

    def _reset(self) -> None:
        """Forgets whatever was carried over from tick to tick, since the world has been moved."""
        # The old one goes first, so that two are never in memory at once.
        vars(self).pop("_scenery", None)
        self._scenery = self._sceneries(*_scenery_of(self._world))
        self._feedback.sounds.surface = self._scenery.surface
        self._sprites.reset()
        self._crowd.reset()
        self._supers.reset()
        self._camera.reset()
        self._particles.clear()
        self._light.reset()
        self._light.update(self._tick, calm=self.calm)
        self._entrances.light = self._light.on_newcomers
        self._impacts.reset(wet=self._light.setting.wet)
        self._outro.reset()
        self._weather.reset()
        self._fixtures.reset()
        self._hud_model.reset()
        self._enemy_cues.reset()
        self._go.reset()


def _scenery_of(world: World) -> tuple[str, int]:
    section = world.section
    return section.scenery, round(pixels(section.right - section.left))


def sheet_names(world: World) -> set[str]:
    """Every sprite sheet that a `WorldView` of this world needs, apart from its scenery."""
    return {
        *STAGE_SHEETS,
        *_super_sheets(world),
        *_sheets_of_things(world),
        *fighter_sheet_names(world),
        *fixture_sheet_names(world),
    }


def _super_sheets(world: World) -> list[str]:
    return [super_sheet(hero.kind_name) for hero in world.heroes if has_a_super(hero.kind)]


def _sheets_of_things(world: World) -> set[str]:
    level, things = world.stage.level, world.things
    kinds = {each.kind_name: each.kind for each in world.fighters}
    spawnable = kinds_to_come(world.stage, kinds)
    attacks = [each for kind in (*kinds.values(), *spawnable) for each in kind.attacks.values()]
    items = [each.kind for each in level.items] + [each.holds or "" for each in level.props]
    return {
        *(GAUGES_SHEET for kind in (*kinds.values(), *spawnable) if has_gauges(kind)),
        *(things.terrain[each.kind].sheet for each in level.terrain),
        *(things.heaps[name].sheet for attack in attacks for name in heaps_of(attack)),
        *(things.hazards[each.kind].sheet for each in level.hazards),
        *(things.entrances[each.kind].sheet for each in level.entrances),
        *(things.zones[each.kind].sheet for each in level.zones),
        *(things.props[each.kind].sheet for each in level.props),
        *(things.items[name].sheet for name in items if name in things.items),
        *(things.missiles[shot.kind].sheet for attack in attacks for shot in shots_of(attack)),
    }
