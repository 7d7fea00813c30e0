"""Has bots play Classic, and prints a table of how they did against the targets."""

from collections.abc import Sequence
from functools import partial
from multiprocessing import Pool
from statistics import mean, median
from typing import NamedTuple

from scottfu.bots.autoplay import autoplay, new_session
from scottfu.bots.registry import make_bot
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.sim.fighters.fighter import FALLEN, FREE
from scottfu.sim.snapshot import Outcome
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tools.balance.table import print_heading, print_row

COLUMNS = "Bot|Wins|Target|Timeouts|Damage|A win takes|Fighting|Fell twice|Score"
WIN_RATES = {"masher": (0, 30), "kicker": (0, 30), "novice": (35, 85), "expert": (90, 100)}
WIN_SECONDS = (120, 240)
GIVE_UP_AFTER = 10 * 60 * TICKS_PER_SECOND
FIGHTING_DISTANCE = fixed(150)
"""Twice the reach of a blow."""


class Run(NamedTuple):
    """How one game went."""

    outcome: Outcome | None
    seconds: float
    fighting: float
    damage: int
    score: int
    second_falls: int


def play(bot: str, seed: int) -> Run:
    session, fighting = new_session("classic", seed), 0
    for world in autoplay(session, partial(make_bot, bot, seed), GIVE_UP_AFTER):
        fighting += world.tick > 0 and _is_fighting(world)
    return Run(
        world.outcome,
        world.tick / TICKS_PER_SECOND,
        fighting / world.tick,
        world.score.damage_taken,
        world.score.total,
        sum(fighter.falls > 1 for fighter in world.fighters),
    )


def _is_fighting(world: World) -> bool:
    hero = world.hero
    return hero.state not in FREE or any(
        abs(other.x - hero.x) <= FIGHTING_DISTANCE
        and other.kind.role.hostile
        and other.state not in FALLEN
        for other in world.fighters
    )


def report(bot: str, runs: list[Run]) -> bool:
    wins = [run for run in runs if run.outcome is Outcome.VICTORY]
    timeouts = sum(run.outcome is None for run in runs)
    least, most = WIN_RATES[bot]
    met = least <= 100 * len(wins) / len(runs) <= most and not timeouts
    cells = [bot, f"{len(wins)} of {len(runs)}", f"{least} to {most}%", str(timeouts)]
    cells.append(f"{mean(run.damage for run in runs):.1f}")
    if wins:
        seconds = median(run.seconds for run in wins)
        met = met and WIN_SECONDS[0] <= seconds <= WIN_SECONDS[1]
        cells += [
            f"{seconds:.0f} s",
            f"{mean(run.fighting for run in wins):.0%}",
            f"{mean(run.second_falls for run in wins):.1f}",
            f"{median(run.score for run in wins):.0f}",
        ]
    print_row(COLUMNS, cells, met=met)
    return met


def print_table(bots: Sequence[str], seeds: range) -> bool:
    """Returns whether every target was met."""
    print_heading(COLUMNS)
    with Pool() as pool:
        met = [report(bot, pool.map(partial(play, bot), seeds)) for bot in bots]
    return all(met)
