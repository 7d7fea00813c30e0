"""Bodies on the floor: picking one up into a combo, and keeping one down for the count."""

from collections.abc import Iterator

from scottfu.data.moves import Box, State
from scottfu.sim.ai.behaviours.gets_up import can_be_lengthened
from scottfu.sim.combat import combos
from scottfu.sim.combat.boxes import Area, area_of
from scottfu.sim.fighters.fighter import ON_THE_FLOOR, Fighter
from scottfu.sim.state import WorldState

_LYING = Box(-30, 30, 0, 24)


def can_be_stamped(world: WorldState, body: Fighter) -> bool:
    if body.state not in ON_THE_FLOOR or not body.kind.role.hostile:
        return False
    if not body.health:
        return can_be_lengthened(world, body)
    playing_dead = body.state == State.DOWN and not body.count
    return not (playing_dead or body.picked_up or combos.is_spent(world, body))


def bodies_in(world: WorldState, area: Area, spared: tuple[int, ...]) -> Iterator[Fighter]:
    for body in world.active:
        stampable = can_be_stamped(world, body) and body.id not in spared
        if stampable and area.meets(area_of(body, _LYING)):
            yield body
