"""Teaching the game a pad that it does not know: on screen, or from a list."""

import pygame
import pytest

from scottfu.data.catalog import CATALOG, Content
from scottfu.platform.desktop import sdl
from scottfu.platform.desktop.pad_database import FILE_NAME
from scottfu.screens.options.pad_setup import STEP_TIMEOUT_TICKS, STEPS
from scottfu.storage.player_data import PlayerData
from scottfu.storage.settings import ControlSettings
from tests.driver import level_file
from tests.input.test_pad_axes import move
from tests.screens.test_options import open_row
from tests.virtual_pad import FLIGHT_STICK, VirtualPad


def retro_pad(game):
    return VirtualPad(game, "Retro Pad", FLIGHT_STICK, resting={5: -1})


def show_the_dpad(pad):
    for axis, way in ((4, -1), (4, 1), (3, -1), (3, 1)):
        move(pad, axis, way, 0)


def layouts(game):
    return list(game.services.preferences.now.controls.pad_layouts.values())


@pytest.fixture
def play(launch, tmp_path):
    def start():
        game = launch("--level", level_file(tmp_path))
        game.get_ready()
        return game

    return start


@pytest.fixture
def pad(game):
    """It has been offered the setup, and has accepted."""
    pad = retro_pad(game)
    pad.press(7)
    assert game.screen == "PadOffer"
    pad.press(7)
    assert game.screen == "PadSetup"
    return pad


def test_a_pad_alone_is_set_up_and_is_remembered(game, pad, play):
    show_the_dpad(pad)
    pad.press(2, 1, 3, 0, 7, *[2] * 4)
    move(pad, 5, 0, 1, -1)
    move(pad, 0, 1, 0)
    move(pad, 1, 1, 0)
    assert game.screen == "Title"
    game = play()
    pad, hero = retro_pad(game), game.world.hero
    move(pad, 3, 1, 0)
    move(pad, 0, -1, -1, 0)
    assert hero.x == 296_00
    pad.press(3)
    assert hero.state == "punch"
    pad.press(7)
    assert game.screen == "Pause"
    assert layouts(game)[0]["right_trigger"] == "a5"


def test_a_control_cannot_be_given_twice_and_one_push_answers_one_step(game, pad):
    pad.hat(1)
    game.wait()
    move(pad, 4, -1)
    pad.hat(0)
    move(pad, 4, 0)
    for bits in (1, 0):
        pad.hat(bits)
        game.wait()
    assert game.scene.step.control == "dpad_down"


def test_waiting_skips_a_control_that_is_not_needed(game, pad):
    show_the_dpad(pad)
    pad.press(2, 1)
    game.scene.age += STEP_TIMEOUT_TICKS
    game.wait()
    assert game.scene.step.control == "north"
    game.press(*["return"] * (len(STEPS) - STEPS.index(game.scene.step)))
    assert len(layouts(game)[0]) == 6


@pytest.mark.parametrize("way_out", ["escape", "waiting", "unplugging"])
def test_leaving_the_setup_changes_nothing(game, pad, way_out):
    show_the_dpad(pad)
    if way_out == "escape":
        game.press("escape")
    elif way_out == "waiting":
        game.scene.age += STEP_TIMEOUT_TICKS
    else:
        pad.unplug()
    game.wait()
    assert (game.screen, layouts(game)) == ("Title", [{}])


def test_the_offer_waits_for_a_menu_and_is_made_once(play):
    game = play()
    pad = retro_pad(game)
    pad.press(2)
    assert (game.screen, game.world.hero.state) == ("Play", "punch")
    assert "New gamepad" in game.services.data.notices[0]
    pad.press(9, 0)
    game.choose("NOT NOW")
    game = play()
    retro_pad(game).press(9, 0)
    assert game.screen == "Play"


def test_options_sets_up_even_a_known_pad_and_restoring_the_defaults_undoes_it(street):
    open_row(street, "CONTROLS", "Set up a gamepad")
    street.press("return")
    assert street.scene.heading == "NO GAMEPAD"
    pad = VirtualPad(street)
    pad.press("south", "south", "dpad_up", "dpad_down", "dpad_left", "dpad_right", "east", "south")
    street.press(*["return"] * (len(STEPS) - 6))
    pad.press("dpad_down", "east", "dpad_right", "east")
    assert (street.screen, layouts(street)) == ("Options", [])
    pad.press("south")
    assert street.screen == "Question"


def test_a_change_to_the_controls_keeps_what_another_copy_changed(game):
    theirs = ControlSettings({"punch": ("q",)}, pad_layouts={"theirs": {"south": "b1"}})
    PlayerData(game.services.data.folder).settings.change(
        lambda settings: type(settings)(settings.format, controls=theirs)
    )
    open_row(game, "KEYBOARD", "Kick")
    game.press("return", "m")
    stored = PlayerData(game.services.data.folder).settings.value.controls
    assert (set(stored.keyboard), stored.pad_layouts) == ({"punch", "kick"}, theirs.pad_layouts)


@pytest.fixture
def listed(game):
    """Makes the line of a list that has the retro pad punch with this button."""
    retro_pad(game)
    guid = pygame.joystick.Joystick(0).get_guid()
    return lambda button, more="": f"{guid},Rétro Pad,x:b{button},{more}"


def punches(game, button):
    retro_pad(game).press(button)
    return game.world.hero.state == "punch"


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_a_list_in_the_data_folder_is_read_however_it_was_saved(
    listed, play, tmp_path, encoding, end
):
    lines = (listed(7), "", "# Elsewhere", listed(8, "platform:Android,"))
    (tmp_path / "data").mkdir(exist_ok=True)
    (tmp_path / "data" / FILE_NAME).write_bytes(end.join(lines).encode(encoding))
    game = play()
    assert punches(game, 7)
    assert not game.services.data.notices


def test_the_players_list_overrules_the_games_and_a_bad_line_is_named(
    listed, play, tmp_path, monkeypatch
):
    monkeypatch.setattr(CATALOG, "roots", (*CATALOG.roots, tmp_path))
    (tmp_path / "assets").mkdir()
    Content.PAD_DATABASE.path_in(tmp_path).write_text(
        "#\n#\nslip\n" + listed(6, f"platform:{sdl.platform()},"), "utf-8"
    )
    assert punches(play(), 6)
    (tmp_path / "data").mkdir(exist_ok=True)
    (tmp_path / "data" / FILE_NAME).write_text(f"<html>,a,b\n{listed(7)}", "utf-8")
    game = play()
    assert game.services.data.notices[0].startswith(f"Line 1 of {FILE_NAME} is not")
    assert punches(game, 7)
