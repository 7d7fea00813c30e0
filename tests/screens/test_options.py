"""Options: each takes effect at once and is still there at the next launch."""

import json

import pygame
import pytest

from scottfu.input import bindings
from scottfu.input.actions import Action, Device
from scottfu.screens.options.rebinding import LISTEN_TICKS
from tests.virtual_pad import VirtualPad

PAGES = {
    "EASIER INPUT": "ACCESSIBILITY",
    **dict.fromkeys(("KEYBOARD", "GAMEPAD", "SHARED KEYS"), "CONTROLS"),
}
"""Each with the section that leads to it."""


def open_row(game, section, label):
    """`section` may be a page."""
    if game.screen == "Play":
        game.press("escape")
    if game.screen != "Options":
        game.choose("OPTIONS")
    while game.scene.inside:
        game.press("escape")
    game.choose(PAGES.get(section, section))
    if section in PAGES:
        go_to_row(game, section.capitalize())
        game.press("return")
    go_to_row(game, label)


def go_to_row(game, label):
    rows = game.scene.section
    steps = [each.label for each in rows.rows].index(label) - rows.selected
    game.press(*["down"] * (steps % len(rows.rows)))


def back_to_play(game):
    while game.screen != "Play":
        game.press("escape")


def does(game, press):
    back_to_play(game)
    game.wait(40)
    press()
    return game.world.hero.state


def saved(game):
    return json.loads((game.services.data.folder / "settings.json").read_text("utf-8"))


def test_music_and_master_volume(launch):
    game = launch()
    open_row(game, "AUDIO", "Music")
    assert pygame.mixer.music.get_volume() == 0.5
    game.press(*["left"] * 5)
    assert pygame.mixer.music.get_volume() == 0.125
    game = launch()
    assert pygame.mixer.music.get_volume() == 0.125
    open_row(game, "AUDIO", "Master volume")
    game.press(*["left"] * 12)
    assert (pygame.mixer.music.get_volume(), saved(game)["audio"]["master"]) == (0, 0)


def test_the_mouse_sets_the_effects_volume(game):
    game.click_button("OPTIONS")
    game.click_button("AUDIO")
    game.wait(20)
    pygame.mixer.stop()
    area = game.scene.section.areas[2]
    game.click((area.right - 275, area.centery))
    assert saved(game)["audio"]["effects"] == 50
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    assert 0.25 in {channel.get_sound().get_volume() for channel in channels if channel.get_busy()}


def test_a_page_is_opened_and_left_by_the_mouse(game):
    game.click_button("OPTIONS")
    section = game.scene.section
    game.click(section.areas[-1].center)
    game.click(game.scene.section.areas[0].center)
    assert saved(game)["assists"]["one_button"]
    game.click_hint("Back")
    assert game.scene.section is section
    game.click(section.areas[-1].center)
    game.click_button("VIDEO")
    assert game.scene.section.row.label == "Fullscreen"


def test_a_more_sensitive_stick_needs_a_smaller_push(street):
    pad = VirtualPad(street)

    def push():
        pad.tilt(0, 0.4)
        street.wait(3)

    assert does(street, push) == "stand"
    pad.tilt(0, 0)
    open_row(street, "CONTROLS", "Stick sensitivity")
    street.press("right")
    assert does(street, push) == "walk"


def test_a_comic_can_be_made_to_wait(game):
    open_row(game, "ASSISTS", "Comics wait for you")
    game.press("return", "escape", "escape")
    game.choose("PLAY", "CLASSIC")
    game.scene.age += 30 * 60
    game.wait()
    assert game.scene.index == 0
    game.services.preferences.change("assists", comics_wait=False)
    game.wait()
    assert game.scene.index == 1


def test_fullscreen_is_kept_and_a_flag_overrules_it_for_one_run(launch):
    game = launch()
    open_row(game, "VIDEO", "Fullscreen")
    game.press("return")
    assert game.services.window.fullscreen
    game = launch("--windowed")
    open_row(game, "VIDEO", "Vsync")
    game.press("return")
    assert not game.services.window.fullscreen
    assert not saved(game)["video"]["vsync"]
    assert launch().services.window.fullscreen


def test_window_size(launch):
    game = launch()
    open_row(game, "VIDEO", "Window size")
    game.press("left")
    width = saved(game)["video"]["window_width"]
    assert width == game.services.window.widths[-1] == game.services.window.size[0]


def test_the_frame_counter_shows(game, monkeypatch):
    def green():
        return pygame.mask.from_threshold(game.picture(), (157, 255, 90), (2, 2, 2)).count()

    monkeypatch.setattr("scottfu.ui.overlays._REFRESH_SECONDS", 0)
    open_row(game, "VIDEO", "Frame counter")
    game.wait(40)
    before = green()
    game.press("right")
    assert green() > before + 20


