"""Writes a file so that a crash or power cut at any moment leaves the old data or the new."""

import os
from contextlib import suppress
from pathlib import Path


def backup_of(file: Path) -> Path:
    return file.with_name(f"{file.name}.bak")


def write_with_backup(file: Path, data: bytes) -> None:
    # The backup is a copy, not a rename, so that there is never a moment without the file.
    _replace(backup_of(file), file.read_bytes() if file.exists() else data)
    _replace(file, data)


def _replace(file: Path, data: bytes) -> None:
    draft = file.with_name(f"{file.name}.tmp")
    try:
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(file.parent)


def _sync_folder(folder: Path) -> None:
    # Makes the rename itself durable. Windows cannot open a folder, and does not need to.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
