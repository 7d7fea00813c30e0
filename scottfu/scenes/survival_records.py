"""Survival's top tens: one of every run, and one of the day's daily runs."""

from datetime import date

from msgspec.structs import replace

from scottfu.content.survival import SURVIVAL
from scottfu.scenes.records import entry_for
from scottfu.sim.world import World
from scottfu.storage.player_data import PlayerData
from scottfu.storage.scores import Board, Scores, Table


def survival_table(data: PlayerData, day: date | None = None) -> Table:
    return data.scores.value.table(*_board(day))


def record_run(
    data: PlayerData, world: World, waves: int, day: date | None, *, helped: bool
) -> str:
    """Returns the entry's id, which is the same in both tables. Earlier days' tables go."""
    entry = replace(entry_for(data, world, helped=helped), won=False, waves=waves)

    def is_stale(board: Board) -> bool:
        return day is not None and board.mode == SURVIVAL and "" < board.level < day.isoformat()

    def entered(scores: Scores) -> Scores:
        scores = replace(scores, tables=tuple(t for t in scores.tables if not is_stale(t.board)))
        for each in dict.fromkeys((None, day)):
            scores = scores.with_game(*_board(each), entry, health=0, ticks=world.tick)
        return scores

    data.scores.change(entered)
    return entry.id


def _board(day: date | None) -> tuple[Board, str]:
    if day is None:
        return Board(SURVIVAL), "Survival"
    return Board(SURVIVAL, level=day.isoformat()), "Daily Run"
