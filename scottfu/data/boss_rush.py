"""Boss rush's rules, and its levels: each boss's ground, cut out of the stage that he ends."""

import dataclasses
from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple, TypeVar

from msgspec.structs import replace

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.derived_modes import BOSS_RUSH
from scottfu.data.fighters import FighterKind, Role
from scottfu.data.level_format import (
    LEVEL_FORMAT,
    Entrance,
    Fight,
    Ground,
    Hazard,
    Level,
    Prop,
    Section,
    SetPiece,
    TipPlace,
    Trigger,
    Zone,
    flags_set_in,
    size_of,
)
from scottfu.data.levels import Stage, own_stage
from scottfu.data.loading import Record, load_content
from scottfu.data.moves import Count, Positive
from scottfu.data.reader.conform import Name
from scottfu.data.routes import in_order_of_play
from scottfu.data.rules import SCREEN_WIDTH, TICKS_PER_SECOND, Rules, load_rules, percent
from scottfu.data.tuning import NORMAL
from scottfu.data.words import words

_IN_SIGHT = SCREEN_WIDTH // 2
"""How far beyond a boss's ground its scenery is kept."""

Placed = TypeVar(
    "Placed", bound=Fight | Ground | Hazard | Prop | Zone | Entrance | TipPlace | Trigger | SetPiece
)


class Grade(Record, frozen=True):
    """What earns one of Story's ranks in a rush."""

    bosses: Count
    comment: Annotated[str, words("A quip under the rank, after a boss rush.")]
    seconds: Positive | None = None
    """At most, on Normal. Elsewhere it goes by the enemies' health."""


class RushConfig(Record, frozen=True):
    """The contents of `rush.json`."""

    extends: Name
    """The rules whose stages and bosses it has."""
    heals: Count
    """Between two bosses."""
    grades: tuple[Grade, ...]
    """One for each rank, from the lowest."""
    summaries: dict[Name, Annotated[str, words("On a difficulty's card, before a boss rush.")]] = {}
    """For each difficulty whose own speaks of what a rush lacks."""


class Bout(NamedTuple):
    """One rung of the ladder."""

    source: int
    """The number of the stage that it is taken from."""
    level: Level
    flags: tuple[str, ...]
    """Those that the stage has set by the time that its boss is reached."""
    bosses: tuple[str, ...]
    """The kinds who open the fight."""


@CATALOG.cached
def load_rush() -> RushConfig:
    return load_content(RushConfig, Content.RUSH)


@CATALOG.cached
def rush_rules(difficulty: str = NORMAL) -> Rules:
    """One life, and no bonus for time, since time is what is ranked."""
    story = load_rules(load_rush().extends, difficulty)
    scoring = replace(story.tuning.scoring, per_second_under_par=0)
    difficulties = {
        name: replace(each, summary=load_rush().summaries.get(name, each.summary))
        for name, each in story.tuning.difficulties.items()
    }
    tuning = replace(
        story.tuning, levels=(), links={}, lives=1, scoring=scoring, difficulties=difficulties
    )
    return dataclasses.replace(story, name=BOSS_RUSH, tuning=tuning)


@CATALOG.cached
def ladder() -> tuple[Bout, ...]:
    """In the order in which a campaign could meet them."""
    story = load_rules(load_rush().extends)
    return tuple(_bout(own_stage(story.name, n)) for n in in_order_of_play(story.tuning))


def rush_stage(rung: int, difficulty: str = NORMAL) -> Stage:
    return Stage(ladder()[rung].level, rush_rules(difficulty), has_own_words=True)


def billing_of(boss: FighterKind) -> str:
    return boss.billing or boss.looks[0].name


def seconds_for(grade: Grade, rules: Rules) -> int | None:
    return grade.seconds and percent(grade.seconds, rules.pressure.health)


def rank_of(splits: Sequence[int], rules: Rules) -> int:
    """`splits` has the clock at each boss's fall."""

    def earns(grade: Grade) -> bool:
        most = seconds_for(grade, rules)
        return len(splits) >= grade.bosses and (not most or splits[-1] <= most * TICKS_PER_SECOND)

    return sum(map(earns, load_rush().grades[1:]))


def _bout(stage: Stage) -> Bout:
    def bosses_in(fight: Fight) -> tuple[str, ...]:
        kinds = (each.kind for each in fight.waves[0].enemies)
        return tuple(each for each in kinds if stage.rules.fighters[each].role is Role.BOSS)

    fight = next(filter(bosses_in, stage.level.fights))
    flags = _flags_before(stage.level, fight.x)
    return Bout(stage.number or 1, _cut_out(stage, fight, flags), flags, bosses_in(fight))


def _flags_before(level: Level, x: int) -> tuple[str, ...]:
    fought = tuple(each for each in level.fights if each.x < x)
    flags = flags_set_in(Level(level.format, level.name, level.scenery, x, 0, fights=fought))
    passed = (each for each in level.triggers if each.x < x and each.is_there(flags))
    return tuple(sorted({*flags, *(each.sets for each in passed if each.sets)}))


def _cut_out(stage: Stage, fight: Fight, flags: Sequence[str]) -> Level:
    """The fight's whole section, so that its scenery lies as in Story, but with nothing to heal.

    The heroes start in the middle of the ground, and what the win sets off in Story stays idle.
    """
    level, rules = stage.level, stage.rules
    sections = [Section(level.name, 0, level.scenery, tall=level.tall), *level.sections]
    section = max((each for each in sections if each.x <= fight.x), key=lambda each: each.x)
    end = min((each.x for each in sections if each.x > fight.x), default=level.length)
    ground = range(fight.x, fight.x + fight.width)
    view = range(max(section.x, ground.start - _IN_SIGHT), min(end, ground.stop + _IN_SIGHT))

    def kept(parts: Iterable[Placed], span: range) -> tuple[Placed, ...]:
        there = (e for e in parts if e.x < span.stop and _right_of(e, rules) > span.start)
        return tuple(_moved(each, section.x) for each in there)

    to_come = (e for e in level.triggers if e.x in ground or not e.is_there(flags))
    props = (each for each in level.props if not rules.things.props[each.kind].sells)
    return Level(
        LEVEL_FORMAT,
        level.name,
        section.scenery,
        end - section.x,
        fight.x + fight.width // 2 - section.x,
        music=fight.music or level.music,
        fights=kept([replace(fight, sets=None)], ground),
        terrain=kept(level.terrain, view),
        hazards=kept(level.hazards, ground),
        props=kept((_without_food(each, rules) for each in props), ground),
        zones=kept(level.zones, ground),
        entrances=kept((replace(each, holds=()) for each in level.entrances), view),
        tips=kept((each for each in level.tips if each.x in ground), ground),
        triggers=kept((each for each in to_come if not each.drops), view),
        set_pieces=kept(level.set_pieces, view),
        tall=section.tall,
    )


def _right_of(part: Placed, rules: Rules) -> int:
    if isinstance(part, Ground):
        return part.x + size_of(part, rules)[0]
    return part.until if isinstance(part, Zone) else part.x + 1


def _moved(part: Placed, left: int) -> Placed:
    """For a level that begins at `left`."""
    changes: dict[str, object] = {"x": part.x - left}
    if until := getattr(part, "until", None):
        changes["until"] = until - left
    if isinstance(part, Trigger):
        changes["says"] = tuple(replace(e, x=e.x - left) if e.x else e for e in part.says)
    return replace(part, **changes)


def _without_food(prop: Prop, rules: Rules) -> Prop:
    held = rules.things.items.get(prop.holds or "")
    return replace(prop, holds=None) if held and held.heals else prop
