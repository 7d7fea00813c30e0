"""Commands and heroes as small numbers. Each stands for a row of a table, so none can do harm."""

from itertools import product
from typing import Annotated

from msgspec import Meta

from scottfu.data.aid_tuning import CATCH_STEPS
from scottfu.data.catalog import CATALOG
from scottfu.data.moves import Button
from scottfu.data.progress import Loadout
from scottfu.data.rules import load_rules
from scottfu.session.modes import STORY
from scottfu.sim.command import LEFT, RIGHT, Aids, Command

Code = Annotated[int, Meta(ge=0, lt=1 << 16)]
"""A command: seven bits for its row, one for `HELPED`, and above those a pick or its aids.

Picks count up from 1, and aids down from 255. One who is only joining has no use for aids.
"""
Pick = Annotated[int, Meta(ge=0, lt=224)]
"""A hero, with his special and his colours."""

_HOLDS = tuple(product((0, LEFT, RIGHT), (False, True), (False, True)))
_COMMANDS = (
    *(Command(move, press, down, held) for press in (None, *Button) for move, down, held in _HOLDS),
    Command(seated=False),
)
_ROWS = {command[:5]: row for row, command in enumerate(_COMMANDS)}
_ROW_BITS, _PICK_SHIFT = 0x7F, 8
_ON_OFF = (False, True)
_EVERY_AID = product(_ON_OFF, range(CATCH_STEPS + 1), _ON_OFF, _ON_OFF)
_AIDS = {256 - n: Aids(*each) for n, each in enumerate(_EVERY_AID) if n}
_AIDS_BYTES: dict[Aids | None, int] = {aids: byte for byte, aids in _AIDS.items()}

IDLE, EMPTY = 0, len(_COMMANDS) - 1
HELPED = 0x80
"""It was made with an assist, which marks everybody's score."""


@CATALOG.cached
def loadouts() -> tuple[Loadout, ...]:
    """By pick."""
    rules = load_rules(STORY)
    return tuple(
        Loadout(hero, special=special, colors=colors)
        for hero in rules.tuning.playable
        for kind in (rules.fighters[hero],)
        for special in (None, *(each for each in kind.specials if each != kind.special()))
        for colors in range(len(kind.colors))
    )


def pick_of(chosen: Loadout) -> int:
    """Raises `ValueError` if the game has no such hero, or he no such colours."""
    for special in (chosen.special, None):
        plain = Loadout(chosen.hero, special=special, colors=chosen.colors)
        if plain in loadouts():
            return loadouts().index(plain)
    raise ValueError(f"{chosen.hero!r} cannot be played in colours {chosen.colors}")


def encode(command: Command, *, helped: bool = False) -> int:
    """Only what a player's fingers did and with which aids, or that nobody is there."""
    aids = _AIDS_BYTES.get(command.aids, 0) << _PICK_SHIFT
    return _ROWS[command[:5]] | HELPED * helped | aids if command.seated else EMPTY


def joining_as(code: int, pick: int) -> int:
    return code & (_ROW_BITS | HELPED) | (pick + 1) << _PICK_SHIFT


def is_joining(code: int) -> bool:
    return 0 < code >> _PICK_SHIFT <= len(loadouts())


def is_valid(code: int) -> bool:
    above = code >> _PICK_SHIFT
    return code & _ROW_BITS < len(_COMMANDS) and (above in _AIDS or above <= len(loadouts()))


def held_on(code: int) -> int:
    """The guess for the next tick: what was held still is, and nothing is pressed."""
    row = code & _ROW_BITS
    return code if row == EMPTY else code - row + row % len(_HOLDS)


@CATALOG.cached
def decode(code: int, immortal: bool) -> Command:
    above = code >> _PICK_SHIFT
    joins_as, aids = loadouts()[above - 1] if is_joining(code) else None, _AIDS.get(above)
    return _COMMANDS[code & _ROW_BITS]._replace(immortal=immortal, joins_as=joins_as, aids=aids)
