"""The lines in the list of custom levels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scottfu.content.levels import Stage
from scottfu.ui.colors import Color
from scottfu.ui.menu import Button


class Details(NamedTuple):
    title: str
    tag: str
    color: Color
    buttons: Sequence[Button]
    stage: Stage | None = None
    note: str = ""
    """Shown in place of the best scores."""


@dataclass
class Entry:
    key: object
    read: Callable[[], Details]

    @cached_property
    def details(self) -> Details:
        """Read when first shown, so that a long list opens at once."""
        return self.read()
