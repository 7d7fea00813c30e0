"""Sticks that are not pushed straight, axes that do not rest in the middle, and odd d-pads."""

import math

import pytest

from tests.driver import level_file
from tests.screens.test_options import back_to_play, open_row
from tests.virtual_pad import FLIGHT_STICK, VirtualPad


@pytest.fixture
def story(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, rules="story"))
    game.get_ready()
    return game


def push(pad, degrees, share=1.0):
    """Clockwise from the right."""
    pad.tilt(0, share * math.cos(math.radians(degrees)))
    pad.tilt(1, share * math.sin(math.radians(degrees)))
    pad.game.wait(2)


def move(pad, axis, *shares):
    for share in shares:
        pad.tilt(axis, share)
        pad.game.wait(2)


def test_a_crooked_walk_neither_crouches_nor_jumps(story):
    story.services.preferences.change("controls", pad={"jump": ("stick_up",)})
    pad, states = VirtualPad(story), []
    for degrees in (45, 58, 20, -45, -58, 80, 45):
        push(pad, degrees)
        states.append(story.world.hero.state)
    assert states == ["walk"] * 5 + ["crouch"] * 2


def test_a_crooked_wobbling_push_is_one_step_in_a_menu(street):
    pad = VirtualPad(street)
    open_row(street, "AUDIO", "Master volume")
    for degrees, share in ((125, 0.4), (125, 1), (138, 1), (120, 0.7), (125, 1), (0, 0)):
        push(pad, degrees, share)
    assert street.scene.section.row.label == "Music"
    assert street.services.preferences.now.audio.master == 100
    assert street.services.preferences.now.audio.music == 100


def test_a_flick_between_two_ticks_counts(street):
    pad = VirtualPad(street)
    street.press("escape")
    for share in (1, 0):
        pad.tilt(1, share)
        street.app.read_input()
    street.wait(2)
    assert street.scene.menu.selected == 1


def test_a_dpad_that_is_also_reported_as_a_stick_is_one_step(street):
    pad = VirtualPad(street)
    street.press("escape")
    pad.set("dpad_down", True)
    move(pad, 1, 1)
    assert street.scene.menu.selected == 1


@pytest.mark.parametrize("rest", [1, -1, 0.7])
def test_pedals_and_throttles_neither_walk_nor_scroll_before_or_after_use(street, rest):
    pedals = VirtualPad(street, "Pedals", FLIGHT_STICK, resting={0: rest, 1: rest})
    for axis in (0, 1):
        move(pedals, axis, 0.98 * rest, rest, 0.5 * rest, 0, -rest, 0, rest)
    assert street.world.hero.x == 300_00
    street.press("escape")
    move(pedals, 1, 0.98 * rest, rest)
    street.wait(40)
    assert (street.screen, street.scene.menu.selected) == ("Pause", 0)


def test_a_stick_that_was_held_while_it_was_plugged_in_works_once_it_is_let_go(street):
    pad = VirtualPad(street, "Odd Stick", FLIGHT_STICK, resting={0: 1})
    move(pad, 0, 0.7, 0.3, 0)
    street.wait(45)
    move(pad, 0, 1)
    assert street.world.hero.state == "walk"


@pytest.mark.parametrize(("resting", "name"), [(0, "axis_3_plus"), (-1, "axis_3")])
def test_any_axis_of_an_unknown_pad_can_be_bound(street, resting, name):
    pad = VirtualPad(street, "Retro Pad", FLIGHT_STICK, resting={3: resting})
    open_row(street, "GAMEPAD", "Walk right")
    street.press("return")
    move(pad, 3, 1, resting)
    assert street.services.preferences.now.controls.pad["right"][0] == name
    back_to_play(street)
    move(pad, 3, 1)
    assert street.world.hero.state == "walk"
