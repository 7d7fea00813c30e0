"""The fixed-step loop: 60 ticks a second, however fast or slowly frames are drawn."""

import time
from collections.abc import Callable
from typing import Protocol

from scottfu.data.rules import TICKS_PER_SECOND

MOST_TICKS_A_FRAME = 5
"""After a longer stall, such as the window being dragged, the rest of the time is dropped."""

_NANOSECONDS = 10**9


class Game(Protocol):
    """What the loop drives."""

    running: bool

    @property
    def frame_rate(self) -> float:
        """The most frames a second worth drawing just now."""

    def read_input(self) -> None: ...

    def tick(self) -> None: ...

    def draw(self, blend: float) -> None:
        """`blend` is how far time has got from the last tick to the next, from 0 to 1."""


def run(
    game: Game,
    clock: Callable[[], int] = time.perf_counter_ns,
    sleep: Callable[[float], None] = time.sleep,
) -> None:
    before = next_frame = clock()
    owed = 0  # in billionths of a tick, so that nothing is lost to rounding
    while game.running:
        now = clock()
        ticks, owed = divmod(owed + (now - before) * TICKS_PER_SECOND, _NANOSECONDS)
        before = now
        game.read_input()
        for _ in range(min(ticks, MOST_TICKS_A_FRAME)):
            game.tick()
        game.draw(owed / _NANOSECONDS)
        finished = clock()
        next_frame = max(finished, next_frame + round(_NANOSECONDS / game.frame_rate))
        sleep((next_frame - finished) / _NANOSECONDS)
