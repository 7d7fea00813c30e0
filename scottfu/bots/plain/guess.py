"""Guesses how things stand now from a late sight and the bot's own presses since."""

from collections.abc import Iterable
from dataclasses import dataclass

from scottfu.bots.sight import Sight, reach, ticks_into, wind_up
from scottfu.data.fighters import FighterKind
from scottfu.data.moves import State
from scottfu.sim.ai.behaviours.counters import Guarding
from scottfu.sim.ai.behaviours.prowler import Prowler
from scottfu.sim.command import Command, toward
from scottfu.sim.fighters.fighter import FALLEN, FREE, REELING, Fighter
from scottfu.sim.units import SUBUNITS


@dataclass(slots=True)
class Foe:
    """An enemy as the bot supposes him to be now. Distances are in world units."""

    kind: FighterKind
    x: float
    health: int
    guarding: bool
    busy: int
    """Ticks until he is free to act."""
    untouchable: int
    """Ticks until a blow can land on him."""
    swing_age: int | None
    """Ticks since the start of the last attack he was seen in."""

    def distance_after(self, ticks: int, hero_x: float) -> float:
        distance, prowler = abs(self.x - hero_x), Prowler.of(self.kind)
        if prowler is None or not prowler.attack_range < distance < prowler.sight:
            return distance
        walked = self.kind.walk_speed * max(0, ticks - self.busy)
        # He stops on the first step that brings him into range.
        overshoot = (prowler.attack_range - distance) % self.kind.walk_speed
        return max(distance - walked, prowler.attack_range - overshoot)


@dataclass(slots=True)
class Guess:
    """The hero and the enemies as the bot supposes them to be now."""

    hero: FighterKind
    x: float
    busy: int
    foes: list[Foe]


def guess(sight: Sight, since: Iterable[Command]) -> Guess:
    hero = sight.hero
    foes = [_foe(enemy) for enemy in sight.enemies if enemy.state not in (State.FALL, State.DOWN)]
    now = Guess(hero.kind, hero.x / SUBUNITS, _ticks_left(hero), foes)
    attack = hero.state if hero.state in hero.kind.attacks else None
    contact_in = wind_up(hero.kind, attack) - ticks_into(hero) if attack else 0
    facing = hero.facing
    for command in since:
        contact_in -= 1
        if now.busy:
            now.busy -= 1
        elif command.press:
            attack, facing = command.press, command.move or facing
            contact_in = wind_up(hero.kind, attack)
            now.busy = hero.kind.animations[attack].ticks - 1
        else:
            facing = command.move or facing
            now.x += command.move * hero.kind.walk_speed
        for foe in now.foes:
            _let_tick_pass(foe, now.x)
        if attack and contact_in == 0:
            _expect_blow(now, attack, facing)
    return now


def _ticks_left(fighter: Fighter) -> int:
    """Ticks after this one that he is still busy for."""
    if fighter.state in FREE or fighter.state == State.DOWN:
        return 0
    return fighter.kind.animations[fighter.state].ticks - ticks_into(fighter) - 1


def _foe(enemy: Fighter) -> Foe:
    busy = _ticks_left(enemy)
    untouchable = busy if enemy.state in FALLEN | REELING else 0
    swing_age = ticks_into(enemy) if enemy.state in enemy.kind.attacks else None
    x, guarding = enemy.x / SUBUNITS, enemy.remembers(Guarding)
    return Foe(enemy.kind, x, enemy.health, guarding, busy, untouchable, swing_age)


def _let_tick_pass(foe: Foe, hero_x: float) -> None:
    if foe.swing_age is not None:
        foe.swing_age += 1
    if foe.busy:
        foe.busy -= 1
        foe.untouchable = max(0, foe.untouchable - 1)
    else:
        foe.x = hero_x + toward(foe.x - hero_x) * foe.distance_after(1, hero_x)


def _expect_blow(now: Guess, attack: str, facing: int) -> None:
    for foe in now.foes:
        shielded = foe.untouchable or (foe.guarding and (foe.busy or foe.swing_age is None))
        if not shielded and 0 <= (foe.x - now.x) * facing <= reach(now.hero, attack, foe.kind):
            foe.health -= now.hero.attacks[attack].damage
            foe.busy = foe.untouchable = foe.kind.animations[State.HIT].ticks - 1
            foe.swing_age = None
    now.foes = [foe for foe in now.foes if foe.health > 0]
