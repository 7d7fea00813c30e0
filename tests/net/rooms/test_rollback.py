"""Guessing, rolling back and agreeing."""

from collections import Counter

import pytest

from scottfu.data.moves import Button
from scottfu.net.play.event_filter import NEVER_GUESSED, EventFilter
from scottfu.net.play.prediction import MOST_GUESSED_TICKS
from scottfu.net.room import notices
from scottfu.session.session import Session, Status
from scottfu.sim.aids.aided import Aided
from scottfu.sim.command import RIGHT, WAIT, Aids, Command
from scottfu.sim.events import Dented, Struck, Swung, WorldPoint
from tests.net.rooms.party import FRAME, Party, campaign, fidgets, fights
from tests.sampling import sampled

pytestmark = pytest.mark.usefixtures("short_stages")


def replayed(computer):
    """An offline session that is given what the computer agreed to, and its events."""
    online = computer.session
    offline = Session(online.mode)
    ticks = online.history.commands(0, online.world.tick)
    return offline, [event for commands in ticks for event in offline.tick(*commands)]


@pytest.mark.parametrize(("guests", "seed"), sampled([(1, 1), (1, 2), (2, 3), (3, 4)], [(1, 1)]))
def test_a_stage_over_a_bad_link_is_the_offline_game_of_what_was_pressed(guests, seed):
    party = Party(guests, ping=0.15, jitter=0.03, loss=0.1, seed=seed, player=fights)
    party.play(campaign(2, seed)).until_confirmed()
    offline = Session(party.host.session.mode)
    pressed = [each.pressed[seat] for seat, each in enumerate(party.computers)]
    happened = [
        event for commands in zip(*pressed, strict=False) for event in offline.tick(*commands)
    ]
    assert offline.status is Status.STAGE_WON
    final = [each for each in happened if isinstance(each, NEVER_GUESSED)]
    for each in party.computers:
        assert each.session.world.score == offline.world.score
        assert each.match.world.save() == each.session.world.save()
        assert replayed(each)[0].checksum() == each.session.checksum()
        assert each.events(NEVER_GUESSED) == final != []
        assert 0 < each.match.longest_rollback <= MOST_GUESSED_TICKS
        assert not each.told(notices.Recovered)


def test_no_event_is_shown_twice_or_lost_and_the_view_is_told_of_new_fighters():
    party = Party(ping=0.15, jitter=0.02, loss=0.1, player=fidgets)
    party.play(campaign(2), most_ticks=240)
    guest = party.guest
    while not guest.match.has_ended:
        world, hero, frames = guest.match.world, guest.match.world.hero, len(guest.shown)
        party.run(FRAME)
        assert guest.match.world is world
        assert any(e.reloaded for e in guest.shown[frames:]) == (world.hero is not hero)
    for each in party.until_confirmed().computers:
        happened = replayed(each)[1]
        assert each.match.rollbacks > 50
        assert {Swung, Dented} <= set(map(type, happened))
        assert Counter(map(repr, each.events(object))) == Counter(map(repr, happened))


def test_an_event_that_a_rollback_moves_is_the_same_one_but_another_source_is_new():
    def blow(attacker, damage=1):
        return Struck(attacker, 5, damage, None, 1)

    events, knock = EventFilter(), Dented("wood", WorldPoint(0, 0), False)
    assert events.new_among([blow(0), knock], 10, 10) == [blow(0), knock]
    events.undo(8)
    assert events.new_among([blow(1), blow(0, 2)], 12, 12) == [blow(1)]
    assert events.new_among([blow(0)], 14, 14) == [blow(0)]
    assert events.new_among([knock], 60, 60) == [knock]


@pytest.mark.long
def test_the_world_never_shows_an_outcome_that_is_only_a_guess():
    party = Party(ping=0.2, player=fights).play(campaign(2))

    def has_ended():
        assert all(e.match.world.outcome == e.session.world.outcome for e in party.computers)
        return all(each.match.has_ended for each in party.computers)

    party.until(has_ended, 40)


@pytest.mark.parametrize(
    ("guests", "ping", "delay"), [(1, 0.01, 1), (1, 0.1, 1), (2, 0.12, 2), (2, 0.2, 6)]
)
def test_ones_own_hero_answers_after_a_delay_that_suits_the_ping(guests, ping, delay):
    party = Party(guests, ping=ping).play().run(1.5)
    presses = [Command(press=Button.PUNCH)]
    party.guest.player = lambda *_: presses.pop() if presses else WAIT
    party.until(lambda: not presses)
    pressed_at = party.guest.match.tick
    party.until(lambda: party.guest.events(Swung))
    assert party.guest.match.tick - pressed_at == party.guest.room.delay == delay


@pytest.mark.long
@pytest.mark.parametrize("fast", [0, 1])
def test_a_computer_whose_clock_is_fast_is_slowed_before_it_has_to_wait(fast):
    party = Party(ping=0.1, jitter=0.005).play().run(3)
    party.computers[fast].speed = 102
    waits, tick = [each.waits for each in party.computers], party.host.match.tick
    party.run(15)
    assert [each.waits for each in party.computers] == waits
    assert abs(party.host.match.tick - party.guest.match.tick) <= 3
    assert party.host.match.tick - tick >= 15 * 60 - 3


@pytest.mark.parametrize("side", [0, 1])
def test_an_outage_of_three_seconds_loses_nothing(side):
    party = Party(player=fidgets).play(campaign(2), most_ticks=90).run(0.5)
    party.computers[side].end.is_cut = True
    party.run(3, frame=0.05)
    assert [[e.id for e in each.room.waiting_for] for each in party.computers] == [[1], [0]]
    party.computers[side].end.is_cut = False
    party.until_confirmed()
    assert all(each[1].seated for each in party.host.session.history.commands(0, 90))


def test_each_player_has_his_own_aids_through_rollbacks():
    def plays(world, seat, random):
        aids = Aids(one_button=True, wider_catch=3, no_mashing=True) if seat else None
        return Command(RIGHT, random.choice([Button.PUNCH, *[None] * 9]), aids=aids)

    party = Party(player=plays, ping=0.1).play().run(1)
    party.assert_in_step()
    assert party.host.match.rollbacks and party.host.session.mode.start.helped
    assert [each.remembers(Aided) for each in party.host.session.world.heroes] == [False, True]


def test_the_hosts_endless_lives_and_anybodys_assist_mark_the_game_for_all():
    party = Party().play(endless_lives=True).run(0.3)
    assert party.guest.session.world.has_endless_lives
    assert party.guest.session.mode.start.helped
    party = Party().play().run(0.3)
    assert not party.host.session.mode.start.helped
    party.guest.helped = True
    party.run(0.3).assert_in_step()
    assert party.host.session.mode.start.helped
