"""Sorts a hero's blows into the few families that a player tells apart by how he asks for them."""

from enum import StrEnum, auto

from scottfu.data.fighters import FighterKind, Role
from scottfu.data.moves import Button, Stance, State
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import cached_on_argument


class Technique(StrEnum):
    """A family of moves."""

    PUNCH = auto()
    KICK = auto()
    LOW = auto()
    AIR = auto()
    RUN = auto()
    WEAPON = auto()
    THROW = auto()
    """Whatever he sends flying: a body, a weapon or a missile."""
    CATCH = auto()
    SPECIAL = auto()
    """The super too."""

    @property
    def can_be_patched(self) -> bool:
        """A catch and a special have a risk or a price of their own."""
        return self not in (Technique.CATCH, Technique.SPECIAL)


_OF_STANCE = {
    Stance.CROUCH: Technique.LOW,
    Stance.OVER: Technique.LOW,
    Stance.AIR: Technique.AIR,
    Stance.RUN: Technique.RUN,
    Stance.ARMED: Technique.THROW,
    Stance.HOLD: Technique.THROW,
    Stance.HOLD_BACK: Technique.THROW,
    Stance.HOLD_AIR: Technique.THROW,
    Stance.CATCH: Technique.CATCH,
}
_OF_BUTTON = {Button.PUNCH: Technique.PUNCH, Button.KICK: Technique.KICK}
_KEPT = (Technique.AIR, Technique.THROW)
"""By a follow-up, whatever its button."""


def technique_of(blow: Blow) -> Technique | None:
    """None unless a hero is behind it."""
    if blow.attacker is None or blow.attacker.kind.role is not Role.HERO:
        return None
    if blow.move in ("", State.CANNONBALL):
        return Technique.THROW
    # A weapon's swing is the only attack that no input of his own leads to.
    return _techniques(blow.attacker.kind).get(blow.move, Technique.WEAPON)


@cached_on_argument
def _techniques(hero: FighterKind) -> dict[str, Technique]:
    """A move goes by the stance that starts it, or else by its button."""
    found = {
        move: _OF_STANCE.get(stance) or _OF_BUTTON.get(button, Technique.SPECIAL)
        for stance, moves in hero.moves.items()
        for button, move in moves.items()
    } | dict.fromkeys(hero.specials, Technique.SPECIAL)
    unvisited = list(found)
    while unvisited:
        move = unvisited.pop()
        attack, technique = hero.attacks[move], found[move]
        onward = dict.fromkeys((attack.then, attack.on_landing or attack.then), technique) | {
            each: technique if technique in _KEPT else _OF_BUTTON.get(button, technique)
            for button, each in attack.follow_ups.items()
        }
        for each in sorted(onward.keys() & hero.attacks.keys() - found.keys()):
            found[each] = onward[each]
            unvisited.append(each)
    return found
