"""The bots by name."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from scottfu.bots.agile.simple import Jumper, Kicker, Masher, OneButtonPlayer
from scottfu.bots.limits import EXPERT, NOVICE, Limits
from scottfu.bots.plain.players import PlainHuman, PlainKicker, PlainMasher
from scottfu.bots.script import Script
from scottfu.bots.sight import Bot, Sight, Thinker
from scottfu.bots.thought import Thought
from scottfu.sim.command import Command
from scottfu.sim.rng import Rng


class BotFactories(NamedTuple):
    """The two versions of one bot."""

    plain: Callable[[Rng], Bot]
    agile: Callable[[Rng], Bot]
    """For a hero who can jump."""


def _agile_human(rng: Rng, limits: Limits) -> Bot:
    # Imported here because a launch needs his planner only if it comes to the demo.
    from scottfu.bots.agile.human import AgileHuman

    return AgileHuman(rng, limits)


BOTS = {
    "idle": BotFactories(lambda _: Script(()), lambda _: Script(())),
    "masher": BotFactories(PlainMasher, Masher),
    "kicker": BotFactories(lambda _: PlainKicker(), lambda _: Kicker()),
    "jumper": BotFactories(lambda _: PlainKicker(), lambda _: Jumper()),
    "one_button": BotFactories(PlainMasher, lambda _: OneButtonPlayer()),
    "novice": BotFactories(
        partial(PlainHuman, limits=NOVICE),
        partial(_agile_human, limits=NOVICE),
    ),
    "expert": BotFactories(
        partial(PlainHuman, limits=EXPERT),
        partial(_agile_human, limits=EXPERT),
    ),
}


class _Bot(Thinker):
    """Settles how to play once it has seen its hero."""

    def __init__(self, factories: BotFactories, rng: Rng) -> None:
        self._factories, self._rng = factories, rng
        self._player: Bot | None = None

    def command(self, sight: Sight) -> Command:
        return (self._player or self._settle(sight)).command(sight)

    def think(self, sight: Sight) -> Thought[Command]:
        player = self._player or self._settle(sight)
        if isinstance(player, Thinker):
            return (yield from player.think(sight))
        return player.command(sight)

    def _settle(self, sight: Sight) -> Bot:
        make = self._factories.agile if sight.hero.kind.jump_speed else self._factories.plain
        self._player = make(self._rng)
        return self._player


def make_bot(name: str, seed: int, player: int = 0) -> Thinker:
    """It is good for one stage."""
    # Its random numbers must differ from the world's, and from its partner's.
    return _Bot(BOTS[name], Rng(~seed - (player << 32)))
