"""`scottfu simulate --host` and `--join`: one seat of an online game, with no window or sound."""

import json
import secrets
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing

from scottfu.bots.online import OnlineAutoplay
from scottfu.bots.registry import make_bot
from scottfu.bots.script import Script
from scottfu.bots.sight import Bot
from scottfu.cli.simulate import first_seed, result_of, session_for
from scottfu.data.progress import Loadout
from scottfu.data.rules import TICKS_PER_SECOND, load_rules
from scottfu.net.network import Failure, JoinStep, NetworkError
from scottfu.net.play.match import Match
from scottfu.net.protocol.games import HouseRules
from scottfu.net.protocol.messages import Part
from scottfu.net.protocol.partings import Parting
from scottfu.net.room import notices
from scottfu.net.room.hosted_room import HostedRoom
from scottfu.net.room.room import Room
from scottfu.platform.desktop.network import udp
from scottfu.session.modes import STORY
from scottfu.session.session import Status

GATHERING_SECONDS = 60
"""For which a host waits for his party."""
STANDSTILL_SECONDS = 120
"""For which anyone waits for the game to begin, or to go on."""
LINGERING_SECONDS = 20
"""For which a host who has finished waits for the others to."""

_POLL_SECONDS = 0.004
_TICKS_A_POLL = 8


class _GaveUpError(Exception):
    """Its text says why there is no result."""


def simulate_online(options: Namespace) -> int:
    try:
        with closing(_host(options) if options.host else _join(options)) as room:
            if isinstance(room, HostedRoom):
                _gather(room, options.players)
            else:
                _take_a_seat(room, options)
            match = _play(room, options)
            result = result_of(match.session, match.session.mode.seed)
            print(json.dumps(result | {"rollbacks": match.rollbacks}), flush=True)
            if options.host:
                _wait(room, lambda: len(_parts(room)) == 1, LINGERING_SECONDS)
    except (NetworkError, _GaveUpError) as error:
        print(f"scottfu: {error}", file=sys.stderr)
        return 1
    return 0


def _host(options: Namespace) -> Room:
    mode = session_for(None, options, first_seed(options)).mode
    transport, party = udp.host(options.host, options.code), mode.start.party
    room = HostedRoom(transport, party[:1], time.monotonic(), capacity=len(party))
    room.propose(mode, HouseRules(most_ticks=options.ticks))
    return room


def _join(options: Namespace) -> Room:
    transport = udp.join(options.join, options.code)
    while (step := transport.poll()) is not JoinStep.CONNECTED:
        if isinstance(step, Failure):
            raise NetworkError(step)
        time.sleep(_POLL_SECONDS)
    hero = Loadout(options.hero or load_rules(STORY).tuning.heroes[0])
    return Room(transport, secrets.token_hex(), [hero], time.monotonic())


def _gather(room: HostedRoom, players: int) -> None:
    def seated() -> int:
        return sum(len(each.picks) for each in room.members)

    if not _wait(room, lambda: seated() == players and room.can_start, GATHERING_SECONDS):
        raise _GaveUpError(
            f"After {GATHERING_SECONDS} seconds, only {seated()} of {players} players had "
            "come. Start each other with --join, this address and the same --code."
        )
    room.start()


def _take_a_seat(room: Room, options: Namespace) -> None:
    """Without `--hero`, he is whoever would have that seat offline."""
    if not _wait(room, lambda: bool(room.proposal and room.seats), STANDSTILL_SECONDS):
        raise _GaveUpError(f"After {STANDSTILL_SECONDS} seconds, the host had chosen no game.")
    assert room.proposal
    if not options.hero:
        for seat, usual in enumerate(room.proposal.start.party):
            if seat in room.seats:
                room.requests.choose(seat, usual)
    room.requests.set_ready()


def _play(room: Room, options: Namespace) -> Match:
    def bot_for(seat: int) -> Bot:
        assert room.match
        return make_bot(options.bot, room.match.session.mode.seed, seat) if options.bot else script

    script = Script(options.inputs or ())
    bots, ticks, moved_at = OnlineAutoplay(room, bot_for), 0, time.monotonic()
    while True:
        _receive(room)
        match = room.match
        if match and match.is_confirmed and match.session.status is not Status.STAGE_WON:
            return match
        # At full speed, one who has dropped behind could never catch up.
        is_awaited = Part.WATCHING in _parts(room)
        steps = 0
        while steps < (1 if is_awaited else _TICKS_A_POLL) and bots.step().stepped:
            steps += 1
        room.send()
        if steps < _TICKS_A_POLL:
            time.sleep(1 / TICKS_PER_SECOND if is_awaited and steps else _POLL_SECONDS)
        if match and match.session.ticks != ticks:
            ticks, moved_at = match.session.ticks, time.monotonic()
        elif time.monotonic() - moved_at > STANDSTILL_SECONDS:
            raise _GaveUpError(f"The game has stood still for {STANDSTILL_SECONDS} seconds.")


def _wait(room: Room, is_over: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not is_over():
        if time.monotonic() > deadline:
            return False
        room.send()
        time.sleep(_POLL_SECONDS)
        _receive(room)
    return True


def _receive(room: Room) -> None:
    for notice in room.receive(time.monotonic()):
        match notice:
            case notices.Parted(Parting.HOST_LEFT as reason):
                # Its advice is about progress, of which none is kept here.
                raise _GaveUpError(reason.what)
            case notices.Parted(reason):
                raise _GaveUpError(f"{reason.what} {reason.advice}")
            case notices.GameEnded():
                raise _GaveUpError("The host has ended the game.")
            case notices.MemberWent(member) if isinstance(room, HostedRoom):
                if room.match and not room.match.has_ended:
                    seat = min(member.picks) + 1
                    print(f"scottfu: player {seat} has gone, and the rest play on", file=sys.stderr)


def _parts(room: Room) -> list[Part]:
    return [each.part for each in room.members if each.part is not Part.AWAY]
