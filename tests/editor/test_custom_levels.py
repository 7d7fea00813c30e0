"""The player's levels folder, and the screen that lists it."""

import pygame
import pytest

from scottfu.storage.custom_levels import CustomLevels
from tests.driver import level_file
from tests.editor_driver import titles


@pytest.fixture
def listing(game):
    game.choose("PLAY", "CUSTOM LEVELS")
    return game


def drop(game, file):
    game.post(pygame.DROPFILE, file=str(file))
    game.wait()


def test_a_dropped_level_is_added_once_and_overwrites_nothing(listing, tmp_path):
    drop(listing, level_file(tmp_path, name="First"))
    drop(listing, level_file(tmp_path, name="Second"))
    drop(listing, level_file(tmp_path, name="First"))
    assert listing.scene.details.title == "First"
    assert sorted(titles(listing)[2:4]) == ["First", "Second"]
    shelf = listing.services.data.levels
    assert sorted(file.name for file in shelf.files()) == ["level-2.json", "level.json"]
    listing.choose("DELETE", "DELETE")
    assert "First" not in titles(listing)
    assert "First" in (shelf.folder / "deleted/level.json").read_text()


@pytest.mark.long
def test_the_picture_is_loaded_between_frames(listing):
    scene, sceneries = listing.scene, listing.scene.painter.sceneries
    sceneries.clear()
    listing.press("down", "up")
    for _ in range(20):
        listing.app.tick()
    assert not sceneries.lengths_of("neighborhood")
    before = listing.picture().get_at((900, 200))
    while scene.load_step():
        pass
    assert sceneries.lengths_of("neighborhood")
    assert listing.picture().get_at((900, 200)) != before


def test_what_is_not_a_level_is_refused_with_its_reason(listing, tmp_path):
    (tmp_path / "cat.png").write_bytes(b"\x89PNG")
    for name in ("cat.png", "gone.json"):
        drop(listing, tmp_path / name)
    notices = list(listing.services.data.notices)
    for cause, notice in zip((".json file", "cannot be read"), notices, strict=True):
        assert cause in notice
    drop(listing, tmp_path)
    assert "no pack.json" in listing.scene.detail
    assert listing.services.data.levels.files() == []


def test_a_broken_level_is_listed_with_its_reason(listing, tmp_path):
    drop(listing, level_file(tmp_path, [("thgu", 500)]))
    listing.picture()
    assert 'did you mean "thug"?' in listing.scene.details.note
    assert listing.labels == ["EDIT", "EXPORT", "DELETE"]
    listing.choose("EDIT")
    assert 'did you mean "thug"?' in listing.scene.detail


def test_a_shipped_level_opens_as_a_copy(listing):
    listing.press("up")
    listing.choose("EDIT")
    assert listing.scene.bench.draft.file is None
    assert listing.scene.bench.level.enemies


@pytest.mark.parametrize("name", ["../../up", "C:\\x", "NUL", "???", "李小龍", "a" * 80])
def test_any_name_makes_a_plain_file_in_the_folder(tmp_path, name):
    shelf = CustomLevels(tmp_path)
    first = shelf.add(name, b"{}")
    first.rename(tmp_path / first.name.upper())
    assert first.parent == tmp_path
    assert first.stem not in ("", "nul")
    assert shelf.add(name, b"{}") != first
