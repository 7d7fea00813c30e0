"""Takes an `Archive` out of the player's data, and puts one into it."""

import secrets
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from scottfu.data.packs.pack_work import PackWork
from scottfu.data.reader.documents import LARGEST_FILE, read_bytes
from scottfu.data.reader.problems import ContentError
from scottfu.language import N_, cause_of
from scottfu.storage.career import CAREER, Career
from scottfu.storage.pack_drafts import PackDrafts
from scottfu.storage.player_data import PlayerData
from scottfu.storage.saves import MOST_SLOTS, Save, game_in, recency
from scottfu.storage.scores import SCORES, Scores
from scottfu.storage.settings import (
    SETTINGS,
    ControlSettings,
    OnlineSettings,
    Settings,
    VideoSettings,
)
from scottfu.storage.store import Store
from scottfu.storage.transfer import moving_packs
from scottfu.storage.transfer.archive import Archive, RefusedError
from scottfu.storage.transfer.merging import merged_career, merged_scores

Counted = TypeVar("Counted", Scores, Career)


def export(data: PlayerData) -> tuple[Archive, list[str]]:
    """And the files that could not be read. It holds even what the disk has refused."""
    _reload(data)
    _name_the_source(data.scores)
    _name_the_source(data.career)
    unread = {
        SETTINGS.file_name: data.settings.is_foreign,
        SCORES.file_name: data.scores.is_foreign,
        CAREER.file_name: data.career.is_foreign,
        **{f"slot-{number}.json": slot.is_foreign for number, slot in enumerate(data.saves, 1)},
        **{name: store.is_foreign for name, store in data.pack_scores.stores().items()},
    }
    left_out = [name for name, foreign in unread.items() if foreign]
    levels = _levels_in(data)
    left_out += [file.name for file in data.levels.files() if file not in levels]
    packs = moving_packs.zips_in(data.packs)
    left_out += [path.name for key, path in data.packs.installed().items() if key not in packs]
    drafts = PackDrafts(data.folder)
    works = drafts.works()
    left_out += [path.name for path in drafts.paths() if path not in works]
    settings = data.settings.value
    controls = replace(settings.controls, touch_size=ControlSettings().touch_size)
    settings = replace(settings, video=VideoSettings(), controls=controls, online=OnlineSettings())
    archive = Archive(
        None if data.settings.is_foreign else settings,
        data.scores.value,
        data.career.value,
        tuple(slot.value for slot in data.saves if slot.value.progress),
        tuple((file.name, content) for file, content in levels.items()),
        tuple(packs.items()),
        tuple(moving_packs.saves_in(data.packs)),
        tuple(data.pack_scores.tables()),
        tuple(reversed(works.values())),
    )
    return archive, left_out


def settings_here(mine: Settings, theirs: Settings) -> Settings:
    """Theirs, less all that belongs to a machine."""
    layouts = theirs.controls.pad_layouts | mine.controls.pad_layouts
    controls = replace(theirs.controls, pad_layouts=layouts, touch_size=mine.controls.touch_size)
    return replace(mine, audio=theirs.audio, controls=controls, assists=theirs.assists)


class News(NamedTuple):
    """What an archive has that the player lacks."""

    scores: int
    """Entries in top tens."""
    records: bool
    """Whether the scores or the career would change at all."""
    saves: list[Save]
    levels: list[tuple[str, bytes]]
    packs: list[tuple[str, bytes]]
    pack_saves: list[tuple[str, Save]]
    drafts: list[PackWork]


# Translators: "its" is of a zip file of saves and scores that the player tried to import.
def news_in(archive: Archive, data: PlayerData) -> News:
    """Changes nothing. Raises `RefusedError` if it could not all be taken in."""
    _reload(data)
    merges = moving_packs.score_merges(archive, data.pack_scores)
    if data.career.is_foreign or any(each.is_foreign for each in (data.scores, *merges)):
        raise RefusedError(N_("This version of the game cannot change your scores or career."))
    before = data.scores.value, data.career.value
    scores, career = _scores_with(archive)(before[0]), _career_with(archive)(before[1])
    try:
        SCORES.decode(SCORES.encode(scores))
        CAREER.decode(CAREER.encode(career))
    except ContentError as error:
        raise RefusedError(N_("Together with yours, its records would be too large.")) from error
    known, saves = [game_in(slot.value) for slot in data.saves], []
    for save in sorted(archive.saves, key=recency):
        if game_in(save) not in known:
            known.append(game_in(save))
            saves.append(save)
    if len(saves) + sum(bool(e.value.progress) or e.is_foreign for e in data.saves) > MOST_SLOTS:
        raise RefusedError(N_("There are not enough free slots for its saved games."))
    have = set(_levels_in(data).values())
    levels = {content: name for name, content in archive.levels if content not in have}
    changes = [(before[0], scores), *((e.value, merge(e.value)) for e, merge in merges.items())]
    return News(
        sum(len(_entries_in(new) - _entries_in(old)) for old, new in changes),
        (scores, career) != before or bool(merges),
        saves,
        [(name, content) for content, name in levels.items()],
        moving_packs.new_packs(archive, data.packs),
        moving_packs.new_saves(archive, data.packs),
        moving_packs.new_drafts(archive, PackDrafts(data.folder)),
    )


# Translators: "its" is of a zip file of saves and scores that the player tried to import.
def take_in(archive: Archive, data: PlayerData) -> None:
    """All but its settings. Raises `RefusedError`, and has then changed nothing."""
    news = news_in(archive, data)
    try:
        # These go first, since a store keeps what a full disk refuses, and tries again.
        with ExitStack() as undo:
            for name, content in news.levels:
                undo.callback(data.levels.add(Path(name).stem, content).unlink)
            for key, content in news.packs:
                added = data.packs.add(key, content)
                undo.callback(data.packs.installed()[added].unlink)
            for work in news.drafts:
                undo.callback((file := PackDrafts(data.folder).file()).delete)
                file.write(work)
            undo.pop_all()
    except OSError as error:
        raise RefusedError(
            N_("Its levels cannot be saved: {cause}.", cause=cause_of(error))
        ) from error
    moving_packs.take_in_saves(archive, data.packs)
    if news.records:
        data.scores.change(_scores_with(archive))
        data.career.change(_career_with(archive))
        for store, merge in moving_packs.score_merges(archive, data.pack_scores).items():
            store.change(merge)
    for save in news.saves:
        data.saves.take_in(save)


def _reload(data: PlayerData) -> None:
    for each in (data.settings, data.scores, data.pack_scores, data.career, data.saves):
        each.reload()


def _name_the_source(store: Store[Counted]) -> None:
    name = secrets.token_hex(8)
    if not store.value.sources.own:
        store.change(
            lambda now: replace(now, sources=replace(now.sources, own=now.sources.own or name))
        )


def _scores_with(archive: Archive) -> Callable[[Scores], Scores]:
    return lambda mine: merged_scores(mine, archive.scores) if archive.scores else mine


def _career_with(archive: Archive) -> Callable[[Career], Career]:
    return lambda mine: merged_career(mine, archive.career) if archive.career else mine


def _levels_in(data: PlayerData) -> dict[Path, bytes]:
    levels = {}
    for file in data.levels.files():
        with suppress(ContentError):
            if len(content := read_bytes(file)) <= LARGEST_FILE:
                levels[file] = content
    return levels


def _entries_in(scores: Scores) -> set[object]:
    return {(table.board, each) for table in scores.tables for each in table.entries}
