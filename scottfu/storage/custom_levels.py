"""The player's levels folder, and the work that the editor has not saved yet."""

import re
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from scottfu.content import documents
from scottfu.content.level_format import Level
from scottfu.content.levels import Stage, load_stage
from scottfu.content.problems import ContentError, Problem
from scottfu.storage.safe_write import backup_of, write_safely

_LONGEST_STEM = 40
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Listed(NamedTuple):
    stage: Stage | None
    reason: str = ""
    """Why there is no stage."""


class Unsaved(msgspec.Struct, frozen=True):
    level: Level
    file: str | None = None
    """Where it would have been saved."""


class CustomLevels:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._unsaved = folder / "unsaved"

    def files(self) -> list[Path]:
        """The latest to change comes first."""
        return _newest_first(self.folder)

    def new_file(self, name: str) -> Path:
        return _free_file(self.folder, name)

    def take_in(self, source: Path) -> Path:
        """Copies a file in, unless it is here already. Raises `ContentError` or `OSError`."""
        data = documents.read_bytes(source)
        if source.suffix.lower() != ".json" or len(data) > documents.LARGEST_FILE:
            limit = documents.LARGEST_FILE >> 20
            raise ContentError(source, Problem(f"a level is a .json file of up to {limit} MB"))
        for file in self.files():
            with suppress(ContentError):
                if documents.read_bytes(file) == data:
                    return file
        file = self.new_file(source.stem)
        write_safely(file, data)
        return file

    def throw_away(self, file: Path) -> None:
        """Into a folder from which it can be fetched back. Raises `OSError`."""
        kept = _free_file(self.folder / "deleted", file.stem)
        kept.parent.mkdir(exist_ok=True)
        file.rename(kept)
        backup_of(file).unlink(missing_ok=True)

    def unsaved(self) -> dict[str, Unsaved]:
        """By ticket, latest first. One that cannot be read is left where it is."""
        found = {}
        for file in _newest_first(self._unsaved):
            with suppress(ContentError):
                found[file.stem] = documents.load(file, Unsaved)
        return found

    def keep_unsaved(self, ticket: str, work: Unsaved) -> None:
        write_safely(self._unsaved / f"{ticket}.json", msgspec.json.encode(work))

    def forget_unsaved(self, ticket: str) -> None:
        with suppress(OSError):
            (self._unsaved / f"{ticket}.json").unlink()


def describe(file: Path) -> Listed:
    try:
        return Listed(load_stage(file))
    except ContentError as error:
        return Listed(None, str(error.problems[0]))


def _newest_first(folder: Path) -> list[Path]:
    dated = []
    with suppress(OSError):
        for file in folder.iterdir():
            with suppress(OSError):
                if _is_a_level(file.name):
                    dated.append((-file.stat().st_mtime_ns, file))
    return [file for _, file in sorted(dated)]


def _is_a_level(name: str) -> bool:
    # A Mac puts "._NAME" beside each file that it zips or copies to a memory stick.
    by_product = name.startswith("._") or name.endswith(".schema.json")
    return name.lower().endswith(".json") and not by_product


def _free_file(folder: Path, name: str) -> Path:
    """A name that every system accepts, and that no file has in any letter case."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", name).lower())
    stem = "-".join(words)[:_LONGEST_STEM].strip("-") or "level"
    stem += "-level" if _WINDOWS_DEVICE.fullmatch(stem) else ""
    taken = {file.name.lower() for file in folder.glob("*")}
    names = (f"{stem}-{n}.json" if n > 1 else f"{stem}.json" for n in count(1))
    return folder / next(each for each in names if each not in taken)
