"""Builds a level's fighters, pickups and props, and the plan of its fights and checkpoints."""

from bisect import bisect_right
from collections.abc import Sequence

from scottfu.data.fighters import Role
from scottfu.data.level_format import SECTION_ENTRANCE, Arrival, Enemy
from scottfu.data.levels import Stage
from scottfu.data.moves import State
from scottfu.data.progress import START
from scottfu.sim.ai.behaviours.ambushes import Ambush
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.fighters.spawning import new_fighter
from scottfu.sim.level.plan import (
    Arena,
    CheckpointPlan,
    EntrancePlan,
    LevelPlan,
    PendingArrival,
    SectionPlan,
    WavePlan,
)
from scottfu.sim.level.terrain import Terrain, doors_of, terrain_without_doors
from scottfu.sim.state import Pickup, PropState
from scottfu.sim.units import clamp, fixed


def line_up(
    stage: Stage, terrain: Terrain, heroes: Sequence[str]
) -> tuple[list[Fighter], LevelPlan]:
    """The heroes, the level's enemies in its order, captives, then those who wait for a fight."""
    level, rules = stage.level, stage.rules
    fighters: list[Fighter] = []

    def place(name: str, x: int, y: int = 0) -> Fighter:
        facing = LEFT if x > level.start else RIGHT
        height = terrain.resting_height(fixed(x), fixed(y))
        fighter = new_fighter(rules, len(fighters), name, fixed(x), height, facing)
        fighters.append(fighter)
        return fighter

    def expect(arrival: Arrival, x: int) -> PendingArrival:
        fighter = place(arrival.kind, x)
        fighter.state, fighter.in_fight, fighter.alert = State.WAITING, True, True
        return PendingArrival(fighter.id, arrival.side, arrival.after, arrival.phase)

    def comes(enemy: Enemy | Arrival) -> bool:
        order = rules.difficulties
        return order.index(enemy.only_from or order[0]) <= order.index(rules.difficulty)

    for hero in heroes:
        place(hero, level.start)
    enemies = list(filter(comes, level.enemies))
    seams = {section.x for section in level.sections}
    for enemy in enemies:
        # On the line between two sections he would wake in the first, and could be left there.
        fighter = place(enemy.kind, enemy.x + (enemy.x in seams), enemy.y)
        if enemy.ambush_at is not None:
            fighter.remember(Ambush(fixed(within_walk(stage, enemy.ambush_at))))
            fighter.lie_down()
    placed = {enemy.kind for enemy in enemies}
    for enemy in enemies:
        captive = rules.fighters[enemy.kind].captive
        if captive and captive.kind not in placed:
            away = RIGHT if enemy.x > level.start else LEFT
            place(captive.kind, clamp(enemy.x + away * captive.behind, 0, level.length))
            placed.add(captive.kind)
    arenas = []
    for fight in sorted(level.fights, key=lambda fight: fight.x):
        planned = (
            WavePlan(tuple(expect(e, fight.x) for e in wave.enemies if comes(e)), wave.minions)
            for wave in fight.waves
        )
        if waves := tuple(wave for wave in planned if wave.arrivals):
            arenas.append(Arena(fixed(fight.x), fixed(fight.x + fight.width), waves, fight.music))
    bosses = tuple(each.id for each in fighters if each.kind.role is Role.BOSS)
    hazards = sorted(range(len(level.hazards)), key=lambda n: level.hazards[n].x)
    return fighters, LevelPlan(
        sections=sections_of(stage),
        stops=_stops(stage),
        arenas=tuple(arenas),
        boss_ids=bosses,
        doors=doors_of(stage),
        hazards=tuple(hazards),
        hazard_xs=tuple(fixed(level.hazards[n].x) for n in hazards),
        entrances=_entrances(stage),
        margin=fixed(rules.tuning.edge_margin),
        locked_margin=fixed(rules.tuning.locked_margin),
        first_spawned_id=len(fighters),
    )


def within_walk(stage: Stage, x: int) -> int:
    """That place or, if it is too near the level's end, the last that a hero can walk to."""
    return min(x, stage.level.length - stage.rules.tuning.edge_margin)


def lay_out_pickups(stage: Stage) -> list[Pickup]:
    sections, terrain = sections_of(stage), terrain_without_doors(stage)
    margin, weapons = fixed(stage.rules.tuning.edge_margin), stage.rules.things.weapons
    pickups = []
    for item in stage.level.items:
        section = sections[bisect_right(sections, fixed(item.x), key=lambda each: each.left) - 1]
        # An item beyond where the hero can walk is moved in, or he could never touch it.
        x = clamp(fixed(item.x), section.left + margin, section.right - margin)
        pickup = Pickup(
            item.kind, x, terrain.resting_height(x, fixed(item.y)), returns=item.returns
        )
        if item.kind in weapons:
            pickup.uses = weapons[item.kind].uses
        else:
            pickup.y = max(pickup.y, fixed(item.y))
        pickups.append(pickup)
    return pickups


def lay_out_props(stage: Stage) -> list[PropState]:
    props, terrain = [], terrain_without_doors(stage)
    for index, prop in enumerate(stage.level.props):
        kind, x, y = stage.rules.things.props[prop.kind], fixed(prop.x), fixed(prop.y)
        rests_at = terrain.resting_height(x, y)
        y = max(y, rests_at) if kind.bumps else rests_at
        props.append(PropState(index, prop.kind, x, y, kind.health))
    return props


def sections_of(stage: Stage) -> tuple[SectionPlan, ...]:
    level = stage.level
    starts = [(0, level.name, level.scenery)]
    starts += sorted((each.x, each.name, each.scenery) for each in level.sections)
    ends = [*(x for x, _, _ in starts[1:]), level.length]
    return tuple(
        SectionPlan(name, fixed(x), fixed(end), scenery)
        for (x, name, scenery), end in zip(starts, ends, strict=True)
    )


def _entrances(stage: Stage) -> tuple[EntrancePlan, ...]:
    kinds = stage.rules.things.entrances
    planned = (
        EntrancePlan(number, fixed(each.x), kinds[each.kind].ticks, each.holds)
        for number, each in enumerate(stage.level.entrances)
    )
    return tuple(sorted(planned, key=lambda each: each.x))


def _stops(stage: Stage) -> tuple[CheckpointPlan, ...]:
    level = stage.level
    stops = [
        CheckpointPlan(each.name, fixed(each.x + SECTION_ENTRANCE), each.seconds)
        for each in level.sections
    ]
    stops += [
        CheckpointPlan(each.name, fixed(each.x), each.seconds)
        for each in level.checkpoints
        if each.x > level.start
    ]
    return (CheckpointPlan(START, fixed(level.start)), *sorted(stops, key=lambda stop: stop.x))
