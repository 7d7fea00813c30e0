"""Makes standard output and error safe to print to, however the game was started."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

_PARENT_PROCESS = -1


def prepare_streams() -> None:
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
    with suppress(OSError, RuntimeError):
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
