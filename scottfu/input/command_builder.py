"""Turns presses and releases into one `Command` a tick."""

from collections import deque
from collections.abc import Hashable

from scottfu.data.moves import Button
from scottfu.input.actions import Action
from scottfu.sim.command import LEFT, RIGHT, Command

_MOVES = {Action.LEFT: LEFT, Action.RIGHT: RIGHT}
_BUTTONS = {Action(button): button for button in Button}
_ATTACKS = (Action.PUNCH, Action.KICK)
_GESTURES = (*_MOVES, Action.CROUCH)
"""The simulation counts taps of these, so each must reach it as a press of its own."""
_MOST_TAPS_OWED = 2
_REPEATS_EVERY_TICKS = 8
_GESTURE_TICKS = 16
"""A repeated attack waits this long after a tap that may be half of a dodge or a special."""


class CommandBuilder:
    """Collects one player's presses and releases, and gives them out as a `Command` a tick."""

    def __init__(self) -> None:
        self._held: dict[Hashable, Action] = {}
        self._taps: dict[Action, int] = {}
        """Presses that have yet to show in a command, with the latest action last."""
        self._shown: set[Action] = set()
        """The gestures' actions that were down in the last command."""
        self._presses: deque[Button] = deque(maxlen=2)
        self._repeats_in = _REPEATS_EVERY_TICKS

    def press(self, control: Hashable, action: Action) -> None:
        if not self.holds(action):
            self._taps[action] = min(self._taps.pop(action, 0) + 1, _MOST_TAPS_OWED)
        self._held[control] = action
        if action in _BUTTONS:
            self._presses.append(_BUTTONS[action])
        if action in _GESTURES and self.holds(Action.CROUCH):
            self._repeats_in = _GESTURE_TICKS

    def release(self, control: Hashable) -> None:
        self._held.pop(control, None)

    def forget_presses(self) -> None:
        """Keeps what is held, so that a direction held through "Ready?" walks at once."""
        self._taps.clear()
        self._presses.clear()

    def let_go(self) -> None:
        self._held.clear()
        self.forget_presses()

    def holds(self, action: Action) -> bool:
        return action in self._held.values()

    def take(self, *, repeating: bool = False) -> Command:
        """Of two held directions the later wins, and a tap between two ticks still counts."""
        self._repeats_in -= 1
        if repeating and not self._presses and self._repeats_in <= 0:
            self._presses += (_BUTTONS[each] for each in _ATTACKS if self.holds(each))
        if self._presses:
            self._repeats_in = max(self._repeats_in, _REPEATS_EVERY_TICKS)
        actions = self._take_actions()
        return Command(
            next((_MOVES[action] for action in reversed(actions) if action in _MOVES), 0),
            self._presses.popleft() if self._presses else None,
            down=Action.CROUCH in actions,
            holding=Action.PUNCH in actions or Action.USE in actions,
        )

    def _take_actions(self) -> list[Action]:
        """One that has come up and gone down again since the last tick is up for this one."""
        lifted = self._shown & self._taps.keys()
        actions = [each for each in (*self._held.values(), *self._taps) if each not in lifted]
        owed = ((each, taps - (each not in lifted)) for each, taps in self._taps.items())
        self._taps = {each: taps for each, taps in owed if taps and each in _GESTURES}
        self._shown = {each for each in actions if each in _GESTURES}
        return actions
