"""Getting into a room, and all that can be done there before a game."""

import pytest
from msgspec.structs import replace

from scottfu.data.catalog import CATALOG, GAME_ROOT, Content
from scottfu.data.levels import own_stage
from scottfu.data.progress import Loadout
from scottfu.net.protocol.fingerprint import own_fingerprint
from scottfu.net.protocol.messages import Part, RoomPhase, StockPhrase
from scottfu.net.protocol.partings import Parting
from scottfu.net.room import notices, room
from scottfu.session.modes import Campaign, Mode
from tests.arena import stage_of
from tests.net.rooms.party import Party, campaign

pytestmark = pytest.mark.usefixtures("short_stages")


def heroes(computer):
    chosen = {n: hero for each in computer.room.members for n, hero in each.heroes.items()}
    return [(chosen[seat].hero, chosen[seat].colors) for seat in sorted(chosen)]


def test_everybody_sees_heroes_readiness_and_ping_over_a_bad_link():
    party = Party(2, ping=0.1, jitter=0.02, loss=0.2)
    party.guest.room.requests.choose(1, Loadout("scott"))
    party.guest.room.requests.choose(2, Loadout("malgosia"))
    party.guest.room.requests.set_ready()
    party.run(2.5)
    for each in party.computers:
        assert heroes(each) == [("scott", 0), ("scott", 1), ("grace", 0)]
        assert [member.ready for member in each.room.members] == [False, True, False]
        assert [100 <= member.ping_ms < 140 for member in each.room.members] == [False, True, True]
    assert [each.member.id for each in party.host.told(notices.MemberCame)] == [1, 2]


def test_a_computer_may_have_several_seats_until_the_room_is_full():
    party = Party(0)
    pair = party.join(heroes=["ada", "grace"])
    assert pair.room.seats == [1, 2]
    assert party.join(heroes=["ada", "ada"]).room.parting is Parting.FULL
    party.host.room.requests.add_seat(Loadout("ada"))
    party.host.room.requests.add_seat(Loadout("ada"))
    party.run(0.2)
    assert party.host.room.seats == [0, 3]
    assert party.join().room.parting is Parting.FULL
    pair.room.requests.give_up_seat(1)
    pair.room.requests.give_up_seat(2)
    party.run(0.2)
    assert (pair.room.seats, party.join().room.seats) == ([2], [1])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": "0.0.9"}, Parting.OTHER_VERSION),
        ({"protocol": 99}, Parting.OTHER_VERSION),
        ({"content": {"rules": "0", "levels": "0"}}, Parting.OTHER_CONTENT),
    ],
)
def test_another_game_is_told_why_it_is_refused(monkeypatch, change, reason):
    party = Party(0, loss=0.3)
    monkeypatch.setattr(room, "own_fingerprint", lambda: replace(own_fingerprint(), **change))
    stranger = party.join()
    assert stranger.told(notices.Parted) == [notices.Parted(reason)]
    assert stranger.room.host_version == own_fingerprint().version
    assert len(party.host.room.members) == 1


@pytest.mark.long
def test_the_fingerprint_goes_by_what_files_say_and_not_by_their_line_endings(tmp_path):
    roots, usual = CATALOG.roots, own_fingerprint()
    text = Content.PERKS.path_in(GAME_ROOT).read_bytes()
    file = Content.PERKS.path_in(tmp_path)
    file.parent.mkdir(parents=True)
    found = []
    for edited in (text.replace(b"\n", b"\r\n"), text.replace(b"1", b"2", 1)):
        file.write_bytes(edited)
        CATALOG.set_roots(tmp_path, *roots)
        found.append(own_fingerprint() == usual)
    CATALOG.set_roots(*roots)
    assert found == [True, False]


def test_phrases_reach_everybody_once_and_cannot_flood():
    party = Party(2, loss=0.3)
    for phrase in (StockPhrase.HELLO, StockPhrase.GO):
        party.guest.room.requests.say(phrase)
    party.run(1)
    for each in party.computers:
        assert [(e.member.id, e.phrase) for e in each.told(notices.PhraseSaid)] == [(1, "hello")]
    assert all(phrase.words for phrase in StockPhrase)


def test_a_guest_who_is_removed_is_told_and_stays_out():
    party = Party()
    party.host.room.remove(0)
    party.guest.end.is_cut = True
    party.host.room.remove(1)
    party.run(1).guest.end.is_cut = False
    party.until(lambda: party.guest.room.parting)
    assert party.guest.room.parting is party.join("guest1").room.parting is Parting.REMOVED
    assert [each.id for each in party.host.room.members] == [0]


def test_leaving_and_silence_are_told_apart():
    party = Party(3)
    leaver, lost, last = party.guests
    leaver.room.close()
    lost.end.is_cut = True
    party.run(16, frame=0.2)
    assert [each.member.id for each in last.told(notices.MemberWent)] == [1, 2]
    party.host.room.close()
    party.run(0.1)
    reasons = [each.room.parting for each in party.guests]
    assert reasons == [Parting.LEFT, Parting.LOST, Parting.HOST_LEFT]
    assert all(each.end.is_closed for each in party.computers)
    assert all(each.what and each.advice for each in Parting)


def test_the_hosts_choice_is_shown_and_played_with_the_heroes_that_were_picked():
    party = Party()
    party.guest.room.requests.choose(1, Loadout("malgosia", colors=2))
    mode = Campaign.of(own_stage("story", 1, "hard"), 7).starting(rule_changes=("low_gravity",))
    party.host.room.propose(mode)
    party.run(0.2)
    assert party.guest.room.proposal == mode
    assert not party.host.room.can_start
    world = party.start(mode).guest.match.world
    assert [each.kind_name for each in world.heroes] == ["scott", "malgosia"]
    assert (world.players[1].colors, world.captive) == (2, "ada")
    assert (world.stage.rules.difficulty, world.rule_changes) == ("hard", ("low_gravity",))


def test_nobody_can_be_the_hero_who_is_held_in_the_hosts_save():
    party = Party(0)
    party.host.room.propose(campaign().starting(ticks=500))
    assert heroes(party.join(heroes=["malgosia"])) == [("scott", 0), ("ada", 0)]


def test_a_game_that_the_others_cannot_have_is_refused():
    party = Party(0)
    for stage in (own_stage("classic"), stage_of(mode="story")):
        with pytest.raises(ValueError, match="played online"):
            party.host.room.propose(Mode.of(stage, 1))


def test_the_host_can_take_everybody_back_to_the_lobby_for_another_game():
    party = Party().play().run(0.3)
    sessions = [each.session for each in party.computers]
    party.host.room.end_game()
    party.until(lambda: all(each.told(notices.GameEnded) for each in party.computers)).run(0.1)
    assert sessions[0].checksum() == sessions[1].checksum()
    assert (party.guest.room.phase, party.guest.part) == (RoomPhase.LOBBY, Part.IN_THE_LOBBY)
    party.play(campaign(2)).assert_in_step()
