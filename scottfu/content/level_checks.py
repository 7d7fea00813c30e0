"""Whether a level can be played under a set of rules."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import fields

from scottfu.content.fighters import Role
from scottfu.content.level_format import (
    MOST_THINGS,
    SECTION_ENTRANCE,
    Arrival,
    Checkpoint,
    Enemy,
    Ground,
    Level,
    Section,
)
from scottfu.content.locations import MUSIC, SCENERY
from scottfu.content.parts import parts_of
from scottfu.content.problems import Place, Problem, quoted, unknown
from scottfu.content.rules import SCREEN_WIDTH, Rules, rules_names

_THE_SAME_IN_ALL_RULES = ("scenery", "rules", "music")
_ALWAYS_ALLOWED = ("rules", "music", "enemies", "items")


def known_names(rules: Rules) -> dict[str, list[str]]:
    """Everything that a level played under `rules` may name."""
    things = rules.things
    return {
        "enemy": [name for name, kind in rules.fighters.items() if kind.role != Role.HERO],
        "item": [*things.items, *things.weapons],
        "prop": list(things.props),
        "terrain": list(things.terrain),
        "hazard": list(things.hazards),
        "tip": list(things.tips),
        "difficulty": rules.difficulties,
        "scenery": sorted(file.stem for file in SCENERY.glob("*.json")),
        "music": sorted(file.stem for file in MUSIC.glob("*.ogg")),
        "rules": rules_names(),
    }


def size_of(ground: Ground, rules: Rules) -> tuple[int, int]:
    kind = rules.things.terrain[ground.kind]
    return kind.width or ground.width or 0, kind.height or ground.height or 0


def level_problems(level: Level, rules: Rules) -> Iterator[Problem]:
    # Each step may take the ones before it for granted.
    for step in (_lacking, _part_problems, _layout_problems):
        if problems := list(step(level, rules)):
            yield from problems
            return


def _lacking(level: Level, rules: Rules) -> Iterator[Problem]:
    allowed = (*_ALWAYS_ALLOWED, *rules.tuning.level_parts)
    advice = "remove this, or play the level by other rules"
    for field in fields(level):
        if not field.required and field.name not in allowed and (has := getattr(level, field.name)):
            example = f", such as {quoted(has[0].kind)}" if hasattr(has[0], "kind") else ""
            yield Problem(f"{rules.name} has no {field.name}{example}; {advice}", (field.name,))
    if "terrain" not in allowed:
        for place, value, _ in parts_of(level):
            if place and place[-1] == "y" and value:
                yield Problem(f"{rules.name} has nothing above the ground; {advice}", place)


def _part_problems(level: Level, rules: Rules) -> Iterator[Problem]:
    parts = list(parts_of(level))
    things = sum(isinstance(part.value, Struct) for part in parts if part.place)
    if things > MOST_THINGS:
        yield Problem(f"{things:,} things in all; the limit is {MOST_THINGS:,}")
    names = known_names(rules)
    for place, value, marks in parts:
        if "x" in marks and value > level.length:
            yield Problem(f"{value} is past the end of the level; use 0 to {level.length}", place)
        elif (what := marks.get("one_of")) and value not in names[what]:
            noun = what if what in _THE_SAME_IN_ALL_RULES else f"{rules.name} {what}"
            yield Problem(unknown(noun, value, names[what]), place)
        elif isinstance(value, Enemy | Arrival) and value.kind in names["enemy"]:
            yield from _enemy_problems(value, rules, place)
        elif isinstance(value, Ground) and value.kind in names["terrain"]:
            yield from _ground_problems(value, rules, place)


def _enemy_problems(enemy: Enemy | Arrival, rules: Rules, place: Place) -> Iterator[Problem]:
    kind = rules.fighters[enemy.kind]
    if isinstance(enemy, Arrival):
        if not kind.role.hostile:
            yield Problem(f'"{enemy.kind}" does not fight; list her in "enemies"', (*place, "kind"))
    elif enemy.ambush_at is not None and not kind.gets_up:
        cause = f'"{enemy.kind}" never gets up, so cannot lie in ambush; remove this'
        yield Problem(cause, (*place, "ambush_at"))


def _ground_problems(ground: Ground, rules: Rules, place: Place) -> Iterator[Problem]:
    kind = rules.things.terrain[ground.kind]
    for measure in ("width", "height"):
        given = getattr(ground, measure)
        settled = getattr(kind, measure) or (measure == "height" and kind.shape == "pit")
        if given and settled:
            yield Problem(
                f'the {measure} of "{ground.kind}" is fixed; remove this', (*place, measure)
            )
        elif not given and not settled:
            yield Problem(f'"{ground.kind}" needs a "{measure}"; add it', place)


def _layout_problems(level: Level, rules: Rules) -> Iterator[Problem]:
    cuts = sorted({0, level.length, *(section.x for section in level.sections)})
    sections = list(pairwise(cuts))
    for index, section in enumerate(level.sections):
        others = [0, level.length, *(o.x for n, o in enumerate(level.sections) if n != index)]
        if min(abs(section.x - other) for other in others) < SCREEN_WIDTH:
            cause = f"a section, and the one before it, must be at least {SCREEN_WIDTH} long"
            yield Problem(cause, ("sections", index, "x"))
    if level.start >= sections[0][1] and level.sections:
        yield Problem(f"start in the first section, before {sections[0][1]}", ("start",))
    for index, fight in enumerate(level.fights):
        if not any(left <= fight.x <= right - SCREEN_WIDTH for left, right in sections):
            cause = f"a fight needs {SCREEN_WIDTH} units before its section ends; move it left"
            yield Problem(cause, ("fights", index, "x"))
    for index, enemy in enumerate(level.enemies):
        if rules.fighters[enemy.kind].role is Role.BOSS and enemy.x < sections[-1][0]:
            cause = "a boss here could be left behind for good; put him in a fight"
            yield Problem(cause, ("enemies", index))
    yield from _starting_problems(level, rules)


def _starting_problems(level: Level, rules: Rules) -> Iterator[Problem]:
    """Wherever a hero can start must be named once and have ground under it."""
    starts: list[tuple[int, Place]] = [(level.start, ("start",))]
    names: set[str] = set()
    listed: dict[str, Sequence[Section | Checkpoint]] = {
        "sections": level.sections,
        "checkpoints": level.checkpoints,
    }
    for key, stops in listed.items():
        for index, stop in enumerate(stops):
            if stop.name in names:
                yield Problem(
                    f"{quoted(stop.name)} is used twice; rename one", (key, index, "name")
                )
            names.add(stop.name)
            starts.append((stop.x + (SECTION_ENTRANCE if key == "sections" else 0), (key, index)))
    pits = [each for each in level.terrain if rules.things.terrain[each.kind].shape == "pit"]
    for x, place in starts:
        if any(pit.x <= x <= pit.x + size_of(pit, rules)[0] for pit in pits):
            yield Problem(f"the hero would start over a pit at {x}; move one of them", place)
