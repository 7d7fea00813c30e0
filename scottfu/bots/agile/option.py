"""What every choice of a bot's has in common."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from scottfu.bots.agile.forecast import Forecast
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
