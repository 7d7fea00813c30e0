"""Builds a level's fighters, pickups and props, and the plan of its fights and checkpoints."""

from bisect import bisect_right
from collections.abc import Sequence

from scottfu.data.fighters import Role
from scottfu.data.level_format import SECTION_ENTRANCE, Arrival, Enemy, Section, end_of_the_way
from scottfu.data.levels import Stage
from scottfu.data.moves import State
from scottfu.data.progress import START
from scottfu.sim.ai.behaviours.ambushes import Ambush
from scottfu.sim.ai.behaviours.laps import lacks_his_twin
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.fighters.spawning import new_fighter
from scottfu.sim.level.paths import period_of
from scottfu.sim.level.plan import (
    Arena,
    CheckpointPlan,
    DoorwayPlan,
    EntrancePlan,
    Gang,
    LevelPlan,
    MoverPlan,
    PendingArrival,
    SectionPlan,
    TriggerPlan,
    WavePlan,
)
from scottfu.sim.level.terrain import Terrain, doors_of, slab_of, terrain_without_doors
from scottfu.sim.snapshot import Pickup, PropState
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

    def expect(arrivals: Sequence[Arrival], x: int) -> tuple[PendingArrival, ...]:
        members = [place(each.kind, x) for each in arrivals]
        for fighter in members:
            fighter.state, fighter.in_fight, fighter.alert = State.WAITING, True, True
        last = _last_phase(members)
        return tuple(
            PendingArrival(fighter.id, each.side, each.after, min(each.phase, last))
            for fighter, each in zip(members, arrivals, strict=True)
        )

    def comes(enemy: Enemy | Arrival) -> bool:
        order = rules.difficulties
        return order.index(enemy.only_from or order[0]) <= order.index(rules.difficulty)

    for hero in heroes:
        place(hero, level.start)
    enemies = list(filter(comes, level.enemies))
    seams = {section.x for section in level.sections}
    awaited: dict[str, list[int]] = {}
    # One who is left out on this difficulty counts as beaten.
    wanted: dict[str, list[int]] = {each.sets: [] for each in level.enemies if each.sets}
    for enemy in enemies:
        # On the line between two sections he would wake in the first, and could be left there.
        fighter = place(enemy.kind, enemy.x + (enemy.x in seams), enemy.y)
        if enemy.ambush_at is not None:
            fighter.remember(Ambush(fixed(within_walk(stage, enemy.ambush_at))))
            fighter.lie_down()
        if enemy.only_if:
            fighter.state = State.WAITING
            awaited.setdefault(enemy.only_if, []).append(fighter.id)
        if enemy.sets:
            wanted[enemy.sets].append(fighter.id)
    placed = {enemy.kind for enemy in enemies}
    for enemy in enemies:
        captive = rules.fighters[enemy.kind].captive
        if captive and captive.kind not in placed:
            away = RIGHT if enemy.x > level.start else LEFT
            place(captive.kind, clamp(enemy.x + away * captive.behind, 0, level.length))
            placed.add(captive.kind)
    arenas = []
    for fight in sorted(level.fights, key=lambda fight: (fight.x, fight.y)):
        planned = (
            WavePlan(
                expect(list(filter(comes, wave.enemies)), fight.x),
                wave.minions,
                wave.sets,
                wave.phases,
            )
            for wave in fight.waves
        )
        if waves := tuple(wave for wave in planned if wave.arrivals):
            left, right = fixed(fight.x), fixed(fight.x + fight.width)
            arenas.append(Arena(left, right, waves, fight.music, fixed(fight.y), fight))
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
        doorways=_doorways(stage),
        movers=_movers(stage),
        triggers=_triggers(stage),
        loose=tuple(n for n, each in enumerate(level.props) if _is_loose(stage, each.kind)),
        exits=level.exits,
        awaited=tuple(Gang(flag, tuple(ids)) for flag, ids in awaited.items()),
        wanted=tuple(Gang(flag, tuple(ids)) for flag, ids in wanted.items()),
        winning=tuple(n for n, each in enumerate(level.triggers) if each.wins),
    )


