"""What a player or a bot wants on one tick."""

from typing import NamedTuple

from scottfu.data.moves import Button
from scottfu.data.progress import Loadout

LEFT, RIGHT = -1, 1


class Command(NamedTuple):
    """One seat's input for one tick."""

    move: int = 0
    """`LEFT`, `RIGHT` or 0. With an attack, it only turns the fighter."""
    press: Button | None = None
    """Set on the tick of a press, not while a button is held."""
    down: bool = False
    holding: bool = False
    """Punch or use is being held, as it must be to buy."""
    seated: bool = True
    """False for as long as nobody is playing this hero."""
    immortal: bool = False
    """A fall costs no life."""
    joins_as: Loadout | None = None
    """What a player who is taking this seat has chosen. Without it, the seat's last hero."""


WAIT = Command()


def toward(offset: float, otherwise: int = RIGHT) -> int:
    return otherwise if not offset else RIGHT if offset > 0 else LEFT
