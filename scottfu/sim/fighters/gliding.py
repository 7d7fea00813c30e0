"""Floating down from a height, under a power-up that slows the fall."""

from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


def glide_of(world: WorldState, fighter: Fighter) -> int:
    """The speed at which he is floating down, or 0 if he is not."""
    if not (0 < fighter.y < fighter.footing and world.is_hero(fighter)):
        return 0
    powers = (world.things.items[name].power for name in world.players[fighter.id].powers)
    return fixed(max((each.glide for each in powers if each), default=0))
