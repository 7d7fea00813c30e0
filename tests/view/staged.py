"""An arena with a view on it, which keeps what was heard and felt."""

from functools import cache

import pygame

from scottfu.data.level_format import Arrival, Fight, Minions, Wave
from scottfu.gfx.backend import new_layer
from scottfu.gfx.geometry import CANVAS_SIZE
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.sim.command import WAIT
from scottfu.ui.aids import ViewAids
from scottfu.view.level.scenery import Scenery
from scottfu.view.world_view import WorldView
from tests.arena import Arena

_scenery = cache(Scenery)


def brawl(*kinds, minions=0):
    """A fight that a hero at `START` is already well inside."""
    extra = Minions(("spambot",), minions) if minions else None
    return Fight(400, (Wave(tuple(map(Arrival, kinds)), extra),), width=1280)


class Ear:
    """Stands in for the mixer."""

    def __init__(self):
        self.ticks = []

    def surround(self, scenery):
        self.ticks.append([])

    def play(self, name, **how):
        self.ticks[-1].append(name)

    @property
    def heard(self):
        return [name for tick in self.ticks for name in tick]


class Staged(Arena):
    def __init__(self, arena, aids=ViewAids):
        vars(self).update(vars(arena))
        self.ear, self.rumbles, self.effects = Ear(), [], []
        self.view = WorldView(
            self.world,
            _scenery,
            SheetCache(),
            self.ear,
            lambda *how: self.rumbles.append(how),
            aids,
        )
        particles = self.view._diorama.particles
        play = particles.play
        particles.play = lambda name, *how: self.effects.append(name) or play(name, *how)

    def step(self, command=WAIT):
        super().step(command)
        self.view.update(self.world.events)
        return self

    @property
    def hud(self):
        return self.view._hud.state

    @property
    def playing(self):
        return self.view._diorama.particles._playing

    def sprite(self, fighter):
        return self.view._sprites[fighter]

    def picture(self, area=None):
        canvas = new_layer(CANVAS_SIZE, opaque=True)
        self.view.draw(canvas, 0)
        return canvas.surface.subsurface(area or canvas.surface.get_rect())


def pixels_of(surface):
    return pygame.image.tobytes(surface, "RGB")


def brightness(surface):
    return sum(pygame.transform.average_color(surface)[:3])
