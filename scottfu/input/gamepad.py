"""One gamepad, read as named controls going down and up."""

import math
from collections.abc import Iterator
from itertools import product

from scottfu.input.devices import PadControlsMoved, PadDevice, PadEvent
from scottfu.input.pad_signals import COMMONEST, PadLayout, Signals, plain_name

_PRESSED_AT, _RELEASED_AT = 0.5, 0.35
"""Shares of full travel. The gap keeps a trigger that rests on the line from chattering."""
_STICK_PUSHED_AT = {False: 0.5, True: 0.66}
_STICK_RELEASED_AT = {False: 0.35, True: 0.46}
"""Shares of full tilt, across and upright. The gap keeps a stick on the line from chattering."""
_UPRIGHT_FROM_DEGREES = 50
"""Past the diagonal, so that a sloppy walk is not a crouch."""
_WOBBLE_DEGREES = 12
"""How far past that line a way that is already held stays held."""

_WAYS = ("stick_left", "stick_right", "stick_up", "stick_down")
_LEFT_STICK, _RIGHT_STICK = "", "right_"
"""What the names of its ways begin with."""


class Gamepad:
    """A connected pad with its layout, and which of its controls are held."""

    def __init__(self, device: PadDevice) -> None:
        self.device = device
        self.number, self.model = device.number, device.model
        self.reads_right_stick = False
        """Only the right hand's layout has a use for it."""
        self.stick_gain = 1.0
        self._signals, self._sticks = Signals(), _sticks_at_rest()
        self._held: set[str] = set()
        self._held_signals: set[str] = set()
        self._names: dict[str, str] = {}
        self._outdated: set[str] = set()
        """What was held under an earlier layout, whose release will come under another name."""

    @property
    def held(self) -> set[str]:
        return self._held | {side + each.way for side, each in self._sticks.items() if each.way}

    def lay_out(self, own: PadLayout | None) -> None:
        """The player's own layout comes first, then the system's, then a guess."""
        layout = own or ({} if self.device.is_known else COMMONEST)
        names = {signal: name for name, signal in layout.items()}
        if names != self._names:
            self._outdated |= self.held
            self._names, self._held, self._sticks = names, set(), _sticks_at_rest()

    def read(self, event: PadEvent) -> tuple[list[tuple[str, bool]], list[tuple[str, bool]]]:
        """The controls, and the signals behind them, that have gone down or up."""
        signals = self._signals.read(event)
        if self._names:
            named = {self._names.get(each) or plain_name(each): signals[each] for each in signals}
        else:
            named = dict(event.travels) if isinstance(event, PadControlsMoved) else {}
        for (side, stick), way in product(self._sticks.items(), _WAYS):
            if side + way in named:
                is_read = side == _LEFT_STICK or self.reads_right_stick
                stick.tilt(way, named.pop(side + way) * is_read * self.stick_gain)
        return list(_edges(self._held, named)), list(_edges(self._held_signals, signals))

    def tick(self) -> list[tuple[str, bool]]:
        """The controls that have gone down or up with no event of their own."""
        self._signals.tick()
        outdated, self._outdated = self._outdated, set()
        moved = [(side + way, down) for side, e in self._sticks.items() for way, down in e.tick()]
        return [(name, False) for name in outdated] + moved


def _sticks_at_rest() -> dict[str, "_Stick"]:
    return {_LEFT_STICK: _Stick(), _RIGHT_STICK: _Stick()}


def _edges(held: set[str], travels: dict[str, float]) -> Iterator[tuple[str, bool]]:
    """Brings `held` up to date. What comes up is told before what goes down."""
    for name, travel in sorted(travels.items(), key=lambda each: each[1]):
        if name in held and travel < _RELEASED_AT:
            held.remove(name)
            yield name, False
        elif name not in held and travel >= _PRESSED_AT:
            held.add(name)
            yield name, True


class _Stick:
    """An analogue stick read as one of four ways, however crookedly it is pushed.

    It is judged once a tick, because its two axes are reported one after the other.
    """

    def __init__(self) -> None:
        self._tilts = dict.fromkeys(_WAYS, 0.0)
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
            line += _WOBBLE_DEGREES if self.way in _WAYS[:2] else -_WOBBLE_DEGREES
        upright = math.degrees(math.atan2(abs(y), abs(x))) > line
        tilt = y if upright else x
        way = _WAYS[2 * upright + (tilt > 0)]
        needed = _STICK_RELEASED_AT if way == self.way else _STICK_PUSHED_AT
        return way if abs(tilt) >= needed[upright] else None
