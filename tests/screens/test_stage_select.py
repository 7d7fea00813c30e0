"""Stage select: which stages are open, their records, and the way round the map."""

import shutil

import pytest

from scottfu.data.levels import own_stage
from scottfu.session.boards import stages_reached, table_for
from scottfu.session.modes import Campaign, SingleStage
from scottfu.session.records import Recorder
from scottfu.sim.snapshot import Outcome
from scottfu.storage.player_data import PlayerData
from scottfu.storage.scores import Board
from tests.session.test_campaign_saves import LEVELS, SAMPLE, put_save, win
from tests.virtual_pad import VirtualPad


def choosing_a_stage(launch, tmp_path, reached):
    put_save(tmp_path, reached)
    game = launch()
    game.choose("PLAY", "CHALLENGES", "STAGE SELECT")
    return game


def selected(game):
    return game.labels[game.scene.menu.selected]


def ended(data, mode, ticks, points=0, secrets=0, outcome=Outcome.VICTORY):
    world = mode.world()
    world.tick, world.outcome = ticks, outcome
    world.score.find_points, world.score.secrets = points, secrets
    Recorder(data).stage_ended(mode, world, None)
    return table_for(data, mode.stage)


@pytest.mark.long
def test_a_stage_is_played_without_touching_the_save_and_leads_back_to_the_map(
    launch, tmp_path, misfits
):
    game = choosing_a_stage(launch, tmp_path, 3)
    before = game.services.data.saves[0].value
    assert game.labels[:4] == ["THE NEIGHBORHOOD", "ROADWORKS", "NIGHT TRAIN", "EASY"]
    game.click_button("HARD")
    game.click_button("LEGACY")
    game.click_button("ROADWORKS")
    game.choose("ADA")
    assert (game.world.hero.kind_name, game.world.stage.rules.difficulty) == ("ada", "hard")
    win(game)
    assert (game.screen, selected(game)) == ("StageSelect", "ROADWORKS")
    assert list(game.scene.table.stage_bests) == list(game.scene.table.stage_ticks) == [LEVELS[1]]
    assert misfits(game) == []
    game.press("q")
    assert (game.scene.difficulty, game.scene.table.stage_bests) == ("easy", {})
    assert game.services.data.saves[0].value == before


def test_score_time_and_secret_are_each_the_best_of_any_game_at_that_difficulty(tmp_path):
    data, level = PlayerData(tmp_path), LEVELS[5]
    alone, in_story = (
        kind.of(own_stage("story", 6, "hard"), 1) for kind in (SingleStage, Campaign)
    )
    assert ended(data, alone, 50, secrets=1, outcome=Outcome.DEFEAT).stage_ticks == {}
    ended(data, alone, 9000, 700)
    ended(data, in_story, 8000, 500)
    table = ended(data, alone.starting(helped=True), 100, 9999)
    assert (table.stage_bests, table.stage_ticks) == ({level: 700}, {level: 8000})
    assert table.stage_secrets == (level,)
    assert table_for(data, own_stage("story", 6)).stage_secrets == ()


def test_a_stage_stays_open_once_its_save_is_replaced(tmp_path):
    put_save(tmp_path, 4)
    data, mode = PlayerData(tmp_path / "data"), Campaign.of(own_stage("story"), 1)
    Recorder(data, data.saves.claim(data.saves[0], anew=True)).save_at(mode, mode.start)
    data = PlayerData(tmp_path / "data")
    assert data.saves[0].value.reached == LEVELS[:1]
    assert stages_reached(data) == [1, 2, 3, 4]


def test_a_game_with_no_save_opens_its_stage_and_so_does_a_best_from_0_1_0(tmp_path):
    assert stages_reached(PlayerData(tmp_path)) == [1]
    shutil.copy(SAMPLE.with_name("scores-1.json"), tmp_path / "scores.json")
    data = PlayerData(tmp_path)
    old = Board("story", retired="0.1.0")
    data.scores.change(lambda scores: scores.with_stage(old, "Story", LEVELS[4], 100))
    ended(data, Campaign.of(own_stage("story", 7), 1), 50, outcome=Outcome.DEFEAT)
    assert {1, 5, 7} <= set(stages_reached(data)) <= {1, 2, 3, 4, 5, 7}


def test_arrows_reach_every_stage_and_difficulty(launch, tmp_path):
    game = choosing_a_stage(launch, tmp_path, 9)
    seen, waiting = set(), [selected(game)]
    while waiting:
        start = waiting.pop()
        seen.add(start)
        for key in ("left", "right", "up", "down"):
            game.scene.menu.select(game.labels.index(start))
            game.press(key)
            waiting += {selected(game)} - seen - set(waiting)
    assert seen == set(game.labels) > {"THE DISK", "EASY"}


@pytest.mark.long
def test_a_stage_not_reached_cannot_be_picked_and_the_disk_is_not_named(launch, tmp_path):
    game = choosing_a_stage(launch, tmp_path, 2)
    assert "THE DISK" not in game.scene.map.names.values()
    game.click(game.scene.map.spot(6))
    game.press("right")
    assert selected(game) == "ROADWORKS"
    pad = VirtualPad(game)
    pad.press("dpad_left")
    assert selected(game) == "THE NEIGHBORHOOD"
    pad.press("dpad_up", "south")
    assert game.scene.difficulty == "easy"


@pytest.mark.long
def test_a_party_keeps_its_seats_and_heroes_until_it_leaves_the_map(game):
    game.choose("PLAY", "CHALLENGES", "STAGE SELECT", "THE NEIGHBORHOOD")
    pad, seats = VirtualPad(game), game.services.controls.seats
    pad.press("start")
    game.wait(6)
    pad.press("dpad_right", "south")
    game.press("return")
    taken = dict(seats.taken)
    assert [hero.kind_name for hero in game.world.heroes] == ["scott", "ada"]
    win(game)
    assert (game.screen, seats.taken) == ("StageSelect", taken)
    game.press("return")
    assert [each.loadout.hero for each in game.scene.choices] == ["scott", "ada"]
    game.app.stack.pop()
    game.press("escape")
    assert (game.screen, seats.taken) == ("Challenges", {})
