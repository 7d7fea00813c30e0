"""The camera used for drawing: interpolation between ticks, and screen shake."""

from math import cos

from scottfu.gfx.canvas import Canvas
from scottfu.sim.world import World
from scottfu.view.viewport import WorldViewport, lerp, pixels

_SHAKE_KEPT_A_TICK = 0.78
_SHAKE_RADIANS_A_TICK = 2.3
_LEAST_SHAKE = 0.6
_CALM_SHAKE = 0.15
_DROP_IN_A_SHAKE = 0.7


class ViewCamera:
    """Follows the simulation's camera, and adds a shake that decays over a few ticks."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._shake = 0.0
        self._shake_age = 0
        self.reset()

    @property
    def left(self) -> float:
        return self._now[0]

    def reset(self) -> None:
        """Snaps to the simulation's camera, with no interpolation from where it was."""
        camera = self._world.camera
        self._before = self._now = (pixels(camera.left), pixels(camera.rise))

    def shake(self, strength: float) -> None:
        if strength >= self._shake:
            self._shake, self._shake_age = strength, 0

    def update(self) -> None:
        before = self._now
        self.reset()
        self._before = before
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
        return WorldViewport(canvas, shaken, round(rise) + dropped, (round(left) - shaken, dropped))
