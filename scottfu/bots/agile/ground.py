"""The terrain on screen as a graph of ledges, for finding routes. Distances are in subunits."""

from functools import lru_cache
from math import inf, sqrt
from typing import NamedTuple

from scottfu.sim.level.terrain import HALF_BODY, Slab
from scottfu.sim.units import fixed

INSET = fixed(14)
"""How far onto a ledge to aim."""
_SPARE = fixed(3)
"""The least by which a jump must clear anything."""
_HOP_COST = fixed(1000)
"""As a distance walked, so that the fewest jumps win and distance settles ties."""


class Ledge(NamedTuple):
    """Where a fighter's centre can be held up."""

    left: float
    right: float
    top: float
    mover: int | None = None

    def nearest(self, x: float) -> float:
        inset = min(INSET, (self.right - self.left) / 2)
        return max(self.left + inset, min(self.right - inset, x))


class Leap(NamedTuple):
    """The arc of a jump."""

    lift: float
    speed: float
    gravity: float

    @property
    def height(self) -> float:
        return max(0.0, self.lift - self.gravity / 2) ** 2 / (2 * self.gravity)

    def span(self, rise: float) -> float:
        """How far it goes before coming down to that height; negative if it never gets there."""
        lift = self.lift - self.gravity / 2
        if rise > 0 and rise + _SPARE > self.height:
            return -1
        return self.speed * (lift + sqrt(lift**2 - 2 * self.gravity * rise)) / self.gravity


class GroundMap:
    """The ledges on screen, and which can be reached from which."""

    def __init__(self, slabs: frozenset[Slab], edges: tuple[int, int]) -> None:
        self.left, self.right = edges
        tops = sorted(((_ledge(slab), slab.solid) for slab in slabs), key=_in_order)
        self._tops = sorted((top for top, _ in tops), key=lambda each: -each.top)
        self._walls = [top for top, solid in tops if solid]
        self.ledges = [part for top in self._tops for part in self._open_parts(top)]
        """Highest first."""
        self._costs: dict[tuple[Ledge, Leap], dict[Ledge, float]] = {}

    def floor(self, x: float, y: float) -> float:
        for left, right, top, _ in self._tops:
            if top <= y and left < x < right:
                return top
        return -inf

    def ledge_under(self, x: float, y: float) -> Ledge | None:
        return next((e for e in self.ledges if e.top <= y and e.left <= x <= e.right), None)

    def can_reach(self, start: Ledge, end: Ledge, leap: Leap) -> bool:
        """In one jump. `start` may be a mere point in the air."""
        near = max(start.left, min(start.right, end.nearest(start.left)))
        far = end.nearest(near)
        if abs(far - near) - INSET + _SPARE > (span := leap.span(end.top - start.top)) or span < 0:
            return False
        highest = start.top + max(0, leap.height - _SPARE)
        left, right = min(near, far), max(near, far)
        return not any(w.top > highest and w.left < right and left < w.right for w in self._walls)

    def costs_to(self, goal: Ledge, leap: Leap) -> dict[Ledge, float]:
        """For each ledge from which there is a way."""
        if (goal, leap) not in self._costs:
            self._costs[goal, leap] = costs = {goal: 0.0}
            found = [goal]
            for end in found:
                for start in self.ledges:
                    if start not in costs and self.can_reach(start, end, leap):
                        apart = abs(start.nearest(goal.left) - goal.nearest(start.left))
                        costs[start] = costs[end] // _HOP_COST * _HOP_COST + _HOP_COST + apart
                        found.append(start)
        return self._costs[goal, leap]

    def _open_parts(self, ledge: Ledge) -> list[Ledge]:
        parts, left, right = [], max(ledge.left, self.left), min(ledge.right, self.right)
        for wall in self._walls:
            if wall.top > ledge.top and wall.right > left and wall.left < right:
                parts.append(ledge._replace(left=left, right=wall.left))
                left = wall.right
        parts.append(ledge._replace(left=left, right=right))
        return [each for each in parts if each.left < each.right]


survey = lru_cache(maxsize=8)(GroundMap)


def _in_order(top: tuple[Ledge, bool]) -> tuple[float, ...]:
    """A set has no order of its own, and the same sight must give the same route."""
    (left, right, height, mover), solid = top
    return left, right, height, solid, mover or 0


def _ledge(slab: Slab) -> Ledge:
    return Ledge(slab.left - HALF_BODY, slab.right + HALF_BODY, slab.top, slab.mover)
