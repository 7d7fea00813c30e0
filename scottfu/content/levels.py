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
from scottfu.content.parts import parts_of
from scottfu.content.problems import Place, Problem, unknown
from scottfu.content.rules import DEFAULT_RULES, SCREEN_WIDTH, Rules, load_rules, rules_names

LEVEL_FORMAT = 1
LONGEST_LEVEL = 1_000_000
MOST_THINGS = 2000
LONGEST_NAME = 80

_THE_SAME_IN_ALL_RULES = ("scenery", "rules")


def _one_of(names: str) -> Meta:
    """Marks a name that must be in one of the lists of `known_names`."""
    return Meta(extra={"one_of": names}, extra_json_schema={"$ref": f"#/$defs/{names}_names"})


# A field of one of these types is checked, and described in the schema, wherever it is in a level.
Position = Annotated[
    int, Meta(ge=0, description="World units from the level's left edge.", extra={"x": True})
]
EnemyName = Annotated[Name, _one_of("enemy")]
ItemName = Annotated[Name, _one_of("item")]
SceneryName = Annotated[Name, _one_of("scenery")]
RulesName = Annotated[Name, _one_of("rules")]


class Enemy(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A fighter and where he starts."""

    kind: EnemyName
    x: Position
    ambush_at: Annotated[
        Position | None, Meta(description="He plays dead until the hero gets this far.")
    ] = None


class Item(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Something to pick up."""

    kind: ItemName
    x: Position


class Level(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A Scott Fu level. Beat every boss to win or, if there is none, reach the right edge."""

    format: Annotated[int, Meta(ge=1, le=LEVEL_FORMAT)]
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    scenery: SceneryName
    length: Annotated[int, Meta(ge=SCREEN_WIDTH, le=LONGEST_LEVEL)]
    start: Position
    rules: Annotated[RulesName | None, Meta(description="How it is played without --mode.")] = None
    enemies: Annotated[tuple[Enemy, ...], Meta(max_length=MOST_THINGS)] = ()
    items: Annotated[tuple[Item, ...], Meta(max_length=MOST_THINGS)] = ()


@dataclass(frozen=True, slots=True)
class Stage:
    """A level together with the rules that it has been checked against."""

    level: Level
    rules: Rules


def scenery_names() -> list[str]:
    return sorted(file.stem for file in SCENERY.glob("*.json"))


def known_names(rules: Rules) -> dict[str, list[str]]:
    """Everything that a level played under `rules` may name."""
    return {
        "enemy": [name for name, kind in rules.fighters.items() if kind.role != Role.HERO],
        "item": list(rules.tuning.items),
        "scenery": scenery_names(),
        "rules": rules_names(),
    }


def load_stage(file: Path | None = None, mode: str | None = None) -> Stage:
    """Without a file, the mode's own level; without a mode, the level's own rules."""
    if file is None:
        file = LEVELS / f"{load_rules(mode or DEFAULT_RULES).tuning.level}.json"

    def rules_for(level: Level) -> Rules:
        return load_rules(mode or level.rules or DEFAULT_RULES)

    def check(level: Level) -> Iterator[Problem]:
        if mode is None and level.rules is not None and level.rules not in rules_names():
            # With no rules to go by, nothing else can be judged.
            yield Problem(unknown("rules", level.rules, rules_names()), ("rules",))
        else:
            yield from level_problems(level, rules_for(level))

    root, _ = documents.parse_versioned(documents.read_bytes(file), file, LEVEL_FORMAT)
    level = documents.build(root, Level, file, check)
    return Stage(level, rules_for(level))


def level_problems(level: Level, rules: Rules) -> Iterator[Problem]:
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
        elif isinstance(value, Enemy) and value.kind in names["enemy"]:
            yield from _enemy_problems(value, rules, place)


def _enemy_problems(enemy: Enemy, rules: Rules, place: Place) -> Iterator[Problem]:
    if enemy.ambush_at is not None and not rules.fighters[enemy.kind].gets_up:
        cause = f'"{enemy.kind}" never gets up, so cannot lie in ambush; remove this'
        yield Problem(cause, (*place, "ambush_at"))
