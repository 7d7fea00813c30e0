"""`scottfu simulate`: plays with no window or sound."""

import json
import os
import signal
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice, repeat
from multiprocessing import get_context

from scottfu.bots.roster import make_bot
from scottfu.bots.runs import own_stages, play_through
from scottfu.bots.script import Script
from scottfu.bots.sight import Bot
from scottfu.bots.survival import survive
from scottfu.content.bookmarks import fresh
from scottfu.content.levels import Stage, load_stage
from scottfu.content.rules import DEFAULT_RULES
from scottfu.content.survival import SURVIVAL, survival_rules
from scottfu.content.tuning import NORMAL
from scottfu.sim.survival import Run
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World


def simulate(options: Namespace) -> int:
    first = 1 if options.seed is None else options.seed
    seeds = range(first, first + options.runs)
    run = partial(_run, _stages(options), options)
    jobs = min(options.jobs or os.cpu_count() or 1, options.runs)
    # A trace is far too long to hold in memory for another process to print.
    results = (
        map(partial(run, trace=options.trace), seeds)
        if options.trace or jobs == 1
        else _in_parallel(run, seeds, jobs)
    )
    for result in results:
        print(result, flush=True)
    return 0


def _in_parallel(run: Callable[[int], str], seeds: range, jobs: int) -> Iterator[str]:
    # Spawned, since a forked worker would inherit signal handlers that keep it from being stopped.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(run, seeds)


def _stages(options: Namespace) -> list[Stage]:
    """None in Survival, whose waves follow from each run's seed."""
    if options.mode == SURVIVAL:
        return []
    difficulty = options.difficulty or NORMAL
    if file := options.file or options.level:
        return [load_stage(file, options.mode).at(difficulty)]
    mode = options.mode or DEFAULT_RULES
    return own_stages(mode, difficulty, options.stage)


def _run(stages: list[Stage], options: Namespace, seed: int, trace: bool = False) -> str:
    def player_for(index: int) -> Bot:
        if options.bot:
            return make_bot(options.bot, seed, index)
        return Script(()) if index else script

    script, ticks = Script(options.inputs or ()), 0
    rules = stages[0].rules if stages else survival_rules()
    # The chosen hero comes first, and any other players take the rest in turn.
    heroes = sorted(rules.tuning.heroes, key=lambda hero: hero != options.hero)
    cast = list(islice(cycle(heroes), options.players or 1))
    moments: Iterator[tuple[Run | None, World]]
    if stages:
        moments = zip(repeat(None), play_through(stages, seed, player_for, options.ticks, cast))
    else:
        moments = survive(Run(seed, fresh(*cast)), player_for, options.ticks)
    of_survival = {}
    for run, world in moments:
        if run:
            of_survival = {"waves": run.survived, "perks": run.perks}
        if world.tick:
            ticks += 1
            if trace:
                print(_trace_line(world, ticks))
    return json.dumps(
        {
            "seed": seed,
            "outcome": world.outcome or "timeout",
            "ticks": ticks,
            "score": world.score.total,
            "checksum": world.checksum(),
            "stage": world.stage.number,
            **of_survival,
        }
    )


def _trace_line(world: World, tick: int) -> str:
    fighters = [
        {
            "id": fighter.id,
            "kind": fighter.kind_name,
            "x": _units(fighter.x),
            "y": _units(fighter.y),
            "health": fighter.health,
            "state": fighter.state,
            "frame": fighter.frame,
        }
        for fighter in world.fighters
    ]
    return json.dumps({"tick": tick, "fighters": fighters})


def _units(subunits: int) -> float:
    return subunits / SUBUNITS if subunits % SUBUNITS else subunits // SUBUNITS
