"""The mixer, on a device or without one."""

import io
import time
import wave

import pygame
import pytest

from scottfu.content.locations import MUSIC, SOUNDS
from scottfu.desktop import audio as device
from scottfu.desktop.audio import Audio, bank
from scottfu.desktop.audio.pack import SoundPack, packed
from scottfu.storage.settings import AudioSettings
from tests.driver import level_file

PACK = SoundPack(SOUNDS.read_bytes())


@pytest.fixture
def audio(tmp_path):
    (tmp_path / "music").mkdir()
    yield Audio(tmp_path / "music")
    pygame.mixer.quit()


@pytest.fixture
def loaded(monkeypatch):
    """What each track that SDL accepted held."""
    tracks, load = [], pygame.mixer.music.load

    def spy(stream):
        data = stream.getvalue()
        load(stream)
        tracks.append(data)

    monkeypatch.setattr(pygame.mixer.music, "load", spy)
    return tracks


def run(audio, ticks, scenery=None):
    for _ in range(ticks):
        if scenery:
            audio.surround(scenery)
        audio.update()


def write_wav(file):
    with wave.open(str(file), "wb") as tune:
        tune.setparams((1, 2, 22_050, 0, "NONE", ""))
        tune.writeframes(bytes(44_100))


def sounding():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def is_sounding(take):
    raw = pygame.mixer.Sound(io.BytesIO(PACK.ogg(take))).get_raw()
    return any(sound.get_raw() == raw for sound in sounding())


def test_with_no_audio_device_the_game_plays_in_silence(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    game = launch("--level", level_file(tmp_path, [("dr_x", 500)]))
    game.fight()
    game.wait(20)
    assert pygame.mixer.get_init() is None
    assert game.world.outcome


def test_a_players_file_replaces_the_track_it_is_named_after(launch, tmp_path, loaded):
    file = tmp_path / "data" / "music" / "TiTLE.Wav"
    file.parent.mkdir(parents=True)
    write_wav(file)
    launch()
    assert loaded == [file.read_bytes()]
    assert pygame.mixer.music.get_busy()


@pytest.mark.parametrize("contents", [b"", b"not music" * 99, b"OggS" + bytes(99), None])
def test_a_file_that_cannot_be_played_falls_back(audio, tmp_path, loaded, caplog, contents):
    file = tmp_path / "music" / "boss.mp3"
    file.mkdir() if contents is None else file.write_bytes(contents)
    audio.music("boss")
    run(audio, 5)
    assert loaded == [(MUSIC / "boss.ogg").read_bytes()]
    assert [str(file) in line for line in caplog.messages] == [True]


def test_a_file_that_breaks_off_falls_back(audio, tmp_path, loaded, caplog):
    file = tmp_path / "music" / "boss.wav"
    write_wav(file)
    file.write_bytes(file.read_bytes()[:200])
    audio.music("boss")
    for _ in range(500):
        if not caplog.messages:
            time.sleep(0.01)
            audio.update()
    assert loaded[-1] == (MUSIC / "boss.ogg").read_bytes()
    assert str(file) in caplog.text


def test_a_pack_returns_each_take_whole_and_stores_their_shared_start_once():
    oggs = {"a_0": b"tables" * 99 + b"one", "a_1": b"tables" * 99, "b_0": b"tables" * 99 + b"other"}
    contents = packed(oggs)
    pack = SoundPack(contents)
    assert {take: pack.ogg(take) for take in pack.takes} == oggs
    assert contents.count(b"tables") == 99


def test_a_missing_or_damaged_sound_is_logged_once(tmp_path, monkeypatch, caplog, request):
    contents = packed(
        {"garbled_0": b"OggS", "rotted_0": b"OggS as baked", "go_0": PACK.ogg("go_0")}
    )
    monkeypatch.setattr(bank, "SOUNDS", tmp_path / "sounds.zip")
    bank.SOUNDS.write_bytes(contents.replace(b"as baked", b"bit rot!"))
    audio = request.getfixturevalue("audio")
    names = ["garbled", "rotted", "unknown"]
    for name in [*names, *names, "go"]:
        audio.play(name)
    assert all(name in line for name, line in zip(names, caplog.messages, strict=True))
    assert is_sounding("go_0")


@pytest.mark.parametrize(
    "contents",
    [None, b"", packed({"go_0": b"OggS"})[:-30], packed({}).replace(b"start", b"other")],
    ids=["missing", "empty", "cut short", "another zip"],
)
def test_without_its_pack_the_game_only_lacks_effects(
    tmp_path, monkeypatch, caplog, request, contents
):
    monkeypatch.setattr(bank, "SOUNDS", tmp_path / "sounds.zip")
    if contents is not None:
        bank.SOUNDS.write_bytes(contents)
    audio = request.getfixturevalue("audio")
    audio.play("go")
    audio.music("title")
    run(audio, 5)
    assert "sounds.zip" in caplog.messages[0]
    assert not sounding()
    assert pygame.mixer.music.get_busy()


def test_the_more_important_sound_gets_the_last_channel(monkeypatch, request):
    monkeypatch.setattr(device, "EFFECT_CHANNELS", 1)
    audio = request.getfixturevalue("audio")
    for name, vital, winner in [
        ("secret", False, "secret"),
        ("step", False, "secret"),
        ("wrecker_warning", False, "wrecker_warning"),
        ("secret", False, "wrecker_warning"),
        ("secret", True, "secret"),
    ]:
        audio.play(name, vital=vital)
        pygame.mixer.pause()
        assert is_sounding(f"{winner}_0")


def test_music_ducks_under_a_big_moment_and_under_pause(audio):
    audio.music("title")
    levels = []
    for sound, paused in [(None, False), ("wave_clear", False), (None, False), (None, True)]:
        audio.ducked = paused
        if sound:
            audio.play(sound)
        run(audio, 40)
        levels.append(pygame.mixer.music.get_volume())
    assert levels == pytest.approx([0.5, 0.175, 0.5, 0.175], abs=0.01)


def test_ambience_fades_between_settings_and_out_of_play(audio):
    audio.apply(AudioSettings(effects=50))
    run(audio, 70, "park")
    assert [sound.get_volume() for sound in sounding()] == [0.25]
    run(audio, 20, "roadworks")
    assert [0 < sound.get_volume() < 0.25 for sound in sounding()] == [True, True]
    run(audio, 50, "roadworks")
    assert len(sounding()) == 1
    run(audio, 70)
    assert not sounding()


def test_after_a_few_seconds_no_effect_is_decoded_as_it_is_played(audio, monkeypatch):
    for _ in range(4 * 60):
        audio.decode_ahead()
    monkeypatch.setattr(pygame.mixer, "Sound", None)
    for name in ("access_denied", "hit_light", "hit_light", "zombie_moan"):
        audio.play(name)
    assert len(sounding()) == 4
