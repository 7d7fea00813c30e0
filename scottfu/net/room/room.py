"""A room as one member sees it. This is all that screens, bots and tools need of online play."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from scottfu.data.levels import Stage
from scottfu.data.progress import Loadout
from scottfu.net.play.match import Match, Shown
from scottfu.net.play.states import unpacked
from scottfu.net.protocol import messages
from scottfu.net.protocol.codes import pick_of
from scottfu.net.protocol.connection import LOST_AFTER_SECONDS, Connection, say_farewell
from scottfu.net.protocol.fingerprint import own_fingerprint
from scottfu.net.protocol.games import Custom, GameSetup, HouseRules
from scottfu.net.protocol.messages import (
    Announcement,
    GameState,
    Member,
    Part,
    Proposal,
    RoomPhase,
    RoomState,
    Ruling,
    Said,
    StockPhrase,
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
from scottfu.net.room.notices import Notice
from scottfu.net.transport import HOST, Transport
from scottfu.session.decisions import Decision, WayOn
from scottfu.session.modes import Mode
from scottfu.session.records import Recorder
from scottfu.session.session import Session
from scottfu.sim.command import Command

_HELLO_EVERY_SECONDS = 0.2
_SILENT_AFTER_SECONDS = 0.5
_FALLEN_BEHIND_TICKS = 2 * timing.MOST_DELAY
"""A player's own commands are never final so far ahead of him, unless the host has made them."""

_log = logging.getLogger(__name__)

RecorderFor = Callable[[Session], Recorder | None]


