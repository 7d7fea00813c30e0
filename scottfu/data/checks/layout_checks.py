"""Checks where a level's parts lie in relation to each other."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from scottfu.data.fighters import Role
from scottfu.data.level_format import (
    ENTRANCE_MARGIN,
    SECTION_ENTRANCE,
    Checkpoint,
    Level,
    Section,
    end_of_the_way,
    size_of,
)
from scottfu.data.reader.parts import PARTS_A_STEP
from scottfu.data.reader.problems import Checking, Place, Problem, quoted
from scottfu.data.rules import SCREEN_WIDTH, Rules
from scottfu.language import N_, later, ngettext

_CLEAR_OF_WALLS = 12
"""Half a body: anyone put nearer than this is lifted onto the wall."""


# Translators: a mistake in a level. A section is a stretch with its own scenery.
def layout_problems(level: Level, rules: Rules) -> Checking:
    if problems := list(_section_problems(level)):
        yield from problems
        return
    spans = list(pairwise(sorted({0, level.length, *(each.x for each in level.sections)})))
    margin = rules.tuning.edge_margin

    def span_at(x: int) -> tuple[int, int]:
        return spans[bisect_right(spans, x, key=lambda span: span[0]) - 1]

    if level.sections and level.start >= spans[0][1]:
        cause = N_("start in the first section, before {x}", x=str(spans[0][1]))
        yield Problem(cause, ("start",))
    for index, fight in enumerate(level.fights):
        if fight.x > span_at(fight.x)[1] - fight.width:
            yield Problem(_why_cramped(fight.width), ("fights", index, "x"))
        elif fight.x + fight.width - rules.tuning.locked_margin < level.start:
            yield Problem(
                N_("the hero starts beyond this fight; move it right"), ("fights", index, "x")
            )
    for index, checkpoint in enumerate(level.checkpoints):
        left, right = span_at(checkpoint.x)
        if not (left + SECTION_ENTRANCE if left else level.start) < checkpoint.x <= right - margin:
            cause = N_("the hero never walks past here; move it further into its section")
            yield Problem(cause, ("checkpoints", index, "x"))
    yield None
    for index, enemy in enumerate(level.enemies):
        if (
            rules.fighters[enemy.kind].role is Role.BOSS
            and enemy.x < span_at(end_of_the_way(level) - 1)[0]
        ):
            cause = N_("a boss here could be left behind for good; put him in a fight")
            yield Problem(cause, ("enemies", index))
    for index, entrance in enumerate(level.entrances):
        left, right = span_at(entrance.x)
        if not left + ENTRANCE_MARGIN <= entrance.x <= right - ENTRANCE_MARGIN:
            cause = N_(
                "it would never open; keep it {distance} from its section's ends",
                distance=ENTRANCE_MARGIN,
            )
            yield Problem(cause, ("entrances", index, "x"))
    yield from _walled_in_problems(level, rules)
    yield from _name_problems(level)
    yield from _pit_problems(level, rules)
    yield None
    yield from _door_problems(level, rules)


def _why_cramped(width: int) -> str:
    # Translators: {units} is a length, such as "640 units".
    cause = (
        N_("a fight needs {units} before its section ends; move it left or narrow it")
        if width > SCREEN_WIDTH
        else N_("a fight needs {units} before its section ends; move it left")
    )
    # Translators: a length in a level.
    units = later(lambda: ngettext("{length} unit", "{length} units", width, length=str(width)))
    return cause.format(units=units)


# Translators: both are names of things, of any gender. {x} is how far along the level it is.
def _walled_in_problems(level: Level, rules: Rules) -> Checking:
    """An entrance stays at its height, so it is not lifted onto a wall as other things are."""
    solid = (e for e in level.terrain if rules.things.terrain[e.kind].shape in ("wall", "door"))
    walls = [(wall, *size_of(wall, rules)) for wall in solid]
    for index, entrance in enumerate(level.entrances):
        yield None
        for wall, width, height in walls:
            beside = -_CLEAR_OF_WALLS < entrance.x - wall.x < width + _CLEAR_OF_WALLS
            if beside and entrance.y < height:
                cause = N_(
                    "{entrance} would open inside the {wall} at {x}; move one of them",
                    entrance=quoted(entrance.kind),
                    wall=quoted(wall.kind),
                    x=str(wall.x),
                )
                yield Problem(cause, ("entrances", index))
                break


# Translators: {key} is an item's name, of any gender. Keep "returns": true as it is.
def _door_problems(level: Level, rules: Rules) -> Iterator[Problem]:
    """A key must lie before its door, with no way to be shut out from it or to use it up."""
    sources = [(item.kind, item.x, item.returns) for item in level.items]
    sources += [(prop.holds, prop.x, prop.returns) for prop in level.props if prop.holds]
    sources += [(each.drops, each.x, False) for each in level.triggers if each.drops]
    places = defaultdict(list)
    # One in a room opens a door there, as well as those beyond its doorway.
    sources += [(name, _found_at(level, x), returns) for name, x, returns in sources]
    for name, x, returns in sorted(sources):
        if returns or (name in rules.things.items and rules.things.items[name].key):
            places[name].append(x)
    entrances = sorted([0, *(each.x for each in level.sections)])
    for index, door in enumerate(level.terrain):
        if key := rules.things.terrain[door.kind].key:
            entrance = entrances[bisect_right(entrances, door.x) - 1]
            if bisect_left(places[key], entrance) == bisect_left(places[key], door.x):
                cause = (
                    N_("it needs a {key} before it in the same section; add one")
                    if rules.things.items[key].key
                    else N_(
                        'it needs a {key} with "returns": true before it in the same section; '
                        "add one"
                    )
                )
                yield Problem(cause.format(key=f'"{key}"'), ("terrain", index))


def _found_at(level: Level, x: int) -> int:
    """That place or, if it is in a room, the first doorway to it."""
    section = max((e for e in level.sections if e.x <= x), key=lambda e: e.x, default=None)
    doorways = (each.x for each in level.doorways if section and each.to == section.name)
    return min(doorways, default=x)


def _section_problems(level: Level) -> Iterator[Problem]:
    edges = sorted([0, level.length, *(each.x for each in level.sections)])
    cramped = {x for pair in pairwise(edges) if pair[1] - pair[0] < SCREEN_WIDTH for x in pair}
    for index, section in enumerate(level.sections):
        if section.x in cramped:
            cause = N_(
                "a section, and the one before it, must be at least {length} long",
                length=SCREEN_WIDTH,
            )
            yield Problem(cause, ("sections", index, "x"))


def _stops(level: Level) -> Iterator[tuple[Place, Section | Checkpoint]]:
    listed: dict[str, Sequence[Section | Checkpoint]] = {
        "sections": level.sections,
        "checkpoints": level.checkpoints,
    }
    for key, stops in listed.items():
        yield from (((key, index), stop) for index, stop in enumerate(stops))


def _name_problems(level: Level) -> Iterator[Problem]:
    names: set[str] = set()
    for place, stop in _stops(level):
        if stop.name in names:
            cause = N_("{name} is used twice; rename one", name=quoted(stop.name))
            yield Problem(cause, (*place, "name"))
        names.add(stop.name)


def _pit_problems(level: Level, rules: Rules) -> Checking:
    """Whatever stands needs ground under it."""
    pits, tops = [], []
    for ground in level.terrain:
        width, shape = size_of(ground, rules)[0], rules.things.terrain[ground.kind].shape
        if ground.only_if:
            continue
        if shape == "pit":
            pits.append((ground.x, ground.x + width))
        else:
            tops.append((ground.x, ground.x + width))
    pits.sort()
    furthest = [-1, *accumulate((right for _, right in pits), max)]
    for number, (place, kind, x) in enumerate(_standing(level, rules)):
        if number % PARTS_A_STEP == 0:
            yield None
        over_pit = x <= furthest[bisect_right(pits, x, key=lambda pit: pit[0])]
        if over_pit and not any(left <= x <= right for left, right in tops):
            yield Problem(_over_a_pit(place, kind).format(name=quoted(kind), x=str(x)), place)


# Translators: {name} is a thing's, of any gender, and {x} is how far along the level it is.
def _over_a_pit(place: Place, kind: str) -> str:
    if not kind:
        return N_("the hero would start over a pit at {x}; move one of them")
    if place[0] == "entrances":
        return N_("those from the {name} would start over a pit at {x}; move one of them")
    return N_("{name} would start over a pit at {x}; move one of them")


def _standing(level: Level, rules: Rules) -> Iterator[tuple[Place, str, int]]:
    """Each one's place, kind and position. The hero has no kind."""
    yield ("start",), "", level.start
    for place, stop in _stops(level):
        yield place, "", stop.x + (SECTION_ENTRANCE if isinstance(stop, Section) else 0)
    for index, doorway in enumerate(level.doorways):
        yield ("doorways", index), "", doorway.x
    for index, zone in enumerate(level.zones):
        if rules.things.zones[zone.kind].laps:
            yield ("zones", index), "", zone.x
    for index, enemy in enumerate(level.enemies):
        yield ("enemies", index), enemy.kind, enemy.x
    for index, entrance in enumerate(level.entrances):
        yield ("entrances", index), entrance.kind, entrance.x
    for index, prop in enumerate(level.props):
        if not rules.things.props[prop.kind].hangs:
            yield ("props", index), prop.kind, prop.x
    for index, item in enumerate(level.items):
        if item.kind in rules.things.weapons:
            yield ("items", index), item.kind, item.x
