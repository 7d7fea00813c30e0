"""The audio device, or the lack of one."""

import pygame

from tests.driver import level_file


def test_with_no_audio_device_the_game_plays_in_silence(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    game = launch("--level", level_file(tmp_path, [("dr_x", 500)]))
    game.fight()
    game.finish()
    assert pygame.mixer.get_init() is None
    assert game.screen == "NameEntry"


def test_the_title_tune_plays_unless_muted(launch):
    launch().wait(5)
    assert pygame.mixer.music.get_busy()
    launch("--mute").wait(5)
    assert pygame.mixer.get_init() is None
