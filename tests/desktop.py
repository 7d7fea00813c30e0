"""A private X display with a window manager, for tests that need a real window and real keys."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest

ERROR_BOX = "Scott Fu has stopped"

_NEEDED = ("Xvfb", "xdotool", "openbox", "import")


def eventually(probe, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


class Desktop:
    def __init__(self, exits, size):
        self._exits = exits
        self.environment = dict(os.environ)
        # Without -noreset, the server drops a client that connects as the last one leaves.
        command = ["Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-noreset"]
        command += ["-screen", 0, f"{size}x24"]
        number = self.start(command, stdout=subprocess.PIPE).stdout.readline().decode().strip()
        self.environment |= {
            "DISPLAY": f":{number}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_RENDER_DRIVER": "software",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        manager = self.start(["openbox", "--startup", "echo ready"], stdout=subprocess.PIPE)
        assert b"ready\n" in manager.stdout, "the window manager did not start"

    def start(self, command, **how):
        process = subprocess.Popen(list(map(str, command)), env=self.environment, **how)
        self._exits.enter_context(process)
        self._exits.callback(process.terminate)
        return process

    def start_game(self, *flags, program=(sys.executable, "-m", "scottfu"), **how):
        game = self.start([*program, *flags], **how)
        self.wait_for_window("Scott Fu")
        return game

    def wait_for_window(self, title):
        def active():
            found = self.xdotool("getactivewindow", "getwindowname")
            assert found == title or found != ERROR_BOX, "the game has stopped; see its log"
            return found == title

        eventually(active, 90)

    def window_size(self):
        words = self.xdotool("getactivewindow", "getwindowgeometry").split()
        return tuple(map(int, words[-1].split("x"))) if words else None

    def close_window(self):
        self.xdotool("key", "alt+F4")

    def photograph(self, file, window="root"):
        subprocess.run(
            ["import", "-window", window, "-depth", "8", file], env=self.environment, check=True
        )

    def xdotool(self, *words):
        done = subprocess.run(
            ["xdotool", *map(str, words)], env=self.environment, capture_output=True, text=True
        )
        return done.stdout.strip()


def read_scores(folder):
    file = folder / "scores.json"
    return json.loads(file.read_text("utf-8")) if file.exists() else None


@contextmanager
def desktop(size="1600x900"):
    if missing := [program for program in _NEEDED if not shutil.which(program)]:
        if os.environ.get("CI") and sys.platform == "linux":
            pytest.fail(f"CI must have {', '.join(missing)}")
        pytest.skip(f"needs {', '.join(missing)}")
    with ExitStack() as exits:
        yield Desktop(exits, size)
