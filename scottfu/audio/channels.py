"""Shares out channels and loudness among the effects that are playing.

The device adds its channels up and clips the sum. So the peaks that the effects have yet to reach
are added up here first, and they are turned down until that fits: the least important first.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from scottfu.audio.bank import Take
from scottfu.audio.device import Channel
from scottfu.data.media.mix import Priority

_PRIORITIES = tuple(Priority)
_LEAST_SHARE = {Priority.MINOR: 0.35, Priority.USUAL: 0.5}
"""How far each gives way before everything is turned down together."""
_RECOVERY_A_TICK = 0.08
_LATENCY_SECONDS = 0.03
"""How far the device may be behind the clock."""


@dataclass(slots=True)
class _Playing:
    """An effect that is playing, and the share of its volume that it is allowed."""

    take: Take
    priority: Priority
    gain: float
    started: float
    peak: float
    """The highest that its take had yet to reach on the last tick."""
    share: float = 1
    volume: float | None = None
    """The last that it was given."""


class Channels:
    """The effects' channels, with voice stealing and a limiter that both go by priority."""

    def __init__(self, channels: Sequence[Channel]) -> None:
        self._channels = channels
        self._playing: dict[Channel, _Playing] = {}

    def start(
        self, take: Take, priority: Priority, gain: float, pan: float, volume: float, room: float
    ) -> None:
        """Does nothing if every channel has something more important."""
        if len(self._playing) == len(self._channels):
            self._forget_finished()
        if (channel := self._channel_for(take, priority)) is None:
            return
        channel.stop()
        self._playing[channel] = _Playing(
            take, priority, gain, time.monotonic(), take.peak_after(0)
        )
        # The level goes on first, since the device may take its next buffer at any moment.
        self._fit(volume, room, recovery=0)
        channel.play(take.sound, pan=pan)

    def balance(self, volume: float, room: float) -> None:
        """Call once a tick. `room` is the share of full scale that effects may fill."""
        self._forget_finished()
        if self._playing:
            heard_until = time.monotonic() - _LATENCY_SECONDS
            for each in self._playing.values():
                each.peak = each.take.peak_after(heard_until - each.started)
            self._fit(volume, room, _RECOVERY_A_TICK)

    def _forget_finished(self) -> None:
        self._playing = {on: each for on, each in self._playing.items() if on.busy}

    def _channel_for(self, take: Take, priority: Priority) -> Channel | None:
        playing = self._playing
        # A take has one volume, so it starts afresh rather than playing twice at once.
        for channel, each in playing.items():
            if each.take is take:
                return channel
        for channel in self._channels:
            if channel not in playing:
                return channel
        weakest = min(playing, key=lambda on: (playing[on].priority, playing[on].started))
        return weakest if playing[weakest].priority <= priority else None

    def _fit(self, volume: float, room: float, recovery: float) -> None:
        peaks = dict.fromkeys(_PRIORITIES, 0.0)
        for each in self._playing.values():
            peaks[each.priority] += volume * each.gain * each.peak
        shares = _shares(peaks, room)
        for each in self._playing.values():
            each.share = min(shares[each.priority], each.share + recovery)
            if (own := volume * each.gain * each.share) != each.volume:
                each.volume = own
                each.take.sound.set_volume(own)


def _shares(peaks: dict[Priority, float], room: float) -> dict[Priority, float]:
    """How much of its level each priority keeps, so that the sum of the peaks fits `room`."""
    shares = dict.fromkeys(_PRIORITIES, 1.0)
    if (total := sum(peaks.values())) <= room:
        return shares
    for priority, least in _LEAST_SHARE.items():
        if total > room and peaks[priority]:
            shares[priority] = max(least, 1 - (total - room) / peaks[priority])
            total -= peaks[priority] * (1 - shares[priority])
    together = room / max(total, room)
    return {priority: share * together for priority, share in shares.items()}
