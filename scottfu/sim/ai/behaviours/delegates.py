"""Passing blows on to his crew."""

from scottfu.data.moves import Attack, Positive
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.combat import damage
from scottfu.sim.combat.hits import Blow, can_be_shrugged_off
from scottfu.sim.command import toward
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


class Staffed(Memory, frozen=True):
    """Held while he has someone to pass a blow to."""


class Delegates(Behaviour, frozen=True):
    """While a colleague stands `within` so far, a blow does nothing to him.

    The nearest is hit by `passed_on` in his place. A throw or a super cannot be passed on.
    """

    within: Positive
    passed_on: Attack
    callout: Callout

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if self._deputy(world, me):
            me.remember(Staffed())
        else:
            me.forget(Staffed)
        return False

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        return 0 if _is_passed_on(me, blow) else amount

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        return _is_passed_on(me, blow) or None

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        if _is_passed_on(me, blow) and (deputy := self._deputy(world, me)):
            way = toward(deputy.x - me.x, blow.way)
            damage.land(world, Blow(blow.attacker, deputy, self.passed_on, way))
            self.callout.make(world, me)

    def _deputy(self, world: WorldState, me: Fighter) -> Fighter | None:
        crew = (
            each
            for each in world.active
            if each.kind.role.hostile
            and not each.kind.role.leads
            and each.upright
            and abs(each.x - me.x) <= fixed(self.within)
            and world.on_screen(each.x)
            and damage.can_be_hit(world, each)
        )
        return min(crew, key=lambda each: abs(each.x - me.x), default=None)


def _is_passed_on(me: Fighter, blow: Blow) -> bool:
    return me.remembers(Staffed) and can_be_shrugged_off(blow.attack)
