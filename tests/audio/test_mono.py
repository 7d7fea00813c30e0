"""Mono sound, recorded from SDL's own mixer and compared with the stereo files."""

import pygame
import pytest

from scottfu.audio.device import SAMPLE_RATE
from scottfu.audio.layers import Intensity
from scottfu.audio.mixer import MUSIC_LEVEL, Audio
from scottfu.platform.desktop.audio import BUFFER_SAMPLES, open_audio
from scottfu.storage.settings import AudioSettings
from tests.audio.test_audio_capture import Tape
from tests.audio.test_layer_capture import Score
from tests.driver import level_file

np = pytest.importorskip("numpy")

MONO = AudioSettings(mono=True)
FRAMES = SAMPLE_RATE // 4


@pytest.fixture
def tape(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "mix.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    yield Tape(tmp_path / "mix.raw")
    pygame.mixer.quit()


def recorded(tape, frames=2 * FRAMES):
    """A column for each side of the output."""
    sides = pygame.mixer.get_init()[2]
    tape.wait_until(tape.length + sides * frames)
    return np.array(tape.finish(), float).reshape(-1, sides)


def level(samples):
    return np.sqrt(np.mean(samples**2))


def test_music_that_is_playing_comes_back_with_both_its_sides_and_its_layer(tape):
    audio = Audio(open_audio())
    stereo = Score("dr_x").played([Intensity.PEAK])[:FRAMES] * MUSIC_LEVEL
    audio.music("dr_x", intensity=Intensity.PEAK)
    audio.update()
    audio.apply(MONO)
    audio.update()
    [heard] = recorded(tape).T
    starts = range(0, len(heard) - FRAMES, BUFFER_SAMPLES)
    miss = min(level(heard[at : at + FRAMES] - stereo.mean(axis=1)) for at in starts)
    assert miss < 4
    assert level(stereo[:, 0] - stereo.mean(axis=1)) > 100


@pytest.mark.long
def test_an_effect_at_one_side_loses_nothing(tape):
    peaks = []
    for changes in ([MONO], [MONO, AudioSettings()]):
        audio = Audio(open_audio())
        for settings in changes:
            audio.apply(settings)
        audio.play("checkpoint", pan=1)
        peaks.append(list(abs(recorded(tape, SAMPLE_RATE)).max(axis=0)))
    [mono], [left, right] = peaks
    assert left == 0
    assert mono == pytest.approx(right, rel=0.01)
    assert mono > 3000


def test_an_output_that_will_not_open_again_leaves_the_game_silent(tape, monkeypatch, caplog):
    audio = Audio(open_audio())
    monkeypatch.setenv("SDL_AUDIODRIVER", "unplugged")
    audio.apply(MONO)
    audio.music("title")
    audio.play("checkpoint")
    audio.update()
    assert "Playing in silence" in caplog.text


@pytest.mark.long
def test_it_can_be_switched_in_mid_fight_and_is_kept(tape, launch, tmp_path):
    game = launch("--level", level_file(tmp_path, [("thug", 500)], rules="story"))
    game.get_ready()
    for mono in (True, False, True):
        game.services.preferences.change("audio", mono=mono)
        game.wait(30)
        assert pygame.mixer.get_init()[2] == (1 if mono else 2)
        assert pygame.mixer.music.get_busy()
    launch().wait(30)
    [heard] = recorded(tape).T
    assert level(heard) > 100
