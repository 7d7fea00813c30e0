"""The exported file: a zip of the data folder. Nothing in one is trusted, or unpacked to a disk."""

import dataclasses
import io
import re
import zipfile
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec import Struct

from scottfu.data.media.lent import digest
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.reader import zips
from scottfu.data.reader.documents import LARGEST_FILE, TooNewError
from scottfu.data.reader.problems import ContentError, quoted
from scottfu.language import N_, cause_of
from scottfu.storage.career import CAREER, Career
from scottfu.storage.custom_levels import file_stem, is_a_level
from scottfu.storage.formats import Format, T
from scottfu.storage.pack_drafts import MEDIA, PACK_DRAFTS, decode_draft, encode_draft
from scottfu.storage.pack_scores import PACK_SCORES
from scottfu.storage.packs import PACK_SAVES, PACKS
from scottfu.storage.saves import MOST_SLOTS, Save, save_format
from scottfu.storage.scores import SCORES, Scores, Table, is_a_packs
from scottfu.storage.settings import SETTINGS, Settings

ENDING = ".zip"
MOST_BYTES = 32 << 20
"""Unpacked, of the files that are read. Music and screenshots are passed over."""
MOST_LEVELS = 2000
MOST_PACK_BYTES = 1 << 30
"""Of all its packs together, made or being made, which `MOST_BYTES` does not count."""

_SAVES, _LEVELS = "saves", "levels"
_DRAFT_MEDIA = f"{PACK_DRAFTS}/{MEDIA}"
_TABLES_A_FILE = 50
# Translators: "it" is a zip file of saves and scores that the player tried to import.
_TOO_LARGE = N_("It is too large to be a player's data.")


class RefusedError(Exception):
    """The data cannot be exported or imported. Its phrase says why, in whole sentences."""


class Manifest(Struct, frozen=True):
    """Its number rises when an export holds something that an earlier release would drop."""

    format: int


MANIFEST: Format[Manifest] = Format("export.json", Manifest, lambda: Manifest(MANIFEST.newest))
_FORMATS = (MANIFEST, SETTINGS, SCORES, CAREER)


class Archive(NamedTuple):
    """The contents of an exported file, or of a data folder that a player has zipped."""

    settings: Settings | None = None
    scores: Scores | None = None
    career: Career | None = None
    saves: tuple[Save, ...] = ()
    levels: tuple[tuple[str, bytes], ...] = ()
    """Each one's file name and bytes. One with mistakes is the player's work too."""
    packs: tuple[tuple[str, bytes], ...] = ()
    """Each one's key and zip."""
    pack_saves: tuple[tuple[str, Save], ...] = ()
    """Each with its pack's key."""
    pack_tables: tuple[Table, ...] = ()
    drafts: tuple[PackWork, ...] = ()
    """Packs that are being made."""


def pack(archive: Archive) -> bytes:
    """Raises `RefusedError` for what could not be read again."""
    files = {MANIFEST.file_name: MANIFEST.encode(MANIFEST.empty())}
    if archive.settings:
        files[SETTINGS.file_name] = SETTINGS.encode(archive.settings)
    if archive.scores:
        files[SCORES.file_name] = SCORES.encode(archive.scores)
    if archive.career:
        files[CAREER.file_name] = CAREER.encode(archive.career)
    for number, save in enumerate(archive.saves, 1):
        form = save_format(f"{_SAVES}/slot-{number}.json")
        files[form.file_name] = form.encode(save)
    for number, (key, save) in enumerate(archive.pack_saves, 1):
        form = save_format(f"{PACK_SAVES}/{_plain(key)}/slot-{number}.json")
        files[form.file_name] = form.encode(save)
    for name, data in archive.levels:
        plain = _plain(name)
        while f"{_LEVELS}/{plain}" in files:
            plain = f"_{plain}"
        files[f"{_LEVELS}/{plain}"] = data
    # Not a file for each, since a zip's index has a limit.
    for first in range(0, len(archive.pack_tables), _TABLES_A_FILE):
        scores = Scores(SCORES.newest, tables=archive.pack_tables[first:][:_TABLES_A_FILE])
        files[f"{PACK_SCORES}/from-{first + 1:06}.json"] = SCORES.encode(scores)
    if sum(map(len, files.values())) > MOST_BYTES or len(archive.levels) > MOST_LEVELS:
        raise RefusedError(N_("There are too many custom levels for one file."))
    large = _files_of_packs(archive)
    if sum(map(len, large.values())) > MOST_PACK_BYTES:
        raise RefusedError(
            N_("Your packs are too large for one file. Export and remove some first.")
        )
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in (files | large).items():
            is_packed = name in large and not name.endswith(".json")
            zipped.writestr(name, data, zipfile.ZIP_STORED if is_packed else None)
    return stream.getvalue()


def _files_of_packs(archive: Archive) -> dict[str, bytes]:
    files = {f"{PACKS}/{_plain(key)}{ENDING}": data for key, data in archive.packs}

    def keep(data: bytes) -> str:
        files[f"{_DRAFT_MEDIA}/{(name := digest(data))}"] = data
        return name

    for number, work in enumerate(archive.drafts, 1):
        files[f"{PACK_DRAFTS}/{number:04}-{file_stem(work.manifest.name)}.json"] = encode_draft(
            work, keep
        )
    return files


def _plain(name: str) -> str:
    return re.sub(r"[\\:\ud800-\udfff]", "_", name)


