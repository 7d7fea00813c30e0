"""What stops a level from ever being won: a boss, fight, key or way out that no hero can reach."""

from bisect import bisect_left, bisect_right
from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from scottfu.data.fighters import Role
from scottfu.data.level_format import (
    SECTION_ENTRANCE,
    Arrival,
    Doorway,
    Enemy,
    Fight,
    end_of_the_way,
    size_of,
)
from scottfu.data.levels import Stage
from scottfu.data.reader.problems import Checking, Place, Problem, quoted
from scottfu.data.rules import SCREEN_WIDTH
from scottfu.editor.model.reach import Column, Reach, columns_of
from scottfu.editor.model.titles import labelled
from scottfu.language import N_
from scottfu.sim.ai.behaviour import ranges_of
from scottfu.sim.ai.enemies import LONGEST_LEAP
from scottfu.sim.level.arrivals import WINGS
from scottfu.sim.level.fights import locks_at
from scottfu.sim.level.lineup import sections_of, within_walk
from scottfu.sim.level.terrain import HALF_BODY, Terrain, build_terrain
from scottfu.sim.units import SUBUNITS, clamp, fixed

_HALF_BODY, _LONGEST_LEAP, _WINGS = (each // SUBUNITS for each in (HALF_BODY, LONGEST_LEAP, WINGS))
_CUT_OFF = {
    "left": N_("no hero can reach those who come from the left"),
    "right": N_("no hero can reach those who come from the right"),
}


class _Stop(NamedTuple):
    """The obstacle that blocks a hero, and how far he got."""

    x: int
    problem: Problem


def dead_ends(stage: Stage) -> Iterator[Problem]:
    """The first in each hero's way, told for the one who gets furthest. None if any can win.

    The level must be free of other mistakes.
    """
    return filter(None, surveying(stage))


def surveying(stage: Stage) -> Checking:
    """The same, with pauses. A level that a trigger can win may be meant to have no way out."""
    if not stage.level.terrain or any(each.wins for each in stage.level.triggers):
        return
    yield None
    terrain, stops = build_terrain(stage), []
    for hero in stage.rules.tuning.heroes:
        yield None
        for stop in _Survey(stage, terrain, hero).stops():
            if stop:
                stops.append(stop)
                break
            yield None
        else:
            return
    yield max(stops, key=lambda stop: stop.x).problem


def _changing_ground(stage: Stage) -> Iterator[tuple[int, int]]:
    """The survey knows only ground that stays as it is. Any other, a bot must try."""
    level, zones = stage.level, stage.rules.things.zones
    for each in level.terrain:
        if each.moves or each.only_if or each.unless:
            yield each.x, each.x + size_of(each, stage.rules)[0]
    yield from ((each.x, each.until) for each in level.zones if zones[each.kind].bends)


class _Survey:
    """Follows one hero through a level to find the first thing that he cannot reach."""

    def __init__(self, stage: Stage, terrain: Terrain, hero: str) -> None:
        self._stage, self._level, self._rules = stage, stage.level, stage.rules
        self._reach, self._terrain = Reach(stage, hero), terrain
        spans = [(s, (s.left // SUBUNITS, s.right // SUBUNITS)) for s in sections_of(stage)]
        self._sections = [span for each, span in spans if not each.room]
        self._rooms = {each.name: span for each, span in spans if each.room}
        self._changing = list(_changing_ground(stage))
        self._all: list[Column] = []
        self._lefts: list[int] = []
        self._shores: list[tuple[int, int]] = []
        self._stood: list[Column] = []
        self._furthest = 0

    def stops(self) -> Iterator[_Stop | None]:
        """None is a pause."""
        yield None
        yield from self._lay_out()
        level, margin = self._level, self._rules.tuning.edge_margin
        bosses = [(n, each) for n, each in enumerate(level.enemies) if self._is_boss(each)]
        finish = self._finish()
        for left, right in self._sections:
            rooms = yield from self._explore_with_rooms(left, right)
            for room in filter(self._stays_still, rooms):
                yield from self._explore(*room)
                yield from self._fights_between(*room)
                if self._furthest < room[1] - margin:
                    yield self._blocked(N_("no hero can get out of this room"), room[1])
            self._look_back(self._columns(left, right))
            if self._stays_still((left, right)):
                yield from self._fights_between(left, min(right, finish + 1))
                last = (left, right) == self._sections[-1]
                for number, boss in bosses if last else ():
                    yield from self._boss_stops(number, boss)
                if finish >= right and self._furthest < right - margin:
                    end, on = (
                        N_("no hero can get to the end"),
                        N_("no hero can get to the next section"),
                    )
                    yield self._blocked(end if last else on, right)
            if finish < right:
                return

    def _lay_out(self) -> Iterator[None]:
        stage, level, margin = self._stage, self._level, self._rules.tuning.edge_margin
        spans = [*self._sections, *self._rooms.values()]
        marks = [x for left, right in spans for x in (left + margin, right - margin, right)]
        marks += [locks_at(each.x, each.x + each.width) for each in level.fights]
        marks += [within_walk(stage, each.ambush_at) for each in level.enemies if each.ambush_at]
        self._all = yield from columns_of(stage, self._terrain, self._reach.helps, [0, *marks])
        self._lefts = [each.left for each in self._all]
        self._shores = list(_shores(self._all))

    def _stays_still(self, span: tuple[int, int]) -> bool:
        return not any(left < span[1] and span[0] < right for left, right in self._changing)

    def _explore_with_rooms(
        self, left: int, right: int
    ) -> Generator[None, None, list[tuple[int, int]]]:
        """Returns the rooms that he can get into. What he finds in one may open the way on."""
        doorways = [each for each in self._level.doorways if left <= each.x < right]
        while True:
            yield from self._explore(left, right)
            usable, richer = [each for each in doorways if self._can_enter(each)], False
            for doorway in usable:
                room = self._rooms[doorway.to]
                yield from self._explore(*room)
                richer |= self._reach.carry(*room, to=doorway.x)
                richer |= self._reach.carry(left, right, to=room[0] + SECTION_ENTRANCE)
            if not richer:
                return list(dict.fromkeys(self._rooms[each.to] for each in usable))

    def _can_enter(self, doorway: Doorway) -> bool:
        sill = self._terrain.resting_height(fixed(doorway.x), fixed(doorway.y)) // SUBUNITS
        unlocked = doorway.key is None or self._reach.has(doorway.key, doorway.x)
        return unlocked and self._all[self._column_at(doorway.x)].stood >= sill

    def _fights_between(self, left: int, right: int) -> Iterator[_Stop | None]:
        """One that waits for a flag or a height may never be fought."""
        fights = (each for each in enumerate(self._level.fights) if left <= each[1].x < right)
        for number, fight in sorted(fights, key=lambda each: each[1].x):
            if not (fight.only_if or fight.unless or fight.y):
                yield from self._fight_stops(number, fight)
                yield None

    def _finish(self) -> int:
        """A place in the section where the level is won. No fight up to it can be avoided."""
        level, last_section = self._level, self._sections[-1][0]
        cast: list[tuple[Enemy | Arrival, int]] = [
            (each, max(last_section, each.x - SCREEN_WIDTH)) for each in level.enemies
        ]
        cast += [(e, f.x) for f in level.fights for wave in f.waves for e in wave.enemies]
        bosses = [(each.only_from, x) for each, x in cast if self._is_boss(each)]
        # Where every boss is left out, the level is won at its right edge.
        if not any(only_from in (None, self._rules.difficulties[0]) for only_from, _ in bosses):
            return end_of_the_way(level)
        return max(x for _, x in bosses)

    def _explore(self, left: int, right: int) -> Iterator[None]:
        entered, height = self._way_in(left)
        columns, column = self._columns(left, right), self._all[entered]
        column.stood = max(column.stood, height)
        if self._stays_still((left, right)):
            yield from self._reach.explore(columns)
        else:
            self._reach.take_all(columns)
        self._look_back(columns)

    def _way_in(self, left: int) -> tuple[int, int]:
        """The column and the height at which he starts a section."""
        start = left + SECTION_ENTRANCE if left else self._level.start
        entered, height = self._column_at(start), self._terrain.resting_height(fixed(start), 0)
        # With his nose against a wall he is still in the column before it.
        return entered - (self._all[entered].solid > height // SUBUNITS), height // SUBUNITS

    def _columns(self, left: int, right: int) -> list[Column]:
        entered, margin = self._way_in(left)[0], self._rules.tuning.edge_margin
        first = min(entered, self._column_at(left + margin))
        return self._all[first : max(entered, self._column_at(right - margin)) + 1]

    def _look_back(self, columns: list[Column]) -> None:
        self._stood = [each for each in columns if each.stood >= 0]
        self._furthest = max(c.right if c.solid >= 0 else c.left for c in columns if c.flown >= 0)

    def _fight_stops(self, number: int, fight: Fight) -> Iterator[_Stop]:
        margin, place = self._rules.tuning.locked_margin, ("fights", number)
        left, right = fight.x + margin, fight.x + fight.width - margin
        if self._furthest < locks_at(fight.x, fight.x + fight.width) or not self._stands_between(
            left, right
        ):
            yield self._blocked(N_("no hero can get to this fight"), right, place)
        sides = {each.side for wave in fight.waves for each in wave.enemies}
        first, last = self._shown_of(fight)
        if "entrance" in sides:
            # With no entrance free on the quieter side, he comes from the wings.
            sides |= {"left", "right"}
            yield from self._entrance_stops(first + margin, last - margin)
        wings = {"left": (first + margin, first - _WINGS), "right": (last - margin, last + _WINGS)}
        for side, (x, wing) in wings.items():
            # Whoever finds no ground outside the screen, or no way into it, is dropped in.
            shore = self._shore_at(x)
            walks_in = side in sides and shore and shore == self._shore_at(wing)
            if (
                shore
                and walks_in
                and not self._stands_between(max(left, shore[0]), min(right, shore[1]))
            ):
                yield self._blocked(_CUT_OFF[side], x, place)

    def _shown_of(self, fight: Fight) -> tuple[int, int]:
        """The part of its ground that the screen can show, by where the hero can stand."""
        left, right = fight.x, fight.x + fight.width
        stood = [each for each in self._stood if left <= each.right and each.left <= right]
        if not stood:
            return left, right
        first = clamp(stood[0].left - SCREEN_WIDTH // 2, left, right - SCREEN_WIDTH)
        return first, clamp(stood[-1].right + SCREEN_WIDTH // 2, first + SCREEN_WIDTH, right)

    def _entrance_stops(self, left: int, right: int) -> Iterator[_Stop]:
        for number, entrance in enumerate(self._level.entrances):
            shore = self._shore_at(entrance.x) if left <= entrance.x <= right else None
            if shore and not self._stands_between(max(left, shore[0]), min(right, shore[1])):
                outcome = N_("no hero can reach those who come out here")
                yield self._blocked(outcome, entrance.x, ("entrances", number))

    def _boss_stops(self, number: int, boss: Enemy) -> Iterator[_Stop]:
        place, ranges = ("enemies", number), ranges_of(self._rules.fighters[boss.kind])
        if boss.ambush_at is not None and self._furthest < within_walk(self._stage, boss.ambush_at):
            # Translators: {x} is a place along the level, and "him" is a boss who plays dead.
            outcome = N_("no hero can get to {x} to wake him", x=str(boss.ambush_at))
            yield self._blocked(outcome, boss.ambush_at, place)
        # Once he sees a hero he leaps any wall, but not any pit.
        sight, lead = ranges.sight if ranges else 0, self._rules.tuning.camera.lead
        shown, (left, right) = min(sight, SCREEN_WIDTH // 2 + lead), self._sections[-1]
        seen = self._stands_between(
            boss.x - (sight if boss.x <= left + SCREEN_WIDTH else shown),
            boss.x + (sight if boss.x >= right - SCREEN_WIDTH else shown),
        )
        follows = boss.ambush_at is not None and boss.x < boss.ambush_at
        shore = self._shore_at(boss.x) or (boss.x, boss.x)
        if not ((seen or follows) and self._stands_between(*shore)):
            yield self._blocked(N_("no hero can reach him"), boss.x, place)

    def _is_boss(self, enemy: Enemy | Arrival) -> bool:
        return self._rules.fighters[enemy.kind].role is Role.BOSS

    def _column_at(self, x: int) -> int:
        return bisect_right(self._lefts, x) - 1

    def _stands_between(self, left: int, right: int) -> bool:
        first = bisect_left(self._stood, left, key=lambda each: each.right)
        return first < len(self._stood) and self._stood[first].left <= right

    def _shore_at(self, x: int) -> tuple[int, int] | None:
        """All the ground that an enemy can get to from there."""
        index = bisect_right(self._shores, x, key=lambda each: each[0]) - 1
        return self._shores[index] if index >= 0 and x <= self._shores[index][1] else None

    # Translators: {key} and {obstacle} are names of any gender, so write such as "the obstacle
    # {obstacle}". {x} is how far along the level it is.
    def _blocked(self, outcome: str, toward: int, place: Place | None = None) -> _Stop:
        """Names what is in the way, which is also the place at fault if there is no other."""
        backward = toward < self._stood[0].left
        near = [each.right for each in self._stood if each.left <= toward]
        x = self._stood[0].left - 1 if backward else near[-1]
        number = _obstacle_at(self._stage, x)
        if number is None:
            return _Stop(x, Problem(outcome, place or ()))
        ground = self._level.terrain[number]
        kind = self._rules.things.terrain[ground.kind]
        if kind.key and self._reach.has_found(kind.key):
            cause = N_("the {key} runs out before the {obstacle} at {x}; move it nearer")
        elif kind.key:
            cause = N_("the {key} for the {obstacle} at {x} is out of reach; move it")
        elif kind.shape == "pit":
            cause = N_("the {obstacle} at {x} is too wide; narrow it or add a platform")
        else:
            cause = N_("the {obstacle} at {x} is too tall; add a step")
        cause = cause.format(key=f'"{kind.key}"', obstacle=quoted(ground.kind), x=str(ground.x))
        return _Stop(x, Problem(labelled(outcome, cause), place or ("terrain", number)))


def _obstacle_at(stage: Stage, x: int) -> int | None:
    """The tallest wall or door that a hero there would touch, or else the widest pit."""
    kinds, touching = stage.rules.things.terrain, []
    for number, ground in enumerate(stage.level.terrain):
        width, height = size_of(ground, stage.rules)
        beside = ground.x - _HALF_BODY <= x <= ground.x + width + _HALF_BODY
        if beside and kinds[ground.kind].shape != "platform":
            touching.append((height, width, number))
    return max(touching)[2] if touching else None


def _shores(columns: Sequence[Column]) -> Iterator[tuple[int, int]]:
    """Stretches in which no gap is too wide for an enemy to leap."""
    ground = [each for each in columns if each.tops or each.doors]
    left, right = ground[0].left, ground[0].right
    for column in ground:
        if column.left - right > _LONGEST_LEAP:
            yield left, right
            left = column.left
        right = column.right
    yield left, right
