"""The bots by name."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from scottfu.bots.agile import human as agile_human
from scottfu.bots.agile import simple as agile_simple
from scottfu.bots.limits import EXPERT, NOVICE
from scottfu.bots.plain import human as plain_human
from scottfu.bots.plain import simple as plain_simple
from scottfu.bots.script import Script
from scottfu.bots.sight import Bot, Sight
from scottfu.sim.command import Command
from scottfu.sim.rng import Rng


class BotFactories(NamedTuple):
    """The two versions of one bot."""

    plain: Callable[[Rng], Bot]
    agile: Callable[[Rng], Bot]
    """For a hero who can jump."""


BOTS = {
    "idle": BotFactories(lambda _: Script(()), lambda _: Script(())),
    "masher": BotFactories(plain_simple.PlainMasher, agile_simple.Masher),
    "kicker": BotFactories(lambda _: plain_simple.PlainKicker(), lambda _: agile_simple.Kicker()),
    "jumper": BotFactories(lambda _: plain_simple.PlainKicker(), lambda _: agile_simple.Jumper()),
    "novice": BotFactories(
        partial(plain_human.PlainHuman, limits=NOVICE),
        partial(agile_human.AgileHuman, limits=NOVICE),
    ),
    "expert": BotFactories(
        partial(plain_human.PlainHuman, limits=EXPERT),
        partial(agile_human.AgileHuman, limits=EXPERT),
    ),
}


class _Bot:
    """Settles how to play once it has seen its hero."""

    def __init__(self, factories: BotFactories, rng: Rng) -> None:
        self._factories, self._rng = factories, rng
        self._player: Bot | None = None

    def command(self, sight: Sight) -> Command:
        if self._player is None:
            make = self._factories.agile if sight.hero.kind.jump_speed else self._factories.plain
            self._player = make(self._rng)
        return self._player.command(sight)


def make_bot(name: str, seed: int, player: int = 0) -> Bot:
    """It is good for one stage."""
    # Its random numbers must differ from the world's, and from its partner's.
    return _Bot(BOTS[name], Rng(~seed - (player << 32)))
