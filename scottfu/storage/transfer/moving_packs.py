"""The packs in an export, with their saved games and top tens, and those being made."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from scottfu.data.packs.contents import MOST_BYTES
from scottfu.data.packs.opening import load_pack
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.reader.problems import ContentError
from scottfu.storage.custom_levels import file_stem
from scottfu.storage.pack_drafts import PackDrafts
from scottfu.storage.pack_scores import PackScores
from scottfu.storage.packs import InstalledPacks
from scottfu.storage.saves import Save, game_in, recency
from scottfu.storage.scores import Scores, Table
from scottfu.storage.store import Store
from scottfu.storage.transfer.archive import Archive
from scottfu.storage.transfer.merging import with_tables


def zips_in(packs: InstalledPacks) -> dict[str, bytes]:
    """By key. A folder that has mistakes is left out, as is whatever cannot be read."""
    found = {}
    for key, path in packs.installed().items():
        with suppress(OSError, ContentError):
            found[key] = _zip_of(path)
    return found


def saves_in(packs: InstalledPacks) -> list[tuple[str, Save]]:
    slots = ((key, slot) for key in packs.keys_with_saves() for slot in packs.saves_of(key))
    return [(key, slot.value) for key, slot in slots if slot.value.progress]


def new_packs(archive: Archive, packs: InstalledPacks) -> list[tuple[str, bytes]]:
    have = set(zips_in(packs).values())
    return [(key, data) for key, data in archive.packs if data not in have]


def new_saves(archive: Archive, packs: InstalledPacks) -> list[tuple[str, Save]]:
    known = [game_in(save) for _, save in saves_in(packs)]
    fresh = (each for each in archive.pack_saves if game_in(each[1]) not in known)
    return sorted(fresh, key=lambda each: recency(each[1]))


def take_in_saves(archive: Archive, packs: InstalledPacks) -> None:
    """Call once its packs are in, since they may have other keys here."""
    by_zip = {data: key for key, data in zips_in(packs).items()}
    keys = {each: each for each in packs.shipped()}
    keys |= {key: by_zip[data] for key, data in archive.packs if data in by_zip}
    for key, save in new_saves(archive, packs):
        packs.saves_of(keys.get(key) or file_stem(key)).take_in(save)


def new_drafts(archive: Archive, drafts: PackDrafts) -> list[PackWork]:
    have = list(drafts.works().values()) if archive.drafts else []
    return [each for each in archive.drafts if each not in have]


def score_merges(
    archive: Archive, scores: PackScores
) -> dict[Store[Scores], Callable[[Scores], Scores]]:
    """The change to each file that would gain by it."""
    theirs: dict[Store[Scores], list[Table]] = defaultdict(list)
    for table in archive.pack_tables:
        theirs[scores.of(table.board.level)].append(table)
    merges = {store: partial(with_tables, theirs=tables) for store, tables in theirs.items()}
    return {store: merge for store, merge in merges.items() if merge(store.value) != store.value}


def _zip_of(path: Path) -> bytes:
    if path.is_dir() or path.stat().st_size > MOST_BYTES:
        return load_pack(path).zipped()
    return path.read_bytes()
