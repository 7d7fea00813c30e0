"""The host's side of every connection: who gets in, what they ask for, and what they are told."""

import logging
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from scottfu.net.play.match import Match
from scottfu.net.protocol import messages
from scottfu.net.protocol.codes import loadouts
from scottfu.net.protocol.connection import Connection, say_farewell
from scottfu.net.protocol.fingerprint import own_fingerprint
from scottfu.net.protocol.games import GameSetup
from scottfu.net.protocol.messages import Member, Part, Proposal, Request, RoomPhase, RoomState
from scottfu.net.protocol.packets import Beat, Farewell, Hello, Parcel, Upstream, unpack
from scottfu.net.protocol.partings import Parting
from scottfu.net.room.attendees import Attendee, Attendees
from scottfu.net.room.referee import Referee
from scottfu.net.transport import HOST, Datagram, Peer, Transport

_PINGS_EVERY_SECONDS = 1.0
_BETWEEN_PHRASES_SECONDS = 1.0
_STRANGERS_KEPT_SECONDS = 5.0
_TICKET_FREE_AFTER_SECONDS = 1.0
"""Of silence. Before that, a hello with the same ticket is from another copy of the game."""
_MOST_DESYNCS, _DESYNCS_FORGOTTEN_AFTER_SECONDS = 3, 120.0

_log = logging.getLogger(__name__)


class _Stranger(NamedTuple):
    """A peer who is no member, and why, if he has been told."""

    since: float
    reason: Parting | None = None


