"""What every choice of a bot's has in common."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.thought import Thought
from scottfu.sim.command import Command


class Option(NamedTuple):
    """Something that the hero could do next."""

    name: str
    play: Callable[[Forecast], Iterator[Command]]
    """Each command is played on the forecast before the next is asked for."""
    lead_in: Forecast | None = None
    """The forecast to go on with, if the option's first commands have been played already."""
    situation: Hashable = None
    """The same for options of this name that are likely to be worth the same."""


Search = Iterator[Option | None]
"""Options as they are found by playing ahead. None is a pause, as in a `Thought`."""


class Approach(NamedTuple):
    """A way of closing in, and the options that it leads to."""

    options: Search
    """Reading them plays the approach forward, so one that is passed over costs nothing."""
    situation: Hashable = None
    """The same for approaches that are likely to be worth the same."""

    def explore(self) -> Thought[list[Option]]:
        found = []
        for option in self.options:
            if option:
                found.append(option)
            yield
        return found
