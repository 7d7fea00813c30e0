"""Turns games into entries in the player's scores and statistics."""

import secrets
from datetime import date
from hashlib import blake2b

import msgspec

from scottfu.content.level_format import Level
from scottfu.content.levels import Stage
from scottfu.sim.state import Outcome
from scottfu.sim.world import World
from scottfu.storage.names import finished_name
from scottfu.storage.player_data import PlayerData
from scottfu.storage.scores import Board, Entry, Statistics, Table


def table_for(data: PlayerData, stage: Stage) -> Table:
    return data.scores.value.table(*_board(stage))


def record_game(data: PlayerData, world: World) -> str:
    """Enters a finished game under the last name used, and returns the entry's id."""
    entry = Entry(
        name=finished_name(data.scores.value.last_name),
        score=world.score.total,
        hero=world.hero.kind.looks[0].name,
        date=date.today().isoformat(),
        won=world.outcome is Outcome.VICTORY,
        id=secrets.token_hex(8),
    )
    board, title = _board(world.stage)
    health, ticks, game = world.hero.health, world.tick, _statistics(world)
    data.scores.change(
        lambda scores: scores.with_game(board, title, entry, health, ticks).with_statistics(game)
    )
    return entry.id


def record_unfinished(data: PlayerData, world: World) -> None:
    game = _statistics(world)
    data.scores.change(lambda scores: scores.with_statistics(game))


def _statistics(world: World) -> Statistics:
    score = world.score
    return Statistics(
        games=1,
        victories=int(world.outcome is Outcome.VICTORY),
        ticks=world.tick,
        knockouts=score.knockouts,
        damage_taken=score.damage_taken,
        finds=score.finds,
        best_streak=score.best_streak,
    )


def _board(stage: Stage) -> tuple[Board, str]:
    mode, difficulty = stage.rules.name, stage.rules.difficulty
    setting = f": {difficulty.title()}" if stage.rules.tuning.difficulties else ""
    if stage.number:
        return Board(mode, difficulty), mode.title() + setting
    return Board(mode, difficulty, _fingerprint(stage.level)), stage.level.name + setting


def _fingerprint(level: Level) -> str:
    """The same however the file is spelt or named, and different once the level is edited."""
    return blake2b(msgspec.json.encode(level, order="sorted"), digest_size=8).hexdigest()
