"""The measurements. Each starts the game as its command does, most with SDL's dummy drivers."""

import os
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

os.environ |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

from scottfu.app import loop
from scottfu.app.app import App
from scottfu.cli.arguments import parse
from scottfu.cli.bench.frames import paint_unseen
from scottfu.cli.play import start
from scottfu.data.levels import own_stage
from scottfu.data.rules import TICKS_PER_SECOND, load_rules
from scottfu.gfx import garbage
from scottfu.input.actions import Action, Press
from scottfu.platform.desktop.gpu.canvas import GpuCanvas
from scottfu.platform.desktop.window import SdlWindow
from scottfu.screens.menus.survival import RunResults
from scottfu.screens.play.credits import Credits
from scottfu.session.modes import Mode
from tools.footprint.autopilot import fly

_LARGEST_WINDOW = (3840, 2160)
_MINUTE = 60 * TICKS_PER_SECOND
_SETTLING_SECONDS, _IDLE_SECONDS = 15, 5


def waits(app: App) -> None:
    for number in range(1, len(load_rules("story").tuning.levels) + 1):
        app.flow.title()
        app.services.sheet_cache.keep_only(())
        _show(app)
        started = time.perf_counter()
        app.flow.play(own_stage("story", number))
        _run_until_loaded(app)
        print(f"Title to stage {number}: {time.perf_counter() - started:.2f} s")
    app.flow.title()
    app.flow.game.begin(Mode.of(own_stage("story", 1), seed=1))
    while app.load_step():
        pass
    started = time.perf_counter()
    app.stack.handle(Press(frozenset({Action.BACK})))
    _run_until_loaded(app)
    print(f"Opening comic to stage 1: {time.perf_counter() - started:.2f} s")


def idle(app: App) -> None:
    app.flow.play(own_stage("story", 1))
    print(f"Playing: {_share_of_a_core(app):.1%} of a core")
    app.stack.handle(Press(frozenset({Action.PAUSE})))
    print(f"Paused: {_share_of_a_core(app):.1%} of a core")


def minimised(app: App) -> None:
    app.flow.play(own_stage("story", 1))
    _show(app)
    window = app.services.window
    assert isinstance(window, SdlWindow)
    window.minimize()
    share = _share_of_a_core(app)
    if app.services.window.visible:
        raise SystemExit("this desktop did not minimise the window")
    print(f"Minimised: {share:.1%} of a core")


def campaign(app: App) -> None:
    app.flow.play(own_stage("story", 1))
    for ticks, _ in enumerate(islice(fly(app), 60 * _MINUTE)):
        if isinstance(app.stack.top, Credits):
            print(f"Peak over the campaign: {_mebibytes('VmHWM')} MiB in {ticks // _MINUTE} min")
            return
    raise SystemExit("the bot did not finish the campaign in an hour")


def survival(app: App) -> None:
    for minutes in _an_hour_of_survival(app, fly(app)):
        now, peak = _mebibytes("VmRSS"), _mebibytes("VmHWM")
        print(f"Survival at {minutes} min: {now} MiB, peak {peak} MiB")


def textures(app: App) -> None:
    window = app.services.window
    assert isinstance(window, SdlWindow)
    app.services.preferences.change("video", quality="high")
    window.size = _LARGEST_WINDOW
    window.show()
    # SDL makes the window anew for OpenGL, and the loss of focus would pause the game.
    app.read_input()
    if not isinstance(canvas := window.canvas, GpuCanvas):
        raise SystemExit("this machine has no OpenGL")
    for minutes in _an_hour_of_survival(app, fly(app, paint_unseen)):
        held, resident = canvas.textures.used >> 20, _mebibytes("VmRSS")
        print(f"Survival at {minutes} min: {held} MiB of textures, {resident} MiB in all")


def _an_hour_of_survival(app: App, flight: Iterator[None]) -> Iterator[int]:
    """Yields the minutes at each tenth one."""
    app.flow.survival.begin()
    for ticks, _ in enumerate(islice(flight, 60 * _MINUTE), 1):
        if isinstance(app.stack.top, RunResults):
            app.flow.survival.begin()
        if ticks % (10 * _MINUTE) == 0:
            yield ticks // _MINUTE


def _run_until_loaded(app: App) -> None:
    """Through the real loop, so that the frames of the progress bar are counted."""

    def sleep(seconds: float) -> None:
        app.running = app.loading
        time.sleep(seconds)

    app.running = True
    loop.run(app, sleep=sleep)


def _show(app: App) -> None:
    app.finish_loading()
    app.tick()
    app.draw(0)


def _share_of_a_core(app: App) -> float:
    def run_for(seconds: float) -> None:
        app.running = True
        threading.Timer(seconds, app.stop).start()
        loop.run(app)

    run_for(_SETTLING_SECONDS)
    before = time.process_time()
    run_for(_IDLE_SECONDS)
    return (time.process_time() - before) / _IDLE_SECONDS


def _mebibytes(field: str) -> int:
    lines = Path("/proc/self/status").read_text(encoding="ascii").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) >> 10


if __name__ == "__main__":
    probes = {
        each.__name__: each for each in (waits, idle, minimised, campaign, survival, textures)
    }
    probe = probes[sys.argv[1]]
    if probe is not minimised:
        os.environ["SDL_VIDEODRIVER"] = "offscreen" if probe is textures else "dummy"
    with tempfile.TemporaryDirectory() as folder:
        garbage.collect_only_when_asked()
        game = start(parse(["--data-dir", folder, "--seed", "1"]))
        game.title_flow.show()
        probe(game)
        game.close()
