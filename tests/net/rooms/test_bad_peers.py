"""What a broken or lying computer sends changes nothing, or ends in a typed parting."""

import zlib
from contextlib import suppress
from itertools import islice, product
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from scottfu.data.progress import Loadout
from scottfu.net.play import states
from scottfu.net.protocol import codes, messages
from scottfu.net.protocol.games import GameKind, GameSetup, HouseRules
from scottfu.net.protocol.mailbox import Inbox, Outbox
from scottfu.net.protocol.messages import GameState
from scottfu.net.protocol.packets import (
    LONGEST_RUN,
    UNREADABLE,
    Beat,
    Checksum,
    CommandRun,
    Downstream,
    Parcel,
    Presence,
    Upstream,
    pack,
    unpack,
)
from scottfu.net.protocol.partings import Parting
from scottfu.net.protocol.state_checks import SIMULATION_FAULTS
from scottfu.net.transport import HOST, LARGEST_DATAGRAM
from scottfu.session.session import Session
from scottfu.sim.command import RIGHT, Aids, Command
from tests.net.rooms.party import FRAME, Party, campaign, fidgets
from tests.sampling import sampled

HUGE = 2**31 - 1


def mangled(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(data) or 1)
        data[at : at + random.choice([0, 1, 1, 1, 4, 999])] = random.randbytes(random.randint(0, 3))
    return bytes(data)


def state_of(session):
    return GameState(1, GameSetup.of(session.mode, HouseRules()), states.packed(session, 0))


def test_every_command_and_hero_has_a_code_and_the_fullest_packet_fits():
    for code in range(codes.EMPTY + 1):
        assert codes.encode(codes.decode(code, False)) == code
        assert codes.decode(codes.held_on(code), False) == codes.decode(code, False)._replace(
            press=None
        )
    for aids in islice(product((False, True), range(4), (False, True), (False, True)), 1, None):
        code = codes.encode(Command(RIGHT, aids=Aids(*aids)))
        assert codes.is_valid(code) and not codes.is_joining(code)
        assert codes.decode(codes.held_on(code), False) == Command(RIGHT, aids=aids)
    picks = range(len(codes.loadouts()))
    assert [codes.pick_of(each) for each in codes.loadouts()] == list(picks)
    longest = codes.joining_as(codes.EMPTY | codes.HELPED, picks[-1])
    runs = tuple(CommandRun(seat, HUGE, (longest,) * LONGEST_RUN) for seat in range(4))
    for stream in (
        Downstream(HUGE, runs, 127, Checksum(HUGE, "0" * 16)),
        Upstream(HUGE, runs, Presence.PLAYING, HUGE, (HUGE,) * 4),
    ):
        beat = Beat(HUGE, HUGE, HUGE, HUGE, stream)
        assert unpack(pack(beat)) == beat


def test_messages_of_any_length_arrive_once_and_in_order_and_one_too_long_is_dropped():
    random, outbox, inbox, heard = Random(1), Outbox(), Inbox(60_000), []
    posted = [random.randbytes(size) for size in (1, 1000, 60_001, 1001, 50_000, *[30] * 99)]
    for each in posted:
        outbox.post(each)
    for now in range(400):
        parcels = outbox.due(now, 3) * 2
        for parcel in random.sample(parcels, random.randint(0, len(parcels))):
            assert len(pack(parcel)) <= LARGEST_DATAGRAM
            heard += inbox.take(parcel)
        outbox.acknowledge(inbox.next_piece)
    assert heard == posted[:2] + posted[3:]
    assert outbox.due(999, 3) == []


def test_the_decoders_raise_nothing_else_whatever_they_are_given():
    party, random = Party().play().run(0.2), Random(1)
    packets = sorted({*party.host.end.sent, *party.guest.end.sent}, key=len)
    parcels = [each for each in map(unpack, packets) if isinstance(each, Parcel)]
    said = [piece.data for each in parcels for piece in each.pieces]
    read = [unpack(mangled(random.choice(packets), random)) for _ in range(5000)]
    assert 0 < read.count(None) < len(read)
    assert all(unpack(each[:cut]) is None for each in packets[-3:] for cut in range(len(each)))
    assert unpack(b"\x91" * LARGEST_DATAGRAM) is unpack(packets[0] * 999) is None
    for _ in range(5000):
        for decode in (messages.read_request, messages.read_announcement):
            with suppress(*UNREADABLE):
                decode(mangled(random.choice(said), random))


@pytest.mark.parametrize("seed", sampled(range(8), [0]))
def test_a_guest_who_sends_rubbish_harms_nobody_else(seed):
    party, random = Party(2, player=fidgets, seed=seed).play(), Random(seed)
    liar = party.guests.pop()
    samples = liar.end.sent
    for _ in range(60):
        for each in random.choices(samples, k=20):
            liar.end.send(HOST, mangled(each, random))
        party.run(FRAME)
    liar.room.close()
    party.assert_in_step()


