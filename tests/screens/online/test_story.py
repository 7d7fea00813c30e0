"""Story in a room, through the real screens of each computer."""

from random import Random

import pygame
import pytest

from scottfu.net.protocol.messages import Part
from scottfu.net.protocol.partings import Parting
from scottfu.sim.snapshot import Outcome
from scottfu.storage.scores import Statistics
from tests.online import brawler
from tests.virtual_pad import VirtualPad

pytestmark = pytest.mark.usefixtures("short_story")


def playing(net, guests=1):
    party = net.room(guests)
    net.start(*party)
    return party


def into_the_fight(net, *party):
    for each in party:
        each.down("right")
    net.until(lambda: all(each.session.world.arena for each in party))
    for each in party:
        each.up("right")


def fight(net, *party, until):
    net.players = {each: brawler(each, Random(seed)) for seed, each in enumerate(party)}
    net.until(until, 60)
    net.players = {}
    for each in party:
        for key in ("left", "right", "lshift", "lctrl", "up"):
            each.up(key)


def on_to_the_next_stage(net, *party):
    for each in party:
        each.press("return", "return")
        for screen in ("Story", "Journey"):
            if each.screen == screen:
                each.press("escape")
    net.until_playing(*party)


def wait_on(game):
    wait = game.visit.status.wait
    return wait and (wait.words, [each.id for each in wait.members])


def saves_of(game):
    return [each.value for each in game.services.data.saves if each.value.progress]


def test_each_plays_his_own_hero_and_pauses_for_all_until_the_host_goes(net):
    host, guest = playing(net)
    before = [each.x for each in host.world.heroes]
    guest.down("left")
    guest.wait(4)
    assert guest.world.fighters[1].x < before[1]
    guest.post(pygame.WINDOWFOCUSLOST)
    guest.wait(10)
    assert guest.screen == "Play"
    assert [a.x < x for a, x in zip(host.world.heroes, before, strict=True)] == [False, True]
    guest.press("r", "r", "z", "escape")
    assert "RESTART" not in guest.labels
    guest.wait(50)
    assert wait_on(host) == ("PAUSED", [1])
    assert host.visit.status.said_by(host.room.members[1]) == "Nice one!"
    guest.choose("RESUME")
    into_the_fight(net, host, guest)
    net.assert_in_step(host, guest)

    host.app.title_flow.leave_any_game()
    host.runs = False
    guest.wait_for("Trouble")
    assert guest.scene.what == Parting.HOST_LEFT.what
    assert [e.progress.checkpoint for each in (host, guest) for e in saves_of(each)] == [
        "The Gate"
    ] * 2
    guest.answer("PLAY ON HERE")
    assert [each.kind_name for each in guest.world.heroes] == ["ada"]
    assert guest.world.progress.stop == 1


@pytest.mark.long
def test_by_a_fork_and_a_continue_to_the_ending_and_the_lobby(net, misfits):
    net.ping, net.jitter, net.loss = 0.1, 0.01, 0.05
    party = host, guest = playing(net)
    fight(net, *party, until=lambda: host.session.world.progress.fork)
    for each in party:
        each.down("left")
    net.until_on("Results", *party)
    for each in party:
        each.up("left")
    assert "to_mall" in guest.session.world.progress.flags
    guest.press("return", "return", "escape", "escape")
    assert misfits(guest, 50) == []
    assert [words for _, words in guest.scene.votes] == [None, "READY"]
    assert host.visit.status.wait.seconds == 30
    on_to_the_next_stage(net, host)
    net.until_playing(guest)
    assert all("mall" in each.session.mode.level for each in party)

    into_the_fight(net, *party)
    net.end_stage(Outcome.DEFEAT, *party)
    for each in party:
        each.press("return", "return")
        each.choose("CONTINUE")
    net.until_playing(*party)
    assert [each.world.progress.stop for each in party] == [1, 1]

    while True:
        net.end_stage(Outcome.VICTORY, *party)
        if not host.session.next_mode:
            break
        on_to_the_next_stage(net, *party)
    for each in party:
        while each.screen != "NameEntry":
            each.press("escape")
            each.wait(5)
    host.press("return")
    host.choose("LOBBY")
    host.wait_for("Lobby")
    guest.wait(30)
    guest.type("Ada")
    guest.press("return")
    assert guest.scene.table.entries[0].name == "Ada"
    guest.choose("LOBBY")
    assert guest.screen == "Lobby"
    assert all(saves_of(each)[0].finished for each in party)
    assert all(each.services.data.career.value.has("won/normal") for each in party)


