"""Applies one tab's change of the scores, career or settings to what another tab made of them."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import asdict, replace

from scottfu.storage.career import CAREER, Career
from scottfu.storage.formats import Format
from scottfu.storage.pack_scores import PACK_SCORES
from scottfu.storage.scores import SCORES, Scores, Statistics
from scottfu.storage.settings import SETTINGS, with_changes
from scottfu.storage.transfer.merging import merged_career, merged_scores


def _scores(stored: Scores, seen: Scores, wanted: Scores) -> Scores:
    merged = merged_scores(wanted, stored)
    totals = _summed(*(asdict(each.statistics) for each in (stored, seen, wanted)))
    return replace(
        merged,
        statistics=replace(Statistics(**totals), best_streak=merged.statistics.best_streak),
        last_name=with_changes(stored.last_name, seen.last_name, wanted.last_name),
        sources=with_changes(stored.sources, seen.sources, wanted.sources),
    )


def _career(stored: Career, seen: Career, wanted: Career) -> Career:
    return replace(
        merged_career(replace(wanted, tallies={}), replace(stored, tallies={})),
        tallies=_summed(stored.tallies, seen.tallies, wanted.tallies),
        rule_changes=with_changes(stored.rule_changes, seen.rule_changes, wanted.rule_changes),
        sources=with_changes(stored.sources, seen.sources, wanted.sources),
    ).with_goals_met()


def _summed(
    stored: Mapping[str, int], seen: Mapping[str, int], wanted: Mapping[str, int]
) -> dict[str, int]:
    gains = {name: max(0, each - seen.get(name, 0)) for name, each in wanted.items()}
    return {**stored, **{name: stored.get(name, 0) + gain for name, gain in gains.items()}}


_WAYS: dict[str, tuple[Format[Any], Callable[[Any, Any, Any], Any]]] = {
    SCORES.file_name: (SCORES, _scores),
    CAREER.file_name: (CAREER, _career),
    SETTINGS.file_name: (SETTINGS, with_changes),
}


def can_be_rebased(path: str) -> bool:
    return _like(path) in _WAYS


def _like(path: str) -> str:
    is_scores = path.startswith(f"{PACK_SCORES}/") and path.endswith(".json")
    return SCORES.file_name if is_scores else path


def rebased(path: str, stored: bytes, seen: bytes | None, wanted: bytes) -> bytes:
    """`stored`, with what turned `seen` into `wanted`. Raises `ContentError`."""
    form, rebase = _WAYS[_like(path)]
    before = form.empty() if seen is None else form.decode(seen)
    contents = form.encode(rebase(form.decode(stored), before, form.decode(wanted)))
    # Too large a file would be taken for damage.
    form.decode(contents)
    return contents
