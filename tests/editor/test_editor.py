"""The level editor, through real events."""

import pygame
import pytest

from scottfu.data.level_format import Enemy, Ground
from scottfu.data.levels import load_stage
from scottfu.editor.ui.minimap import MAP
from scottfu.session.boards import table_for
from scottfu.sim.snapshot import Outcome
from scottfu.sim.units import SUBUNITS
from tests.driver import level_file
from tests.editor_driver import add_a_thug, drag, middle_of, on_screen, press, settle, titles
from tests.virtual_pad import VirtualPad


@pytest.fixture
def editor(launch):
    return launch("edit")


def control(game, key, more=0):
    game.down("lctrl", pygame.KMOD_LCTRL)
    game.down(key, pygame.KMOD_LCTRL | more)
    game.up(key)
    game.up("lctrl")
    game.wait()


@pytest.mark.long
def test_a_level_built_with_the_mouse_alone_is_won_from_custom_levels(game):
    game.click_button("PLAY")
    game.click_button("CUSTOM LEVELS")
    game.click_button("START")
    press(game, *["Length ←"] * 4)
    add_a_thug(game, 300)
    drag(game, middle_of(game, "enemies", 0), on_screen(game, 200, 48))
    press(game, "PLATFORMS", "Deck")
    game.click(on_screen(game, 400, 52))
    drag(game, on_screen(game, 480, 52), on_screen(game, 520, 52))
    press(game, "ITEMS")
    coin = next(each for each in game.scene.widgets() if each.label == "Coin")
    drag(game, coin.area.center, on_screen(game, 400, 100))
    press(game, "TWIN", "TWIN", "DELETE", "SAVE", "← BACK")
    stage = load_stage(game.services.data.folder / "levels/my-level.json")
    assert (stage.level.length, len(stage.level.items)) == (640, 2)
    assert stage.level.enemies == (Enemy("thug", 200),)
    assert stage.level.terrain == (Ground("deck", 320, 200, 60),)
    assert game.scene.details.title == "My Level"
    game.click_button("PLAY")
    for _ in range(200):
        if game.screen != "Play":
            game.press("return")
    assert game.world.stage.level == stage.level
    game.fight()
    assert game.world.outcome is Outcome.VICTORY
    assert [entry.won for entry in table_for(game.services.data, stage).entries] == [True]


def test_the_usual_shortcuts_and_typing_a_name(editor):
    bench = editor.scene.bench
    add_a_thug(editor)
    control(editor, "c")
    editor.post(pygame.MOUSEMOTION, pos=on_screen(editor, 550), rel=(1, 1), buttons=(0, 0, 0))
    control(editor, "v")
    assert [each.x for each in bench.level.enemies] == [400, 550]
    control(editor, "z")
    assert len(bench.level.enemies) == 1
    control(editor, "z", pygame.KMOD_LSHIFT)
    editor.click(on_screen(editor, 400), pygame.BUTTON_RIGHT)
    assert [each.x for each in bench.level.enemies] == [550]
    press(editor, "LEVEL", "My Level")
    editor.type("Con")
    editor.picture()
    editor.press("return")
    control(editor, "s")
    assert load_stage(editor.services.data.folder / "levels/con-level.json").level == bench.level


def test_a_fight_is_filled_by_clicking_its_slots(editor):
    press(editor, "SPECIAL", "Locked Fight")
    editor.click(on_screen(editor, 320, 150))
    press(editor, "ENEMIES", "Bug")
    editor.click(middle_of(editor, "fights", 0, "waves", 0, "enemies", 1))
    editor.click(middle_of(editor, "fights", 0, "waves", 1))
    press(editor, "From ←")
    editor.picture()
    waves = editor.scene.bench.level.fights[0].waves
    assert [[(each.kind, each.side) for each in wave.enemies] for wave in waves] == [
        [("thug", "right"), ("bug", "left")],
        [("bug", "above")],
    ]


def test_enter_plays_from_the_mouse_and_escape_comes_back(editor):
    editor.click(MAP.center)
    editor.wait(20)
    editor.click(on_screen(editor, 1000))
    editor.press("return")
    assert editor.scene.world.hero.x // SUBUNITS == 1000
    editor.wait(30)
    editor.press("escape")
    assert editor.screen == "Editor"
    assert editor.services.data.scores.value.statistics.ticks == 0


def test_a_mistake_stops_play_leads_to_its_place_and_goes_when_mended(launch, tmp_path):
    pit = [{"kind": "manhole", "x": 1190}]
    game = launch("edit", level_file(tmp_path, [("thug", 1200)], rules="story", terrain=pit))
    settle(game)
    press(game, "Thug would start over a pit at 1200; move one of them")
    game.wait(20)
    assert game.scene.bench.selected == ("enemies", 0)
    assert game.scene.view.left == 760
    game.press("return")
    assert game.screen == "Editor"
    drag(game, on_screen(game, 1200, 60), on_screen(game, 1000, 60))
    assert game.scene.bench.mistakes == []
    press(game, "CAN IT BE BEATEN?")
    play = game.scene.workspace.test_play
    settle(game)
    assert (play.report.ending, play.is_out_of_date) == ("won", False)
    press(game, "UNDO")
    game.picture()
    assert play.is_out_of_date
    press(game, "REDO")
    assert not play.is_out_of_date


