"""Real keys in a real window."""

import time

import pytest

from tests.desktop import desktop, eventually, read_scores
from tests.driver import level_file


@pytest.mark.long
def test_real_keys_beat_a_thug_walk_to_the_goal_and_enter_a_name(tmp_path):
    level = level_file(tmp_path, [("thug", 570)], start=480, length=640)

    def entries():
        tables = (read_scores(tmp_path) or {}).get("tables", [])
        return [entry for table in tables for entry in table["entries"]]

    with desktop() as screen:
        game = screen.start_game("--level", level, "--seed", 1, "--data-dir", tmp_path)
        screen.xdotool("keydown", "Right")
        # He walks only between blows.
        blows = ("key", "Control_L", "sleep", 0.6, "key", "Shift_L", "sleep", 0.6)
        eventually(lambda: screen.xdotool(*blows) or entries())
        screen.xdotool("keyup", "Right")

        def name_is_in():
            # Each Return moves on a screen, and only name entry takes any notice of the letters.
            screen.xdotool("type", "bob")
            screen.xdotool("key", "Return")
            time.sleep(0.6)
            return entries()[0]["name"] == "bob"

        eventually(name_is_in)
        screen.xdotool("key", "Left", "Return")
        assert game.wait(20) == 0

    assert entries()[0]["won"]
    assert read_scores(tmp_path)["statistics"]["knockouts"] == 1
