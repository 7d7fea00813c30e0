"""The screen of the first launch."""

import shutil
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from scottfu.cli.arguments import parse
from scottfu.cli.play import start
from scottfu.net.nowhere import Nowhere
from scottfu.storage import store
from tests.fingers import Fingers
from tests.screens.test_options import saved
from tests.storage.test_stored_samples import SAMPLES
from tests.virtual_pad import VirtualPad

OFFERED = {
    "video": {"larger_text": True, "high_contrast": True},
    "audio": {"captions": True, "mono": True},
    "assists": {"calm": True, "one_button": True, "wider_catch": 1},
    "controls": {"toggles": True, "no_mashing": True, "hand": "left"},
}


@pytest.fixture
def game(launch):
    game = launch(newcomer=True)
    assert game.screen == "Welcome"
    return game


def tile(game, label):
    return next(each for each in game.scene.tiles.values() if each.row.label == label)


def has_all_that_is_offered(game):
    return all(saved(game)[name].items() >= each.items() for name, each in OFFERED.items())


def test_one_press_of_any_device_skips_it(game, monkeypatch):
    pad, fingers = VirtualPad(game), Fingers(game, monkeypatch)
    for skip in (
        lambda: game.press("return"),
        lambda: game.press("escape"),
        lambda: pad.press("south"),
        lambda: pad.press("start"),
        lambda: pad.press("dpad_up", "start"),
        lambda: game.point(tile(game, "High contrast").area.center) or game.press("return"),
        lambda: game.click_button("LET'S GO!"),
        lambda: fingers.choose("LET'S GO!"),
    ):
        before = game.services.preferences.now.video, game.services.preferences.now.audio
        skip()
        assert game.screen == "Title"
        assert (game.services.preferences.now.video, game.services.preferences.now.audio) == before
        game.app.title_flow.welcome()
        game.wait()


def test_keys_reach_every_option_and_it_is_shown_only_once(game, launch):
    game.press("down", *["down", "return", "right", "return", "left"] * 5, "down", "return")
    assert game.screen == "Title" and has_all_that_is_offered(game)
    assert launch(newcomer=True).screen == "Title"


def test_a_finger_reaches_every_option(game, monkeypatch):
    fingers = Fingers(game, monkeypatch)
    for each in game.scene.tiles.values():
        if each.option:
            fingers.tap(each.area.center)
    assert game.screen == "Welcome" and has_all_that_is_offered(game)


def test_the_preview_follows_each_change(game):
    def count(color):
        picture = game.picture().subsurface(game.scene.preview.area)
        return pygame.mask.from_threshold(picture, color, (3, 3, 3)).count()

    game.wait(20)
    for label, color in (("High contrast", (255, 104, 96)), ("Captions", (190, 174, 222))):
        before = count(color)
        game.click(tile(game, label).area.center)
        assert count(color) > before + 100


def test_someone_who_comes_from_the_last_release_sees_it_and_keeps_his_settings(launch, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(SAMPLES / "settings-1.json", tmp_path / "data" / "settings.json")
    game = launch(newcomer=True)
    assert game.screen == "Welcome"
    game.press("return")
    assert saved(game)["welcomed"] and saved(game)["audio"]["music"] == 35


@pytest.mark.long
@pytest.mark.parametrize("flags", [("--mode", "classic"), ("edit",)])
def test_a_launch_that_skips_the_title_neither_shows_it_nor_uses_it_up(launch, flags):
    game = launch(*flags, newcomer=True)
    assert game.screen in ("Play", "Editor")
    game.app.flow.title()
    assert game.screen == "Title"
    assert launch(newcomer=True).screen == "Welcome"


def test_where_nothing_can_be_saved_its_choices_hold_for_the_run(game, monkeypatch):
    def refuse(*arguments, **how):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(store, "FileLock", refuse)
    game.press("down", "down", "return", "escape")
    assert game.screen == "Title" and game.services.preferences.now.video.larger_text
    [notice] = game.services.data.notices
    assert "You can play on" in notice


def test_the_greeting_of_an_earlier_player_waits_for_the_title(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "samples/0.1.0/scores.json", tmp_path)
    with closing(start(parse(["--data-dir", str(tmp_path)]), Nowhere())) as app:
        while app.load_step():
            pass
        assert not app.services.data.notices
        app.title_flow.show()
        while app.load_step():
            pass
        assert "Welcome back" in app.services.data.notices[0]
