"""The game's own picture and sound, run on every tick with no window or loudspeaker."""

import logging
import os
from functools import cache
from logging.handlers import BufferingHandler
from random import Random
from typing import NamedTuple

from scottfu.audio.mixer import Audio
from scottfu.data.capabilities import Capabilities
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.geometry import CANVAS_SIZE, WIDTH
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.steps import finish
from scottfu.input.controls import Controls
from scottfu.platform.desktop.audio import open_audio
from scottfu.platform.desktop.input_devices import SdlInputDevices
from scottfu.platform.desktop.software.canvas import SoftwareCanvas
from scottfu.platform.desktop.software.pixels import blank
from scottfu.platform.desktop.window import SdlWindow
from scottfu.sim.world import World
from scottfu.storage.settings import VideoSettings
from scottfu.ui.aids import ViewAids
from scottfu.view.assets import load_assets
from scottfu.view.hud.tutorial_prompts import TutorialPrompts
from scottfu.view.level.scenery import SceneryCache
from scottfu.view.world_view import WorldView

_FINALE_TICKS = 5 * TICKS_PER_SECOND
_INSPECTS_EVERY_TICKS = 50
_WHOLE_EVERY_GAMES = 10
_STRIP = (WIDTH, 2)
"""The canvas of the others. It takes every drawing call, and saves SDL filling in the pixels."""
_MOST_WARNINGS = 1000


class _Devices(NamedTuple):
    audio: Audio
    controls: Controls
    sheet_cache: SheetCache
    warnings: BufferingHandler
    """The game plays on without a sound that it lacks, and only logs it."""


class Screen:
    """Shows one game."""

    def __init__(self, seed: int) -> None:
        self._devices = devices()
        self._random = Random(seed)
        self._canvas = SoftwareCanvas(
            blank(_STRIP if seed % _WHOLE_EVERY_GAMES else CANVAS_SIZE, opaque=True)
        )
        self._showing: tuple[World, WorldView, TutorialPrompts] | None = None

    def fault_in(self, world: World) -> str | None:
        """Shows the tick that has just been played and, after the last one, the finale."""
        audio, controls, sheet_cache, warnings = self._devices
        if self._showing and self._showing[0] is world:
            _, view, tutorial_prompts = self._showing
            view.update(world.events)
            tutorial_prompts.update()
        else:
            finish(load_assets(world, _sceneries, sheet_cache, audio))
            aids = ViewAids(self._random.choice((True, False)), self._random.choice((True, False)))
            view = WorldView(
                world, _sceneries.get, sheet_cache, audio, controls.rumble, lambda: aids
            )
            view.calm = self._random.choice((True, False))
            tutorial_prompts = TutorialPrompts(world, controls, audio)
            self._showing = world, view, tutorial_prompts
            audio.music(world.stage.level.music)
        self._present(world, view, tutorial_prompts)
        for _ in range(_FINALE_TICKS if world.outcome else 0):
            view.update(())
            tutorial_prompts.update()
            self._present(world, view, tutorial_prompts)
        logged = [record.getMessage() for record in warnings.buffer]
        warnings.flush()
        return f"tick {world.tick}: {'; '.join(logged)}" if logged else None

    def _present(self, world: World, view: WorldView, tutorial_prompts: TutorialPrompts) -> None:
        inspecting = world.tick % _INSPECTS_EVERY_TICKS == 0
        view.draw(self._canvas, self._random.random(), inspecting=inspecting)
        tutorial_prompts.draw(self._canvas)
        self._devices.audio.update()


_sceneries = SceneryCache()


@cache
def devices() -> _Devices:
    # SDL would otherwise swallow the signal by which a pool ends its workers.
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    warnings = BufferingHandler(_MOST_WARNINGS)
    warnings.setLevel(logging.WARNING)
    logging.getLogger("scottfu").addHandler(warnings)
    controls = Controls(
        SdlInputDevices(SdlWindow(VideoSettings(quality="low"))), Capabilities(), print
    )
    return _Devices(Audio(open_audio()), controls, SheetCache(), warnings)