@pytest.mark.parametrize("seed", sampled(range(8), [0]))
def test_a_host_who_sends_rubbish_crashes_no_guest(seed):
    party, random = Party(player=fidgets, seed=seed), Random(seed)
    send = party.host.end.send
    party.play().host.end.send = lambda peer, data: send(peer, mangled(data, random))
    party.run(2).host.end.is_cut = True
    party.until(lambda: party.guest.room.parting, frame=0.5)
    assert party.guest.room.parting in (Parting.LOST, Parting.DESYNC)


def test_a_guest_can_command_only_his_own_seat_as_his_own_hero_and_not_far_ahead():
    party = Party(0).play()
    guest = party.join(heroes=["ada"])
    guest.room.requests.set_ready()
    party.until_playing()
    guest.runs, ledger = False, party.host.match.ledger
    captive = codes.joining_as(codes.encode(Command(RIGHT)), codes.pick_of(Loadout("malgosia")))
    for number in range(20):
        runs = tuple(CommandRun(n, end, (captive,) * 60) for n, end in enumerate(ledger.ends))
        stream = Upstream(guest.match.leg, runs, Presence.PLAYING, HUGE, (HUGE,) * 4)
        guest.end.send(HOST, pack(Beat(9999 + number, 0, None, HUGE, stream)))
        party.run(0.05)
    world = party.host.session.world
    assert [each.kind_name for each in world.heroes] == ["scott", "ada"]
    assert [each.command.move for each in world.players] == [0, RIGHT, 0, 0]
    assert ledger.ends[1] < ledger.complete + 300


def with_start(setup, **changes):
    return replace(setup, state=replace(setup.state, start=replace(setup.state.start, **changes)))


def with_state(setup, kind=GameKind.CAMPAIGN, **changes):
    return replace(setup, kind=kind, state=replace(setup.state, **changes))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda setup: replace(setup, difficulty="../easy"),
        lambda setup: replace(setup, route=(1, 1)),
        lambda setup: with_state(setup, stage_number=-1),
        lambda setup: with_state(setup, stage_number=None),
        lambda setup: with_state(setup, seed=2**64 - 1),
        lambda setup: with_state(setup, GameKind.SURVIVAL, wave=10**9),
        lambda setup: with_state(setup, GameKind.SURVIVAL, wave=2, perks=("wings",)),
        lambda setup: with_state(setup, GameKind.BOSS_RUSH, splits=(1,) * 99),
        lambda setup: with_start(setup, party=(Loadout("dr_x"),)),
        lambda setup: with_start(setup, party=(Loadout("scott", colors=99),)),
        lambda setup: with_start(setup, party=(Loadout("scott"),) * 5),
        lambda setup: with_start(setup, captive="../../secret"),
        lambda setup: with_start(setup, lives=10**6),
        lambda setup: with_start(setup, score={"carried": 2**60}),
        lambda setup: with_start(setup, flags=("x" * 999,)),
    ],
)
def test_a_game_that_names_what_there_is_not_is_refused(spoil):
    setup = GameSetup.of(campaign(), HouseRules())
    assert setup.mode().state == setup.state
    with pytest.raises(ValueError, match="wrong"):
        spoil(setup).mode()


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        ("hero", "kind_name", "../scott"),
        ("hero", "kind_name", "dr_x"),
        ("hero", "state", "../../etc"),
        ("hero", "x", 2**30),
        ("hero", "full_health", 0),
        ("hero", "partner", 999),
        ("hero", "id", 3),
        ("hero", "memory", {"Nothing": []}),
        ("progress", "section", -1),
        ("progress", "wave", 7),
        ("progress", "keys", ("skeleton",)),
        ("score", "carried", 10**30),
        ("score", "knockouts", -1),
        (None, "awake", (999,)),
        (None, "players", []),
        (None, "at_checkpoint", msgspec.Raw(b"null")),
    ],
)
def test_a_state_that_play_could_not_lead_to_is_refused(part, field, value):
    session = Session(campaign())
    assert states.unpacked(state_of(session)).checksum() == session.checksum()
    setattr(getattr(session.world, part) if part else session.world, field, value)
    with pytest.raises(SIMULATION_FAULTS):
        states.unpacked(state_of(session))


@pytest.mark.parametrize(
    "packed_world", [b"rubbish", zlib.compress(b" " * 2**23), zlib.compress(b"[]")], ids=len
)
def test_a_guest_who_is_sent_such_a_state_leaves_with_a_reason(monkeypatch, packed_world):
    party, pack_state = Party(0).play(), states.packed
    monkeypatch.setattr(
        states, "packed", lambda *given: replace(pack_state(*given), packed_world=packed_world)
    )
    guest = party.join()
    guest.room.requests.set_ready()
    party.until(lambda: guest.room.parting)
    assert (guest.room.parting, guest.match) == (Parting.UNPLAYABLE, None)


def test_a_fault_that_only_later_play_finds_in_the_hosts_state_is_no_crash(tmp_path):
    party = Party(0, folder=tmp_path).play()
    guest = party.join()
    guest.room.requests.set_ready()
    party.until(lambda: guest.match).run(0.2)
    guest.session.world.players.clear()
    party.until(lambda: guest.room.parting)
    guest.session.leave()
    assert guest.room.parting is Parting.UNPLAYABLE
    assert not any(each.value.progress for each in guest.data.saves)
