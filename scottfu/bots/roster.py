"""The bots by name."""

from collections.abc import Callable

from scottfu.bots.human import Human
from scottfu.bots.sight import Player
from scottfu.bots.simple import Idle, Kicker, Masher
from scottfu.sim.dice import Dice

# The delays and the error rate define these bots; balance is tuned in the game, never here.
BOTS: dict[str, Callable[[Dice], Player]] = {
    "idle": lambda _: Idle(),
    "masher": Masher,
    "kicker": lambda _: Kicker(),
    "novice": lambda dice: Human(dice, delay=20, fumbles_one_in=6),
    "expert": lambda dice: Human(dice, delay=12),
}


def make_bot(name: str, seed: int) -> Player:
    # Its dice must not roll the same numbers as the world's.
    return BOTS[name](Dice(~seed))
