"""Something happens to a player's file while the game is in the middle of saving it."""

import errno
import os
from pathlib import Path

from msgspec.structs import replace

from scottfu.data.progress import fresh
from scottfu.storage.player_data import PlayerData
from scottfu.storage.saves import empty_save
from scottfu.storage.scores import Statistics


def count_a_game(scores):
    return scores.with_statistics(Statistics(games=1))


def write_during_syncs(monkeypatch, file, *texts):
    """A program that knows nothing of the lock writes each time the game awaits the disk."""
    left = list(texts)
    monkeypatch.setattr(os, "fsync", lambda _: left and file.write_text(left.pop(0), "utf-8"))


def test_a_save_that_arrives_during_a_write_is_kept(tmp_path, monkeypatch):
    slots = PlayerData(tmp_path).saves
    claim, ours = slots.claim(slots[0]), replace(empty_save(), progress=fresh("scott"))
    claim.write(replace(ours, stage="first"))
    theirs = '{"format": 2, "stage": "theirs", "bookmark": {"party": [{"hero": "ada"}]}}'
    write_during_syncs(monkeypatch, tmp_path / "saves" / "slot-1.json", theirs)
    claim.write(replace(ours, stage="second"))
    assert [each.value.stage for each in PlayerData(tmp_path).saves] == ["theirs", "second", None]


def test_scores_that_arrive_during_a_write_are_added_to(tmp_path, monkeypatch):
    data = PlayerData(tmp_path)
    theirs = '{"format": 1, "statistics": {"games": 40}}'
    write_during_syncs(monkeypatch, tmp_path / "scores.json", theirs)
    data.scores.change(count_a_game)
    assert PlayerData(tmp_path).scores.value.statistics.games == 41
    assert not data.notices


def test_a_file_that_keeps_changing_is_saved_once_it_stops(tmp_path, monkeypatch):
    data = PlayerData(tmp_path)
    theirs = (f'{{"format": 1, "last_name": "No. {n}"}}' for n in range(100))
    write_during_syncs(monkeypatch, tmp_path / "scores.json", *theirs)
    data.scores.change(count_a_game)
    assert list(data.notices) == ["scores.json could not be saved: another program is changing it."]
    monkeypatch.undo()
    data.flush()
    scores = PlayerData(tmp_path).scores.value
    assert (scores.last_name[:3], scores.statistics.games) == ("No.", 1)


def test_a_first_write_that_fails_half_way_counts_nothing_twice(tmp_path, monkeypatch):
    data, rename = PlayerData(tmp_path), Path.replace

    def refuse_the_file(draft, file):
        if file.name == "scores.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        return rename(draft, file)

    monkeypatch.setattr(Path, "replace", refuse_the_file)
    data.scores.change(count_a_game)
    monkeypatch.undo()
    data.flush()
    assert PlayerData(tmp_path).scores.value.statistics.games == 1
