"""Files that go in and out through the screens, and what a browser's screens leave out."""

import shutil

import pygame
import pytest

from scottfu.data.capabilities import IN_A_BROWSER
from scottfu.editor.model.draft import BLANK
from scottfu.editor.model.packs.stages import new_pack
from scottfu.input.actions import Action
from scottfu.platform.desktop import platform
from scottfu.storage.custom_levels import Unsaved
from scottfu.storage.pack_drafts import PackDrafts
from tests import editor_driver
from tests.screens.test_options import open_row
from tests.storage.test_transfer import SAMPLE, SAMPLES, files_in


class PageFiles:
    def __init__(self):
        self.given, self.asked = {}, []

    def give(self, name, data):
        self.given[name] = data

    def ask(self, endings):
        self.asked += endings


@pytest.fixture
def page(launch, monkeypatch):
    monkeypatch.setattr(platform, "Capabilities", lambda: IN_A_BROWSER)
    monkeypatch.setattr(platform, "_ON_A_MAC", IN_A_BROWSER)
    monkeypatch.setattr(platform, "FolderExchange", lambda folder: PageFiles())
    return launch()


def drop(game, file):
    game.post(pygame.DROPFILE, file=str(file))
    game.wait()


def test_an_export_goes_to_downloads_and_is_offered_from_there(game, downloads, misfits):
    downloads.mkdir()
    game.services.preferences.change("audio", music=20)
    open_row(game, "YOUR DATA", "Export")
    game.press("return")
    (file,) = downloads.iterdir()
    assert file.name in game.scene.detail
    game.services.preferences.change("audio", music=90)
    game.press("return", "down", "return")
    assert (game.screen, misfits(game)) == ("FileList", [])
    game.press("return")
    assert (game.screen, misfits(game)) == ("ImportOffer", [])
    game.choose("ITS SETTINGS", "OK")
    assert game.services.preferences.now.audio.music == 20
    drop(game, file)
    assert game.scene.heading == "NOTHING NEW"


def test_an_export_has_the_packs_being_made_and_says_what_is_unsaved(game, downloads, misfits):
    downloads.mkdir()
    data = game.services.data
    data.levels.keep_unsaved(Unsaved(BLANK))
    (draft := PackDrafts(data.folder).file()).write(new_pack("Night Out"))
    open_row(game, "YOUR DATA", "Export")
    game.press("return")
    assert "not saved" in game.scene.detail and not misfits(game)
    game.press("return")
    draft.delete()
    drop(game, *downloads.iterdir())
    assert game.scene.counts["PACKS"] == 1
    game.choose("IMPORT")
    assert list(PackDrafts(data.folder).works().values()) == [new_pack("Night Out")]


def test_nothing_changes_for_a_bad_file_or_one_that_is_declined(game, tmp_path):
    before = files_in(game.services.data)
    (tmp_path / "cut.zip").write_bytes(SAMPLE.read_bytes()[:-40])
    drop(game, tmp_path / "cut.zip")
    assert "damaged" in game.scene.detail
    game.choose("OK")
    drop(game, SAMPLE)
    game.choose("CANCEL")
    assert files_in(game.services.data) == before


def test_a_zipped_folder_of_the_first_release_comes_in_whole(game, tmp_path):
    drop(game, shutil.make_archive(str(tmp_path / "old"), "zip", SAMPLES, "0.1.0"))
    data, settings = game.services.data, game.services.preferences.now
    game.choose("MY SETTINGS", "OK")
    assert game.services.preferences.now == settings
    assert data.scores.value.tables and data.career.value.has("met/thug")
    assert len(data.levels.files()) == 3
    game.choose("PLAY", "STORY")
    offered = set(game.labels)
    for _ in range(4):
        game.press("down")
        offered |= set(game.labels)
    assert len(offered) == len(list((SAMPLES / "0.1.0/saves").iterdir()))


def test_a_page_has_nothing_that_cannot_work_there(page):
    assert "QUIT" not in page.labels
    assert page.services.controls.for_action(Action.PUNCH)[0].name == "x"
    open_row(page, "VIDEO", "Quality")
    offered = {row.label for row in page.scene.section.rows}
    assert offered & {"Fullscreen", "Window size", "Quality", "Vsync"} == {"Fullscreen", "Quality"}
    open_row(page, "KEYBOARD", "Kick")
    page.press("return", "w")
    assert "Ctrl+W" in page.scene.detail
    page.press("f12")
    assert [name[-4:] for name in page.services.files.given] == [".png"]
    assert list(page.services.data.notices) == ["Screenshot downloaded."]


def test_a_level_leaves_the_editor_as_a_file_and_comes_back(page, tmp_path):
    files = page.services.files
    page.choose("PLAY", "CUSTOM LEVELS")
    page.press("down", "down")
    page.choose("OPEN")
    assert (page.screen, files.asked) == ("LevelList", [".json"])
    page.press("up", "up", "return")
    editor_driver.add_a_thug(page)
    editor_driver.press(page, "EXPORT")
    page.choose("OK")
    editor_driver.press(page, "← BACK")
    page.choose("DON'T SAVE")
    (tmp_path / "picked.json").write_bytes(files.given["my-level.json"])
    drop(page, tmp_path / "picked.json")
    assert [each.kind for each in page.scene.details.stage.level.enemies] == ["thug"]
    page.choose("EXPORT")
    assert files.given["picked.json"] == files.given["my-level.json"]
