"""The scores and the settings, each against damage, newer releases and bad disks."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from filelock import FileLock

from scottfu.storage import store
from scottfu.storage.player_data import PlayerData
from tests.storage_processes import mark, mark_in

NOBODY = 65534

pytestmark = pytest.mark.parametrize("which", ["scores", "settings"])
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and limits")


@pytest.fixture
def folder():
    # Not under `tmp_path`, which only its owner may enter.
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


@pytest.fixture
def file(folder, which):
    """Holds mark 2, with mark 1 in its backup."""
    for number in (1, 2):
        mark(PlayerData(folder), which, number)
    return folder / f"{which}.json"


@pytest.fixture
def backup(file):
    return file.with_suffix(".json.bak")


@pytest.fixture
def saved(folder, which):
    return lambda: mark_in(PlayerData(folder), which)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".lock"}


@contextmanager
def permissions(path, mode):
    """Root ignores permissions, so it becomes an ordinary user for the while."""
    before, user = path.stat().st_mode, os.geteuid()
    path.chmod(mode)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        path.chmod(before)


@contextmanager
def room_for(size):
    """The system cuts every write short at `size` bytes, as a full disk does."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_first_start_is_quiet_and_makes_its_folder_when_it_saves(folder, which):
    data = PlayerData(folder / "Zoë 李" / "data")
    assert not any(folder.iterdir())
    mark(data, which, 1)
    assert mark_in(PlayerData(data.folder), which) == 1
    assert not data.notices


def test_the_previous_file_is_the_backup(folder, which, file, backup):
    before = file.read_bytes()
    mark(PlayerData(folder), which, 3)
    assert backup.read_bytes() == before != file.read_bytes()
    assert set(contents(folder)) == {file.name, backup.name}


@pytest.mark.parametrize(
    "damage", [b"", bytes(300), b'{"format": 1, "a', b"[]", b"{}", b'{"format": 1, "x": 1}']
)
def test_damage_is_set_aside_and_the_backup_used(folder, which, file, damage):
    file.write_bytes(damage)
    data = PlayerData(folder)
    [notice] = data.notices
    assert mark_in(data, which) == 1
    assert "backup is in use" in notice
    assert f"{file.name}.damaged-1" in notice
    assert contents(folder)[f"{file.name}.damaged-1"] == damage
    assert not PlayerData(folder).notices


def test_no_damaged_file_is_ever_overwritten(folder, which, file, backup):
    spoilt = []
    for victims in ([file], [file], [backup], [file, backup]):
        for victim in victims:
            spoilt.append(f"damage {len(spoilt)}".encode())
            victim.write_bytes(spoilt[-1])
        mark(PlayerData(folder), which, 3)
    file.unlink()
    backup.write_bytes(b"damage last")
    mark(PlayerData(folder), which, 3)
    assert sorted(f.read_bytes() for f in folder.glob("*.damaged-*")) == [*spoilt, b"damage last"]


def test_a_missing_file_comes_back_from_its_backup(folder, which, file):
    file.unlink()
    data = PlayerData(folder)
    assert list(data.notices) == [f"{file.name} was missing. Its backup is in use."]
    assert (mark_in(data, which), file.exists()) == (1, True)


def test_a_folder_that_vanishes_in_play_is_written_again_whole(folder, which, file, saved):
    data = PlayerData(folder)
    shutil.rmtree(folder)
    getattr(data, which).change(lambda same: same)
    assert saved() == 2


@pytest.mark.parametrize("suffix", [".json", ".json.bak"])
@pytest.mark.parametrize(
    "rest", ['"new": 1}', '"many": [' + "0," * 60_000 + "0]}"], ids=["new keys", "past our limits"]
)
def test_a_newer_file_is_left_untouched(folder, which, file, suffix, rest):
    newer = file.with_suffix(suffix)
    newer.write_text('{"format": 99, ' + rest)
    before = contents(folder)
    data = PlayerData(folder)
    mark(data, which, 3)
    [notice] = data.notices
    assert notice.startswith(f"{newer.name} is from a newer Scott Fu")
    assert (mark_in(data, which), contents(folder)) == (3, before)


