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


@dataclass
class _Playing:
    """An effect that is playing, and the share of its volume that it is allowed."""

    take: Take
    priority: Priority
    gain: float
    started: float
    share: float = 1


class Channels:
    """The effects' channels, with voice stealing and a limiter that both go by priority."""

    def __init__(self, channels: Sequence[Channel]) -> None:
        self._channels = channels
        self._playing: dict[Channel, _Playing] = {}

    def start(
        self, take: Take, priority: Priority, gain: float, pan: float, volume: float, room: float
    ) -> None:
        """Does nothing if every channel has something more important."""
        self._forget_finished()
        if (channel := self._channel_for(take, priority)) is None:
            return
        channel.stop()
        self._playing[channel] = _Playing(take, priority, gain, time.monotonic())
        # The level goes on first, since the device may take its next buffer at any moment.
        self._fit(volume, room, recovery=0)
        channel.play(take.sound, pan=pan)

    def balance(self, volume: float, room: float) -> None:
        """Call once a tick. `room` is the share of full scale that effects may fill."""
        self._forget_finished()
        if self._playing:
            self._fit(volume, room, _RECOVERY_A_TICK)

    def _forget_finished(self) -> None:
        self._playing = {on: each for on, each in self._playing.items() if on.busy}

    def _channel_for(self, take: Take, priority: Priority) -> Channel | None:
        playing = self._playing
        # A take has one volume, so it starts afresh rather than playing twice at once.
        same = [channel for channel, each in playing.items() if each.take is take]
        free = [channel for channel in self._channels if channel not in playing]
        if same or free:
            return (same or free)[0]
        weakest = min(playing, key=lambda on: (playing[on].priority, playing[on].started))
        return weakest if playing[weakest].priority <= priority else None

    def _fit(self, volume: float, room: float, recovery: float) -> None:
        heard_until = time.monotonic() - _LATENCY_SECONDS
        peaks = dict.fromkeys(_PRIORITIES, 0.0)
        for each in self._playing.values():
            peak = each.take.peak_after(heard_until - each.started)
            peaks[each.priority] += volume * each.gain * peak
        shares = _shares(peaks, room)
        for each in self._playing.values():
            each.share = min(shares[each.priority], each.share + recovery)
            each.take.sound.set_volume(volume * each.gain * each.share)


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
