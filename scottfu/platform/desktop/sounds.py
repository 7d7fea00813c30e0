"""Decoded sounds in SDL's mixer, which holds them in 16 bits, with as many sides as its output."""

import sys

import pygame

from scottfu.audio.device import SAMPLE_RATE

SAMPLE_BYTES = 2

_VOLUME_STEPS = 128
_HIGH_BYTE = 1 if sys.byteorder == "little" else 0
_LEVELS = 128
_LEVEL_OF = bytes(byte + 1 if byte < _LEVELS else 256 - byte for byte in range(256))
"""The most that a sample with this high byte can be, either side of zero."""


class SdlSound:
    """The desktop's `Sound`."""

    def __init__(self, samples: pygame.mixer.Sound) -> None:
        self.samples = samples
        self._volume = 1.0

    def set_volume(self, volume: float) -> None:
        if (volume := in_steps(volume)) != self._volume:
            self._volume = volume
            self.samples.set_volume(volume)

    def peaks(self, per_second: int) -> list[float]:
        # Effects are mono, so the left side tells all.
        levels = self.samples.get_raw()[_HIGH_BYTE :: frame_bytes()].translate(_LEVEL_OF)
        stretch = SAMPLE_RATE // per_second
        return [max(levels[at : at + stretch]) / _LEVELS for at in range(0, len(levels), stretch)]


def frame_bytes() -> int:
    """The size of a sample for each of the open mixer's sides."""
    opened = pygame.mixer.get_init()
    assert opened, "the mixer is not open"
    _, _, sides = opened
    return SAMPLE_BYTES * sides


def in_steps(volume: float) -> float:
    """Rounded down to a step of SDL's, but never to silence, as pygame's own rounding would."""
    return max(1, int(volume * _VOLUME_STEPS)) / _VOLUME_STEPS if volume > 0 else 0
