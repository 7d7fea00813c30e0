"""Calling a sale, at which she means to be first."""

from collections.abc import Iterable

from scottfu.data.moves import Positive
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.phases import for_phase
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.snapshot import Pickup
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import fixed

SALE = "sale"

_DROPS_FROM = fixed(280)


class NextSale(Cooldown, frozen=True):
    """The wait before she will call another."""


class HoldsSales(Behaviour, frozen=True):
    """Once she is hurt and the last lot is gone, she has items fall right across the screen."""

    item: str
    lots: tuple[Positive, ...]
    """How many, for each phase."""
    every: Positive
    callout: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("animation", SALE), Need("item", self.item)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if me.health == me.full_health or NextSale.is_running(world, me):
            return None
        if any(each.kind == self.item and world.on_screen(each.x) for each in world.pickups):
            return None
        NextSale.start(world, me, self.every)
        return Intent(me.way_to(hero.x), act=SALE)

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        if me.state != SALE:
            return
        self.callout.make(world, me)
        lots = for_phase(me, self.lots)
        for number in range(1, lots + 1):
            x = world.camera.left + SCREEN * number // (lots + 1)
            world.pickups.append(Pickup(self.item, x, me.y + _DROPS_FROM, resting=False))
