"""Turns games into entries in the player's scores and statistics."""

import secrets
from datetime import date
from hashlib import blake2b

import msgspec

from scottfu.content.bookmarks import Bookmark
from scottfu.content.level_format import Level
from scottfu.content.levels import Stage
from scottfu.sim.state import Outcome
from scottfu.sim.world import World
from scottfu.storage.names import finished_name
from scottfu.storage.player_data import PlayerData
from scottfu.storage.scores import Board, Entry, Statistics, Table


def table_for(data: PlayerData, stage: Stage) -> Table:
    return data.scores.value.table(*_board(stage))


def entry_for(data: PlayerData, world: World, *, helped: bool) -> Entry:
    return Entry(
        name=finished_name(data.scores.value.last_name),
        score=world.score.total,
        hero=" & ".join(hero.kind.looks[0].name for hero in world.heroes),
        date=date.today().isoformat(),
        won=world.outcome is Outcome.VICTORY,
        id=secrets.token_hex(8),
        helped=helped,
    )


def record_game(data: PlayerData, world: World, *, helped: bool) -> str:
    """Enters a finished game under the last name used, and returns the entry's id."""
    entry = entry_for(data, world, helped=helped)
    board, title = _board(world.stage)
    health, ticks = (
        max(hero.health for hero in world.heroes),
        world.score.earlier_ticks + world.tick,
    )
    data.scores.change(lambda scores: scores.with_game(board, title, entry, health, ticks))
    return entry.id


def record_stage(data: PlayerData, world: World, level: str) -> bool:
    """Returns whether it beat an earlier best."""
    board, title = _board(world.stage)
    score, best = world.score.of_stage, table_for(data, world.stage).stage_bests.get(level)
    data.scores.change(lambda scores: scores.with_stage(board, title, level, score))
    return best is not None and score > best


def record_play(data: PlayerData, world: World, start: Bookmark, *, game_over: bool) -> None:
    """Adds to the statistics what has happened since `start`."""

    def since(tally: str) -> int:
        return max(0, int(getattr(world.score, tally)) - start.score.get(tally, 0))

    played = Statistics(
        games=int(game_over),
        victories=int(game_over and world.outcome is Outcome.VICTORY),
        ticks=world.tick - start.ticks,
        knockouts=since("knockouts"),
        damage_taken=since("damage_taken"),
        finds=since("finds"),
        best_streak=world.score.best_streak,
    )
    data.scores.change(lambda scores: scores.with_statistics(played))


def _board(stage: Stage) -> tuple[Board, str]:
    mode, difficulty = stage.rules.name, stage.rules.difficulty
    setting = f": {difficulty.title()}" if stage.rules.tuning.difficulties else ""
    if stage.number:
        return Board(mode, difficulty), mode.title() + setting
    return Board(mode, difficulty, _fingerprint(stage.level)), stage.level.name + setting


def _fingerprint(level: Level) -> str:
    """The same however the file is spelt or named, and different once the level is edited."""
    return blake2b(msgspec.json.encode(level, order="sorted"), digest_size=8).hexdigest()
