"""The room on the host's own computer."""

from collections.abc import Sequence

from scottfu.data.progress import Loadout
from scottfu.net.protocol.codes import loadouts
from scottfu.net.protocol.games import GameSetup, HouseRules
from scottfu.net.protocol.packets import MOST_SEATS
from scottfu.net.room.announcements import RecorderFor
from scottfu.net.room.host import Host
from scottfu.net.room.notices import Notice
from scottfu.net.room.room import Room
from scottfu.net.transport import HOST, Datagram, Peer, Transport
from scottfu.session.modes import Mode

_USUAL_RULES = HouseRules()


class _Loopback:
    """The transport between the host's `Room` and his `Host`."""

    def __init__(self) -> None:
        self.sent: list[Datagram] = []
        self._arrived: list[Datagram] = []

    def deliver(self, data: bytes) -> None:
        self._arrived.append(Datagram(HOST, data))

    def send(self, peer: Peer, data: bytes) -> None:
        self.sent.append(Datagram(HOST, data))

    def receive(self) -> list[Datagram]:
        arrived, self._arrived = self._arrived, []
        return arrived

    def forget(self, peer: Peer) -> None:
        self.close()

    def close(self) -> None:
        self._arrived.clear()


class HostedRoom(Room):
    """He plays as any member does, and also chooses the game, starts it, and removes guests."""

    def __init__(
        self,
        transport: Transport,
        heroes: Sequence[Loadout],
        now: float,
        recorder_for: RecorderFor = lambda _: None,
        capacity: int = MOST_SEATS,
    ) -> None:
        self._loopback, self._guests = _Loopback(), transport
        super().__init__(self._loopback, "host", heroes, now, recorder_for)
        self._host = Host(transport, self._loopback.deliver, capacity, now)
        self._proposed: tuple[Mode, HouseRules] | None = None
        self.send()
        self.receive(now)

    @property
    def can_start(self) -> bool:
        """Whether a game has been proposed, and every guest is ready."""
        guests = self._host.attendees.present[1:]
        return bool(self._proposed) and not self._host.referee and all(e.ready for e in guests)

    @property
    def is_running(self) -> bool:
        """Whether a game has been started. This computer's `match` follows on the next tick."""
        return self._host.referee is not None

    def propose(self, mode: Mode, house_rules: HouseRules = _USUAL_RULES) -> None:
        """Any heroes will do for a new game. Raises `ValueError` if it cannot be played online."""
        setup = GameSetup.of(mode, house_rules)
        setup.mode(mode.stage)
        if self._host.referee or len(mode.start.party) < self._host.attendees.capacity:
            raise ValueError("a game is on, or this one has too few seats")
        self._proposed, self.copy = (mode, house_rules), mode.stage
        self._host.attendees.bar(None if _is_new(mode) else _held_in(mode))
        self._host.propose(setup)

    def start(self) -> None:
        """Whoever is not ready stays in the lobby, and joins once he is."""
        if self._proposed is None or self._host.referee:
            raise ValueError("no game has been proposed, or one is on")
        (mode, house_rules), attendees = self._proposed, self._host.attendees
        attendees.present[0].ready = True
        heroes = {seat: loadouts()[pick] for seat, pick in attendees.party().items()}
        if _is_new(mode) and mode.start.captive:
            playing = [each.hero for each in heroes.values()]
            mode = mode.starting(captive=mode.stage.rules.captive_of(playing))
        attendees.bar(_held_in(mode))
        self._proposed = None
        self._host.start(GameSetup.of(mode.seating(heroes), house_rules))

    def end_game(self) -> None:
        """Everybody leaves the session on the same tick, and is back in the lobby."""
        self._host.end_game()
        self._host.attendees.bar(None)

    def remove(self, member: int) -> None:
        self._host.remove(member)

    def receive(self, now: float) -> list[Notice]:
        if not self.parting:
            self._host.take(self._guests.receive(), now)
            self._host.update(self.match)
            self._host.send(to_guests=False)
        return super().receive(now)

    def send(self) -> None:
        if not self.parting:
            super().send()
            sent, self._loopback.sent = self._loopback.sent, []
            self._host.take(sent, self._now)
            self._host.update(self.match)
            self._host.send()

    def _hang_up(self) -> None:
        self._host.close()


def _is_new(mode: Mode) -> bool:
    return not (mode.start.ticks or mode.start.score)


def _held_in(mode: Mode) -> str | None:
    has_captives = any(each.captive for each in mode.stage.rules.fighters.values())
    return mode.start.captive if has_captives else None
