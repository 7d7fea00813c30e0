"""What each rule change does, and how a game that has one is kept apart."""

import pytest

from scottfu.data.goals import goals_named
from scottfu.data.level_format import Arrival, Checkpoint, Enemy, Fight, Minions, Wave
from scottfu.data.levels import own_stage
from scottfu.data.media.gallery import load_gallery
from scottfu.data.progress import Loadout, Progress
from scottfu.data.rule_changes import load_rule_changes
from scottfu.data.unlocks import rule_unlock
from scottfu.session.modes import Campaign, Mode, Survival
from scottfu.session.session import Session
from scottfu.sim.events import MeterFilled
from scottfu.storage.player_data import PlayerData
from tests.arena import START
from tests.session.careers import Recorded, crowd, small_stage, story_game
from tests.session.games import new_game, play

ALL = tuple(load_rule_changes())
JAB = "punch wait*20"


@pytest.fixture
def data(tmp_path):
    return PlayerData(tmp_path)


@pytest.fixture
def with_and_without(data):
    def measure(name, of, *things, **layout):
        starts = ({"rule_changes": names} for names in ((name,), ()))
        return [of(story_game(data, *things, start=each, **layout)) for each in starts]

    return measure


def test_each_has_an_unlock_and_a_skit():
    assert set(map(rule_unlock, ALL)) == set(goals_named(rule_unlock("")))
    assert set(ALL) == set(load_gallery().skits)


def test_low_gravity_makes_a_jump_last(with_and_without):
    def hang_time(game):
        return game.play("jump wait*5").until(lambda: game.hero.grounded).world.tick

    floating, usual = with_and_without("low_gravity", hang_time)
    assert floating > 1.6 * usual


def test_in_pinball_a_jab_bowls_a_queue(with_and_without):
    def hurt(game):
        game.face(1).play("punch wait*60")
        return len({defender for _, _, defender, _ in game.blows()})

    assert with_and_without("pinball", hurt, *crowd(3, apart=50)) == [3, 1]


def test_in_a_pie_fight_the_pies_keep_coming_and_do_not_pile_up(data):
    game = story_game(data, start={"rule_changes": ("pie_fight",)})
    for _ in range(10):
        game.until(lambda: game.hero.weapon).play("kick").until(lambda: not game.hero.weapon)
    assert 0 < len(game.world.pickups) < 9


def test_in_a_merge_conflict_enemies_hit_each_other(with_and_without):
    def blows(game):
        return [each[1:3] for each in game.order(2, "haymaker").play("wait*60").blows()]

    pair = Enemy("thug", START + 150), Enemy("thug", START + 190)
    assert with_and_without("merge_conflict", blows, *pair) == [[(2, 1)], []]


def test_overclocked_never_wears_off(with_and_without):
    def walked(game):
        return game.play("wait*800 right*60").x() - START

    quick, usual = with_and_without("overclocked", walked)
    assert quick > 1.3 * usual


def test_a_flash_mob_has_twice_the_minions(with_and_without):
    def minions(game):
        return sum(each.kind.minion for each in game.play("wait*300").world.active)

    wave = Wave((Arrival("thug"),), Minions(("spambot",), 4))
    assert with_and_without("flash_mob", minions, Fight(START - 400, (wave,))) == [8, 4]


def test_an_unlimited_plan_fills_the_meter_in_a_dozen_blows(with_and_without):
    def fills(game):
        for _ in range(12):
            game.face(1).play(JAB)
        return len(game.events(MeterFilled))

    assert with_and_without("unlimited_plan", fills, *crowd(1), health=99) == [1, 0]


def test_with_nine_lives_one_blow_fells_anyone_but_a_boss(data):
    things = *crowd(1), Enemy("brute_force", START + 900)
    game = story_game(data, *things, start={"rule_changes": ("nine_lives",)}).face(1).play(JAB)
    assert (game.world.lives, game.hero.health, game[1].health) == (9, 1, 0)
    assert game[2].health > 100


def test_classic_and_names_that_are_not_known_change_nothing():
    for rules, names in (("classic", ALL), ("story", ("upside_down",))):
        stage = own_stage(rules)
        world = Mode.of(stage, 1).starting(rule_changes=names).world()
        assert world.stage.rules == stage.rules


def test_they_stay_through_saves_stages_continues_and_restarts(data):
    start = Progress((Loadout("scott"),), rule_changes=("low_gravity",))
    game = Recorded(data, Campaign(small_stage(Checkpoint("Gate", START + 40)), start, 1))
    session = game.session
    session.recorder.slot = data.saves.claim(data.saves[0], anew=True)
    game.play("right*40")
    saved = Campaign.saved(PlayerData(data.folder).saves[0].value, 1)
    assert saved.start.checkpoint == "Gate" and saved.start.marked
    gravities = {saved.world().tuning.physics.gravity}
    game.walk_out()
    for go_on in (
        session.advance,
        lambda: session.restart(2),
        lambda: session.restart(3, whole_game=True),
    ):
        go_on()
        gravities.add(session.world.tuning.physics.gravity)
    assert len(gravities) == 1 and gravities.pop() < own_stage("story").rules.tuning.physics.gravity


def test_they_stay_from_wave_to_wave(data):
    game = Recorded(data, Survival.begin(1).starting(rule_changes=("overclocked",)))
    game.hero.safe = 10**6
    game.win_the_fight().until(lambda: game.session.choices)
    game.session.advance(game.session.choices[0])
    assert "espresso" in game.play("wait*2").world.players[0].powers


def test_such_a_game_is_marked_in_the_top_ten_and_sets_no_record(data):
    story_game(data, number=5, start={"rule_changes": ("big_heads",)}).walk_out()
    [table] = data.scores.value.tables
    assert table.entries[0].rules_changed and not table.entries[0].helped
    assert (table.fastest_ticks, table.most_health, table.stage_bests) == (None, 0, {})
    assert not table.stage_ticks


@pytest.mark.parametrize("mode", ["story", "survival"])
def test_all_at_once_can_be_saved_loaded_and_played_on_alike(mode):
    first, second = (Session(new_game(mode, 2).mode.starting(rule_changes=ALL)) for _ in range(2))
    play(first, 300, seed=1)
    second.load(first.save())
    assert play(first, 200, seed=2) == play(second, 200, seed=2)
    assert first.checksum() == second.checksum()
