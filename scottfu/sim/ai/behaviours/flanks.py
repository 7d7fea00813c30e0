"""Vaulting over the hero, so that a crowd surrounds him."""

from collections.abc import Iterable

from scottfu.data.moves import State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.vaults import can_vault, vault_over
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Flanks(Behaviour, frozen=True):
    """When his side of the hero is the crowded one, the crowd may send him to the other."""

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.JUMP)]

    def vault(self, world: WorldState, me: Fighter, hero: Fighter, side: int) -> None:
        one_in = world.tuning.crowd.vault_one_in
        if can_vault(world, me, hero, side) and not world.rng.below(one_in):
            vault_over(world, me, hero, side)
