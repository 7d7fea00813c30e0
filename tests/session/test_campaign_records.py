"""However a game ends, nothing earned is lost, nothing spent comes back, and no record is false."""

import json
from datetime import date, timedelta

import pygame
import pytest
from msgspec.structs import replace

from scottfu.data.levels import own_stage
from scottfu.data.moves import State
from scottfu.session.boards import survival_table, table_for
from scottfu.session.modes import Campaign, Survival
from scottfu.session.records import Recorder
from scottfu.session.session import Session, Status
from scottfu.sim.combat import damage
from scottfu.sim.command import RIGHT, WAIT, Command
from scottfu.sim.units import SUBUNITS
from scottfu.storage.player_data import PlayerData
from scottfu.storage.scores import MOST_DAILY_TABLES
from tests.driver import level_file
from tests.screens.test_survival_screens import win_wave
from tests.session.test_campaign_saves import FORMAT_2, LEVELS, progress, put_save, win

MINUTE = 60 * 60


@pytest.fixture
def stored(tmp_path):
    """Reads the player's files afresh."""
    return lambda: PlayerData(tmp_path / "data")


def entries(data):
    return [entry for table in data.scores.value.tables for entry in table.entries]


def continued(data, slot=0):
    store = data.saves[slot]
    return Session(Campaign.saved(store.value, 1), Recorder(data, data.saves.claim(store)))


def knock_out(session, *fighters):
    for each in fighters:
        damage.collapse(session.world, session.world.fighters[each])


def fell_the_bosses(session):
    """They have yet to hit the ground. No fork follows, so the game goes the usual way."""
    world = session.world
    world.plan = replace(world.plan, exits=())
    for boss in world.boss_ids:
        fighter = world.fighters[boss]
        fighter.x, fighter.health = world.hero.x, 0
        fighter.enter(State.FALL if fighter.can(State.FALL) else State.DOWN)
        world.wake(fighter)


def play_out(session):
    for _ in range(MINUTE):
        session.tick(WAIT)
    assert session.status is not Status.PLAYING


def lose(session):
    session.world.lives = 1
    knock_out(session, 0)
    play_out(session)


def test_a_campaign_is_one_entry_at_its_best_score_and_with_its_whole_time(tmp_path, stored):
    score = {"carried": 900_000, "earlier_ticks": 19 * MINUTE}
    put_save(tmp_path, 5, sample=FORMAT_2, ticks=0, score=score)
    played = 0
    for _ in range(2):
        session = continued(stored())
        lose(session)
        played += session.ticks
    session.retry(2)
    fell_the_bosses(session)
    play_out(session)
    played += session.world.tick
    table = table_for(stored(), own_stage("story", 1, "easy"))
    assert [(each.score, each.won, each.helped) for each in table.entries] == [
        (900_000, True, False)
    ]
    assert table.fastest_ticks == 19 * MINUTE + played


def test_the_game_after_a_finished_one_has_an_entry_and_a_clock_of_its_own(tmp_path, stored):
    put_save(tmp_path, 5)
    session = continued(stored())
    fell_the_bosses(session)
    play_out(session)
    session = continued(stored())
    assert (session.mode.stage.number, session.world.score.earlier_ticks) == (1, 0)
    session.world.score.find(100)
    lose(session)
    assert [each.won for each in entries(stored())] == [True, False]


def test_a_game_begun_in_0_1_0_keeps_its_points_and_sets_no_fastest_time(tmp_path, stored):
    put_save(tmp_path, 5, score={"carried": 500_000, "earlier_ticks": 19 * MINUTE})
    session = continued(stored())
    fell_the_bosses(session)
    play_out(session)
    [table] = stored().scores.value.tables
    assert (table.board.retired, table.entries[0].won, table.fastest_ticks) == ("", True, None)
    assert table.entries[0].score > 500_000


def test_help_before_a_retry_marks_the_win_after_it(tmp_path, stored):
    put_save(tmp_path, 5, sample=FORMAT_2, score={"carried": 900_000})
    session = continued(stored())
    lose(session)
    session.retry(1)
    session.mark_helped()
    lose(session)
    session = continued(stored())
    fell_the_bosses(session)
    play_out(session)
    [table] = stored().scores.value.tables
    assert (table.entries[0].helped, table.fastest_ticks) == (True, None)


@pytest.mark.parametrize("way_out", [Session.leave, lose])
def test_an_attempt_after_a_restart_adds_its_time_to_the_save_and_no_more(
    tmp_path, stored, way_out
):
    put_save(tmp_path, 1, "The Park", ticks=MINUTE)
    before = continued(stored()).world
    session = continued(stored())
    session.restart(1)
    for _ in range(30):
        session.tick(WAIT)
    way_out(session)
    after = continued(stored()).world
    assert after.score.earlier_ticks == session.ticks
    after.score.earlier_ticks = 0
    assert progress(after) == progress(before)


