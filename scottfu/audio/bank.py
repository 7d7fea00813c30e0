"""Effects and ambience. Effects are decoded a few at a time, or else when first played."""

import io
import logging
import sys
from collections import defaultdict, deque

import pygame

from scottfu.audio.pack import DAMAGE, SoundPack, effect_of, packed
from scottfu.data.catalog import CATALOG, Content, MissingContentError

SAMPLE_RATE = 44_100

_HIGH_BYTE = 1 if sys.byteorder == "little" else 0
_LEVELS = 128
_LEVEL_OF = bytes(byte + 1 if byte < _LEVELS else 256 - byte for byte in range(256))
"""The most that a sample with this high byte can be, either side of zero."""
_STRETCHES_A_SECOND = 50
_STRETCH = SAMPLE_RATE // _STRETCHES_A_SECOND

_log = logging.getLogger(__name__)


class Take:
    """One recording of an effect."""

    def __init__(self, sound: pygame.mixer.Sound) -> None:
        self.sound = sound
        # Effects are mono, so the left side tells all.
        levels = sound.get_raw()[_HIGH_BYTE::4].translate(_LEVEL_OF)
        self._peaks = [0.0]
        for start in reversed(range(0, len(levels), _STRETCH)):
            peak = max(levels[start : start + _STRETCH]) / _LEVELS
            self._peaks.insert(0, max(peak, self._peaks[0]))

    def peak_after(self, seconds: float) -> float:
        """The highest share of full scale that it has yet to reach."""
        return self._peaks[max(0, min(int(seconds * _STRETCHES_A_SECOND), len(self._peaks) - 1))]


class Bank:
    def __init__(self) -> None:
        self._reported: set[str] = set()
        self._pack = self._open_pack()
        self._takes: dict[str, deque[str]] = defaultdict(deque)
        for take in self._pack.takes:
            self._takes[effect_of(take)].append(take)
        self._loops: dict[str, bytes] = {}
        self._decoded: dict[str, Take | None] = {}
        self._undecoded = list(self._pack.takes)

    def decode_next(self) -> None:
        if self._undecoded:
            self._take(self._undecoded.pop())

    def read_ambience(self) -> None:
        for name in CATALOG.ids(Content.AMBIENCE):
            self._read_loop(name)

    def next_take(self, effect: str) -> Take | None:
        """A sound's takes come in turn."""
        if not (names := self._takes.get(effect)):
            self._report(effect, "it has no takes")
            return None
        names.rotate()
        return self._take(names[0])

    def ambience(self, name: str) -> pygame.mixer.Sound | None:
        return self._decode(name, self._read_loop(name))

    def _take(self, name: str) -> Take | None:
        if name not in self._decoded:
            sound = self._decode(name, self._read_take(name))
            self._decoded[name] = Take(sound) if sound else None
        return self._decoded[name]

    def _open_pack(self) -> SoundPack:
        try:
            return SoundPack(CATALOG.find(Content.SOUNDS).read_bytes())
        except (OSError, MissingContentError, *DAMAGE) as error:
            self._report(Content.SOUNDS.value, error)
            return SoundPack(packed({}))

    def _read_take(self, name: str) -> bytes:
        try:
            return self._pack.ogg(name)
        except DAMAGE as error:
            self._report(name, error)
            return b""

    def _read_loop(self, name: str) -> bytes:
        if name not in self._loops:
            try:
                self._loops[name] = CATALOG.find(Content.AMBIENCE, name).read_bytes()
            except (OSError, MissingContentError) as error:
                self._loops[name] = b""
                self._report(name, error)
        return self._loops[name]

    def _decode(self, name: str, ogg: bytes) -> pygame.mixer.Sound | None:
        try:
            return pygame.mixer.Sound(file=io.BytesIO(ogg))
        except pygame.error as error:
            self._report(name, error)
            return None

    def _report(self, name: str, cause: object) -> None:
        if name not in self._reported:
            self._reported.add(name)
            _log.warning("Cannot play the sound %s: %s", name, cause)
