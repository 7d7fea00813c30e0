"""Raising the ground, and riding up on it."""

from collections.abc import Iterable
from math import isqrt
from typing import Annotated

from msgspec import Meta

from scottfu.data.loading import Record
from scottfu.data.moves import Attack, Count, Positive
from scottfu.sim.ai.behaviours.phases import for_phase
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level import heaps
from scottfu.sim.level.terrain import Heap
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_THROWN_ABOVE = fixed(10)


class Tier(Record, frozen=True):
    """A heap of this kind and height, with its middle so far from him."""

    kind: str
    height: Positive
    away: Count = 0


class Pile(Record, frozen=True):
    """The heap under him, and the steps up to it, which rise on both sides."""

    perch: Tier
    steps: tuple[Tier, ...] = ()


class Upheave(AttackEffect, frozen=True):
    """Heaps come up out of the floor, and throw him onto the one in the middle."""

    piles: Annotated[tuple[Pile, ...], Meta(min_length=1)]
    """One for each of his phases. The last serves for any more."""

    def needs(self) -> Iterable[Need]:
        return [Need("heap", tier.kind) for e in self.piles for tier in (e.perch, *e.steps)]

    def start(self, world: WorldState, me: Fighter, attack: Attack) -> None:
        if perch := self.perch_for(world, me):
            tiers = for_phase(me, self.piles).steps
            steps = [_planned(world, me, tier, way) for tier in tiers for way in (LEFT, RIGHT)]
            heaps.raise_up(world, [perch, *filter(None, steps)])
            gravity = fixed(world.tuning.physics.gravity)
            me.take_off(0, isqrt(2 * gravity * (perch.top + _THROWN_ABOVE)) + gravity)

    def perch_for(self, world: WorldState, me: Fighter) -> Heap | None:
        """None unless he stands on the floor, and clear of pits."""
        return None if me.y else _planned(world, me, for_phase(me, self.piles).perch, RIGHT)


def heaps_of(attack: Attack) -> set[str]:
    """The kinds that it may raise."""
    upheave = Upheave.of(attack)
    return {need.name for need in upheave.needs()} if upheave else set()


def _planned(world: WorldState, me: Fighter, tier: Tier, way: int) -> Heap | None:
    return heaps.plan(world, me, tier.kind, me.x + way * fixed(tier.away), fixed(tier.height))
