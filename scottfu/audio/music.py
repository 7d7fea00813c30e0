"""The track that is playing, streamed from its file. A player's own file may replace it."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from scottfu.audio.device import AudioError, MusicStream
from scottfu.audio.fader import Fader
from scottfu.data.catalog import CATALOG, Content, MissingContentError

MUSIC_PEAK = 0.63
"""The share of full scale that none of the game's tracks passes. A player's may reach all of it."""
FORMATS = (".ogg", ".mp3", ".wav", ".flac", ".opus")
LARGEST_FILE = 100 * 2**20

_FADE_TICKS = 14

_log = logging.getLogger(__name__)


class _Recording(NamedTuple):
    """A music file, and the share of full scale that it may reach."""

    file: Path
    peak: float


class Music:
    """Plays the track that is wanted, after fading out the one before."""

    def __init__(self, stream: MusicStream, own: Path | None) -> None:
        self._stream = stream
        self._own = own
        self._wanted: tuple[str, bool] | None = None
        self._playing: tuple[str, bool] | None = None
        self._fader = Fader(_FADE_TICKS, _FADE_TICKS)
        self._loops = False
        self._recording: _Recording | None = None
        self._untried: Iterator[_Recording] = iter(())
        self.peak = 0.0

    def want(self, name: str | None, *, loop: bool) -> None:
        self._wanted = (name, loop) if name else None

    def update(self, volume: float) -> None:
        if self._wanted != self._playing and self._fader.level <= 0:
            self._stream.stop()
            self._playing, self._fader.level, self._recording = self._wanted, 1, None
            self._stream.set_volume(volume)
            if self._playing:
                name, self._loops = self._playing
                self._untried = self._recordings(name)
                self._try_next()
        elif self._recording and self._loops and not self._stream.busy:
            _report(self._recording.file, "it breaks off")
            self._try_next()
        self._fader.move(1 if self._wanted == self._playing else 0)
        self._stream.set_volume(volume * self._fader.level)
        self.peak = self._stream.volume * self._recording.peak if self._recording else 0

    def _try_next(self) -> None:
        self._recording = None
        for recording in self._untried:
            try:
                self._stream.play(recording.file, loop=self._loops)
            except AudioError as error:
                _report(recording.file, error)
            else:
                self._recording = recording
                return

    def _recordings(self, name: str) -> Iterator[_Recording]:
        """In the order in which to try them."""
        files = [(file, 1.0) for file in self._own_files(name)]
        try:
            files.append((CATALOG.path(Content.TRACK, name), MUSIC_PEAK))
        except (OSError, MissingContentError) as error:
            _report(name, error)
        for file, peak in files:
            try:
                if not file.is_file():
                    _report(file, "it is missing, or is not a file")
                elif file.stat().st_size > LARGEST_FILE:
                    _report(file, f"it is larger than {LARGEST_FILE >> 20} MB")
                else:
                    yield _Recording(file, peak)
            except OSError as error:
                _report(file, error.strerror)

    def _own_files(self, name: str) -> list[Path]:
        try:
            files = sorted(self._own.iterdir()) if self._own and self._own.exists() else []
        except OSError as error:
            _report(self._own, error.strerror)
            return []
        return [file for end in FORMATS for file in files if file.name.casefold() == name + end]


def _report(file: Path | str | None, cause: object) -> None:
    _log.warning("Cannot play the music %s: %s", file, cause)
