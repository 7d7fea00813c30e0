"""`scottfu simulate`: plays with no window or sound."""

import json
import os
import signal
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import get_context

from scottfu.bots.autoplay import autoplay, new_session
from scottfu.bots.registry import make_bot
from scottfu.bots.script import Script
from scottfu.bots.sight import Bot
from scottfu.data.levels import Stage
from scottfu.data.mode_rules import rules_of
from scottfu.data.packs.opening import load_playable
from scottfu.data.progress import fresh
from scottfu.data.rules import DEFAULT_RULES
from scottfu.data.tuning import NORMAL
from scottfu.session.boss_rush import BossRush
from scottfu.session.modes import Mode, Survival, mode_for
from scottfu.session.session import Session
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World


def simulate(options: Namespace) -> int:
    first = first_seed(options)
    seeds = range(first, first + options.runs)
    run = partial(_run, _custom_level(options), options)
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


def first_seed(options: Namespace) -> int:
    return 1 if options.seed is None else int(options.seed)


def _in_parallel(run: Callable[[int], str], seeds: range, jobs: int) -> Iterator[str]:
    # Spawned, since a forked worker would inherit signal handlers that keep it from being stopped.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(run, seeds)


def _custom_level(options: Namespace) -> Stage | None:
    file = options.file or options.level
    return load_playable(file, options.mode).at(options.difficulty or NORMAL) if file else None


def session_for(custom: Stage | None, options: Namespace, seed: int) -> Session:
    mode = options.mode or DEFAULT_RULES
    rules = custom.rules if custom else rules_of(mode)
    cast = rules.tuning.party_of(options.players or 1, options.hero)
    if custom:
        return Session(mode_for(custom, seed, fresh(*cast)))
    difficulty = options.difficulty or NORMAL
    return new_session(mode, seed, cast, difficulty, options.stage, options.route or ())


def _run(custom: Stage | None, options: Namespace, seed: int, trace: bool = False) -> str:
    def player_for(index: int) -> Bot:
        if options.bot:
            return make_bot(options.bot, seed, index)
        return Script(()) if index else script

    script, session, traced = Script(options.inputs or ()), session_for(custom, options, seed), 0
    for world in autoplay(session, player_for, options.ticks):
        if trace and session.ticks > traced:
            traced = session.ticks
            print(_trace_line(world, traced))
    return json.dumps(result_of(session, seed))


def result_of(session: Session, seed: int) -> dict[str, object]:
    world = session.world
    return {
        "seed": seed,
        "outcome": world.outcome or "timeout",
        "ticks": session.ticks,
        "score": world.score.total,
        "checksum": world.checksum(),
        "stage": world.stage.number,
        **_course_of(session.mode, world),
    }


def _course_of(mode: Mode, world: World) -> dict[str, object]:
    if isinstance(mode, Survival):
        return {"waves": mode.run.survived, "perks": mode.perks}
    if isinstance(mode, BossRush):
        return {"bosses": len(splits := mode.splits_in(world)), "splits": splits}
    return {}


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
