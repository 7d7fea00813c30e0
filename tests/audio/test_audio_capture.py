"""A crowded fight, recorded from SDL's own mixer."""

import sys
import time
from array import array

import pygame
import pytest

from scottfu.audio.mixer import Audio
from scottfu.data.catalog import Content, own_path
from scottfu.platform.desktop.audio import open_audio
from scottfu.sim.events import Struck
from tests.driver import level_file

SAMPLES_A_TICK = 2 * 44_100 // 60
FULL_SCALE = 32_767
BLOW = 0.05 * FULL_SCALE
"""Root mean square. Steps and ambience stay far below this."""
CROWD = [{"kind": kind} for kind in ("thug", "slugger", "thug", "skater", "thug", "thug")]


class Tape:
    def __init__(self, file):
        self.file = file

    @property
    def length(self):
        return self.file.stat().st_size // 2

    def wait_until(self, length):
        for _ in range(10_000):
            if self.length >= length:
                return
            time.sleep(0.002)
        raise AssertionError("the device has stopped")

    def finish(self):
        """Closes the device and returns its samples. Windows lets nobody read the file sooner."""
        pygame.mixer.quit()
        return array("h", self.file.read_bytes())


@pytest.fixture
def tape(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "mix.raw"))
    return Tape(tmp_path / "mix.raw")


@pytest.fixture
def brawl(launch, tmp_path):
    def start(*flags):
        fight = {"x": 100, "music": "boss", "waves": [{"enemies": CROWD}]}
        level = level_file(tmp_path, rules="story", fights=[fight])
        game = launch("--level", level, *flags)
        game.get_ready()
        return game

    return start


def has_hit(world):
    return any(isinstance(event, Struck) for event in world.events)


def record(game, tape, ticks):
    """Plays at the device's pace from the first hit on. Returns where on the tape each hit is."""
    game.fight(until=has_hit)
    pygame.mixer.stop()
    hits, ends, due = [], game.world.tick + ticks, 0

    def keep_time(world):
        nonlocal due
        if has_hit(world):
            hits.append(tape.length)
        due = max(due + SAMPLES_A_TICK, tape.length)
        tape.wait_until(due)
        return world.tick >= ends

    game.fight(until=keep_time)
    tape.wait_until(tape.length + 10 * SAMPLES_A_TICK)
    return hits[1:]


def peak(samples):
    return max(max(samples), -min(samples))


def level(samples):
    return (sum(each * each for each in samples) / len(samples)) ** 0.5


@pytest.mark.long
def test_each_hit_is_heard_and_nothing_clips(tape, brawl):
    game = brawl()
    game.services.preferences.change("audio", music=0)
    hits = record(game, tape, 150)
    mix = tape.finish()
    assert len(hits) >= 3
    for hit in hits:
        starts = range(hit - 2 * SAMPLES_A_TICK, hit + 6 * SAMPLES_A_TICK, SAMPLES_A_TICK)
        assert max(level(mix[start : start + 2 * SAMPLES_A_TICK]) for start in starts) > BLOW
    assert peak(mix) < FULL_SCALE


@pytest.mark.long
def test_a_pile_of_blows_over_the_music_does_not_clip(tape, request):
    audio = Audio(open_audio())
    request.addfinalizer(pygame.mixer.quit)
    audio.music("boss")
    for tick in range(60):
        audio.surround("roadworks")
        audio.update()
        if tick % 15 == 0:
            for name in ("hit_heavy", "hit_light", "hurt", "knockout", "explosion", "fall") * 3:
                audio.play(name)
        tape.wait_until(tape.length + SAMPLES_A_TICK)
    assert 0.4 * FULL_SCALE < peak(tape.finish()) < FULL_SCALE


def test_mute_sends_nothing_to_the_device(tape, brawl):
    game = brawl("--mute")
    game.fight(until=has_hit)
    assert has_hit(game.world)
    assert not tape.file.exists()


def test_a_fight_opens_no_sound_file_but_its_music(brawl, monkeypatch):
    game = brawl()
    opened, tracks, watching = [], [], [True]
    sys.addaudithook(
        lambda event, details: watching and event == "open" and opened.append(details[0])
    )

    # SDL opens a path by itself, out of the hook's sight.
    decode = pygame.mixer.Sound
    monkeypatch.setattr(
        pygame.mixer, "Sound", lambda **how: opened.append(how.get("file")) or decode(**how)
    )
    load = pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda *how: tracks.append(how) or load(*how))
    try:
        game.fight(until=has_hit)
    finally:
        watching.clear()
    assert tracks[-1][0] == bytes(own_path(Content.TRACK, "boss"))
    assert has_hit(game.world)
    sound_folders = (
        str(own_path(Content.SOUNDS)),
        *(str(own_path(sort, "any").parent) for sort in (Content.TRACK, Content.AMBIENCE)),
    )
    read = [str(file) for file in opened if str(file).startswith(sound_folders)]
    assert read == [str(own_path(Content.LAYERS, name)) for name in ("neighborhood", "boss")]