def _last_phase(wave: Sequence[Fighter]) -> int:
    """How often its bosses will rage. Nobody waits for more, or he would never come."""
    leaders = (each for each in wave if each.kind.role.leads and not lacks_his_twin(each, wave))
    return max((each.kind.rages for each in leaders), default=0)


def within_walk(stage: Stage, x: int) -> int:
    """That place or, if it is too near the level's end, the last that a hero can walk to."""
    return min(x, end_of_the_way(stage.level) - stage.rules.tuning.edge_margin)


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
        y = max(y, rests_at) if kind.hangs else rests_at
        props.append(PropState(index, prop.kind, x, y, kind.health))
    return props


def sections_of(stage: Stage) -> tuple[SectionPlan, ...]:
    level = stage.level
    starts = [Section(level.name, 0, level.scenery, tall=level.tall)]
    starts += sorted(level.sections, key=lambda each: each.x)
    ends = [*(each.x for each in starts[1:]), level.length]
    return tuple(
        SectionPlan(each.name, fixed(each.x), fixed(end), each.scenery, each.tall, each.room)
        for each, end in zip(starts, ends, strict=True)
    )


def _is_loose(stage: Stage, prop: str) -> bool:
    kind = stage.rules.things.props.get(prop)
    return kind is not None and kind.loose is not None


def _doorways(stage: Stage) -> tuple[DoorwayPlan, ...]:
    if not stage.level.doorways:
        return ()
    terrain = terrain_without_doors(stage)
    rooms = {each.name: n for n, each in enumerate(sections_of(stage)) if each.room}
    return tuple(
        DoorwayPlan(
            number,
            e.kind,
            fixed(e.x),
            terrain.resting_height(fixed(e.x), fixed(e.y)),
            rooms[e.to],
            e,
        )
        for number, e in enumerate(stage.level.doorways)
    )


def _movers(stage: Stage) -> tuple[MoverPlan, ...]:
    movers: list[MoverPlan] = []
    for number, ground in enumerate(stage.level.terrain):
        if motion := ground.moves:
            for copy in range(motion.copies):
                slab = slab_of(ground, stage)._replace(mover=len(movers))
                ahead = motion.offset + period_of(motion) * copy // motion.copies
                movers.append(MoverPlan(number, slab, motion, ahead))
    return tuple(movers)


def _triggers(stage: Stage) -> tuple[TriggerPlan, ...]:
    if not stage.level.triggers:
        return ()
    ends, planned = [each.right for each in sections_of(stage)], []
    for number, each in enumerate(stage.level.triggers):
        end = ends[min(bisect_right(ends, fixed(each.x)), len(ends) - 1)]
        right = end if each.until is None else min(end, fixed(each.until))
        ground = (0, ends[-1]) if each.anywhere else (fixed(each.x), right)
        planned.append(TriggerPlan(number, *ground, each))
    return tuple(sorted(planned, key=lambda each: each.left))


def _entrances(stage: Stage) -> tuple[EntrancePlan, ...]:
    kinds = stage.rules.things.entrances
    planned = (
        EntrancePlan(number, fixed(each.x), kinds[each.kind].ticks, each.holds, fixed(each.y))
        for number, each in enumerate(stage.level.entrances)
    )
    return tuple(sorted(planned, key=lambda each: each.x))


def _stops(stage: Stage) -> tuple[CheckpointPlan, ...]:
    level = stage.level
    stops = [
        CheckpointPlan(each.name, fixed(each.x + SECTION_ENTRANCE), each.seconds)
        for each in level.sections
        if not each.room
    ]
    stops += [
        CheckpointPlan(each.name, fixed(each.x), each.seconds)
        for each in level.checkpoints
        if each.x > level.start
    ]
    return (CheckpointPlan(START, fixed(level.start)), *sorted(stops, key=lambda stop: stop.x))
