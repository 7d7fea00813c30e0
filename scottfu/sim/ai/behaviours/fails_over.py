"""Changing places with a copy of himself."""

from collections.abc import Iterable

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.behaviours.burns_copies import copies_of
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.ai.turns import interrupt
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import Need
from scottfu.sim.events import Vanished
from scottfu.sim.fighters.fighter import FREE, STUNNED, Fighter
from scottfu.sim.state import WorldState


class NextFailover(Cooldown, frozen=True):
    """The wait before he can do it again."""


class FailsOver(Behaviour, frozen=True):
    """When a blow staggers him, his farthest idle copy is left there to take the rest."""

    every: Positive
    callout: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("behaviour", "burns_copies")]

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        if me.state not in STUNNED or NextFailover.is_running(world, me):
            return
        idle = (e for e in copies_of(world, me) if e.state in FREE and e.grounded and e.y == me.y)
        shown = (each for each in idle if world.on_screen(each.x, world.margin))
        if copy := max(shown, key=lambda each: abs(each.x - me.x), default=None):
            NextFailover.start(world, me, self.every)
            world.events.append(Vanished(me.id))
            me.x, copy.x, copy.facing, me.vx = copy.x, me.x, me.facing, 0
            interrupt(copy, me.state)
            me.enter(State.STAND)
            self.callout.make(world, me)
