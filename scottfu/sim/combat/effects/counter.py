"""A guard that catches by itself."""

from collections.abc import Iterable

from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter


class Counter(AttackEffect, frozen=True):
    """Until its recovery, a hero catches from either side with no tap, and it `becomes` another.

    Give that one the effect too, so that a second blow on the same tick is also caught.
    """

    becomes: str

    def needs(self) -> Iterable[Need]:
        return [Need("attack", self.becomes)]


def counter_of(hero: Fighter) -> Counter | None:
    """The one that he has up now."""
    attack = hero.attack
    return Counter.of(attack) if attack and hero.frame < attack.recovery_frame else None
