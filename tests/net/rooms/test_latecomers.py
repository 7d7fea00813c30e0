"""What a friend earns of a stage that began without him."""

import msgspec
import pytest

from scottfu.data.catalog import CATALOG, GAME_ROOT, Content
from scottfu.data.level_format import Level
from scottfu.data.rules import load_rules
from scottfu.session.modes import Survival
from scottfu.session.session import Status
from scottfu.storage.scores import Statistics
from tests.arena import fight
from tests.net.rooms.party import Party, campaign, fights, stands

LEVELS = load_rules("story").tuning.levels
WITH_ONE_FIGHT, WITH_TWO = len(LEVELS), 2


@pytest.fixture(scope="module", autouse=True)
def tiny_stages(tmp_path_factory):
    root = tmp_path_factory.mktemp("tiny_stages")
    for number, places in ((WITH_ONE_FIGHT, [240]), (WITH_TWO, [240, 800])):
        name, arenas = LEVELS[number - 1], tuple(fight(x, ["thug"]) for x in places)
        level = Level(2, name, "neighborhood", places[-1] + 700, 200, fights=arenas)
        file = Content.LEVEL.path_in(root, name)
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(msgspec.json.encode(level))
    CATALOG.set_roots(root, GAME_ROOT)
    yield
    CATALOG.set_roots(GAME_ROOT)


def friend_comes_to_a_fight(folder, mode):
    party = Party(0, player=fights, folder=folder).play(mode)
    party.until(lambda: party.host.session.world.arena).host.player = stands
    friend = party.join(heroes=["grace"])
    friend.room.requests.set_ready()
    party.until(lambda: friend.match).host.player = fights
    return party, friend


def earnings(data):
    career, scores = data.career.value, data.scores.value
    won = {each for each in career.done if each.startswith(("won/", "cleared/", "flawless"))}
    finished = [each.value for each in data.saves if each.value.finished]
    counted = scores.statistics != Statistics()
    return [
        bool(e) for e in (won, career.tallies.get("knockouts"), scores.tables, finished, counted)
    ]


def test_one_who_only_watches_the_last_fight_earns_nothing_though_he_drops_in_after_it(tmp_path):
    party, friend = friend_comes_to_a_fight(tmp_path, campaign(WITH_ONE_FIGHT))
    party.until_confirmed()
    assert friend.session.status is Status.OVER and len(friend.session.world.heroes) == 2
    assert all(earnings(party.host.data))
    assert not any(earnings(friend.data))


@pytest.mark.long
def test_one_who_is_in_a_later_fight_has_the_win_and_only_that_fights_knockouts(tmp_path):
    party, friend = friend_comes_to_a_fight(tmp_path, campaign(WITH_TWO))
    party.until_confirmed()
    assert friend.data.career.value.has(f"cleared/{LEVELS[WITH_TWO - 1]}")
    knockouts = friend.session.world.score.knockouts - 1
    assert friend.data.career.value.tallies["knockouts"] == knockouts > 0
    assert friend.data.scores.value.statistics.knockouts == knockouts


def test_a_run_that_ends_while_he_watches_is_not_in_his_top_ten(tmp_path):
    run = Survival.begin(3).starting(score={"carried": 700})
    party, friend = friend_comes_to_a_fight(tmp_path, run)
    party.host.room.end_game()
    party.until(lambda: not (friend.match or party.host.match))
    assert party.host.data.scores.value.tables
    assert not any(earnings(friend.data))
