"""Layers, recorded from SDL's own mixer and compared with their files sample by sample."""

import io
import os
import sys
from functools import cache
from itertools import groupby

import pygame
import pytest
from msgspec import json

from scottfu.audio.device import BLEND_FRAMES, SAMPLE_RATE
from scottfu.audio.layers import CELLS_A_BAR, Chart, Intensity
from scottfu.audio.mixer import Audio
from scottfu.audio.pack import SoundPack
from scottfu.data.catalog import Content, own_path
from scottfu.platform.desktop.audio import BUFFER_SAMPLES, open_audio
from scottfu.storage.settings import AudioSettings
from tests.driver import level_file
from tests.screens.test_options import back_to_play, open_row

np = pytest.importorskip("numpy")
fcntl = pytest.importorskip("fcntl")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the pipe's size must be set")

WALKING, FIGHTING, PEAK = Intensity
TICK = SAMPLE_RATE // 60
ROUNDING = 4
"""In steps of 16 bits: SDL rounds each source, and a lane each blend."""


class Pipe:
    """The device writes into a small pipe, so it plays only as fast as the test reads."""

    def __init__(self, file):
        os.mkfifo(file)
        self.reader = os.open(file, os.O_RDONLY | os.O_NONBLOCK)
        os.set_blocking(self.reader, True)
        fcntl.fcntl(self.reader, fcntl.F_SETPIPE_SZ, 4096)
        self.heard = bytearray()

    def play(self, frames):
        enough = len(self.heard) + 4 * frames
        while len(self.heard) < enough:
            more = os.read(self.reader, enough - len(self.heard))
            assert more
            self.heard += more

    def hold_the_clock(self, monkeypatch):
        """pygame counts the time since the last buffer as played, which here it was not."""
        music, play, get_pos = (
            pygame.mixer.music,
            pygame.mixer.music.play,
            pygame.mixer.music.get_pos,
        )
        began = 0

        def noting(loops):
            nonlocal began
            began = len(self.heard)
            play(loops)

        def mixed():
            frames = (len(self.heard) - began) // 4 + 4 * BUFFER_SAMPLES
            return min(get_pos(), 1000 * frames // SAMPLE_RATE)

        monkeypatch.setattr(music, "play", noting)
        monkeypatch.setattr(music, "get_pos", mixed)

    def pace(self, audio):
        update = audio.update
        audio.update = lambda: (self.play(TICK), update())

    @property
    def music(self):
        """From the first buffer that is not silent."""
        frames = np.frombuffer(bytes(self.heard), np.int16).reshape(-1, 2)
        return frames[frames.any(axis=1).argmax() // BUFFER_SAMPLES * BUFFER_SAMPLES :]


@pytest.fixture
def pipe(tmp_path, monkeypatch, launch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "pipe"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "0")
    pipe = Pipe(tmp_path / "pipe")
    pipe.hold_the_clock(monkeypatch)
    yield pipe
    os.close(pipe.reader)
    pygame.mixer.quit()


def decoded(ogg):
    return np.frombuffer(pygame.mixer.Sound(io.BytesIO(ogg)).get_raw(), np.int16).reshape(-1, 2)


class Score:
    """What a track should sound like, from its files alone."""

    def __init__(self, name):
        pack = SoundPack(own_path(Content.LAYERS, name).read_bytes())
        self.chart = json.decode(pack.index, type=Chart)
        self.track = decoded(own_path(Content.TRACK, name).read_bytes())
        self.cell = cache(lambda cell: decoded(pack.ogg(cell)))
        self.bar = round(self.chart.frames / self.chart.bars)

    def start_of(self, bar):
        return max(0, self.chart.start_of(bar * CELLS_A_BAR))

    def played(self, intensities):
        chart, rising = self.chart, (np.arange(BLEND_FRAMES) + 0.5) / BLEND_FRAMES
        first, end = chart.start_of(0), self.start_of(len(intensities))
        mix = self.track[np.arange(first, end + BLEND_FRAMES) % chart.frames].astype(float)
        for place in range(len(intensities) * CELLS_A_BAR):
            start, stop = chart.start_of(place) - first, chart.start_of(place + 1) - first
            shape = np.concatenate([rising, np.ones(stop - start - BLEND_FRAMES), 1 - rising])
            for layer, order in chart.layers.items():
                if (cell := order[place % chart.cells]) and layer <= intensities[place // 2]:
                    mix[start:][: len(shape)] += self.cell(cell)[: len(shape)] * shape[:, None]
        return mix[-first : end - first]

    def aligned(self, music):
        """From the start of the track, which may have been tried more than once."""
        opening = self.track[: 16 * BUFFER_SAMPLES].astype(float)
        starts = range(0, len(opening), BUFFER_SAMPLES)
        return music[max(starts, key=lambda at: np.vdot(music[at:][: len(opening)], opening)) :]

    def heard_in(self, music):
        """Each whole bar's intensity, or None if it is not exactly one of them from end to end."""
        music = self.aligned(music)
        bars = len(music) // self.bar
        spans = [slice(self.start_of(bar), self.start_of(bar + 1)) for bar in range(bars)]
        choices = (min(self.chart.layers) - 1, *self.chart.layers)
        track = self.played([WALKING] * bars)
        errors = {each: errors_in(music, self.played([each] * bars), track) for each in choices}
        nearest = [min(choices, key=lambda each: errors[each][span].mean()) for span in spans]
        error = errors_in(music, self.played(nearest), track)
        return [
            each if error[span].max() <= ROUNDING else None
            for each, span in zip(nearest, spans, strict=True)
        ]


def errors_in(music, expected, track):
    """For each frame, at whichever of SDL's volumes its buffer was played."""
    count = len(expected) // BUFFER_SAMPLES
    heard, due, bare = (
        each[: count * BUFFER_SAMPLES].reshape(count, -1) for each in (music, expected, track)
    )
    steps = np.round(128 * (heard * due).sum(axis=1) / (due * due).sum(axis=1))
    errors = np.abs(heard - due * steps[:, None] / 128)
    # A new volume may reach the track a buffer or two before it reaches the lanes.
    for at in np.flatnonzero((steps != np.roll(steps, 1)) | (steps != np.roll(steps, -1))):
        sources = np.stack([bare[at], due[at] - bare[at]], axis=1)
        nearby = steps[max(0, at - 3) : at + 4] / 128
        volumes = np.linalg.lstsq(sources, heard[at])[0].clip(nearby.min(), nearby.max())
        errors[at] = np.abs(heard[at] - sources @ volumes)
    return errors.reshape(-1, 2).max(axis=1)


class Band:
    def __init__(self, pipe, name):
        self.audio, self.pipe, self.name = Audio(open_audio()), pipe, name
        self.score = Score(name)
        pipe.pace(self.audio)

    def play(self, intensity, bars):
        self.audio.music(self.name, intensity=intensity)
        for _ in range(round(bars * self.score.bar / TICK)):
            self.audio.update()

    def stall(self, bars):
        self.pipe.play(round(bars * self.score.bar))

    @property
    def heard(self):
        return self.score.heard_in(self.pipe.music)


def test_layers_come_and_go_at_the_next_bar_line_and_are_exact_to_the_sample(pipe):
    band = Band(pipe, "disk")
    band.play(WALKING, 0.2)
    band.play(FIGHTING, 1.55)
    band.play(PEAK, 0.5)
    band.play(WALKING, 2)
    assert band.heard == [WALKING, FIGHTING, PEAK, WALKING]


@pytest.mark.long
def test_a_buffer_mixed_as_the_music_starts_does_not_put_a_layer_out_of_step(pipe, monkeypatch):
    band, play, delays = Band(pipe, "rival"), pygame.mixer.music.play, iter([8 * BUFFER_SAMPLES])

    def late(loops):
        pipe.play(next(delays, 0))
        play(loops)

    monkeypatch.setattr(pygame.mixer.music, "play", late)
    band.play(PEAK, 1.3)
    assert band.heard == [PEAK]


@pytest.mark.long
def test_layers_keep_step_through_stalls_silence_and_the_end_of_a_lap(pipe):
    band = Band(pipe, "rival")
    band.play(PEAK, 1.2)
    band.stall(0.7)
    band.play(PEAK, 1.3)
    band.stall(2.9)
    band.play(PEAK, 2.2)
    band.audio.apply(AudioSettings(music=0))
    band.play(PEAK, 0.4)
    band.audio.apply(AudioSettings(music=80))
    band.play(PEAK, band.score.chart.bars - 6.5)
    heard = band.heard
    assert heard[:3] + heard[7:] == [PEAK] * (band.score.chart.bars - 2)
    # Through the long stall the layer repeats its last bar, in time.
    score, music = band.score, pipe.music
    layer = score.aligned(music)[: score.start_of(6)] - score.played([FIGHTING] * 6) / 2
    last, before = layer[-score.bar :], layer[-2 * score.bar : -score.bar]
    assert np.abs(last - before).max() <= ROUNDING < np.abs(last).mean()


@pytest.mark.long
def test_layers_keep_step_through_a_fight_with_a_pause_a_new_volume_and_a_rewind(
    pipe, launch, tmp_path
):
    fight = {"x": 700, "waves": [{"enemies": [{"kind": "thug"}] * 2}]}
    level = level_file(
        tmp_path, rules="story", music="disk", length=4000, fights=[fight, fight | {"x": 3000}]
    )
    game = launch("--level", level)
    game.services.preferences.change("audio", effects=0)
    pygame.mixer.stop()
    pipe.play(16 * BUFFER_SAMPLES)
    pipe.heard[:] = bytes(len(pipe.heard))
    pipe.pace(game.services.audio)
    game.get_ready()
    game.wait(60)
    game.fight(until=lambda world: world.progress.wave_age > 120)
    open_row(game, "ASSISTS", "Rewind")
    game.press("return")
    game.wait(100)
    game.services.preferences.change("audio", music=70)
    back_to_play(game)
    game.wait(40)
    game.down("r")
    game.wait(30)
    game.up("r")
    game.fight(until=lambda world: world.progress.fight == 1)
    game.wait(300)
    heard = Score("disk").heard_in(pipe.music)
    assert None not in heard
    assert [fighting for fighting, _ in groupby(heard, bool)] == [False, True, False]
