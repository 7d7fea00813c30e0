"""One pad that is seen as two, two that press together, and pads that come and go."""

import pygame
import pytest

from tests.driver import level_file
from tests.screens.test_party_screens import drops_in, states
from tests.virtual_pad import FLIGHT_STICK, VirtualPad


@pytest.fixture
def story(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, rules="story"))
    game.get_ready()
    return game


@pytest.fixture
def pair(story):
    return VirtualPad(story, "PS4 Controller"), VirtualPad(story, "Xbox 360 Controller")


def together(pads, *buttons, lag=0):
    for button in buttons:
        for down in (True, False):
            for pad in pads:
                pad.set(button, down)
                pad.game.wait(lag)
            pads[0].game.wait(2)


def ask_for_a_second(game, pads):
    game.press("down")
    together(pads, "dpad_down")
    game.wait(16)
    together(pads, "start")
    together(pads, *["dpad_down"] * game.labels.index("ADD PLAYER 2"), "south")
    assert game.screen == "Join"


def seat_both(game, first, second):
    ask_for_a_second(game, [first])
    second.press("south")
    drops_in(game, lambda: second.press("south"))


@pytest.mark.parametrize("lag", [0, 1, 2])
def test_a_pad_seen_twice_pauses_and_moves_one_step_whichever_is_first(story, pair, lag):
    together(pair, "west", "start", "dpad_down", lag=lag)
    together(pair[::-1], "dpad_down", lag=lag)
    story.wait(16)
    assert (story.screen, story.scene.menu.selected) == ("Pause", 2)


def test_a_pad_seen_twice_strikes_once(story, pair):
    together(pair, "west")
    seen = set()
    for _ in range(40):
        story.wait()
        seen.update(states(story))
    assert seen == {"jab", "stand"}


def test_twins_need_not_agree_on_which_button_is_which(story, pair):
    story.press("escape")
    story.press(*["down"] * story.labels.index("OPTIONS"))
    pair[0].set("south", True)
    story.wait()
    pair[1].set("east", True)
    story.wait(5)
    assert story.screen == "Options"


def test_a_pad_seen_twice_does_not_join_itself_but_another_can(story, pair):
    ask_for_a_second(story, pair)
    together(pair[::-1], "west", lag=1)
    story.wait(5)
    assert story.screen == "Join"
    other = VirtualPad(story)
    other.press("south")
    drops_in(story, lambda: other.press("south"))
    together(pair[::-1], "west", lag=1)
    assert states(story) == ["jab", "stand"]


def test_two_players_who_press_together_are_still_two(story, pair):
    together(pair, "west", "west")
    ask_for_a_second(story, pair[:1])
    pair[1].press("south")
    drops_in(story, lambda: pair[1].press("south"))
    together(pair, "north")
    assert states(story) == ["side_kick", "side_kick"]
    together(pair, "start")
    assert story.screen == "Pause"


def test_one_player_can_pause_just_as_the_other_strikes(story, pair):
    seat_both(story, *pair)
    pair[0].set("west", True)
    pair[1].press("start")
    assert story.screen == "Pause"


def test_pads_that_come_back_in_the_other_order_keep_their_heroes(story, pair):
    seat_both(story, *pair)
    for pad in pair:
        pad.unplug()
    story.wait()
    for pad in pair[::-1]:
        pad.plug_in()
    pair[0].press("west")
    assert states(story) == ["jab", "stand"]


def test_a_spare_pad_takes_the_place_of_a_flat_one_with_a_press(story, pair):
    spare = VirtualPad(story, "Spare", FLIGHT_STICK)
    seat_both(story, *pair)
    pair[1].unplug()
    story.wait()
    assert story.screen == "Pause"
    spare.press(0, 2)
    assert (story.screen, states(story)) == ("Play", ["stand", "jab"])


def test_a_pad_that_comes_back_does_not_resume_a_game_that_has_no_focus(story, pair):
    seat_both(story, *pair)
    pair[1].unplug()
    story.post(pygame.WINDOWFOCUSLOST)
    story.wait()
    pair[1].plug_in()
    assert story.screen == "Pause"
