"""A member's line to the host, tick by tick: all that screens, bots and tools need of a room."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from scottfu.data.progress import Loadout
from scottfu.net.play.match import Shown
from scottfu.net.protocol import messages
from scottfu.net.protocol.codes import pick_of
from scottfu.net.protocol.connection import Connection, say_farewell
from scottfu.net.protocol.fingerprint import own_fingerprint
from scottfu.net.protocol.messages import (
    Announcement,
    GameState,
    Member,
    Part,
    Proposal,
    RoomPhase,
)
from scottfu.net.protocol.packets import (
    Beat,
    Downstream,
    Farewell,
    Hello,
    Packet,
    Parcel,
    Presence,
    Upstream,
    pack,
    unpack,
)
from scottfu.net.protocol.partings import Parting
from scottfu.net.protocol.state_checks import SIMULATION_FAULTS
from scottfu.net.room import notices, timing
from scottfu.net.room.announcements import Listener, RecorderFor
from scottfu.net.room.membership import Membership
from scottfu.net.room.notices import Notice
from scottfu.net.room.recovery import Recovery
from scottfu.net.room.requests import Requests
from scottfu.net.transport import HOST, Transport
from scottfu.sim.command import Command

_HELLO_EVERY_SECONDS = 0.2
_SILENT_AFTER_SECONDS = 0.5
_FALLEN_BEHIND_TICKS = 2 * timing.MOST_DELAY
"""A player's own commands are never final so far ahead of him, unless the host has made them."""

_log = logging.getLogger(__name__)


