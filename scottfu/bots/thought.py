"""Thinking that can be put down and taken up again, so that it can share a frame with a screen."""

from collections.abc import Generator
from typing import TypeVar, cast

_Result = TypeVar("_Result")

Thought = Generator[None, None, _Result]
"""It pauses after each tick that it foresees, and returns what it has decided."""


def conclude(thought: Thought[_Result]) -> _Result:
    """Thinks it through with no pause."""
    try:
        while True:
            next(thought)
    except StopIteration as end:
        return cast(_Result, end.value)
