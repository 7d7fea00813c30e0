"""Extras and its screens, the next goal, announcements, and the mark on a game."""

import shutil
from math import dist
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from scottfu.audio.layers import Intensity
from scottfu.data.catalog import CATALOG, Content
from scottfu.data.goals import load_goals
from scottfu.data.level_format import Item
from scottfu.data.media.comics import load_comics
from scottfu.data.media.gallery import load_gallery
from scottfu.data.rule_changes import load_rule_changes
from scottfu.gfx.big_heads import big_headed
from scottfu.gfx.sheets import load_clip
from scottfu.gfx.variants import turned
from scottfu.screens.extras.announcements import SHOWN_TICKS
from scottfu.screens.extras.cast import cast_of
from scottfu.screens.menus.title import IDLE_TICKS
from scottfu.sim.snapshot import Outcome
from scottfu.storage.career import Tally
from scottfu.view.fighters.swelling import Swelling
from tests.arena import START, STORY, STORY_ENEMIES
from tests.session.careers import small_stage
from tests.virtual_pad import VirtualPad

WAYS = (
    ["ACHIEVEMENTS"],
    ["UNLOCKS"],
    ["RULE CHANGES"],
    ["GALLERY", "THE CAST"],
    ["GALLERY", "THE COMICS"],
)


def is_a_veteran(game, score=3_000_000):
    """He has met everyone and seen every page, and has every unlock that a score opens."""
    comics = load_comics()
    panels = [
        e for some in (*comics.after.values(), *(e.panels for e in comics.endings)) for e in some
    ]
    done = [f"met/{each}" for each in STORY_ENEMIES] + [f"seen/{each.picture}" for each in panels]
    game.services.data.career.change(
        lambda career: (
            career.with_done("cleared/story_1_neighborhood", *done)
            .with_deeds([Tally("score", score)])
            .with_goals_met()
        )
    )


def switch_on(game, *names):
    game.services.data.career.change(lambda career: replace(career, rule_changes=names))


def test_everyone_has_lore_and_every_track_a_title():
    assert set(cast_of(STORY)) == set(load_gallery().lore)
    assert set(CATALOG.ids(Content.TRACK)) == set(load_gallery().tracks)


def test_the_gallery_and_jukebox_are_locked_until_they_are_earned(game):
    game.choose("EXTRAS", "GALLERY", "JUKEBOX")
    assert game.screen == "Extras" and game.sounds.count("menu_deny") == 2
    is_a_veteran(game)
    game.choose("JUKEBOX")
    assert game.screen == "Jukebox"


def test_a_goal_is_announced_while_play_goes_on_and_the_results_name_the_next(game):
    assert game.scene.next_goal.name == "unlock/rule/big_heads"
    game.app.flow.game.play_level(small_stage(Item("floppy", START + 30), length=START + 200))
    game.wait()
    game.get_ready()
    game.down("right")
    game.wait(20)
    shown_at = game.world.tick
    assert game.app.announcements.showing == "achievement/sneakernet"
    game.wait(10)
    assert (game.screen, game.world.tick) == ("Play", shown_at + 10)
    game.wait_for("Results")
    assert game.scene.picture.next_goal.name == "unlock/second_special/scott"
    assert not game.scene.picture.marked
    game.wait(3 * SHOWN_TICKS)
    assert not game.app.announcements.showing and not game.services.data.goals_met


@pytest.mark.long
def test_the_demo_earns_nothing(game):
    game.wait_for("Demo", IDLE_TICKS + 1)
    game.wait(400)
    game.press("escape")
    game.services.data.flush()
    assert not (game.services.data.folder / "career.json").exists()


