"""A stick read as one of four ways, however crookedly it is pushed."""

import math

_PUSHED_AT = {False: 0.5, True: 0.66}
_RELEASED_AT = {False: 0.35, True: 0.46}
"""Shares of full tilt, across and upright. The gap keeps a stick on the line from chattering."""
_UPRIGHT_FROM_DEGREES = 50
"""Past the diagonal, so that a sloppy walk is not a crouch."""
_WOBBLE_DEGREES = 12
"""How far past that line a way that is already held stays held."""

WAYS = ("stick_left", "stick_right", "stick_up", "stick_down")


class Stick:
    """It is judged once a tick, because its two axes are reported one after the other."""

    def __init__(self) -> None:
        self._tilts = dict.fromkeys(WAYS, 0.0)
        self._furthest = (0.0, 0.0)
        self.way: str | None = None

    def tilt(self, way: str, share: float) -> None:
        self._tilts[way] = max(0.0, share)
        self._furthest = max(self._furthest, self._place, key=lambda place: math.hypot(*place))

    def tick(self) -> list[tuple[str, bool]]:
        """Each way that has gone down or up. A flick between two ticks still counts."""
        before, furthest, self._furthest = self.way, self._furthest, (0.0, 0.0)
        self.way = self._way_at(*self._place)
        if before != self.way:
            return [(way, down) for way, down in ((before, False), (self.way, True)) if way]
        flicked = None if before else self._way_at(*furthest)
        return [(flicked, True), (flicked, False)] if flicked else []

    @property
    def _place(self) -> tuple[float, float]:
        left, right, up, down = self._tilts.values()
        return right - left, down - up

    def _way_at(self, x: float, y: float) -> str | None:
        line = _UPRIGHT_FROM_DEGREES
        if self.way:
            line += _WOBBLE_DEGREES if self.way in WAYS[:2] else -_WOBBLE_DEGREES
        upright = math.degrees(math.atan2(abs(y), abs(x))) > line
        tilt = y if upright else x
        way = WAYS[2 * upright + (tilt > 0)]
        needed = _RELEASED_AT if way == self.way else _PUSHED_AT
        return way if abs(tilt) >= needed[upright] else None
