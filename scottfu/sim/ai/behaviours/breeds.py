"""Making more of his sort, if he is left alone."""

from collections.abc import Iterable

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.turns import end_turn
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.level import arrivals
from scottfu.sim.state import WorldState

LAY = "lay"


class LeftAlone(Memory, frozen=True):
    """The time on the world's clock since which he has neither been hit nor bred."""

    since: int = 0


class Laid(Memory, frozen=True):
    """Held from when he has laid an egg until it hatches."""


class Breeds(Behaviour, frozen=True):
    """Not hit for `after` ticks, he lays an egg that hatches a `kind`. A blow spoils the egg."""

    kind: str
    after: Positive
    most: Positive
    """Of that kind at once, whoever laid them."""

    def needs(self) -> Iterable[Need]:
        return [Need("fighter", self.kind), Need("animation", LAY)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if me.remembers(Laid):
            me.forget(Laid)
            self._hatch(world, me)
        if not (me.alert and me.remembers(LeftAlone)) or world.is_shut_out(me):
            me.remember(LeftAlone(world.clock))
        due = world.clock - me.recall(LeftAlone).since >= self.after
        if not (due and world.on_screen(me.x, world.margin) and self._has_room(world)):
            return None
        me.forget(LeftAlone)
        end_turn(me)
        return Intent(act=LAY)

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        if me.state == LAY:
            me.remember(Laid())

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        me.forget(LeftAlone)

    def _has_room(self, world: WorldState) -> bool:
        brood = sum(each.kind_name == self.kind for each in arrivals.enemies_up(world))
        return arrivals.free_places(world) > 0 and brood < self.most

    def _hatch(self, world: WorldState, me: Fighter) -> None:
        if young := arrivals.summon(world, me, self.kind):
            young.enter(State.RISE if young.can(State.RISE) else State.STAND)
