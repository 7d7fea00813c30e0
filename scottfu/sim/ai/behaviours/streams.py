"""Going live, so that the likes pour in for whoever is in the picture."""

from collections.abc import Iterable

from scottfu.data.fighters import Role
from scottfu.data.moves import Positive
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

STREAM = "stream"


class NextStream(Cooldown, frozen=True):
    """The wait before she will go live again."""


class Streams(Behaviour, frozen=True):
    """She films colleagues who are hurt and, unless a blow stops her, that heals them."""

    every: Positive
    within: Positive
    heals: Positive
    callout: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("animation", STREAM)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        due = me.alert and not NextStream.is_running(world, me)
        if not (due and world.on_screen(me.x, world.margin) and self.in_shot(world, me)):
            return None
        NextStream.start(world, me, self.every)
        return Intent(act=STREAM)

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        for each in self.in_shot(world, me) if me.state == STREAM else ():
            each.health = min(each.full_health, each.health + self.heals)
            self.callout.make(world, each)

    def in_shot(self, world: WorldState, me: Fighter) -> list[Fighter]:
        """Those in front of her who are up, but hurt. Minions have no followers."""
        return [
            each
            for each in world.active
            if 0 < (each.x - me.x) * me.facing <= fixed(self.within)
            and 0 < each.health < each.full_health
            and each.kind.role is Role.ENEMY
            and not each.kind.minion
        ]
