"""`python -m tools.film --stage N --fight N --out FILE`: a bot's fight, as a sheet of frames."""

import argparse
import os
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import get_args

import pygame

from scottfu.audio.mixer import Audio
from scottfu.bots.autoplay import autoplay
from scottfu.bots.registry import BOTS, make_bot
from scottfu.data.capabilities import Capabilities
from scottfu.data.levels import load_stage, own_stage
from scottfu.data.media.scenery import load_layout
from scottfu.data.progress import fresh
from scottfu.data.rules import load_rules
from scottfu.gfx.backend import graphics
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import HEIGHT, WIDTH
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.steps import Steps, finish
from scottfu.input.controls import Controls
from scottfu.platform.desktop.input_devices import SdlInputDevices
from scottfu.platform.desktop.software.pixels import stretched
from scottfu.platform.desktop.window import SdlWindow
from scottfu.session.modes import Mode
from scottfu.session.session import Session
from scottfu.sim.level import progression
from scottfu.sim.level.plan import Arena
from scottfu.sim.world import World
from scottfu.storage.settings import Quality, VideoSettings
from scottfu.ui.aids import ViewAids
from scottfu.view.assets import load_assets
from scottfu.view.level.scenery import Scenery, SceneryCache
from scottfu.view.viewport import GROUND
from scottfu.view.world_view import WorldView
from tools.soak.games import TICKS_A_STAGE

SHEET_WIDTH = 1920

_WALL, _FLOOR = (128, 128, 128), (104, 104, 104)


class GreyScenery(Scenery):
    """Flat grey in place of a setting, which leaves a stage with only its shape and its cast."""

    def __init__(self, name: str) -> None:
        self.surface, self._made_by = load_layout(name).surface, graphics()

    def draw_back(self, canvas: Canvas, *_place: object, **_how: object) -> None:
        canvas.fill(_WALL)

    def draw_floor(self, canvas: Canvas, camera_x: float, tick: float, rise: int) -> None:
        canvas.fill(_FLOOR, (0, GROUND + rise, WIDTH, HEIGHT))

    def draw_front(self, canvas: Canvas, camera_x: float, tick: float, rise: int = 0) -> None:
        pass


class GreySceneries(SceneryCache):
    """Gives a `GreyScenery` for every setting."""

    def load(self, name: str, length_px: int) -> Steps[Scenery]:
        yield 1
        return GreyScenery(name)


def open_window(quality: Quality, width: int = SHEET_WIDTH) -> SdlWindow:
    """One that is never seen. With no GPU, Mesa stands in for it."""
    os.environ["SDL_VIDEODRIVER"] = "dummy" if quality == "low" else "offscreen"
    window = SdlWindow(VideoSettings(vsync=False, quality=quality))
    if window.canvas.quality != quality:
        raise SystemExit(f"this machine cannot draw at {quality} quality")
    window.size = width, width * HEIGHT // WIDTH
    window.show()
    return window


def frames(options: argparse.Namespace) -> Iterator[pygame.Surface]:
    """With a fight, the bot starts at the checkpoint before it, and is filmed once it begins."""
    window, audio, sheet_cache = open_window(options.quality), Audio(None), SheetCache()
    controls = Controls(SdlInputDevices(window), Capabilities(), print)
    stage = load_stage(options.level) if options.level else own_stage("story", options.stage)
    session = Session(Mode(stage, fresh(options.hero), options.seed))
    world, sceneries = session.world, GreySceneries() if options.grey else SceneryCache()
    arena = None if options.fight is None else _go_to_fight(world, options.fight)
    finish(load_assets(world, sceneries, sheet_cache, audio))
    aids = partial(ViewAids, options.high_contrast, options.captions)
    view, ticks = WorldView(world, sceneries.get, sheet_cache, audio, controls.rumble, aids), 0
    for _ in autoplay(session, partial(make_bot, options.bot, options.seed), TICKS_A_STAGE):
        view.update(world.events)
        if ticks or arena is None or world.arena is arena:
            ticks += 1
            if ticks >= options.skip and ticks % options.every == 0:
                view.draw(window.canvas, 1)
                yield window.display.picture().copy()


def _go_to_fight(world: World, number: int) -> Arena:
    plan = world.plan
    if not 1 <= number <= len(plan.arenas):
        raise SystemExit(f"that stage has fights 1 to {len(plan.arenas)}")
    arena = plan.arenas[number - 1]
    rooms = {n for n, each in enumerate(plan.sections) if each.left <= arena.left < each.right}
    x = min(
        (e.x for e in plan.doorways if e.room in rooms), default=(arena.left + arena.right) // 2
    )
    progression.start_at(world, max(n for n, stop in enumerate(plan.stops) if not n or stop.x < x))
    return arena


def _spread(shots: list[pygame.Surface], most: int) -> list[pygame.Surface]:
    """The middle one of each equal share."""
    count = min(most, len(shots))
    return [shots[(2 * share + 1) * len(shots) // (2 * count)] for share in range(count)]


def main() -> None:
    tuning = load_rules("story").tuning
    parser = argparse.ArgumentParser(description="Film a bot's fight in Story.")
    parser.add_argument("--stage", type=int, choices=range(1, len(tuning.levels) + 1), default=1)
    parser.add_argument("--level", type=Path, help="a level file, in place of a stage")
    parser.add_argument("--fight", type=int, help="counted from 1; without it, from the start")
    parser.add_argument("--hero", choices=tuning.heroes, default=tuning.heroes[0])
    parser.add_argument("--bot", choices=BOTS, default="expert")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--skip", type=int, default=0, help="ticks before the first frame")
    parser.add_argument("--every", type=int, default=45, help="ticks between frames")
    parser.add_argument("--frames", type=int, default=15)
    parser.add_argument("--columns", type=int, default=3, help="one gives frames of 1080p")
    parser.add_argument("--quality", choices=get_args(Quality), default="low")
    parser.add_argument("--whole", action="store_true", help="spread the frames over the stage")
    parser.add_argument("--grey", action="store_true", help="flat grey in place of the scenery")
    parser.add_argument("--high-contrast", action="store_true")
    parser.add_argument("--captions", action="store_true")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()
    if min(options.every, options.frames, options.columns) < 1:
        parser.error("--every, --frames and --columns must be 1 or more")
    columns = min(options.frames, options.columns)
    size = width, height = SHEET_WIDTH // columns, SHEET_WIDTH // columns * HEIGHT // WIDTH
    taken = islice(frames(options), None if options.whole else options.frames)
    shots = _spread([stretched(each, size) for each in taken], options.frames)
    if not shots:
        raise SystemExit("the game was over before the first frame")
    sheet = pygame.Surface((width * columns, height * -(-len(shots) // columns)))
    for number, shot in enumerate(shots):
        sheet.blit(shot, (number % columns * width, number // columns * height))
    pygame.image.save(sheet, options.out)


if __name__ == "__main__":
    main()
