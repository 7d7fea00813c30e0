"""A person's limits. They define the bots: balance is tuned in the game, never here."""

from typing import NamedTuple

from scottfu.sim.rng import Rng

TICKS_PER_MASH = 6
TICKS_PER_TAP = 2
"""For which an arrow is down, and then up, in a double tap."""
_SHORTEST_FUMBLE = 6
_LONGEST_FUMBLE = 18


class Limits(NamedTuple):
    """A bot's reaction time, timing and error rate."""

    delay: int
    """How many ticks late it sees."""
    scatter: int
    """The most ticks by which a catch is early or late. Small errors are the commonest."""
    fumbles_one_in: int | None = None

    def fumbles(self, rng: Rng) -> bool:
        return self.fumbles_one_in is not None and rng.below(self.fumbles_one_in) == 0

    def timing_error(self, rng: Rng) -> int:
        """Ticks late or, below 0, early."""
        return rng.below(self.scatter + 1) - rng.below(self.scatter + 1)

    def odds_of_missing(self, lead: int, window: int) -> float:
        """For a tap that is meant to come `lead` ticks before the blow."""
        sides = self.scatter + 1
        misses = (e for e in range(1 - sides, sides) if not 0 <= lead - e < window)
        return sum(sides - abs(error) for error in misses) / sides**2


NOVICE = Limits(delay=20, scatter=6, fumbles_one_in=6)
EXPERT = Limits(delay=12, scatter=4)
NO_LIMITS = Limits(delay=0, scatter=0)
"""For finding the way, which the bots with no plan do without fault."""


def fumble_ticks(rng: Rng) -> int:
    """For how long a late or wrong decision stands."""
    return _SHORTEST_FUMBLE + rng.below(_LONGEST_FUMBLE - _SHORTEST_FUMBLE + 1)
