"""An enemy's turn to attack, which the crowd gives out, and being riled, which jumps the queue."""

from scottfu.sim.ai.behaviour import Behaviour, behaviours_of
from scottfu.sim.combat.hits import Blow
from scottfu.sim.events import GuardRaised
from scottfu.sim.fighters.fighter import FREE, Fighter, Memory
from scottfu.sim.state import WorldState


class Turn(Memory, frozen=True):
    """Held while it is his turn."""

    option: int = 0
    """Which of his attack options he means to use."""


class Riled(Memory, frozen=True):
    """Held from when he is riled until his next attack makes contact or is stopped."""


def end_turn(fighter: Fighter) -> None:
    fighter.rest = fighter.kind.rest
    fighter.forget(Turn)
    fighter.forget(Riled)
    for each in behaviours_of(fighter.kind).on_turn_end:
        each.on_turn_end(fighter)


def interrupt(fighter: Fighter, state: str) -> None:
    """Ends his turn, and puts him in that state whatever he was doing."""
    end_turn(fighter)
    fighter.enter(state)


class Temper(Behaviour, frozen=True):
    """The base of behaviours that rile an enemy.

    Riled, he takes the next turn, blocks what he can and is not stopped by the rest. Only a
    knock-out, a super or something thrown stops him.
    """

    def rile(self, world: WorldState, me: Fighter) -> None:
        me.rest = 0
        me.remember(Riled())
        world.events.append(GuardRaised(me.id))

    def on_contact(self, world: WorldState, me: Fighter) -> None:
        me.forget(Riled)

    def blocks(self, me: Fighter, blow: Blow) -> bool:
        return me.remembers(Riled) and can_block(me, blow)

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        if me.remembers(Riled) and me.grounded and blow.move:
            return not blow.attack.is_super
        return None


def can_block(fighter: Fighter, blow: Blow) -> bool:
    """Bare hands block only a fist or a foot, and not while he reels."""
    return bool(blow.move) and (fighter.state in FREE or fighter.attack is not None)
