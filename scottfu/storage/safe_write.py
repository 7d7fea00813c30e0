"""Writes a file so that a crash or power cut at any moment leaves the old data or the new."""

import os
import time
from contextlib import suppress
from pathlib import Path

_RENAME_PAUSES = (0.01, 0.05, 0.2)
"""Seconds. Windows will not replace a file while a virus scanner or another copy is reading it."""


def backup_of(file: Path) -> Path:
    return file.with_name(f"{file.name}.bak")


def write_safely(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    _replace(file, data)


def write_with_backup(file: Path, data: bytes) -> None:
    # The backup is a copy, not a rename, so that there is never a moment without the file.
    _replace(backup_of(file), file.read_bytes() if file.exists() else data)
    _replace(file, data)


def _replace(file: Path, data: bytes) -> None:
    if file.is_symlink():
        # People link their settings into a synced folder; the link must outlive the write.
        file = Path(os.path.realpath(file))
    draft = file.with_name(f"{file.name}.tmp")
    try:
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        _rename_patiently(draft, file)
    except OSError:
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
