"""Computers in one room, on a seeded network of bad links, in simulated time."""

import heapq
from functools import partial
from itertools import count
from random import Random

from scottfu.data.levels import own_stage
from scottfu.data.moves import Button
from scottfu.data.progress import Loadout
from scottfu.net.play.saves import online_recorder
from scottfu.net.protocol.games import HouseRules
from scottfu.net.protocol.messages import Part
from scottfu.net.protocol.packets import Presence
from scottfu.net.room import notices
from scottfu.net.room.hosted_room import HostedRoom
from scottfu.net.room.room import Room
from scottfu.net.transport import HOST, LARGEST_DATAGRAM, Datagram, Peer
from scottfu.session.modes import Campaign
from scottfu.sim.command import RIGHT, WAIT, Command, toward
from scottfu.sim.units import fixed
from scottfu.storage.player_data import PlayerData

FRAME = 1 / 60
HEROES = ("scott", "ada", "grace", "scott")


def stands(world, seat, random):
    return WAIT


def fidgets(world, seat, random):
    """He stays where he is, and no guess at him holds for long."""
    return Command(press=random.choice([Button.PUNCH, *[None] * 9]), holding=random.random() < 0.5)


def fights(world, seat, random):
    hero = world.fighters[seat]
    gaps = [e.x - hero.x for e in world.active if e.kind.role.hostile and e.health]
    gap = min(gaps, key=abs, default=None)
    if gap is None or abs(gap) > fixed(70):
        return Command(RIGHT if gap is None else toward(gap))
    return Command(toward(gap), random.choice([Button.PUNCH, Button.KICK, None, None, None]))


def campaign(stage=1, seed=1):
    return Campaign.of(own_stage("story", stage, "easy"), seed)


class End:
    """A `Transport`."""

    def __init__(self, party, peer):
        self.party, self.peer = party, peer
        self.arriving, self.forgotten, self.sent = [], set(), []
        self.is_cut = self.is_closed = False

    def send(self, peer, data):
        assert len(data) <= LARGEST_DATAGRAM
        party, other = self.party, self.party.ends[peer]
        self.sent.append(data)
        is_down = self.is_cut or other.is_cut or self.is_closed or peer in self.forgotten
        if not is_down and party.random.random() >= party.loss:
            due = party.now + party.ping / 2 + party.random.uniform(-1, 1) * party.jitter
            heapq.heappush(other.arriving, (due, next(party.order), Datagram(self.peer, data)))

    def receive(self):
        arrived = []
        while self.arriving and self.arriving[0][0] <= self.party.now:
            arrived.append(heapq.heappop(self.arriving)[2])
        return [each for each in arrived if each.sender not in self.forgotten]

    def forget(self, peer):
        self.forgotten.add(peer)

    def close(self):
        self.is_closed = True


class Computer:
    """It does for a room what the screens would, and remembers all that it is shown and told."""

    def __init__(self, room, end, data, player, random):
        self.room, self.end, self.data, self.player, self._random = room, end, data, player, random
        self.loads = self.steps = self.runs = True
        self.speed, self.helped = 100, False
        self.notices, self.shown, self.pressed = [], [], {}
        self.waits = self._owed = 0
        self._loaded = None

    @property
    def match(self):
        return self.room.match

    @property
    def session(self):
        return self.room.match.session

    @property
    def part(self):
        return self.room.me and self.room.me.part

    def told(self, kind):
        return [each for each in self.notices if isinstance(each, kind)]

    def events(self, kind):
        return [e for each in self.shown for e in each.events if isinstance(e, kind)]

    def frame(self, now):
        room = self.room
        self.notices += room.receive(now)
        if self.match and self.loads and self.match.world is not self._loaded:
            self._loaded, self.session.replayable = self.match.world, True
            room.presence = Presence.PLAYING
        self._owed += room.pace * self.speed / 100
        while self._owed >= 100:
            self._owed -= 100
            if self.match and self.steps and self.match.world is self._loaded:
                self.shown.append(room.step(self._take, helped=self.helped))
                self.waits += not self.shown[-1].stepped
        room.send()

    def _take(self, seat):
        command = self.player(self.match.world, seat, self._random)
        self.pressed.setdefault(seat, []).append(command)
        return command


class Party:
    """Times are seconds. With a `folder`, each computer has player data in it."""

    def __init__(
        self, guests=1, *, ping=0.06, jitter=0.0, loss=0.0, seed=1, player=stands, folder=None
    ):
        self.ping, self.jitter, self.loss, self.now = ping, jitter, loss, 100.0
        self.random, self.order, self.ends, self.computers = Random(seed), count(), {}, []
        self._player, self._folder = player, folder
        self.host = self._add(HostedRoom, "host", HEROES[:1])
        self.guests = [self.join() for _ in range(guests)]
        self.guest = next(iter(self.guests), None)

    def join(self, ticket=None, heroes=None):
        """With the ticket of one who has been before, it is the same computer again."""
        ticket = ticket or f"guest{len(self.ends)}"
        heroes = heroes or [HEROES[len(self.ends) % len(HEROES)]]
        guest = self._add(lambda end, *rest: Room(end, ticket, *rest), ticket, heroes)
        return self.until(lambda: guest.room.state or guest.room.parting) and guest

    def start(self, mode=None, **house_rules):
        self.host.room.propose(mode or campaign(), HouseRules(**house_rules))
        for each in self.guests:
            each.room.requests.set_ready()
        self.until(lambda: self.host.room.can_start)
        self.host.room.start()
        return self.until(lambda: all(each.match for each in (self.host, *self.guests)))

    def play(self, mode=None, **house_rules):
        return self.start(mode, **house_rules).until_playing()

    def run(self, seconds, frame=FRAME):
        for _ in range(round(seconds / frame)):
            self.now += frame
            for each in self.computers:
                if each.runs:
                    each.frame(self.now)
        return self

    def until(self, done, patience=20, frame=FRAME):
        deadline = self.now + patience
        while not done():
            assert self.now < deadline, f"still waiting after {patience} s"
            self.run(frame, frame)
        return self

    def until_playing(self):
        return self.until(lambda: all(each.part is Part.PLAYING for each in self.present))

    def until_confirmed(self, patience=40):
        """To the end of the leg, which must be the same for all."""
        self.until(lambda: all(e.match and e.match.is_confirmed for e in self.present), patience)
        assert len({each.session.checksum() for each in self.present}) == 1
        return self

    def decide(self, *votes):
        """The host's first. Returns what was decided."""
        leg, present = self.host.match.leg, self.present
        for each, vote in zip(present, votes, strict=False):
            each.room.requests.vote(vote)
        self.until(lambda: all(each.match.leg > leg for each in present))
        [decided] = {each.told(notices.Decided)[-1].decision for each in present}
        return decided

    def assert_in_step(self):
        """Plays on until everybody has checked a later tick with the host."""
        tick = self.host.match.agreed
        self.until(lambda: all((e.match.checksums.confirmed or 0) > tick for e in self.present))
        assert not any(each.told(notices.Recovered) for each in self.present)

    @property
    def present(self):
        return [each for each in self.computers if each.runs and not each.room.parting]

    def _add(self, make_room, name, heroes):
        peer = Peer(len(self.ends)) if self.ends else HOST
        end = self.ends[peer] = End(self, peer)
        data = self._folder and PlayerData(self._folder / name)
        recorder_for = partial(online_recorder, data) if data else lambda _: None
        room = make_room(end, [Loadout(each) for each in heroes], self.now, recorder_for)
        self.computers.append(Computer(room, end, data, self._player, Random(self.random.random())))
        return self.computers[-1]
