"""Racing to a fallen twin, to get him up before his count has run."""

from collections.abc import Iterable

from scottfu.data.moves import Count, Positive, Speed, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.gets_up import hurry
from scottfu.sim.ai.behaviours.laps import twin_of
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.turns import Riled, end_turn
from scottfu.sim.components import Need
from scottfu.sim.fighters import motion
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

TAG = "tag"


class TagsUp(Behaviour, frozen=True):
    """He runs to his fallen twin and hurries the count, unless a hero stands guard there."""

    sprint: Speed
    """On top of his walk."""
    reach: Positive
    guarded_within: Count
    hurries_by: Positive
    """Ticks that he takes off the count on each tick, until he is hit."""
    callout: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("behaviour", "laps"), Need("animation", TAG)]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.state == TAG:
            if twin := _fallen_twin(world, me):
                hurry(twin, self.hurries_by)
            else:
                me.enter(State.STAND)
        return False

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        twin = _fallen_twin(world, me)
        if twin is None or twin.y != me.y or me.remembers(Riled):
            return None
        if any(abs(each.x - twin.x) < fixed(self.guarded_within) for each in world.heroes):
            return None
        end_turn(me)
        way = me.way_to(twin.x)
        if abs(twin.x - me.x) <= fixed(self.reach):
            self.callout.make(world, me)
            return Intent(way, act=TAG)
        motion.step(world, me, way, fixed(self.sprint))
        return Intent(way, way)


def _fallen_twin(world: WorldState, me: Fighter) -> Fighter | None:
    twin = twin_of(world, me)
    return twin if twin and twin.is_on_the_count else None
