"""Hit testing: the rectangle of each thing in a level, in world units."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import Any, NamedTuple

from scottfu.data.level_format import (
    HIGHEST,
    HIGHEST_IF_TALL,
    Checkpoint,
    Doorway,
    Enemy,
    Entrance,
    Fight,
    Ground,
    Hazard,
    Item,
    Level,
    Prop,
    Section,
    SetPiece,
    TipPlace,
    Trigger,
    Zone,
    size_of,
)
from scottfu.data.levels import Stage
from scottfu.data.moves import Box
from scottfu.data.reader.problems import Place
from scottfu.data.rules import SCREEN_WIDTH, Rules
from scottfu.editor.model.places import START, at, exists
from scottfu.sim.level.terrain import terrain_without_doors
from scottfu.sim.units import SUBUNITS, fixed

SKY = 288
"""The top of what the editor shows."""

_PARTS = (
    *("set_pieces", "doorways", "entrances", "terrain", "zones", "tips", "triggers", "fights"),
    *("sections", "checkpoints", "props", "hazards", "items", "enemies"),
)
_FIGURE = Box(-22, 22, 0, 96)
_ITEM = Box(-16, 16, 0, 34)
_WEAPON = Box(-26, 26, -4, 22)
_LEAST_SIDE = 24
_CHIP = 32
_BAR = 18
_MINIONS_SLOT = 76
_OPEN_TIP_WIDTH = 90
_TIP_LANES = 6
_HANDLE_REACH = 10
_HANDLE_INSET = 20


class Extent(NamedTuple):
    """A rectangle in world units."""

    left: int
    right: int
    bottom: int
    top: int

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.bottom <= y <= self.top

    @property
    def middle(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.bottom + self.top) // 2


class Handle(NamedTuple):
    """A grip on the selected thing, which is dragged to resize it."""

    key: str
    """What dragging it sets: `x` with the far edge held still, `right`, or `ambush_at`."""
    x: int
    y: int


class Layout:
    """The rectangles and handles of everything in one version of a level."""

    def __init__(self, level: Level, rules: Rules) -> None:
        self.level, self.rules = level, rules
        self.terrain = terrain_without_doors(Stage(level, rules))

    @cached_property
    def areas(self) -> dict[Place, Extent]:
        """Back to front. A place past the end of a list of enemies is a slot for adding to it."""
        level = self.level
        found: dict[Place, Extent] = {}
        for part in _PARTS:
            for index, thing in enumerate(getattr(level, part)):
                found[part, index] = self.area_of(thing)
        bars = {place: area for place, area in found.items() if place[0] in ("tips", "triggers")}
        found.update(_in_lanes(bars))
        found[START] = _around(_FIGURE, level.start, self.rest(level.start, 0))
        for index, entrance in enumerate(level.entrances):
            found.update(_held_chips(entrance, ("entrances", index), found["entrances", index]))
        for index, fight in enumerate(level.fights):
            found.update(_chips(fight, ("fights", index)))
        return found

    @cached_property
    def sections(self) -> list[tuple[int, int, str]]:
        """Each one's left, right and scenery."""
        level = self.level
        starts = {0: level.scenery} | {each.x: each.scenery for each in level.sections}
        edges = sorted({*(x for x in starts if x < level.length), level.length})
        return [(left, right, starts[left]) for left, right in pairwise(edges)]

    def section_at(self, x: float) -> tuple[int, int, str]:
        return next((each for each in self.sections if x < each[1]), self.sections[-1])

    def ceiling(self, x: float) -> int:
        """The greatest height that anything there may have."""
        before = [each for each in self.level.sections if each.x <= x]
        tall = max(before, key=lambda each: each.x).tall if before else self.level.tall
        return HIGHEST_IF_TALL if tall else HIGHEST

    def under(self, x: float, y: float) -> Place | None:
        """The smallest thing there, so that nothing can be hidden by something larger."""
        hits = [
            ((area.right - area.left) * (area.top - area.bottom), -order, place)
            for order, (place, area) in enumerate(self.areas.items())
            if area.holds(x, y)
        ]
        return min(hits)[2] if hits else None

    def is_slot(self, place: Place) -> bool:
        return not exists(self.level, place)

    def rest(self, x: int, y: int) -> int:
        return self.terrain.resting_height(fixed(x), fixed(y)) // SUBUNITS

    def floats(self, thing: Any) -> bool:
        if "terrain" not in self.rules.tuning.level_parts:
            return False
        things = self.rules.things
        if isinstance(thing, Prop):
            return things.props[thing.kind].hangs
        return isinstance(thing, Hazard | SetPiece) or (
            isinstance(thing, Item) and thing.kind in things.items
        )

    def foot_of(self, thing: Enemy | Item | Prop | Hazard | SetPiece | Doorway) -> int:
        if isinstance(thing, Hazard | SetPiece):
            return thing.y
        rest = self.rest(thing.x, thing.y)
        return max(rest, thing.y) if self.floats(thing) else rest

    def area_of(self, thing: Any) -> Extent:
        x = thing.x
        match thing:
            case Ground():
                return self._ground_area(thing)
            case Fight():
                return Extent(x, x + thing.width, thing.y + SKY - _BAR - 2, thing.y + SKY - 2)
            case Zone():
                return Extent(x, max(thing.until, x + _LEAST_SIDE), -30, -30 + _BAR)
            case TipPlace() | Trigger():
                right = max(thing.until or x + _OPEN_TIP_WIDTH, x + _LEAST_SIDE)
                bottom = 186 + (thing.y if isinstance(thing, Trigger) else 0)
                return Extent(x, right, bottom, bottom + _BAR)
            case Section():
                return Extent(x, x + 130, 208, 208 + _BAR)
            case Entrance():
                return _around(self.rules.things.entrances[thing.kind].box, x, thing.y)
            case Doorway():
                return _around(self.rules.things.entrances[thing.kind].box, x, self.foot_of(thing))
            case SetPiece():
                return _around(self.rules.things.set_pieces[thing.kind].box, x, thing.y)
            case Checkpoint():
                return _around(_FIGURE, x, self.rest(x, 0))
        return _around(self._box_of(thing), x, self.foot_of(thing))

    def handles(self, place: Place) -> list[Handle]:
        thing, area = at(self.level, place), self.areas[place]
        y = area.middle[1]
        if isinstance(thing, Enemy) and thing.ambush_at is not None:
            return [Handle("ambush_at", thing.ambush_at, _FIGURE.top)]
        if isinstance(thing, Fight):
            # Set in from its ends, so that both can be reached when it fills the view.
            return [
                Handle("x", area.left + _HANDLE_INSET, y),
                Handle("right", area.right - _HANDLE_INSET, y),
            ]
        if isinstance(thing, Zone | TipPlace) or (isinstance(thing, Ground) and thing.width):
            return [Handle("x", area.left, y), Handle("right", area.right, y)]
        return []

    def handle_under(self, place: Place, x: float, y: float) -> Handle | None:
        near = (h for h in self.handles(place) if max(abs(h.x - x), abs(h.y - y)) <= _HANDLE_REACH)
        return next(near, None)

    def _box_of(self, thing: Enemy | Item | Prop | Hazard) -> Box:
        things = self.rules.things
        match thing:
            case Enemy():
                return self.rules.fighters[thing.kind].hurtbox or _FIGURE
            case Prop():
                return things.props[thing.kind].box
            case Hazard():
                return things.hazards[thing.kind].attack.hitbox or _FIGURE
        return _WEAPON if thing.kind in things.weapons else _ITEM

    def _ground_area(self, ground: Ground) -> Extent:
        width, height = size_of(ground, self.rules)
        shape = self.rules.things.terrain[ground.kind].shape
        spans = {"pit": (-14, 14), "platform": (height - _BAR, height + 2)}
        bottom, top = spans.get(
            shape, (0, height if height > HIGHEST else min(height, SKY - 2 * _BAR))
        )
        return Extent(ground.x, ground.x + max(width, _LEAST_SIDE), bottom, top)


