"""Picks the high-score table (top ten) that a game is ranked in, and reads what they show."""

from datetime import date

import msgspec

from scottfu.data.derived_modes import BOSS_RUSH, SURVIVAL
from scottfu.data.fingerprint import level_fingerprint
from scottfu.data.levels import Stage
from scottfu.data.rules import load_rules
from scottfu.session.boss_rush import BossRush
from scottfu.session.modes import STORY, Mode, Survival
from scottfu.storage.player_data import PlayerData
from scottfu.storage.scores import Board, Entry, Table

Titled = tuple[Board, str]


def table_for(data: PlayerData, stage: Stage) -> Table:
    return table_of(data, *stage_board(stage))


def table_of(data: PlayerData, board: Board, title: str) -> Table:
    return data.scores_for(board.level).value.table(board, title)


def best_entries(data: PlayerData, board: str) -> list[tuple[Entry, str]]:
    """Those of a custom level or a pack on every difficulty, each with its own, the best first."""
    scores = data.scores_for(board).value
    tables = (e for e in scores.tables if e.board.level == board and not e.board.retired)
    entries = ((entry, table.board.difficulty) for table in tables for entry in table.entries)
    return sorted(entries, key=lambda each: each[0].standing)


def survival_table(data: PlayerData, day: date | None = None) -> Table:
    return data.scores.value.table(*_survival_board(day))


def rush_table(data: PlayerData, difficulty: str) -> Table:
    return data.scores.value.table(*_rush_board(difficulty))


def best_splits(data: PlayerData, difficulty: str) -> tuple[int, ...]:
    """Those of the best boss rush that had no assist or rule change."""
    return next((e.splits for e in rush_table(data, difficulty).entries if not e.marked), ())


def stages_reached(data: PlayerData) -> list[int]:
    """Story's, in any slot or game, and always the first. Release 0.1.0 kept only those won."""
    scores = data.scores.value
    reached = {*scores.reached, *(level for slot in data.saves for level in slot.value.reached)}
    reached.update(level for table in scores.tables for level in table.stage_bests)
    levels = enumerate(load_rules(STORY).tuning.levels, 1)
    return [number for number, level in levels if number == 1 or level in reached]


def boards_of(mode: Mode) -> list[Titled]:
    """The last is the one to show after the game."""
    if isinstance(mode, Survival):
        return [_survival_board(day) for day in dict.fromkeys((None, mode.day))]
    if isinstance(mode, BossRush):
        return [_rush_board(mode.stage.rules.difficulty)]
    return [stage_board(mode.stage)]


def stage_board(stage: Stage) -> Titled:
    mode, difficulty = stage.rules.name, stage.rules.difficulty
    setting = f": {difficulty.title()}" if stage.rules.tuning.difficulties else ""
    if stage.pack:
        return Board(mode, difficulty, stage.pack.board), stage.pack.name + setting
    if stage.number:
        return Board(mode, difficulty), mode.title() + setting
    # A level that has no file yet is ranked as it would be saved.
    fingerprint = stage.fingerprint or level_fingerprint(msgspec.to_builtins(stage.level))
    return Board(mode, difficulty, fingerprint), stage.level.name + setting


def _rush_board(difficulty: str) -> Titled:
    return Board(BOSS_RUSH, difficulty), f"Boss Rush: {difficulty.title()}"


def _survival_board(day: date | None) -> Titled:
    if day is None:
        return Board(SURVIVAL), "Survival"
    return Board(SURVIVAL, level=day.isoformat()), "Daily Run"
