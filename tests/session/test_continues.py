"""Going on from the last checkpoint once the lives have run out."""

import pytest

from scottfu.data.level_format import Checkpoint
from scottfu.data.levels import own_stage
from scottfu.session.modes import Mode
from scottfu.session.session import Session
from scottfu.sim.combat import damage
from scottfu.sim.command import RIGHT, Command
from scottfu.sim.events import LifeLost, PickedUp
from scottfu.storage.player_data import PlayerData
from tests.arena import START, Arena, pack, stage_of, thug
from tests.driver import level_file
from tests.session.test_campaign_records import (
    MINUTE,
    continued,
    entries,
    fell_the_bosses,
    lose,
    play_out,
)
from tests.session.test_campaign_saves import FORMAT_2, put_save


@pytest.fixture
def stored(tmp_path):
    return lambda: PlayerData(tmp_path / "data")


def standing(world):
    return world.progress.stop, world.lives, world.score.total


def lost_in_the_park(launch, tmp_path):
    put_save(tmp_path, 1, "The Park", lives=1)
    game = launch()
    game.choose("PLAY", "CONTINUE")
    damage.collapse(game.world, game.world.hero)
    game.wait_for("Results")
    return game


@pytest.mark.parametrize(("choice", "stop"), [("CONTINUE", 2), ("RETRY STAGE", 0)])
def test_the_offer_leads_to_the_checkpoint_or_the_stages_start(launch, tmp_path, choice, stop):
    game = lost_in_the_park(launch, tmp_path)
    game.press("return", "return")
    game.choose(choice)
    assert standing(game.world) == (stop, 3, 0)


@pytest.mark.long
@pytest.mark.parametrize(
    ("keys", "screen"),
    [(0, "Results"), (2, "ContinueOffer"), (4, "NameEntry"), (5, "TopTenAfterGame")],
)
def test_closing_the_window_after_a_defeat_keeps_the_place_and_the_entry(
    launch, tmp_path, stored, keys, screen
):
    game = lost_in_the_park(launch, tmp_path)
    game.press(*["return", "return", "left", "return", "return"][:keys])
    assert game.screen == screen
    launch()
    assert standing(continued(stored()).world) == (2, 3, 0)
    assert [each.score for each in entries(stored())] == [4300]


def test_a_continued_campaign_is_one_entry_with_its_whole_time(tmp_path, stored):
    last = own_stage("story", 5).level.checkpoints[-1].name
    score = {"carried": 900_000, "earlier_ticks": 19 * MINUTE}
    put_save(tmp_path, 5, last, sample=FORMAT_2, ticks=500, score=score)
    session = continued(stored())
    for _ in range(2):
        lose(session)
        session.continue_game(2)
    fell_the_bosses(session)
    play_out(session)
    [table] = stored().scores.value.tables
    assert [(each.score, each.won) for each in table.entries] == [(900_000, True)]
    assert table.fastest_ticks == 19 * MINUTE + 500 + session.ticks
    assert session.world.score.no_damage_points == 0


def test_a_custom_level_is_continued_as_one_game(launch, tmp_path, stored):
    gate = [{"name": "Gate", "x": 320}]
    game = launch("--level", level_file(tmp_path, rules="story", length=640, checkpoints=gate))
    game.get_ready()
    game.world.lives = 1
    game.world.score.find(100)
    game.down("right")
    game.wait(20)
    game.up("right")
    damage.collapse(game.world, game.world.hero)
    game.finish()
    game.choose("CONTINUE")
    assert standing(game.world) == (1, 3, 0)
    game.down("right")
    game.wait_for("Results", patience=900)
    assert [each.won for each in entries(stored())] == [True]


def test_there_is_nothing_to_continue_before_a_checkpoint():
    session = Session(Mode.of(stage_of(Checkpoint("Gate", START + 500), mode="story"), 1))
    lose(session)
    assert not session.can_continue
    with pytest.raises(ValueError, match="checkpoint"):
        session.continue_game(1)


def test_endless_lives_start_classics_street_again():
    arena = Arena(pack(START + 60), thug(START + 300))
    arena.hero.health = 1
    arena.until(lambda: arena.events(LifeLost), Command(RIGHT, immortal=True))
    assert arena.events(PickedUp)
    assert (arena.x(), arena.hero.health, arena.score.total) == (START, 8, 0)
    assert (len(arena.world.pickups), arena.world.outcome) == (1, None)