def test_swapping_punch_and_kick_and_restoring_the_defaults(street):
    open_row(street, "CONTROLS", "Swap punch and kick")
    street.press("return")
    assert does(street, lambda: street.press("lshift")) == "kick"
    assert does(street, lambda: VirtualPad(street).press("north")) == "punch"
    open_row(street, "CONTROLS", "Restore defaults")
    street.press("return")
    street.choose("RESTORE")
    assert does(street, lambda: street.press("lshift")) == "punch"


def test_a_new_key_replaces_the_old_and_is_kept(street, launch, tmp_path):
    open_row(street, "KEYBOARD", "Punch")
    street.press("return", "b")
    assert does(street, lambda: street.press("lshift")) == "stand"
    game = launch("--level", str(tmp_path / "level.json"))
    game.get_ready()
    assert does(game, lambda: game.press("b")) == "punch"


def test_rebinding_while_swapped_changes_the_action_that_is_shown(street):
    street.services.preferences.change("controls", swap_attacks=True)
    open_row(street, "KEYBOARD", "Punch")
    street.press("return", "b")
    assert does(street, lambda: street.press("b")) == "punch"


@pytest.mark.parametrize(("answer", "state"), [("NO", "kick"), ("YES", "punch")])
def test_a_clash_is_explained_and_asked_about(street, answer, state):
    open_row(street, "KEYBOARD", "Punch")
    street.press("return", "c")
    assert street.scene.detail == "C is used for Kick. Use it for Punch instead?"
    street.choose(answer)
    assert does(street, lambda: street.press("c")) == state


def test_taking_an_actions_only_button_gives_it_the_old_one(street):
    pad = VirtualPad(street)
    open_row(street, "GAMEPAD", "Punch")
    pad.press("south", "north")
    assert street.scene.detail.endswith("Kick will get X.")
    pad.press("dpad_right", "south")
    assert does(street, lambda: pad.press("north")) == "punch"
    assert does(street, lambda: pad.press("west")) == "kick"


def test_an_action_cannot_be_left_with_nothing(street):
    pad = VirtualPad(street)
    open_row(street, "GAMEPAD", "Punch")
    pad.press("west")
    assert "needs something to press" in street.scene.detail
    pad.press("south", "dpad_right", "south", "north")
    assert street.scene.detail == "Y is all that Kick has. Give Kick another first."
    assert does(street, lambda: pad.press("north")) == "kick"


def test_a_trigger_and_a_mouse_button_can_be_bound(street):
    pad = VirtualPad(street)
    open_row(street, "GAMEPAD", "Kick")
    street.press("return")
    for tilt in (1, -1):
        pad.tilt(5, tilt)
        street.wait()
    street.choose("YES")
    open_row(street, "KEYBOARD", "Kick")
    street.press("return")
    street.click((50, 50), 6)
    street.choose("YES")
    assert does(street, lambda: street.click((50, 50), 6)) == "kick"
    assert does(street, lambda: pad.tilt(5, 1) or street.wait()) == "kick"


def test_reserved_keys_are_refused_and_escape_cancels(game):
    open_row(game, "KEYBOARD", "Jump")
    game.press("return", "f11")
    assert game.scene.detail == "F11 is kept for Fullscreen. Choose another."
    assert not game.services.window.fullscreen
    game.press("return", "return", "escape")
    assert game.screen == "Options"
    assert game.services.preferences.now.controls.keyboard == {}


def test_waiting_for_a_pad_that_is_not_there_ends_by_itself(game):
    open_row(game, "GAMEPAD", "Jump")
    game.press("return", "q")
    assert game.screen == "Listening"
    game.wait(LISTEN_TICKS)
    assert game.screen == "Options"


def test_no_binding_locks_a_player_out_of_the_menus(launch, tmp_path):
    keys = {"pause": [], "kick": ["return", "escape", "down"], "restart": ["up"], "left": ["no"]}
    pad = {"pause": ["south"], "punch": ["start", "dpad_down"]}
    (tmp_path / "data").mkdir()
    settings = {"format": 1, "controls": {"keyboard": keys, "pad": pad}}
    (tmp_path / "data" / "settings.json").write_text(json.dumps(settings))
    game = launch("--mode", "classic")
    game.press("escape", "down", "return")
    assert game.screen == "Options"
    back_to_play(game)
    VirtualPad(game).press("start", "dpad_down", "south")
    assert game.screen == "Options"


def test_clicking_the_hint_clears_a_key_and_holding_its_key_clears_only_one(game):
    def keys_that_jump():
        bound = game.services.data.settings.value.controls
        return bindings.bound(bound, Device.KEYBOARD)[Action.JUMP]

    open_row(game, "KEYBOARD", "Jump")
    game.click_hint("Clear")
    assert keys_that_jump() == ("space", "w")
    game.down("backspace")
    game.wait(60)
    assert (keys_that_jump(), game.screen) == (("w",), "Options")
