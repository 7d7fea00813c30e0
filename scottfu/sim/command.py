"""What a player or a bot wants on one tick."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from scottfu.data.aid_tuning import CATCH_STEPS
from scottfu.data.moves import Button
from scottfu.data.progress import Loadout

LEFT, RIGHT = -1, 1


class Aids(NamedTuple):
    """What a player has turned on that changes how his hero is played. `aids/` does each."""

    one_button: bool = False
    wider_catch: Annotated[int, Meta(ge=0, le=CATCH_STEPS)] = 0
    """By so many steps."""
    no_mashing: bool = False
    runs_by_itself: bool = False

    @property
    def make_it_easier(self) -> bool:
        """The others do nothing that quick fingers would not."""
        return self.one_button or self.wider_catch > 0


class Held(NamedTuple):
    """What the world keeps of a seat's last `Command`. An aided hero keeps the aids."""

    move: int = 0
    press: Button | None = None
    down: bool = False
    holding: bool = False
    seated: bool = True
    immortal: bool = False
    joins_as: Loadout | None = None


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
    aids: Aids | None = None


WAIT = Command()


def held_of(command: Command) -> Held:
    return tuple.__new__(Held, command[:-1])


def toward(offset: float, otherwise: int = RIGHT) -> int:
    return otherwise if not offset else RIGHT if offset > 0 else LEFT
