"""What an enemy's behaviours need to know about a hero whom he has seized."""

from scottfu.data.moves import State
from scottfu.sim.ai.turns import interrupt
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


def keep_holding(world: WorldState, me: Fighter, hold: str) -> Fighter | None:
    """The hero in his grip, during the wind-up of that attack. It ends if the hero has got free."""
    if me.state != hold or me.unleashed:
        return None
    hero = next((each for each in world.heroes if each.partner == me.id), None)
    if hero is None:
        interrupt(me, State.STAND)
    return hero
