"""One versioned JSON file of player data, kept safe from crashes, damage and other copies."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Generic, NamedTuple

from filelock import FileLock, Timeout

from scottfu.data.reader.documents import TooNewError, UnreadableError, read_bytes
from scottfu.data.reader.problems import ContentError, Problem
from scottfu.language import N_, cause_of
from scottfu.storage.formats import Format, T
from scottfu.storage.safe_write import ChangedError, backup_of, fingerprint, write_with_backup

LOCK_PATIENCE_SECONDS = 2

_MORE_TRIES = 2
"""At a write during which the file was changed by a program that knows nothing of the lock."""

# Translators: {file} is a file's name, and {cause} is a reason such as "Permission denied".
_NOT_READ, _NOT_SAVED, _NOT_REPAIRED, _STILL_DAMAGED = (
    N_("{file} could not be read: {cause}."),
    N_("{file} could not be saved: {cause}."),
    N_("{file} could not be repaired: {cause}."),
    N_("{file} is damaged, and could not be repaired: {cause}."),
)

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
        with self._reporting(_NOT_READ):
            main = self._read(self._file)
            backup = self._read(self._backup) if main.value is None else _Found()
            self._adopt(main, backup)
            needs_repair = main.value is None and (main != _Found() or backup != _Found())
        if needs_repair:
            with self._reporting(_NOT_REPAIRED if main.damage is None else _STILL_DAMAGED):
                self._save(LOCK_PATIENCE_SECONDS)

    def change(self, edit: Callable[[T], T]) -> None:
        """`edit` is applied again to what is on disk now, so that two copies lose nothing."""
        changed = edit(self.value)
        try:
            data = self._form.encode(changed)
            self._remember(data, self._form.decode(data))
        except ContentError as error:
            # Written out, this would be taken for damage at the next start.
            name, cause = self._file.name, error.problems[0].told
            self._report(N_("A change to {file} was not kept ({cause}).", file=name, cause=cause))
            return
        self.value = changed
        self._unsaved.append(edit)
        with self._reporting(_NOT_SAVED):
            # A copy that hangs with the lock must not stall every later change as well.
            self._save(0 if self._told else LOCK_PATIENCE_SECONDS)

    def flush(self) -> None:
        """Try again to save any changes that the disk refused."""
        if self._unsaved:
            with self._reporting(_NOT_SAVED):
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
        if backup.damage:
            # Translators: both fields are files' names.
            trouble = N_("The backup of {file} was damaged, and is kept as {copy}.")
            self._report(trouble.format(file=name, copy=_set_aside(self._backup)))
        if main.damage:
            # Translators: {file} and {copy} are files' names, and {cause} is the mistake in one.
            trouble = (
                N_(
                    "{file} was damaged ({cause}). "
                    "There was no usable backup, and the damaged file is kept as {copy}."
                )
                if backup.value is None
                else N_(
                    "{file} was damaged ({cause}). "
                    "Its backup is in use, and the damaged file is kept as {copy}."
                )
            )
            copy = _set_aside(self._file)
            self._report(trouble.format(file=name, cause=main.damage.told, copy=copy))
        elif main.value is None and backup.value is not None:
            self._report(N_("{file} was missing. Its backup is in use.", file=name))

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
    def _reporting(self, failed: str) -> Iterator[None]:
        told = partial(failed.format, file=self._file.name)
        try:
            yield
        except TooNewError as error:
            self.is_foreign = True
            self._report(
                N_(
                    "{file} is from a newer Scott Fu, so it is left as it is "
                    "and changes are not saved.",
                    file=_name_in(error),
                )
            )
        except UnreadableError as error:
            self.is_foreign = True
            name, cause = _name_in(error), error.problems[0].told
            self._report(N_("{file} is left as it is ({cause}).", file=name, cause=cause))
        except Timeout:
            # Translators: why a file could not be saved.
            self._report(told(cause=N_("another copy of the game is holding it")))
        except ChangedError:
            # Translators: why a file could not be saved.
            self._report(told(cause=N_("another program is changing it")))
        except OSError as error:
            # Translators: {trouble} is a whole sentence, about a file that could not be saved.
            self._report(N_("{trouble} You can play on.", trouble=told(cause=cause_of(error))))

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
            raise NotADirectoryError(N_("{path} is a file, not a folder", path=str(each)))
    folder.mkdir(parents=True, exist_ok=True)


def _set_aside(file: Path) -> str:
    names = (file.with_name(f"{file.name}.damaged-{number}") for number in count(1))
    return file.rename(next(name for name in names if not name.exists())).name
