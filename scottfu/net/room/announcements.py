"""What a member does about each of the host's announcements."""

from collections.abc import Callable, Sequence

from scottfu.net.play.match import Match
from scottfu.net.play.states import unpacked
from scottfu.net.protocol.games import Custom, GameSetup
from scottfu.net.protocol.messages import (
    Announcement,
    GameState,
    Member,
    Part,
    Proposal,
    RoomState,
    Ruling,
    Said,
)
from scottfu.net.protocol.packets import (
    Presence,
)
from scottfu.net.protocol.partings import Parting
from scottfu.net.room import notices
from scottfu.net.room.membership import Membership
from scottfu.net.room.notices import Notice
from scottfu.net.room.recovery import Recovery
from scottfu.net.room.requests import Requests
from scottfu.session.decisions import WayOn
from scottfu.session.records import Recorder
from scottfu.session.session import Session

RecorderFor = Callable[[Session], Recorder | None]


class Listener:
    """Keeps a `Membership` and its game as the host says they are, and `tell`s of each change."""

    def __init__(
        self,
        room: Membership,
        requests: Requests,
        recovery: Recovery,
        recorder_for: RecorderFor,
        tell: Callable[[Notice], None],
    ) -> None:
        self.has_foreign_world = False
        """Whether the world is one that another computer saved."""
        self._room, self._requests, self._recovery = room, requests, recovery
        self._recorder_for, self._tell = recorder_for, tell

    def hear(self, announcement: Announcement) -> Parting | None:
        """Returns why he cannot stay, if he cannot. A bad game raises `SIMULATION_FAULTS`."""
        room = self._room
        match announcement:
            case RoomState():
                self._take_state(announcement)
            case Said(member, phrase):
                for speaker in (each for each in room.members if each.id == member):
                    self._tell(notices.PhraseSaid(speaker, phrase))
            case Proposal(setup):
                self.consider(setup)
                if room.lacking:
                    self._requests.set_ready(False)
            case GameState(setup=setup) if not self._has_a_copy_for(setup):
                room.lacking = setup
                return Parting.LACKS_CUSTOM
            case GameState():
                self._take_game(announcement)
            case Ruling() if room.match:
                self._obey(room.match, announcement)
        return None

    def consider(self, setup: GameSetup) -> None:
        room = self._room
        room.proposal, room.house_rules = None, setup.house_rules
        room.lacking = None if self._has_a_copy_for(setup) else setup
        if not room.lacking:
            room.proposal = setup.mode(room.copy)

    def _has_a_copy_for(self, setup: GameSetup) -> bool:
        room = self._room
        if setup.custom and not (room.copy and Custom.of(room.copy) == setup.custom):
            room.copy = room.find(setup.custom)
        return not setup.custom or room.copy is not None

    def _take_state(self, state: RoomState) -> None:
        def present(members: Sequence[Member]) -> dict[int, Member]:
            return {each.id: each for each in members if each.part is not Part.AWAY}

        before, now = present(self._room.members or state.members), present(state.members)
        for gone in (each for key, each in before.items() if key not in now):
            self._tell(notices.MemberWent(gone))
        for come in (each for key, each in now.items() if key not in before):
            self._tell(notices.MemberCame(come))
        self._room.state = state
        self._keep_to_own_seats()

    def _take_game(self, state: GameState) -> None:
        room = self._room
        hosts, tick = unpacked(state, room.copy), state.agreed.tick if state.agreed else 0
        self.has_foreign_world = state.agreed is not None
        if room.match is None:
            session = Session(hosts.mode, self._recorder_for(hosts))
            session.load(hosts.save())
            room.match = Match(session, state.setup.house_rules, state.leg, tick)
            room.presence = Presence.ASIDE
            self._keep_to_own_seats()
            if session.recorder and state.agreed:
                session.recorder.come_in(session.world)
            self._tell(notices.GameBegan())
        elif self._recovery.is_under_way:
            recovered = self._recovery.finish(room.match, hosts, state.leg, tick)
            if recovered.is_new_world:
                room.presence = Presence.ASIDE
            self._tell(recovered)

    def _obey(self, match: Match, ruling: Ruling) -> None:
        room, recovery = self._room, self._recovery
        if ruling.decision is None:
            if ruling.leg == match.leg and not recovery.is_under_way:
                match.obey(ruling)
            match.session.leave()
            room.match = None
            recovery.cancel()
            self._tell(notices.GameEnded())
        elif recovery.is_under_way:
            # The state that is on its way has this in it.
            return
        elif ruling.leg == match.leg and self._carry_out(match, ruling, ruling.decision.way):
            room.presence, room.lead = Presence.ASIDE, 0
            self._tell(notices.Decided(ruling.decision))
        else:
            recovery.begin(match, match.agreed)

    def _carry_out(self, match: Match, ruling: Ruling, way: WayOn) -> bool:
        """The host may give up his own score or save by starting again, but not a guest's."""
        session, is_a_guest = match.session, bool(self._room.me and self._room.me.id)
        if is_a_guest and way in (WayOn.RESTART, WayOn.NEW_GAME):
            session.keep()
        if not match.obey(ruling):
            return False
        if is_a_guest and way is WayOn.NEW_GAME:
            session.record_with(self._recorder_for(session))
            self._keep_to_own_seats()
        return True

    def _keep_to_own_seats(self) -> None:
        if match := self._room.match:
            match.ledger.keep_offers_of(self._room.played_picks)
            if match.session.recorder:
                match.session.recorder.own_seats = self._room.seats
