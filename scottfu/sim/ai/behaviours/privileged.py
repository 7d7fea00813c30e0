"""Shrugging off fists, until a catch lays him open."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.turns import interrupt
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState


class Chipped(Memory, frozen=True):
    """Damage that he has shrugged off, toward the next point of his health."""

    damage: int = 0


class Backlog(Memory, frozen=True):
    """Catches that he has played on through, since he was last laid open."""

    catches: int = 0


class Privileged(Behaviour, frozen=True):
    """Blows only chip him, until his attack is caught or his own `missile` comes back.

    In a chain of attacks, it takes a catch of the last. Those before it keep him open for longer.
    """

    missile: str
    damage_a_point: Positive
    """What it takes to chip off one point of health."""
    paces: Annotated[tuple[Positive, ...], Meta(min_length=1)]
    """How fast he comes round, in percent, by his backlog."""
    denied: Callout
    opened: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("missile", self.missile), Need("animation", State.DIZZY)]

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        return chip(me, amount, self.damage_a_point) if self._shrugs_off(me, blow) else amount

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        if not me.health or me.state in (State.RAGE, State.DIZZY):
            return
        if self._shrugs_off(me, blow):
            self.denied.make(world, me)
        else:
            self._lay_open(world, me)

    def on_caught(self, world: WorldState, me: Fighter) -> bool:
        if _is_chaining(me):
            add_to_backlog(me)
        else:
            self._lay_open(world, me)
        return True

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        # A dodge through him must not leave the rest of a chain with nobody to catch it.
        if _is_chaining(me):
            me.facing = me.way_to(world.nearest_hero(me.x).x)

    def _shrugs_off(self, me: Fighter, blow: Blow) -> bool:
        return me.state != State.DIZZY and blow.missile != self.missile

    def _lay_open(self, world: WorldState, me: Fighter) -> None:
        interrupt(me, State.DIZZY)
        me.vx, me.haste = 0, self.paces[min(me.recall(Backlog).catches, len(self.paces) - 1)]
        me.forget(Backlog)
        self.opened.make(world, me)


def chip(fighter: Fighter, damage: int, damage_a_point: int) -> int:
    """The health that so much more damage chips off him."""
    points, rest = divmod(fighter.recall(Chipped).damage + damage, damage_a_point)
    fighter.remember(Chipped(rest))
    return points


def add_to_backlog(fighter: Fighter) -> None:
    fighter.remember(Backlog(fighter.recall(Backlog).catches + 1))


def _is_chaining(fighter: Fighter) -> bool:
    return fighter.animation.then in fighter.kind.attacks
