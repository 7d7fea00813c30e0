"""Fights: when their ground closes, who is due when, and when a wave is beaten."""

from scottfu.data.moves import State
from scottfu.sim.ai.behaviours.ambushes import Ambush
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.combat import damage
from scottfu.sim.events import FightBegan, WaveCleared
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level import arrivals, review
from scottfu.sim.level.flags import set_flag
from scottfu.sim.level.plan import Arena
from scottfu.sim.snapshot import FightTally
from scottfu.sim.state import WorldState

_BREATHER_TICKS = 70


def locks_at(left: int, right: int) -> int:
    """How far a hero must come for the fight on that ground to begin."""
    return left + (right - left) * 2 // 5


def update(world: WorldState) -> None:
    progress = world.progress
    if (arena := world.arena) is None or progress.wave is None:
        _lock_if_reached(world)
        return
    progress.wave_age += 1
    wave, fighters = arena.waves[progress.wave], world.fighters
    members = [fighters[each.fighter] for each in wave.arrivals]
    leaders = [each for each in members if each.kind.role.leads]
    standing = _standing(world)
    if progress.wave_age > 0:
        set_flag(world, wave.sets)
    for flag in wave.phases[: max(map(phase_of, members))] if wave.phases else ():
        set_flag(world, flag)
    for fighter in standing:
        if not fighter.in_fight:
            fighter.alert = True
        arrivals.see_in(world, fighter)
    for expected in wave.arrivals:
        if (fighter := fighters[expected.fighter]).state != State.WAITING:
            continue
        if leaders and expected.phase > max(map(phase_of, leaders)):
            fighter.age = 0
            continue
        fighter.age += progress.wave_age > 0
        due = fighter.age > expected.after or _nobody_is_up(members)
        if due and _has_room(world, standing):
            arrivals.bring_on(world, fighter, expected.side)
            standing.append(fighter)
    if _are_beaten(leaders or members):
        _clear(world, arena, members)
        _lock_if_reached(world)
    elif wave.minions:
        arrivals.send_minions(world, wave.minions, standing)


def _are_beaten(fighters: list[Fighter]) -> bool:
    return not [each for each in fighters if each.health]


def _lock_if_reached(world: WorldState) -> None:
    progress, arenas = world.progress, world.plan.arenas
    if progress.wave is None and progress.fight < len(arenas):
        arena = arenas[progress.fight]
        line = locks_at(arena.left, arena.right)
        there = [hero for hero in world.heroes if hero.health and hero.x >= line]
        if not there:
            return
        if not arena.fight.is_there(progress.flags):
            progress.fight += 1
        elif any(hero.footing >= arena.floor for hero in there):
            _lock(world)
        elif any(hero.x >= arena.right - world.plan.margin for hero in there):
            # He has gone by underneath. A boss comes down, since there is no winning without him.
            if set(arena.fighters).isdisjoint(world.boss_ids):
                progress.fight += 1
            else:
                _lock(world)


def _lock(world: WorldState) -> None:
    progress = world.progress
    progress.wave, progress.wave_age, progress.tally = 0, 0, FightTally(world.clock)
    world.events.append(FightBegan())


def _standing(world: WorldState) -> list[Fighter]:
    """Enemies with health: the fight's own, and strays who were shut in with the hero."""
    return [
        each
        for each in world.active
        if each.health
        and (
            each.in_fight
            or (each.kind.role.hostile and not (each.remembers(Ambush) or world.is_shut_out(each)))
        )
    ]


def _has_room(world: WorldState, standing: list[Fighter]) -> bool:
    """Strays and minions take the places of those still to come, until they are beaten."""
    outsiders = any(each.kind.minion or not each.in_fight for each in standing)
    return not outsiders or len(standing) < arrivals.most_standing(world)


def _nobody_is_up(members: list[Fighter]) -> bool:
    """Those still to come hurry on, so that the count is never spent waiting."""
    arrived = [each for each in members if each.state != State.WAITING]
    return bool(arrived) and _are_beaten(arrived)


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
    review.pay_for_wave(world, members)
    if last:
        set_flag(world, arena.fight.sets)
        _fell_the_minions(world)
        review.grade_fight(world)
    progress.wave, progress.wave_age = None if last else following, -_BREATHER_TICKS
    progress.minions, progress.got_up = 0, False
    progress.fight += last


def _fell_the_minions(world: WorldState) -> None:
    for fighter in world.active:
        if fighter.kind.minion and fighter.state != State.EMERGE and not world.is_shut_out(fighter):
            fighter.in_fight = False
            damage.collapse(world, fighter)
