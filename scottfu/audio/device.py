"""What a back end provides for sound. Volumes run from 0 to 1, and only 0 is silent."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol


class AudioError(Exception):
    """The device cannot decode or play something."""


class Sound(Protocol):
    """A decoded effect or loop."""

    def set_volume(self, volume: float) -> None:
        """It applies at once, wherever the sound is playing."""

    def peaks(self, per_second: int) -> list[float]:
        """The highest share of full scale in each stretch of it, in order."""


class Channel(Protocol):
    """One of the device's voices, which plays one sound at a time."""

    @property
    def busy(self) -> bool: ...

    def play(self, sound: Sound, *, pan: float = 0, loop: bool = False) -> None:
        """The sound is one that this device decoded. `pan` runs from -1, left, to 1."""

    def stop(self) -> None: ...


class MusicStream(Protocol):
    """Plays one track at a time, decoding it as it goes."""

    @property
    def busy(self) -> bool: ...

    @property
    def volume(self) -> float:
        """The nearest that the device has to what was set."""

    def set_volume(self, volume: float) -> None: ...

    def play(self, file: Path, *, loop: bool) -> None:
        """Raises `AudioError`."""

    def stop(self) -> None:
        """Also lets go of the file."""


class AudioDevice(Protocol):
    """An open sound output. It adds up its channels and the music, and clips the sum."""

    @property
    def music(self) -> MusicStream: ...

    def open_channels(self, count: int) -> Sequence[Channel]: ...

    def decode(self, ogg: bytes) -> Sound:
        """Raises `AudioError`."""
