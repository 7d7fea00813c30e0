"""A person's limits. They define the bots: balance is tuned in the game, never here."""

from typing import NamedTuple

from scottfu.sim.rng import Rng

TICKS_PER_MASH = 6
_SHORTEST_FUMBLE = 6
_LONGEST_FUMBLE = 18


class Limits(NamedTuple):
    """A bot's reaction time and error rate."""

    delay: int
    """How many ticks late it sees."""
    fumbles_one_in: int | None = None

    def fumbles(self, rng: Rng) -> bool:
        return self.fumbles_one_in is not None and rng.below(self.fumbles_one_in) == 0


NOVICE = Limits(delay=20, fumbles_one_in=6)
EXPERT = Limits(delay=12)


def fumble_ticks(rng: Rng) -> int:
    """For how long a late or wrong decision stands."""
    return _SHORTEST_FUMBLE + rng.below(_LONGEST_FUMBLE - _SHORTEST_FUMBLE + 1)
