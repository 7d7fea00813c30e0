"""The world, and the order in which things happen within a tick."""

from copy import copy
from dataclasses import fields
from enum import StrEnum
from hashlib import blake2b
from typing import NamedTuple

from scottfu.content.fighters import Role, State
from scottfu.content.levels import Stage
from scottfu.sim import combat
from scottfu.sim.brains import BRAINS
from scottfu.sim.command import RIGHT, WAIT, Command
from scottfu.sim.dice import Dice
from scottfu.sim.events import Blocked, Event, KnockedOut, MultiplierRose, PickedUp, Struck
from scottfu.sim.fighter import FALLEN, FREE, Fighter
from scottfu.sim.lineup import line_up
from scottfu.sim.score import Score
from scottfu.sim.units import fixed


class Outcome(StrEnum):
    VICTORY = "victory"
    DEFEAT = "defeat"


class Pickup(NamedTuple):
    kind: str
    x: int


class World:
    def __init__(self, stage: Stage, seed: int) -> None:
        self.stage = stage
        self.tuning = stage.rules.tuning
        self.tick = 0
        self.outcome: Outcome | None = None
        self.fighters = line_up(stage)
        self.score = Score(self.tuning.scoring)
        self.boss_ids = tuple(each.id for each in self.fighters if each.kind.role is Role.BOSS)
        self._dice = Dice(seed)
        self._pressed, self._pressed_until = WAIT, 0
        self._left_edge = fixed(self.tuning.edge_margin)
        self._right_edge = fixed(stage.level.length - self.tuning.edge_margin)
        # An item beyond where the hero can walk is moved in, or he could never touch it.
        self.pickups = [
            Pickup(item.kind, max(self._left_edge, min(self._right_edge, fixed(item.x))))
            for item in stage.level.items
        ]

    @property
    def hero(self) -> Fighter:
        return self.fighters[0]

    def step(self, command: Command) -> list[Event]:
        """Play one tick. Nothing moves once there is an outcome."""
        events: list[Event] = []
        if self.outcome:
            return events
        self.tick += 1
        for fighter in self.fighters:
            fighter.advance(events)
        self._play_hero(command, events)
        self._play_enemies(events)
        self._land_blows(events)
        self._pick_up(events)
        self._judge()
        return events

    def copy(self) -> "World":
        twin = copy(self)
        twin.fighters = [copy(fighter) for fighter in self.fighters]
        twin.pickups = list(self.pickups)
        twin.score, twin._dice = copy(self.score), copy(self._dice)
        return twin

    def checksum(self) -> str:
        """Covers everything that changes in play."""
        parts: list[Fighter | Score | Dice] = [*self.fighters, self.score, self._dice]
        changing = [
            [getattr(part, f.name) for f in fields(part) if f.name not in ("kind", "scoring")]
            for part in parts
        ]
        state = (self.tick, self.outcome, self.pickups, self._pressed, self._pressed_until)
        return blake2b(_canonical((state, changing)).encode(), digest_size=8).hexdigest()

    def _play_hero(self, command: Command, events: list[Event]) -> None:
        if command.attack:
            self._pressed, self._pressed_until = command, self.tick + self.tuning.input_buffer
        if self.hero.state not in FREE:
            return
        if self.tick < self._pressed_until:
            command = Command(self._pressed.move or command.move, self._pressed.attack)
            self._pressed_until = 0
        self._obey(self.hero, command, events)

    def _play_enemies(self, events: list[Event]) -> None:
        hero = self.hero
        for fighter in self.fighters:
            mind = fighter.kind.mind
            if fighter.ambush_at is not None and hero.x >= fighter.ambush_at:
                fighter.get_up(events)
            elif mind and fighter.state in FREE:
                intent = BRAINS[mind.brain](fighter, mind, hero, self.tick, self._dice)
                fighter.facing = intent.face or fighter.facing
                self._obey(fighter, intent.command, events)

    def _obey(self, fighter: Fighter, command: Command, events: list[Event]) -> None:
        fighter.facing = command.move or fighter.facing
        if command.attack and command.attack in fighter.kind.attacks and not fighter.rest:
            fighter.swing(command.attack, events)
        elif command.move and (stride := self._stride(fighter)):
            fighter.x += stride * fighter.facing
            fighter.keep(State.WALK)
        else:
            fighter.keep(State.STAND)

    def _stride(self, walker: Fighter) -> int:
        """How far he can go this tick, the way he faces."""
        edge = self._right_edge if walker.facing == RIGHT else self._left_edge
        room = (edge - walker.x) * walker.facing
        if walker is self.hero:
            gap = fixed(self.tuning.body_gap)
            for other in self.fighters:
                ahead = (other.x - walker.x) * walker.facing
                if 0 < ahead < room + gap and other.kind.role.hostile and other.state not in FALLEN:
                    room = ahead - gap
        return max(0, min(room, fixed(walker.kind.walk_speed)))

    def _land_blows(self, events: list[Event]) -> None:
        # All are found before any lands, so that two on the same tick both count.
        blows = list(combat.blows(self.fighters))
        for attacker, defender, _ in blows:
            attacker.struck += (defender.id,)
        for attacker, defender, attack in blows:
            if defender.guarding:
                events.append(Blocked(attacker.id, defender.id))
            elif defender.health:
                defender.take(attack.damage)
                events.append(Struck(attacker.id, defender.id, attack.damage))
                points = self._score_blow(defender, attack.damage, events)
                if not defender.health:
                    events.append(KnockedOut(defender.id, points))

    def _score_blow(self, defender: Fighter, damage: int, events: list[Event]) -> int:
        if defender is self.hero:
            self.score.take_hit(damage)
            return 0
        if defender.falls:
            return 0
        before = self.score.multiplier
        self.score.land_hit()
        if self.score.multiplier > before:
            events.append(MultiplierRose(self.score.multiplier))
        return 0 if defender.health else self.score.knock_out(defender.kind.points)

    def _pick_up(self, events: list[Event]) -> None:
        hero = self.hero
        for pickup in tuple(self.pickups):
            if not 0 < hero.health < hero.kind.health:
                return
            item = self.tuning.items[pickup.kind]
            if abs(pickup.x - hero.x) <= fixed(item.touch_range):
                hero.health = min(hero.kind.health, hero.health + item.heals)
                self.pickups.remove(pickup)
                self.score.find(item.points)
                events.append(PickedUp(hero.id, item.points))

    def _judge(self) -> None:
        if self.boss_ids:
            won = all(self.fighters[boss].state is State.DOWN for boss in self.boss_ids)
        else:
            won = self.hero.x >= self._right_edge
        if won:
            self.outcome = Outcome.VICTORY
            self.score.win(self.tick, self.stage.level.length, self.hero.health)
        elif self.hero.state is State.DOWN:
            self.outcome = Outcome.DEFEAT


def _canonical(value: object) -> str:
    """Text for nested plain values that does not depend on any class's `repr`."""
    if isinstance(value, tuple | list):
        return f"({','.join(map(_canonical, value))})"
    return str(value)
