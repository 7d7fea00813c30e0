"""The camera's zoom and pan: how they move toward a shot, and where they are between ticks."""

from math import sqrt

from scottfu.gfx.canvas import Zoom
from scottfu.gfx.geometry import HEIGHT, WIDTH
from scottfu.view.framing import Extent

_SLACK = 90
"""Pixels by which the middle of a fight can wander before the view follows it."""
_PAN_ACCELERATION = 0.0016
_HURRIED_PAN_ACCELERATION = 0.008
"""Of its whole travel, a tick squared. It hurries when something wanted is out of view."""
_FAR_OUT, _HURRIED_ACCELERATION = 120, 5
"""For something wanted that is so many pixels out of view, it widens at least so quickly."""
_BRAKING = 0.25

UNZOOMED = Zoom()


class Glide:
    """A number that speeds up toward a target, slows down, and stops exactly on it."""

    __slots__ = ("speed", "value")

    def __init__(self, value: float) -> None:
        self.value = value
        self.speed = 0.0

    def toward(self, target: float, acceleration: float) -> None:
        gap = target - self.value
        if abs(gap) <= acceleration and abs(self.speed) <= 2 * acceleration:
            self.value, self.speed = target, 0
            return
        # The fastest from which it can still stop in time, going in whole ticks.
        stoppable = sqrt(acceleration * (acceleration / 4 + 2 * abs(gap))) - acceleration / 2
        wanted = stoppable if gap > 0 else -stoppable
        if wanted * self.speed < 0 or abs(self.speed) > stoppable:
            # A gentle move may take over from a quick one.
            acceleration = max(acceleration, abs(self.speed) * _BRAKING)
        self.speed = _between(wanted, self.speed - acceleration, self.speed + acceleration)
        self.value += self.speed

    def keep_between(self, least: float, most: float) -> None:
        if not least <= self.value <= most:
            self.value, self.speed = _between(self.value, least, most), 0


class Lens:
    """Shows a part of the picture that has the picture's shape, and stands on its foot."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._width = Glide(WIDTH)
        self._pan = Glide(0.5)
        """From 0, with the view against the picture's left edge, to 1."""
        self._aim = 0.5
        self._before = self._now = (0.0, float(WIDTH))

    @property
    def is_out(self) -> bool:
        return self._before[1] == self._now[1] == WIDTH

    def move(self, width: int, acceleration: float, wanted: Extent, needed: Extent) -> None:
        """A tick's move toward a view that wide of `wanted`. It jumps if it must for `needed`."""
        left, was = self._before = self._now
        if width < WIDTH:
            self._aim_at(wanted, width, afresh=was == WIDTH)
        elif was < WIDTH:
            self._aim_at(wanted, was, afresh=False)
        missed = max(left - wanted.left, wanted.right - left - was)
        self._pan.toward(self._aim, _HURRIED_PAN_ACCELERATION if missed > 0 else _PAN_ACCELERATION)
        if missed > _FAR_OUT and width > was:
            acceleration = max(acceleration, _HURRIED_ACCELERATION)
        self._width.toward(width, acceleration)
        self._width.keep_between(needed.width, WIDTH)
        shown = self._width.value
        if travel := WIDTH - shown:
            self._pan.keep_between((needed.right - shown) / travel, needed.left / travel)
            self._pan.keep_between(0, 1)
        self._now = self._pan.value * travel, shown

    def zoom(self, blend: float) -> Zoom:
        """`blend` is how far the frame is between two ticks, from 0 to 1."""
        if self.is_out:
            return UNZOOMED
        (left, width), (next_left, next_width) = self._before, self._now
        width += (next_width - width) * blend
        top = HEIGHT - width * HEIGHT / WIDTH
        return Zoom(WIDTH / width, left + (next_left - left) * blend, top)

    def _aim_at(self, wanted: Extent, width: float, *, afresh: bool) -> None:
        """While it is out the pan shows nothing, so it can start from the right place."""
        travel, centred = WIDTH - width, (wanted.left + wanted.right - width) / 2
        slack = 0 if afresh else _between((width - wanted.right + wanted.left) / 2, 0, _SLACK)
        left = _between(self._aim * travel, centred - slack, centred + slack)
        self._aim = _between(left / travel, 0, 1)
        if afresh:
            self._pan = Glide(self._aim)


def _between(value: float, least: float, most: float) -> float:
    return least if value < least else most if value > most else value
