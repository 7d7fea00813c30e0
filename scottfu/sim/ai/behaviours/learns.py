"""Learning to block a move that the hero keeps repeating."""

from scottfu.data.moves import Positive
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.turns import can_block
from scottfu.sim.combat.hits import Blow
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState


class LastMove(Memory, frozen=True):
    """The move that last hit him, and how many times running."""

    move: str = ""
    times: int = 0


class Learns(Behaviour, frozen=True):
    """Struck `after` times running by one move, he blocks it until another has landed."""

    after: Positive

    def blocks(self, me: Fighter, blow: Blow) -> bool:
        last = me.recall(LastMove)
        return last.move == blow.move and last.times >= self.after and can_block(me, blow)

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        if blow.move:
            last = me.recall(LastMove)
            me.remember(LastMove(blow.move, last.times + 1 if last.move == blow.move else 1))
