"""A bot's own copy of the world, which the simulation's systems can play forward."""

from dataclasses import fields
from operator import attrgetter

from msgspec import json

from scottfu.data.fighters import FighterKind, Role
from scottfu.sim import camera
from scottfu.sim.ai import enemies
from scottfu.sim.combat import blows, combos, missiles
from scottfu.sim.fighters import grabs
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level import bends, doors, entrances, hazards, loose, pickups, tilt, zones
from scottfu.sim.snapshot import Snapshot
from scottfu.sim.state import WorldState
from scottfu.sim.world import World

_STATE_OF = attrgetter(*(each.name for each in fields(Snapshot)))
_NOBODYS_ID = 2**62
_UNSEEN = Fighter.new(_NOBODYS_ID, "", FighterKind(Role.ENEMY, (), health=1))
"""Stands for any enemy who is out of sight, such as the thrower of a missile."""


def save_part(world: World, **changes: object) -> bytes:
    """Like `World.save`, with other values for some of the state's fields."""
    snapshot = Snapshot(*_STATE_OF(world))
    for name, value in changes.items():
        setattr(snapshot, name, value)
    return json.encode(snapshot)


class StandIn(World):
    """A world in which enemies decide nothing and the level brings on nothing new.

    Everything else is done by the real systems. `tests/bots/test_drift.py` fails if `World` comes
    to run one that is neither run here nor listed there as left out on purpose.
    """

    def __init__(self, like: World, saved: bytes, fighter_count: int) -> None:
        """Takes the fixed data of `like`, and a state from `save_part`."""
        for name in WorldState.__slots__:
            setattr(self, name, getattr(like, name))
        self.progress, self.heaps, self._fighter_count = like.progress, like.heaps, fighter_count
        self.load(saved)

    def copy(self) -> "StandIn":
        seen = [each for each in self.fighters if each is not _UNSEEN]
        return StandIn(self, save_part(self, fighters=seen), len(self.fighters))

    def list_fighters(self) -> None:
        """An id is a place in `fighters`, so the places of those who were not saved are filled."""
        if len(self.fighters) < self._fighter_count:
            seen, self.fighters = self.fighters, [_UNSEEN] * self._fighter_count
            for fighter in seen:
                self.fighters[fighter.id] = fighter
        super().list_fighters()

    def _play_enemies(self, moving: list[Fighter]) -> None:
        for fighter in moving:
            enemies.carry_on(self, fighter)

    def _settle(self) -> None:
        """A system with nothing to work on is skipped, since a bot foresees many ticks."""
        blows.land_blows(self)
        if self.missiles:
            missiles.update(self)
        level = self.stage.level
        if level.zones:
            zones.update(self)
        bends.update(self)
        tilt.update(self)
        loose.update(self)
        if level.zones or (level.hazards and self._is_a_hazard_active()):
            hazards.update(self)
        if self.plan.doors:
            doors.update(self)
        for hero in self.heroes:
            grabs.keep_hold(self, hero)
        combos.update(self)
        if self.pickups or any(player.powers for player in self.players):
            pickups.update(self)
        if self.plan.entrances:
            entrances.update(self)
        if level.zones or self.progress.bent:
            camera.follow(self)

    def _is_a_hazard_active(self) -> bool:
        kinds = self.things.hazards
        for hazard in self.stage.level.hazards:
            if kinds[hazard.kind].phase_at(self.clock + hazard.offset)[0] == "active":
                return True
        return False
