"""`python -m tools.flashes`: how often the picture flashes in bot runs, calm and otherwise.

As in WCAG, a flash is a pair of opposite changes of a tenth of white's luminance, or into and out
of saturated red. It is a large one if a quarter of the screen does it.
"""

import argparse
from collections import deque
from functools import partial
from typing import get_args

import numpy as np
import pygame
from numpy.typing import NDArray

from scottfu.audio.mixer import Audio
from scottfu.bots.autoplay import autoplay
from scottfu.bots.registry import make_bot
from scottfu.data.levels import own_stage
from scottfu.data.progress import fresh
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.steps import finish
from scottfu.platform.desktop.software.pixels import stretched
from scottfu.platform.desktop.window import SdlWindow
from scottfu.session.modes import STORY, Mode
from scottfu.session.session import Session
from scottfu.sim.level import progression
from scottfu.sim.units import fixed
from scottfu.storage.settings import Quality
from scottfu.view.assets import load_assets
from scottfu.view.level.scenery import SceneryCache
from scottfu.view.world_view import WorldView
from tools.color_vision import LUMINANCE, Values, linear
from tools.film import open_window

CELLS = (80, 45)
SCENES = (
    (1, None),
    (3, "tunnel"),
    (4, "faulty_lights"),
    (4, "thunderstorm"),
    (4, None),
    (5, "lift_express"),
    (5, None),
    (7, "overhead_sign"),
    (9, "seek"),
    (9, None),
)
"""A stage, and the zone to start in or before. With none, it starts at the last checkpoint."""

_LARGE = 0.25
_LEAST_CHANGE, _BRIGHTEST_DARK = 0.1, 0.8
_SATURATED, _LEAST_RED_CHANGE = 0.8, 20 / 320
_LIGHT_OF = linear(np.arange(256))


class _Swings:
    """Counts, for each cell, the times in the last second that a measure of it has turned."""

    def __init__(self, least: float) -> None:
        self._least = least
        self._extreme: Values | None = None
        self._way = np.zeros(CELLS)
        self._recent: deque[NDArray[np.bool_]] = deque()
        self.counts = np.zeros(CELLS)

    def add(self, now: Values) -> None:
        extreme = now if self._extreme is None else self._extreme
        change = now - extreme
        goes_on = change * self._way > 0
        turns = ~goes_on & (abs(change) >= self._least)
        self._way = np.where(turns, np.sign(change), self._way)
        self._extreme = np.where(goes_on | turns, now, extreme)
        self._recent.append(turns & (np.minimum(now, extreme) < _BRIGHTEST_DARK))
        self.counts += self._recent[-1]
        if len(self._recent) > TICKS_PER_SECOND:
            self.counts -= self._recent.popleft()


class FlashMeter:
    """Give it a picture for each tick."""

    def __init__(self) -> None:
        self._light, self._red = _Swings(_LEAST_CHANGE), _Swings(_LEAST_RED_CHANGE)
        self.large_flashes = 0.0
        """The most in any second."""
        self.share_over_three = 0.0
        """The most of the screen that has flashed more than three times in any second."""

    def add(self, picture: pygame.Surface) -> None:
        light = _LIGHT_OF[pygame.surfarray.array3d(stretched(picture, CELLS))]
        red, rest = light[..., 0], light[..., 1] + light[..., 2]
        self._light.add(light @ LUMINANCE)
        self._red.add(np.where(red >= _SATURATED * (red + rest), red - rest, 0))
        flashes = np.maximum(self._light.counts, self._red.counts) / 2
        widely = float(np.quantile(flashes, 1 - _LARGE, method="higher"))
        self.large_flashes = max(self.large_flashes, widely)
        self.share_over_three = max(self.share_over_three, float(np.mean(flashes > 3)))


def measure(window: SdlWindow, number: int, zone: str | None, ticks: int) -> list[FlashMeter]:
    """Without the calm assist, and with it."""
    stage = own_stage(STORY, number)
    session = Session(Mode(stage, fresh(stage.rules.tuning.heroes[0]), 1))
    world, sceneries, sheets, audio = session.world, SceneryCache(), SheetCache(), Audio(None)
    x = next((e.x for e in stage.level.zones if e.kind == zone), stage.level.length)
    stops = (n for n, stop in enumerate(world.plan.stops) if not n or stop.x <= fixed(x + 100))
    progression.start_at(world, max(stops))
    finish(load_assets(world, sceneries, sheets, audio))
    views = [WorldView(world, sceneries.get, sheets, audio, lambda *_: None) for _ in range(2)]
    views[1].calm = True
    meters = [FlashMeter() for _ in views]
    for _ in autoplay(session, partial(make_bot, "expert", 1), ticks):
        for view, meter in zip(views, meters, strict=True):
            view.update(world.events)
            view.draw(window.canvas, 1)
            meter.add(window.display.picture())
    return meters


def main() -> None:
    parser = argparse.ArgumentParser(description="Count flashes in Story's likeliest scenes.")
    parser.add_argument("--seconds", type=int, default=15, help="of each scene")
    parser.add_argument("--quality", choices=get_args(Quality), default="low")
    options = parser.parse_args()
    window, worst = open_window(options.quality), 0.0
    print("Large flashes a second, and the share of the screen over three: usual, then calm")
    for number, zone in SCENES:
        usual, calm = measure(window, number, zone, options.seconds * TICKS_PER_SECOND)
        figures = (f"{e.large_flashes:5.1f} {e.share_over_three:5.1%}" for e in (usual, calm))
        print(f"Stage {number}, {zone or 'the end':14}", *figures, sep="   ", flush=True)
        worst = max(worst, calm.large_flashes)
    raise SystemExit(worst > 3)


if __name__ == "__main__":
    main()
