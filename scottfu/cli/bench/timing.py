"""The benchmark's stopwatch."""

from collections.abc import Callable
from time import perf_counter


def milliseconds(
    work: Callable[..., object], *arguments: object, clock: Callable[[], float] = perf_counter
) -> float:
    start = clock()
    work(*arguments)
    return 1000 * (clock() - start)
