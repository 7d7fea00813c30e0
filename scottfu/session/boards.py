"""Which top ten a game belongs in."""

from datetime import date
from hashlib import blake2b

import msgspec

from scottfu.data.level_format import Level
from scottfu.data.levels import Stage
from scottfu.data.survival import SURVIVAL
from scottfu.session.modes import Mode, Survival
from scottfu.storage.player_data import PlayerData
from scottfu.storage.scores import Board, Table

Titled = tuple[Board, str]


def table_for(data: PlayerData, stage: Stage) -> Table:
    return data.scores.value.table(*stage_board(stage))


def survival_table(data: PlayerData, day: date | None = None) -> Table:
    return data.scores.value.table(*_survival_board(day))


def boards_of(mode: Mode) -> list[Titled]:
    """The last is the one to show after the game."""
    if isinstance(mode, Survival):
        return [_survival_board(day) for day in dict.fromkeys((None, mode.day))]
    return [stage_board(mode.stage)]


def stage_board(stage: Stage) -> Titled:
    mode, difficulty = stage.rules.name, stage.rules.difficulty
    setting = f": {difficulty.title()}" if stage.rules.tuning.difficulties else ""
    if stage.number:
        return Board(mode, difficulty), mode.title() + setting
    return Board(mode, difficulty, fingerprint(stage.level)), stage.level.name + setting


def fingerprint(level: Level) -> str:
    """The same however the file is spelt or named, and different once the level is edited.

    Keys at their defaults are not encoded, so a key that is added to the format changes nothing.
    """
    return blake2b(msgspec.json.encode(level, order="sorted"), digest_size=8).hexdigest()


def _survival_board(day: date | None) -> Titled:
    if day is None:
        return Board(SURVIVAL), "Survival"
    return Board(SURVIVAL, level=day.isoformat()), "Daily Run"