@posix_only
@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        (lambda folder: room_for(0), "too large"),
        (lambda folder: room_for(40), "too large"),
        (lambda folder: permissions(folder, 0o555), "Permission denied"),
    ],
    ids=["full", "nearly full", "read-only"],
)
def test_a_failed_write_is_told_once_and_tried_again(folder, which, file, saved, trouble, cause):
    before = contents(folder)
    with trouble(folder):
        data = PlayerData(folder)
        assert mark_in(data, which) == 2
        mark(data, which, 3)
        mark(data, which, 4)
        getattr(data, which).reload()
    [notice] = data.notices
    assert notice.startswith(f"{file.name} could not be saved")
    assert cause in notice
    assert (mark_in(data, which), contents(folder)) == (4, before)
    data.flush()
    assert saved() == 4


@posix_only
def test_damage_in_a_read_only_folder_still_uses_the_backup(folder, which, file):
    file.write_bytes(b"{")
    with permissions(folder, 0o555):
        data = PlayerData(folder)
    assert "is damaged, and could not be repaired" in data.notices[0]
    assert (mark_in(data, which), file.read_bytes()) == (1, b"{")


@posix_only
def test_a_file_that_cannot_be_read_is_not_taken_for_damaged(folder, which, file):
    folder.chmod(0o777)
    for lock in folder.glob("*.lock"):
        lock.unlink()
    before = contents(folder)
    with permissions(file, 0):
        data = PlayerData(folder)
        mark(data, which, 3)
    assert list(data.notices) == [
        f"{file.name} is left as it is (cannot be read: Permission denied)."
    ]
    assert contents(folder) == before


@pytest.mark.parametrize("below", ["", "deeper"])
def test_a_data_folder_that_is_a_file_is_named(folder, which, below):
    (folder / "notes").write_text("mine")
    data = PlayerData(folder / "notes" / below)
    mark(data, which, 1)
    [notice] = data.notices
    assert f"{folder / 'notes'} is a file, not a folder" in notice
    assert (mark_in(data, which), contents(folder)) == (1, {"notes": b"mine"})


def test_a_file_that_is_a_folder_is_named(folder, which):
    (folder / f"{which}.json").mkdir()
    data = PlayerData(folder)
    mark(data, which, 1)
    assert list(data.notices) == [f"{which}.json is left as it is (this is a folder, not a file)."]


def test_a_copy_that_hangs_with_the_lock_only_delays_the_save(
    folder, which, file, saved, monkeypatch
):
    monkeypatch.setattr(store, "LOCK_PATIENCE_SECONDS", 0.01)
    data = PlayerData(folder)
    with FileLock(f"{file}.lock"):
        mark(data, which, 3)
    assert "another copy" in data.notices[0]
    assert saved() == 2
    data.flush()
    assert saved() == 3


def test_a_change_that_could_not_be_loaded_again_is_refused(folder, which, file, saved):
    data = PlayerData(folder)
    mark(data, which, -5)
    assert "was not kept" in data.notices[0]
    assert (mark_in(data, which), saved()) == (2, 2)
    mark(data, which, 3)
    assert saved() == 3


@posix_only
def test_a_linked_file_stays_linked(folder, which, file, tmp_path):
    shutil.move(file, tmp_path / file.name)
    file.symlink_to(tmp_path / file.name)
    mark(PlayerData(folder), which, 3)
    assert file.is_symlink()
    assert mark_in(PlayerData(tmp_path), which) == 3


def test_a_file_held_open_for_a_moment_is_waited_for(folder, which, file, saved, monkeypatch):
    refusals, replace = [PermissionError("in use")] * 2, Path.replace

    def as_on_windows(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    mark(PlayerData(folder), which, 3)
    assert (saved(), refusals) == (3, [])
