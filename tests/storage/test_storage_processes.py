"""Player data against real processes: killed in mid-write, and two writing at once."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from scottfu.storage.player_data import PlayerData
from tests.sampling import sampled
from tests.storage_processes import mark, mark_in

DAMAGE = b'{"format": 1, "spoi'
NEW = 9


def start(*arguments):
    command = [sys.executable, "-m", "tests.storage_processes", *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes)


@pytest.mark.long
@pytest.mark.skipif(not hasattr(os, "fork"), reason="forks a process for each step")
@pytest.mark.parametrize("which", sampled(["scores", "settings"], ["scores"]))
@pytest.mark.parametrize(
    ("saves", "damaged", "old"),
    [(0, [], 0), (2, [], 2), (2, [".json"], 1), (2, [".json", ".json.bak"], 0)],
    ids=["first write", "later write", "recovery", "recovery with no backup"],
)
def test_a_kill_at_any_step_leaves_the_old_data_or_the_new(tmp_path, which, saves, damaged, old):
    folder = tmp_path / "data"
    folder.mkdir()
    for number in range(saves):
        mark(PlayerData(folder), which, number + 1)
    for suffix in damaged:
        (folder / f"{which}{suffix}").write_bytes(DAMAGE)
    with start("kill", folder, which, NEW) as killer:
        assert killer.wait() == 0

    found = []
    for copy in sorted(tmp_path.glob("step-*")):
        data = PlayerData(copy)
        found.append(mark_in(data, which))
        mark(data, which, 50)
        assert mark_in(PlayerData(copy), which) == 50
        set_aside = [file.read_bytes() for file in copy.glob("*.damaged-*")]
        assert set_aside == [DAMAGE] * len(damaged)
    assert len(found) > 10
    assert set(found) == {old, NEW}
    assert found == sorted(found)


@pytest.mark.long
def test_two_copies_writing_at_once_lose_nothing(tmp_path):
    with start("play", tmp_path, "a", 25) as one, start("play", tmp_path, "b", 25) as other:
        for copy in (one, other):
            assert copy.stdout.readline().strip() == b"ready"
        for copy in (one, other):
            copy.stdin.close()
        assert (one.wait(), other.wait()) == (0, 0)
    data = PlayerData(tmp_path)
    ids = [entry.id for table in data.scores.value.tables for entry in table.entries]
    assert sorted(ids) == sorted(f"{player}{n}" for player in "ab" for n in range(25))
    assert data.scores.value.statistics.games == 50
    assert data.settings.value.audio.music == 50
    assert not data.notices
