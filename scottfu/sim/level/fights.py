"""Locked fights: when the screen locks, who arrives when, and when a wave is beaten."""

from scottfu.data.fighters import Role
from scottfu.data.moves import State
from scottfu.data.rules import percent
from scottfu.sim.ai.behaviours.ambushes import Ambush
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.command import LEFT, RIGHT, toward
from scottfu.sim.events import FightBegan, WaveCleared
from scottfu.sim.fighters.fighter import ABSENT, FREE, Fighter
from scottfu.sim.level.plan import Arena, PendingArrival
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import clamp, fixed

LOCKS_AT = SCREEN * 2 // 5
WINGS = fixed(70)
_ABOVE_THE_SCREEN = fixed(340)
_DROPS_BESIDE = fixed(150)
_BREATHER_TICKS = 70
_STRAY_TICKS = 360
_UNTIL_NEXT_TICK = 2
_BOSS_STOPS_AT = fixed(110)


def update(world: WorldState) -> None:
    progress = world.progress
    if (arena := world.arena) is None or progress.wave is None:
        _lock_if_reached(world)
        return
    progress.wave_age += 1
    wave, fighters, boss_ids = arena.waves[progress.wave], world.fighters, world.plan.boss_ids
    members = [fighters[each.fighter] for each in wave]
    bosses = [each for each in members if each.id in boss_ids] if boss_ids else []
    strays = _strays(world)
    for stray in strays:
        stray.alert = True
        _see_in(world, arena, stray)
    for expected in wave:
        fighter = fighters[expected.fighter]
        if fighter.state != State.WAITING:
            _see_in(world, arena, fighter)
        elif bosses and expected.phase > max(phase_of(boss) for boss in bosses):
            fighter.age = 0
        else:
            fighter.age += progress.wave_age > 0
            due = fighter.age > expected.after or _nobody_is_up(members)
            if due and _has_room(world, members, strays):
                _bring_on(world, arena, expected)
    if _are_beaten(bosses or members):
        _clear(world, arena, members)
        _lock_if_reached(world)


def _are_beaten(fighters: list[Fighter]) -> bool:
    return not [each for each in fighters if each.health]


def _lock_if_reached(world: WorldState) -> None:
    progress, arenas = world.progress, world.plan.arenas
    if progress.wave is None and progress.fight < len(arenas):
        left = arenas[progress.fight].left
        if any(hero.health and hero.x >= left + LOCKS_AT for hero in world.heroes):
            progress.wave, progress.wave_age = 0, 0
            world.events.append(FightBegan())


def _strays(world: WorldState) -> list[Fighter]:
    """Enemies who were about when the screen locked, and so are shut in with the hero."""
    return [
        each
        for each in world.active
        if not each.in_fight
        and each.kind.role.hostile
        and each.health
        and not each.remembers(Ambush)
        and not world.is_shut_out(each)
    ]


def _has_room(world: WorldState, members: list[Fighter], strays: list[Fighter]) -> bool:
    """Strays take the places of those still to come, until they are beaten."""
    arrived = sum(each.state not in ABSENT for each in members)
    return not strays or arrived + len(strays) < world.tuning.crowd.most_standing


def _nobody_is_up(members: list[Fighter]) -> bool:
    """Those still to come hurry on, so that the count is never spent waiting."""
    arrived = [each for each in members if each.state != State.WAITING]
    return bool(arrived) and _are_beaten(arrived)


def _bring_on(world: WorldState, arena: Arena, expected: PendingArrival) -> None:
    fighter = world.fighters[expected.fighter]
    fighter.enter(State.STAND)
    world.wake(fighter)
    extra = (world.tuning.health_for_two - 100) * (len(world.heroes) - 1)
    fighter.health = fighter.full_health = percent(fighter.health, 100 + extra)
    # A boss gets no turn until he has made his entrance.
    fighter.alert = fighter.kind.role is not Role.BOSS
    if expected.side == "above":
        _drop_in(world, fighter)
        return
    fighter.facing = RIGHT if expected.side == "left" else LEFT
    x = arena.left - WINGS if expected.side == "left" else arena.left + SCREEN + WINGS
    fighter.x, fighter.y = x, world.terrain.resting_height(x, 0)
    fighter.footing = fighter.y
    if world.terrain.under(x, fighter.y) is None:
        _drop_in(world, fighter)


def _drop_in(world: WorldState, fighter: Fighter) -> None:
    hero, (left, right) = world.nearest_hero(fighter.x), world.edges
    way = RIGHT if world.rng.below(2) else LEFT
    spots = (clamp(hero.x + side * _DROPS_BESIDE, left, right) for side in (way, -way))
    fighter.x = next((x for x in spots if world.terrain.under(x, _ABOVE_THE_SCREEN)), hero.x)
    fighter.facing = toward((left + right) // 2 - fighter.x)
    fighter.y = world.camera.rise + _ABOVE_THE_SCREEN
    fighter.take_off(0, 0)
    fighter.enter(State.JUMP if fighter.can(State.JUMP) else State.STAND)


def _see_in(world: WorldState, arena: Arena, fighter: Fighter) -> None:
    """Walks a boss to his entrance, and fetches anyone whom the terrain keeps out."""
    if fighter.alert and fighter.age <= _STRAY_TICKS:
        return
    inside = min(fighter.x - arena.left, arena.left + SCREEN - fighter.x)
    if not fighter.alert:
        fighter.safe = _UNTIL_NEXT_TICK
    if fighter.state not in FREE or not fighter.grounded:
        return
    if inside < world.margin and fighter.age > _STRAY_TICKS:
        _drop_in(world, fighter)
    elif not fighter.alert and (inside >= _BOSS_STOPS_AT or fighter.age > _STRAY_TICKS):
        fighter.alert = True
        if fighter.can(State.TAUNT):
            fighter.enter(State.TAUNT)
            fighter.safe = fighter.animation.ticks


def _clear(world: WorldState, arena: Arena, members: list[Fighter]) -> None:
    progress = world.progress
    for fighter in members:
        fighter.in_fight = False
        if fighter.state == State.WAITING:
            fighter.enter(State.GONE)
        elif not fighter.health:
            fighter.count = fighter.age = 0
    following = (progress.wave or 0) + 1
    last = following == len(arena.waves)
    world.events.append(WaveCleared(len(members), last))
    progress.wave, progress.wave_age = None if last else following, -_BREATHER_TICKS
    progress.fight += last
