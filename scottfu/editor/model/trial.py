"""The bot's test of whether a level can be beaten, run a tick at a time."""

from dataclasses import dataclass, field
from typing import Literal

from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.levels import Stage
from scottfu.data.progress import fresh
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.session.modes import Mode
from scottfu.session.session import Session
from scottfu.sim.events import LifeLost
from scottfu.sim.snapshot import Outcome
from scottfu.sim.units import SUBUNITS

TRIES = 3
"""A defeat may be bad luck, so the bot gets this many games."""

_PATIENCE_TICKS = 30 * TICKS_PER_SECOND
_PATIENCE_IN_A_FIGHT_TICKS = 180 * TICKS_PER_SECOND
_TRAIL_EVERY_TICKS = 4

Ending = Literal["won", "died", "stuck"]


@dataclass(slots=True)
class Report:
    """The result of one of the bot's games."""

    ending: Ending | None = None
    x: int = 0
    furthest: int = 0
    seconds: int = 0
    deaths: list[int] = field(default_factory=list)
    trail: set[tuple[int, int]] = field(default_factory=set)

    def __str__(self) -> str:
        if self.ending == "won":
            return f"the bot won in {self.seconds} s, lives lost: {len(self.deaths)}"
        fate = "got stuck" if self.ending == "stuck" else "lost its last life"
        return f"the bot could not win: it {fate} at {self.x}"


class Trial:
    """Has the expert bot play a level until it wins or runs out of tries."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.tries = 0
        self.result: Report | None = None
        """The game that was won or, failing that, the one that got furthest."""
        self._games: list[Report] = []
        self._best: tuple[int, int] | None = None
        self._begin()

    @property
    def progress(self) -> float:
        return self.game.furthest / self.stage.level.length

    def finish(self) -> Report:
        while self.result is None:
            self.step()
        return self.result

    def step(self) -> None:
        if self.result:
            return
        world, game = self._session.world, self.game
        events = self._session.tick(self._bot.command(look(world)))
        game.x, game.seconds = world.hero.x // SUBUNITS, world.tick // TICKS_PER_SECOND
        game.furthest = max(game.furthest, game.x)
        if world.tick % _TRAIL_EVERY_TICKS == 0:
            game.trail.add((game.x, world.hero.y // SUBUNITS))
        if any(isinstance(event, LifeLost) for event in events):
            game.deaths.append(game.x)
        if world.outcome:
            self._end("won" if world.outcome is Outcome.VICTORY else "died")
        elif self._is_stuck():
            game.x = game.furthest
            self._end("stuck")

    def _begin(self) -> None:
        self.tries += 1
        self.game = Report()
        start = fresh(self.stage.rules.tuning.heroes[0])
        self._session = Session(Mode(self.stage, start, self.tries))
        self._bot = make_bot("expert", self.tries)
        self._best = None
        self._gained_at = 0

    def _is_stuck(self) -> bool:
        """It has long neither gained ground nor worn its enemies down."""
        world = self._session.world
        if world.tick % TICKS_PER_SECOND:
            return False
        health = sum(each.health for each in world.fighters if each.kind.role.hostile)
        now = (self.game.x, -health)
        best = (max(now[0], self._best[0]), max(now[1], self._best[1])) if self._best else now
        if best != self._best:
            self._best, self._gained_at = best, world.tick
        patience = _PATIENCE_IN_A_FIGHT_TICKS if world.arena else _PATIENCE_TICKS
        return world.tick - self._gained_at > patience

    def _end(self, ending: Ending) -> None:
        self.game.ending = ending
        self._games.append(self.game)
        if ending == "won":
            self.result = self.game
        elif self.tries == TRIES:
            self.result = max(self._games, key=lambda game: game.furthest)
        else:
            self._begin()
