"""The mixer, on a device or without one."""

import io
import os
import sys
import time
import wave
from array import array
from itertools import pairwise
from operator import le
from pathlib import Path

import pygame
import pytest

from scottfu.audio import mixer as device
from scottfu.audio.mixer import Audio
from scottfu.audio.pack import SoundPack, effect_of, packed
from scottfu.data.catalog import CATALOG, Content, own_path
from scottfu.platform.desktop.audio import open_audio
from scottfu.platform.desktop.lanes import LANE_CHANNELS
from scottfu.storage.settings import AudioSettings
from tests.desktop import eventually
from tests.driver import level_file

PACK = SoundPack(CATALOG.find(Content.SOUNDS).read_bytes())


@pytest.fixture
def audio(tmp_path):
    (tmp_path / "music").mkdir()
    yield Audio(open_audio(), tmp_path / "music")
    pygame.mixer.quit()


@pytest.fixture
def loaded(monkeypatch):
    """What each track that SDL accepted held."""
    tracks, load = [], pygame.mixer.music.load

    def spy(file, hint):
        load(file, hint)
        tracks.append(Path(os.fsdecode(file)).read_bytes())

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
    channels = map(pygame.mixer.Channel, range(LANE_CHANNELS, pygame.mixer.get_num_channels()))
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


def test_a_players_boss_music_plays_for_each_boss_who_has_no_file_of_his_own(
    audio, tmp_path, loaded
):
    files = [tmp_path / "music" / name for name in ("boss.ogg", "boss_root.wav")]
    files[0].write_bytes(CATALOG.find(Content.TRACK, "victory").read_bytes())
    write_wav(files[1])
    for track in ("boss_twins", "boss_root"):
        audio.music(track)
        run(audio, 20)
    assert loaded == [file.read_bytes() for file in files]


@pytest.mark.parametrize("contents", [b"", b"not music" * 99, b"OggS" + bytes(99), None])
def test_a_file_that_cannot_be_played_falls_back(audio, tmp_path, loaded, caplog, contents):
    file = tmp_path / "music" / "boss.mp3"
    file.mkdir() if contents is None else file.write_bytes(contents)
    audio.music("boss")
    run(audio, 5)
    assert loaded == [CATALOG.find(Content.TRACK, "boss").read_bytes()]
    assert [str(file) in line for line in caplog.messages] == [True]


@pytest.mark.parametrize("folder", ["Małgosia 하늘", "caf\udce9"], ids=["unicode", "not utf-8"])
def test_a_track_plays_from_any_folder_and_under_the_wrong_ending(
    tmp_path, loaded, caplog, request, folder
):
    if "\udce9" in folder and sys.platform != "linux":
        pytest.skip("only Linux has such names")
    (tmp_path / folder).mkdir()
    file = tmp_path / folder / "boss.mp3"
    file.write_bytes(CATALOG.find(Content.TRACK, "victory").read_bytes())
    audio = Audio(open_audio(), tmp_path / folder)
    request.addfinalizer(pygame.mixer.quit)
    audio.music("boss")
    audio.update()
    assert (loaded, caplog.messages) == ([file.read_bytes()], [])


def test_a_file_that_breaks_off_falls_back(audio, tmp_path, loaded, caplog):
    file = tmp_path / "music" / "boss.wav"
    write_wav(file)
    file.write_bytes(file.read_bytes()[:200])
    audio.music("boss")
    for _ in range(500):
        if not caplog.messages:
            time.sleep(0.01)
            audio.update()
    assert loaded[-1] == CATALOG.find(Content.TRACK, "boss").read_bytes()
    assert str(file) in caplog.text


def test_a_pack_returns_each_take_whole_and_stores_their_shared_start_once():
    oggs = {"a_0": b"tables" * 99 + b"one", "a_1": b"tables" * 99, "b_0": b"tables" * 99 + b"other"}
    contents = packed(oggs)
    pack = SoundPack(contents)
    assert {take: pack.ogg(take) for take in pack.takes} == oggs
    assert contents.count(b"tables") == 99


