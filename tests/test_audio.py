"""The audio device, or the lack of one."""

import re
from pathlib import Path

import pygame

import scottfu
from scottfu.content.locations import SOUNDS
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


def test_every_sound_that_the_code_names_has_a_file():
    source = "".join(
        file.read_text("utf-8") for file in Path(scottfu.__file__).parent.rglob("*.py")
    )
    named = set(re.findall(r'(?:audio\.play|\.sound)\("(\w+)"', source))
    assert len(named) > 15
    assert named <= {file.stem.rpartition("_")[0] for file in SOUNDS.iterdir()}
