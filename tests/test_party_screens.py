"""Choosing heroes and playing together, through the real scene stack."""

import pytest

from scottfu.content.levels import own_stage
from scottfu.desktop.actions import Action
from scottfu.scenes.company import Company
from scottfu.scenes.demo import DEMO_TICKS
from scottfu.scenes.sitting import Sitting
from scottfu.scenes.title import IDLE_TICKS
from tests.driver import level_file
from tests.virtual_pad import VirtualPad


@pytest.fixture
def alone(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, rules="story"))
    game.get_ready()
    return game


def states(game):
    return [hero.state for hero in game.world.heroes]


def add_second(game, press):
    while game.labels[game.scene.menu.selected] != "ADD PLAYER 2":
        press("down")
    press("choose")


def two_pads(game):
    first, second = VirtualPad(game), VirtualPad(game)
    first.press("start")
    add_second(game, lambda name: first.press({"down": "dpad_down", "choose": "south"}[name]))
    second.press("south")
    game.wait(60)
    return first, second


def test_two_pads_each_play_their_own_hero(alone):
    first, second = two_pads(alone)
    first.set("dpad_down", True)
    second.press("west")
    assert states(alone) == ["crouch", "jab"]


def test_unplugging_one_pad_pauses_leaves_the_other_working_and_plugging_it_back_resumes(alone):
    first, second = two_pads(alone)
    first.unplug()
    alone.wait()
    assert alone.screen == "Pause"
    second.press("dpad_down")
    assert alone.scene.menu.selected == 1
    first.plug_in()
    assert alone.screen == "Play"
    first.set("dpad_left", True)
    second.press("north")
    assert states(alone) == ["walk", "side_kick"]


def test_two_share_a_keyboard_with_the_other_keys_off_until_one_leaves(alone):
    alone.press("escape")
    alone.choose("ADD PLAYER 2")
    alone.press("return")
    alone.wait(60)
    alone.press("lshift", "z", "x")
    assert (alone.screen, states(alone)) == ("Play", ["stand", "stand"])
    alone.press("f", "period")
    assert states(alone) == ["jab", "side_kick"]
    assert alone.services.controls.for_action(Action.PUNCH)[0].name == "f"
    alone.press("escape")
    alone.choose("PLAYER 2 LEAVES")
    alone.wait(30)
    alone.press("lctrl")
    assert states(alone) == ["side_kick"]


def test_a_keyboard_and_a_pad_choose_their_heroes_and_are_saved(launch):
    game = launch()
    pad = VirtualPad(game)
    game.choose("PLAY", "STORY")
    game.press("up")
    pad.press("south")
    game.choose("MALGOSIA")
    assert game.labels == ["SCOTT", "ADA"]
    game.choose("ADA", "NORMAL")
    game.press("escape")
    game.get_ready()
    game.press("lshift")
    pad.press("south")
    assert [(hero.kind_name, hero.state) for hero in game.world.heroes] == [
        ("malgosia", "jab"),
        ("ada", "jump"),
    ]
    game = launch()
    game.choose("PLAY", "CONTINUE")
    assert game.screen == "Join"
    game.press("return")
    game.get_ready()
    game.wait(5)
    assert [hero.kind_name for hero in game.world.heroes] == ["malgosia", "ada"]


@pytest.mark.parametrize(
    ("playing", "held"),
    [
        (["scott"], "malgosia"),
        (["ada"], "malgosia"),
        (["malgosia"], "scott"),
        (["ada", "malgosia"], "scott"),
        (["scott", "malgosia"], "ada"),
    ],
)
def test_dr_x_holds_one_who_stayed_at_home_and_nobody_can_join_as_them(playing, held):
    sitting = Sitting.of(own_stage("story"), *playing)
    company = Company.of(sitting.stage.rules, sitting.start)
    assert company.tell("{hero} saves {captive}") == f"{playing[0].title()} saves {held.title()}"
    assert held not in [each.hero for each in sitting.start.party]


def test_the_expert_plays_a_demo_when_the_title_is_left_idle(game):
    game.wait(IDLE_TICKS - 10)
    game.press("down")
    game.wait(IDLE_TICKS - 10)
    assert game.screen == "Title"
    game.wait_for("Demo")
    world = game.scene.world
    game.wait(DEMO_TICKS // 3)
    assert world.score.best_streak > 0
    game.press("return")
    assert game.screen == "Title"
    assert game.services.data.scores.value.statistics.games == 0
