"""Saving and continuing, and the campaign's screens."""

import json
import shutil
from pathlib import Path

import pytest

from scottfu.data.levels import own_stage
from scottfu.data.progress import Loadout, Progress
from scottfu.data.routes import route_taken
from scottfu.session.modes import Campaign, with_every_seat
from scottfu.session.records import Recorder
from scottfu.sim.fighters.fighter import Weapon
from scottfu.sim.level import progression
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from scottfu.storage.player_data import PlayerData
from tests.arena import STORY

LEVELS = STORY.tuning.levels
LAST = route_taken(STORY.tuning)[-1]
CHECKPOINTS = [
    (number, stop)
    for number in range(1, len(LEVELS) + 1)
    for stop in range(len(World(own_stage("story", number), 1).plan.stops))
]
SAMPLE = Path(__file__).parents[1] / "samples" / "slot-1.json"
FORMAT_2 = SAMPLE.with_name("slot-2.json")


def progress(world):
    player, score = world.players[0], world.score
    return {
        "place": (world.stage.number, world.stage.rules.difficulty, world.hero.x, world.section),
        "fights won": world.progress.fight,
        "lives and time": (world.lives, world.tick, world.progress.time_left),
        "score": (score.total, score.of_stage, score.knockouts, score.secrets, score.damage_taken),
        "held": (world.hero.weapon, player.meter, player.powers, world.progress.keys),
    }


def put_save(tmp_path, number, checkpoint="", *, difficulty="easy", sample=SAMPLE, **changes):
    save = json.loads(sample.read_text("utf-8"))
    save |= {"stage": LEVELS[number - 1], "reached": LEVELS[:number], "difficulty": difficulty}
    save["bookmark"] |= {"checkpoint": checkpoint} | changes
    (tmp_path / "data" / "saves").mkdir(parents=True, exist_ok=True)
    (tmp_path / "data" / "saves" / "slot-1.json").write_text(json.dumps(save), "utf-8")


def win(game):
    for boss in game.world.boss_ids:
        game.world.fighters[boss].health = 0
        game.world.fighters[boss].lie_down()
    game.get_ready()
    game.wait(2)
    if fork := game.world.progress.fork:
        game.world.hero.x, fork.age = game.world.edges[1], STORY.tuning.fork_ticks
    game.finish()


@pytest.mark.parametrize(("number", "stop"), CHECKPOINTS)
def test_continuing_at_every_checkpoint_restores_all_progress(tmp_path, number, stop):
    data, mode = PlayerData(tmp_path), Campaign.of(own_stage("story", number, "hard"), 1)
    world = mode.world()
    world.tick, world.lives, world.hero.weapon = 4321, 2, Weapon("broom", 3)
    world.players[0].meter, world.players[0].powers = 7, {"espresso": 99}
    world.score.carried, world.score.spent, world.progress.keys = 5000, 500, ("red_card",)
    world.score.knock_out(2000)
    world.score.find(2500, secret=True)
    world.score.take_hit(3)
    progression.start_at(world, stop)
    Recorder(data, data.saves.claim(data.saves[1])).save(mode, world)

    resumed = Campaign.saved(PlayerData(tmp_path).saves[1].value, 2).world()
    assert progress(resumed) == progress(world)
    assert all(each.x > resumed.hero.x - 320_00 for each in resumed.active)
    level = resumed.stage.level
    opened = (level.terrain[n] if n >= 0 else level.props[~n] for n in resumed.progress.opened)
    assert all(each.x * 100 < resumed.hero.x for each in opened)


def test_a_save_of_format_1_opens_whole(tmp_path):
    (tmp_path / "saves").mkdir()
    shutil.copy(SAMPLE, tmp_path / "saves")
    world = Campaign.saved(PlayerData(tmp_path).saves[0].value, 1).world()
    assert (world.stage.number, world.section.name, world.stage.rules.difficulty) == (
        1,
        "The Park",
        "easy",
    )
    assert (world.lives, world.tick, world.score.total, world.score.knockouts) == (2, 3600, 4300, 9)
    assert (world.hero.weapon, world.players[0].meter) == (Weapon("bat", 5), 48)


def test_a_save_outlives_a_renamed_checkpoint_weapon_or_hero(launch, tmp_path):
    put_save(tmp_path, 1, "Gone", party=[{"hero": "nobody", "weapon": "harp", "uses": 2}])
    game = launch()
    game.choose("PLAY", "CONTINUE")
    assert (game.world.progress.stop, game.world.hero.kind_name, game.world.score.total) == (
        0,
        "scott",
        4300,
    )


def test_a_damaged_save_is_set_aside_and_its_backup_continues(launch, tmp_path):
    put_save(tmp_path, 1, "The Park")
    file = tmp_path / "data" / "saves" / "slot-1.json"
    shutil.copy(file, f"{file}.bak")
    file.write_text('{"format": 1, "stage": ')
    game = launch()
    assert "slot-1.json was damaged" in game.services.data.notices[0]
    game.choose("PLAY", "CONTINUE")
    assert game.world.section.name == "The Park"
    assert file.with_name("slot-1.json.damaged-1").exists()


