"""Hopping over the hero, to stay behind his back."""

from collections.abc import Iterable

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.vaults import can_vault, vault_over
from scottfu.sim.command import toward
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState


class Watched(Memory, frozen=True):
    """The tick since which the hero has been facing him."""

    since: int = 0


class Leapfrogs(Behaviour, frozen=True):
    """Between turns, he vaults over a hero who has faced him for `after` ticks."""

    after: Positive

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.JUMP)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        side = toward(me.x - hero.x)
        if side != hero.facing:
            me.forget(Watched)
        elif not me.remembers(Watched):
            me.remember(Watched(world.tick))
        elif world.tick - me.recall(Watched).since >= self.after:
            # If there is no room he waits as long again, and so the search is seldom made.
            me.forget(Watched)
            if can_vault(world, me, hero, side) and vault_over(world, me, hero, side):
                return Intent(-side, act=State.JUMP)
        return None
