"""Draws a world. It reads the simulation and never changes it."""

from collections import Counter
from collections.abc import Sequence

import pygame

from scottfu.content.moves import State
from scottfu.content.rules import TICKS_PER_SECOND
from scottfu.desktop.audio import Audio
from scottfu.desktop.window import WIDTH
from scottfu.sim.events import Event
from scottfu.sim.fighter import FALLEN
from scottfu.sim.world import World
from scottfu.ui.library import Library
from scottfu.view.camera import Camera
from scottfu.view.effects import Effects
from scottfu.view.feedback import Feedback, Rumble
from scottfu.view.finale import Finale
from scottfu.view.frame import GROUND, pixels
from scottfu.view.hud import Hud
from scottfu.view.inspector import inspect
from scottfu.view.puppet import Puppet
from scottfu.view.readout import Reporter
from scottfu.view.scenery import Scenery

_MARGIN = 260
"""How far off screen a fighter's centre can be with part of him still showing."""
_RING_HEIGHT = 104
_GO_AFTER_TICKS = 3 * TICKS_PER_SECOND
_GO_PLACE = (WIDTH - 150, 260)


class WorldView:
    def __init__(
        self, world: World, scenery: Scenery, library: Library, audio: Audio, rumble: Rumble
    ) -> None:
        self._world = world
        self._scenery = scenery
        self._props = library.sheet("effects")
        self._items = library.sheet("items")
        self._puppets = _cast(world, library)
        self._camera = Camera(world.stage.level.length)
        self._effects = Effects(self._props)
        self._feedback = Feedback(self._puppets, self._effects, self._camera, audio, rumble)
        self._finale = Finale(
            world, self._puppets, self._items["disk"], self._effects, self._feedback
        )
        self._reporter = Reporter(world, self._puppets)
        self._hud = Hud()
        self._noticed: set[int] = set()
        self._tick = 0
        self._dawdled = 0
        self.update(())

    def update(self, events: Sequence[Event]) -> None:
        """Call once a tick, with what the world's step returned if it took one."""
        self._tick += 1
        self._feedback.begin_tick()
        self._camera.update()
        self._effects.update()
        self._finale.update()
        for puppet in self._puppets:
            if cue := puppet.update():
                self._feedback.cue(cue, puppet)
        for event in events:
            self._feedback.show(event)
        self._watch_enemies()
        self._hud.update(self._reporter.report(events))

    def draw(self, canvas: pygame.Surface, blend: float, *, inspecting: bool = False) -> None:
        left = self._camera.left(round(self._puppets[0].x_at(blend)) + self._camera.jolt)
        tick = self._tick + blend
        seen = sorted(self._on_screen(left), key=lambda puppet: puppet.depth)
        self._scenery.draw_back(canvas, left, tick)
        for puppet in seen:
            shadow = self._props["shadow_wide" if puppet.fighter.state in FALLEN else "shadow"]
            shadow.still.draw(canvas, puppet.x_at(blend) - left, puppet.y)
        self._draw_pickups(canvas, left, tick)
        for puppet in seen:
            puppet.draw(canvas, left, blend)
        self._finale.draw(canvas, left)
        self._effects.draw(canvas, left)
        self._scenery.draw_front(canvas, left, tick)
        for puppet in seen:
            self._draw_count(canvas, puppet, left)
        if drop := self._camera.jolt * 2 // 3:
            canvas.scroll(0, drop)
        if inspecting:
            inspect(canvas, (puppet.fighter for puppet in seen), left)
        if self._dawdled > _GO_AFTER_TICKS and self._reporter.goal_is_far_right:
            self._props["go"].looped(tick).draw(canvas, *_GO_PLACE)
        self._hud.draw(canvas)

    def _on_screen(self, left: int, margin: int = _MARGIN) -> list[Puppet]:
        return [each for each in self._puppets if -margin < each.x - left < WIDTH + margin]

    def _watch_enemies(self) -> None:
        world = self._world
        nearby = self._on_screen(self._camera.left(self._puppets[0].x), margin=-60)
        walking = [each for each in nearby if each.fighter.state == State.WALK]
        for puppet in walking:
            if puppet.fighter.kind.role.hostile and puppet.fighter.id not in self._noticed:
                self._noticed.add(puppet.fighter.id)
                self._feedback.notice(puppet)
        threatened = any(each.fighter.kind.role.hostile and each.fighter.health for each in nearby)
        idle = world.tick and not (walking or threatened or world.outcome)
        self._dawdled = self._dawdled + 1 if idle else 0

    def _draw_pickups(self, canvas: pygame.Surface, left: int, tick: float) -> None:
        for pickup in self._world.pickups:
            x = pixels(pickup.x) - left
            if -_MARGIN < x < WIDTH + _MARGIN:
                self._props["shadow_small"].still.draw(canvas, x, GROUND)
                self._items[pickup.kind].looped(tick).draw(canvas, x, GROUND)

    def _draw_count(self, canvas: pygame.Surface, puppet: Puppet, left: int) -> None:
        fighter = puppet.fighter
        if fighter.count and not puppet.acting:
            ring = self._props["ring"].at(1 - fighter.count / fighter.full_count)
            ring.draw(canvas, puppet.x - left, puppet.y - _RING_HEIGHT)


def _cast(world: World, library: Library) -> list[Puppet]:
    """Fighters of one kind take its looks in turn."""
    dressed: Counter[str] = Counter()
    puppets = []
    for fighter in world.fighters:
        look = fighter.kind.looks[dressed[fighter.kind_name] % len(fighter.kind.looks)]
        dressed[fighter.kind_name] += 1
        puppets.append(Puppet(fighter, look, library.sheet(look.sheet)))
    return puppets
