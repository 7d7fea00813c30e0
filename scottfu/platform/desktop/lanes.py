"""Lanes on SDL's mixer, which can start a sound only at the start of a buffer.

A lane is one looping sound, which starts in the same buffer as the music and is never stopped. Its
samples are rewritten ahead of the mixing thread, so any frame can be hit, and no lock is needed.
"""

from array import array
from collections.abc import Callable, Sequence
from functools import cache

import pygame

from scottfu.audio.device import BLEND_FRAMES, Sound
from scottfu.platform.desktop.sounds import SAMPLE_BYTES, SdlSound, frame_bytes

MOST_LANES = 2
LANE_CHANNELS = MOST_LANES + 1
"""The mixer's first channels: one for each lane, and one that `start_together` uses."""

_ATTEMPTS = 20


class SdlLane:
    """The desktop's `Lane`."""

    def __init__(self, number: int, frames: int) -> None:
        self.channel = pygame.mixer.Channel(number)
        self._frame_bytes = frame_bytes()
        self._blend_bytes = BLEND_FRAMES * self._frame_bytes
        self.ring = pygame.mixer.Sound(buffer=bytes(frames * self._frame_bytes))
        self._bytes = _bytes_of(self.ring)
        self._last_put: int | None = None
        self._leaving = bytearray()
        """What the last put faded out, in case another takes its place."""

    def put(self, sound: Sound | None, start: int, frames: int) -> None:
        at, size = start * self._frame_bytes, frames * self._frame_bytes
        last = at + size - self._blend_bytes
        if start != self._last_put:
            self._last_put, self._leaving = start, self._stretch(at)
        returning = self._stretch(last)
        assert sound is None or isinstance(sound, SdlSound)
        samples = _bytes_of(sound.samples)[:size] if sound else memoryview(b"")
        self._write(at, samples)
        self._write(at + len(samples), bytes(size - len(samples)))
        self._write(at, _blended(self._leaving, self._stretch(at)))
        self._write(last, _blended(self._stretch(last), returning))

    def _write(self, at: int, samples: bytes | memoryview) -> None:
        before_end, wrapped = self._span(at, len(samples))
        before_end[:] = memoryview(samples)[: len(before_end)]
        wrapped[:] = memoryview(samples)[len(before_end) :]

    def _stretch(self, at: int) -> bytearray:
        return bytearray().join(self._span(at, self._blend_bytes))

    def _span(self, at: int, size: int) -> tuple[memoryview, memoryview]:
        """The part before the ring's end, and any that wraps round to its start."""
        before_end = self._bytes[at % len(self._bytes) :][:size]
        return before_end, self._bytes[: size - len(before_end)]


def start_together(lanes: Sequence[SdlLane], start_music: Callable[[], None]) -> None:
    """pygame cannot lock the mixer, so this tries again if it ran between the starts."""
    witness = pygame.mixer.Channel(MOST_LANES)
    one_frame = pygame.mixer.Sound(buffer=bytes(frame_bytes()))
    for _ in range(_ATTEMPTS):
        witness.play(one_frame)
        for lane in lanes:
            lane.channel.play(lane.ring, loops=-1)
        start_music()
        if witness.get_busy():
            break
    witness.stop()


def _bytes_of(sound: pygame.mixer.Sound) -> memoryview:
    # pygame's stubs do not say that a sound is a buffer.
    return memoryview(sound).cast("B")  # type: ignore[arg-type]


def _blended(leaving: bytearray, coming: bytearray) -> bytes:
    rising = _rising(sides=len(leaving) // (SAMPLE_BYTES * BLEND_FRAMES))
    pairs = zip(array("h", leaving), array("h", coming), rising, strict=True)
    return array("h", [old + int((new - old) * share) for old, new, share in pairs]).tobytes()


@cache
def _rising(sides: int) -> list[float]:
    return [(sample // sides + 0.5) / BLEND_FRAMES for sample in range(sides * BLEND_FRAMES)]
