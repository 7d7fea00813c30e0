"""A pad's buttons, hats and axes by number, before a layout gives them names.

A signal is spelt as in SDL's mappings: `b3` is a button, `h0.2` one way of a hat, `+a1` and `-a1`
the halves of an axis that rests in the middle, and `a2` an axis that rests at an end.
"""

from scottfu.input.devices import PadAxis, PadButton, PadEvent, PadHat

PadLayout = dict[str, str]
"""The signal of each named control."""

_COMMONEST_BUTTONS = (
    *("south", "east", "west", "north", "left_shoulder", "right_shoulder"),
    *("left_trigger", "right_trigger", "back", "start", "left_stick", "right_stick"),
)
COMMONEST: PadLayout = {
    **{name: f"b{number}" for number, name in enumerate(_COMMONEST_BUTTONS)},
    "dpad_up": "h0.1",
    "dpad_right": "h0.2",
    "dpad_down": "h0.4",
    "dpad_left": "h0.8",
    "stick_left": "-a0",
    "stick_right": "+a0",
    "stick_up": "-a1",
    "stick_down": "+a1",
}
"""The guess for a pad that nobody has a layout for."""

_OFF_CENTRE = 0.35
"""An axis that is first seen this far out is a pedal, a trigger or a throttle."""
_LEVER_WEIGHT = 0.8
"""So that the middle of such an axis is not yet a press."""
_CENTRED, _CENTRED_TICKS = 0.12, 45
"""One that then stays in the middle was a stick, held while the pad was plugged in."""


def plain_name(signal: str) -> str:
    """The name of a control that its pad's layout leaves out, so that it can still be bound."""
    side = {"+": "_plus", "-": "_minus"}.get(signal[0], "")
    kind, number = signal.lstrip("+-")[0], signal.lstrip("+-")[1:].replace(".", "_")
    return {"b": "button_", "h": "hat_", "a": "axis_"}[kind] + number + side


def other_half(signal: str) -> str | None:
    """The opposite way on the same axis, if this is half of one."""
    sign = {"+": "-", "-": "+"}.get(signal[0])
    return sign + signal[1:] if sign else None


class Signals:
    """Turns one pad's numbered events into signals, telling sticks from pedals and triggers."""

    def __init__(self) -> None:
        self._sticks: set[int] = set()
        self._centred_for: dict[int, int] = {}

    def read(self, event: PadEvent) -> dict[str, float]:
        """How far each signal that the event speaks of is pressed, up to 1."""
        match event:
            case PadButton(_, button, down):
                return {f"b{button}": down}
            case PadHat(_, hat, x, y):
                return {f"h{hat}.{bit}": tilt for bit, tilt in {1: y, 2: x, 4: -y, 8: -x}.items()}
            case PadAxis(_, axis, value, first_value):
                return self._axis(axis, value, 0.0 if axis in self._sticks else first_value)
        return {}

    def tick(self) -> None:
        for axis in self._centred_for:
            self._centred_for[axis] += 1
            if self._centred_for[axis] == _CENTRED_TICKS:
                self._sticks.add(axis)

    def _axis(self, axis: int, value: float, rest: float) -> dict[str, float]:
        if abs(rest) < _OFF_CENTRE:
            return {f"-a{axis}": -value, f"+a{axis}": value, f"a{axis}": 0}
        if abs(value) < _CENTRED:
            self._centred_for.setdefault(axis, 0)
        else:
            self._centred_for.pop(axis, None)
        return {f"a{axis}": _LEVER_WEIGHT * abs(value - rest) / (1 + abs(rest))}
