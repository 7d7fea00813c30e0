"""The bot's test of whether a level can be beaten, run in short steps."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.bots.thought import Thought, conclude
from scottfu.data.levels import Stage
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.session.modes import Mode
from scottfu.session.session import Session
from scottfu.sim.events import Event, LifeLost, PickedUp
from scottfu.sim.kind_checks import check_kinds
from scottfu.sim.snapshot import Outcome
from scottfu.sim.units import SUBUNITS

TRIES = 3
"""A defeat may be bad luck, so the bot gets this many games."""

_PATIENCE_TICKS = 30 * TICKS_PER_SECOND
_PATIENCE_IN_A_FIGHT_TICKS = 180 * TICKS_PER_SECOND
_TRAIL_EVERY_TICKS = 4
CELL = 40
"""The width of ground for which a game is tallied."""

Ending = Literal["won", "died", "stuck"]


@dataclass(slots=True)
class Tally:
    """What the bot met on one cell of ground."""

    ticks: int = 0
    busy_ticks: int = 0
    """With an enemy in view, or off the ground, or picking something up."""
    damage: int = 0


@dataclass(slots=True)
class Report:
    """The result of one of the bot's games."""

    ending: Ending | None = None
    x: int = 0
    furthest: int = 0
    seconds: int = 0
    deaths: list[int] = field(default_factory=list)
    trail: defaultdict[int, set[tuple[int, int]]] = field(default_factory=lambda: defaultdict(set))
    """By cell, as are the tallies."""
    tallies: defaultdict[int, Tally] = field(default_factory=lambda: defaultdict(Tally))
    full_health: int = 1

    def __str__(self) -> str:
        if self.ending == "won":
            return f"the bot won in {self.seconds} s, lives lost: {len(self.deaths)}"
        fate = "got stuck" if self.ending == "stuck" else "lost its last life"
        return f"the bot could not win: it {fate} at {self.x}"


class Trial:
    """Has the expert bot play a level until it wins or runs out of tries."""

    def __init__(self, stage: Stage, hero: str | None = None) -> None:
        self.stage, self.hero = stage, hero or stage.rules.tuning.heroes[0]
        self.tries, self.game = 1, Report()
        self.result: Report | None = None
        """The game that was won or, failing that, the one that got furthest."""
        self.is_setting_up = True
        """Then its next step is a long one: laying a large level out takes most of a frame."""
        self._steps = self._trying()

    def finish(self) -> Report:
        return self.result or conclude(self._steps)

    def step(self) -> None:
        next(self._steps, None)

    def _trying(self) -> Thought[Report]:
        # The first world would do this, in the same step as all the rest.
        check_kinds(self.stage.rules)
        games = []
        for number in range(1, TRIES + 1):
            self.is_setting_up = True
            yield
            attempt = _Attempt(self.stage, self.hero, number)
            self.tries, self.game, self.is_setting_up = number, attempt.report, False
            yield from attempt.play()
            games.append(self.game)
            if self.game.ending == "won":
                break
        self.result = max(games, key=lambda game: (game.ending == "won", game.furthest))
        return self.result


class _Attempt:
    """One of the bot's games."""

    def __init__(self, stage: Stage, hero: str, seed: int) -> None:
        self._session = Session(Mode.of(stage, seed, [hero]))
        self._bot = make_bot("expert", seed)
        self.report = Report(full_health=self._session.world.hero.full_health)
        self._best: dict[int, tuple[int, int, int]] = {}
        """By section: how far and how high it has got, and how low it has brought its enemies."""
        self._gained_at = self._hurt_at = 0

    def play(self) -> Thought[None]:
        world, game = self._session.world, self.report
        while game.ending is None:
            yield
            health, command = world.hero.health, (yield from self._bot.think(look(world)))
            events = self._session.tick(command)
            game.x, game.seconds = world.hero.x // SUBUNITS, world.tick // TICKS_PER_SECOND
            if not world.progress.visit:
                game.furthest = max(game.furthest, game.x)
            self._tally(events, max(0, health - world.hero.health))
            if world.outcome:
                game.ending = "won" if world.outcome is Outcome.VICTORY else "died"
            elif self._is_stuck():
                game.x, game.ending = self._best[world.progress.section][0], "stuck"

    def _tally(self, events: list[Event], damage: int) -> None:
        world, game = self._session.world, self.report
        hero, cell = world.hero, game.x // CELL
        tally = game.tallies[cell]
        tally.ticks += 1
        tally.damage += damage
        foes = (each for each in world.active if each.health and each.kind.role.hostile)
        tally.busy_ticks += (
            not hero.grounded
            or any(world.on_screen(each.x) for each in foes)
            or any(isinstance(each, PickedUp) for each in events)
        )
        if world.tick % _TRAIL_EVERY_TICKS == 0:
            game.trail[cell].add((game.x, hero.y // SUBUNITS))
        if damage:
            self._hurt_at = game.x
        if any(isinstance(event, LifeLost) for event in events):
            game.deaths.append(self._hurt_at)

    def _is_stuck(self) -> bool:
        """It has long neither gained ground nor worn its enemies down."""
        world = self._session.world
        if world.tick % TICKS_PER_SECOND:
            return False
        health = sum(each.health for each in world.fighters if each.kind.role.hostile)
        # By section, since a room lies beyond the rest of the way.
        section, now = world.progress.section, (self.report.x, world.hero.footing, -health)
        x, footing, worn = map(max, now, self._best.get(section, now))
        if (x, footing, worn) != self._best.get(section):
            self._best[section], self._gained_at = (x, footing, worn), world.tick
        patience = _PATIENCE_IN_A_FIGHT_TICKS if world.arena else _PATIENCE_TICKS
        return world.tick - self._gained_at > patience
