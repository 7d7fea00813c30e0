"""Draws a world. It reads the simulation and never changes it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from math import radians, tan

from scottfu.audio.mixer import Audio
from scottfu.data.downloads import downloads
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.sim.events import Event, Looped, Seated, SectionEntered
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World
from scottfu.ui.aids import ViewAids
from scottfu.view.assets import SceneryFor, content_of, super_sheets
from scottfu.view.camera import ViewCamera
from scottfu.view.captions.heard import Warnings
from scottfu.view.captions.plates import draw_captions, find_room
from scottfu.view.debug_overlay import draw_boxes, draw_debug_key, draw_debug_overlay
from scottfu.view.diorama import Diorama
from scottfu.view.effects.cues import GoSign
from scottfu.view.effects.jolts import Jolts, Rumble
from scottfu.view.high_contrast import hide_the_level_floor
from scottfu.view.hud.hud import Hud
from scottfu.view.hud.model import HudModel
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.viewport import PixelPos


class WorldView:
    """A world's diorama, the camera on it and the HUD over it. Run `load_assets` first."""

    def __init__(
        self,
        world: World,
        sceneries: SceneryFor,
        sheet_cache: SheetCache,
        audio: Audio,
        rumble: Rumble,
        aids: Callable[[], ViewAids] = ViewAids,
    ) -> None:
        self._aids = aids
        self.warnings = Warnings(world)
        self._world = world
        self._sheet_cache = sheet_cache
        self._audio = audio
        self._camera = camera = ViewCamera(world)
        self._sounds = sounds = PositionalAudio(audio, camera, self.warnings)
        self._diorama = Diorama(world, sceneries, sheet_cache, sounds, Jolts(camera, rumble))
        self._sprites = self._diorama.sprites
        self._go = GoSign(world, sheet_cache.sheet("effects")["go"], sounds)
        self._hud_model = HudModel(world, self._sprites, sheet_cache)
        self._hud = Hud(sheet_cache.sheet("hud"))
        self.calm = False
        """Less shake and flashing."""
        self.zooms = True
        self._tick = self._clock = self._world_tick = 0
        self._reset()
        self.update(())

    def update(self, events: Sequence[Event], *, silent: bool = False) -> None:
        """Call once a tick, with what the world's step returned if it took one."""
        world = self._world
        frozen = world.clock == self._clock and world.tick != self._world_tick
        ticked = world.clock != self._clock
        self._tick, self._clock, self._world_tick = self._tick + 1, world.clock, world.tick
        if any(isinstance(event, SectionEntered | Looped) for event in events):
            self._reset()
        for event in events:
            if isinstance(event, Seated):
                self._sprites.forget(event.fighter)
                self._sheet_cache.load_ahead(super_sheets(world))
                downloads().fetch_ahead(content_of(world))
        self._audio.surround(world.section.scenery)
        self._sounds.begin_tick(silent=silent)
        aids = self._aids()
        self.warnings.wanted = aids.captions
        if self.warnings.heard:
            self.warnings.begin_tick()
        self._camera.update(events, calm=self.calm or not self.zooms)
        self._diorama.update(events, self._tick, ticked=ticked, frozen=frozen, calm=self.calm)
        if ticked:
            held_up = world.arena is not None or self._diorama.enemy_cues.sees_an_enemy
            self._go.update(events, way_is_clear=not held_up and self._hud_model.goal_is_far_right)
        self._hud.update(self._hud_model.report(events))
        self._hud.give_way_to(self._in_the_air(), self._heroes_heads())
        if self.warnings.heard:
            find_room(self.warnings.heard, (*self._covered(), *aids.covered()))

    def score_nothing(self) -> None:
        """For practice in a real stage: every score stays at zero."""
        self._hud_model.scores = False

    def hide_score(self) -> None:
        """For play that has no score, clock or way to go."""
        self._hud.scored = False

    def draw(
        self, canvas: Canvas, blend: float, *, inspecting: bool = False, boxes: bool = False
    ) -> None:
        viewport, tick = self._camera.viewport(canvas, blend, calm=self.calm), self._tick + blend
        aids = self._aids()
        if aids.high_contrast:
            viewport = viewport._replace(high_contrast=True)
        with canvas.zoomed(viewport.zoom):
            self._diorama.draw(viewport, blend, tick, calm=self.calm)
            if inspecting:
                draw_debug_overlay(viewport, self._world)
            if inspecting or boxes:
                draw_boxes(viewport, self._world)
        if tilt := self._world.tilt.now:
            # Sheared and not turned, which leaves whoever stands on the ground upright.
            canvas.shear(slope := tan(radians(tilt / SUBUNITS)))
            if aids.high_contrast:
                hide_the_level_floor(canvas, slope)
        for sprite in self._sprites if self._world.arena else ():
            self._diorama.signs.draw_off_screen(viewport, sprite, tick)
        if inspecting:
            draw_debug_key(canvas)
        if self._world.freeze:
            self._diorama.supers.draw_panel(viewport, blend, calm=self.calm)
            return
        if not self._world.outcome:
            self._go.draw(canvas, tick)
        self._diorama.ways.draw_signs(viewport, tick)
        self._hud.draw(canvas)
        self._diorama.speech.draw(viewport, blend)
        if aids.captions:
            draw_captions(canvas, self.warnings.heard, blend)

    def keep_room_for(self, seats: Collection[int]) -> None:
        """Something else is being drawn where those seats' panels go."""
        self._hud.reserved = seats

    def jump(self) -> None:
        """Catches up with a world that has been put back to an earlier tick."""
        self._reset()
        self._clock, self._world_tick = self._world.clock, self._world.tick
        self._tick -= 1
        self._sprites.update(frozen=False, calm=self.calm)
        self._hud.update(self._hud_model.report(()))

    def correct(self) -> None:
        """Follows a rollback, after which the fighters are new objects. Effects carry on."""
        self._diorama.correct()
        self.warnings.correct()

    def settle_hud(self) -> None:
        """Finishes the HUD's animations, so that a still picture after a `jump` tells the truth."""
        self._hud.settle(self._hud_model.report(()))

    def reword(self) -> None:
        """The HUD keeps its pieces from tick to tick, so a new language needs a new one."""
        old, self._hud = self._hud, Hud(self._sheet_cache.sheet("hud"))
        self._hud_model.reword()
        self._hud.take_over_from(old, self._hud_model.report(()))

    @property
    def review_foot(self) -> int:
        """Where on screen the code review's card ends."""
        return self._hud.review_foot

    def _covered(self) -> list[Rect]:
        bubble = self._diorama.speech.area(self._camera)
        return [*self._hud.areas, *self._go.areas, *([bubble] if bubble else ())]

    def _in_the_air(self) -> Iterator[PixelPos]:
        """Where on screen the fighters' heads, the floating words and any speech bubble are."""
        for fighter in self._world.active:
            if fighter.y > 0 and fighter.kind.hurtbox:
                yield self._camera.on_screen(self._sprites[fighter.id].mark("head"))
        yield from map(self._camera.on_screen, self._diorama.particles.captions)
        if bubble := self._diorama.speech.area(self._camera):
            yield from ((x, bubble.top) for x in (bubble.left, bubble.centerx, bubble.right))

    def _heroes_heads(self) -> Iterator[PixelPos]:
        """Of those who are up on something: a jump from the ground is over too soon to matter."""
        for hero in self._world.heroes:
            if hero.footing > 0:
                yield self._camera.on_screen(self._sprites[hero.id].mark("head"))

    def _reset(self) -> None:
        """Forgets whatever was carried over from tick to tick, since the world has been moved."""
        self._camera.reset()
        self._diorama.reset(self._tick, calm=self.calm)
        self._hud_model.reset()
        self._go.reset()
        self.warnings.clear()
