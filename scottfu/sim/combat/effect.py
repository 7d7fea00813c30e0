"""The base class of attack effects: the hooks through which the simulation calls them."""

from typing import Self

from scottfu.data.moves import Attack
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import Component, Family, cached_on_argument
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class AttackEffect(Component, frozen=True):
    """Something that an attack does besides hitting. Effects run in the order of its data."""

    @classmethod
    def of(cls, attack: Attack) -> Self | None:
        """That attack's effect of this class, if it has one."""
        for each in effects_of(attack):
            if isinstance(each, cls):
                return each
        return None

    def start(self, world: WorldState, me: Fighter, attack: Attack) -> None:
        """Called on the first tick of contact."""

    def tick(self, world: WorldState, me: Fighter) -> None:
        """Called on every tick of contact, after any `start`."""

    def can_hit(self, me: Fighter) -> bool:
        """False turns the hitbox off for this tick."""
        return True

    def on_hit(self, world: WorldState, me: Fighter, victim: Fighter) -> None:
        """Called when his own fist or foot has staggered someone, or sent him flying."""

    def replaces_damage(self, world: WorldState, blow: Blow) -> bool:
        """Called when the attack lands unblocked. True means that the blow does nothing more."""
        return False


EFFECTS = Family("effect", AttackEffect, "scottfu.sim.combat.effects")


@cached_on_argument
def effects_of(attack: Attack) -> tuple[AttackEffect, ...]:
    return EFFECTS.build(attack.effects)
