"""Getting up angry."""

from scottfu.data.moves import State
from scottfu.sim.ai.turns import Temper
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Retaliates(Temper, frozen=True):
    """He gets up riled."""

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        if me.state == State.RISE:
            self.rile(world, me)
