"""The camera used for drawing: interpolation between ticks, screen shake and zoom."""

from collections.abc import Sequence
from math import cos

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Vec
from scottfu.sim.events import Event
from scottfu.sim.world import World
from scottfu.view.director import Director
from scottfu.view.lens import Lens
from scottfu.view.level.road import rise_of
from scottfu.view.viewport import PixelPos, WorldViewport, lerp, pixels

_SHAKE_KEPT_A_TICK = 0.78
_SHAKE_RADIANS_A_TICK = 2.3
_LEAST_SHAKE = 0.6
_CALM_SHAKE = 0.15
_DROP_IN_A_SHAKE = 0.7


class ViewCamera:
    """Follows the simulation's camera, and adds a zoom and a shake that soon decays."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._shake = 0.0
        self._shake_age = 0
        self.lens = Lens()
        self._director = Director(world, self.lens)
        self.reset()

    @property
    def left(self) -> float:
        return self._now[0]

    def reset(self) -> None:
        """Snaps to the simulation's camera and zooms out, with no interpolation."""
        self._before = self._now = self._corner()
        self._director.reset()

    def shake(self, strength: float) -> None:
        if strength >= self._shake:
            self._shake, self._shake_age = strength, 0

    def update(self, events: Sequence[Event], *, calm: bool) -> None:
        self._before, self._now = self._now, self._corner()
        if self._world.tuning.camera.zooms and not calm:
            self._director.update(events)
        elif not self.lens.is_out:
            self._director.reset()
        self._shake = self._shake * _SHAKE_KEPT_A_TICK if self._shake > _LEAST_SHAKE else 0
        self._shake_age += 1

    def viewport(self, canvas: Canvas, blend: float, *, calm: bool) -> WorldViewport:
        """This frame's viewport. `blend` is how far the frame is between two ticks, from 0 to 1."""
        left, rise = lerp(self._before, self._now, blend)
        shake = self._shake * cos(self._shake_age * _SHAKE_RADIANS_A_TICK)
        shake *= _CALM_SHAKE if calm else 1
        section = self._world.section
        rightmost = pixels(section.right) - canvas.size[0]
        shaken = round(max(pixels(section.left), min(rightmost, left + shake)))
        dropped = round(abs(shake) * _DROP_IN_A_SHAKE)
        moved = (round(left) - shaken, dropped)
        return WorldViewport(canvas, shaken, round(rise) + dropped, moved, self.lens.zoom(blend))

    def on_screen(self, where: PixelPos) -> Vec:
        """Where a level position is shown on this tick, but for any shake."""
        left, rise = self._now
        return self.lens.zoom(1).place((where[0] - left, where[1] + rise))

    def _corner(self) -> PixelPos:
        return pixels(self._world.camera.left), rise_of(self._world)
