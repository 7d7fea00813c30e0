"""Pauses, slow loads and votes, and that none of them lasts for ever."""

from types import SimpleNamespace

import pytest

from scottfu.net.protocol.messages import Part, RoomPhase
from scottfu.net.protocol.packets import Presence
from scottfu.net.room import notices
from scottfu.net.room.ballot import count_votes
from scottfu.net.room.patience import COUNTDOWN_SECONDS, PAUSE_SECONDS
from scottfu.session.decisions import Decision, WayOn
from scottfu.session.modes import Survival
from scottfu.session.session import Session, Status
from scottfu.sim.command import LEFT, RIGHT, Command
from tests.net.rooms.party import Party, campaign, fidgets, fights, stands
from tests.sampling import sampled
from tests.session.test_rollback import win_soon

pytestmark = pytest.mark.usefixtures("short_stages")

ADVANCE, CONTINUE, RETRY, RESTART, NEW_GAME, STOP = map(Decision, WayOn)


def change_for_all(party, change):
    """Call before play begins, so that it is the same for everybody."""
    for each in party.computers:
        for world in (each.session.world, each.match.world):
            change(SimpleNamespace(world=world))
    return party


def held_at_the_start(party, mode):
    for each in party.computers:
        each.loads = False
    return party.start(mode).run(0.3)


def won(party, mode):
    def at_the_end(session):
        win_soon(session)
        if not session.world.tuning.won_by_fights:
            for hero in session.world.heroes:
                hero.x = session.world.edges[1]

    for each in change_for_all(held_at_the_start(party, mode), at_the_end).computers:
        each.loads = True
    return party.until_confirmed()


def on_its_last_legs(session):
    session.world.lives, session.world.progress.time_left = 1, 100


def test_a_pause_holds_everybody_and_loses_no_command():
    party = Party(loss=0.1, player=fidgets).play().run(0.3)
    party.guest.room.presence = Presence.PAUSED
    party.run(0.5)
    ticks = [each.match.tick for each in party.computers]
    party.run(10, frame=0.2)
    assert [each.match.tick for each in party.computers] == ticks
    room = party.host.room
    assert (room.phase, [each.id for each in room.waiting_for]) == (RoomPhase.PAUSED, [1])
    assert room.state.seconds_left == PAUSE_SECONDS - 10
    party.guest.room.presence = Presence.PLAYING
    party.assert_in_step()
    agreed = party.host.session.history.commands(0, party.host.match.agreed)
    assert [each[1] for each in agreed] == party.guest.pressed[1][: len(agreed)]


@pytest.mark.parametrize("pauser", sampled([0, 1], [1]))
def test_the_others_play_on_without_one_who_pauses_too_long_until_he_is_back(pauser):
    party = Party().play().run(0.3)
    away, other = party.computers[pauser], party.computers[1 - pauser]
    away.room.presence = Presence.PAUSED
    party.run(PAUSE_SECONDS + 1, frame=0.25).run(1)
    assert [hero.id for hero in other.session.world.heroes] == other.room.seats
    away.room.presence = Presence.PLAYING
    party.until(lambda: len(other.session.world.heroes) == 2).assert_in_step()


@pytest.mark.long
def test_a_pause_by_everybody_has_no_limit():
    party = Party().play()
    for each in party.computers:
        each.room.presence = Presence.PAUSED
    party.run(PAUSE_SECONDS + 5, frame=0.25)
    assert (party.guest.room.phase, party.guest.room.state.seconds_left) == (RoomPhase.PAUSED, None)


def test_a_stage_waits_for_a_slow_load_and_then_begins_without_it():
    party = Party()
    party.guest.loads = False
    party.start().run(COUNTDOWN_SECONDS - 1, frame=0.25)
    assert (party.host.room.phase, party.host.match.tick) == (RoomPhase.LOADING, 0)
    assert [each.id for each in party.host.room.waiting_for] == [1]
    party.run(2.5)
    assert len(party.host.session.world.heroes) == 1
    party.guest.loads = True
    party.until(lambda: len(party.host.session.world.heroes) == 2).assert_in_step()
    assert party.guest.shown[0].jumped