def test_a_new_game_is_saved_at_a_checkpoint_and_by_save_and_quit(launch):
    game = launch()
    game.choose("PLAY")
    assert "CONTINUE" not in game.labels
    game.choose("STORY", "SCOTT", "EASY")
    game.press("escape")
    world, slot = game.world, game.services.data.saves[0]
    world.progress.fight = sum(arena.left < world.section.right for arena in world.plan.arenas)
    world.hero.x, world.score.find_points = world.edges[1] - 100, 700
    game.get_ready()
    game.press("right", "right")
    assert slot.value.progress.checkpoint == "Number 404"
    world.lives = 2
    game.press("escape")
    game.choose("SAVE AND QUIT")
    assert game.services.data.scores.value.statistics.games == 0
    game = launch()
    game.choose("PLAY", "CONTINUE")
    assert (game.world.section.name, game.world.lives, game.world.score.total) == (
        "Number 404",
        2,
        700,
    )


def test_a_cleared_stage_keeps_its_best_and_leads_through_panels_to_the_next(launch, tmp_path):
    put_save(tmp_path, 1, "The Park")
    game = launch()
    game.choose("PLAY", "CONTINUE")
    first = game.world
    win(game)
    assert game.screen == "Story"
    assert game.services.data.saves[0].value.stage == LEVELS[1]
    game.press("escape", "escape")
    assert (game.world.stage.number, game.world.lives, game.world.score.total) == (
        2,
        3,
        first.score.total,
    )
    [table] = game.services.data.scores.value.tables
    assert (table.stage_bests, table.entries) == ({LEVELS[0]: first.score.total}, ())


@pytest.mark.long
def test_the_last_stage_leads_to_the_ending_the_credits_and_the_top_ten(launch, tmp_path):
    put_save(tmp_path, LAST)
    game = launch()
    game.choose("PLAY", "CONTINUE")
    win(game)
    game.press("escape", "escape")
    pictures = set()
    while game.screen == "Credits":
        game.wait(20)
        pictures.add(bytes(game.picture().get_buffer()))
        game.press("return")
    assert len(pictures) > 15
    game.press("return")
    assert (game.scene.table.title, game.scene.table.entries[0].won) == ("Story: Easy", True)
    assert game.services.data.saves[0].value.finished


def test_defeat_offers_the_stage_again_with_no_score(launch, tmp_path):
    put_save(tmp_path, 2, lives=1)
    game = launch()
    game.choose("PLAY", "CONTINUE")
    game.world.progress.time_left = 1
    game.finish()
    game.choose("RETRY STAGE")
    assert (game.world.stage.number, game.world.lives, game.world.score.total) == (2, 3, 0)


@pytest.mark.parametrize(("answer", "number"), [("THIS STAGE", 2), ("WHOLE GAME", 1)])
def test_a_restart_equals_a_fresh_start_and_keeps_the_save(launch, tmp_path, answer, number):
    put_save(tmp_path, 2)
    game = launch()
    before = game.services.data.saves[0].value
    game.choose("PLAY", "CONTINUE")
    game.get_ready()
    game.press("up", "z")
    stage, played = own_stage("story", number, "easy"), game.world.tick
    game.choose(answer)
    # A campaign's clock runs on, and a new one's starts afresh.
    score = {"earlier_ticks": played if answer == "THIS STAGE" else 0}
    lives = before.progress.lives if answer == "THIS STAGE" else None
    start = Progress((Loadout("scott"),), lives=lives, score=score)
    fresh = World(stage, 1, with_every_seat(stage.rules, start))
    assert game.world.checksum() == fresh.checksum()
    game.get_ready()
    game.wait(5)
    game_ticks = game.world.tick
    game.press("escape")
    game.choose("BACK TO MY SAVE")
    after = game.services.data.saves[0].value
    clock = {"earlier_ticks": game_ticks} if answer == "THIS STAGE" else {}
    assert (after.stage, after.progress.score) == (before.stage, before.progress.score | clock)


def test_a_defeat_between_a_restart_and_a_checkpoint_keeps_the_save(launch, tmp_path):
    put_save(tmp_path, 3)
    game = launch()
    before = game.services.data.saves[0].value
    game.choose("PLAY", "CONTINUE")
    game.press("z")
    game.choose("WHOLE GAME")
    game.world.lives = game.world.progress.time_left = 1
    game.finish()
    assert game.services.data.saves[0].value == before


def test_a_save_in_an_unknown_stage_is_not_replaced_without_asking(launch, tmp_path):
    put_save(tmp_path, 1)
    file = tmp_path / "data" / "saves" / "slot-1.json"
    file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | {"stage": "moon"}), "utf-8")
    game = launch()
    game.choose("PLAY", "STORY", "SLOT 1")
    assert game.labels == ["NO", "REPLACE"]


def test_a_new_game_in_a_used_slot_asks_first_and_another_slot_is_left_alone(launch, tmp_path):
    put_save(tmp_path, 3)
    game = launch()
    first, second, _ = game.services.data.saves
    game.choose("PLAY", "STORY", "SLOT 1", "NEW GAME", "NO")
    game.press("escape")
    game.choose("SLOT 2", "SCOTT", "NORMAL")
    game.press("escape")
    assert (first.value.stage, second.value.stage) == (LEVELS[2], LEVELS[0])


@pytest.mark.parametrize(
    ("number", "outcome", "scope", "rank"),
    [
        (2, Outcome.VICTORY, "STAGE RANK", 0),
        (2, Outcome.DEFEAT, "GAME RANK", 5),
        (LAST, Outcome.VICTORY, "GAME RANK", 5),
    ],
)
def test_a_stage_is_ranked_alone_and_a_games_end_by_its_total(
    launch, tmp_path, number, outcome, scope, rank
):
    put_save(tmp_path, number)
    game = launch()
    game.choose("PLAY", "CONTINUE")
    game.world.score.carried, game.world.outcome = 5_000_000, outcome
    game.wait_for("Results")
    assert game.scene.ranking[:2] == (scope, rank)
