"""Runs as a real second copy of the game's storage: `python -m tests.storage_processes`."""

import os
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from scottfu.storage.player_data import PlayerData
from scottfu.storage.scores import Board, Entry, Statistics

# The steps of a write. The process is killed just before each.
DISK_CALLS = {"open", "write", "flush", "fsync", "flock", "replace", "rename", "unlink"}
DISK_MODULES = {"posix", "io", "_io", "fcntl"}


def mark(data, which, number):
    """Makes a change to the scores or the settings that `mark_in` can find again."""
    if which == "scores":
        data.scores.change(lambda old: replace(old, statistics=Statistics(games=number)))
    else:
        data.settings.change(
            lambda old: replace(old, video=replace(old.video, window_width=640 + number))
        )


def mark_in(data, which):
    if which == "scores":
        return data.scores.value.statistics.games
    return (data.settings.value.video.window_width or 640) - 640


def die_at(step):
    calls = count()

    def watch(frame, event, function):
        if event == "c_call" and function.__name__ in DISK_CALLS:
            module = function.__module__ or type(function.__self__).__module__
            if module in DISK_MODULES and next(calls) == step:
                os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)


def kill_at_every_step(folder, which, number):
    """Leaves a copy of `folder` for each step at which a process was killed, then a whole run."""
    for step in count():
        copy = shutil.copytree(folder, folder.with_name(f"step-{step:03}"))
        if (child := os.fork()) == 0:
            die_at(step)
            mark(PlayerData(copy), which, int(number))
            os._exit(0)
        ending = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if ending != -signal.SIGKILL:
            sys.exit(ending)


def play_games(folder, player, games):
    data = PlayerData(folder)
    print("ready", flush=True)
    sys.stdin.readline()
    for number in range(int(games)):
        entry = Entry(player, 100, "Scott", "2026-01-01", id=f"{player}{number}")
        board = Board("classic", level=f"{number // 5}")
        data.scores.change(lambda s, b=board, e=entry: s.with_game(b, b.level, e, 1, 1))
        data.scores.change(lambda s: s.with_statistics(Statistics(games=1)))
        data.settings.change(lambda s: replace(s, audio=replace(s.audio, music=s.audio.music - 1)))
    data.flush()


if __name__ == "__main__":
    job, folder, *details = sys.argv[1:]
    {"kill": kill_at_every_step, "play": play_games}[job](Path(folder), *details)
