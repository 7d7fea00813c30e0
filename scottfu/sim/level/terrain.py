"""The shape of the ground. Moves are swept, so nothing passes through it at any speed."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from copy import copy
from typing import NamedTuple

from scottfu.data.level_format import Ground, size_of
from scottfu.data.levels import Stage
from scottfu.sim.units import fixed

HALF_BODY = fixed(12)
"""How near a wall a centre can come, and so how far past an edge it is still held up."""

STEP = fixed(20)
"""The most that anyone steps up or down on stairs."""

_BUCKET = fixed(256)
_BEYOND = fixed(2000)
_NOWHERE = 1 << 62
"""Where the floor after the last one starts."""


class Slab(NamedTuple):
    """Something to stand on. The ground between two pits is one too, so a pit has walls."""

    left: int
    right: int
    top: int
    solid: bool = True
    """Otherwise it is a platform, which holds only from above."""
    surface: str | None = None
    stairs: bool = False
    mover: int | None = None
    """Its place among the plan's movers."""

    def spans(self, x: int) -> bool:
        return self.left - HALF_BODY < x < self.right + HALF_BODY


class Heap(NamedTuple):
    """A platform that a fighter has raised in play."""

    kind: str
    owner: int
    left: int
    right: int
    top: int
    raised_at: int
    """On the world's clock."""


