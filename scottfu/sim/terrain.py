"""The shape of the ground. Moves are swept, so nothing passes through it at any speed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from scottfu.content.level_format import size_of
from scottfu.content.levels import Stage
from scottfu.sim.units import fixed

HALF_BODY = fixed(12)
"""How near a wall a centre can come, and so how far past an edge it is still held up."""

_BUCKET = fixed(256)
_BEYOND = fixed(2000)


class Slab(NamedTuple):
    """Something to stand on. The ground between two pits is one too, so a pit has walls."""

    left: int
    right: int
    top: int
    solid: bool = True
    """Otherwise it is a platform, which holds only from above."""
    surface: str | None = None


class Terrain:
    def __init__(self, slabs: Iterable[Slab]) -> None:
        self._buckets: dict[int, list[Slab]] = defaultdict(list)
        for slab in slabs:
            for bucket in _buckets(slab.left - HALF_BODY, slab.right + HALF_BODY):
                self._buckets[bucket].append(slab)

    def under(self, x: int, y: int) -> Slab | None:
        """The highest thing at or below `y` that would hold someone at `x`."""
        best = None
        for slab in self._buckets.get(x // _BUCKET, ()):
            holds = slab.top <= y and slab.left - HALF_BODY < x < slab.right + HALF_BODY
            if holds and (best is None or (slab.top, slab.solid) > (best.top, best.solid)):
                best = slab
        return best

    def holds(self, x: int, y: int) -> bool:
        """Whether there is something to stand on at exactly this height."""
        under = self.under(x, y)
        return under is not None and under.top == y

    def resting_height(self, x: int, y: int) -> int:
        """Where something put at this place ends up: out of any wall, and on what is below."""
        walls = (slab.top for slab in self.between(x, x) if slab.solid)
        under = self.under(x, max(y, *walls, 0))
        return under.top if under else y

    def room(self, x: int, y: int, way: int, wanted: int) -> int:
        """How much of `wanted` can be gone at this height before a wall."""
        for slab in self.between(x, x + way * wanted):
            if slab.solid and slab.top > y:
                face = slab.left - HALF_BODY if way > 0 else slab.right + HALF_BODY
                if (face - x) * way >= 0:
                    wanted = min(wanted, (face - x) * way)
        return wanted

    def walls_off(self, x: int, other: int, y: int) -> bool:
        """Whether a wall higher than `y` stands between the two."""
        return any(slab.solid and slab.top > y for slab in self.between(x, other))

    def between(self, x: int, other: int) -> Iterator[Slab]:
        """May repeat a slab."""
        left, right = min(x, other), max(x, other)
        for bucket in _buckets(left, right):
            for slab in self._buckets.get(bucket, ()):
                if slab.left - HALF_BODY < right and left < slab.right + HALF_BODY:
                    yield slab


def build_terrain(stage: Stage, opened: Collection[int] = ()) -> Terrain:
    slabs, floor_from = [], -_BEYOND
    standing = (each for n, each in enumerate(stage.level.terrain) if n not in opened)
    for ground in sorted(standing, key=lambda each: each.x):
        kind, (width, height) = (
            stage.rules.things.terrain[ground.kind],
            size_of(ground, stage.rules),
        )
        left, right = fixed(ground.x), fixed(ground.x + width)
        if kind.shape != "pit":
            slabs.append(Slab(left, right, fixed(height), kind.shape != "platform", kind.surface))
            continue
        if floor_from < left:
            slabs.append(Slab(floor_from, left, 0))
        floor_from = max(floor_from, right)
    return Terrain(
        [*slabs, Slab(floor_from, max(floor_from, fixed(stage.level.length)) + _BEYOND, 0)]
    )


def _buckets(left: int, right: int) -> range:
    return range(left // _BUCKET, right // _BUCKET + 1)
