"""Shaking a fallen friend awake."""

from collections.abc import Iterable

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.gets_up import hurry
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

ROUSE = "rouse"
_UNTIL_NEXT_TICK = 2


class Rousing(Memory, frozen=True):
    """The friend whom he last knelt by."""

    friend: int = 0


class Roused(Memory, frozen=True):
    """After which of his knock-outs a friend last knelt by him."""

    falls: int = 0


class Rouses(Behaviour, frozen=True):
    """Between turns, he goes to a friend `within` so far, and shakes him out of his count.

    Each count can be hurried only once, and any blow that makes him flinch stops him.
    """

    within: Positive
    reach: Positive
    hurries_by: Positive
    """Ticks taken off the count, for each tick of shaking."""

    def needs(self) -> Iterable[Need]:
        return [Need("animation", ROUSE)]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.state == ROUSE:
            friend = world.fighters[me.recall(Rousing).friend]
            if friend.is_on_the_count:
                hurry(friend, self.hurries_by)
            else:
                me.enter(State.STAND)
        return False

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        fallen = [each for each in world.active if each.count and self._can_help(world, me, each)]
        if not fallen:
            return None
        friend = min(fallen, key=lambda each: abs(each.x - me.x))
        way = me.way_to(friend.x)
        if abs(friend.x - me.x) > fixed(self.reach):
            # A turn to attack would call him away.
            me.rest = max(me.rest, _UNTIL_NEXT_TICK)
            return Intent(way, way)
        me.remember(Rousing(friend.id))
        friend.remember(Roused(friend.falls))
        return Intent(way, act=ROUSE)

    def _can_help(self, world: WorldState, me: Fighter, friend: Fighter) -> bool:
        return (
            friend.is_on_the_count
            and friend.recall(Roused).falls != friend.falls
            and friend.y == me.y
            and abs(friend.x - me.x) <= fixed(self.within)
            and world.on_screen(friend.x, world.margin)
            and not world.terrain.walls_off(me.x, friend.x, me.y)
        )
