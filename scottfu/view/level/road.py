"""Settings in which the fighters ride above a road: how low the camera looks, and who falls off."""

from collections.abc import Sequence
from math import pi, sin
from typing import NamedTuple

from scottfu.data.catalog import CATALOG
from scottfu.data.media.scenery import load_layout
from scottfu.data.moves import State
from scottfu.gfx.sheets import Clip
from scottfu.sim.events import Event, FellIn
from scottfu.sim.world import World
from scottfu.view.fighters.sprites import FighterSprites
from scottfu.view.viewport import GROUND, WorldViewport, pixels

_ROAD = GROUND + 200
_LEFT_BEHIND_TICKS, _A_TICK = 70, 20
_BOUNCE, _BOUNCE_TICKS = 130, 24


def rise_of(world: World) -> float:
    """How far the picture's camera is above its usual place, in pixels."""
    return pixels(world.camera.rise) - drop_of(world)


def drop_of(world: World) -> int:
    return _drop_in(world.section.scenery)


@CATALOG.cached
def _drop_in(setting: str) -> int:
    return load_layout(setting).drop


class _Faller(NamedTuple):
    """Someone who has hit the road."""

    clip: Clip
    x: float
    since: int
    """On the world's clock."""


class LeftBehind:
    """Whoever falls from a lorry bounces away down the road."""

    def __init__(self, world: World, sprites: FighterSprites) -> None:
        self._world, self._sprites = world, sprites
        self._fallers: list[_Faller] = []

    def reset(self) -> None:
        self._fallers = []

    def update(self, events: Sequence[Event]) -> None:
        world = self._world
        if self._fallers:
            self._fallers = [e for e in self._fallers if world.clock - e.since < _LEFT_BEHIND_TICKS]
        for event in events:
            if isinstance(event, FellIn) and drop_of(world):
                sprite = self._sprites[event.fighter]
                if clip := sprite.sheet.get(State.TUMBLE) or sprite.sheet.get(State.FLY):
                    self._fallers.append(_Faller(clip, sprite.x, world.clock))

    def draw(self, viewport: WorldViewport, blend: float) -> None:
        for clip, x, since in self._fallers:
            age = self._world.clock + blend - since
            height = _BOUNCE * abs(sin(pi * age / _BOUNCE_TICKS))
            viewport.draw(clip.at(age / _BOUNCE_TICKS % 1), (x - _A_TICK * age, _ROAD - height))
