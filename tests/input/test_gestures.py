"""The dodge, special and super by the arrows alone, and by controls of their own."""

import pytest

from scottfu.input.actions import Action, Device
from scottfu.input.bindings import bound
from scottfu.input.seats import Seat
from scottfu.input.shared_keyboard import shared_keyboard
from scottfu.storage.settings import ControlSettings
from scottfu.ui.glyphs import parse_prompt
from tests.driver import level_file
from tests.screens.test_options import back_to_play, open_row
from tests.virtual_pad import VirtualPad


@pytest.fixture
def game(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, rules="story"))
    game.get_ready()
    for player in game.world.players:
        player.meter = game.world.tuning.full_meter
    return game


def states_during(game, ticks, hero=0):
    states = set()
    for _ in range(ticks):
        game.wait()
        states.add(game.world.fighters[hero].state)
    return states


def tap(game, keys, apart):
    """Each key goes down and comes up between two ticks."""
    for key in keys:
        game.wait(apart)
        game.down(key)
        game.up(key)


@pytest.mark.long
@pytest.mark.parametrize("apart", [0, 1, 2, 9])
@pytest.mark.parametrize(
    ("held", "keys", "state"),
    [
        ([], ["down", "down"], "special"),
        (["down"], ["left", "left"], "dodge"),
        ([], ["down", "up"], "super"),
    ],
)
def test_a_gesture_counts_however_quick_its_taps(game, held, keys, state, apart):
    for key in held:
        game.down(key)
    tap(game, keys, apart)
    assert state in states_during(game, 4)


def test_a_held_arrow_that_is_pressed_again_between_two_ticks_runs(game):
    game.down("right")
    game.wait(3)
    game.up("right")
    game.down("right")
    assert "run" in states_during(game, 3)


def test_a_second_key_for_a_held_direction_is_no_second_tap(game):
    game.down("right")
    game.wait(3)
    game.down("d")
    assert states_during(game, 4) == {"walk"}


@pytest.mark.parametrize("phase", [1, 4, 7])
def test_repeated_punches_do_not_break_up_a_special(game, phase):
    game.services.preferences.change("assists", hold_to_repeat=True)
    game.down("lshift")
    game.wait(phase)
    tap(game, ["down", "down"], 10)
    assert "special" in states_during(game, 4)
    assert "jab" in states_during(game, 70)


@pytest.mark.parametrize(
    ("ways", "moves"),
    [
        ([(0, 1), (0, 0), (0, 1)], {"special"}),
        ([(0, 1), (1, 0), (0, 1), (1, 0)], {"dodge"}),
        ([(0, 1), (1, 0), (0, 1)], set()),
    ],
)
def test_a_stick_makes_gestures_and_a_wobble_borrows_no_health(game, ways, moves):
    pad, states = VirtualPad(game), set()
    for x, y in ways:
        pad.tilt(0, x)
        pad.tilt(1, y)
        states |= states_during(game, 4)
    assert states & {"special", "dodge"} == moves


@pytest.mark.parametrize(("key", "state"), [("f", "dodge"), ("q", "super"), ("v", "special")])
def test_each_has_a_key_of_its_own(game, key, state):
    game.press(key)
    assert game.world.hero.state == state


def test_a_shoulder_button_dodges(game):
    VirtualPad(game).press("right_shoulder")
    assert game.world.hero.state == "dodge"


def test_controls_that_were_bound_before_these_had_any_keep_their_jobs():
    old = ControlSettings(
        {"punch": ("q", "lshift"), "rewind": ("t",)}, {"kick": ("right_trigger",)}
    )
    keys, pad = (bound(old, device) for device in (Device.KEYBOARD, Device.PAD))
    assert (keys[Action.PUNCH], keys[Action.SUPER]) == (("q", "lshift"), ("o", "mouse_5"))
    assert (pad[Action.KICK], pad[Action.SUPER]) == (("right_trigger",), ())
    assert shared_keyboard(old)[0][Action.DODGE] == ()


def test_a_prompt_leaves_out_a_control_that_is_not_bound(game):
    controls, text = game.services.controls, "Up[ or {super}]!"
    assert len(parse_prompt(controls, text)) == 3
    controls.apply(ControlSettings({"super": ()}))
    assert parse_prompt(controls, text) == ["Up!"]


def test_a_shared_key_can_be_changed_and_one_in_use_is_swapped(game):
    open_row(game, "SHARED KEYS", "Dodge")
    game.press("right", "return", "r")
    assert game.scene.detail.startswith("R is kept for Rewind")
    game.press("return", "return", "m", "up", "up", "up", "return", "period")
    keys = game.services.controls.shared_parts
    assert [keys[0][Action.PUNCH], keys[1][Action.KICK]] == [("period",), ("f",)]
    game.press("delete")
    assert game.scene.detail == "Punch needs something to press."
    game.press("return")
    back_to_play(game)
    game.services.controls.seat(Seat(Device.KEYBOARD), Seat(Device.KEYBOARD))
    game.wait(90)
    game.press("l")
    assert game.world.fighters[1].state == "stand"
    game.press("m", "t")
    assert [hero.state for hero in game.world.heroes] == ["dodge", "dodge"]


def test_stored_shared_keys_that_would_leave_a_player_unable_to_walk_are_passed_over():
    stored = ControlSettings(shared_keyboard=({"punch": ("left",)}, {}))
    assert shared_keyboard(stored) == shared_keyboard(ControlSettings())
