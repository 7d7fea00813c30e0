"""Writes a file so that a crash or power cut at any moment leaves the old data or the new."""

import hashlib
import os
import secrets
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from scottfu.data.reader.documents import LARGEST_FILE
from scottfu.language import N_

_RENAME_PAUSES = (0.01, 0.05, 0.2)
"""Seconds. Windows will not replace a file while a virus scanner or another copy is reading it."""


class ChangedError(Exception):
    """A file is no longer what the player last saw."""

    def __init__(self, found: str | None) -> None:
        # Translators: why a file was left alone: another program has been at it.
        super().__init__(N_("it has changed") if found else N_("it has gone"))
        self.found = found
        """Its fingerprint now."""


def backup_of(file: Path) -> Path:
    return file.with_name(f"{file.name}.bak")


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint_of(file: Path) -> str | None:
    """None if there is no such file. It covers as much as the game would read."""
    try:
        with file.open("rb") as stream:
            return fingerprint(stream.read(LARGEST_FILE + 1))
    except (FileNotFoundError, NotADirectoryError):
        return None


def expect(file: Path, seen: str | None) -> None:
    """Raises `ChangedError` unless the file has that fingerprint."""
    if (found := fingerprint_of(file)) != seen:
        raise ChangedError(found)


def write_safely(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    _replace(file, data)


def write_with_backup(file: Path, data: bytes, seen: str | None) -> None:
    """As `write_if_unchanged`, but a new file has a backup too."""
    write_if_unchanged(file, data, seen)
    if not seen:
        # The data is saved by now, so a failure here must not look like a write to try again.
        with suppress(OSError):
            _replace(backup_of(file), data)


def write_if_unchanged(file: Path, data: bytes, seen: str | None) -> None:
    """Keeps what was there as the backup. Raises `ChangedError`."""
    expect(file, seen)
    file.parent.mkdir(parents=True, exist_ok=True)
    with _replacing(file, data):
        if seen:
            # A copy, not a rename, so that there is never a moment without the file.
            _replace(backup_of(file), file.read_bytes())
        # Again, since syncing to a slow disk gives another program time to write.
        expect(file, seen)


def write_new(choices: Iterable[Path], data: bytes) -> Path:
    """Writes the first of these files that does not exist, and returns it."""
    with claim(choices) as file:
        _replace(file, data)
    return file


@contextmanager
def claim(choices: Iterable[Path]) -> Iterator[Path]:
    """Takes the first free name by making an empty file, which only one program can do."""
    for file in choices:
        file.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            file.touch(exist_ok=False)
            break
    else:
        # Translators: why a new file could not be made.
        raise FileExistsError(N_("every name is taken"))
    try:
        yield file
    except OSError:
        file.unlink(missing_ok=True)
        raise


def _replace(file: Path, data: bytes) -> None:
    with _replacing(file, data):
        pass


@contextmanager
def _replacing(file: Path, data: bytes) -> Iterator[None]:
    """The data is on the disk when the block starts, and becomes the file if it ends well."""
    if file.is_symlink():
        # People link their settings into a synced folder; the link must outlive the write.
        file = Path(os.path.realpath(file))
    # A name of its own, or two copies of the game could each write half of it.
    draft = file.with_name(f"scottfu-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        yield
        _rename_patiently(draft, file)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(file.parent)


def _rename_patiently(draft: Path, file: Path) -> None:
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            draft.replace(file)
            return
        time.sleep(pause)
    draft.replace(file)


def _sync_folder(folder: Path) -> None:
    # Makes the rename itself durable. Windows cannot open a folder, and does not need to.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
