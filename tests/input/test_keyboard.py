"""Keys' names, the number pad, and keys that the system has swapped."""

import ctypes
import json
import re
from pathlib import Path

import pygame
import pytest

from scottfu.editor.ui.commands import chord_of
from scottfu.input.actions import Action, Device
from scottfu.input.key_names import SCANCODES, name_at, usual_name
from scottfu.input.seats import Seat
from scottfu.platform.desktop import sdl
from scottfu.storage.settings import ControlSettings
from tests.driver import level_file, scancode

DOCS = Path(__file__).parents[2] / "docs"
BUTTONS = {"mouse_left": 1, "mouse_middle": 2, "mouse_right": 3, "mouse_4": 6, "mouse_5": 7}


def tap(game, place, meaning=0, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        game.post(kind, scancode=scancode(place), key=meaning, mod=mod)
    game.wait()


def presses_of(game, key, mod=0):
    controls = game.services.controls
    game.down(key, mod)
    return [press for event in controls.poll() for press in controls.translate(event)]


def rewinds(game, name):
    """Whether the key does the action that has only `name` bound to it."""
    controls = game.services.controls
    controls.apply(ControlSettings(keyboard={"rewind": (name,)}))
    return [Action.REWIND in press for press in presses_of(game, name)] == [True]


def documented(kind):
    text = "\n".join(file.read_text(encoding="utf-8") for file in DOCS.glob("*.md"))
    names = re.findall(r"`(\w+)`", "".join(re.findall(rf"^\| {kind} \|.*", text, re.MULTILINE)))
    assert names
    return names


def test_every_key_and_mouse_button_that_the_docs_name_can_be_bound(street):
    controls = street.services.controls
    for name in (*documented("Keys"), *documented("Mouse")):
        controls.apply(ControlSettings(keyboard={"left": (name,)}))
        street.wait(40)
        before = street.world.hero.x
        if name in BUTTONS:
            street.click((300, 300), BUTTONS[name])
        else:
            street.press(name)
        assert street.world.hero.x < before, name


def test_every_key_name_in_pygame_can_be_bound(game):
    names = {each[6:].lower() for each in dir(pygame) if each.startswith("KSCAN_")}
    for name in names - {"unknown", "escape", "f3", "f11", "f12"}:
        assert rewinds(game, name), name


def test_every_key_that_sdl_knows_has_its_name(game):
    named = sdl.library()["SDL_GetScancodeName"]
    named.restype = ctypes.c_char_p
    for code in range(SCANCODES):
        title, name = named(code).decode(), name_at(code)
        assert not (title and name.startswith("code_")), title
        if re.fullmatch(r"[A-Za-z]+\d*", title) and title not in (
            "Return",
            "Numlock",
            "ModeSwitch",
        ):
            assert name == title.lower()
        assert usual_name(f"code_{code}") == usual_name(name.upper()) == name


@pytest.mark.parametrize("name", ["kp_0", "kp0", "KP_0"])
def test_a_key_in_the_settings_file_works_by_any_of_its_names(launch, tmp_path, name):
    (tmp_path / "data").mkdir()
    settings = {"format": 1, "controls": {"keyboard": {"punch": [name]}}}
    (tmp_path / "data" / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    game = launch("--level", level_file(tmp_path))
    game.get_ready()
    game.press("kp_0")
    assert game.world.hero.state == "punch"
    controls = game.services.controls
    assert controls.key_label(controls.for_action(Action.PUNCH)[0].name) == "Num 0"


@pytest.mark.parametrize(
    ("has_lock", "mod", "selected"), [(True, 0, 1), (True, pygame.KMOD_NUM, 0), (False, 0, 0)]
)
def test_the_number_pad_works_menus_only_with_num_lock_off(
    game, monkeypatch, has_lock, mod, selected
):
    monkeypatch.setattr("scottfu.platform.desktop.keys._HAS_NUM_LOCK", has_lock)
    for key in ("kp_2", "kp_2", "kp_8"):
        tap(game, key, mod=mod)
    assert game.scene.menu.selected == selected


def test_the_number_pad_walks_unless_its_key_is_bound(street, monkeypatch):
    monkeypatch.setattr("scottfu.platform.desktop.keys._HAS_NUM_LOCK", True)
    tap(street, "kp_4")
    assert street.world.hero.x == 298_00
    street.services.controls.apply(ControlSettings(keyboard={"kick": ("kp_4",)}))
    tap(street, "kp_4")
    assert (street.world.hero.x, street.world.hero.state) == (298_00, "kick")


@pytest.mark.parametrize(("mod", "moves"), [(0, [0, -1]), (pygame.KMOD_NUM, [0, 0])])
def test_the_number_pad_walks_player_2_of_a_shared_keyboard(game, monkeypatch, mod, moves):
    monkeypatch.setattr("scottfu.platform.desktop.keys._HAS_NUM_LOCK", True)
    controls = game.services.controls
    controls.seat(Seat(Device.KEYBOARD), Seat(Device.KEYBOARD))
    game.down("kp_4", mod)
    game.wait()
    assert [each.take().move for each in controls.command_builders] == moves
    game.up("kp_4")
    game.wait()
    assert [each.take().move for each in controls.command_builders] == [0, 0]


def test_caps_lock_and_escape_swap_with_the_system(street):
    tap(street, "escape", pygame.K_CAPSLOCK)
    assert street.screen == "Play"
    tap(street, "capslock", pygame.K_ESCAPE)
    assert street.screen == "Pause"
    tap(street, "capslock", pygame.K_ESCAPE)
    assert street.screen == "Play"


def test_caps_lock_made_into_ctrl_kicks(street):
    tap(street, "capslock", pygame.K_LCTRL)
    assert street.world.hero.state == "kick"


def test_the_number_pad_does_the_editors_shortcuts(game, monkeypatch):
    monkeypatch.setattr("scottfu.platform.desktop.keys._HAS_NUM_LOCK", True)

    def chord(key, mod):
        return chord_of(*presses_of(game, key, mod), game.services.controls)

    assert chord("kp_7", 0) == "home"
    assert chord("kp_4", pygame.KMOD_LSHIFT) == "shift+left"
    assert chord("kp_period", pygame.KMOD_NUM) == "kp_period"
