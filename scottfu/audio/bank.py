"""Effects and ambience. Effects are decoded a few at a time, or else when first played.

Decoded, they would all take over 40 MiB, so a stage lets go of those that it has no use for.
"""

import logging
from collections import defaultdict, deque
from collections.abc import Container
from itertools import accumulate

from scottfu.audio.device import AudioDevice, AudioError, Sound
from scottfu.audio.pack import DAMAGE, SoundPack, effect_of, packed
from scottfu.data.catalog import CATALOG, Content, MissingContentError
from scottfu.data.downloads import Wanted, downloads

_STRETCHES_A_SECOND = 50

_log = logging.getLogger(__name__)


class Take:
    """One recording of an effect."""

    def __init__(self, sound: Sound) -> None:
        self.sound = sound
        self._peaks = self._measured()

    def peak_after(self, seconds: float) -> float:
        """The highest share of full scale that it has yet to reach."""
        if len(self._peaks) == 1:
            self._peaks = self._measured()
        stretch = int(seconds * _STRETCHES_A_SECOND) if seconds > 0 else 0
        return self._peaks[stretch] if stretch < len(self._peaks) else 0

    def _measured(self) -> list[float]:
        loudest = accumulate(reversed(self.sound.peaks(_STRETCHES_A_SECOND)), max, initial=0.0)
        return list(loudest)[::-1]


class Bank:
    """The sound bank: finds and decodes effects and loops, and logs any that it cannot."""

    def __init__(self, device: AudioDevice) -> None:
        self._device = device
        self._reported: set[str] = set()
        self._pack: SoundPack | None = None
        self._takes: dict[str, deque[str]] = defaultdict(deque)
        self._loops: dict[str, bytes] = {}
        self._decoded: dict[str, Take | None] = {}
        self._undecoded: list[str] = []
        self.absent: Container[str] = ()
        self._open_once_here()

    def decode_next(self) -> None:
        if (pack := self._open_once_here()) and self._undecoded:
            self._take(pack, self._undecoded.pop())

    def do_without(self, effects: Container[str]) -> None:
        """Lets go of these, and queues all others to be decoded. They can still be played."""
        self.absent, takes = effects, self._pack.takes if self._pack else ()
        wanted = [take for take in takes if effect_of(take) not in effects]
        self._decoded = {take: self._decoded[take] for take in wanted if take in self._decoded}
        self._undecoded = [take for take in wanted if take not in self._decoded]

    def read_ambience(self) -> None:
        for name in CATALOG.ids(Content.AMBIENCE):
            if downloads().has(Wanted(Content.AMBIENCE, name)):
                self._read_loop(name)

    def next_take(self, effect: str) -> Take | None:
        """A sound's takes come in turn. There is none until the effects have arrived."""
        if not (pack := self._open_once_here()):
            return None
        if not (names := self._takes.get(effect)):
            self._report(effect, "it has no takes")
            return None
        names.rotate()
        return self._take(pack, names[0])

    def ambience(self, name: str) -> Sound | None:
        return self._decode(name, self._read_loop(name))

    def _take(self, pack: SoundPack, name: str) -> Take | None:
        if name not in self._decoded:
            sound = self._decode(name, self._read_take(pack, name))
            self._decoded[name] = Take(sound) if sound else None
        return self._decoded[name]

    def _open_once_here(self) -> SoundPack | None:
        if not self._pack and downloads().has(Wanted(Content.SOUNDS)):
            self._pack = self._open_pack()
            for take in self._pack.takes:
                self._takes[effect_of(take)].append(take)
            self.do_without(self.absent)
        return self._pack

    def _open_pack(self) -> SoundPack:
        try:
            return SoundPack(CATALOG.find(Content.SOUNDS).read_bytes())
        except (OSError, MissingContentError, *DAMAGE) as error:
            self._report(Content.SOUNDS.value, error)
            return SoundPack(packed({}))

    def _read_take(self, pack: SoundPack, name: str) -> bytes:
        try:
            return pack.ogg(name)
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

    def _decode(self, name: str, ogg: bytes) -> Sound | None:
        try:
            return self._device.decode(ogg)
        except AudioError as error:
            self._report(name, error)
            return None

    def _report(self, name: str, cause: object) -> None:
        if name not in self._reported:
            self._reported.add(name)
            _log.warning("Cannot play the sound %s: %s", name, cause)
