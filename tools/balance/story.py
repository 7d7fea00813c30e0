"""Story's table. A run is a whole game, so a stage is played only by those who reach it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import Pool
from statistics import mean, median

from scottfu.bots.roster import make_bot
from scottfu.bots.runs import own_stages, play_through
from scottfu.content.rules import TICKS_PER_SECOND, swing_with
from scottfu.content.tuning import NORMAL
from scottfu.sim.events import GotUp, KnockedOut, LifeLost, Respawned, Swung
from scottfu.sim.state import Outcome
from scottfu.sim.world import World
from tools.balance.table import print_heading, print_row

COLUMNS = (
    "Difficulty|Bot|Stage|Wins|Target|Timeouts|Damage|Lives lost|A win takes|Got up|Moves|Score"
)
SPAMMERS = ("masher", "kicker", "jumper")
BOTS = ("expert", "novice", *SPAMMERS)
WIN_RATES = {
    "easy": {"novice": (70, 100), "expert": (95, 100)},
    "normal": {"novice": (15, 70), "expert": (85, 100)} | dict.fromkeys(SPAMMERS, (0, 10)),
    "hard": {"novice": (0, 15), "expert": (25, 90)} | dict.fromkeys(SPAMMERS, (0, 0)),
}
"""For the whole game."""
SPAMMERS_WIN_A_STAGE = 40
"""At most, in percent, where they have a target."""
STAGE_SECONDS = (180, 300)
FEWEST_MOVES = 8
"""These two are for the expert on Normal."""
TIMES_THE_EXPERTS_DAMAGE = 3
TICKS_A_STAGE = 15 * 60 * TICKS_PER_SECOND


@dataclass
class Run:
    outcome: Outcome | None = None
    seconds: float = 0
    damage: int = 0
    score: int = 0
    lives_lost: int = 0
    got_up: int = 0
    moves: Counter[str] = field(default_factory=Counter)
    """All weapons' swings count as one."""
    beaten: set[int] = field(default_factory=set)

    def note(self, world: World) -> None:
        self.outcome, self.seconds = world.outcome, world.tick / TICKS_PER_SECOND
        self.damage, self.score = world.score.damage_taken, world.score.total
        for event in world.events:
            match event:
                case LifeLost():
                    self.lives_lost += 1
                case GotUp(fighter) if fighter in self.beaten:
                    self.got_up += 1
                    self.beaten.remove(fighter)
                case KnockedOut(fighter) if fighter != world.hero.id:
                    self.beaten.add(fighter)
                case Respawned():
                    self.beaten.clear()
                case Swung(world.hero.id, attack):
                    name = next(n for n, each in world.hero.kind.attacks.items() if each is attack)
                    self.moves["weapon" if name.startswith(swing_with("")) else name] += 1


def play(bot: str, difficulty: str, only: int | None, seed: int) -> list[Run]:
    stages, runs = own_stages("story", difficulty, only), []
    for world in play_through(
        stages, seed, partial(make_bot, bot, seed), TICKS_A_STAGE * len(stages)
    ):
        if not world.tick:
            runs.append(Run())
        runs[-1].note(world)
    return runs


def print_table(
    bots: Sequence[str], seeds: range, difficulties: list[str], only: int | None, *, moves: bool
) -> bool:
    """Returns whether every target was met."""
    print_heading(COLUMNS)
    met, used = True, Counter[str]()
    for difficulty in difficulties:
        numbers = [stage.number or 0 for stage in own_stages("story", difficulty, only)]
        experts_damage: dict[int, float] = {}
        for bot in sorted(bots, key=BOTS.index):
            with Pool() as pool:
                games = pool.map(partial(play, bot, difficulty, only), seeds, chunksize=1)
            for index, number in enumerate(numbers):
                runs = [game[index] for game in games if len(game) > index]
                if runs and bot == "expert":
                    experts_damage[number] = mean(run.damage for run in runs)
                    used += sum((run.moves for run in runs), Counter[str]())
                if runs:
                    met &= _stage_row(difficulty, bot, number, runs, experts_damage.get(number, 0))
            if len(numbers) > 1:
                rates = WIN_RATES[difficulty].get(bot, (0, 100))
                met &= _row([difficulty, bot, "all"], list(map(_whole, games)), rates, met=True)
    if moves:
        shares = (f"{name} {times / used.total():.1%}" for name, times in used.most_common())
        print(f"\nThe expert's moves: {', '.join(shares)}")
    return met


def _stage_row(difficulty: str, bot: str, number: int, runs: list[Run], experts: float) -> bool:
    least, most, met = WIN_RATES[difficulty].get(bot, (0, 100))[0], 100, True
    if bot in SPAMMERS and bot in WIN_RATES[difficulty]:
        most = SPAMMERS_WIN_A_STAGE
    if difficulty == NORMAL and bot in SPAMMERS:
        met = mean(run.damage for run in runs) >= TIMES_THE_EXPERTS_DAMAGE * experts
    elif difficulty == NORMAL and bot == "expert":
        met = STAGE_SECONDS[0] <= median(run.seconds for run in runs) <= STAGE_SECONDS[1]
        met &= min(len(run.moves) for run in runs) >= FEWEST_MOVES
    return _row([difficulty, bot, str(number)], runs, (least, most), met=met)


def _whole(game: list[Run]) -> Run:
    return Run(
        game[-1].outcome,
        sum(run.seconds for run in game),
        sum(run.damage for run in game),
        game[-1].score,
        sum(run.lives_lost for run in game),
        sum(run.got_up for run in game),
        sum((run.moves for run in game), Counter[str]()),
    )


def _row(names: list[str], runs: list[Run], rates: tuple[int, int], *, met: bool) -> bool:
    wins = [run for run in runs if run.outcome is Outcome.VICTORY]
    timeouts = sum(run.outcome is None for run in runs)
    met = met and rates[0] <= 100 * len(wins) / len(runs) <= rates[1] and not timeouts
    cells = [
        *names,
        f"{len(wins)} of {len(runs)}",
        "" if rates == (0, 100) else f"{rates[0]} to {rates[1]}%",
        str(timeouts),
        f"{mean(run.damage for run in runs):.1f}",
        f"{mean(run.lives_lost for run in runs):.1f}",
        f"{median(run.seconds for run in wins):.0f} s" if wins else "",
        f"{mean(run.got_up for run in runs):.1f}",
        f"{mean(len(run.moves) for run in runs):.0f}",
        f"{median(run.score for run in wins):.0f}" if wins else "",
    ]
    print_row(COLUMNS, cells, met=met)
    return met
