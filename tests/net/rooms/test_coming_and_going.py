"""Joining a game under way, dropping out of it, and what each computer keeps."""

import logging
from dataclasses import replace

import pytest

from scottfu.net.play.saves import online_recorder
from scottfu.net.protocol.messages import Part
from scottfu.net.protocol.partings import Parting
from scottfu.net.room import notices
from scottfu.session.decisions import Decision, WayOn
from scottfu.session.modes import Campaign, Survival
from scottfu.session.records import Recorder
from scottfu.session.session import Session
from scottfu.sim.command import LEFT, RIGHT, WAIT, Command
from scottfu.sim.events import CheckpointReached, Seated
from scottfu.sim.snapshot import Outcome
from scottfu.sim.units import fixed
from scottfu.storage.player_data import PlayerData
from tests.net.rooms.party import FRAME, Party, campaign, fights, stands
from tests.net.rooms.test_decisions import won

pytestmark = pytest.mark.usefixtures("short_stages")


def seated(computer):
    return [hero.id for hero in computer.session.world.heroes]


def in_a_fight(party):
    return party.play(campaign(2)).until(lambda: party.host.session.world.arena)


@pytest.mark.long
def test_a_friend_watches_the_fight_that_is_on_and_joins_after_it():
    party = in_a_fight(Party(0, loss=0.1, player=fights))
    friend = party.join(heroes=["grace"])
    friend.room.requests.set_ready()
    party.until(lambda: friend.match).run(0.5)
    assert (friend.part, seated(friend)) == (Part.WATCHING, [0])
    party.until(lambda: not party.host.session.world.arena, 40)
    party.host.player = friend.player = stands
    party.until(lambda: seated(party.host) == [0, 1]).assert_in_step()
    assert party.host.session.world.heroes[1].kind_name == "grace"
    assert party.host.events(Seated) == friend.events(Seated) == [Seated(1)]


def test_a_friend_who_comes_between_waves_is_in_the_next():
    party = won(Party(0), Survival.begin(3))
    friend = party.join(heroes=["grace", "ada"])
    friend.room.requests.set_ready()
    assert party.run(0.3) and friend.match is None
    party.host.room.requests.vote(Decision(WayOn.ADVANCE, party.host.session.choices[0]))
    party.until(lambda: friend.match)
    assert [each.kind_name for each in friend.match.world.heroes] == ["scott", "grace", "ada"]
    party.until_playing().assert_in_step()


@pytest.mark.long
def test_one_who_drops_out_gets_his_seat_and_score_back_and_the_rest_play_on():
    party = in_a_fight(Party(player=fights))
    party.until(lambda: party.host.session.world.players[1].points)
    party.host.player, party.guest.runs = lambda *_: Command(down=True), False
    party.run(5, frame=0.25).until(lambda: seated(party.host) == [0])
    points = party.host.session.world.players[1].points
    assert party.join().room.seats == [2]
    party.computers[-1].room.close()
    back = party.join("guest1", heroes=["grace"])
    party.until(lambda: seated(party.host) == [0, 1]).assert_in_step()
    assert (back.room.seats, back.session.world.heroes[1].kind_name) == ([1], "ada")
    assert back.session.world.players[1].points >= points > 0


@pytest.mark.long
def test_one_whose_link_is_down_for_longer_than_the_others_wait_catches_up():
    party = Party(2).play().run(0.3)
    party.guest.end.is_cut = True
    party.run(8)
    assert seated(party.guests[1]) == [0, 2]
    party.guest.end.is_cut = False
    party.until(lambda: seated(party.host) == [0, 1, 2]).assert_in_step()
    assert any(each.jumped for each in party.guest.shown)


def test_a_full_room_gives_a_kept_seat_to_a_newcomer():
    party = Party(0)
    party.guests = [party.join(heroes=["ada", "ada", "ada"])]
    party.play().guests[0].room.close()
    assert party.run(0.2).join().room.seats == [1]
    assert party.join("guest1").room.seats == [2, 3]


def test_whoever_stays_plays_a_hero_who_cannot_leave():
    party = Party().play().run(0.3)
    party.guest.room.close()
    for world in (party.host.session.world, party.host.match.world):
        world.lives, world.hero.health = 1, 0
    party.host.player = lambda *_: Command(LEFT)
    before = party.host.session.world.fighters[1].x
    assert party.run(0.7).host.session.world.fighters[1].x < before


def test_everybody_keeps_the_game_when_the_host_goes_and_no_other_save_is_touched(tmp_path):
    own = PlayerData(tmp_path / "guest1")
    Recorder(own, own.saves.claim(own.saves[0])).save_at(campaign(), campaign().start)
    unrelated = own.saves[0].value
    party = Party(player=fights, folder=tmp_path).play(campaign(2))
    party.until(lambda: party.guest.session.world.score.knockouts)
    party.host.room.close()
    party.until(lambda: party.guest.room.parting)
    assert party.guest.room.parting is Parting.HOST_LEFT
    host, guest = PlayerData(tmp_path / "host"), PlayerData(tmp_path / "guest1")
    assert guest.saves[0].value == unrelated
    for data, slot, hero in ((host, 0, "scott"), (guest, 1, "ada")):
        saved = Campaign.saved(data.saves[slot].value, 1)
        assert (saved.stage.number, saved.start.checkpoint) == (2, "The Gate")
        assert [each.hero for each in saved.start.party if each.seated] == [hero]
        assert data.career.value.has("met/thug")


@pytest.mark.long
def test_a_stage_that_is_won_is_saved_and_credited_on_each_computer(tmp_path):
    party = Party(loss=0.1, player=fights, folder=tmp_path).play(campaign(2)).until_confirmed()
    for name in ("host", "guest1"):
        data = PlayerData(tmp_path / name)
        save = data.saves[0].value
        assert save.stage == "story_3_train"
        assert save.progress.score["carried"] == party.host.session.world.score.total
        assert data.career.value.has("cleared/story_2_roadworks")


