"""Getting well away from a parcel that is about to burst."""

from collections.abc import Iterable

from scottfu.data.moves import Positive
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.combat import parcels
from scottfu.sim.command import toward
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

COWER = "cower"


class TakesCover(Behaviour, frozen=True):
    """While a parcel of his is ticking, he runs from the hero and cowers with his back turned."""

    distance: Positive

    def needs(self) -> Iterable[Need]:
        return [Need("animation", COWER)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if not any(each.owner == me.id for each in parcels.ticking(world)):
            return None
        away = toward(me.x - hero.x, -me.facing)
        ahead = me.x + away * fixed(world.tuning.body_gap)
        has_room = world.on_screen(ahead, world.margin) and world.terrain.holds(ahead, me.y)
        runs = has_room and abs(me.x - hero.x) < fixed(self.distance)
        return Intent(away, away if runs else 0, act=COWER)
