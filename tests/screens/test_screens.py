"""The screens, through the real scene stack and pygame's own events."""

import json

import pygame
import pytest

from scottfu.data.media.comics import load_comics
from scottfu.input.actions import Action, Control, Device, Press
from scottfu.screens.play.play import READY_TICKS
from scottfu.screens.play.results import itemise
from tests.driver import level_file

OPENING = load_comics().opening


def saved_entries(tmp_path):
    scores = json.loads((tmp_path / "data" / "scores.json").read_text(encoding="utf-8"))
    return [entry for table in scores["tables"] for entry in table["entries"]]


@pytest.mark.long
def test_title_to_victory_to_a_saved_high_score(launch, tmp_path):
    game = launch()
    assert game.screen == "Title"
    game.choose("PLAY", "CLASSIC")
    assert game.screen == "Story"
    game.press(*["lshift"] * len(OPENING))
    assert game.screen == "Play"
    world = game.world
    game.fight("expert")
    assert world.outcome == "victory"
    game.wait_for("Results")
    assert game.scene.won
    assert sum(line.points for line in itemise(world)) == world.score.total
    game.finish()
    game.type("Zoë")
    game.press("return")
    assert game.screen == "TopTenAfterGame"
    assert game.labels == ["PLAY AGAIN", "MAIN MENU", "QUIT"]
    game.choose("QUIT")
    assert not game.app.running

    [entry] = saved_entries(tmp_path)
    assert (entry["name"], entry["score"], entry["won"]) == ("Zoë", world.score.total, True)
    [table] = launch().services.data.scores.value.tables
    assert (table.title, table.entries[0].name) == ("Classic", "Zoë")


def test_title_to_defeat_and_play_again(game, tmp_path):
    game.choose("PLAY", "CLASSIC")
    game.press("escape")
    fresh = game.world.checksum()
    game.get_ready()
    game.down("right")
    game.wait_for("Results", patience=4000)
    game.up("right")
    assert not game.scene.won
    game.finish()
    assert game.screen == "TopTenAfterGame", "a score of nothing is no high score"
    assert saved_entries(tmp_path) == []
    game.choose("PLAY AGAIN")
    assert game.world.checksum() == fresh


def test_every_screen_can_be_worked_by_mouse_alone(duel, tmp_path):
    game = duel
    game.fight()
    game.wait_for("Results")
    game.click((100, 100))
    game.click((100, 100))
    for key in ("A", "X", "ERASE", "L", "DONE"):
        game.click(game.scene.keys[key].center)
    assert saved_entries(tmp_path)[0]["name"] == "AL"
    game.click_button("MAIN MENU")
    for label, screen in (("HELP", "Help"), ("HIGH SCORES", "HighScores")):
        game.click_button(label)
        assert game.screen == screen
        game.click(game.scene.tabs()[1][2].center)
        assert game.scene.index == 1
        game.click_hint("Back")
        assert game.screen == "Title"
    game.click_button("PLAY")
    game.click_button("CLASSIC")
    game.click((300, 300))
    assert game.scene.index == 1
    game.click_hint("Skip")
    game.click_hint("Pause")
    game.click_button("RESUME")
    assert game.screen == "Play"


@pytest.mark.long
@pytest.mark.parametrize("way", [["HELP"], ["HIGH SCORES"], ["EXTRAS", "ABOUT"]])
def test_each_page_of_a_book_is_its_own_picture_and_escape_goes_back(game, way):
    game.choose(*way)
    pictures = set()
    for _ in game.scene.pages:
        game.wait(20)
        pictures.add(pygame.image.tobytes(game.picture().subsurface(70, 150, 1140, 500), "RGB"))
        game.press("right")
    assert len(pictures) == len(game.scene.pages) > 1
    game.press(*["escape"] * len(way))
    assert game.screen == "Title"


@pytest.mark.long
def test_the_story_runs_into_play_if_left_alone(game):
    game.choose("PLAY", "CLASSIC")
    game.wait_for("Play", patience=len(OPENING) * 15 * 60)
    assert game.world.stage.level.name == "The Neighborhood"


