"""Sound output through SDL's mixer."""

import io
import logging
from pathlib import Path

import pygame

from scottfu.audio.device import SAMPLE_RATE, AudioError, Sound
from scottfu.platform.desktop.lanes import LANE_CHANNELS, SdlLane, start_together
from scottfu.platform.desktop.sounds import SdlSound, in_steps

BUFFER_SAMPLES = 512

_log = logging.getLogger(__name__)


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
        self._lanes: list[SdlLane] = []

    @property
    def busy(self) -> bool:
        return pygame.mixer.music.get_busy()

    @property
    def position(self) -> int:
        return pygame.mixer.music.get_pos() * SAMPLE_RATE // 1000

    def set_volume(self, volume: float) -> None:
        # SDL would wait for its mixing thread even to change nothing.
        if (volume := in_steps(volume)) != self.volume:
            self.volume = volume
            pygame.mixer.music.set_volume(volume)
            for lane in self._lanes:
                lane.ring.set_volume(volume)

    def open_lanes(self, count: int, reach: int) -> list[SdlLane]:
        self._lanes = [SdlLane(number, reach) for number in range(count)]
        for lane in self._lanes:
            lane.ring.set_volume(self.volume)
        return self._lanes

    def close_lanes(self) -> None:
        for lane in self._lanes:
            lane.channel.stop()
        self._lanes = []

    def play(self, file: Path, *, loop: bool) -> None:
        try:
            # By path, since reading a Python object would wait for the interpreter's lock.
            # As bytes, since pygame mangles a name that is not UTF-8.
            # With an empty hint, SDL goes by what the file holds, and not by its name.
            pygame.mixer.music.load(bytes(file), "")
            start_together(self._lanes, lambda: pygame.mixer.music.play(-1 if loop else 0))
        except (pygame.error, OSError) as error:
            raise AudioError(error) from error

    def stop(self) -> None:
        self.close_lanes()
        pygame.mixer.music.stop()
        # Windows would not let a player replace a file that is still open.
        pygame.mixer.music.unload()


class SdlAudioDevice:
    """The desktop's `AudioDevice`. `open_audio` makes one."""

    def __init__(self) -> None:
        self.music = SdlMusicStream()

    def set_mono(self, mono: bool) -> bool:
        """SDL mixes down for an output of one channel. Python could not keep up with its thread."""
        self.music.stop()
        pygame.mixer.quit()
        try:
            _start_the_mixer(channels=1 if mono else 2)
        except pygame.error as error:
            raise AudioError(error) from error
        self.music = SdlMusicStream()
        return True

    def open_channels(self, count: int) -> list[SdlChannel]:
        pygame.mixer.set_num_channels(LANE_CHANNELS + count)
        return [SdlChannel(LANE_CHANNELS + number) for number in range(count)]

    def decode(self, ogg: bytes) -> SdlSound:
        try:
            return SdlSound(pygame.mixer.Sound(file=io.BytesIO(ogg)))
        except pygame.error as error:
            raise AudioError(error) from error


def open_audio() -> SdlAudioDevice | None:
    """None if this machine has no sound output that works."""
    try:
        _start_the_mixer(channels=2)
    except (pygame.error, NotImplementedError) as error:
        _log.warning("Playing in silence: %s", error)
        return None
    return SdlAudioDevice()


def _start_the_mixer(channels: int) -> None:
    pygame.mixer.init(SAMPLE_RATE, -16, channels, BUFFER_SAMPLES, allowedchanges=0)