@pytest.mark.parametrize(("own_ticks", "slots_used"), [(500, 1), (50_000, 2)])
def test_the_same_game_goes_on_in_its_slot_unless_that_has_got_further(
    tmp_path, own_ticks, slots_used
):
    data, mode = PlayerData(tmp_path), campaign().starting(ticks=900)
    saved_in(data, 2, mode.starting(ticks=own_ticks))
    online_recorder(data, Session(mode)).save_at(mode, mode.start)
    ticks = [each.value.progress.ticks for each in data.saves if each.value.progress]
    assert ticks == [900, own_ticks][:slots_used]


def saved_in(data, slot, mode):
    Recorder(data, data.saves.claim(data.saves[slot])).save_at(mode, mode.start)
    return data.saves[slot].value


@pytest.mark.parametrize(("stage", "checkpoint"), [(2, ""), (1, "The Gate")])
def test_a_friend_who_has_played_longer_but_got_less_far_replaces_no_save(
    tmp_path, stage, checkpoint
):
    data, friends = PlayerData(tmp_path), campaign().starting(ticks=50_000)
    own = replace(campaign(stage), game_id=friends.game_id)
    before = saved_in(data, 0, own.starting(ticks=900, checkpoint=checkpoint))
    online_recorder(data, Session(friends)).save_at(friends, friends.start)
    assert data.saves[0].value == before
    assert data.saves[1].value.progress.ticks == 50_000


def test_a_save_from_an_earlier_stage_of_the_same_game_goes_on_in_its_slot(tmp_path):
    data, friends = PlayerData(tmp_path), campaign(2).starting(ticks=900)
    saved_in(data, 1, replace(campaign(), game_id=friends.game_id))
    online_recorder(data, Session(friends)).save_at(friends, friends.start)
    assert [each.value.stage for each in data.saves] == [None, friends.level, None]


def test_of_two_saves_of_one_game_the_one_that_is_hosted_goes_on(tmp_path):
    data, hosted = PlayerData(tmp_path), campaign().starting(ticks=50_000)
    saved_in(data, 0, hosted)
    other = saved_in(data, 1, hosted.starting(ticks=900))
    online_recorder(data, Session(hosted)).save_at(hosted, hosted.starting(ticks=60_000).start)
    assert (data.saves[0].value.progress.ticks, data.saves[1].value) == (60_000, other)


def test_the_host_who_starts_the_whole_game_again_replaces_only_his_own_save(tmp_path):
    party = Party(player=fights, folder=tmp_path).play(campaign(2))

    def are_at_a_checkpoint():
        return all(each.session.world.progress.stop for each in party.present)

    party.until(are_at_a_checkpoint).decide(Decision(WayOn.NEW_GAME))
    party.until(are_at_a_checkpoint)
    host, guest = (
        [each.value.stage[:7] for each in computer.data.saves if each.value.progress]
        for computer in party.present
    )
    assert (host, guest) == (["story_1"], ["story_2", "story_1"])


def test_the_host_who_restarts_a_run_gives_up_only_his_own_score(tmp_path):
    party = Party(folder=tmp_path).play(Survival.begin(3).starting(score={"carried": 700}))
    party.run(0.3).decide(Decision(WayOn.RESTART))
    host, guest = (
        {entry.score for table in computer.data.scores.value.tables for entry in table.entries}
        for computer in party.present
    )
    assert (host, guest) == (set(), {700})


def test_nothing_is_recorded_or_announced_from_a_guess(tmp_path):
    def stops_just_short(world, seat, random):
        gap = world.plan.stops[1].x - world.fighters[seat].x
        return Command(RIGHT) if gap > fixed(12) else WAIT

    party = Party(ping=0.2, folder=tmp_path)
    party.guest.player = stops_just_short
    party.play(campaign(2))
    guessed = [party.run(FRAME).host.match.world.progress.stop for _ in range(150)]
    assert (max(guessed), guessed[-1]) == (1, 0)
    assert not party.host.events(CheckpointReached)
    assert not any(each.value.progress for each in PlayerData(tmp_path / "host").saves)


def test_a_desync_is_logged_with_its_tick_and_mended_from_the_hosts_state(caplog):
    party = Party(loss=0.1).play().until_playing()
    party.until(lambda: party.guest.match.agreed >= 35)
    world = party.guest.match.world
    party.guest.session.world.score.find_points += 1
    with caplog.at_level(logging.WARNING):
        party.until(lambda: party.guest.told(notices.Recovered))
    assert party.guest.told(notices.Recovered) == [notices.Recovered(60, False)]
    assert [each.startswith("desync at tick 60") for each in caplog.messages] == [True, True]
    party.guest.notices.clear()
    party.assert_in_step()
    assert party.guest.match.world is world
    assert any(each.jumped for each in party.guest.shown)


@pytest.mark.long
def test_a_stage_that_ends_for_only_one_is_a_desync():
    party = Party().play().run(0.3)
    party.guest.session.world.outcome = Outcome.DEFEAT
    party.until(lambda: party.guest.told(notices.Recovered)).guest.notices.clear()
    party.assert_in_step()


@pytest.mark.long
def test_a_game_that_keeps_drifting_is_given_up_and_the_rest_play_on():
    party = Party().play()

    def has_parted():
        party.guest.session.world.score.find_points += 1
        return party.guest.room.parting

    party.until(has_parted)
    assert party.guest.room.parting is Parting.DESYNC
    party.until(lambda: seated(party.host) == [0])
