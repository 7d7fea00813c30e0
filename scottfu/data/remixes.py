"""Remixes: a difficulty's changes to who fights in a mode's own levels.

They go by kinds and sections' names, so that they hold when a level is tuned. A boss's fight is
never changed, since each is built round one idea.
"""

from collections.abc import Iterator
from itertools import cycle
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.fighters import Role
from scottfu.data.level_format import Arrival, Fight, Level, Wave
from scottfu.data.loading import Record, load_content
from scottfu.data.reader.conform import Name
from scottfu.data.reader.problems import ContentError, Problem, unknown
from scottfu.data.rules import Rules
from scottfu.data.words import verbatim


class Comeback(Record, frozen=True):
    """A rival who returns with company, as one more wave of a section's first fight."""

    wave: Wave
    section: Annotated[str | None, verbatim()] = None
    """Without it, the level's first."""


class Remix(Record, frozen=True):
    """The changes to one level."""

    swaps: dict[Name, Annotated[tuple[Name, ...], Meta(min_length=1)]] = {}
    """Who comes in place of each kind: these in turn, so that neighbours make a pair."""
    company: dict[Name, tuple[Arrival, ...]] = {}
    """Who joins the wave of each kind."""
    comebacks: tuple[Comeback, ...] = ()


Remixes = dict[Name, Remix]
"""A file's contents, by level."""


@CATALOG.cached
def load_remixes(mode: str, name: str) -> Remixes:
    return load_content(Remixes, Content.REMIX, mode, name)


def remixed(level: Level, level_name: str, rules: Rules) -> Level:
    """As it is played at the rules' difficulty."""
    name = rules.pressure.remix
    if name is None or (remix := load_remixes(rules.name, name).get(level_name)) is None:
        return level
    starts = {None: 0} | {each.name: each.x for each in level.sections}
    if problems := list(_problems(remix, level_name, rules, list(filter(None, starts)))):
        raise ContentError(CATALOG.find(Content.REMIX, rules.name, name), *problems)
    turns = {kind: cycle(others) for kind, others in remix.swaps.items()}

    def swapped(arrival: Arrival) -> Arrival:
        return (
            replace(arrival, kind=next(turns[arrival.kind])) if arrival.kind in turns else arrival
        )

    def mixed(wave: Wave) -> Wave:
        company = (friend for each in wave.enemies for friend in remix.company.get(each.kind, ()))
        return replace(wave, enemies=(*map(swapped, wave.enemies), *company))

    def has_boss(fight: Fight) -> bool:
        kinds = (each.kind for wave in fight.waves for each in wave.enemies)
        return any(rules.fighters[kind].role is Role.BOSS for kind in kinds)

    plain = sorted((each for each in level.fights if not has_boss(each)), key=lambda each: each.x)
    waves = {fight: tuple(map(mixed, fight.waves)) for fight in plain}
    for comeback in remix.comebacks:
        for fight in [each for each in plain if each.x >= starts[comeback.section]][:1]:
            waves[fight] += (comeback.wave,)
    fights = (replace(each, waves=waves.get(each, each.waves)) for each in level.fights)
    return replace(level, fights=tuple(fights))


def _problems(remix: Remix, level: str, rules: Rules, sections: list[str]) -> Iterator[Problem]:
    kinds = [*remix.swaps, *remix.company, *(kind for e in remix.swaps.values() for kind in e)]
    kinds += [each.kind for friends in remix.company.values() for each in friends]
    for comeback in remix.comebacks:
        kinds += [each.kind for each in comeback.wave.enemies]
        kinds += comeback.wave.minions.kinds if comeback.wave.minions else ()
        if comeback.section and comeback.section not in sections:
            yield Problem(unknown("section", comeback.section, sections), (level, "comebacks"))
    for kind in sorted(set(kinds) - rules.fighters.keys()):
        yield Problem(unknown("enemy", kind, rules.fighters), (level,))
