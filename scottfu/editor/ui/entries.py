"""The lines in the list of custom levels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scottfu.data.levels import Stage
from scottfu.gfx.colors import Color
from scottfu.ui.menu import MenuButton


class Details(NamedTuple):
    title: str
    tag: str
    color: Color
    buttons: Sequence[MenuButton]
    stage: Stage | None = None
    note: str = ""
    """Shown in place of the best scores."""


@dataclass
class LevelEntry:
    key: object
    read: Callable[[], Details]

    @cached_property
    def details(self) -> Details:
        """Read when first shown, so that a long list opens at once."""
        return self.read()
