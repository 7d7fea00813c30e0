"""Turns Ctrl+C, a closed terminal or a system shutdown into a request to close the game."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

INTERRUPTED = 130
"""The exit code after Ctrl+C."""
HUNG_AFTER_SECONDS = 3
"""Ctrl+C breaks into a game that has still not closed this long after it was asked to."""

# Windows has no SIGHUP, and only Windows has SIGBREAK.
_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_ENDINGS = [each for each in signal.Signals if each.name in _NAMES]


class CloseRequest:
    """A signal is only noted, so that it never cuts a tick or a save in half."""

    def __init__(self) -> None:
        self.exit_code = 0
        self._made_at: float | None = None
        self._stop: Callable[[], None] = lambda: None

    def pass_to(self, stop: Callable[[], None]) -> None:
        """Calls `stop` when the request is made, or at once if it was made during loading."""
        self._stop = stop
        if self._made_at is not None:
            stop()

    def make(self, number: int, _frame: object) -> None:
        if self._made_at is None:
            self._made_at = time.monotonic()
        self._stop()
        if number == signal.SIGINT:
            self.exit_code = INTERRUPTED
            if time.monotonic() - self._made_at > HUNG_AFTER_SECONDS:
                raise KeyboardInterrupt


@contextmanager
def signals_ask_to_close() -> Iterator[CloseRequest]:
    request = CloseRequest()
    with ExitStack() as restore:
        for ending in _ENDINGS:
            # `nohup` starts a program with SIGHUP ignored, and means it to stay so.
            if signal.getsignal(ending) not in (signal.SIG_IGN, None):
                restore.callback(signal.signal, ending, signal.signal(ending, request.make))
        yield request
