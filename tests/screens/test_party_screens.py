"""Choosing heroes and playing together, through the real scene stack."""

import pytest

from scottfu.data.levels import own_stage
from scottfu.data.media.comics import load_comics
from scottfu.input.actions import Action
from scottfu.screens.help.help_controls import columns
from scottfu.screens.menus.demo import DEMO_TICKS
from scottfu.screens.menus.title import IDLE_TICKS
from scottfu.screens.play.results import itemise
from scottfu.screens.roster import Roster
from scottfu.session.modes import Campaign
from tests.driver import level_file
from tests.virtual_pad import VirtualPad


@pytest.fixture
def alone(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, rules="story"))
    game.get_ready()
    return game


def states(game):
    return [hero.state for hero in game.world.heroes]


def drops_in(game, press):
    """The newest player takes the hero who is offered."""
    game.wait(6)
    press()
    for _ in range(60):
        game.wait()
        while game.app.load_step():
            pass


def two_pads(game):
    first, second = VirtualPad(game), VirtualPad(game)
    first.press("dpad_down")
    second.press("south")
    drops_in(game, lambda: second.press("south"))
    return first, second


def share_the_keys(game):
    game.press("escape")
    game.choose("ADD PLAYER 2")
    game.press("return")
    drops_in(game, lambda: game.press("comma"))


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


def test_with_both_pads_unplugged_play_waits_for_both(alone):
    first, second = two_pads(alone)
    first.unplug()
    second.unplug()
    first.plug_in()
    assert alone.screen == "Pause"
    second.plug_in()
    assert alone.screen == "Play"


def test_a_pad_unplugged_before_play_holds_up_its_start(game):
    pad = VirtualPad(game)
    game.choose("PLAY", "STORY")
    game.press("up")
    pad.press("south")
    pad.press("south")
    game.choose("SCOTT", "NORMAL")
    pad.unplug()
    game.press("escape")
    assert (game.screen, game.world.tick) == ("Pause", 0)
    pad.plug_in()
    assert game.screen == "Play"


def test_nobody_is_seated_at_a_pad_that_was_unplugged_while_the_second_was_being_asked(game):
    pad = VirtualPad(game)
    game.choose("PLAY", "STORY")
    pad.press("dpad_up")
    assert game.screen == "Join"
    pad.unplug()
    game.wait()
    assert (game.screen, game.services.controls.seats.taken) == ("HeroSelect", {})


def test_backing_out_of_the_heroes_goes_back_to_one_player(game):
    game.choose("PLAY", "STORY")
    game.press("up", "return")
    assert not game.services.audio.ducked
    game.press("escape")
    assert game.services.controls.for_action(Action.LEFT)[0].name == "left"


def first_is_out(game):
    share_the_keys(game)
    world = game.world
    world.lives, world.hero.health = 1, 0
    world.hero.lie_down()
    return world.heroes[1]


def test_whoever_stays_plays_the_hero_who_is_still_standing(alone):
    second = first_is_out(alone)
    alone.press("escape")
    alone.choose("PLAYERS", "2P LEAVES")
    alone.press("lctrl")
    assert second.state == "side_kick"


def test_the_results_count_the_health_of_the_hero_who_finished(alone):
    world, second = alone.world, first_is_out(alone)
    second.x = world.hero.x = world.section.right - 60_00
    alone.down("right")
    alone.wait_for("Results", patience=900)
    assert ("Health left", "8") in [line[:2] for line in itemise(world)]


def test_two_share_a_keyboard_with_the_other_keys_off_until_one_leaves(alone):
    share_the_keys(alone)
    alone.press("lshift", "z", "x")
    assert (alone.screen, states(alone)) == ("Play", ["stand", "stand"])
    alone.press("f", "period")
    assert states(alone) == ["jab", "side_kick"]
    assert alone.services.controls.for_action(Action.PUNCH)[0].name == "f"
    alone.press("escape")
    alone.choose("PLAYERS", "2P LEAVES")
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
    pad.press("dpad_right", "south")
    game.choose("NORMAL")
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
    mode = Campaign.of(own_stage("story"), 1, playing)
    roster = Roster.of(mode.stage.rules, mode.start)
    assert roster.fill_in("{hero} saves {captive}") == f"{playing[0].title()} saves {held.title()}"
    assert held not in [each.hero for each in mode.start.party]


@pytest.mark.long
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


def test_the_mouse_can_still_pause_once_the_hints_have_gone(alone):
    alone.wait(8 * 60)
    assert not alone.scene.hints
    alone.click((600, 300))
    alone.click_hint("Pause")
    assert alone.screen == "Pause"


def test_each_of_two_is_taught_with_his_own_keys_until_he_has_learnt(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, rules="story", tips=[{"kind": "jump", "x": 0}]))
    game.get_ready()
    share_the_keys(game)

    def taught():
        game.wait(70)
        game.picture()
        prompts = game.scene.tutorial_prompts.prompts()
        return [(wording[0].strip(), wording[1].name) for _, wording in prompts]

    assert taught() == [("1P:", "w"), ("2P:", "up")]
    game.press("w")
    assert taught() == [("2P:", "up")]
    game.press("up")
    assert taught() == []


def test_help_lists_the_keys_of_two_who_share_a_keyboard(alone):
    controls = alone.services.controls
    controls.seat(controls.last_used, controls.last_used)
    listed = columns(controls).values()
    assert [[key.name for key in column(Action.KICK)] for column in listed] == [["g"], ["period"]]
    assert [column(Action.RESTART) for column in listed] == [[], []]


def test_the_panels_name_and_show_a_second_player(game):
    alone, together = Roster("scott", "malgosia"), Roster("scott", "malgosia", "ada")
    chase = load_comics().opening[-1]
    assert alone.fill_in(chase.caption).startswith("Scott logs off")
    assert together.fill_in(chase.caption).startswith("Scott and Ada log off")
    pictures = [
        each.picture(game.services.sheet_cache, chase.picture) for each in (alone, together)
    ]
    assert len({bytes(each.surface.get_buffer()) for each in pictures}) == 2


def test_one_who_joined_since_the_checkpoint_is_in_the_pictures(alone):
    assert Roster.playing(alone.world).partner is None
    two_pads(alone)
    assert Roster.playing(alone.world) == Roster("scott", "malgosia", "ada")


@pytest.mark.parametrize(("punch", "kick"), [("f", "g"), ("comma", "period")])
def test_two_who_share_a_keyboard_work_menus_with_their_own_attack_keys(alone, punch, kick):
    share_the_keys(alone)
    alone.press("escape", "down", "x")
    assert alone.screen == "Pause"
    alone.press(punch)
    assert alone.screen == "Options"
    alone.press(kick)
    assert alone.screen == "Pause"
