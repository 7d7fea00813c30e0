"""Makes standard output and error safe to print to, however the game was started."""

import io
import os
import sys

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


def _borrow_console() -> bool:
    """Joins the terminal that started the game, if one did."""
    if sys.platform != "win32":
        return False
    import ctypes

    return bool(ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS))
