"""`scottfu.log`, in the player's data folder."""

import logging
import platform
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from scottfu import __version__

MOST_BYTES = 256 * 1024
"""A full log becomes `scottfu.log.old`, in place of the one before."""
MOST_BYTES_AN_ENTRY = 32 * 1024

_LOCK_PATIENCE_SECONDS = 0.1


class Log(logging.Handler):
    """Holds the file only while it writes, so that two copies of the game can share it."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.file = folder.absolute() / "scottfu.log"
        self.failed = False
        """Whether the disk refused the latest entry."""
        self._introduced = False
        self.setFormatter(logging.Formatter("%(asctime)s [%(process)d] %(levelname)s %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        entry = _shortened(_encoded(self.format(record)))
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            with ExitStack() as held:
                # An entry matters more than its turn.
                with suppress(OSError):
                    held.enter_context(FileLock(f"{self.file}.lock", _LOCK_PATIENCE_SECONDS))
                self._append(entry)
        except OSError:
            self.failed = True
        else:
            self.failed = False

    def _append(self, entry: bytes) -> None:
        versions = _encoded(_versions())
        with suppress(FileNotFoundError):
            if self.file.stat().st_size + len(versions) + len(entry) > MOST_BYTES:
                self._retire()
        introduce = not (self._introduced and self.file.exists())
        with self.file.open("ab") as stream:
            stream.write(versions + entry if introduce else entry)
        self._introduced = True

    def _retire(self) -> None:
        try:
            self.file.replace(f"{self.file}.old")
        except OSError:
            # Windows will not rename a file that is open in a viewer.
            self.file.write_bytes(b"")
            self._introduced = False


@contextmanager
def logging_to(folder: Path) -> Iterator[Log]:
    log, logger = Log(folder), logging.getLogger("scottfu")
    logger.setLevel(logging.INFO)
    logger.addHandler(log)
    try:
        yield log
    finally:
        logger.removeHandler(log)


def _versions() -> str:
    # `platform.platform` would flash a console window on Windows.
    if sys.platform == "win32":
        system = "Windows {}.{}.{}".format(*sys.getwindowsversion())
    else:
        system = f"{platform.system()} {platform.release()} {platform.machine()}"
    return f"Scott Fu {__version__}, Python {platform.python_version()}, {system}"


def _encoded(line: str) -> bytes:
    return f"{line}\n".encode(errors="backslashreplace")


def _shortened(entry: bytes) -> bytes:
    """Keeps both ends, since a traceback's cause comes last."""
    if len(entry) <= MOST_BYTES_AN_ENTRY:
        return entry
    half = MOST_BYTES_AN_ENTRY // 2
    return (entry[:half] + b"\n[...]\n" + entry[-half:]).decode(errors="ignore").encode()