class Host:
    """His own computer is a member like any other, which is reached through `to_self`."""

    def __init__(
        self, transport: Transport, to_self: Callable[[bytes], None], capacity: int, now: float
    ) -> None:
        self.attendees = Attendees(capacity)
        self.referee: Referee | None = None
        self._transport, self._to_self = transport, to_self
        self._now = self._pings_at = now
        self._proposal: Proposal | None = None
        self._strangers: dict[Peer, _Stranger] = {}
        self._banned: set[str] = set()
        self._leg = 0

    def take(self, datagrams: Iterable[Datagram], now: float) -> None:
        self._now = now
        for peer, data in datagrams:
            attendee = next((each for each in self.attendees.present if each.peer == peer), None)
            match unpack(data):
                case packet if attendee is None:
                    self._meet(peer, packet if isinstance(packet, Hello) else None)
                case Beat() as beat:
                    stream = attendee.connection.take_beat(beat, now)
                    if isinstance(stream, Upstream) and self.referee:
                        self.referee.hear(attendee, stream)
                case Parcel() as parcel:
                    for request in attendee.connection.take_parcel(parcel):
                        self._grant(attendee, request)
                case Farewell():
                    self._dismiss(attendee, Parting.LEFT)

    def update(self, match: Match | None) -> None:
        now = self._now
        for each in self.attendees.present:
            if each.peer != HOST and each.connection.is_lost(now):
                self._dismiss(each, Parting.LOST)
        for peer, stranger in list(self._strangers.items()):
            if now - stranger.since > _STRANGERS_KEPT_SECONDS:
                self._transport.forget(peer)
                del self._strangers[peer]
        if now >= self._pings_at:
            self._pings_at = now + _PINGS_EVERY_SECONDS
            for each in self.attendees.present:
                each.ping_ms = round(each.connection.ping * 1000)
        if self.referee:
            self.referee.update(now, match)

    def send(self, *, to_guests: bool = True) -> None:
        referee, members = self.referee, tuple(map(self._as_member, self.attendees))
        game = (referee.phase, referee.leg, referee.seconds_left) if referee else None
        phase, leg, seconds_left = game or (RoomPhase.LOBBY, self._leg, None)
        for each in self.attendees.present:
            if to_guests or each.peer == HOST:
                capacity = self.attendees.capacity
                state = RoomState(each.id, members, capacity, phase, leg, seconds_left)
                if state != each.told:
                    each.told = state
                    each.post(state)
                each.connection.send(self._now, referee.stream_for(each) if referee else None)

    def propose(self, setup: GameSetup) -> None:
        self._proposal = Proposal(setup)
        for each in self.attendees.present:
            each.post(self._proposal)

    def start(self, setup: GameSetup) -> None:
        self.propose(setup)
        self.referee = Referee(self.attendees, setup, self._leg + 1, self._now)

    def end_game(self) -> None:
        if referee := self.referee:
            referee.rule(None)
            self.referee, self._leg = None, referee.leg
            for each in self.attendees:
                if each.part is Part.AWAY:
                    self.attendees.remove(each)
                each.part, each.ready = Part.IN_THE_LOBBY, False

    def remove(self, member: int) -> None:
        for each in self.attendees:
            if each.id == member and each.peer != HOST:
                self._banned.add(each.ticket)
                self._dismiss(each, Parting.REMOVED)

    def close(self) -> None:
        for each in self.attendees.present:
            if each.peer != HOST:
                say_farewell(self._sender(each.peer), Parting.HOST_LEFT)
        self._transport.close()

    def _meet(self, peer: Peer, hello: Hello | None) -> None:
        stranger = self._strangers.setdefault(peer, _Stranger(self._now))
        reason = stranger.reason or (hello and self._admit(peer, hello))
        if reason:
            self._strangers[peer] = stranger._replace(reason=reason)
            say_farewell(self._sender(peer), reason, copies=1)
        elif hello:
            del self._strangers[peer]

    def _admit(self, peer: Peer, hello: Hello) -> Parting | None:
        theirs, ours = hello.fingerprint, own_fingerprint()
        if (theirs.protocol, theirs.version) != (ours.protocol, ours.version):
            return Parting.OTHER_VERSION
        if theirs.content != ours.content or max(hello.picks) >= len(loadouts()):
            return Parting.OTHER_CONTENT
        if hello.ticket in self._banned:
            return Parting.REMOVED
        connection: Connection[Request] = Connection(
            self._sender(peer), self._now, messages.read_request, messages.LARGEST_REQUEST
        )
        attendee = self._take_back(peer, hello, connection) or self.attendees.admit(
            hello.ticket, peer, connection, hello.picks
        )
        if attendee is None:
            return Parting.FULL
        if self._proposal:
            attendee.post(self._proposal)
        return None

    def _take_back(
        self, peer: Peer, hello: Hello, connection: Connection[Request]
    ) -> Attendee | None:
        for each in self.attendees:
            is_silent = self._now - each.connection.heard_at > _TICKET_FREE_AFTER_SECONDS
            is_gone = each.part is Part.AWAY or (is_silent and each.peer != HOST)
            if each.ticket == hello.ticket and is_gone:
                self._strangers.setdefault(each.peer, _Stranger(self._now, Parting.LOST))
                each.peer, each.connection, each.told = peer, connection, None
                each.part, each.wants_state = Part.IN_THE_LOBBY, False
                return each
        return None

    def _grant(self, attendee: Attendee, request: Request) -> None:
        match request:
            case _ if attendee.part is Part.AWAY:
                pass
            case messages.ChooseHero(seat, pick):
                self.attendees.choose(attendee, seat, pick)
            case messages.GiveUpSeat(seat) if len(attendee.picks) > 1:
                attendee.picks.pop(seat, None)
            case messages.SetReady(ready):
                attendee.ready = ready or attendee.is_in_the_game
            case messages.Say(phrase):
                self._pass_on(attendee, phrase)
            case messages.Vote(leg, decision) if self.referee and leg == self.referee.leg:
                attendee.vote = decision if attendee.is_in_the_game else None
            case messages.Desynced(tick) if attendee.is_in_the_game:
                self._resync(attendee, tick)

    def _pass_on(self, attendee: Attendee, phrase: messages.StockPhrase) -> None:
        if attendee.spoke_at is None or self._now - attendee.spoke_at >= _BETWEEN_PHRASES_SECONDS:
            attendee.spoke_at = self._now
            for each in self.attendees.present:
                each.post(messages.Said(attendee.id, phrase))

    def _resync(self, attendee: Attendee, tick: int) -> None:
        _log.warning("desync at tick %d, on seat %d's computer", tick, min(attendee.picks) + 1)
        since = self._now - _DESYNCS_FORGOTTEN_AFTER_SECONDS
        attendee.desynced_at = [each for each in attendee.desynced_at if each > since] + [self._now]
        attendee.wants_state = True
        if len(attendee.desynced_at) > _MOST_DESYNCS:
            self._dismiss(attendee, Parting.DESYNC)

    def _dismiss(self, attendee: Attendee, reason: Parting) -> None:
        """He is answered with the reason for a while, in case the first word of it is lost."""
        if attendee.part is not Part.AWAY:
            say_farewell(self._sender(attendee.peer), reason)
            self._strangers[attendee.peer] = _Stranger(self._now, reason)
        attendee.part, attendee.vote = Part.AWAY, None
        if reason is Parting.REMOVED or not (self.referee and attendee.has_played):
            self.attendees.remove(attendee)

    def _sender(self, peer: Peer) -> Callable[[bytes], None]:
        return self._to_self if peer == HOST else partial(self._transport.send, peer)

    def _as_member(self, each: Attendee) -> Member:
        lagging = self.referee is not None and self.referee.is_lagging(each)
        picks, ping = dict(each.picks), each.ping_ms
        return Member(
            each.id, picks, each.part, each.ready, each.presence, each.vote, ping, lagging
        )
