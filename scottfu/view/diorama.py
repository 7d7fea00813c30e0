"""All that the camera sees of a world: its place, its fighters and their effects."""

from collections.abc import Sequence

from scottfu.data.moves import State
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.sim.events import Event
from scottfu.sim.world import World
from scottfu.ui.aids import draw_veil
from scottfu.view.assets import SceneryFor, scenery_of
from scottfu.view.effects.cues import EnemyCues
from scottfu.view.effects.feedback import EventFeedback
from scottfu.view.effects.impacts import Impacts
from scottfu.view.effects.jolts import Jolts
from scottfu.view.effects.particles import Depth, Particles
from scottfu.view.effects.supers import SuperShow
from scottfu.view.fighters.crowd import CrowdLayout
from scottfu.view.fighters.gauges import Gauges
from scottfu.view.fighters.keylines import Keylines
from scottfu.view.fighters.outro import OutroAnimator
from scottfu.view.fighters.party_signs import PartySigns
from scottfu.view.fighters.quizzes import QuizView
from scottfu.view.fighters.renderer import FighterRenderer
from scottfu.view.fighters.signs import FighterSigns
from scottfu.view.fighters.sprites import ENTERED, FighterSprite, FighterSprites
from scottfu.view.fighters.streaks import draw_streaks
from scottfu.view.fighters.vans import Vans
from scottfu.view.fighters.viewfinders import Viewfinders
from scottfu.view.high_contrast import IN_THE_WAY, ON_THINGS, HighContrast
from scottfu.view.level.belts import draw_belts
from scottfu.view.level.bends import BendsView
from scottfu.view.level.entrances import EntrancesView
from scottfu.view.level.fixtures.view import FixturesView
from scottfu.view.level.heaps import HeapsView
from scottfu.view.level.pace import SceneryClock
from scottfu.view.level.road import LeftBehind
from scottfu.view.level.scenery import Scenery
from scottfu.view.level.set_pieces import SetPiecesView
from scottfu.view.level.speech import SpeechView
from scottfu.view.level.terrain import TerrainView
from scottfu.view.level.things import ThingsView
from scottfu.view.level.ways import WaysView
from scottfu.view.level.weather import WeatherView
from scottfu.view.lighting.floor import draw_floor
from scottfu.view.lighting.stage import LitFighter, StageLight
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.repeats import LONGEST_ROLLBACK_TICKS, RepeatFilter
from scottfu.view.sheet_checks import STAGE_SHEETS
from scottfu.view.viewport import WorldViewport, pixels


