"""One versioned JSON file of player data, kept safe from crashes, damage and other copies."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Generic, NamedTuple

from filelock import FileLock, Timeout

from scottfu.data.reader.documents import TooNewError, UnreadableError, read_bytes
from scottfu.data.reader.problems import ContentError, Problem
from scottfu.storage.formats import Format, T
from scottfu.storage.safe_write import ChangedError, backup_of, fingerprint, write_with_backup

LOCK_PATIENCE_SECONDS = 2

_MORE_TRIES = 2
"""At a write during which the file was changed by a program that knows nothing of the lock."""

_log = logging.getLogger(__name__)


class _Found(NamedTuple, Generic[T]):
    """The result of reading a file: its value, or its damage. A missing one has neither."""

    value: T | None = None
    damage: Problem | None = None
    seen: str | None = None
    """The fingerprint of a file that has a value."""


class Store(Generic[T]):
    """A file's value, saved on each change. Disk trouble is passed to `tell`, never raised."""

    def __init__(self, folder: Path, form: Format[T], tell: Callable[[str], None]) -> None:
        self.value = self._stored = form.empty()
        self._file = folder / form.file_name
        self._backup = backup_of(self._file)
        self._form = form
        self._tell = tell
        self._unsaved: list[Callable[[T], T]] = []
        self._known: dict[bytes, T] = {}
        """The last bytes written, so that a file which nobody has touched is not parsed again."""
        self._told: set[str] = set()
        """Since the last good save."""
        self.is_foreign = False
        """Whether the file is from a newer release, or is closed to us, and so is never written."""
        self.reload()

    def reload(self) -> None:
        """Take in what another running copy may have written."""
        needs_repair = False
        with self._reporting("read"):
            main = self._read(self._file)
            backup = self._read(self._backup) if main.value is None else _Found()
            self._adopt(main, backup)
            needs_repair = main.value is None and (main != _Found() or backup != _Found())
        if needs_repair:
            with self._reporting("repaired" if main.damage is None else "repaired after damage"):
                self._save(LOCK_PATIENCE_SECONDS)

    def change(self, edit: Callable[[T], T]) -> None:
        """`edit` is applied again to what is on disk now, so that two copies lose nothing."""
        changed = edit(self.value)
        try:
            data = self._form.encode(changed)
            self._remember(data, self._form.decode(data))
        except ContentError as error:
            # Written out, this would be taken for damage at the next start.
            self._report(f"A change to {self._file.name} was not kept ({error.problems[0]}).")
            return
        self.value = changed
        self._unsaved.append(edit)
        with self._reporting("saved"):
            # A copy that hangs with the lock must not stall every later change as well.
            self._save(0 if self._told else LOCK_PATIENCE_SECONDS)

    def flush(self) -> None:
        """Try again to save any changes that the disk refused."""
        if self._unsaved:
            with self._reporting("saved"):
                self._save(LOCK_PATIENCE_SECONDS)

    def _save(self, patience: float) -> None:
        _make_folder(self._file.parent)
        with FileLock(f"{self._file}.lock", timeout=patience):
            for _ in range(_MORE_TRIES):
                with suppress(ChangedError):
                    return self._merge_and_write()
            return self._merge_and_write()

    def _merge_and_write(self) -> None:
        main, backup = self._read(self._file), self._read(self._backup)
        self._adopt(main, backup)
        self._clear_damage(main, backup)
        if self.value != main.value:
            write_with_backup(self._file, self._form.encode(self.value), main.seen)
        self._unsaved.clear()
        self._stored = self.value
        self._told.clear()

    def _adopt(self, main: _Found[T], backup: _Found[T]) -> None:
        self.is_foreign = False
        # If both files have gone while the game runs, what it last saw is the best there is.
        choices = (main.value, backup.value, self._stored)
        self.value = self._stored = next(each for each in choices if each is not None)
        for edit in self._unsaved:
            self.value = edit(self.value)

    def _clear_damage(self, main: _Found[T], backup: _Found[T]) -> None:
        name = self._file.name
        outcome = "There was no usable backup" if backup.value is None else "Its backup is in use"
        if backup.damage:
            kept = _set_aside(self._backup)
            self._report(f"The backup of {name} was damaged, and is kept as {kept}.")
        if main.damage:
            kept = _set_aside(self._file)
            self._report(
                f"{name} was damaged ({main.damage}). "
                f"{outcome}, and the damaged file is kept as {kept}."
            )
        elif main.value is None and backup.value is not None:
            self._report(f"{name} was missing. {outcome}.")

    def _read(self, file: Path) -> _Found[T]:
        try:
            data = read_bytes(file)
        except UnreadableError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return _Found()
            raise
        try:
            value = self._known[data] if data in self._known else self._form.decode(data)
        except TooNewError as error:
            raise TooNewError(file, *error.problems) from error
        except ContentError as error:
            return _Found(damage=error.problems[0])
        return _Found(value, seen=fingerprint(data))

    def _remember(self, data: bytes, value: T) -> None:
        # Three are in play at a save: the new data, the file and its backup.
        self._known = dict([*self._known.items(), (data, value)][-3:])

    @contextmanager
    def _reporting(self, verb: str) -> Iterator[None]:
        failed = f"{self._file.name} could not be {verb}"
        try:
            yield
        except TooNewError as error:
            self.is_foreign = True
            self._report(
                f"{_name_in(error)} is from a newer Scott Fu, so it is left as it is "
                "and changes are not saved."
            )
        except UnreadableError as error:
            self.is_foreign = True
            self._report(f"{_name_in(error)} is left as it is ({error.problems[0]}).")
        except Timeout:
            self._report(f"{failed}: another copy of the game is holding it.")
        except ChangedError:
            self._report(f"{failed}: another program is changing it.")
        except OSError as error:
            self._report(f"{failed}: {error.strerror or error}. You can play on.")

    def _report(self, trouble: str) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            _log.warning("%s", trouble)
            self._tell(trouble)


def _name_in(error: ContentError) -> str:
    return Path(str(error.source)).name


def _make_folder(folder: Path) -> None:
    for each in (folder, *folder.parents):
        if each.is_file():
            raise NotADirectoryError(f"{each} is a file, not a folder")
    folder.mkdir(parents=True, exist_ok=True)


def _set_aside(file: Path) -> str:
    names = (file.with_name(f"{file.name}.damaged-{number}") for number in count(1))
    return file.rename(next(name for name in names if not name.exists())).name