@pytest.mark.long
def test_a_friend_drops_in_after_the_fight_with_none_of_its_statistics(net):
    (host,) = playing(net, 0)
    into_the_fight(net, host)
    fight(net, host, until=lambda: host.session.world.score.knockouts == 1)
    friend = net.computer()
    friend.join()
    friend.wait_for("Lobby")
    friend.wait(10)
    friend.choose("JOIN IN")
    friend.wait_for("Play")
    net.until(lambda: friend.visit.status.wait)
    assert wait_on(friend) == ("YOU DROP IN AFTER THIS FIGHT", [])
    fight(net, host, until=lambda: friend.is_playing)
    assert not host.world.arena
    net.assert_in_step(host, friend)
    friend.press("escape")
    friend.choose("LEAVE", "LEAVE")
    assert friend.services.data.scores.value.statistics == Statistics()
    assert len(saves_of(friend)) == 1
    net.until(lambda: len(host.world.heroes) == 1)


@pytest.mark.long
def test_a_seat_outlasts_a_lost_connection_and_a_crash(net):
    host, guest = playing(net)
    guest.end.is_cut = True
    net.run(60)
    assert wait_on(guest) == ("WAITING TO HEAR FROM THE HOST", [0])
    assert wait_on(host) == ("WAITING FOR A SLOW CONNECTION", [1])
    assert host.visit.status.line_is_bad
    net.until_on("Trouble", guest)
    assert guest.scene.what == Parting.LOST.what
    assert len(host.world.heroes) == 1
    guest.answer("REJOIN")
    net.until_playing(guest)

    guest.crash()
    net.run(70)
    guest = net.computer(guest.folder.name)
    guest.go_online("REJOIN")
    net.until_playing(guest)
    assert (guest.room.me.id, guest.room.seats) == (1, [1])
    net.assert_in_step(host, guest)


@pytest.mark.long
def test_a_partner_joins_a_guest_in_play_and_leaves_again(net):
    host, guest = playing(net)
    pad = VirtualPad(guest)
    pad.press("start")
    guest.wait(8)
    pad.press("west")
    net.until(lambda: len(host.world.heroes) == 3 and not guest.scene.drop_in.choices)
    guest.wait(60)
    before = [each.x for each in host.world.heroes]
    pad.set("dpad_left", True)
    guest.wait(12)
    pad.set("dpad_left", False)
    assert [a.x < x for a, x in zip(host.world.heroes, before, strict=True)] == [False, False, True]
    guest.press("escape")
    guest.choose("ROOM")
    guest.press("up", "right", "return", "escape", "escape")
    net.until(lambda: len(host.world.heroes) == 2 and guest.room.seats == [1])
    net.assert_in_step(host, guest)


@pytest.mark.long
def test_the_others_play_on_past_a_cabinet_and_a_replay(net):
    party = host, guest = playing(net)
    host.press("escape")
    host.choose("RESTART", "THIS STAGE")
    net.until(lambda: guest.room.match.leg == 2)
    net.until_playing(*party)
    net.end_stage(Outcome.VICTORY, *party)
    on_to_the_next_stage(net, *party)
    guest.down("right")
    net.until(lambda: guest.world.fighters[1].x >= guest.world.props[0].x)
    guest.up("right")
    guest.press("e")
    guest.wait_for("Cabinet")
    net.until(lambda: len(host.world.heroes) == 1)
    assert host.screen == "Play"
    guest.press("escape")
    net.until_playing(guest)

    into_the_fight(net, *party)
    net.run(60)
    guest.press("backspace")
    net.until(lambda: guest.room.me.part is Part.WATCHING)
    guest.press("t")
    guest.wait(100)
    assert [each.id for each in guest.scene.world.heroes] == [1]
    assert wait_on(guest) == ("THE OTHERS ARE PLAYING ON", [])
    net.assert_in_step(host, guest)


@pytest.mark.long
def test_a_desync_is_mended_in_play_and_a_save_is_hosted_again(net, caplog):
    party = host, guest = playing(net)
    into_the_fight(net, *party)
    guest.session.world.score.find_points += 1
    net.until(lambda: guest.visit.status.news)
    assert "desync at tick" in caplog.text
    net.until_playing(guest)
    net.assert_in_step(host, guest)
    host.press("escape")
    host.choose("TO THE LOBBY", "END GAME")
    net.until_on("Lobby", *party)
    net.start(*party, game=["SAVED GAME", "SLOT 1"])
    assert [each.world.progress.stop for each in party] == [1, 1]
    assert [len(saves_of(each)) for each in party] == [1, 1]
