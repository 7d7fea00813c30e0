"""Leaves out what lies hidden in a pile, so that a pile costs little more to draw than its top."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

T = TypeVar("T")

MOST_DRAWN = 48
"""Up to this many on a screen are all drawn, however they lie."""
_APART = 10
"""World units. It is the editor's grid, so that all that is put down side by side is drawn."""

StackKey = tuple[Hashable, float, float]
"""What something looks like, and its x and y in world units."""


def cull_stacked(things: Sequence[T], key_of: Callable[[T], StackKey]) -> Sequence[T]:
    """All of a few. Of many, only the last of those that look alike and lie together."""
    if len(things) <= MOST_DRAWN:
        return things
    looks = enumerate(map(key_of, things))
    tops = {(like, x // _APART, y // _APART): index for index, (like, x, y) in looks}
    return [things[index] for index in sorted(tops.values())]
