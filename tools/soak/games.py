"""The games of a soak. Each follows from its number alone, so any one can be played again."""

import traceback
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import cycle, product
from random import Random
from typing import NamedTuple

from scottfu.bots.autoplay import autoplay, new_session
from scottfu.bots.registry import BOTS, make_bot
from scottfu.data.boss_rush import rush_rules
from scottfu.data.derived_modes import BOSS_RUSH, SURVIVAL
from scottfu.data.rules import TICKS_PER_SECOND, Rules, load_rules
from scottfu.data.survival import survival_rules
from scottfu.data.tuning import NORMAL
from scottfu.sim.world import World
from tools.soak.faults import fault_in
from tools.soak.monkey import MONKEY, Monkey, indulged
from tools.soak.screen import Screen

TICKS_A_STAGE = 15 * 60 * TICKS_PER_SECOND
"""A stage or a wave that takes longer has timed out."""
PLAYERS = (*BOTS, MONKEY)
STINTS = {"idle": 60 * TICKS_PER_SECOND, MONKEY: 120 * TICKS_PER_SECOND}
"""Ticks for a player who is not trying to finish."""
_ENDLESS = 2**62
_CLASSIC_REPEATS = 8
"""Classic has one of everything, so it would otherwise hardly be played."""
_SURVIVAL_REPEATS = 2


class Game(NamedTuple):
    mode: str
    stage: int | None
    difficulty: str
    cast: tuple[str, ...]
    bot: str

    def __str__(self) -> str:
        where = f"{self.mode} {self.stage}" if self.stage else self.mode
        return f"{where}, {self.difficulty}, {self.bot} as {' and '.join(self.cast)}"


class Result(NamedTuple):
    number: int
    game: Game
    ticks: int
    fault: str | None


def game_count() -> int:
    """So many in a row take in every combination."""
    return len(_games())


def game_of(number: int) -> Game:
    return _games()[number % game_count()]


def play(number: int, *, draw: bool = False) -> Result:
    """Plays the game of that number, which is also its seed."""
    game, ticks, began = game_of(number), 0, 0
    stint = STINTS.get(game.bot)
    fault = stage = None
    screen = Screen(number) if draw else None
    try:
        for ticks, world in enumerate(_worlds(game, number)):
            if world.stage is not stage:
                stage, began = world.stage, ticks
            fault = fault_in(world) or (screen.fault_in(world) if screen else None)
            if ticks - began > TICKS_A_STAGE:
                fault = fault or f"tick {world.tick}: timeout"
            if fault or ticks == stint:
                break
    except Exception:
        fault = traceback.format_exc()
    return Result(number, game, ticks, fault)


def _worlds(game: Game, seed: int) -> Iterator[World]:
    bots = partial(Monkey, seed) if game.bot == MONKEY else partial(make_bot, game.bot, seed)
    session = new_session(game.mode, seed, game.cast, game.difficulty, game.stage)
    played = autoplay(session, bots, _ENDLESS)
    return indulged(played, seed) if game.bot == MONKEY else played


@cache
def _games() -> list[Game]:
    """Every combination, shuffled so that a short soak has some of each kind."""
    story = load_rules("story")
    stages = range(1, len(story.tuning.levels) + 1)
    unlocked = [each for each in story.difficulties if each not in story.usual_difficulties]
    choices = [
        *product(["story"], stages, story.usual_difficulties, _casts(story), PLAYERS),
        *_each_in_turn(product(["story"], stages, unlocked), _casts(story)),
        *_each_in_turn(product([BOSS_RUSH], [None], story.difficulties), _casts(rush_rules())),
        *[*product(["classic"], [None], [NORMAL], _casts(load_rules("classic")), PLAYERS)]
        * _CLASSIC_REPEATS,
        *[*product([SURVIVAL], [None], [NORMAL], _casts(survival_rules()), PLAYERS)]
        * _SURVIVAL_REPEATS,
    ]
    Random(0).shuffle(choices)
    return [Game(*each) for each in choices]


def _each_in_turn(
    settings: Iterable[tuple[str, int | None, str]], casts: list[tuple[str, ...]]
) -> Iterator[tuple[str, int | None, str, tuple[str, ...], str]]:
    """Every bot in every setting, with the casts taking turns, since these games are long."""
    for (setting, bot), cast in zip(product(settings, PLAYERS), cycle(casts)):
        yield *setting, cast, bot


def _casts(rules: Rules) -> list[tuple[str, ...]]:
    """Each hero alone, and leading one party. The parties are of each size in turn."""
    heroes, sizes = rules.tuning.heroes, range(2, rules.tuning.most_players + 1)
    parties = [(heroes * size)[n : n + size] for n, size in zip(range(len(heroes)), cycle(sizes))]
    return [*((hero,) for hero in heroes), *parties]
