"""Sound output through SDL's mixer."""

import io
import logging
import sys
from pathlib import Path

import pygame

from scottfu.audio.device import AudioError, Sound

SAMPLE_RATE = 44_100
BUFFER_SAMPLES = 512

_VOLUME_STEPS = 128
_HIGH_BYTE = 1 if sys.byteorder == "little" else 0
_LEVELS = 128
_LEVEL_OF = bytes(byte + 1 if byte < _LEVELS else 256 - byte for byte in range(256))
"""The most that a sample with this high byte can be, either side of zero."""

_log = logging.getLogger(__name__)


class SdlSound:
    """The desktop's `Sound`."""

    def __init__(self, samples: pygame.mixer.Sound) -> None:
        self.samples = samples
        self._volume = 1.0

    def set_volume(self, volume: float) -> None:
        if (volume := _in_steps(volume)) != self._volume:
            self._volume = volume
            self.samples.set_volume(volume)

    def peaks(self, per_second: int) -> list[float]:
        # Effects are mono, so the left side tells all.
        levels = self.samples.get_raw()[_HIGH_BYTE::4].translate(_LEVEL_OF)
        stretch = SAMPLE_RATE // per_second
        return [max(levels[at : at + stretch]) / _LEVELS for at in range(0, len(levels), stretch)]


class SdlChannel:
    """The desktop's `Channel`."""

    def __init__(self, number: int) -> None:
        self._channel = pygame.mixer.Channel(number)

    @property
    def busy(self) -> bool:
        return self._channel.get_busy()

    def play(self, sound: Sound, *, pan: float = 0, loop: bool = False) -> None:
        assert isinstance(sound, SdlSound)
        self._channel.play(sound.samples, loops=-1 if loop else 0)
        self._channel.set_volume(min(1, 1 - pan), min(1, 1 + pan))

    def stop(self) -> None:
        self._channel.stop()


class SdlMusicStream:
    """The desktop's `MusicStream`."""

    def __init__(self) -> None:
        self.volume = 1.0

    @property
    def busy(self) -> bool:
        return pygame.mixer.music.get_busy()

    def set_volume(self, volume: float) -> None:
        # SDL would wait for its mixing thread even to change nothing.
        if (volume := _in_steps(volume)) != self.volume:
            self.volume = volume
            pygame.mixer.music.set_volume(volume)

    def play(self, file: Path, *, loop: bool) -> None:
        try:
            # By path, since reading a Python object would wait for the interpreter's lock.
            # As bytes, since pygame mangles a name that is not UTF-8.
            # With an empty hint, SDL goes by what the file holds, and not by its name.
            pygame.mixer.music.load(bytes(file), "")
            pygame.mixer.music.play(-1 if loop else 0)
        except (pygame.error, OSError) as error:
            raise AudioError(error) from error

    def stop(self) -> None:
        pygame.mixer.music.stop()
        # Windows would not let a player replace a file that is still open.
        pygame.mixer.music.unload()


class SdlAudioDevice:
    """The desktop's `AudioDevice`. `open_audio` makes one."""

    def __init__(self) -> None:
        self.music = SdlMusicStream()

    def open_channels(self, count: int) -> list[SdlChannel]:
        pygame.mixer.set_num_channels(count)
        return [SdlChannel(number) for number in range(count)]

    def decode(self, ogg: bytes) -> SdlSound:
        try:
            return SdlSound(pygame.mixer.Sound(file=io.BytesIO(ogg)))
        except pygame.error as error:
            raise AudioError(error) from error


def open_audio() -> SdlAudioDevice | None:
    """None if this machine has no sound output that works."""
    try:
        pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
    except (pygame.error, NotImplementedError) as error:
        _log.warning("Playing in silence: %s", error)
        return None
    return SdlAudioDevice()


def _in_steps(volume: float) -> float:
    """Rounded down to a step of SDL's, but never to silence, as pygame's own rounding would."""
    return max(1, int(volume * _VOLUME_STEPS)) / _VOLUME_STEPS if volume > 0 else 0
