"""What a new player is told, and is spared, without having to look for it."""

import pytest

from scottfu.data.goals import load_goals
from scottfu.input.actions import Action
from scottfu.screens.play.controls_card import controls_in
from scottfu.sim.snapshot import Outcome
from tests import ways
from tests.virtual_pad import VirtualPad


def hinted(game):
    return {hint.text: hint.action for hint in game.scene.hints}


def cards(game):
    sets = controls_in(game.services.controls, game.world)
    return [
        ({label: [e.name for e in keys] for label, keys in rows}, n) for rows, n in sets.items()
    ]


def test_one_who_stands_still_is_told_how_to_fight_before_he_is_hit(game):
    ways.in_story(game)
    assert {"Punch", "Kick"} <= hinted(game).keys()
    hero, [tips], seen = game.world.hero, game.scene.tutorial_prompts.states[:1], []
    while hero.health == hero.full_health:
        game.wait()
        seen.append(tips.showing)
    assert (seen[1], seen[-1]) == ("walk", "roundhouse")


@pytest.mark.long
def test_the_pause_screen_has_each_players_controls(game):
    ways.paused(game)
    assert "checkpoint" in game.scene.menu.buttons[-1].note
    [(alone, _)] = cards(game)
    assert (alone["Walk"], alone["Super"]) == (["left", "right"], ["q"])
    game.choose("ADD PLAYER 2")
    game.press("return", "comma")
    game.wait(30)
    game.press("escape")
    assert [(rows["Kick"], seats) for rows, seats in cards(game)] == [
        (["g"], [0]),
        (["period"], [1]),
    ]


@pytest.mark.long
def test_classics_pause_screen_has_only_its_own_moves(street):
    street.press("escape")
    assert [list(rows) for rows, _ in cards(street)] == [["Walk", "Punch", "Kick"]]


def test_a_defeat_before_any_checkpoint_offers_the_assists_and_another_try(game):
    for step in ways.DEFEATED:
        step(game)
    game.press("return", "return")
    assert game.labels == ["RETRY STAGE", "ASSISTS", "STOP HERE"]
    game.choose("ASSISTS")
    game.press("return", "return", "escape", "escape")
    assert game.services.data.settings.value.assists.rewind
    game.choose("RETRY STAGE")
    assert (game.screen, game.world.lives) == ("Play", 3)


@pytest.mark.long
def test_a_comics_page_waits_for_a_child_to_read_it(game):
    game.choose("PLAY", "STORY", "SCOTT", "NORMAL")
    game.scene.age += 10 * 60
    game.wait()
    assert game.scene.index == 0
    game.scene.age += 5 * 60
    game.wait()
    assert game.scene.index == 1


@pytest.mark.long
def test_an_achievement_keeps_clear_of_a_banner(game):
    ways.in_story(game)
    game.world.outcome = Outcome.VICTORY
    game.services.data.goals_met.append(next(iter(load_goals())))
    game.wait(20)
    [banner] = game.scene.covered()
    assert game.app.announcements.showing
    assert game.app.announcements.top >= banner.bottom


def test_the_logo_makes_room_for_the_list_of_modes(game):
    game.choose("PLAY")
    game.wait(20)
    assert game.scene.logo_scale < 1
    game.press("escape")
    game.wait(20)
    assert game.scene.logo_scale == 1


@pytest.mark.long
def test_practice_is_reset_as_a_lesson_is_unless_a_pad_cannot(game):
    for step in ways.IN_PRACTICE:
        step(game)
    assert hinted(game)["Reset"] is Action.RESTART
    VirtualPad(game).press(2)
    game.wait(2)
    assert hinted(game)["Reset"] is Action.REWIND


@pytest.mark.long
def test_the_stages_to_copy_are_in_order_and_the_secret_one_is_kept(game):
    def listed():
        game.app.flow.custom.browse()
        keys = (each.key for each in game.scene.entries)
        return [each[1] for each in keys if type(each) is tuple and each[0] == "story"]

    assert listed() == [1, 2, 6, 3, 7, 8, 4, 5]
    game.services.data.scores.change(lambda scores: scores.with_reached("story_9_disk"))
    assert listed()[-1] == 9


def test_up_is_not_said_to_add_a_player_where_it_only_goes_up(game):
    game.choose("PLAY", "STORY")
    game.press("down")
    assert "Add a player" not in hinted(game)
    game.press("up")
    game.click_hint("Add a player")
    assert game.screen == "Join"
