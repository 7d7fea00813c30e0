"""What a back end provides for sound. Volumes run from 0 to 1, and only 0 is silent."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

SAMPLE_RATE = 44_100
"""Frames a second, wherever they are counted."""
BLEND_FRAMES = 128


class AudioError(Exception):
    """The device cannot decode or play something."""


class Sound(Protocol):
    """A decoded effect or loop."""

    def set_volume(self, volume: float) -> None:
        """It applies at once, wherever the sound is playing."""

    def peaks(self, per_second: int) -> list[float]:
        """The highest share of full scale in each stretch of it, in order.

        A device that decodes in its own time has none until it has.
        """


class Channel(Protocol):
    """One of the device's voices, which plays one sound at a time."""

    @property
    def busy(self) -> bool: ...

    def play(self, sound: Sound, *, pan: float = 0, loop: bool = False) -> None:
        """The sound is one that this device decoded. `pan` runs from -1, left, to 1."""

    def stop(self) -> None: ...


class Lane(Protocol):
    """A voice that keeps the music's own time, and has its volume."""

    def put(self, sound: Sound | None, start: int, frames: int) -> None:
        """Has a sound, or silence, play from the music's frame `start`.

        It replaces what was due then, with a crossfade over its first and last `BLEND_FRAMES`.
        """


class MusicStream(Protocol):
    """Plays one track at a time, decoding it as it goes."""

    @property
    def busy(self) -> bool: ...

    @property
    def volume(self) -> float:
        """The nearest that the device has to what was set."""

    @property
    def position(self) -> int:
        """Frames since `play`, counting on through each lap. It may be out by a few buffers."""

    def set_volume(self, volume: float) -> None: ...

    def open_lanes(self, count: int, reach: int) -> Sequence[Lane]:
        """One or two, for the next `play`. Nothing is put more than `reach` frames ahead.

        A lane that is left with nothing to play may repeat its last `reach` frames.
        """

    def close_lanes(self) -> None: ...

    def play(self, file: Path, *, loop: bool) -> None:
        """Raises `AudioError`."""

    def stop(self) -> None:
        """Also closes the lanes, and lets go of the file."""


class AudioDevice(Protocol):
    """An open sound output. It adds up its channels and the music, and clips the sum."""

    @property
    def music(self) -> MusicStream: ...

    def set_mono(self, mono: bool) -> bool:
        """Has both sides get the mean of the two. It starts in stereo. Raises `AudioError`.

        True if it had to be opened afresh, so that its music, channels and sounds are all gone.
        """

    def open_channels(self, count: int) -> Sequence[Channel]: ...

    def decode(self, ogg: bytes) -> Sound:
        """Raises `AudioError`, if it can tell at once. Otherwise a bad sound is silent."""
