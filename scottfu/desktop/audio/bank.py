"""Effects and ambience: kept compressed in memory, and decoded when they are first played."""

import io
import logging
from collections import OrderedDict, defaultdict, deque
from pathlib import Path

import pygame

from scottfu.content.locations import AMBIENCE, SOUNDS

SAMPLE_RATE = 44_100
DECODED_BYTES = 20 * 2**20
"""Past this, the effects that have gone longest unplayed are dropped."""

_FULL_SCALE = 2**15
_STRETCHES_A_SECOND = 50
_STRETCH = SAMPLE_RATE // _STRETCHES_A_SECOND

_log = logging.getLogger(__name__)


class Take:
    """One recording of an effect."""

    def __init__(self, sound: pygame.mixer.Sound) -> None:
        self.sound = sound
        samples = memoryview(sound.get_raw()).cast("h")
        self.size = samples.nbytes
        # Effects are mono, so the left side tells all.
        left = samples[::2]
        self._peaks = [0.0]
        for start in reversed(range(0, len(left), _STRETCH)):
            stretch = left[start : start + _STRETCH].tolist()
            peak = max(max(stretch), -min(stretch)) / _FULL_SCALE
            self._peaks.insert(0, max(peak, self._peaks[0]))

    def peak_after(self, seconds: float) -> float:
        """The highest share of full scale that it has yet to reach."""
        return self._peaks[max(0, min(int(seconds * _STRETCHES_A_SECOND), len(self._peaks) - 1))]


class Bank:
    def __init__(self) -> None:
        self._takes: dict[str, deque[Path]] = defaultdict(deque)
        for file in sorted(SOUNDS.glob("*.ogg")):
            self._takes[file.stem.rpartition("_")[0]].append(file)
        self._compressed: dict[Path, bytes] = {}
        self._decoded: OrderedDict[Path, Take] = OrderedDict()
        self._reported: set[str] = set()
        self.decoded_bytes = 0

    def read_all(self) -> None:
        for files in (*self._takes.values(), AMBIENCE.glob("*.ogg")):
            for file in files:
                self._read(file)

    def next_take(self, name: str) -> Take | None:
        """A sound's takes come in turn."""
        if not (files := self._takes.get(name)):
            self._report(name, "it has no file")
            return None
        files.rotate()
        file = files[0]
        if file not in self._decoded:
            if (sound := self._decode(file)) is None:
                return None
            self._decoded[file] = Take(sound)
            self.decoded_bytes += self._decoded[file].size
        self._decoded.move_to_end(file)
        take = self._decoded[file]
        while self.decoded_bytes > DECODED_BYTES:
            self.decoded_bytes -= self._decoded.popitem(last=False)[1].size
        return take

    def ambience(self, name: str) -> pygame.mixer.Sound | None:
        return self._decode(AMBIENCE / f"ambience_{name}.ogg")

    def _read(self, file: Path) -> bytes:
        if file not in self._compressed:
            try:
                self._compressed[file] = file.read_bytes()
            except OSError as error:
                self._compressed[file] = b""
                self._report(file.name, error.strerror)
        return self._compressed[file]

    def _decode(self, file: Path) -> pygame.mixer.Sound | None:
        try:
            return pygame.mixer.Sound(file=io.BytesIO(self._read(file)))
        except pygame.error as error:
            self._report(file.name, error)
            return None

    def _report(self, name: str, cause: object) -> None:
        if name not in self._reported:
            self._reported.add(name)
            _log.warning("Cannot play the sound %s: %s", name, cause)