@pytest.mark.parametrize(
    ("mishap", "streak"),
    [
        (lambda session: session.world.score.land_hit(), 12),
        (lambda session: session.world.score.take_hit(1), 0),
        (lambda session: knock_out(session, 0), 0),
    ],
)
def test_continuing_does_not_mend_a_broken_streak(tmp_path, stored, mishap, streak):
    put_save(tmp_path, 1, score={"streak": 12})
    session = continued(stored())
    session.tick(WAIT)
    mishap(session)
    session.leave()
    assert continued(stored()).world.score.streak == streak


def test_leaving_as_the_boss_falls_keeps_the_stage(tmp_path, stored):
    put_save(tmp_path, 2)
    session = continued(stored())
    fell_the_bosses(session)
    session.leave()
    assert stored().saves[0].value.stage == LEVELS[2]


@pytest.mark.parametrize("ticks_into_the_fall", [0, 20, 100, 300])
def test_leaving_during_a_knock_out_spends_one_life(tmp_path, stored, ticks_into_the_fall):
    put_save(tmp_path, 1, lives=3)
    session = continued(stored())
    knock_out(session, 0)
    for _ in range(ticks_into_the_fall):
        session.tick(WAIT)
    session.leave()
    assert stored().saves[0].value.progress.lives == 2


@pytest.mark.parametrize(("difficulty", "lives"), [("normal", 2), ("easy", 3)])
def test_leaving_half_way_down_a_pit_costs_what_the_pit_would(tmp_path, stored, difficulty, lives):
    put_save(tmp_path, 3, difficulty=difficulty, lives=3)
    session = continued(stored())
    level, hero = session.world.stage.level, session.world.hero
    pit = next(
        each for each in level.terrain if session.world.things.terrain[each.kind].shape == "pit"
    )
    hero.x = (pit.x - 60) * SUBUNITS
    for _ in range(MINUTE):
        if hero.y >= 0:
            session.tick(Command(RIGHT))
    session.leave()
    saved = stored().saves[0].value.progress
    assert (saved.lives, saved.score["damage_taken"] > 10) == (lives, True)


def test_leaving_as_two_fall_one_after_the_other_spends_two_lives(tmp_path, stored):
    put_save(tmp_path, 1, lives=3, party=[{"hero": "scott"}, {"hero": "ada"}])
    session = continued(stored())
    knock_out(session, 0)
    for _ in range(10):
        session.tick(WAIT, WAIT)
    knock_out(session, 1)
    session.leave()
    assert stored().saves[0].value.progress.lives == 1


def test_leaving_while_a_partner_is_down_a_pit_spends_a_life(tmp_path, stored):
    put_save(tmp_path, 1, lives=3, party=[{"hero": "scott"}, {"hero": "ada"}])
    session = continued(stored())
    session.world.heroes[1].health = 1
    damage.fall_in(session.world, session.world.heroes[1])
    session.leave()
    assert stored().saves[0].value.progress.lives == 2


@pytest.mark.parametrize("way_out", [Session.leave, lambda session: session.restart(1)])
def test_leaving_as_the_last_life_goes_is_a_defeat(tmp_path, stored, way_out):
    put_save(tmp_path, 2, lives=1, score={"carried": 7000})
    session = continued(stored())
    knock_out(session, 0)
    way_out(session)
    assert [each.score for each in entries(stored())] == [7000]
    assert continued(stored()).world.score.total == 0
    assert session.status is Status.OVER or session.world.score.total == 0


def test_closing_the_window_keeps_the_lives_and_the_time_as_they_are(launch, tmp_path, stored):
    put_save(tmp_path, 1, lives=3, ticks=100)
    game = launch()
    game.choose("PLAY", "CONTINUE")
    game.get_ready()
    game.wait(10)
    damage.collapse(game.world, game.world.hero)
    game.press("escape")
    game.choose("OPTIONS")
    launch()
    saved = stored().saves[0].value.progress
    assert (saved.lives, saved.ticks > 110) == (2, True)


def test_leaving_a_restarted_game_keeps_the_save(launch, tmp_path, stored):
    put_save(tmp_path, 4)
    before = stored().saves[0].value
    game = launch()
    game.choose("PLAY", "CONTINUE")
    game.press("z")
    game.choose("WHOLE GAME")
    game.get_ready()
    game.wait(5)
    launch()
    assert stored().saves[0].value == before


@pytest.mark.parametrize("screen", ["PerkSelect", "WavePlay"])
def test_closing_the_window_keeps_a_survival_score(launch, stored, screen):
    game = launch("--mode", "survival")
    win_wave(game)
    if screen == "WavePlay":
        game.wait(30)
        game.press("return")
    assert game.screen == screen
    launch()
    assert [each.waves for each in entries(stored())] == [1]
    assert stored().scores.value.statistics.games == 1


def test_closing_the_window_keeps_the_score_of_a_game_with_no_save(launch, street, stored):
    street.wait(5)
    street.world.score.find(700)
    launch()
    assert [(each.score, each.won) for each in entries(stored())] == [(700, False)]


