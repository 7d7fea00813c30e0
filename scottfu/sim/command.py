"""What a player, a bot or an enemy's brain wants on one tick."""

from typing import NamedTuple

from scottfu.content.fighters import State

LEFT, RIGHT = -1, 1


class Command(NamedTuple):
    move: int = 0
    """`LEFT`, `RIGHT` or 0. With an attack, it only turns the fighter."""
    attack: State | None = None
    """Set on the tick of a press, not while a button is held."""


WAIT = Command()
