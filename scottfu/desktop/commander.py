"""Turns presses and releases into one `Command` a tick."""

from collections import deque
from collections.abc import Hashable

from scottfu.content.fighters import State
from scottfu.desktop.actions import Action
from scottfu.sim.command import LEFT, RIGHT, Command

_MOVES = {Action.LEFT: LEFT, Action.RIGHT: RIGHT}
_ATTACKS = {Action.PUNCH: State.PUNCH, Action.KICK: State.KICK}


class Commander:
    def __init__(self) -> None:
        self._held: dict[Hashable, int] = {}
        self._tapped = 0
        self._attacks: deque[State] = deque(maxlen=2)

    def press(self, control: Hashable, action: Action) -> None:
        if action in _MOVES:
            self._held[control] = self._tapped = _MOVES[action]
        elif action in _ATTACKS:
            self._attacks.append(_ATTACKS[action])

    def release(self, control: Hashable) -> None:
        self._held.pop(control, None)

    def forget_presses(self) -> None:
        """Keeps what is held, so that a direction held through "Ready?" walks at once."""
        self._tapped = 0
        self._attacks.clear()

    def let_go(self) -> None:
        self._held.clear()
        self.forget_presses()

    def take(self) -> Command:
        """Of two held directions the later wins, and a tap between two ticks still counts."""
        move = self._tapped or next(reversed(self._held.values()), 0)
        self._tapped = 0
        return Command(move, self._attacks.popleft() if self._attacks else None)
