"""Armour plate, and too small a radiator."""

from collections.abc import Iterable

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.combat.hits import Blow, can_be_shrugged_off
from scottfu.sim.components import Need
from scottfu.sim.events import HeatRose
from scottfu.sim.fighters.fighter import FREE, Fighter, Memory
from scottfu.sim.state import WorldState


class Heat(Memory, frozen=True):
    """How many of his attacks have come to nothing, less those that have landed."""

    level: int = 0


class Overheats(Behaviour, frozen=True):
    """Each attack that misses or is caught heats him, and each that lands cools him.

    At his `limit` he stands dizzy. Until then a fist or foot does no more than `chip`.
    """

    limit: Positive
    chip: Positive

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.DIZZY)]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.state in FREE and me.recall(Heat).level >= self.limit:
            me.enter(State.DIZZY)
        return False

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        if me.state == State.DIZZY:
            me.forget(Heat)
        elif me.attack and any(hero.id in me.struck for hero in world.heroes):
            me.remember(Heat(max(0, me.recall(Heat).level - 1)))
        elif me.attack:
            _heat_up(world, me)

    def on_caught(self, world: WorldState, me: Fighter) -> bool:
        _heat_up(world, me)
        return False

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        plated = blow.move and me.state != State.DIZZY and can_be_shrugged_off(blow.attack)
        return min(amount, self.chip) if plated else amount


def _heat_up(world: WorldState, me: Fighter) -> None:
    me.remember(Heat(me.recall(Heat).level + 1))
    world.events.append(HeatRose(me.id))