class Room:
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
        self.state: RoomState | None = None
        """None until the host has let him in."""
        self.proposal: Mode | None = None
        self.house_rules = HouseRules()
        self.find: Callable[[Custom], Stage | None] = lambda _: None
        """Set it to look for this computer's copy of a custom level or a pack."""
        self.lacking: GameSetup | None = None
        """In place of a `proposal` whose level or pack has not been found."""
        self._copy: Stage | None = None
        self.match: Match | None = None
        self.presence = Presence.ASIDE
        """Set it as screens come and go. Each new stage puts it back to `ASIDE`."""
        self.parting: Parting | None = None
        self.host_version: str | None = None
        """Known once the host has said farewell."""
        self.recorder_for = recorder_for
        self._transport, self._now = transport, now
        self._to_host = partial(transport.send, HOST)
        self._connection: Connection[Announcement] = Connection(
            self._to_host, now, messages.read_announcement, messages.LARGEST_ANNOUNCEMENT
        )
        self._hello = pack(Hello(own_fingerprint(), ticket, tuple(map(pick_of, heroes))))
        self._hello_at = now
        self._notices: list[Notice] = []
        self._lead = 0
        self._desync: tuple[int, float] | None = None
        """Its tick, and when the host's state was asked for."""
        self._is_foreign = False
        """Whether the world is one that another computer saved."""

    @property
    def members(self) -> Sequence[Member]:
        return self.state.members if self.state else ()

    @property
    def me(self) -> Member | None:
        state = self.state
        return next(each for each in state.members if each.id == state.you) if state else None

    @property
    def seats(self) -> list[int]:
        """This computer's, as the world numbers them."""
        return sorted(self.me.picks) if self.me else []

    @property
    def phase(self) -> RoomPhase:
        state, match = self.state, self.match
        if state is None:
            return RoomPhase.LOBBY
        return RoomPhase.LOADING if match and match.leg != state.leg else state.phase

    @property
    def is_out_of_touch(self) -> bool:
        """Whether the host has fallen silent, or his state is awaited."""
        return self._now - self._connection.heard_at > _SILENT_AFTER_SECONDS or bool(self._desync)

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
        return timing.pace(self._lead)

    def choose(self, seat: int, hero: Loadout) -> None:
        """Like every request, it shows in `members` once the host has granted it."""
        self._connection.post(messages.ChooseHero(seat, pick_of(hero)))

    def add_seat(self, hero: Loadout) -> None:
        self._connection.post(messages.ChooseHero(None, pick_of(hero)))

    def give_up_seat(self, seat: int) -> None:
        self._connection.post(messages.GiveUpSeat(seat))

    def set_ready(self, ready: bool = True) -> None:
        """While a game is on, this joins it. One who is `lacking` cannot be ready."""
        self._connection.post(messages.SetReady(ready and not self.lacking))

    def look_again(self) -> None:
        """For what is `lacking`."""
        if self.lacking:
            self._consider(self.lacking)

    def say(self, phrase: StockPhrase) -> None:
        self._connection.post(messages.Say(phrase))

    def vote(self, decision: Decision | None) -> None:
        """`Decided` follows, perhaps with another. Only the host can break off a game."""
        if self.match:
            self._connection.post(messages.Vote(self.match.leg, decision))

    def receive(self, now: float) -> list[Notice]:
        self._now = now
        if not self.parting:
            with self._distrusting_the_host():
                for datagram in self._transport.receive():
                    if not self.parting and (packet := unpack(datagram.data)):
                        self._take(packet)
                self._keep_up()
        told, self._notices = self._notices, []
        return told

    def step(self, take: Callable[[int], Command], *, helped: bool = False) -> Shown:
        """Plays a tick if it can. `take` gives a seat's next command, and is called only for one
        that will be played. `helped` is whether an assist had a hand in it."""
        match, me = self.match, self.me
        if match is None or me is None or self.parting or self._desync:
            return Shown()
        with self._distrusting_the_host():
            match.correct()
            goes_on = self.phase in (RoomPhase.PLAYING, RoomPhase.DECIDING)
            if not goes_on or self.presence is not Presence.PLAYING:
                return match.show(stepped=False)
            match.offer(self._played_picks(), take, self.delay, helped=helped)
            # An offer for a tick that has been guessed already would make that guess wrong.
            match.correct()
            return match.show(stepped=match.step())
        return Shown()

    def watch(self) -> Shown:
        """In place of `step`: brings the world up to date with what is known, and plays no tick."""
        if self.match and not (self.parting or self._desync):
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
                    self._lead = stream.lead
            case Parcel():
                for announcement in self._connection.take_parcel(packet):
                    self._hear(announcement)
            case Farewell(reason, version):
                self.host_version = version
                self._part(Parting.HOST_LEFT if reason is Parting.LEFT else reason)

    def _hear(self, announcement: Announcement) -> None:
        match announcement:
            case _ if self.parting:
                pass
            case RoomState():
                self._take_state(announcement)
            case Said(member, phrase):
                speakers = (each for each in self.members if each.id == member)
                self._notices += [notices.PhraseSaid(each, phrase) for each in speakers]
            case Proposal(setup):
                self._consider(setup)
                if self.lacking:
                    self.set_ready(False)
            case GameState(setup=setup) if not self._has_a_copy_for(setup):
                self.lacking = setup
                self._part(Parting.LACKS_CUSTOM)
            case GameState():
                with self._distrusting_the_host(always=True):
                    self._take_game(announcement)
            case Ruling():
                self._obey(announcement)

    def _consider(self, setup: GameSetup) -> None:
        self.proposal, self.house_rules = None, setup.house_rules
        self.lacking = None if self._has_a_copy_for(setup) else setup
        if not self.lacking:
            with self._distrusting_the_host(always=True):
                self.proposal = setup.mode(self._copy)

    def _has_a_copy_for(self, setup: GameSetup) -> bool:
        if setup.custom and not (self._copy and Custom.of(self._copy) == setup.custom):
            self._copy = self.find(setup.custom)
        return not setup.custom or self._copy is not None

    def _take_state(self, state: RoomState) -> None:
        def present(members: Sequence[Member]) -> dict[int, Member]:
            return {each.id: each for each in members if each.part is not Part.AWAY}

        before, now = present(self.members or state.members), present(state.members)
        self._notices += [notices.MemberWent(e) for n, e in before.items() if n not in now]
        self._notices += [notices.MemberCame(e) for n, e in now.items() if n not in before]
        self.state = state
        self._keep_to_own_seats()

    def _take_game(self, state: GameState) -> None:
        hosts, match = unpacked(state, self._copy), self.match
        tick = state.agreed.tick if state.agreed else 0
        self._is_foreign = state.agreed is not None
        if match is None:
            session = Session(hosts.mode, self.recorder_for(hosts))
            session.load(hosts.save())
            if session.recorder:
                session.recorder.come_in(session.world)
            self.match = Match(session, state.setup.house_rules, state.leg, tick)
            self.presence = Presence.ASIDE
            self._notices.append(notices.GameBegan())
            self._keep_to_own_seats()
        elif self._desync:
            shown, (drifted_by, _), self._desync = match.world, self._desync, None
            match.adopt(hosts, state.leg, tick)
            if is_new_world := match.world is not shown:
                self.presence = Presence.ASIDE
            self._notices.append(notices.Recovered(drifted_by, is_new_world))

    def _obey(self, ruling: Ruling) -> None:
        match = self.match
        if match is None:
            return
        if ruling.decision is None:
            if ruling.leg == match.leg and not self._desync:
                match.obey(ruling)
            match.session.leave()
            self.match = self._desync = None
            self._notices.append(notices.GameEnded())
        elif self._desync:
            # The state that is on its way has this in it.
            return
        elif ruling.leg == match.leg and self._carry_out(match, ruling, ruling.decision.way):
            self.presence, self._lead = Presence.ASIDE, 0
            self._notices.append(notices.Decided(ruling.decision))
        else:
            self._ask_for_state(match, match.agreed)

    def _carry_out(self, match: Match, ruling: Ruling, way: WayOn) -> bool:
        """The host may give up his own score or save by starting again, but not a guest's."""
        session, is_a_guest = match.session, bool(self.me and self.me.id)
        if is_a_guest and way in (WayOn.RESTART, WayOn.NEW_GAME):
            session.keep()
        if not match.obey(ruling):
            return False
        if is_a_guest and way is WayOn.NEW_GAME:
            session.record_with(self.recorder_for(session))
            self._keep_to_own_seats()
        return True

    def _keep_up(self) -> None:
        match = self.match
        if self._connection.is_lost(self._now):
            self._part(Parting.LOST)
        elif self._desync:
            if self._now - self._desync[1] > LOST_AFTER_SECONDS:
                self._part(Parting.DESYNC)
        elif match and not self.parting:
            is_idle = self.presence is not Presence.PLAYING and not self._played_picks()
            match.catch_up(0 if is_idle else _FALLEN_BEHIND_TICKS)
            tick = match.checksums.mismatch(match.agreed, has_ended=match.has_ended)
            if tick is not None:
                self._ask_for_state(match, tick)

    def _ask_for_state(self, match: Match, tick: int) -> None:
        tick, same = match.in_whole_game(tick), match.checksums.confirmed
        last_same = "never in this stage" if same is None else f"at {match.in_whole_game(same)}"
        _log.warning(
            "desync at tick %d (last in step %s): taking the host's state", tick, last_same
        )
        self._desync = tick, self._now
        self._connection.post(messages.Desynced(tick))

    def _played_picks(self) -> dict[int, int]:
        """Of the seats whose commands the host takes from this computer."""
        me, match = self.me, self.match
        if not (me and match and me.part is Part.PLAYING and self.phase is not RoomPhase.LOADING):
            return {}
        return {seat: pick for seat, pick in me.picks.items() if seat < len(match.ledger.ends)}

    def _keep_to_own_seats(self) -> None:
        if match := self.match:
            match.ledger.keep_offers_of(self._played_picks())
            if match.session.recorder:
                match.session.recorder.own_seats = self.seats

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
            if not (always or self._is_foreign):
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
