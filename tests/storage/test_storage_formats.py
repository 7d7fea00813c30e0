"""Migrations, and the bounds that keep a scores file loadable."""

import json
from functools import partial
from pathlib import Path

import pytest
from msgspec import Struct

from scottfu.data.level_format import LONGEST_NAME as LONGEST_TITLE
from scottfu.storage.formats import Format, Migration
from scottfu.storage.names import LONGEST_LETTER, LONGEST_NAME, finished_name
from scottfu.storage.player_data import PlayerData
from scottfu.storage.scores import MOST_CUSTOM_TABLES, SCORES, TABLE_SIZE, Board, Entry, Scores
from scottfu.storage.store import Store


class InMinutes(Struct):
    format: int
    minutes: int


class InSeconds(Struct):
    format: int
    seconds: int


class InTicks(Struct):
    format: int
    ticks: int


CLOCK = Format(
    "clock.json",
    InTicks,
    lambda: InTicks(3, 0),
    (
        Migration(InMinutes, lambda old: InSeconds(old.format, old.minutes * 60)),
        Migration(InSeconds, lambda old: InTicks(old.format, old.seconds * 60)),
    ),
)


@pytest.mark.parametrize(
    "old",
    [{"format": 1, "minutes": 2}, {"format": 2, "seconds": 120}, {"format": 3, "ticks": 7200}],
)
def test_an_old_format_is_migrated_once_and_kept_as_the_backup(tmp_path, old):
    (tmp_path / "clock.json").write_text(json.dumps(old))
    store = Store(tmp_path, CLOCK, pytest.fail)
    assert store.value == InTicks(3, 7200)
    store.change(lambda clock: InTicks(clock.format, clock.ticks + 1))
    assert Store(tmp_path, CLOCK, pytest.fail).value == InTicks(3, 7201)
    assert json.loads((tmp_path / "clock.json.bak").read_text()) == old


def test_a_damaged_old_file_never_reaches_a_migration(tmp_path):
    (tmp_path / "clock.json").write_text('{"format": 1, "minutes": "two"}')
    (tmp_path / "clock.json.bak").write_text('{"format": 1, "minutes": 1}')
    told = []
    assert Store(tmp_path, CLOCK, told.append).value.ticks == 3600
    assert "line 1, minutes: expected a whole number" in told[0]


def played(scores, level, title, score=100, name="Ann", won=True):
    entry = Entry(name, score, "Scott", "2026-12-25", won, f"{name[0]}{score:015}")
    return scores.with_game(Board("classic", level=level), title, entry, 8, 9000)


def test_a_table_keeps_the_best_ten_and_the_earlier_of_a_tie():
    scores = Scores(SCORES.newest)
    for number in range(1, 13):
        scores = played(scores, "", "Classic", number)
    [table] = played(scores, "", "Classic", 12, "Later").tables
    assert [entry.score for entry in table.entries] == [12, *range(12, 3, -1)]
    assert [entry.name for entry in table.entries[:2]] == ["Ann", "Later"]


def test_a_loss_with_no_points_makes_no_table():
    assert played(Scores(SCORES.newest), "a", "A", score=0, won=False).tables == ()


@pytest.mark.long
def test_very_many_custom_levels_never_outgrow_the_file(tmp_path):
    name = finished_name(("\U0001f600" + "\U000e0100" * 50) * LONGEST_NAME)
    assert len(name) == LONGEST_NAME * LONGEST_LETTER
    scores = played(Scores(SCORES.newest), "", "Classic")
    for level in range(MOST_CUSTOM_TABLES + 50):
        title = chr(0x20000 + level) * LONGEST_TITLE
        for place in range(TABLE_SIZE):
            scores = played(scores, f"{level:016}", title, 10**9 + place, name)
    PlayerData(tmp_path).scores.change(lambda _: scores)
    data = PlayerData(tmp_path)
    assert (data.scores.value, list(data.notices)) == (scores, [])
    kept = [f"{level + 50:016}" for level in range(MOST_CUSTOM_TABLES)]
    assert [table.board.level for table in scores.tables] == ["", *kept]


def test_a_file_that_its_upgrade_takes_past_the_limit_is_still_written(tmp_path, monkeypatch):
    old = (Path(__file__).parents[1] / "samples" / "0.1.0" / "scores.json").read_bytes()
    (tmp_path / "scores.json").write_bytes(old)
    monkeypatch.setattr("scottfu.data.reader.documents.LARGEST_FILE", len(old))
    data = PlayerData(tmp_path)
    data.scores.change(lambda scores: scores.with_reached("story_2_roadworks"))
    assert not data.notices
    assert PlayerData(tmp_path).scores.value == data.scores.value


def test_old_drafts_of_a_level_make_room_before_another_level_does():
    scores = played(Scores(SCORES.newest), "gift", "From a Friend")
    for draft in range(MOST_CUSTOM_TABLES):
        scores = played(scores, f"draft {draft}", "My Level")
    assert [table.board.level for table in scores.tables[:2]] == ["gift", "draft 1"]


def test_no_number_of_levels_or_packs_pushes_out_a_packs_top_ten(tmp_path, monkeypatch):
    monkeypatch.setattr("scottfu.storage.scores.MOST_CUSTOM_TABLES", 3)
    data, packs = PlayerData(tmp_path), [f"pack/{number}" for number in range(5)]
    for board in (*packs, *"abcde"):
        data.scores_for(board).change(partial(played, level=board, title="Night Out"))
    data = PlayerData(tmp_path)
    assert sorted(each.board.level for each in data.pack_scores.tables() if each.entries) == packs
    assert [each.board.level for each in data.scores.value.tables] == list("cde")
