"""What every installed copy of the game must be able to do."""

import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from scottfu.data.catalog import GAME_ROOT
from tests.desktop import eventually, read_scores
from tests.driver import level_file

SIMULATE = ("simulate", "--mode", "classic", "--bot", "novice", "--runs", "2", "--ticks", "3000")
# Given a frozen game's `babel` folder, Babel reads that and none of its own data.
IN_EACH_LANGUAGE = """
import sys, datetime, babel.core, babel.localedata
from scottfu.data.languages import known_codes, load_language
from scottfu.language import _, all_of, full_date, number, use
for folder in sys.argv[1:]:
    babel.core.__file__, babel.localedata._dirname = f"{folder}/core.py", f"{folder}/locale-data"
for code in known_codes():
    use(load_language(code))
    day = full_date(datetime.date(2026, 9, 3))
    print(ascii([code, _("HIGH SCORES"), number(1234567), day, all_of("abc")]))
"""


def run(*command, **how):
    done = subprocess.run(
        list(map(str, command)), input="", capture_output=True, text=True, timeout=600, **how
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def assert_simulates_like_the_checkout(program, **how):
    theirs = run(*program, *SIMULATE, **how)
    ours = run(sys.executable, "-m", "scottfu", *SIMULATE)
    assert len(ours.splitlines()) == 2
    assert list(map(json.loads, theirs.splitlines())) == list(map(json.loads, ours.splitlines()))


def assert_speaks_like_the_checkout(python, *babel_folder, **how):
    theirs = run(python, "-c", IN_EACH_LANGUAGE, *babel_folder, **how)
    assert theirs == run(sys.executable, "-c", IN_EACH_LANGUAGE)
    assert ascii(["1.234.567", "03.09.2026", "a, b und c"])[1:] in theirs


def assert_frozen_with_every_language(folder, modules):
    catalogs = sorted((GAME_ROOT / "assets/locale").glob("*.mo"))
    bundled = sorted((folder / "_internal/scottfu/assets/locale").iterdir())
    assert [each.read_bytes() for each in bundled] == [each.read_bytes() for each in catalogs]
    assert {"babel.numbers", "babel.dates", "babel.lists", "babel.plural"} <= set(modules)
    assert_speaks_like_the_checkout(sys.executable, folder / "_internal/babel")


def assert_two_copies_play_online(program, **how):
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        room = (f"127.0.0.1:{probe.getsockname()[1]}", "--code", "7K2M-Q9XD-4HTB")
    sides = (
        ("--stage", 1, "--players", 2, "--ticks", 300, "--bot", "expert", "--host", *room),
        ("--bot", "masher", "--join", *room),
    )
    with ThreadPoolExecutor() as both:
        host, guest = both.map(
            lambda side: json.loads(run(*program, "simulate", *side, **how)), sides
        )
    assert host["checksum"] == guest["checksum"]
    assert "rollbacks" in guest


def pass_the_welcome(screen, program, folder, *, data=None, **how):
    """A first launch: turns larger text on, goes on to the title, and quits from there."""

    def settings():
        file = (data or folder) / "settings.json"
        return json.loads(file.read_text("utf-8")) if file.exists() else {}

    flags = () if data else ("--data-dir", ".")
    game = screen.start_game(*flags, program=program, cwd=folder, **how)
    # Keys that come while the window is still being set up may be lost.
    screen.xdotool("sleep", 2, "key", "--delay", 100, "Down", "Down", "Return")
    assert eventually(settings)["video"]["larger_text"] and not settings()["welcomed"]
    screen.xdotool("key", "Escape")
    eventually(lambda: settings()["welcomed"])
    screen.xdotool("key", "--delay", 100, "Escape", "Return")
    assert game.wait(30) == 0


def win_a_level(screen, program, folder, *, keys=("Control_L", "Shift_L"), data=None, **how):
    """Walks up to a thug who blocks the way, knocks him out with `keys`, and walks to the goal.

    `data` is where the game keeps its files unasked; without it, they go in `folder`.
    """

    def count(what):
        return (read_scores(data or folder) or {}).get("statistics", {}).get(what, 0)

    def won():
        for key in keys:
            screen.xdotool("key", key, "sleep", 0.8)
        return count("games") > before["games"]

    before = {what: count(what) for what in ("games", "victories", "knockouts")}
    level_file(folder, [("thug", 570)], start=480, length=640)
    flags = ("--level", "level.json", "--seed", 1, *(() if data else ("--data-dir", ".")))
    game = screen.start_game(*flags, program=program, cwd=folder, **how)
    screen.xdotool("keydown", "Right")
    eventually(won, 90)
    screen.xdotool("keyup", "Right")
    screen.close_window()
    assert game.wait(30) == 0
    gained = {what: count(what) - number for what, number in before.items()}
    assert gained == dict.fromkeys(before, 1), gained
