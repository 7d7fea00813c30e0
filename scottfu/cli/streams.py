"""Makes standard output and error safe to print to, however the game was started."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import TextIO, cast

_PARENT_PROCESS = -1


class ReaderGoneError(Exception):
    """Whoever read standard output has what they wanted, as with `| head`."""


class OutputError(Exception):
    """Standard output cannot be written, as on a full disk."""


class _Guard:
    """A stream whose failure is not an `OSError`, which argparse would swallow and a command
    could take for a file's. It fails once, and drops whatever is printed after that.
    """

    def __init__(self, stream: TextIO, *, raises: bool) -> None:
        self._stream, self._raises = stream, raises

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if not self._stream.closed:
            with self._watching():
                self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        if not self._stream.closed:
            with self._watching():
                self._stream.flush()

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Or Python would try the buffer again as it exits, and change the exit code.
            with suppress(OSError):
                self._stream.close()
            if self._raises:
                failure = ReaderGoneError if _is_closed_pipe(error) else OutputError
                raise failure(error.strerror) from error


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Printing may raise `ReaderGoneError` or `OutputError`. Standard error never raises, since
    there is nowhere left to tell of it.
    """
    _prepare_streams()
    output, errors = _Guard(sys.stdout, raises=True), _Guard(sys.stderr, raises=False)
    with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, errors)):
        yield


def _is_closed_pipe(error: OSError) -> bool:
    windows_way = error.errno == errno.EINVAL and sys.platform == "win32"
    return isinstance(error, BrokenPipeError) or windows_way


def _prepare_streams() -> None:
    # A windowed program on Windows has no streams unless they were redirected.
    if sys.stdout is None or sys.stderr is None:
        target = "CONOUT$" if _borrow_console() else os.devnull
        stream = open(target, "w", encoding="utf-8", buffering=1)  # noqa: SIM115, PTH123
        sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream
    for each in (sys.stdout, sys.stderr):
        if isinstance(each, io.TextIOWrapper):
            # A level's name may hold letters that the console's encoding lacks.
            each.reconfigure(errors="backslashreplace")


def nobody_reads_streams() -> bool:
    """True after a double click or a shortcut; false in a terminal, and for a script's pipes."""
    if sys.platform == "win32":
        return getattr(sys.stderr, "name", None) == os.devnull
    in_terminal = sys.stdin is not None and sys.stdin.isatty()
    return not in_terminal and _goes_unread(sys.stdout) and _goes_unread(sys.stderr)


def _goes_unread(stream: TextIO) -> bool:
    """Desktops send a program's output to nowhere, to the journal or to the session's log."""
    with suppress(OSError, ValueError, RuntimeError):
        found = os.fstat(stream.fileno())
        if os.environ.get("JOURNAL_STREAM") == f"{found.st_dev}:{found.st_ino}":
            return True
        sinks = (Path(os.devnull), Path.home() / ".xsession-errors")
        return any(os.path.samestat(found, sink.stat()) for sink in sinks)
    return False


def _borrow_console() -> bool:
    """Joins the terminal that started the game, if one did."""
    if sys.platform != "win32":
        return False
    import ctypes

    return bool(ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS))