# Translators: "it" is a zip file of saves and scores that the player tried to import.
def unpack(file: Path) -> Archive:
    """Raises `RefusedError`."""
    try:
        with zips.BoundedReader(file) as stream, zipfile.ZipFile(stream) as zipped:
            files = _read(zipped)
    except OSError as error:
        raise RefusedError(N_("It cannot be read: {cause}.", cause=cause_of(error))) from error
    except zips.HugeIndexError as error:
        raise RefusedError(_TOO_LARGE) from error
    except zips.DAMAGE as error:
        raise RefusedError(N_("It is damaged, or is not a zip file.")) from error
    try:
        return _decode(files)
    except TooNewError as error:
        raise RefusedError(N_("It is from a newer Scott Fu. Update this one first.")) from error
    except ContentError as error:
        name, cause = quoted(str(error.source)), error.problems[0].told
        raise RefusedError(
            N_("{file} in it is damaged ({cause}).", file=name, cause=cause)
        ) from error


# Translators: "it" is a zip file of saves and scores that the player tried to import.
def _read(zipped: zipfile.ZipFile) -> dict[str, bytes]:
    """By their paths from the data folder, however deep in the zip that is."""
    members = {}
    for member in zipped.infolist():
        name = member.filename.replace("\\", "/")
        if name.endswith("/") or zips.is_by_product(name):
            continue
        if zips.leads_out(name):
            raise RefusedError(
                N_("It names a file outside its own folder: {file}.", file=quoted(name))
            )
        members[PurePosixPath(name)] = member
    homes = {path: home for path in members if (home := _home_of(path)) is not None}
    root = _outermost(set(homes.values()))
    files, total, total_of_packs = {}, 0, 0
    for path in (path for path, home in homes.items() if home == root):
        member, name = members[path], str(path.relative_to(root))
        if not zips.can_be_unpacked(member):
            raise RefusedError(
                N_("It has a password, or unusual compression. Make a plain zip of it.")
            )
        is_pack = name.startswith((f"{PACKS}/", f"{PACK_DRAFTS}/"))
        size = 0 if is_pack else member.file_size
        total, total_of_packs = total + size, total_of_packs + member.file_size - size
        if size > LARGEST_FILE or total > MOST_BYTES or total_of_packs > MOST_PACK_BYTES:
            raise RefusedError(_TOO_LARGE)
        files[name] = zips.unpacked(zipped, member)
    return files


def _home_of(path: PurePosixPath) -> PurePosixPath | None:
    """The data folder that a file would be part of, if any."""
    if path.parent.parent.name == PACK_SAVES:
        return path.parents[2] if is_a_level(path.name) else None
    if path.parent.name == PACKS and path.suffix.lower() == ENDING:
        return path.parent.parent
    if path.parent.parts[-2:] == (PACK_DRAFTS, MEDIA):
        return path.parents[2]
    if path.parent.name in (_SAVES, _LEVELS, PACK_SCORES, PACK_DRAFTS):
        return path.parent.parent if is_a_level(path.name) else None
    return path.parent if any(path.name == each.file_name for each in _FORMATS) else None


# Translators: "it" is a zip file of saves and scores that the player tried to import.
def _outermost(homes: Iterable[PurePosixPath]) -> PurePosixPath:
    by_depth = sorted(homes, key=lambda home: len(home.parts))
    if not by_depth:
        raise RefusedError(N_("There is no Scott Fu data in it."))
    if not all(each.is_relative_to(by_depth[0]) for each in by_depth):
        raise RefusedError(N_("It holds more than one data folder. Zip each by itself."))
    return by_depth[0]


def _decode(files: dict[str, bytes]) -> Archive:
    def value_of(form: Format[T]) -> T | None:
        return form.decode(files[form.file_name]) if form.file_name in files else None

    def inside(folder: str) -> list[str]:
        return sorted(name for name in files if name.startswith(f"{folder}/"))

    def medium(name: str) -> bytes:
        return files[f"{_DRAFT_MEDIA}/{name}"]

    value_of(MANIFEST)
    if len(inside(_SAVES)) > MOST_SLOTS or len(inside(_LEVELS)) > MOST_LEVELS:
        raise RefusedError(_TOO_LARGE)
    drafts = sorted({*inside(PACK_DRAFTS)}.difference(inside(_DRAFT_MEDIA)))
    if max(len(inside(PACKS)), len(inside(PACK_SAVES)), len(drafts)) > MOST_LEVELS:
        raise RefusedError(_TOO_LARGE)
    scores = (
        dataclasses.replace(SCORES, file_name=e).decode(files[e]) for e in inside(PACK_SCORES)
    )
    of_packs = ((name.split("/")[1], value_of(save_format(name))) for name in inside(PACK_SAVES))
    saves = (value_of(save_format(name)) for name in inside(_SAVES))
    return Archive(
        value_of(SETTINGS),
        value_of(SCORES),
        value_of(CAREER),
        tuple(save for save in saves if save and save.progress),
        tuple((name.partition("/")[2], files[name]) for name in inside(_LEVELS)),
        tuple((PurePosixPath(name).stem, files[name]) for name in inside(PACKS)),
        tuple((key, save) for key, save in of_packs if save and save.progress),
        tuple(table for each in scores for table in each.tables if is_a_packs(table.board.level)),
        tuple(decode_draft(files[name], name, medium) for name in drafts),
    )
