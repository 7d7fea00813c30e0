"""One computer of the network benchmark: a masher in the game's own loop, with nothing drawn."""

import argparse
import json
import secrets
import time
from collections import Counter
from contextlib import closing
from statistics import mean

from scottfu.app import loop
from scottfu.bots.online import OnlineAutoplay
from scottfu.bots.registry import make_bot
from scottfu.data.levels import own_stage
from scottfu.data.progress import Loadout
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.net.address import Address
from scottfu.net.link.channel import OVERHEAD
from scottfu.net.protocol.games import HouseRules
from scottfu.net.protocol.messages import Part, RoomPhase
from scottfu.net.room.hosted_room import HostedRoom
from scottfu.net.room.room import Room
from scottfu.net.room_code import RoomCode
from scottfu.net.transport import Datagram, Peer, Transport
from scottfu.platform.desktop.network import udp
from scottfu.session.modes import STORY, Campaign

_CODE = RoomCode.parse("7K2M-Q9XD-4HTB")
_IP_AND_UDP_BYTES = 28
_LOBBY_TICKS = 2 * TICKS_PER_SECOND
"""As players would, they stay there long enough for their pings to be known."""


class _Metered:
    """A transport that counts what it sends to each peer, as the wire would."""

    def __init__(self, transport: Transport) -> None:
        self.sent: Counter[Peer] = Counter()
        self._transport = transport

    def send(self, peer: Peer, data: bytes) -> None:
        self.sent[peer] += len(data) + OVERHEAD + _IP_AND_UDP_BYTES
        self._transport.send(peer, data)

    def receive(self) -> list[Datagram]:
        return self._transport.receive()

    def forget(self, peer: Peer) -> None:
        self._transport.forget(peer)

    def close(self) -> None:
        self._transport.close()


class _Player:
    """A `loop.Game`. It counts from the first frame of play to the last."""

    frame_rate, loading = float(TICKS_PER_SECOND), False

    def __init__(self, room: Room, meter: _Metered, players: int, ticks: int) -> None:
        self.running = True
        self._room, self._meter, self._players, self._ticks = room, meter, players, ticks
        self._bots = OnlineAutoplay(room, lambda seat: make_bot("masher", 1, seat))
        self._in_the_lobby = self._owed = self._frames = self._waits = self._slowed = 0
        self._delays: list[int] = []
        self._bytes: Counter[Peer] = Counter()

    def tick(self) -> None:
        room = self._room
        room.receive(time.monotonic())
        match = room.match
        if match is None:
            self._gather()
        elif room.phase is RoomPhase.LOADING or match.tick == self._ticks:
            self._bots.step()
            self._meter.sent.clear()
        else:
            self._play()
        room.send()
        is_alone = sum(each.part is not Part.AWAY for each in room.members) == 1
        is_done = match and match.is_confirmed and (is_alone or not isinstance(room, HostedRoom))
        self.running = not (room.parting or is_done)

    def read_input(self) -> None:
        """The bot is asked in `tick`."""

    def load_step(self) -> bool:
        return False

    def draw(self, blend: float) -> None:
        """Nothing is."""

    def figures(self) -> dict[str, object]:
        room, match, seconds = self._room, self._room.match, self._frames / TICKS_PER_SECOND
        assert match and room.me
        return {
            "seat": room.seats[0] + 1,
            "ping_ms": room.me.ping_ms,
            "input_delay": round(mean(self._delays), 1),
            "frames": self._frames,
            "waited_percent": round(100 * self._waits / self._frames, 2),
            "slowed_percent": round(100 * self._slowed / self._frames, 2),
            "kb_a_second": round(max(self._bytes.values()) / seconds / 1000, 1),
            "rollbacks": match.rollbacks,
            "longest_rollback": match.longest_rollback,
            "checksum": match.session.world.checksum(),
        }

    def _gather(self) -> None:
        room = self._room
        if not isinstance(room, HostedRoom):
            if room.me and not room.me.ready:
                room.requests.set_ready()
        elif len(room.members) == self._players and room.can_start:
            self._in_the_lobby += 1
            if self._in_the_lobby == _LOBBY_TICKS:
                room.start()

    def _play(self) -> None:
        self._frames += 1
        self._delays.append(self._room.delay)
        self._bytes = self._meter.sent.copy()
        self._owed += self._room.pace
        if self._owed < 100:
            self._slowed += 1
        else:
            self._owed -= 100
            self._waits += not self._bots.step().stepped


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", type=Address.parse)
    parser.add_argument("seconds", type=int)
    parser.add_argument("--host", type=int, default=0, metavar="PLAYERS")
    options = parser.parse_args()
    ticks, hero, now = options.seconds * TICKS_PER_SECOND, [Loadout("scott")], time.monotonic()
    meter = _Metered((udp.host if options.host else udp.join)(options.address, _CODE))
    if options.host:
        room: Room = HostedRoom(meter, hero, now)
        assert isinstance(room, HostedRoom)
        room.propose(Campaign.of(own_stage(STORY), 1), HouseRules(True, ticks))
    else:
        room = Room(meter, secrets.token_hex(), hero, now)
    with closing(room):
        player = _Player(room, meter, options.host, ticks)
        loop.run(player)
        if not room.parting:
            print(json.dumps(player.figures()))


if __name__ == "__main__":
    main()
