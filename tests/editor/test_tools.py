"""Selecting, zooming, triggers, enemies' settings and the bot's plot, through real events."""

import pygame
import pytest
from msgspec.structs import replace

from scottfu.data.level_format import Enemy, Ground, Variant
from scottfu.data.levels import Stage, load_stage
from scottfu.editor.model.draft import BLANK
from scottfu.editor.model.pacing import stretches_of
from scottfu.editor.model.sentences import sentence_on
from scottfu.editor.model.trial import Report, Tally, Trial
from scottfu.editor.ui.minimap import MAP
from scottfu.editor.ui.plot import GRAPH
from scottfu.editor.ui.scrollbar import TRACK
from scottfu.editor.ui.viewport import AREA
from tests.arena import STORY
from tests.driver import level_file
from tests.editor_driver import drag, middle_of, on_screen, press, settle

THUGS = [("thug", 350), ("thug", 450), ("thug", 550)]


@pytest.fixture
def street(launch, tmp_path):
    props = [{"kind": "crate", "x": 200}]
    return launch("edit", level_file(tmp_path, THUGS, rules="story", start=80, props=props))


def xs(game):
    return [each.x for each in game.scene.bench.level.enemies]


def shift_click(game, place):
    game.down("lshift")
    game.click(place)
    game.up("lshift")


def test_a_box_and_shift_select_many_which_change_in_one_step(street):
    drag(street, on_screen(street, 300, 150), on_screen(street, 600, 10))
    shift_click(street, middle_of(street, "enemies", 1))
    drag(street, on_screen(street, 350, 40), on_screen(street, 310, 43))
    assert xs(street) == [310, 450, 510]
    press(street, "Difficulty →")
    street.picture()
    assert [e.only_from for e in street.scene.bench.level.enemies] == ["normal", None, "normal"]
    press(street, "TWIN")
    assert xs(street) == [310, 450, 510, 560, 760]
    press(street, "DELETE", "UNDO", "UNDO", "UNDO", "UNDO")
    assert not street.scene.bench.draft.changed


def test_the_wheel_zooms_about_the_pointer_and_things_can_be_worked_at_every_step(launch, tmp_path):
    deck = [{"kind": "deck", "x": 4100, "width": 200, "height": 1500}]
    level = level_file(
        tmp_path, [("thug", 4000)], rules="story", length=9000, tall=True, terrain=deck
    )
    game = launch("edit", level)
    view = game.scene.view
    game.click((MAP.left + MAP.width * 4100 // 9000, MAP.centery))
    game.wait(2)
    for way in (1, 1, -1, -1, -1, -1, -1, -1):
        game.click(spot := middle_of(game, "enemies", 0))
        assert game.scene.bench.selected == ("enemies", 0)
        zoom = view.zoom
        game.post(pygame.MOUSEWHEEL, x=0, y=way)
        game.wait(4)
        game.picture()
        assert (view.zoom - zoom) * way > 0
        assert middle_of(game, "enemies", 0)[0] == pytest.approx(spot[0], abs=3)
    press(game, "FIT")
    assert all(AREA.inflate(2, 2).contains(view.on_screen(*e)) for e in ((0, 0), (8999, 1500)))
    game.click(middle_of(game, "terrain", 0))
    assert game.scene.bench.selected == ("terrain", 0)
    game.press("1")
    game.click((TRACK.centerx, TRACK.top))
    assert (view.zoom, view.rise) == (1, 2000)


def test_what_is_copied_is_pasted_with_the_mouse_in_another_launch(street, launch):
    press(street, "SELECT ALL", "COPY")
    other = launch("edit")
    press(other, "PASTE")
    other.click(on_screen(other, 405, 150))
    assert xs(other) == [380, 480, 580]


def test_a_trigger_is_made_by_choosing_and_pointing(street):
    bench = street.scene.bench
    press(street, "SPECIAL", "Trigger")
    street.click(on_screen(street, 300, 195))
    press(street, "The hero gets here", "A prop is broken…")
    street.click(middle_of(street, "enemies", 0))
    street.picture()
    street.click(middle_of(street, "props", 0))
    press(street, "+ Add", "Something appears…")
    street.click(middle_of(street, "enemies", 2))
    street.picture()
    assert sentence_on(bench.wiring, ("triggers", 0)) == (
        "When Crate is broken, the hero says “Hello, world!” and Thug drops in."
    )
    assert not bench.mistakes
    press(street, "Then: take it off.", "Crate is broken", "The hero gets here")
    assert not bench.wiring.flags


@pytest.mark.long
def test_an_enemy_is_given_settings_and_is_played_with_the_chosen_hero(street):
    street.click(middle_of(street, "enemies", 0))
    press(street, "CUSTOMISE…", "Boss →", "Size →", "Colour 1: Red", "Armour", "Weapon →")
    press(street, "Click to change it.")
    street.type("Big Al")
    street.press("return")
    street.picture()
    street.click_button("OK")
    press(street, "SAVE")
    level = load_stage(street.scene.bench.draft.file).level
    weapon = next(iter(STORY.things.weapons))
    al = Variant("big_al", "thug", "Big Al", colors=("red",), size=105, behaviours=("armor",))
    assert level.variants == (replace(al, weapon=weapon, boss=True),)
    assert [each.kind for each in level.enemies] == ["big_al", "thug", "thug"]
    press(street, "BOSSES", "Big Al", "SCOTT", "Ada", "NORMAL", "Hard", "PLAY")
    world = street.scene.world
    assert (world.hero.kind_name, world.stage.rules.difficulty) == ("ada", "hard")
    assert world.fighters[world.boss_ids[0]].kind.looks[0].name == "Big Al"


@pytest.mark.long
def test_the_plot_leads_to_where_the_bot_got_stuck(launch, tmp_path):
    wall = [{"kind": "hoarding", "x": 1500}]
    game = launch("edit", level_file(tmp_path, rules="story", length=2400, terrain=wall))
    press(game, "CAN IT BE BEATEN?")
    play = game.scene.workspace.test_play
    assert (game.screen, play.running) == ("Editor", True)
    settle(game)
    assert play.report.ending == "stuck"
    game.click((GRAPH.left + GRAPH.width * play.report.x // 2400, GRAPH.centery))
    game.wait(2)
    assert AREA.contains(on_screen(game, 1500))
    press(game, "CLOSE", "ENEMIES", "PLOT")


def test_a_long_walk_is_empty_but_a_fight_or_a_climb_is_not():
    hedges = tuple(Ground("hedge", x) for x in (2300, 2700))
    level = replace(BLANK, length=3000, enemies=(Enemy("thug", 1800),), terrain=hedges)
    ((mood, left, right),) = stretches_of(Trial(Stage(level, STORY)).finish())
    assert mood == "empty" and left < 100 and 1200 < right < 1800


def test_a_lifes_worth_of_health_in_half_a_screen_is_deadly():
    report = Report(full_health=10)
    report.tallies.update({10: Tally(9, 9, 6), 14: Tally(9, 9, 4), 40: Tally(9, 9, 9)})
    assert stretches_of(report) == [("deadly", 400, 600)]
