"""Sound output through Web Audio, which decodes in its own time.

A sound that is played before it has been decoded starts as soon as it has. One that cannot be
decoded is silent.
"""

import json
from pathlib import Path

from scottfu.audio.device import BLEND_FRAMES, SAMPLE_RATE, AudioError, Sound
from scottfu.data.packs.contents import FileError
from scottfu.data.packs.tunes import seconds_in
from scottfu.platform.web.page import PageAudio, PageChannel, PageLane, PageSound, PageTrack

_OGG_PAGE, _VORBIS = b"OggS", b"\x01vorbis"
_LAST_PAGE = _OGG_PAGE + b"\0\4"
_LONGEST_DECODED_SECONDS = 300
"""A minute takes 21 MB."""


class WebSound:
    """The page's `Sound`."""

    def __init__(self, samples: PageSound) -> None:
        self.samples = samples
        self._volume = 1.0

    def set_volume(self, volume: float) -> None:
        if volume != self._volume:
            self._volume = volume
            self.samples.fade(volume)

    def peaks(self, per_second: int) -> list[float]:
        return list(json.loads(self.samples.peaks(SAMPLE_RATE // per_second)))


class WebChannel:
    """The page's `Channel`."""

    def __init__(self, channel: PageChannel) -> None:
        self._channel = channel

    @property
    def busy(self) -> bool:
        return self._channel.busy

    def play(self, sound: Sound, *, pan: float = 0, loop: bool = False) -> None:
        assert isinstance(sound, WebSound)
        self._channel.play(sound.samples, min(1, 1 - pan), min(1, 1 + pan), loop)

    def stop(self) -> None:
        self._channel.stop()


class WebLane:
    """The page's `Lane`. With nothing to play, it is silent."""

    def __init__(self, lane: PageLane) -> None:
        self.lane = lane

    def put(self, sound: Sound | None, start: int, frames: int) -> None:
        assert sound is None or isinstance(sound, WebSound)
        self.lane.put(sound.samples if sound else None, start, frames)


class WebMusicStream:
    """The page's `MusicStream`. It streams only a long track, since that loops with a gap."""

    def __init__(self, page: PageAudio) -> None:
        self.volume = 1.0
        self._page = page
        self._track: PageTrack | None = None
        self._lanes: list[WebLane] = []

    @property
    def busy(self) -> bool:
        return self._track is not None and self._track.busy

    @property
    def position(self) -> int:
        return self._track.position if self._track else 0

    def set_volume(self, volume: float) -> None:
        if volume != self.volume and self._track:
            self._track.fade(volume)
        self.volume = volume

    def open_lanes(self, count: int, reach: int) -> list[WebLane]:
        self._lanes = [WebLane(self._next_track().lane(BLEND_FRAMES)) for _ in range(count)]
        return self._lanes

    def close_lanes(self) -> None:
        for each in self._lanes:
            each.lane.close()
        self._lanes = []

    def play(self, file: Path, *, loop: bool) -> None:
        try:
            contents = file.read_bytes()
        except OSError as error:
            raise AudioError(error) from error
        frames = frames_in(contents)
        if self._lanes or _seconds(contents, frames) <= _LONGEST_DECODED_SECONDS:
            self._page.play(self._next_track(), contents, loop, frames)
        else:
            self._page.stream(self._next_track(), contents, loop)

    def stop(self) -> None:
        self.close_lanes()
        if self._track:
            self._track.stop()
        self._track = None

    def _next_track(self) -> PageTrack:
        self._track = self._track or self._page.track(self.volume)
        return self._track


class WebAudioDevice:
    """The page's `AudioDevice`."""

    def __init__(self, page: PageAudio) -> None:
        self.music = WebMusicStream(page)
        self._page = page

    def set_mono(self, mono: bool) -> bool:
        self._page.mono(mono)
        return False

    def open_channels(self, count: int) -> list[WebChannel]:
        return [WebChannel(self._page.channel()) for _ in range(count)]

    def decode(self, ogg: bytes) -> WebSound:
        if not ogg:
            raise AudioError("it is empty")
        return WebSound(self._page.decode(ogg))


def _seconds(file: bytes, frames: int) -> float:
    try:
        return frames / SAMPLE_RATE or seconds_in(file)
    except FileError:
        return 0


def frames_in(file: bytes) -> int:
    """The length that a Vorbis file gives itself, since a decoder may pad it. 0 for any other."""
    header, end = file.find(_VORBIS, 0, 64), file.rfind(_LAST_PAGE)
    if not file.startswith(_OGG_PAGE) or min(header, end) < 0:
        return 0
    rate = int.from_bytes(file[header + 12 : header + 16], "little")
    return int.from_bytes(file[end + 6 : end + 14], "little") * SAMPLE_RATE // max(rate, 1)
