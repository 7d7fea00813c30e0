"""`scottfu.log`, in the player's data folder."""

import logging
import platform
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from filelock import FileLock

from scottfu import __version__
from scottfu.cli.privacy import anonymous

MOST_BYTES = 256 * 1024
"""A full log becomes `scottfu.log.old`, in place of the one before."""
MOST_BYTES_AN_ENTRY = 32 * 1024

_LOCK_PATIENCE_SECONDS = 0.1


class Log(RotatingFileHandler):
    """Holds the file only while it writes, so that two copies of the game can share it."""

    def __init__(self, folder: Path) -> None:
        self.file = folder.absolute() / "scottfu.log"
        # The handler measures an entry in letters, so room is left for one of wide letters.
        room = MOST_BYTES - MOST_BYTES_AN_ENTRY
        super().__init__(self.file, maxBytes=room, backupCount=1, encoding="utf-8", delay=True)
        self.failed = False
        """Whether the disk refused the latest entry."""
        self._introduced = False
        self.setFormatter(logging.Formatter("%(asctime)s [%(process)d] %(levelname)s %(message)s"))

    def format(self, record: logging.LogRecord) -> str:
        """Each run, and each file, starts with the versions."""
        entry = _shortened(anonymous(super().format(record)))
        introduced = self._introduced and self.stream and self.stream.tell()
        return entry if introduced else f"{_versions()}\n{entry}"

    def emit(self, record: logging.LogRecord) -> None:
        self.failed = False
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            with ExitStack() as held:
                # An entry matters more than its turn.
                with suppress(OSError):
                    held.enter_context(FileLock(f"{self.file}.lock", _LOCK_PATIENCE_SECONDS))
                held.callback(self.close)
                super().emit(record)
        except OSError:
            self.failed = True
        self._introduced |= not self.failed

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        self.failed = True

    def rotation_filename(self, default_name: str) -> str:
        return f"{self.file}.old"

    def rotate(self, source: str, dest: str) -> None:
        # Windows will not rename a file that is open in a viewer. The next entry tries again.
        with suppress(OSError):
            super().rotate(source, dest)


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


def _shortened(entry: str) -> str:
    """Keeps both ends, since a traceback's cause comes last."""
    # A file's name need not be valid Unicode.
    data, half = entry.encode(errors="backslashreplace"), MOST_BYTES_AN_ENTRY // 2
    if len(data) > MOST_BYTES_AN_ENTRY:
        data = data[:half] + b"\n[...]\n" + data[-half:]
    return data.decode(errors="ignore")
