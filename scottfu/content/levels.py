"""Level files: their type, and the checks that a level is playable under a set of rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from scottfu.content import documents
from scottfu.content.conform import Name
from scottfu.content.fighters import Role
from scottfu.content.locations import LEVELS, SCENERY
from scottfu.content.problems import Place, Problem, unknown
from scottfu.content.rules import DEFAULT_RULES, SCREEN_WIDTH, Rules, load_rules, rules_names

LEVEL_FORMAT = 1
LONGEST_LEVEL = 1_000_000
MOST_THINGS = 2000
LONGEST_NAME = 80

Position = Annotated[int, Meta(ge=0, description="World units from the level's left edge.")]


class Enemy(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A fighter and where he starts."""

    kind: Name
    x: Position
    ambush_at: Annotated[
        Position | None, Meta(description="He plays dead until the hero gets this far.")
    ] = None


class Item(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Something to pick up."""

    kind: Name
    x: Position


class Level(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A Scott Fu level. Beat every boss to win or, if there is none, reach the right edge."""

    format: Annotated[int, Meta(ge=1, le=LEVEL_FORMAT)]
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    scenery: Name
    length: Annotated[int, Meta(ge=SCREEN_WIDTH, le=LONGEST_LEVEL)]
    start: Position
    rules: Annotated[Name | None, Meta(description="How it is played without --mode.")] = None
    enemies: Annotated[tuple[Enemy, ...], Meta(max_length=MOST_THINGS)] = ()
    items: Annotated[tuple[Item, ...], Meta(max_length=MOST_THINGS)] = ()


@dataclass(frozen=True, slots=True)
class Stage:
    """A level together with the rules that it has been checked against."""

    level: Level
    rules: Rules


def scenery_names() -> list[str]:
    return sorted(file.stem for file in SCENERY.glob("*.json"))


def load_stage(file: Path | None = None, mode: str | None = None) -> Stage:
    """Without a file, the mode's own level; without a mode, the level's own rules."""
    if file is None:
        file = LEVELS / f"{load_rules(mode or DEFAULT_RULES).tuning.level}.json"

    def rules_for(level: Level) -> Rules:
        return load_rules(mode or level.rules or DEFAULT_RULES)

    def check(level: Level) -> Iterator[Problem]:
        if mode is None and level.rules is not None and level.rules not in rules_names():
            yield Problem(unknown("rules", level.rules, rules_names()), ("rules",))
        else:
            yield from level_problems(level, rules_for(level))

    root = documents.read(file)
    documents.format_of(root, file, LEVEL_FORMAT)
    level = documents.build(root, Level, file, check)
    return Stage(level, rules_for(level))


def level_problems(level: Level, rules: Rules) -> Iterator[Problem]:
    def outside(x: int | None, *place: str | int) -> Iterator[Problem]:
        if x is not None and x > level.length:
            yield Problem(f"{x} is past the end of the level; use 0 to {level.length}", place)

    if level.scenery not in scenery_names():
        yield Problem(unknown("scenery", level.scenery, scenery_names()), ("scenery",))
    if (things := len(level.enemies) + len(level.items)) > MOST_THINGS:
        yield Problem(f"{things:,} enemies and items; the limit is {MOST_THINGS:,}")
    yield from outside(level.start, "start")
    for index, enemy in enumerate(level.enemies):
        yield from _enemy_problems(enemy, rules, ("enemies", index))
        yield from outside(enemy.x, "enemies", index, "x")
        yield from outside(enemy.ambush_at, "enemies", index, "ambush_at")
    for index, item in enumerate(level.items):
        if item.kind not in rules.tuning.items:
            cause = unknown(f"{rules.name} item", item.kind, rules.tuning.items)
            yield Problem(cause, ("items", index, "kind"))
        yield from outside(item.x, "items", index, "x")


def _enemy_problems(enemy: Enemy, rules: Rules, place: Place) -> Iterator[Problem]:
    placeable = {name: kind for name, kind in rules.fighters.items() if kind.role != Role.HERO}
    if enemy.kind not in placeable:
        yield Problem(unknown(f"{rules.name} enemy", enemy.kind, placeable), (*place, "kind"))
    elif enemy.ambush_at is not None and not placeable[enemy.kind].gets_up:
        cause = f'"{enemy.kind}" never gets up, so cannot lie in ambush; remove this'
        yield Problem(cause, (*place, "ambush_at"))
