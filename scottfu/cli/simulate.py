"""`scottfu simulate`: plays with no window or sound."""

import json
import os
import signal
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import Pool

from scottfu.bots.roster import make_bot
from scottfu.bots.script import Script, Step
from scottfu.bots.sight import look
from scottfu.content.levels import Stage, load_stage
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World


def simulate(options: Namespace) -> int:
    stage = load_stage(options.file or options.level, options.mode)
    first = 1 if options.seed is None else options.seed
    seeds = range(first, first + options.runs)
    run = partial(_run, stage, options.bot or options.inputs, options.ticks)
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
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(run, seeds)


def _run(
    stage: Stage, who: str | tuple[Step, ...], ticks: int, seed: int, trace: bool = False
) -> str:
    world = World(stage, seed)
    player = make_bot(who, seed) if isinstance(who, str) else Script(who)
    while not world.outcome and world.tick < ticks:
        world.step(player.command(look(world)))
        if trace:
            print(_trace_line(world))
    return json.dumps(
        {
            "seed": seed,
            "outcome": world.outcome or "timeout",
            "ticks": world.tick,
            "score": world.score.total,
            "checksum": world.checksum(),
        }
    )


def _trace_line(world: World) -> str:
    fighters = [
        {
            "id": fighter.id,
            "kind": fighter.kind_name,
            "x": fighter.x / SUBUNITS if fighter.x % SUBUNITS else fighter.x // SUBUNITS,
            "health": fighter.health,
            "state": fighter.state,
            "frame": fighter.frame,
        }
        for fighter in world.fighters
    ]
    return json.dumps({"tick": world.tick, "fighters": fighters})
