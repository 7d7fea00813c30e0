"""One versioned JSON file of player data, kept safe from crashes, damage and other copies."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from filelock import FileLock, Timeout

from scottfu.content import documents
from scottfu.content.lenient_json import Node
from scottfu.content.problems import ContentError, Problem
from scottfu.storage.safe_write import backup_of, write_with_backup

T = TypeVar("T")
Migration = Callable[[Node], Node]

LOCK_PATIENCE_SECONDS = 2

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Format(Generic[T]):
    file_name: str
    kind: type[T]
    empty: Callable[[], T]
    migrations: Sequence[Migration] = ()
    """Append only: the first turns format 1 into format 2, and so on."""

    @property
    def newest(self) -> int:
        return len(self.migrations) + 1

    def read(self, file: Path) -> T:
        root = documents.read(file)
        number = documents.format_of(root, file, self.newest)
        if number is None:
            raise ContentError(file, Problem('"format" is missing or not a whole number'))
        for migrate in self.migrations[number - 1 :]:
            root = migrate(root)
        return documents.build(root, self.kind, file)


class Store(Generic[T]):
    """Never raises for a bad file or disk: it calls `tell` and carries on in memory."""

    def __init__(self, folder: Path, form: Format[T], tell: Callable[[str], None]) -> None:
        self.value = form.empty()
        self._file = folder / form.file_name
        self._form = form
        self._tell = tell
        self._unsaved: list[Callable[[T], T]] = []
        self._last_trouble = ""
        self.reload()

    def reload(self) -> None:
        """Take in what another running copy may have written."""
        with self._reporting("read"):
            try:
                self._adopt(self._read_if_there(self._file))
            except (documents.TooNewError, documents.UnreadableError):
                raise
            except ContentError:
                self._adopt(self._read_backup())
                self._save()

    def change(self, edit: Callable[[T], T]) -> None:
        """`edit` is applied to what is on disk now, so that two copies lose nothing."""
        self.value = edit(self.value)
        self._unsaved.append(edit)
        self.flush()

    def flush(self) -> None:
        """Try again to save any changes that the disk refused."""
        if self._unsaved:
            with self._reporting("saved"):
                self._save()

    def _save(self) -> None:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{self._file}.lock", timeout=LOCK_PATIENCE_SECONDS):
            try:
                stored = self._read_if_there(self._file)
            except (documents.TooNewError, documents.UnreadableError):
                raise
            except ContentError as damage:
                stored = self._recover(damage)
            self._adopt(stored)
            text = msgspec.json.format(msgspec.json.encode(self.value)) + b"\n"
            write_with_backup(self._file, text)
            self._unsaved.clear()
        self._last_trouble = ""

    def _adopt(self, stored: T | None) -> None:
        self.value = self._form.empty() if stored is None else stored
        for edit in self._unsaved:
            self.value = edit(self.value)

    def _recover(self, damage: ContentError) -> T | None:
        backup = self._read_backup()
        if backup is None and backup_of(self._file).exists():
            _set_aside(backup_of(self._file))
        kept_as = _set_aside(self._file)
        _log.warning("%s", damage)
        outcome = "There was no usable backup" if backup is None else "Its backup is in use"
        self._tell(
            f"{self._file.name} was damaged ({damage.problems[0]}). "
            f"{outcome}, and the damaged file is kept as {kept_as.name}."
        )
        return backup

    def _read_if_there(self, file: Path) -> T | None:
        if file.exists():
            return self._form.read(file)
        # A crash during recovery can leave only the backup.
        return self._read_backup()

    def _read_backup(self) -> T | None:
        try:
            return self._form.read(backup_of(self._file))
        except documents.TooNewError:
            raise
        except ContentError:
            return None

    @contextmanager
    def _reporting(self, verb: str) -> Iterator[None]:
        name = self._file.name
        try:
            yield
        except documents.TooNewError:
            trouble = f"{name} is from a newer Scott Fu, so it is left as it is and not saved to."
        except ContentError as error:
            trouble = f"{name} {error.problems[0]}. It is left as it is."
        except Timeout:
            trouble = f"{name} could not be {verb}: another copy of the game is holding it."
        except OSError as error:
            trouble = f"{name} could not be {verb}: {error.strerror or error}. You can play on."
        else:
            return
        if trouble != self._last_trouble:
            self._last_trouble = trouble
            _log.warning("%s", trouble)
            self._tell(trouble)


def _set_aside(file: Path) -> Path:
    names = (file.with_name(f"{file.name}.damaged-{number}") for number in count(1))
    return file.rename(next(name for name in names if not name.exists()))
