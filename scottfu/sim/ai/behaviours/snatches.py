"""Snatching whatever lies about, and spilling it all when sent flying."""

from collections.abc import Iterable

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.components import Need
from scottfu.sim.fighters import weapons
from scottfu.sim.fighters.fighter import FLYING, Fighter, Memory
from scottfu.sim.snapshot import Pickup
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_STOOPS_FROM = fixed(20)
_SPILL_SPEEDS = tuple(map(fixed, (1.2, -1.2, 2.2, -2.2)))
_SPILL_LIFT = fixed(6)


class Haul(Memory, frozen=True):
    """The kinds of item that are in her bags."""

    items: tuple[str, ...] = ()


class Snatches(Behaviour, frozen=True):
    """She drops everything to bag an item or a weapon `within` so far, and each one heals her.

    She leaves what a level may need: keys, secrets, and items that come back.
    """

    within: Positive
    heals: Positive
    callout: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.PICK_UP)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        bargain = self._nearest(world, me, fixed(self.within)) if me.alert else None
        if bargain is None:
            return None
        way = toward(bargain.x - me.x, me.facing)
        if abs(bargain.x - me.x) > _STOOPS_FROM:
            return Intent(way, way)
        return Intent(way, act=State.PICK_UP)

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        bargain = self._nearest(world, me, _STOOPS_FROM) if me.state == State.PICK_UP else None
        if bargain is None:
            return
        if bargain.uses:
            weapons.take(world, me, bargain)
        else:
            world.pickups[:] = [each for each in world.pickups if each is not bargain]
            me.remember(Haul((*me.recall(Haul).items, bargain.kind)))
        me.health = min(me.full_health, me.health + self.heals)
        self.callout.make(world, me)

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        if me.state in FLYING:
            _spill(world, me)

    def on_beaten(self, world: WorldState, me: Fighter) -> None:
        _spill(world, me)

    def _nearest(self, world: WorldState, me: Fighter, reach: int) -> Pickup | None:
        near = (e for e in world.pickups if abs(e.x - me.x) <= reach and _is_for_sale(world, me, e))
        return min(near, key=lambda each: abs(each.x - me.x), default=None)


def _is_for_sale(world: WorldState, me: Fighter, pickup: Pickup) -> bool:
    left, right = world.edges
    if not (pickup.resting and pickup.y == me.y and left <= pickup.x <= right):
        return False
    if not world.on_screen(pickup.x, world.margin) or world.terrain.walls_off(me.x, pickup.x, me.y):
        return False
    if pickup.uses:
        return me.weapon is None
    item = world.things.items[pickup.kind]
    return not (item.key or item.secret or pickup.returns)


def _spill(world: WorldState, me: Fighter) -> None:
    weapons.drop(world, me)
    for number, kind in enumerate(me.recall(Haul).items):
        speed = _SPILL_SPEEDS[number % len(_SPILL_SPEEDS)]
        world.pickups.append(
            Pickup(kind, me.x, me.y + weapons.HAND_HEIGHT, speed, _SPILL_LIFT, resting=False)
        )
    me.forget(Haul)