def test_a_missing_or_damaged_sound_is_logged_once(game_copy, caplog, request):
    contents = packed(
        {"garbled_0": b"OggS", "rotted_0": b"OggS as baked", "go_0": PACK.ogg("go_0")}
    )
    Content.SOUNDS.path_in(game_copy).write_bytes(contents.replace(b"as baked", b"bit rot!"))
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
def test_without_its_pack_the_game_only_lacks_effects(game_copy, caplog, request, contents):
    Content.TRACK.path_in(game_copy, "title").write_bytes(
        own_path(Content.TRACK, "title").read_bytes()
    )
    Content.SOUNDS.path_in(game_copy).unlink()
    if contents is not None:
        Content.SOUNDS.path_in(game_copy).write_bytes(contents)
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


def volumes(audio, settings):
    """In SDL's steps: of the music, then of the ambience, then of a far-off effect."""
    audio.apply(settings)
    run(audio, 1, "park")
    audio.play("zombie_moan", pan=0.7, gain=0.1)
    loop, effect = sounding()
    effect.stop()
    return pygame.mixer.music.get_volume(), loop.get_volume(), effect.get_volume()


@pytest.mark.parametrize("ducked", [False, True])
def test_only_zero_is_silent_and_no_step_is_quieter_than_the_last(audio, ducked):
    audio.ducked = ducked
    audio.music("title")
    run(audio, 70, "park")
    levels = (0, 1, *range(10, 101, 10))
    heard = {
        (master, own): volumes(audio, AudioSettings(master, own, own))
        for master in levels
        for own in levels
    }
    for (master, own), each in heard.items():
        assert [volume > 0 for volume in each] == [master * own > 0] * 3
    for lower, higher in pairwise(levels):
        for other in levels:
            assert all(map(le, heard[lower, other], heard[higher, other]))
            assert all(map(le, heard[other, lower], heard[other, higher]))


@pytest.mark.parametrize(
    "start",
    [
        lambda audio: audio.music("boss"),
        lambda audio: audio.surround("park"),
        lambda audio: audio.play("step", pan=-0.7, gain=0.1),
    ],
    ids=["music", "ambience", "effect"],
)
def test_the_lowest_volumes_reach_the_device(tmp_path, monkeypatch, request, start):
    tape = tmp_path / "mix.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape))
    audio = request.getfixturevalue("audio")
    audio.apply(AudioSettings(1, 1, 1))
    audio.ducked = True
    start(audio)
    run(audio, 10)
    enough = tape.stat().st_size + 44_100
    eventually(lambda: tape.stat().st_size >= enough)
    pygame.mixer.quit()
    mix = array("h", tape.read_bytes())
    assert any(mix[0::2]) and any(mix[1::2])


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


@pytest.mark.long
def test_after_a_few_seconds_no_effect_is_decoded_as_it_is_played(audio, monkeypatch):
    for _ in range(5 * 60):
        audio.decode_ahead()
    monkeypatch.setattr(pygame.mixer, "Sound", None)
    for name in ("access_denied", "hit_light", "hit_light", "zombie_moan"):
        audio.play(name)
    assert len(sounding()) == 4


def test_an_effect_that_was_let_go_of_still_plays_and_is_ready_again_when_wanted(
    audio, monkeypatch
):
    decoded, decode = [], pygame.mixer.Sound
    monkeypatch.setattr(pygame.mixer, "Sound", lambda file: decoded.append(file) or decode(file))
    everything = {effect_of(take) for take in PACK.takes}
    for _ in range(2):
        audio.do_without(everything)
        audio.decode_ahead()
        audio.play("fight")
    assert len(decoded) == 2 and sounding()
    audio.do_without(everything - {"fight", "ready"})
    audio.decode_ahead()
    assert len(decoded) == 3
    audio.play("ready")
    assert len(decoded) == 3
