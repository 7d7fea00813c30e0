"""Story's table. A run is a whole game, so a stage is played only by those who reach it."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise, product, zip_longest
from math import comb
from multiprocessing import Pool
from statistics import mean, median
from sys import stderr
from typing import NamedTuple

from scottfu.bots.autoplay import autoplay, new_session
from scottfu.bots.registry import make_bot
from scottfu.data.routes import Route, route_taken
from scottfu.data.rules import load_rules
from scottfu.data.tuning import NORMAL
from scottfu.sim.snapshot import Outcome
from tools.balance.pacing import judge_moves, print_pacing
from tools.balance.runs import Run, added_up
from tools.balance.table import print_heading, print_row
from tools.soak.games import TICKS_A_STAGE

COLUMNS = (
    "Difficulty|Bot|Stage|Wins|Target|Timeouts|Faults|Damage|Lives lost|A win takes|Moves|Score"
)
SPAMMERS = ("masher", "kicker", "jumper")
BOTS = ("expert", "novice", *SPAMMERS)
WIN_RATES = {
    "easy": {"novice": (70, 100), "expert": (95, 100)},
    "normal": {"novice": (15, 70), "expert": (85, 100)} | dict.fromkeys(SPAMMERS, (0, 10)),
    "hard": {"novice": (0, 15), "expert": (25, 90)} | dict.fromkeys(SPAMMERS, (0, 0)),
    "legacy": {"novice": (0, 5), "expert": (0, 30)} | dict.fromkeys(SPAMMERS, (0, 0)),
}
"""For the whole game."""
SPAMMERS_WIN_A_STAGE = 40
"""At most, in percent, where they have a target."""
MASHER_WINS_THE_FIRST_STAGE = 90
"""At least, in percent, on Easy."""
EXPERT_WINS_A_LEGACY_STAGE = 50
"""At least, in percent, when he plays it by itself."""
STAGE_SECONDS = (4 * 60, 8 * 60)
GAME_SECONDS = (35 * 60, 50 * 60)
FEWEST_MOVES = 8
"""These three are for the expert on Normal. The times are for one player."""
FLUKE = 0.05
"""A quick table forgives wins that a game on target would give more often than this."""
TIMES_THE_EXPERTS_DAMAGE = 3


class Trial(NamedTuple):
    """What each run of a table plays, and how strictly it is judged."""

    only: int | None = None
    """A stage to play by itself."""
    cast: tuple[str, ...] = ()
    quick: bool = False
    """Judge only what a few seeds can show."""
    route: Route = ()
    """Without it, the usual one."""

    @property
    def stages(self) -> Route:
        return (self.only,) if self.only else self.route or route_taken(load_rules("story").tuning)


class Row(NamedTuple):
    """One bot on one difficulty."""

    difficulty: str
    bot: str
    trial: Trial

    @property
    def rates(self) -> tuple[int, int]:
        return WIN_RATES[self.difficulty].get(self.bot, (0, 100))


def play(bot: str, difficulty: str, trial: Trial, seed: int) -> list[Run]:
    session, runs = new_session("story", seed, trial.cast, difficulty, trial.only, trial.route), []
    ticks = TICKS_A_STAGE * len(trial.stages)
    for world in autoplay(session, partial(make_bot, bot, seed), ticks):
        if not world.tick:
            runs.append(Run())
        runs[-1].note(world)
    for stage, run in zip(trial.stages, runs, strict=False):
        if fault := run.fault or (not run.outcome and "timeout"):
            print(f"{bot}, {difficulty}, seed {seed}, stage {stage}: {fault}", file=stderr)
    return runs


def print_table(
    bots: Sequence[str], seeds: range, difficulties: list[str], trial: Trial, *, moves: bool
) -> bool:
    """Returns whether every target was met."""
    print_heading(COLUMNS)
    met, paced = True, dict[tuple[str, int], list[Run]]()
    rows = list(product(difficulties, sorted(bots, key=BOTS.index)))
    experts: dict[str, list[float]] = {}
    with Pool() as pool:
        # All are queued at once, so that no core waits for a row to end.
        queued = [pool.map_async(partial(play, bot, level, trial), seeds, 1) for level, bot in rows]
        for (difficulty, bot), results in zip(rows, queued, strict=True):
            games, row = results.get(), Row(difficulty, bot, trial)
            stages = [list(filter(None, runs)) for runs in zip_longest(*games)]
            if bot == "expert":
                experts[difficulty] = [mean(run.damage for run in runs) for runs in stages]
            for index, runs in enumerate(stages):
                damage = experts.get(difficulty, [])[index : index + 1]
                met &= _stage_row(row, trial.stages[index], runs, sum(damage))
                if difficulty == NORMAL and bot not in SPAMMERS:
                    paced[bot, trial.stages[index]] = runs
            if not trial.only:
                met &= _game_row(row, list(map(added_up, games)))
    if len(damage := experts.get(NORMAL, [])) > 1 and len(trial.cast) < 2 and not trial.quick:
        rises = all(before < after for before, after in pairwise(damage))
        print(f"\nThe expert's damage on Normal {'rises' if rises else 'does not rise: MISSED'}")
        met &= rises
    if paced and len(trial.cast) < 2:
        met &= print_pacing(paced, quick=trial.quick)
    if by_the_expert := [
        run for (bot, _), runs in paced.items() if bot == "expert" for run in runs
    ]:
        met &= judge_moves(by_the_expert, shown=moves)
    return met


def could_be(wins: int, games: int, rates: tuple[int, int]) -> bool:
    """Whether so many wins would be no fluke at some rate that is on target."""

    def odds(counts: range, percent: int) -> float:
        rate = percent / 100
        return sum(comb(games, n) * rate**n * (1 - rate) ** (games - n) for n in counts)

    return min(odds(range(wins + 1), rates[0]), odds(range(wins, games + 1), rates[1])) >= FLUKE


def _stage_row(row: Row, number: int, runs: list[Run], experts: float) -> bool:
    least, most, met = row.rates[0], 100, True
    if row.bot in SPAMMERS and row.bot in WIN_RATES[row.difficulty]:
        most = SPAMMERS_WIN_A_STAGE
    if (row.difficulty, row.bot, number) == ("easy", "masher", 1):
        least = MASHER_WINS_THE_FIRST_STAGE
    if (row.difficulty, row.bot) == ("legacy", "expert") and row.trial.only:
        least = EXPERT_WINS_A_LEGACY_STAGE
    if row.difficulty == NORMAL and row.bot in SPAMMERS:
        met = mean(run.damage for run in runs) >= TIMES_THE_EXPERTS_DAMAGE * experts
    elif row.difficulty == NORMAL and row.bot == "expert":
        met = _takes(row, runs, STAGE_SECONDS) and min(len(r.moves) for r in runs) >= FEWEST_MOVES
    return _print(row, str(number), runs, (least, most), met=met)


def _game_row(row: Row, games: list[Run]) -> bool:
    timed = row.difficulty == NORMAL and row.bot == "expert"
    return _print(row, "all", games, row.rates, met=not timed or _takes(row, games, GAME_SECONDS))


def _takes(row: Row, runs: list[Run], seconds: tuple[int, int]) -> bool:
    wins = [run.seconds for run in runs if run.outcome is Outcome.VICTORY]
    return len(row.trial.cast) > 1 or not wins or seconds[0] <= median(wins) <= seconds[1]


def _print(row: Row, stage: str, runs: list[Run], rates: tuple[int, int], *, met: bool) -> bool:
    wins = [run for run in runs if run.outcome is Outcome.VICTORY]
    timeouts = sum(run.outcome is None for run in runs)
    on_target = rates[0] <= 100 * len(wins) / len(runs) <= rates[1]
    on_target = on_target or (row.trial.quick and could_be(len(wins), len(runs), rates))
    met = met and on_target and not timeouts and not any(run.fault for run in runs)
    cells = [
        row.difficulty,
        row.bot,
        stage,
        f"{len(wins)} of {len(runs)}",
        "" if rates == (0, 100) else f"{rates[0]} to {rates[1]}%",
        str(timeouts),
        str(sum(run.fault is not None for run in runs)),
        f"{mean(run.damage for run in runs):.1f}",
        f"{mean(run.lives_lost for run in runs):.1f}",
        f"{median(run.seconds for run in wins):.0f} s" if wins else "",
        f"{mean(len(run.moves) for run in runs):.0f}",
        f"{median(run.score for run in wins):.0f}" if wins else "",
    ]
    print_row(COLUMNS, cells, met=met)
    return met
