"""Gamepads, through SDL's virtual joystick."""

import ctypes

import pygame
import pytest

from scottfu.input.actions import Action
from scottfu.platform.desktop import sdl
from tests.input.test_controls import shown
from tests.screens.test_options import open_row
from tests.virtual_pad import FLIGHT_STICK, VirtualPad


@pytest.mark.parametrize(("button", "state"), [("west", "punch"), ("north", "kick")])
def test_face_buttons_attack(street, button, state):
    VirtualPad(street).press(button)
    assert street.world.hero.state == state


def test_the_dpad_and_stick_walk_and_a_drifting_stick_does_not(street):
    pad, hero = VirtualPad(street), street.world.hero
    pad.press("dpad_left")
    assert hero.x == 298_00
    states = []
    for tilt in (0.3, 0.9, 0.45, 0.2):
        pad.tilt(0, tilt)
        street.wait(2)
        states.append(hero.state)
    assert states == ["stand", "walk", "walk", "stand"]


def test_a_pad_that_sdl_has_no_layout_for_still_plays(street):
    pad, hero = VirtualPad(street, "Odd Stick", FLIGHT_STICK), street.world.hero
    pad.hat(2)
    street.wait(5)
    pad.hat(0)
    pad.tilt(0, -1)
    street.wait(2)
    assert hero.x == 306_00
    pad.press(2)
    assert hero.state == "punch"
    pad.press(9)
    assert street.screen == "Pause"


def test_unplugging_pauses_and_the_pad_works_when_it_is_back(street):
    pad = VirtualPad(street)
    pad.set("dpad_right", True)
    street.wait(3)
    pad.unplug()
    street.wait()
    assert street.screen == "Pause"
    assert "disconnected" in street.services.data.notices[0]
    pad.plug_in()
    pad.press("south")
    assert (street.screen, street.world.hero.state) == ("Play", "stand")
    pad.press("west")
    assert street.world.hero.state == "punch"


def test_unplugging_a_spare_pad_neither_pauses_nor_breaks_the_other(street):
    spare, used = VirtualPad(street), VirtualPad(street)
    used.set("dpad_right", True)
    street.wait()
    spare.unplug()
    street.wait(3)
    assert (street.screen, street.world.hero.state) == ("Play", "walk")
    used.press("north")
    assert street.world.hero.state == "kick"


@pytest.mark.parametrize(
    ("name", "label"),
    [("Xbox Wireless", "X"), ("PS5 Controller", "Square"), ("Nintendo Switch Pro", "Y")],
)
def test_prompts_follow_the_device_last_used(street, name, label):
    pad = VirtualPad(street, name)
    assert shown(street, Action.LEFT) == "←"
    pad.press("dpad_left")
    assert shown(street, Action.PUNCH) == label
    street.press("left")
    assert shown(street, Action.LEFT) == "←"


@pytest.mark.parametrize("wanted", [True, False])
def test_being_hit_rumbles_unless_that_is_off(duel, wanted):
    duel.services.preferences.change("controls", rumble=wanted)
    pad = VirtualPad(duel)
    pad.set("dpad_right", True)
    while duel.world.hero.health == 8:
        duel.wait()
    assert any(pad.rumbles) is wanted


def test_menus_and_name_entry_by_pad_alone(duel):
    duel.fight()
    duel.wait_for("Results")
    pad = VirtualPad(duel)
    pad.press("south", "south")
    pad.press(
        "south", "dpad_right", "south", "south", "west", "dpad_down", "south", "south", "east"
    )
    assert duel.scene.name == "ABO"
    pad.press("start")
    assert duel.scene.table.entries[0].name == "ABO"
    pad.press("east", "dpad_down", "south")
    assert duel.screen == "HighScores"
    pad.press("right_shoulder")
    assert duel.scene.index == 1
    pad.press("east")
    assert duel.screen == "Title"


@pytest.mark.parametrize(
    ("usb_id", "label"), [((0x054C, 0x0CE6), "Square"), ((0x057E, 0x2009), "Y")]
)
def test_pictures_go_by_a_pads_type_whatever_it_is_called(street, usb_id, label):
    VirtualPad(street, "Wireless Controller", usb_id=usb_id).press("dpad_left")
    assert shown(street, Action.PUNCH) == label


def test_the_player_can_choose_the_pictures(street):
    pad = VirtualPad(street, "Xbox Wireless")
    open_row(street, "CONTROLS", "Button pictures")
    pad.press("dpad_right", "dpad_right")
    assert shown(street, Action.PUNCH) == "Square"


def test_playstation_pads_are_put_in_their_rumbling_mode_only_while_rumble_is_on(street):
    def hints():
        get = sdl.library().SDL_GetHintBoolean
        names = (f"SDL_JOYSTICK_HIDAPI_PS{number}_RUMBLE".encode() for number in (4, 5))
        return [get(ctypes.c_char_p(name), 0) for name in names]

    assert hints() == [1, 1]
    street.services.preferences.change("controls", rumble=False)
    assert hints() == [0, 0]


def test_a_pad_does_nothing_while_another_window_has_the_focus(street):
    pad = VirtualPad(street)
    street.post(pygame.WINDOWFOCUSLOST)
    street.wait()
    pad.press("dpad_down", "south")
    assert (street.screen, street.scene.menu.selected) == ("Pause", 0)
    street.post(pygame.WINDOWFOCUSGAINED)
    street.wait()
    pad.press("south")
    assert street.screen == "Play"
