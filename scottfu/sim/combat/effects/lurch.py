"""Making the ground lurch, as a train's does when its brakes go on."""

from scottfu.data.moves import Attack, Positive
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level import tilt
from scottfu.sim.state import WorldState


class Lurch(AttackEffect, frozen=True):
    """The ground tilts for a while, so that all that is in front of him slides his way."""

    degrees: Positive
    ticks: Positive
    callout: Callout

    def start(self, world: WorldState, me: Fighter, attack: Attack) -> None:
        tilt.heave(world, -me.facing * self.degrees, self.ticks)
        self.callout.make(world, me)