def test_nothing_moves_during_ready_and_a_held_direction_then_walks(duel):
    duel.down("right")
    duel.press("lshift")
    duel.wait(READY_TICKS - duel.scene.age)
    assert duel.world.tick == 0
    duel.wait()
    assert (duel.world.tick, duel.world.hero.state) == (1, "walk")


@pytest.mark.parametrize(
    ("key", "state"),
    [("lshift", "punch"), ("rshift", "punch"), ("lctrl", "kick"), ("rctrl", "kick")],
)
def test_shift_punches_and_ctrl_kicks_once_for_each_press(street, key, state):
    street.down(key)
    street.wait()
    assert street.world.hero.state == state
    street.wait(60)
    assert street.sounds.count(f"swing_{state}") == 1


def test_pause_stops_the_world(street):
    street.press("escape")
    tick = street.world.tick
    street.wait(30)
    assert (street.screen, street.world.tick) == ("Pause", tick)
    street.press("lshift")
    assert street.screen == "Play"
    assert street.world.hero.state == "stand", "the press that chose Resume is not a punch"


def test_z_asks_before_it_restarts(street):
    first = street.world
    street.press("right", "z")
    assert street.screen == "Question"
    street.press("lshift")
    assert street.screen == "Play"
    assert street.world is first
    street.press("z")
    street.choose("RESTART")
    assert street.world is not first
    assert (street.world.tick, street.world.hero.x) == (0, 300_00)


def test_f3_shows_boxes_and_ranges(duel):
    def has(color):
        return pygame.mask.from_threshold(duel.picture(), color, (1, 1, 1)).count() > 400

    duel.wait(30)
    assert not has((95, 230, 255))
    duel.press("f3")
    hurtbox, attack_range = (157, 255, 90), (255, 208, 78)
    assert has(hurtbox)
    assert has(attack_range)
    assert duel.picture().get_at((576, 600))[:3] == hurtbox


def test_hammering_keys_at_the_end_does_not_skip_the_victory(duel):
    duel.fight()
    for _ in range(10):
        duel.press("lshift", "lctrl")
        duel.wait(4)
    assert duel.screen == "Play"


def test_shift_for_a_capital_does_not_end_name_entry(duel):
    duel.fight()
    duel.finish()
    duel.down("lshift")
    duel.press("x")
    duel.type("X")
    assert (duel.screen, duel.scene.name) == ("NameEntry", "X")


def test_a_name_can_be_entered_with_arrows_and_shift(duel, tmp_path):
    duel.fight()
    duel.finish()
    duel.press("down", "lshift", "left", "lshift", "up", "lshift")
    assert duel.screen == "TopTenAfterGame"
    assert saved_entries(tmp_path)[0]["name"] == "KJ"


def test_a_punch_key_that_types_does_not_also_pick_from_the_grid(duel):
    duel.fight()
    duel.finish()
    duel.press("down")
    duel.app.stack.handle(Press(frozenset({Action.PUNCH}), Control(Device.KEYBOARD, "comma")))
    duel.type(",")
    assert duel.scene.name == ","


def test_a_custom_level_keeps_out_of_the_classic_top_ten(duel):
    duel.fight()
    [table] = duel.services.data.scores.value.tables
    assert table.title == "Test Street"
    assert table.board.level


def test_blows_falls_steps_and_packs_are_heard(launch, tmp_path):
    items = [{"kind": "health", "x": 700}]
    game = launch("--level", level_file(tmp_path, [("thug", 500), ("dr_x", 900)], items=items))
    game.get_ready()
    while game.world.hero.health == 8:
        game.wait()
    game.fight()
    game.wait(120)
    expected = {"step", "step_boot", "swing_kick", "hit_heavy", "hurt", "knockout", "fall"}
    assert expected | {"pickup", "guard", "disk"} <= set(game.sounds)
