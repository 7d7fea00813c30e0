"""The track that is playing, streamed from its file, with its layers. A player's may replace it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import NamedTuple

from msgspec import DecodeError

from scottfu.audio.bank import Take
from scottfu.audio.device import AudioDevice, AudioError
from scottfu.audio.fader import Fader
from scottfu.audio.layers import STING, Intensity, Layers
from scottfu.audio.pack import DAMAGE, SoundPack
from scottfu.data.catalog import CATALOG, Content, MissingContentError
from scottfu.data.downloads import downloads, track
from scottfu.data.media.lent import Tune, lent

MUSIC_PEAK = 0.63
"""The share of full scale that none of the game's tracks passes. A player's may reach all of it."""
FORMATS = (".ogg", ".mp3", ".wav", ".flac", ".opus")
LARGEST_FILE = 100 * 2**20

_FADE_TICKS = 14
_ANY_BOSS = "boss"
"""A player's file of this name also stands in for each `boss_NAME` that he has no file for."""

_log = logging.getLogger(__name__)


class _Recording(NamedTuple):
    """A music file, the share of full scale that it may reach, and the pack of its layers."""

    file: Path
    peak: float
    layers: Traversable | None = None


class Music:
    """Plays the track that is wanted, after fading out the one before."""

    def __init__(self, device: AudioDevice, own: Path | None) -> None:
        self._device = device
        self._stream = device.music
        self._own = own
        self._wanted: tuple[str, bool] | None = None
        self._playing: tuple[str, bool] | None = None
        self._fader = Fader(_FADE_TICKS, _FADE_TICKS)
        self._loops = False
        self._recording: _Recording | None = None
        self._untried: Iterator[_Recording] = iter(())
        self._intensity = Intensity.FIGHTING
        self._layers: Layers | None = None
        self._pack: SoundPack | None = None
        """It is kept through silence, since a boss's theme fades as he falls."""
        self._name = ""
        self.peak = 0.0

    def want(self, name: str | None, intensity: Intensity, *, loop: bool) -> None:
        self._wanted, self._intensity = (name, loop) if name else None, intensity

    def take_over_from(self, other: "Music") -> None:
        """Its loop starts again from the top. A jingle has had its moment."""
        if other._wanted and other._wanted[1]:
            self._wanted, self._intensity = other._wanted, other._intensity

    def sting(self) -> Take | None:
        """A flourish in the key of the last track to start, if it has one."""
        with self._dropping_damaged_layers():
            if self._pack:
                return Take(self._device.decode(self._pack.ogg(STING)))
        return None

    def update(self, volume: float) -> None:
        if self._wanted != self._playing and self._has_arrived() and self._fader.level <= 0:
            self._stop()
            self._playing, self._fader.level = self._wanted, 1
            self._stream.set_volume(volume)
            if self._playing:
                self._name, self._loops = self._playing
                self._untried = self._recordings(self._name)
                self._try_next()
        elif self._recording and self._loops and not self._stream.busy:
            _report(self._recording.file, "it breaks off")
            self._stop()
            self._try_next()
        elif self._layers:
            with self._dropping_damaged_layers():
                self._layers.update(self._intensity if self._wanted == self._playing else None)
        self._fader.move(1 if self._wanted == self._playing else 0)
        self._stream.set_volume(volume * self._fader.level)
        self.peak = self._stream.volume * self._recording.peak if self._recording else 0

    def _has_arrived(self) -> bool:
        return not self._wanted or downloads().ask_for(*track(self._wanted[0]))

    def _stop(self) -> None:
        self._stream.stop()
        self._recording = self._layers = None

    def _try_next(self) -> None:
        for recording in self._untried:
            self._pack = None
            if recording.layers:
                with self._dropping_damaged_layers():
                    self._pack = SoundPack(recording.layers.read_bytes())
                    self._layers = Layers(self._device, self._pack, self._intensity)
            try:
                self._stream.play(recording.file, loop=self._loops)
            except AudioError as error:
                _report(recording.file, error)
                self._stop()
            else:
                self._recording = recording
                return

    @contextmanager
    def _dropping_damaged_layers(self) -> Iterator[None]:
        try:
            yield
        except (OSError, AudioError, DecodeError, *DAMAGE) as error:
            _report(f"{self._name}'s layers", error)
            self._stream.close_lanes()
            self._pack = self._layers = None

    def _recordings(self, name: str) -> Iterator[_Recording]:
        """In the order in which to try them."""
        found = [_Recording(file, 1.0) for file in self._own_files(name)]
        try:
            found.append(_usual_recording(name))
        except (OSError, MissingContentError) as error:
            _report(name, error)
        for recording in found:
            file = recording.file
            try:
                if not file.is_file():
                    _report(file, "it is missing, or is not a file")
                elif file.stat().st_size > LARGEST_FILE:
                    _report(file, f"it is larger than {LARGEST_FILE >> 20} MB")
                else:
                    yield recording
            except OSError as error:
                _report(file, error.strerror)

    def _own_files(self, name: str) -> list[Path]:
        try:
            files = sorted(self._own.iterdir()) if self._own and self._own.exists() else []
        except OSError as error:
            _report(self._own, error.strerror)
            return []
        stems = (name, _ANY_BOSS) if name.startswith(f"{_ANY_BOSS}_") else (name,)
        wanted = [stem + end for stem in stems for end in FORMATS]
        return [file for each in wanted for file in files if file.name.casefold() == each]


def _usual_recording(name: str) -> _Recording:
    if tune := lent(name, Tune):
        return _Recording(tune.file, 1.0)
    return _Recording(CATALOG.path(Content.TRACK, name), MUSIC_PEAK, _layers_of(name))


def _layers_of(name: str) -> Traversable | None:
    """Only those beside the track: another root's would be for another tune."""
    layers = CATALOG.root_of(Content.TRACK, name) / Content.LAYERS.value.format(name)
    return layers if layers.is_file() else None


def _report(file: Path | str | None, cause: object) -> None:
    _log.warning("Cannot play the music %s: %s", file, cause)