class _SlabGrid:
    """A spatial index: slabs in buckets by x, and in each from the highest down."""

    def __init__(self, slabs: Iterable[Slab]) -> None:
        self._buckets: dict[int, list[Slab]] = defaultdict(list)
        for slab in sorted(slabs, key=lambda each: (_depth(each), not each.solid, each.left)):
            left, right = slab.left - HALF_BODY, slab.right + HALF_BODY
            for bucket in range(left // _BUCKET, right // _BUCKET + 1):
                self._buckets[bucket].append(slab)

    def under(self, x: int, y: int) -> Slab | None:
        if bucket := self._buckets.get(x // _BUCKET):
            for slab in bucket[bisect_left(bucket, -y, key=_depth) :]:
                if slab.left - HALF_BODY < x < slab.right + HALF_BODY:
                    return slab
        return None

    def between(self, left: int, right: int) -> list[Slab]:
        found, bucket = [], left // _BUCKET
        while bucket * _BUCKET <= right:
            for slab in self._buckets.get(bucket, ()):
                if slab.left - HALF_BODY < right and left < slab.right + HALF_BODY:
                    found.append(slab)
            bucket += 1
        return found


class Terrain:
    """Answers where there is something to stand on, and where there is a wall."""

    def __init__(self, floors: Sequence[Slab], raised: Iterable[Slab]) -> None:
        """`floors` are the stretches of ground between pits, from left to right."""
        # A floor may be of any length, so it is found by binary search and not in the grid.
        self.floors = floors
        self._floor_starts = [*(floor.left - HALF_BODY for floor in floors), _NOWHERE]
        self._floor_ends = [floor.right + HALF_BODY for floor in floors]
        slabs = list(_joined(raised))
        self._raised = _SlabGrid(slabs)
        self._walls = _SlabGrid(slab for slab in slabs if slab.solid)
        self._stairs = _SlabGrid(slab for slab in slabs if slab.stairs)
        self.moving: Sequence[Slab] = ()
        """From the highest down. None is solid, so nobody can be left inside one."""
        self.has_stairs = any(slab.stairs for slab in slabs)

    def with_moving(self, slabs: Iterable[Slab]) -> "Terrain":
        """A copy with its moving platforms in these places."""
        twin = copy(self)
        twin.moving = sorted(slabs, key=_depth)
        twin.has_stairs = self.has_stairs or any(slab.stairs for slab in twin.moving)
        return twin

    def under(self, x: int, y: int) -> Slab | None:
        """The highest thing at or below `y` that would hold someone at `x`."""
        if y > 0:
            slab = self._raised.under(x, y)
            for each in self.moving:
                if (slab.top if slab else 0) < each.top <= y and each.spans(x):
                    return each
            if slab:
                return slab
        floor = bisect_right(self._floor_ends, x)
        return self.floors[floor] if y >= 0 and self._floor_starts[floor] < x else None

    def holds(self, x: int, y: int) -> bool:
        """Whether there is something to stand on at exactly this height."""
        if y == 0:
            return self._floor_starts[bisect_right(self._floor_ends, x)] < x
        under = self.under(x, y)
        return under is not None and under.top == y

    def resting_height(self, x: int, y: int) -> int:
        """Where something put at this place ends up: out of any wall, and on what is below.

        With only a pit below, it is on the lowest platform over the pit.
        """
        walls = (slab.top for slab in self.solid_between(x, x))
        under = self.under(x, max(y, *walls, 0))
        return under.top if under else min((slab.top for slab in self.between(x, x)), default=y)

    def stair_at(self, x: int, y: int) -> int | None:
        """The height that someone on foot steps to, if he is on stairs or has come to some."""
        if not self._has_a_stair_by(x, y):
            return None
        slab, above = self.under(x, y + STEP), y + STEP
        while slab and slab.top > y and not slab.stairs:
            slab = self.under(x, above := min(above, slab.top) - 1)
        return None if slab is None or slab.top < y - STEP else slab.top

    def room(self, x: int, y: int, way: int, wanted: int) -> int:
        """How much of `wanted` can be gone at this height before a wall."""
        for slab in self._obstacles(x, x + way * wanted, y):
            if slab.top > y:
                face = slab.left - HALF_BODY if way > 0 else slab.right + HALF_BODY
                if (face - x) * way >= 0:
                    wanted = min(wanted, (face - x) * way)
        return wanted

    def walls_off(self, x: int, other: int, y: int) -> bool:
        """Whether a wall higher than `y` stands between the two."""
        obstacles = self._obstacles(x, other, y)
        return bool(obstacles) and any(slab.top > y for slab in obstacles)

    def has_pit_between(self, x: int, other: int) -> bool:
        return len(self._floors_between(min(x, other), max(x, other))) > 1

    def between(self, x: int, other: int) -> list[Slab]:
        """May repeat a slab."""
        left, right = min(x, other), max(x, other)
        found = [*self._floors_between(left, right), *self._raised.between(left, right)]
        for slab in self.moving:
            if slab.top > 0 and slab.left - HALF_BODY < right and left < slab.right + HALF_BODY:
                found.append(slab)
        return found

    def solid_between(self, x: int, other: int) -> list[Slab]:
        """Like `between`, without the platforms."""
        left, right = min(x, other), max(x, other)
        return [*self._floors_between(left, right), *self._walls.between(left, right)]

    def _has_a_stair_by(self, x: int, y: int) -> bool:
        left, right = x - HALF_BODY, x + HALF_BODY
        for slab in (*self._stairs.between(left, right), *self.moving):
            in_a_step = slab.stairs and slab.top > 0 and abs(slab.top - y) <= STEP
            if in_a_step and slab.left - HALF_BODY < right and left < slab.right + HALF_BODY:
                return True
        return False

    def _obstacles(self, x: int, other: int, y: int) -> list[Slab]:
        """What could be in the way at this height. The floor can only be from down in a pit."""
        if y < 0:
            return self.solid_between(x, other)
        return self._walls.between(x, other) if x < other else self._walls.between(other, x)

    def _floors_between(self, left: int, right: int) -> Sequence[Slab]:
        first, last = bisect_right(self._floor_ends, left), bisect_left(self._floor_starts, right)
        return self.floors[first:last]


def build_terrain(
    stage: Stage, opened: Iterable[int] = (), heaps: Iterable[Heap] = (), flags: Container[str] = ()
) -> Terrain:
    """All but what moves. `opened` are the doors and solid props to leave out.

    A door goes by its place in the level's terrain, and a prop by `~` its place in the props.
    """
    floors, floor_from, gone = [], -_BEYOND, set(opened)
    raised = [Slab(each.left, each.right, each.top, solid=False) for each in heaps]
    raised += (slab for number, slab in solid_props(stage) if number not in gone)
    there = (e for n, e in enumerate(stage.level.terrain) if n not in gone and e.is_there(flags))
    for ground in sorted((each for each in there if not each.moves), key=lambda each: each.x):
        slab = slab_of(ground, stage)
        if stage.rules.things.terrain[ground.kind].shape != "pit":
            raised.append(slab)
            continue
        if floor_from < slab.left:
            floors.append(Slab(floor_from, slab.left, 0))
        floor_from = max(floor_from, slab.right)
    floors.append(Slab(floor_from, max(floor_from, fixed(stage.level.length)) + _BEYOND, 0))
    return Terrain(floors, raised)


def slab_of(ground: Ground, stage: Stage) -> Slab:
    kind, (width, height) = stage.rules.things.terrain[ground.kind], size_of(ground, stage.rules)
    left, right = fixed(ground.x), fixed(ground.x + width)
    return Slab(left, right, fixed(height), kind.shape != "platform", kind.surface, kind.stairs)


def solid_props(stage: Stage) -> Iterator[tuple[int, Slab]]:
    """Each with its number among what can be `opened`."""
    kinds = stage.rules.things.props
    for index, prop in enumerate(stage.level.props):
        if (kind := kinds.get(prop.kind)) and kind.solid:
            left, right = fixed(prop.x + kind.box.back), fixed(prop.x + kind.box.front)
            yield ~index, Slab(left, right, fixed(prop.y + kind.box.top))


def doors_of(stage: Stage) -> tuple[int, ...]:
    """Their places in the level's terrain."""
    kinds = stage.rules.things.terrain
    return tuple(n for n, each in enumerate(stage.level.terrain) if kinds[each.kind].key)


def terrain_as_placed(stage: Stage, opened: Iterable[int] = ()) -> Terrain:
    """With each moving platform where the level puts it."""
    movers = (slab_of(each, stage) for each in stage.level.terrain if each.moves)
    return build_terrain(stage, opened).with_moving(movers)


def terrain_without_doors(stage: Stage) -> Terrain:
    """What things are set down on: one that was lifted onto a door would be out of reach."""
    return terrain_as_placed(stage, (*doors_of(stage), *(n for n, _ in solid_props(stage))))


def _joined(slabs: Iterable[Slab]) -> Iterator[Slab]:
    """Those that are alike and overlap are made one, so that a pile costs no more than a slab."""
    latest: dict[tuple[object, ...], Slab] = {}
    for slab in sorted(slabs, key=lambda each: each.left):
        like = slab.top, slab.solid, slab.surface, slab.stairs
        before = latest.get(like)
        if before and slab.left < before.right:
            latest[like] = before._replace(right=max(before.right, slab.right))
            continue
        latest[like] = slab
        if before:
            yield before
    yield from latest.values()


def _depth(slab: Slab) -> int:
    return -slab.top
