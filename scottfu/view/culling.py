"""Culls identical objects stacked on one spot, so that a crowded level stays cheap to draw."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

T = TypeVar("T")

MOST_DRAWN = 48
"""Up to this many on a screen are all drawn, however they lie."""
_APART = 10
"""World units. It matches the editor's grid, so objects in neighbouring cells are all drawn."""

StackKey = tuple[Hashable, float, float]
"""An object's appearance, and its x and y in world units. Those alike and close are a stack."""


def cull_stacked(things: Sequence[T], key_of: Callable[[T], StackKey]) -> Sequence[T]:
    """Keeps the last of each stack, in order. Up to `MOST_DRAWN` things are all kept."""
    if len(things) <= MOST_DRAWN:
        return things
    looks = enumerate(map(key_of, things))
    tops = {(like, x // _APART, y // _APART): index for index, (like, x, y) in looks}
    return [things[index] for index in sorted(tops.values())]
