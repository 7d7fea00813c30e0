"""Letting missiles fly."""

from collections.abc import Iterable
from math import isqrt

from scottfu.data.loading import Record
from scottfu.data.moves import Attack, Offset
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.command import toward
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.snapshot import Missile
from scottfu.sim.state import WorldState
from scottfu.sim.units import clamp, fixed


class Shot(Record, frozen=True):
    """One missile: its kind, where it starts and how fast."""

    kind: str
    start: Offset = Offset()
    speed: float = 0
    lift: float = 0
    at_hero: bool = False
    """`start` is measured from the hero, and not from the attacker."""
    on_floor: bool = False
    """Its height is measured from the floor, however high he stands."""
    lands_short: int | None = None
    """It is lobbed to come down this far short of the hero, at no more than `speed`."""


class Shoot(AttackEffect, frozen=True):
    """He lets all the shots fly at once, if he is on screen."""

    shots: tuple[Shot, ...]

    def needs(self) -> Iterable[Need]:
        return [Need("missile", shot.kind) for shot in self.shots]

    def start(self, world: WorldState, me: Fighter, attack: Attack) -> None:
        if world.on_screen(me.x):
            world.missiles += [_missile(world, me, shot) for shot in self.shots]


def shots_of(attack: Attack) -> tuple[Shot, ...]:
    shoot = Shoot.of(attack)
    return shoot.shots if shoot else ()


def _missile(world: WorldState, fighter: Fighter, shot: Shot) -> Missile:
    source = world.nearest_hero(fighter.x) if shot.at_hero else fighter
    base = world.terrain.resting_height(source.x, 0) if shot.on_floor else source.footing
    way, y = fighter.facing * toward(shot.start.x), base + fixed(shot.start.y)
    x = source.x + way * world.terrain.room(source.x, y, way, fixed(abs(shot.start.x)))
    speed, lift = fixed(shot.speed), fixed(shot.lift)
    if shot.lands_short is not None:
        gravity = fixed(world.tuning.physics.gravity)
        ticks = max(1, (lift + isqrt(lift * lift + 2 * gravity * (y - base))) // gravity)
        ahead = (world.nearest_hero(x).x - x) * fighter.facing - fixed(shot.lands_short)
        speed = clamp(ahead // ticks, 0, speed)
    return Missile(shot.kind, fighter.id, x, y, fighter.facing * speed, lift)
