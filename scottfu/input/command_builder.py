"""Turns presses and releases into one `Command` a tick."""

from collections import deque
from collections.abc import Hashable

from scottfu.data.moves import Button
from scottfu.input.actions import Action
from scottfu.sim.command import LEFT, RIGHT, Command

_MOVES = {Action.LEFT: LEFT, Action.RIGHT: RIGHT}
_BUTTONS = {Action(button): button for button in Button}
_ATTACKS = (Action.PUNCH, Action.KICK)
_REPEATS_EVERY_TICKS = 8


class CommandBuilder:
    """Collects one player's presses and releases, and gives them out as a `Command` a tick."""

    def __init__(self) -> None:
        self._held: dict[Hashable, Action] = {}
        self._tapped: list[Action] = []
        self._presses: deque[Button] = deque(maxlen=2)
        self._since_press = 0

    def press(self, control: Hashable, action: Action) -> None:
        self._held[control] = action
        self._tapped = [*(each for each in self._tapped if each is not action), action]
        if action in _BUTTONS:
            self._presses.append(_BUTTONS[action])

    def release(self, control: Hashable) -> None:
        self._held.pop(control, None)

    def forget_presses(self) -> None:
        """Keeps what is held, so that a direction held through "Ready?" walks at once."""
        self._tapped.clear()
        self._presses.clear()

    def let_go(self) -> None:
        self._held.clear()
        self.forget_presses()

    def holds(self, action: Action) -> bool:
        return action in self._held.values()

    def take(self, *, repeating: bool = False) -> Command:
        """Of two held directions the later wins, and a tap between two ticks still counts."""
        self._since_press = 0 if self._presses else self._since_press + 1
        if repeating and self._since_press >= _REPEATS_EVERY_TICKS:
            self._presses += (_BUTTONS[each] for each in _ATTACKS if self.holds(each))
            self._since_press = 0
        actions, self._tapped = [*self._held.values(), *self._tapped], []
        return Command(
            next((_MOVES[action] for action in reversed(actions) if action in _MOVES), 0),
            self._presses.popleft() if self._presses else None,
            down=Action.CROUCH in actions,
            holding=Action.PUNCH in actions or Action.USE in actions,
        )