def _in_lanes(bars: dict[Place, Extent]) -> Iterator[tuple[Place, Extent]]:
    """Each is lowered to the first lane with room for it, or else the one that clears soonest."""
    taken_to = [-inf] * _TIP_LANES
    for place, bar in sorted(bars.items(), key=lambda each: each[1].left):
        free = (lane for lane, right in enumerate(taken_to) if right <= bar.left)
        lane = next(free, taken_to.index(min(taken_to)))
        taken_to[lane], drop = max(taken_to[lane], bar.right), lane * (_BAR + 2)
        yield place, bar._replace(bottom=bar.bottom - drop, top=bar.top - drop)


def _around(box: Box, x: int, y: int) -> Extent:
    half = max(-box.back, box.front, _LEAST_SIDE // 2)
    bottom = y + box.bottom
    return Extent(
        x - half,
        x + half,
        bottom,
        max(min(y + box.top, max(SKY, y + _FIGURE.top)), bottom + _LEAST_SIDE),
    )


def _held_chips(entrance: Entrance, place: Place, body: Extent) -> Iterator[tuple[Place, Extent]]:
    """In a row over it: those whom it holds, and a slot."""
    count = len(entrance.holds) + 1
    first = max(0, entrance.x - count * _CHIP // 2)
    for index in range(count):
        left, bottom = first + index * _CHIP + 1, body.top + 2
        yield (*place, "holds", index), Extent(left, left + _CHIP - 2, bottom, bottom + _CHIP - 2)


def _chips(fight: Fight, place: Place) -> Iterator[tuple[Place, Extent]]:
    """In rows under its bar: each wave's enemies, minions and slots, then a slot for a wave."""
    cells: list[tuple[Place | None, int]] = []
    for number, wave in enumerate(fight.waves):
        row = (*place, "waves", number, "enemies")
        cells += [((*row, index), _CHIP) for index in range(len(wave.enemies) + 1)]
        row = (*place, "waves", number, "minions", "kinds")
        if wave.minions:
            cells += [((*row, index), _CHIP) for index in range(len(wave.minions.kinds) + 1)]
        else:
            cells.append(((*row, 0), _MINIONS_SLOT))
        cells.append((None, _CHIP // 2))
    cells.append(((*place, "waves", len(fight.waves)), 2 * _CHIP))
    margin = _CHIP // 2
    across, top = margin, fight.y + SKY - _BAR - 5
    for cell, width in cells:
        if across + width > SCREEN_WIDTH - margin:
            across, top = margin, top - _CHIP
        if cell:
            yield cell, Extent(fight.x + across, fight.x + across + width - 2, top - _CHIP + 2, top)
        across += width
