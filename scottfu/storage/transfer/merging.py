"""Merges scores and careers, so that nothing is lost, and nothing counts twice."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import reduce
from typing import TypeVar

from msgspec.structs import asdict, replace

from scottfu.storage.career import Career
from scottfu.storage.names import NAMELESS
from scottfu.storage.scores import TABLE_SIZE, Entry, Scores, Sources, Statistics, Table

K = TypeVar("K")
Totals = dict[str, int]

_NOT_A_TOTAL = "best_streak"


def merged_scores(mine: Scores, theirs: Scores) -> Scores:
    totals, sources = _added(_totals(mine), mine.sources, _totals(theirs), theirs.sources)
    known = {name: totals.get(name, 0) for name in _totals(mine)}
    streak = max(mine.statistics.best_streak, theirs.statistics.best_streak)
    scores = replace(
        mine,
        last_name=mine.last_name or theirs.last_name,
        statistics=Statistics(**known, best_streak=streak),
        sources=sources,
    )
    return with_tables(scores, theirs.tables).with_reached(*theirs.reached)


def with_tables(mine: Scores, theirs: Iterable[Table]) -> Scores:
    tables = {each.board: each for each in theirs}
    for table in mine.tables:
        other = tables.pop(table.board, None)
        tables[table.board] = _merged_table(table, other) if other else table
    return reduce(Scores.with_table, tables.values(), replace(mine, tables=()))


def merged_career(mine: Career, theirs: Career) -> Career:
    """Which rule changes are on is a choice, and stays as it is."""
    tallies, sources = _added(mine.tallies, mine.sources, theirs.tallies, theirs.sources)
    done = mine.done | {
        name: min(day, mine.done.get(name, day)) for name, day in theirs.done.items()
    }
    bests = _greatest(mine.bests, theirs.bests)
    return replace(mine, done=done, tallies=tallies, bests=bests, sources=sources).with_goals_met()


def _merged_table(mine: Table, theirs: Table) -> Table:
    entries: dict[str | Entry, Entry] = {}
    for entry in (*mine.entries, *theirs.entries):
        key = entry.id or entry
        entries[key] = _merged_entry(entries.get(key, entry), entry)
    fastest = filter(None, (mine.fastest_ticks, theirs.fastest_ticks))
    stage_ticks = mine.stage_ticks | {
        stage: min(ticks, mine.stage_ticks.get(stage, ticks))
        for stage, ticks in theirs.stage_ticks.items()
    }
    return replace(
        mine,
        entries=tuple(sorted(entries.values(), key=lambda each: each.standing)[:TABLE_SIZE]),
        most_health=max(mine.most_health, theirs.most_health),
        most_waves=max(mine.most_waves, theirs.most_waves),
        fastest_ticks=min(fastest, default=None),
        stage_bests=_greatest(mine.stage_bests, theirs.stage_bests),
        stage_ticks=stage_ticks,
        stage_secrets=tuple(dict.fromkeys((*mine.stage_secrets, *theirs.stage_secrets))),
    )


def _merged_entry(mine: Entry, theirs: Entry) -> Entry:
    return replace(mine.merged(theirs), name=theirs.name if mine.name == NAMELESS else mine.name)


def _totals(scores: Scores) -> Totals:
    return {name: each for name, each in asdict(scores.statistics).items() if name != _NOT_A_TOTAL}


def _added(
    mine: Totals, my_sources: Sources, theirs: Totals, their_sources: Sources
) -> tuple[Totals, Sources]:
    """Each data folder's share of a total only grows, so the greater of two reports is right."""
    if not their_sources.own:
        # It was never exported, so there is no telling whether it has been counted before.
        return _greatest(mine, theirs), my_sources
    shares = _shares(mine, my_sources)
    for source, share in _shares(theirs, their_sources).items():
        shares[source] = _greatest(shares.get(source, {}), share)
    totals = sum(map(Counter, shares.values()), Counter[str]())
    imported = {source: share for source, share in shares.items() if source != my_sources.own}
    return mine | totals, replace(my_sources, imported=imported)


def _shares(totals: Totals, sources: Sources) -> dict[str, Totals]:
    imported = sum(map(Counter, sources.imported.values()), Counter[str]())
    return sources.imported | {sources.own: dict(Counter(totals) - imported)}


def _greatest(mine: Mapping[K, int], theirs: Mapping[K, int]) -> dict[K, int]:
    return {**mine, **{key: max(each, mine.get(key, 0)) for key, each in theirs.items()}}
