"""The player's levels folder, and the work that the editor has not saved yet."""

import json
import re
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict

from scottfu.data.level_format import Level
from scottfu.data.levels import Stage, load_stage
from scottfu.data.reader import documents
from scottfu.data.reader.problems import ContentError, Problem
from scottfu.language import N_
from scottfu.storage.safe_write import backup_of, claim, expect, write_new, write_safely

_LONGEST_STEM = 40
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Listed(NamedTuple):
    """A row of the level list: a loaded level, or why it could not be loaded."""

    stage: Stage | None
    reason: str = ""
    """Why there is no stage."""


class Unsaved(msgspec.Struct, frozen=True):
    """An autosave of the editor's unsaved changes."""

    level: Level
    file: str | None = None
    """Where it would have been saved."""
    seen: str | None = None
    """The fingerprint of that file when it was opened."""


class CustomLevels:
    """The player's levels folder, with its autosaves and deleted levels."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._unsaved = folder / "unsaved"
        self._deleted = folder / "deleted"
        self.clipboard = folder / "copied" / "clipboard.json"

    def files(self) -> list[Path]:
        """The latest to change comes first."""
        return _newest_first(self.folder)

    def add(self, name: str, data: bytes) -> Path:
        """Writes a new file, named after `name`. Raises `OSError`."""
        return write_new(_free_files(self.folder, name), data)

    def take_in(self, source: Path) -> Path:
        """Copies a file in, unless it is here already. Raises `ContentError` or `OSError`."""
        data = documents.read_bytes(source)
        if source.suffix.lower() != ".json" or len(data) > documents.LARGEST_FILE:
            limit = documents.LARGEST_FILE >> 20
            cause = N_("a level is a .json file of up to {size} MB", size=limit)
            raise ContentError(source, Problem(cause))
        for file in self.files():
            with suppress(ContentError):
                if documents.read_bytes(file) == data:
                    return file
        return self.add(source.stem, data)

    def throw_away(self, file: Path, seen: str | None) -> None:
        """Into a folder from which it can be fetched back. Raises `ChangedError` or `OSError`."""
        # One that cannot be read, such as a folder, can still be moved.
        with suppress(OSError):
            expect(file, seen)
        with claim(_free_files(self._deleted, file.stem)) as kept:
            file.replace(kept)
        with suppress(OSError):
            backup_of(file).rename(backup_of(kept))

    def rescue(self, file: Path) -> None:
        """Copies a file that is about to be replaced to where deleted ones go. Raises `OSError`."""
        write_new(_free_files(self._deleted, file.name), file.read_bytes())

    def unsaved(self) -> dict[str, Unsaved]:
        """By id, latest first. One that cannot be read is left where it is."""
        found = {}
        for file in _newest_first(self._unsaved):
            # The lenient loader would tidy the spaces and accents in the path, and so change it.
            with suppress(ContentError, ValueError, RecursionError, msgspec.ValidationError):
                found[file.stem] = msgspec.convert(json.loads(documents.read_bytes(file)), Unsaved)
        return found

    def keep_unsaved(self, work: Unsaved) -> str:
        """Returns its id. Raises `OSError`.

        An autosave is never rewritten, so a copy of the game that forgets one can only
        forget work that it has seen.
        """
        autosave_id = secrets.token_hex(8)
        # Unlike msgspec, `json` can write a file's name that is not UTF-8.
        members = asdict(work) | {"file": msgspec.Raw(json.dumps(work.file))}
        write_safely(self._file_for(autosave_id), msgspec.json.encode(members))
        return autosave_id

    def has_unsaved(self, autosave_id: str) -> bool:
        return self._file_for(autosave_id).exists()

    def forget_unsaved(self, autosave_id: str) -> None:
        with suppress(OSError):
            self._file_for(autosave_id).unlink()

    def _file_for(self, autosave_id: str) -> Path:
        return self._unsaved / f"{autosave_id}.json"


def describe(file: Path) -> Listed:
    try:
        return Listed(load_stage(file))
    except ContentError as error:
        return Listed(None, error.problems[0].told)


def _newest_first(folder: Path) -> list[Path]:
    dated = []
    with suppress(OSError):
        for file in folder.iterdir():
            with suppress(OSError):
                if is_a_level(file.name):
                    dated.append((-file.stat().st_mtime_ns, file))
    return [file for _, file in sorted(dated)]


def is_a_level(name: str) -> bool:
    # A Mac puts "._NAME" beside each file that it zips or copies to a memory stick.
    by_product = name.startswith("._") or name.endswith(".schema.json")
    return name.lower().endswith(".json") and not by_product


def file_stem(name: str) -> str:
    """One that every system accepts."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", name).lower())
    stem = "-".join(words)[:_LONGEST_STEM].strip("-") or "level"
    return f"{stem}-level" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def _free_files(folder: Path, name: str) -> Iterator[Path]:
    """Names that no file or backup has in any letter case."""
    stem = file_stem(name)
    taken = {file.name.lower().removesuffix(".bak") for file in folder.glob("*")}
    names = (f"{stem}-{n}.json" if n > 1 else f"{stem}.json" for n in count(1))
    return (folder / each for each in names if each not in taken)