def test_nobody_waits_for_one_who_steps_aside():
    party = Party().play().run(0.5)
    party.guest.room.presence, party.guest.steps = Presence.ASIDE, False
    tick = party.host.match.tick
    assert party.run(1).host.match.tick - tick > 55


@pytest.mark.long
def test_one_who_keeps_holding_play_up_sits_out_for_longer_each_time():
    party = Party().play().run(0.3)
    party.guest.steps = False
    spells, playing = [], True
    for _ in range(300):
        party.run(0.1, frame=0.1)
        was, playing = playing, party.guest.part is Part.PLAYING
        spells += [0] * (was and not playing)
        if not playing:
            spells[-1] += 1
    assert spells[0] < spells[1] < spells[2]


def test_the_most_votes_choose_the_perk_and_the_wave_is_made_for_the_party():
    party = won(Party(2, loss=0.1), Survival.begin(3))
    first, second = (Decision(WayOn.ADVANCE, each) for each in party.host.session.choices[:2])
    assert party.decide(first, second, second) == second
    assert {each.session.mode.perks for each in party.computers} == {(second.choice,)}
    party.until_playing().assert_in_step()


def test_a_vote_is_decided_without_one_who_never_casts_his():
    party = won(Party(), campaign(2))
    party.run(5, frame=0.25).guest.room.requests.vote(ADVANCE)
    party.run(COUNTDOWN_SECONDS - 1, frame=0.25)
    assert party.guest.room.phase is RoomPhase.DECIDING
    assert [each.id for each in party.guest.room.waiting_for] == [0]
    party.run(2, frame=0.25).assert_in_step()
    assert party.host.session.mode.stage.number == 3


@pytest.mark.long
def test_a_fork_is_taken_by_walking_and_leads_everybody_the_same_way():
    def goes_left_at_the_fork(world, seat, random):
        return Command(LEFT) if world.progress.fork else fights(world, seat, random)

    party = Party(ping=0.1, loss=0.1, player=goes_left_at_the_fork).play().until_confirmed()
    party.decide(ADVANCE, ADVANCE)
    assert {each.session.mode.stage.number for each in party.computers} == {6}
    party.assert_in_step()


@pytest.mark.parametrize(("vote", "stop"), sampled([(CONTINUE, 1), (RETRY, 0)], [(CONTINUE, 1)]))
def test_a_lost_game_is_continued_or_retried_together(vote, stop):
    party = held_at_the_start(Party(), campaign(2).starting(checkpoint="The Gate"))
    for each in change_for_all(party, on_its_last_legs).computers:
        each.loads = True
    assert party.until_confirmed().host.session.status is Status.OVER
    assert party.decide(vote, vote) == vote
    assert party.guest.session.world.progress.stop == stop
    party.assert_in_step()


@pytest.mark.parametrize("vote", sampled([RESTART, NEW_GAME, STOP], [NEW_GAME]))
def test_only_the_host_breaks_a_game_off_and_it_is_on_one_tick_for_all(vote):
    party = Party(ping=0.2, loss=0.2, player=lambda *_: Command(RIGHT)).play(campaign(2))
    old_id = party.host.session.mode.game_id
    party.guest.room.requests.vote(vote)
    assert not party.run(1).host.told(notices.Decided)
    for each in party.computers:
        each.loads, each.player = False, stands
    assert party.decide(vote) == vote
    host, guest = party.host.session, party.guest.session
    assert (host.checksum(), host.mode.game_id) == (guest.checksum(), guest.mode.game_id)
    assert (host.mode.game_id != old_id) == (vote == NEW_GAME)


@pytest.mark.parametrize(
    ("votes", "count"),
    [
        ([None, None], (None, False)),
        ([None, RETRY], (None, False)),
        ([RETRY, None], (RETRY, False)),
        ([RETRY, NEW_GAME], (RETRY, True)),
        ([RETRY, NEW_GAME, NEW_GAME], (NEW_GAME, True)),
        ([RETRY, STOP, STOP], (RETRY, False)),
        ([None, ADVANCE, CONTINUE], (None, False)),
        ([Decision(WayOn.RETRY, "perk"), None], (None, False)),
    ],
)
def test_a_game_that_is_over_begins_again_only_if_the_host_wants_to(votes, count):
    session = Session(campaign())
    session.leave()
    assert count_votes(session, votes) == count
