"""What a frame costs: all of it with no GPU, and the processor's part of it with one."""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from statistics import median
from time import perf_counter

from msgspec.structs import replace

from scottfu.app.app import App
from scottfu.cli.bench.fights import stages
from scottfu.cli.bench.playing import Cost, measure
from scottfu.cli.bench.timing import milliseconds
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import CANVAS_SIZE
from scottfu.language import ENGLISH
from scottfu.platform.desktop.platform import DesktopPlatform
from scottfu.platform.desktop.window import NoDisplayError, SdlWindow
from scottfu.storage.player_data import PlayerData
from scottfu.storage.settings import Quality, VideoSettings

_BASELINE_LAYERS, _BASELINE_FRAMES = 5, 60
_WINDOW = (1920, 1080)
_ONE_PIXEL = (0, 0, 1, 1)


def whole_frames() -> tuple[list[Cost], float]:
    """With no GPU: each case's cost, and the baseline."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    costs, baselines = [], []
    with game_at("low") as (app, window):
        for case in stages():
            baselines += _baselines(window.canvas)
            # Not shown: that is a wait for the display, and scaling that its GPU may do.
            costs.append(measure(app, case, lambda app: app.paint(0.5), perf_counter))
    return costs, round(median(baselines), 3)


def processor_frames() -> list[Cost]:
    """At high quality and 1080p, less the rasterising. Empty if there is no such renderer."""
    os.environ.pop("SDL_RENDER_DRIVER", None)
    # Elsewhere a renderer needs a real window.
    os.environ["SDL_VIDEODRIVER"] = "offscreen" if sys.platform == "linux" else ""
    # Mesa's stand-in for a GPU rasterises on other threads. Windows times a thread too coarsely.
    clock = perf_counter if sys.platform == "win32" else time.thread_time
    with suppress(NoDisplayError), game_at("high") as (app, window):
        window.size = _WINDOW
        window.show()
        if window.canvas.quality == "high":
            return [measure(app, case, paint_unseen, clock) for case in stages()]
    return []


def paint_unseen(app: App) -> None:
    """Makes every call of a frame, down to the driver, which rasterises one pixel of it."""
    window = app.services.window
    assert isinstance(window, SdlWindow)
    with window.canvas.clipped(_ONE_PIXEL):
        app.paint(0.5)
    window.display.flush()


@contextmanager
def game_at(quality: Quality) -> Iterator[tuple[App, SdlWindow]]:
    with tempfile.TemporaryDirectory() as folder:
        data = PlayerData(Path(folder))
        data.settings.change(lambda now: replace(now, video=VideoSettings(quality=quality)))
        platform = DesktopPlatform(data)
        with closing(App(platform, data, seed=1, language=ENGLISH.code)) as app:
            yield app, platform.window


def _baselines(canvas: Canvas) -> list[float]:
    layers = [new_layer(CANVAS_SIZE) for _ in range(_BASELINE_LAYERS)]
    for index, layer in enumerate(layers):
        layer.fill((50 * index, 100, 200, 128))
    placed = [(layer, (0, 0)) for layer in layers]
    return [milliseconds(lambda: canvas.draw_all(placed)) for _ in range(_BASELINE_FRAMES)]