class Diorama:
    """Keeps each part in step with the world, and draws them in order. `reset` it before use."""

    _scenery: Scenery

    def __init__(
        self,
        world: World,
        sceneries: SceneryFor,
        sheet_cache: SheetCache,
        sounds: PositionalAudio,
        jolts: Jolts,
    ) -> None:
        sheets = {name: sheet_cache.sheet(name) for name in STAGE_SHEETS}
        self._world = world
        self._sceneries = sceneries
        self._sheet_cache = sheet_cache
        self._sounds, self._repeats = sounds, RepeatFilter(world)
        self.scenery_clock = SceneryClock(world)
        self.sprites = sprites = FighterSprites(world, sheet_cache)
        self.particles = particles = Particles(sheets["effects"] | sheets["glows"])
        self._impacts = impacts = Impacts(world, sheets["glows"], particles)
        self._light = StageLight(world, impacts.flares, sheets["glows"]["pool"].still)
        self._feedback = EventFeedback(world, sprites, impacts, jolts, sounds)
        self.enemy_cues = EnemyCues(world, sprites, self._feedback, sounds)
        self._outro = OutroAnimator(world, sprites, sheets["items"]["disk"], particles, sounds)
        self._fighters = FighterRenderer(world, sheets["effects"], sheet_cache)
        self._streak = sheets["glows"]["streak"].still
        self._entrances = EntrancesView(world, sheet_cache)
        self.signs = FighterSigns(world, sheets["effects"])
        self._party_signs = PartySigns(world, sheets["effects"], sounds)
        self._gauges = Gauges(sheet_cache)
        self._quizzes = QuizView(world, sheet_cache)
        self._viewfinders = Viewfinders(world, sprites, sheet_cache)
        self.supers = SuperShow(world, sprites, sheet_cache)
        self._crowd = CrowdLayout()
        self._keylines = Keylines(world, sprites)
        self._contrast = HighContrast(world)
        self._terrain = TerrainView(world, sheet_cache)
        self._bends = BendsView(world, sheet_cache)
        self._heaps = HeapsView(world, sheet_cache)
        self._weather = WeatherView(world, sprites, sheet_cache, sounds)
        self._things = ThingsView(world, sheet_cache, sounds)
        self._fixtures = FixturesView(world, sheet_cache, sounds)
        self._set_pieces = SetPiecesView(world, sheet_cache, sounds, jolts)
        self._vans = Vans(world, sheet_cache)
        self._left_behind = LeftBehind(world, sprites)
        self.ways = WaysView(world, sheet_cache)
        self.speech = SpeechView(world, sprites, sounds)

    def update(
        self, events: Sequence[Event], tick: int, *, ticked: bool, frozen: bool, calm: bool
    ) -> None:
        """`ticked` is whether the world's clock has moved, and `frozen` whether it is held."""
        if self._scenery.is_stale:
            self._scenery = self._sceneries(*scenery_of(self._world))
        self.particles.update()
        self._impacts.update(calm=calm)
        self.scenery_clock.update(calm=calm)
        self._light.update(tick, self.scenery_clock.at(tick), calm=calm)
        self._outro.update()
        cues = [e for e in self.sprites.update(frozen=frozen, calm=calm) if self._is_new(*e)]
        for sprite, cue in cues:
            self._feedback.cue(sprite, cue)
        if self._world.tuning.crowd.most_standing:
            self._crowd.update(self.sprites, dark=self._weather.is_dark)
            self._keylines.update(tick)
        for event in events:
            self._feedback.show(event)
        self._fixtures.update(events, cues, calm=calm)
        self._left_behind.update(events)
        self.speech.update(events)
        self.ways.update()
        self.supers.update()
        self._heaps.update()
        with self._sounds.filtered(self._repeats):
            self._set_pieces.update()
            if ticked:
                self._things.update()
                self._party_signs.update()
                self._weather.update(calm=calm)
                self._set_pieces.lightning = self._weather.lightning(calm=calm)
                self.enemy_cues.update()

    def correct(self) -> None:
        """Follows a world that has been rolled back a few ticks, and played forward again."""
        self._repeats.roll_back()
        self.sprites.rebind()
        if not self._world.bosses_are_beaten:
            self._outro.reset()

    def _is_new(self, sprite: FighterSprite, cue: str) -> bool:
        fighter = sprite.fighter
        if cue == "step":
            # A runner's next comes too soon for a longer memory.
            return self._repeats.is_new((fighter.id, cue), LONGEST_ROLLBACK_TICKS)
        return self._repeats.is_new((fighter.id, cue, cue == ENTERED and fighter.state))

    def draw(self, viewport: WorldViewport, blend: float, tick: float, *, calm: bool) -> None:
        """From back to front."""
        canvas = viewport.canvas
        in_section = viewport.left - pixels(self._world.section.left)
        sprites = sorted(
            (e for e in self.sprites if viewport.sees(e.x)), key=lambda each: each.depth
        )
        emerging = [sprite for sprite in sprites if sprite.fighter.state == State.EMERGE]
        stark, setting = viewport.high_contrast, self._light.setting
        light_on = self._light.in_plain_light if stark else self._light.on
        lit = light_on([each for each in sprites if each not in emerging], blend)
        in_shade = viewport._replace(tint=ON_THINGS if stark else self._light.on_things)
        moment = self.scenery_clock.at(tick, blend)
        self._draw_setting(viewport, in_shade, in_section, moment, blend)
        self.ways.draw_doorways(in_shade)
        self._entrances.draw(in_shade, emerging, blend)
        draw_belts(in_shade, self._world, self._sheet_cache, blend)
        if not stark:
            draw_floor(viewport, self._world, setting, lit, tick)
        self._bends.draw(viewport, tick, calm=calm)
        self._heaps.draw(in_shade, blend, tick)
        self._terrain.draw(in_shade, tick, blend)
        for each in lit:
            if each[0].fighter.y < 0:
                self._fighters.draw(viewport, each, tick)
        self._terrain.draw_pit_fronts(in_shade, tick)
        if stark:
            # What usually lies over the fighters goes behind them.
            dimmed = viewport._replace(tint=IN_THE_WAY)
            self._set_pieces.draw(dimmed, dimmed, blend, in_front=True)
            self._weather.draw(viewport, blend, tick)
            self._contrast.draw_edges(viewport, self._terrain.ledges(viewport, blend))
            self._contrast.draw_brackets(viewport)
        self._left_behind.draw(viewport, blend)
        self._things.draw_behind(viewport, in_shade, tick)
        self._entrances.draw_leaving(viewport, emerging, blend)
        self.supers.draw_behind(viewport, tick, calm=calm)
        self._quizzes.draw_tiles(viewport, tick)
        self._draw_fight(viewport, in_shade, lit, tick)
        if not stark:
            self._fixtures.draw_in_front(viewport)
            self._set_pieces.draw(viewport, in_shade, blend, in_front=True)
            self._weather.draw_light(viewport, blend, self._set_pieces.lamps())
            self._weather.draw(viewport, blend, tick)
            self._scenery.draw_front(canvas, in_section, moment, viewport.rise)
        # What can hurt is never lost in the dark.
        self._things.draw_in_front(viewport, blend, tick)
        self._impacts.debris.draw(viewport)
        if stark:
            self._contrast.draw_signs(viewport, lit)
        else:
            canvas.finish(setting.bloom, setting.vignette)
        self._heaps.draw_marks(viewport, tick)
        self._outro.draw(viewport)
        for sprite, place, _, _, _ in lit:
            self._gauges.draw(viewport, sprite, place, tick)
        self._viewfinders.draw(viewport, tick)
        # Classic has no crowds, and keeps its look.
        crowds = self._world.tuning.crowd.most_standing
        heroes = [self.sprites[each.id] for each in self._world.heroes] if crowds else []
        self.particles.draw(viewport, heroes=heroes)
        self._quizzes.draw_questions(viewport)
        self.signs.draw_counts(viewport, lit, heroes)
        for sprite, place, _, _, _ in lit:
            self.signs.draw(viewport, sprite, place, tick)
        self._party_signs.draw_marks(viewport, lit, tick)

    def _draw_setting(
        self,
        viewport: WorldViewport,
        in_shade: WorldViewport,
        in_section: float,
        moment: float,
        blend: float,
    ) -> None:
        """All that is behind the level's own things. High contrast veils it."""
        canvas, stark, (across, down) = viewport.canvas, viewport.high_contrast, viewport.shake
        unshaken = in_section + across, moment, viewport.rise - down
        self._scenery.draw_back(canvas, *unshaken, viewport.shake, floor=False, weather=not stark)
        for sprite in () if stark else self.sprites:
            self._vans.draw(viewport, sprite, blend)
        if self._set_pieces.is_the_floor:
            self._set_pieces.draw_floors(viewport, in_shade, blend)
        else:
            self._scenery.draw_floor(canvas, in_section, moment, viewport.rise)
        self._set_pieces.draw_backdrops(viewport, in_shade, blend)
        self._fixtures.draw(viewport, self._light.setting.gloss)
        self._set_pieces.draw(viewport, in_shade, blend, in_front=False)
        if stark:
            self._weather.draw_light(viewport, blend, self._set_pieces.lamps())
            draw_veil(canvas)
            for sprite in self.sprites:
                self._vans.draw(in_shade, sprite, blend)
            self._contrast.draw_floors(viewport)

    def _draw_fight(
        self, viewport: WorldViewport, in_shade: WorldViewport, lit: list[LitFighter], tick: float
    ) -> None:
        """The fighters who are above ground, with the light and the dust among them."""
        self._light.draw_pools(viewport)
        self._impacts.flares.draw(viewport)
        self._fighters.draw_shadows(viewport, lit)
        self._party_signs.draw_rings(viewport, lit)
        self.particles.draw(in_shade, Depth.FLOOR)
        self.particles.draw(viewport, Depth.BEHIND)
        draw_streaks(viewport, self._streak, lit)
        heroes = []
        for each in lit:
            if (fighter := each[0].fighter).y < 0:
                continue
            if self._world.is_hero(fighter):
                heroes.append(each)
            else:
                self._fighters.draw(viewport, each, tick)
        self.particles.draw(viewport, Depth.BETWEEN)
        for each in heroes:
            self._fighters.draw(viewport, each, tick)

    def reset(self, tick: int, *, calm: bool) -> None:
        """Forgets whatever was carried over from tick to tick, since the world has been moved."""
        # The old one goes first, so that two are never in memory at once.
        vars(self).pop("_scenery", None)
        self._scenery = self._sceneries(*scenery_of(self._world))
        self._feedback.sounds.surface = self._scenery.surface
        self.sprites.reset()
        self._crowd.reset()
        self.supers.reset()
        self.particles.clear()
        self._light.reset()
        self.scenery_clock.reset(calm=calm)
        self._light.update(tick, self.scenery_clock.at(tick), calm=calm)
        self._entrances.light = self._light.on_newcomers
        self._impacts.reset(wet=self._light.setting.wet)
        self._outro.reset()
        self._weather.reset()
        self._fixtures.reset()
        self._set_pieces.reset()
        self._left_behind.reset()
        self.speech.reset()
        self.enemy_cues.reset()
