"""A player who does what no bot would: any button at any moment, wherever he happens to be."""

from collections.abc import Iterable, Iterator
from random import Random

from scottfu.bots.registry import make_bot
from scottfu.bots.sight import Sight
from scottfu.data.moves import Button
from scottfu.sim.command import LEFT, RIGHT, WAIT, Command
from scottfu.sim.level import progression
from scottfu.sim.world import World

MONKEY = "monkey"

_GUIDED_TICKS = (20, 200)
_WILD_TICKS = (10, 120)
_CHANGES_GRIP = 0.12
_PRESSES = 0.2
_SITS_OUT = 0.08
"""The share of a partner's wild spells that he spends out of the game."""
_METER_FILLS_EVERY_TICKS = 90


class Monkey:
    """Lets the novice lead him to ledges, pits and fights, and runs wild there in spells."""

    def __init__(self, seed: int, player: int) -> None:
        self._random = Random(f"{seed} {player}")
        self._guide = make_bot("novice", seed, player)
        self._partner = player > 0
        self._immortal = Random(seed).choice((True, False))
        self._wild, self._spell_left, self._grip = True, 0, WAIT

    def command(self, sight: Sight) -> Command:
        random, guided = self._random, self._guide.command(sight)
        if not self._spell_left:
            self._wild = not self._wild
            self._spell_left = random.randint(*(_WILD_TICKS if self._wild else _GUIDED_TICKS))
            self._grip = guided._replace(seated=not self._partner or random.random() > _SITS_OUT)
        self._spell_left -= 1
        return (self._at_random() if self._wild else guided)._replace(immortal=self._immortal)

    def _at_random(self) -> Command:
        random = self._random
        if random.random() < _CHANGES_GRIP:
            self._grip = self._grip._replace(
                move=random.choice((LEFT, 0, RIGHT, RIGHT)),
                down=random.choice((True, False, False, False)),
                holding=random.choice((True, False)),
            )
        press = random.choice(list(Button)) if random.random() < _PRESSES else None
        return self._grip._replace(press=press)


def indulged(worlds: Iterable[World], seed: int) -> Iterator[World]:
    """Starts at any checkpoint and keeps the meters full, so that little is out of his reach."""
    for world in worlds:
        if not world.tick and (stop := Random(seed).randrange(len(world.plan.stops))):
            progression.start_at(world, stop)
        if world.tick % _METER_FILLS_EVERY_TICKS == 0:
            for player in world.players:
                player.meter = world.tuning.full_meter
        yield world
