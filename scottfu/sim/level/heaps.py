"""Ground that rises and falls in play. A heap is never solid, so nobody can be left inside one."""

from collections.abc import Iterable

from scottfu.sim.events import HeapMoved
from scottfu.sim.fighters import motion
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level.terrain import HALF_BODY, Heap
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


def plan(world: WorldState, owner: Fighter, kind: str, x: int, top: int) -> Heap | None:
    """A heap with its middle at `x`, unless its fall would drop anyone into a pit."""
    half = fixed(world.things.heaps[kind].width) // 2
    left, right = x - half, x + half
    floors = world.terrain.floors
    if any(each.left <= left and right <= each.right for each in floors):
        return Heap(kind, owner.id, left, right, top, world.clock)
    return None


def raise_up(world: WorldState, heaps: Iterable[Heap]) -> None:
    risen = tuple(heaps)
    world.events += [HeapMoved(each.left, each.right, rose=True) for each in risen]
    _become(world, world.heaps + risen)


def bring_down(world: WorldState, owner: Fighter) -> None:
    """Levels all of his, and whatever was on them falls."""
    fallen = owned_by(world, owner)
    if not fallen:
        return
    world.events += [HeapMoved(each.left, each.right, rose=False) for each in fallen]
    _become(world, tuple(each for each in world.heaps if each not in fallen))
    for fighter in world.active:
        if fighter.grounded and any(_bears(each, fighter.x, fighter.y) for each in fallen):
            motion.lose_footing(world, fighter)
    for pickup in world.pickups:
        if any(_bears(each, pickup.x, pickup.y) for each in fallen):
            pickup.resting = False


def owned_by(world: WorldState, owner: Fighter) -> list[Heap]:
    return [each for each in world.heaps if each.owner == owner.id]


def _bears(heap: Heap, x: int, y: int) -> bool:
    return y == heap.top and heap.left - HALF_BODY < x < heap.right + HALF_BODY


def _become(world: WorldState, heaps: tuple[Heap, ...]) -> None:
    world.heaps = heaps
    world.rebuild_terrain()
