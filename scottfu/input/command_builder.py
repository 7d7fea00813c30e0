"""Turns presses and releases into one `Command` a tick."""

from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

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
_BUYS = (Action.PUNCH, Action.USE)
_A_TAP_HOLDS_TICKS = 52
"""Long enough to buy one thing, or to punch the air and then throw a partner."""
_RUNS_WITHIN_TICKS = 13
_ENDS_A_WALK = frozenset(_BUTTONS) - {Action.JUMP}
_LATCH = "latch"
"""What holds a toggled action down, as a key would."""


class Toggles(NamedTuple):
    """What a tap does that would otherwise take a hold."""

    holds: bool = False
    """It crouches, buys and throws a partner."""
    walking: bool = False
    two_taps_run: bool = True
    """Otherwise a second tap stops him, however soon it comes."""

    def latch(self, action: Action) -> bool:
        return self.walking if action in _MOVES else self.holds and action is Action.CROUCH


NO_TOGGLES = Toggles()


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
        self._latched_for = self._buys_for = 0
        self._unlatches = False
        """After the next command, whose blow goes the way that he was walking."""

    def press(self, control: Hashable, action: Action, toggles: Toggles = NO_TOGGLES) -> None:
        self._buys_for = _A_TAP_HOLDS_TICKS * (toggles.holds and action in _BUYS)
        latched = self._held.get(_LATCH)
        if action is latched:
            self._tap_again(action, toggles)
            return
        if action in _GESTURES or (action is Action.JUMP and latched is Action.CROUCH):
            self._unlatch()
        self._unlatches |= latched in _MOVES and action in _ENDS_A_WALK
        if toggles.latch(action):
            control, self._latched_for = _LATCH, 0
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
        """Keeps what is held, so that a direction held through "Ready?" walks at once.

        A toggle is a press, so nobody comes back from a menu walking by himself.
        """
        self._taps.clear()
        self._presses.clear()
        self._unlatch()
        self._buys_for = 0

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
        actions, buys = self._take_actions(), self._buys_for > 0
        self._latched_for, self._buys_for = self._latched_for + 1, self._buys_for - buys
        if self._unlatches:
            self._unlatch()
        return Command(
            next((_MOVES[action] for action in reversed(actions) if action in _MOVES), 0),
            self._presses.popleft() if self._presses else None,
            down=Action.CROUCH in actions,
            holding=buys or Action.PUNCH in actions or Action.USE in actions,
        )

    def _tap_again(self, action: Action, toggles: Toggles) -> None:
        """A direction still reaches the simulation as a tap, which may catch a blow, or run."""
        if action in _MOVES:
            self._taps[action] = 1
        runs = action in _MOVES and toggles.two_taps_run and self._latched_for <= _RUNS_WITHIN_TICKS
        if not runs:
            self._unlatch()

    def _unlatch(self) -> None:
        self._held.pop(_LATCH, None)
        self._unlatches = False

    def _take_actions(self) -> list[Action]:
        """One that has come up and gone down again since the last tick is up for this one."""
        lifted = self._shown & self._taps.keys()
        actions = [each for each in (*self._held.values(), *self._taps) if each not in lifted]
        owed = ((each, taps - (each not in lifted)) for each, taps in self._taps.items())
        self._taps = {each: taps for each, taps in owed if taps and each in _GESTURES}
        self._shown = {each for each in actions if each in _GESTURES}
        return actions