def test_a_player_of_0_1_0_is_told_at_his_first_launch_only(launch, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples" / "0.1.0" / "scores.json", tmp_path / "data")
    assert ["Welcome back" in each for each in launch().services.data.notices] == [True]
    assert not launch().services.data.notices


def test_a_rule_change_is_switched_by_key_mouse_and_pad_unless_it_is_locked(game):
    is_a_veteran(game, score=600_000)
    game.choose("EXTRAS", "RULE CHANGES")
    game.press("return")
    game.click(game.scene.grid.cells[2].center)
    game.click(game.scene.grid.cells[-1].center)
    career = game.services.data.career
    assert career.value.switched_on() == ("big_heads", "pinball")
    up, south = pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_A
    VirtualPad(game).press(up, up, south)
    assert career.value.switched_on() == ("big_heads",)


@pytest.mark.long
def test_a_new_game_takes_the_rule_changes_and_a_saved_one_keeps_its_own(game):
    is_a_veteran(game)
    switch_on(game, "big_heads", "pie_fight")
    game.choose("PLAY", "STORY", "SCOTT", "NORMAL")
    game.press("escape")
    game.get_ready()
    game.wait(5)
    assert game.world.hero.weapon.kind == "pie"
    game.picture()
    game.app.flow.title()
    switch_on(game, "pinball")
    game.choose("PLAY", "CONTINUE")
    assert game.world.rule_changes == ("big_heads", "pie_fight")
    game.get_ready()
    game.world.outcome = Outcome.DEFEAT
    game.wait_for("Results")
    assert game.scene.picture.marked == "Changed rules"
    game.app.flow.title()
    game.choose("PLAY", "CLASSIC")
    game.press("escape")
    assert not game.scene.session.mode.start.marked


def test_the_jukebox_plays_any_track_with_its_layers(game):
    is_a_veteran(game)
    game.choose("EXTRAS", "JUKEBOX")
    asked = []
    game.services.audio.music = lambda name, **how: asked.append((name, how.get("intensity")))
    game.press("up", "return")
    assert asked[-1][0] == game.scene.names[-1]
    game.press("down")
    game.click(game.scene.rows[3].center)
    game.press("right", "right")
    assert asked[-1] == ("neighborhood", Intensity.PEAK) and game.sounds[-1] == "menu_deny"
    game.press("return")
    assert asked[-1][0] is None
    game.press("escape")
    assert asked[-1][0] == "title"


def test_the_gallery_shows_only_who_has_been_met_and_what_has_been_seen(game):
    seen = "unlock/gallery", "met/slugger", "seen/clear_1", "seen/panel_mall", "seen/panel_train"
    game.services.data.career.change(lambda career: career.with_done(*seen))
    game.choose("EXTRAS", "GALLERY", "THE CAST")
    known = {name for name, known in zip(game.scene.names, game.scene.known, strict=True) if known}
    assert known == {*STORY.tuning.heroes, "slugger"}
    game.press("escape")
    game.choose("THE COMICS")
    assert game.scene.owned == 2
    game.press("right", "return")
    assert [each.picture for each in game.scene.panels] == ["clear_1", "panel_mall"]
    game.press("escape", "right", "return")
    assert game.screen == "ComicShelf"


@pytest.mark.long
@pytest.mark.parametrize("way", WAYS, ids=lambda way: way[-1])
@pytest.mark.parametrize("veteran", [False, True])
def test_every_cell_is_drawn_and_its_words_fit(game, misfits, way, veteran):
    game.services.data.career.change(lambda career: career.with_done("unlock/gallery"))
    if veteran:
        is_a_veteran(game)
    game.choose("EXTRAS", *way)
    visited = set()
    for _ in game.scene.grid.cells:
        visited.add(game.scene.grid.selected)
        assert misfits(game, 1) == []
        game.press("right")
    assert len(visited) == len(game.scene.grid.cells)


@pytest.mark.long
def test_every_line_of_extras_and_every_track_is_drawn_and_its_words_fit(game, misfits):
    game.choose("EXTRAS")
    for _ in game.labels:
        assert misfits(game) == []
        game.press("down")
    is_a_veteran(game)
    game.choose("JUKEBOX")
    for _ in game.scene.names:
        game.press("down", "return", "right")
        assert misfits(game, 1) == []


@pytest.mark.long
def test_every_goal_fits_the_plate_of_the_next_goal(game, misfits):
    career = game.services.data.career
    for name in load_goals():
        career.value = replace(career.value, done=dict.fromkeys(load_goals().keys() - {name}, ""))
        assert game.scene.next_goal.name == name
        assert misfits(game, 1) == []


def test_a_big_head_grows_upward_and_leaves_the_feet_where_they_were(display):
    assert load_rule_changes()["big_heads"].big_heads
    plain = load_clip("scott", "stand").still
    big = big_headed(plain)
    assert big.origin[1] - plain.origin[1] > 50
    assert abs((big.size[1] - big.origin[1]) - (plain.size[1] - plain.origin[1])) <= 1
    assert big.marks["head"][1] < plain.marks["head"][1] - 20
    lying = big_headed(turned(plain, 88))
    assert dist(lying.marks["head"], turned(big, 88).marks["head"]) < 3


def test_a_crowd_swells_a_few_drawings_a_tick_and_nobody_waits_long(display):
    swelling, drawings = Swelling(), load_clip("scott", "walk").drawings[:9]
    ready = []
    for _ in range(4):
        swelling.begin_tick()
        ready.append(sum(bool(swelling.of(*each, at_once=False)) for each in enumerate(drawings)))
    assert ready == [2, 4, 6, 9]
