"""What the simulation costs by itself: a tick, a rollback and the history of play."""

import tracemalloc
from statistics import mean

from scottfu.cli.bench.fights import brawl, fight_on
from scottfu.cli.bench.timing import milliseconds
from scottfu.data.progress import fresh
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.session.modes import Mode
from scottfu.session.session import Session
from scottfu.sim.command import Command

_SIMULATED_TICKS = 2400
_ROLLBACK_TICKS = 8


def simulation_costs() -> dict[str, float]:
    session = _brawl_session()
    playing_ms = recording_ms = 0.0
    for _ in range(_SIMULATED_TICKS):
        command = fight_on(session.world)
        # Timed by itself: it is too small to show as the difference between two runs.
        recording_ms += milliseconds(session.history.record, command)
        playing_ms += milliseconds(session.tick, command)
    real_time_ms = 1000 * _SIMULATED_TICKS / TICKS_PER_SECOND
    return {
        "simulation_times_real_time": round(real_time_ms / playing_ms),
        "rollback_ms": round(_rollback_ms(), 3),
        "rewind_ms_a_tick": round(recording_ms / _SIMULATED_TICKS, 3),
        "history_kib_in_30_seconds": _history_kib(30 * TICKS_PER_SECOND),
    }


def _brawl_session() -> Session:
    stage = brawl(1, 6)
    return Session(Mode(stage, fresh(stage.rules.tuning.heroes[0]), seed=1))


def _rollback_ms() -> float:
    """The mean over the whole fight, each stretch of which is played and then rolled back."""
    session, costs = _brawl_session(), []

    def roll_back(saved: bytes, commands: list[Command]) -> None:
        session.load(saved)
        for command in commands:
            session.tick(command)
            session.save()

    for _ in range(_SIMULATED_TICKS // _ROLLBACK_TICKS):
        before, commands = session.save(), []
        for _ in range(_ROLLBACK_TICKS):
            commands.append(fight_on(session.world))
            session.tick(commands[-1])
        after = session.save()
        costs.append(milliseconds(roll_back, before, commands))
        # The replay lacked the healing that keeps the fight the same size.
        session.load(after)
    return mean(costs)


def _history_kib(ticks: int) -> int:
    session = _brawl_session()
    session.replayable = True
    tracemalloc.start()
    for _ in range(ticks):
        session.tick(fight_on(session.world))
    used = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return round(used / 1024)
