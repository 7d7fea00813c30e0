"""Playing dead until the hero has come far enough."""

from collections.abc import Iterable

from scottfu.data.moves import State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.components import Need
from scottfu.sim.fighters import states
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState


class Ambush(Memory, frozen=True):
    """Held while he lies in wait for a hero to reach `x`."""

    x: int = 0


class Ambushes(Behaviour, frozen=True):
    """A level can lay him down with an `ambush_at`."""

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.RISE)]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if not me.remembers(Ambush):
            return False
        hero = world.nearest_hero(me.x)
        if hero.x >= me.recall(Ambush).x:
            states.get_up(world, me)
            # A boss who has been passed gives chase, since there may be no way back to him.
            me.alert |= me.id in world.boss_ids and me.x < hero.x
        return True

    def on_get_up(self, world: WorldState, me: Fighter) -> None:
        me.forget(Ambush)
