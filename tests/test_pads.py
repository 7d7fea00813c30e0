"""Gamepads, through SDL's virtual joystick."""

import pytest

from scottfu.desktop.actions import Action
from tests.test_controls import shown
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
