"""A real X keyboard with a French layout, and with Caps Lock and Esc swapped."""

import json
import subprocess
import sys

from tests.desktop import desktop

X_KEYCODES = {"escape": 9, "w": 25, "a": 38, "capslock": 66, "numlock": 77, "kp_8": 80}


def test_keys_go_by_place_show_their_own_letters_and_follow_the_systems_swaps():
    with desktop() as screen:
        screen.environment["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        # The server takes its layout from the first keyboard that types, so this one goes first.
        screen.xdotool("key", "shift")
        assert screen.start(["setxkbmap", "fr", "-option", "caps:swapescape"]).wait(30) == 0
        program = (sys.executable, "-m", "tests.key_probe")
        probe = screen.start_game(program=program, stdout=subprocess.PIPE)
        places = ("w", "a", "capslock", "escape", "kp_8", "numlock", "kp_8")
        screen.xdotool("key", *(f"{X_KEYCODES[place]:02}" for place in places))
        screen.close_window()
        pressed = [json.loads(line) for line in probe.communicate(timeout=30)[0].splitlines()]
    assert pressed[: len(places)] == [
        ["w", "Z", None],
        ["a", "Q", None],
        ["escape", "Esc", None],
        ["capslock", "Caps Lock", None],
        ["kp_8", "Num 8", "up"],
        ["numlockclear", "Num Lock", None],
        ["kp_8", "Num 8", None],
    ]