class Room(Membership):
    """On each tick call `receive`, then `step` if a stage is on screen, and then `send`.

    Times are seconds on any steady clock. The `ticket` is a secret of 1 to 64 letters and digits,
    by which whoever has dropped out gets his seats back.
    """

    def __init__(
        self,
        transport: Transport,
        ticket: str,
        heroes: Sequence[Loadout],
        now: float,
        recorder_for: RecorderFor = lambda _: None,
    ) -> None:
        super().__init__()
        self.host_version: str | None = None
        """Known once the host has said farewell."""
        self._transport, self._now = transport, now
        self._to_host = partial(transport.send, HOST)
        self._connection: Connection[Announcement] = Connection(
            self._to_host, now, messages.read_announcement, messages.LARGEST_ANNOUNCEMENT
        )
        self._hello = pack(Hello(own_fingerprint(), ticket, tuple(map(pick_of, heroes))))
        self._hello_at = now
        self._notices: list[Notice] = []
        self.requests = Requests(self, self._connection.post)
        self._recovery = Recovery(self._connection.post, now)
        self._listener = Listener(
            self, self.requests, self._recovery, recorder_for, self._notices.append
        )

    @property
    def is_out_of_touch(self) -> bool:
        """Whether the host has fallen silent, or his state is awaited."""
        is_silent = self._now - self._connection.heard_at > _SILENT_AFTER_SECONDS
        return is_silent or self._recovery.is_under_way

    @property
    def waiting_for(self) -> list[Member]:
        """Whoever keeps the game from going on."""
        if self.is_out_of_touch:
            return [each for each in self.members if not each.id]
        return [each for each in self.members if _holds_up(each, self.phase)]

    @property
    def delay(self) -> int:
        """Ticks from a press to its hero's answer."""
        me = self.me
        pings = [e.ping_ms for e in self.members if e is not me and e.part is Part.PLAYING]
        return timing.input_delay(me.ping_ms if me else 0, max(pings, default=0))

    @property
    def pace(self) -> int:
        """On what percentage of ticks to `step`. It is under 100 for a computer that is ahead."""
        return timing.pace(self.lead)

    def look_again(self) -> None:
        """For what is `lacking`."""
        if self.lacking:
            with self._distrusting_the_host(always=True):
                self._listener.consider(self.lacking)

    def receive(self, now: float) -> list[Notice]:
        self._now = now
        self._recovery.keep_time(now)
        if not self.parting:
            with self._distrusting_the_host():
                for datagram in self._transport.receive():
                    if not self.parting and (packet := unpack(datagram.data)):
                        self._take(packet)
                self._keep_up()
        told = self._notices.copy()
        self._notices.clear()
        return told

    def step(self, take: Callable[[int], Command], *, helped: bool = False) -> Shown:
        """Plays a tick if it can. `take` gives a seat's next command, and is called only for one
        that will be played. `helped` is whether an assist had a hand in it."""
        match, me = self.match, self.me
        if match is None or me is None or self._is_halted:
            return Shown()
        with self._distrusting_the_host():
            match.correct()
            goes_on = self.phase in (RoomPhase.PLAYING, RoomPhase.DECIDING)
            if not goes_on or self.presence is not Presence.PLAYING:
                return match.show(stepped=False)
            match.offer(self.played_picks, take, self.delay, helped=helped)
            # An offer for a tick that has been guessed already would make that guess wrong.
            match.correct()
            return match.show(stepped=match.step())
        return Shown()

    def watch(self) -> Shown:
        """In place of `step`: brings the world up to date with what is known, and plays no tick."""
        if self.match and not self._is_halted:
            with self._distrusting_the_host():
                self.match.correct()
                return self.match.show(stepped=False)
        return Shown()

    def send(self) -> None:
        if self.parting:
            return
        if self.state is None and self._now >= self._hello_at:
            self._hello_at = self._now + _HELLO_EVERY_SECONDS
            self._to_host(self._hello)
        stream = None
        if match := self.match:
            offers, has = match.ledger.offers(), tuple(match.ledger.ends)
            stream = Upstream(match.leg, offers, self.presence, match.tick, has)
        self._connection.send(self._now, stream)

    def close(self) -> None:
        """Leaves the room and any game, and closes the transport. Safe to call twice."""
        self._part(Parting.LEFT)

    def _take(self, packet: Packet) -> None:
        match packet:
            case Beat():
                stream = self._connection.take_beat(packet, self._now)
                if isinstance(stream, Downstream) and self.match:
                    self.match.hear(stream)
                    self.lead = stream.lead
            case Parcel():
                for announcement in self._connection.take_parcel(packet):
                    self._hear(announcement)
            case Farewell(reason, version):
                self.host_version = version
                self._part(Parting.HOST_LEFT if reason is Parting.LEFT else reason)

    def _hear(self, announcement: Announcement) -> None:
        with self._distrusting_the_host(always=isinstance(announcement, Proposal | GameState)):
            if not self.parting and (reason := self._listener.hear(announcement)):
                self._part(reason)

    def _keep_up(self) -> None:
        match = self.match
        if self._connection.is_lost(self._now):
            self._part(Parting.LOST)
        elif self._recovery.has_failed:
            self._part(Parting.DESYNC)
        elif match and not self._is_halted:
            is_idle = self.presence is not Presence.PLAYING and not self.played_picks
            match.catch_up(0 if is_idle else _FALLEN_BEHIND_TICKS)
            self._recovery.check(match)

    @property
    def _is_halted(self) -> bool:
        return bool(self.parting) or self._recovery.is_under_way

    def _part(self, reason: Parting) -> None:
        if self.parting:
            return
        self.parting = reason
        self._notices.append(notices.Parted(reason))
        self._hang_up()
        if self.match and reason is not Parting.UNPLAYABLE:
            with self._distrusting_the_host():
                self.match.finish()

    def _hang_up(self) -> None:
        say_farewell(self._to_host, Parting.LEFT)
        self._transport.close()

    @contextmanager
    def _distrusting_the_host(self, *, always: bool = False) -> Iterator[None]:
        """No check finds all that can be wrong with his world. In our own, a fault is our bug."""
        try:
            yield
        except SIMULATION_FAULTS:
            if not (always or self._listener.has_foreign_world):
                raise
            _log.exception("the host's game cannot be played")
            if self.match:
                self.match.session.abandon()
            self._part(Parting.UNPLAYABLE)


def _holds_up(member: Member, phase: RoomPhase) -> bool:
    is_in_the_game = member.part in (Part.WATCHING, Part.PLAYING)
    match phase:
        case RoomPhase.LOBBY:
            return not member.ready
        case RoomPhase.LOADING:
            return is_in_the_game and member.presence is Presence.ASIDE
        case RoomPhase.PLAYING:
            return member.lagging
        case RoomPhase.PAUSED:
            return member.part is Part.PLAYING and member.presence is Presence.PAUSED
        case RoomPhase.DECIDING:
            return is_in_the_game and member.vote is None
