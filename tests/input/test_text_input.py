"""Input methods, in every text field."""

import os

import pygame
import pytest

from scottfu.editor.ui.dialogs import Naming
from tests.driver import level_file


@pytest.fixture(params=["score", "level"])
def field(request):
    """The game, on a screen with a text field."""
    if request.param == "level":
        game = request.getfixturevalue("game")
        game.app.stack.push(Naming(game.services, "Old", lambda name: None), wipe=False)
        return game
    return request.getfixturevalue("winner")


@pytest.fixture
def winner(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, start=1360))
    enter_the_top_ten(game)
    return game


def enter_the_top_ten(game):
    game.get_ready()
    game.down("right")
    game.finish()
    game.up("right")
    assert game.screen == "NameEntry"


def compose(game, text, start=None, length=0):
    game.post(
        pygame.TEXTEDITING, text=text, start=len(text) if start is None else start, length=length
    )
    game.wait()


def test_a_name_is_composed_in_sight_and_no_syllable_is_lost(field, monkeypatch):
    scene, offered, places = field.scene, field.scene.name, []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    field.wait(60)
    pictures = set()
    for text in ("mei", "wang"):
        compose(field, text)
        scene.age = 60
        pictures.add(pygame.image.tobytes(field.picture(), "RGB"))
    assert len(pictures) == 2
    assert places[-1].left < places[-2].left < 640 < places[-1].right
    assert os.environ["SDL_IME_SHOW_UI"] == "1"

    field.press("escape")
    compose(field, "")
    assert (field.scene, scene.name) == (scene, offered)

    compose(field, "하")
    field.type("하")
    compose(field, "늘")
    field.press("backspace", "left", "down", "space", "delete")
    assert scene.name == "하늘"
    field.down("return")
    field.type("늘")
    field.up("return")
    assert (field.scene, scene.name) == (scene, "하늘")
    field.press("return")
    assert (field.scene is scene, scene.name) == (False, "하늘")


def test_a_long_composition_comes_in_pieces_and_a_dead_input_method_gives_up_the_keys(field):
    scene = field.scene
    compose(field, "あいうえおかきくけこ", start=0, length=10)
    compose(field, "さし", start=10, length=2)
    field.press("return", "return")
    assert (field.scene is scene, scene.name) == (False, "あいうえおかきくけこさし")


def test_closing_the_window_keeps_what_was_being_composed(winner, launch, tmp_path):
    winner.type("하")
    compose(winner, "늘")
    launch()
    scores = (tmp_path / "data" / "scores.json").read_text(encoding="utf-8")
    assert '"하늘"' in scores


def test_a_name_is_kept_in_a_data_folder_of_any_script(launch, tmp_path):
    flags = ("--data-dir", str(tmp_path / "Małgosia 하늘"))
    game = launch("--level", level_file(tmp_path, start=1360), *flags)
    enter_the_top_ten(game)
    game.type("Żaneta")
    game.press("return")
    assert not launch(*flags).services.data.notices
    assert '"Żaneta"' in (tmp_path / "Małgosia 하늘" / "scores.json").read_text(encoding="utf-8")