def win_a_custom_level(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "scores.json").write_text('{"format": 1, "last_name": "Alice"}')
    game = launch("--level", level_file(tmp_path, rules="story", length=640, start=600))
    game.down("right")
    game.wait_for("Results")
    return game


@pytest.mark.long
@pytest.mark.parametrize(
    ("keys", "typed", "name"),
    [
        ([], "", "Player"),
        (["return", "return"], "", "Player"),
        (["return", "return", "escape"], "", "Player"),
        (["return", "return"], "Bo", "Bo"),
        (["return", "return", "return"], "", "Alice"),
    ],
)
def test_a_score_takes_a_name_only_if_it_is_typed_or_accepted(
    launch, tmp_path, stored, keys, typed, name
):
    game = win_a_custom_level(launch, tmp_path)
    game.press(*keys)
    game.type(typed)
    launch()
    assert [each.name for each in entries(stored())] == [name]


def test_a_retried_campaign_keeps_its_name_and_is_not_asked_again(launch, tmp_path, stored):
    put_save(tmp_path, 5, lives=1, score={"carried": 900_000})
    game = launch()
    game.choose("PLAY", "CONTINUE")
    damage.collapse(game.world, game.world.hero)
    game.finish()
    game.choose("STOP HERE")
    game.type("Bo")
    game.press("return")
    game.choose("RETRY STAGE")
    win(game)
    game.press("escape", "escape", "escape")
    assert game.screen == "TopTenAfterGame"
    assert [(each.name, each.won) for each in entries(stored())] == [("Bo", True)]


def test_a_custom_level_has_its_own_victory(launch, tmp_path):
    game = win_a_custom_level(launch, tmp_path)
    game.wait(40)
    left = pygame.Rect(0, 200, 600, 400)
    rescue = game.services.sheet_cache.picture("panel_rescue", ("captive_malgosia", "hero_scott"))
    shown, ending = (each.subsurface(left) for each in (game.picture(), rescue.surface))
    assert game.scene.headline == "LEVEL CLEAR!"
    assert pygame.image.tobytes(shown, "RGB") != pygame.image.tobytes(ending, "RGB")


def test_a_game_whose_slot_another_copy_has_taken_moves_to_a_free_one(launch, tmp_path, stored):
    put_save(tmp_path, 3)
    game = launch()
    game.choose("PLAY", "CONTINUE")
    game.get_ready()
    game.wait(5)
    put_save(tmp_path, 5)
    saves = tmp_path / "data" / "saves"
    theirs = (saves / "slot-1.json").read_bytes()
    (saves / "slot-2.json").write_bytes(theirs)
    (saves / "slot-3.json").write_text('{"format": 99}')
    game.press("escape")
    game.choose("SAVE AND QUIT", "PLAY", "STORY")
    assert (saves / "slot-1.json").read_bytes() == theirs
    assert stored().saves[3].value.stage == LEVELS[2]
    assert game.labels[game.scene.menu.selected] == "SLOT 4"


def test_a_new_game_replaces_only_the_save_that_was_shown(launch, tmp_path, stored):
    put_save(tmp_path, 2)
    game = launch()
    game.choose("PLAY", "STORY", "SLOT 1", "NEW GAME")
    put_save(tmp_path, 5)
    game.choose("REPLACE", "ADA", "EASY")
    game.press("escape")
    assert [slot.value.stage for slot in stored().saves] == [LEVELS[4], LEVELS[0], None]


def test_saves_of_format_1_are_ordered_by_their_moment_and_not_their_zone(tmp_path, stored):
    put_save(tmp_path, 1)
    saves = tmp_path / "data" / "saves"
    save = json.loads((saves / "slot-1.json").read_text("utf-8"))
    for slot, when in ((1, "2026-12-01T18:00:00+09:00"), (2, "2026-12-01T11:00:00+00:00")):
        (saves / f"slot-{slot}.json").write_text(json.dumps(save | {"saved_at": when}))
    slots = stored().saves
    assert slots.latest_first()[0] is slots[1]


def daily_run(data, day):
    session = Session(Survival.begin(1, day=day), Recorder(data))
    session.tick(WAIT)
    session.world.score.find(100)
    session.leave()


def test_a_clock_that_jumps_ahead_costs_no_daily_table(stored):
    today = date(2027, 1, 1)
    for day in (today, date(2099, 1, 1), today):
        daily_run(stored(), day)
    assert [len(survival_table(stored(), day).entries) for day in (None, today)] == [3, 2]


def test_only_the_last_few_daily_tables_are_kept(stored):
    days = [date(2027, 1, 1) + timedelta(n) for n in range(MOST_DAILY_TABLES + 1)]
    data = stored()
    for day in days:
        daily_run(data, day)
    assert [day for day in days if survival_table(data, day).entries] == days[1:]
