"""Stretches of a level that are walked again and again. `progression` takes the heroes back."""

from scottfu.data.level_format import Zone
from scottfu.sim.events import Looped
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_AT_THE_END = fixed(40)
"""One who is farther on than this began beyond it."""


def unbroken(world: WorldState) -> list[tuple[int, Zone]]:
    """Each with its place among the level's zones."""
    progress, kinds = world.progress, world.things.zones
    return [
        (number, zone)
        for number, zone in enumerate(world.stage.level.zones)
        if progress.laps.get(number, 0) < kinds[zone.kind].laps and zone.is_there(progress.flags)
    ]


def finish_a_lap(world: WorldState) -> int | None:
    """If a hero is at the end of a loop, fills its entrances again and returns where it starts."""
    progress = world.progress
    for number, zone in unbroken(world):
        start, end = max(fixed(zone.x), world.edges[0]), fixed(zone.until)
        if any(each.upright and end <= each.x < end + _AT_THE_END for each in world.heroes):
            progress.laps[number] = laps = progress.laps.get(number, 0) + 1
            for entrance in world.plan.entrances:
                if start <= entrance.x <= end:
                    progress.let_out.pop(entrance.number, None)
            world.events.append(Looped(laps))
            return start
    return None
