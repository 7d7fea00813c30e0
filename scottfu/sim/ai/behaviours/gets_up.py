"""Getting up again after a knock-out, when a count has run down."""

from collections.abc import Iterable

from scottfu.data.fighters import Percent
from scottfu.data.moves import Count, Positive, State
from scottfu.data.rules import percent
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.components import Need
from scottfu.sim.events import CountLengthened
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState


class Lengthened(Memory, frozen=True):
    """How often his present count has been added to."""

    times: int = 0


class GetsUp(Behaviour, frozen=True):
    """Each count is `longer_by` ticks than the last, and he rises with a share of his `health`."""

    first_count: Positive
    longer_by: Count
    health: Percent = 100
    weaker_by: Percent = 0
    """Taken off that share at each later fall."""
    only_in_fights: bool = False

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.RISE)]

    def on_knocked_out(self, world: WorldState, me: Fighter) -> None:
        me.count = full_count(me)

    def on_get_up(self, world: WorldState, me: Fighter) -> None:
        if not me.health:
            share = self.health - self.weaker_by * (me.falls - 1)
            me.health = max(1, percent(me.full_health, share))
            me.forget(Lengthened)
            world.progress.got_up |= me.in_fight


def can_be_lengthened(world: WorldState, fighter: Fighter) -> bool:
    most = world.tuning.count.most_lengthenings
    return fighter.count > 0 and fighter.recall(Lengthened).times < most


def lengthen(world: WorldState, fighter: Fighter) -> None:
    fighter.count += world.tuning.count.lengthened_by
    fighter.remember(Lengthened(fighter.recall(Lengthened).times + 1))
    world.events.append(CountLengthened(fighter.id))


def hurry(fighter: Fighter, ticks: int) -> None:
    """Shortens his count. A tick is left, since a count of 0 means that he stays down."""
    fighter.count = max(1, fighter.count - ticks)


def full_count(fighter: Fighter) -> int:
    """The whole length of his latest count, or 0 if he stays down."""
    gets_up = GetsUp.of(fighter.kind)
    if gets_up is None or (gets_up.only_in_fights and not fighter.in_fight):
        return 0
    return gets_up.first_count + gets_up.longer_by * (fighter.falls - 1)
