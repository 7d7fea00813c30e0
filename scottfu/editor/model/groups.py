"""Moves many things as one, so that they keep their places among themselves."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from scottfu.data.level_format import LONGEST_LEVEL, LOWEST_PLATFORM, Level, Trigger, end_of_the_way
from scottfu.data.reader.problems import Place
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.places import PARTS, START, by_part
from scottfu.sim.units import clamp

_SECOND_POSITION = {"enemies": "ambush_at", "zones": "until", "tips": "until", "triggers": "until"}
_WITHOUT_HEIGHT = ("zones", "tips", "sections", "checkpoints")


class Group:
    """Some of a level's things. Those that stand on the floor stay on it, and the rest can rise."""

    def __init__(self, layout: Layout, places: Collection[Place]) -> None:
        self._layout, level = layout, layout.level
        self._indexes, self._has_start = by_part(places), START in places
        self._rising: dict[str, list[int]] = {}
        xs, heights, drops = [level.start] * self._has_start, [], []
        for part, indexes in self._indexes.items():
            things = getattr(level, part)
            xs += positions_of(part, [things[each] for each in indexes])
            self._rising[part] = rising = _those_that_rise(layout, part, indexes)
            key, lowest = ("height", LOWEST_PLATFORM) if part == "terrain" else ("y", 0)
            own = [getattr(things[each], key) for each in rising]
            heights += own
            drops += [min(own) - lowest] if own else []
        self.left, self.right = min(xs, default=0), max(xs, default=0)
        self.bottom, self._top = min(heights, default=0), max(heights, default=0)
        self._most_drop = min(drops, default=0)
        self.is_aloft = len(heights) == sum(map(len, self._indexes.values())) + self._has_start

    def moved(self, across: int, up: int) -> Level:
        """As far that way as all can go."""
        layout, level = self._layout, self._layout.level
        across = clamp(across, -self.left, max(0, level.length - self.right))
        ceiling = min(layout.ceiling(each + across) for each in (self.left, self.right))
        up = clamp(up, -self._most_drop, max(0, ceiling - self._top))
        if not (across or up):
            return level
        changes: dict[str, Any] = {"start": level.start + across * self._has_start}
        for part, indexes in self._indexes.items():
            things = list(getattr(level, part))
            _slide(part, things, indexes, across)
            for index in self._rising[part] if up else ():
                thing = things[index]
                things[index] = (
                    replace(thing, height=thing.height + up)
                    if part == "terrain"
                    else replace(thing, y=thing.y + up)
                )
            changes[part] = tuple(things)
        return replace(level, **changes)


def positions_of(part: str, things: Collection[Any]) -> list[int]:
    """All of theirs that must lie inside the level."""
    xs = [each.x for each in things]
    if key := _SECOND_POSITION.get(part):
        xs += [x for each in things if (x := getattr(each, key)) is not None]
    if part == "fights":
        xs += [each.x + each.width for each in things]
    elif part == "triggers":
        xs += [line.x for each in things for line in each.says if line.x is not None]
    return xs


def slid(level: Level, by: int, *, beyond: int = 0) -> Level:
    """With every thing from `beyond` on moved that far to the right."""
    changes = {}
    for part in PARTS:
        things = list(getattr(level, part))
        _slide(part, things, [n for n, each in enumerate(things) if each.x >= beyond], by)
        changes[part] = tuple(things)
    return replace(level, **changes)


def with_way_of(level: Level, length: int) -> Level:
    """With the way through it that long. Its rooms, which lie beyond, move with its end."""
    by = length - (end := end_of_the_way(level))
    level = slid(level, by, beyond=end) if end < level.length else level
    return replace(level, length=level.length + by)


def _slide(part: str, things: list[Any], indexes: list[int], by: int) -> None:
    second = _SECOND_POSITION.get(part)
    for index in indexes if by else ():
        thing = things[index]
        thing = replace(thing, x=thing.x + by)
        if second and (x := getattr(thing, second)) is not None:
            thing = replace(thing, **{second: x + by})
        things[index] = with_lines_slid(thing, by) if part == "triggers" else thing


def with_lines_slid(trigger: Trigger, by: int, length: int = LONGEST_LEVEL) -> Trigger:
    """A line that a voice says has a place of its own, which goes with the trigger."""
    says = (e if e.x is None else replace(e, x=clamp(e.x + by, 0, length)) for e in trigger.says)
    return replace(trigger, says=tuple(says))


def _those_that_rise(layout: Layout, part: str, indexes: list[int]) -> list[int]:
    things, kinds = getattr(layout.level, part), layout.rules.things
    if part == "terrain":
        platforms = {name for name, kind in kinds.terrain.items() if kind.shape == "platform"}
        return [n for n in indexes if things[n].height and things[n].kind in platforms]
    return [] if part in _WITHOUT_HEIGHT else [n for n in indexes if things[n].y]