def test_leaving_asks_and_going_back_again_keeps_the_work(editor):
    add_a_thug(editor)
    press(editor, "← BACK")
    editor.click_button("KEEP EDITING")
    pad = VirtualPad(editor)
    for screen in ("Editor", "Leaving", "LevelList"):
        pad.press("east")
        assert editor.screen == screen
    assert editor.scene.details.tag == "NOT SAVED"
    editor.click_button("EDIT")
    assert len(editor.scene.bench.level.enemies) == 1
    editor.press("escape")
    editor.click_button("DON'T SAVE")
    assert "My Level" not in titles(editor)


def test_unsaved_work_outlives_a_crash(editor, launch):
    add_a_thug(editor)
    editor.wait(60)
    level = editor.scene.bench.level
    # A power cut closes no scene.
    editor.app.stack.scenes.clear()
    game = launch("edit")
    game.click_button("CARRY ON")
    assert game.scene.bench.level == level
    press(game, "SAVE")
    assert game.services.data.levels.unsaved() == {}


def test_comments_are_lost_only_after_a_question(launch, tmp_path):
    file = tmp_path / "level.json"
    level_file(tmp_path)
    file.write_text(commented := "// by Ola\n" + file.read_text())
    game = launch("edit", str(file))
    add_a_thug(game, 500)
    press(game, "SAVE")
    game.click_button("SAVE A COPY")
    assert file.read_text() == commented
    assert load_stage(game.services.data.levels.files()[0]).level.enemies


def test_a_save_that_fails_says_so_and_loses_nothing(editor):
    editor.services.data.folder.mkdir(exist_ok=True)
    editor.services.data.levels.folder.write_text("a file where the folder should be")
    add_a_thug(editor)
    press(editor, "← BACK")
    editor.click_button("SAVE")
    assert editor.scene.heading == "NOT SAVED"
    editor.click_button("OK")
    press(editor, "← BACK")
    editor.press("escape")
    assert editor.scene.bench.level.enemies


def test_a_held_nudge_goes_on_nudging_and_no_held_shortcut_scrolls(editor):
    add_a_thug(editor)
    editor.click(middle_of(editor, "enemies", 0))
    bench, view = editor.scene.bench, editor.scene.view

    def x_after_holding(key, modifier, ticks):
        editor.down(key, modifier)
        editor.wait(ticks)
        editor.up(key)
        return bench.level.enemies[0].x

    start, left = bench.level.enemies[0].x, view.left
    once = x_after_holding("right", pygame.KMOD_LSHIFT, 1)
    held = x_after_holding("right", pygame.KMOD_LSHIFT, 45)
    assert held - once == 5 * (once - start) > 0
    x_after_holding("d", pygame.KMOD_LCTRL, 45)
    assert (len(bench.level.enemies), view.left) == (2, left)


def test_neighbouring_sections_of_one_setting_are_not_loaded_on_every_frame(launch, tmp_path):
    section = [{"name": "More", "x": 660, "scenery": "neighborhood"}]
    game = launch("edit", level_file(tmp_path, rules="story", start=600, sections=section))
    settle(game)
    game.picture()
    assert not game.scene.work_step()


def test_a_tall_level_is_climbed_with_the_arrows_and_a_trigger_is_given_its_line(editor):
    bench = editor.scene.bench
    press(editor, "Tall →")
    for _ in range(5):
        editor.press("up")
    press(editor, "PLATFORMS", "Deck")
    editor.click(on_screen(editor, 400, 552))
    assert bench.level.terrain[0].height == 560
    press(editor, "SPECIAL", "Trigger")
    editor.click(on_screen(editor, 200, 500))
    press(editor, "Hello, world!")
    editor.type("Going up")
    editor.press("return")
    editor.picture()
    assert bench.level.triggers[0].says[0].text == "Going up"


@pytest.mark.long
def test_with_toggles_a_selected_thing_is_carried_from_click_to_click(editor):
    editor.services.preferences.change("controls", toggles=True)
    add_a_thug(editor)
    editor.press("escape")
    (x, y), before = middle_of(editor, "enemies", 0), editor.scene.bench.level
    editor.click((x, y))
    assert (editor.scene.bench.selected, editor.scene.bench.dragging) == (("enemies", 0), False)
    editor.click((x, y))
    editor.click((x + 120, y))
    assert editor.scene.bench.level.enemies[0].x > before.enemies[0].x
    assert not editor.scene.bench.dragging
