"""A player of 0.1.0, and what must still be there once today's package is installed over it."""

import filecmp
import json
import os
import shutil
from pathlib import Path

from tests.desktop import eventually
from tests.packages.trial import run, win_a_level
from tests.storage.test_stored_samples import RELEASED, holds_all_of

OLDER = "0.1.0"
_SAVE = "saves/slot-1.json"


def released_package(pattern):
    """From the folder that `.ci/upgrade` has built. With none, a test makes a small stand-in."""
    if folder := os.environ.get("OLDER_PACKAGES"):
        [found] = Path(folder).glob(pattern)
        return found
    return None


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def assert_holds_only(installed, built, *besides):
    """Nothing of the older release is left, under a name of its own or one of today's."""
    names = files_in(built)
    assert files_in(installed) == names | set(map(Path, besides))
    assert filecmp.cmpfiles(installed, built, names, shallow=False)[1:] == ([], [])


class Veteran:
    """Has scores, settings, levels and a saved game in `data`, where the game looks unasked."""

    def __init__(self, screen, program, folder, data, **how):
        self._screen, self._program, self._folder, self._how = screen, program, folder, how
        self._data = data
        if data.exists():
            shutil.move(data, folder / "data of an earlier test")
        shutil.copytree(RELEASED, data, ignore=shutil.ignore_patterns("stage-*", ".*"))
        shutil.copy(RELEASED / "saves/stage-3-checkpoint-1.json", data / _SAVE)
        self._had = self._files()

    def play_the_older_release(self):
        version = run(*self._program, "--version", env=self._screen.environment)
        assert version.strip() == f"Scott Fu {OLDER}"
        win_a_level(self._screen, self._program, self._folder, data=self._data, **self._how)
        self._had = self._files()

    def assert_nothing_was_touched(self):
        assert self._files() == self._had

    def assert_carries_on(self):
        """Passes the first launch's screen, continues the saved game, saves it, and leaves."""

        def welcomed():
            return self._now("settings.json").get("welcomed")

        screen = self._screen
        game = screen.start_game(program=self._program, cwd=self._folder, **self._how)
        # Keys that come while the window is still being set up may be lost.
        screen.xdotool("sleep", 2)
        if not welcomed():
            screen.xdotool("key", "Escape")
            eventually(welcomed)
        # A game that is left while it is still loading has nothing new to save.
        for seconds in (3, 9, 27):
            screen.xdotool("key", "--delay", 200, "Return", "Return", "sleep", seconds)
            screen.xdotool("key", "--delay", 200, "Escape", "Up", "Return", "sleep", 0.5)
            if self._now(_SAVE) != self._then(_SAVE):
                break
        screen.close_window()
        assert game.wait(60) == 0

        # The game has written each of these afresh, from what it had read.
        settings, scores, save = map(self._now, ("settings.json", "scores.json", _SAVE))
        assert [each["format"] for each in (settings, scores, save)] == [2, 2, 2], (settings, save)
        assert holds_all_of(settings, self._then("settings.json"))
        earlier = self._then("scores.json")
        assert holds_all_of(scores["tables"], earlier["tables"])
        assert scores["statistics"]["victories"] == earlier["statistics"]["victories"]
        earlier = self._then(_SAVE)
        assert (save["stage"], save["reached"]) == (earlier["stage"], earlier["reached"])
        for key in ("checkpoint", "lives", "score", "captive"):
            assert holds_all_of(save["bookmark"][key], earlier["bookmark"][key])
        levels = {name: each for name, each in self._had.items() if name.startswith("levels/")}
        assert len(levels) == 3 and levels.items() <= self._files().items()
        assert not list(self._data.rglob("*.damaged*"))

    def _files(self):
        return {name.as_posix(): (self._data / name).read_bytes() for name in files_in(self._data)}

    def _then(self, name):
        return json.loads(self._had[name])

    def _now(self, name):
        return json.loads((self._data / name).read_bytes())
