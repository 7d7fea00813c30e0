"""A stage loads a step at a time, while the game goes on reading input and drawing."""

import json

import pygame
import pytest

from scottfu.app import loop
from scottfu.data.levels import own_stage
from scottfu.gfx.colors import GOLD
from scottfu.input.actions import Action
from scottfu.screens.loading import BAR_DELAY_TICKS
from tests.virtual_pad import VirtualPad


def frame(game):
    """As the loop runs it, with one step of loading."""
    game.app.read_input()
    game.app.tick()
    game.app.load_step()


def gold_in_bar(game):
    picture = game.picture()
    return sum(picture.get_at((x, 381))[:3] == GOLD for x in range(476, 804))


@pytest.fixture
def loading(game):
    game.app.flow.play(own_stage("classic"))
    frame(game)
    assert game.screen == "Loading"
    return game


def test_the_last_picture_stays_and_then_a_bar_rises_over_it(game):
    before = pygame.image.tobytes(game.picture(), "RGB")
    game.app.flow.play(own_stage("classic"))
    assert pygame.image.tobytes(game.picture(), "RGB") == before
    for _ in range(BAR_DELAY_TICKS):
        game.app.tick()
    bars = []
    while game.screen == "Loading":
        bars.append(gold_in_bar(game))
        frame(game)
    assert bars == sorted(bars)
    assert len(set(bars)) > 5
    assert bars[0] == 0 and bars[-1] > 320
    assert game.screen == "Play"


def test_the_window_closes_in_the_middle_of_a_load_and_the_save_is_kept(launch, tmp_path):
    game = launch()
    game.choose("PLAY", "STORY", "SCOTT", "NORMAL")
    game.press("escape")
    game = launch()
    file = tmp_path / "data/saves/slot-1.json"
    saved = json.loads(file.read_bytes())["bookmark"]
    game.choose("PLAY")
    game.down("return")
    frame(game)
    game.post(pygame.QUIT)
    frame(game)
    assert game.screen == "Loading" and not game.app.running
    game = launch()
    assert json.loads(file.read_bytes())["bookmark"] == saved
    game.choose("PLAY", "CONTINUE")
    assert game.screen == "Play"


def test_keys_are_held_as_the_load_left_them(loading):
    loading.down("left")
    frame(loading)
    loading.up("left")
    loading.down("right")
    frame(loading)
    loading.wait()
    keys = loading.services.controls.command_builders[0]
    assert keys.holds(Action.RIGHT) and not keys.holds(Action.LEFT)


def test_play_starts_paused_if_the_focus_was_lost_during_the_load(loading):
    loading.post(pygame.WINDOWFOCUSLOST)
    frame(loading)
    loading.wait()
    assert loading.screen == "Pause"


def test_play_starts_paused_if_the_pad_was_unplugged_during_the_load(game):
    pad = VirtualPad(game)
    pad.press(0)
    game.app.flow.play(own_stage("classic"))
    # The pad's own helpers would wait the load out.
    game.wait, wait = lambda ticks=1: frame(game), game.wait
    pad.unplug()
    frame(game)
    assert game.screen == "Loading"
    wait()
    assert game.screen == "Pause"


def test_the_loop_draws_during_a_load_and_owes_play_no_ticks_for_it(loading, monkeypatch):
    app, now, frames = loading.app, [0], []
    load_step = app.load_step

    def sleep(seconds):
        now[0] += round(seconds * 1e9)

    def slow_step():
        sleep(0.2 * app.loading)
        return load_step()

    def draw(blend):
        frames.append((loading.screen, loading.scene.age))
        app.running = app.loading or loading.scene.age < 3

    monkeypatch.setattr(app, "load_step", slow_step)
    monkeypatch.setattr(app, "draw", draw)
    loop.run(app, lambda: now[0], sleep)
    assert sum(screen == "Loading" for screen, _ in frames) > 3
    assert list(dict.fromkeys(age for screen, age in frames if screen == "Play")) == [0, 1, 2, 3]
