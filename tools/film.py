"""`python -m tools.film --stage N --fight N --out FILE`: a bot's fight, as a sheet of frames."""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import pygame

from scottfu.bots.autoplay import autoplay, new_session
from scottfu.bots.registry import BOTS, make_bot
from scottfu.data.rules import load_rules
from scottfu.data.tuning import NORMAL
from scottfu.gfx.geometry import CANVAS_SIZE
from scottfu.gfx.steps import finish
from scottfu.platform.desktop.software.canvas import SoftwareCanvas
from scottfu.sim.level import progression
from scottfu.view.level.scenery import SceneryCache
from scottfu.view.world_view import WorldView, load_assets
from tools.soak.games import TICKS_A_STAGE
from tools.soak.screen import devices

COLUMNS = 3
FRAME = (640, 360)


def frames(options: argparse.Namespace) -> Iterator[pygame.Surface]:
    """The bot starts at the checkpoint before the fight, and is filmed from when it begins."""
    audio, controls, sheet_cache, _ = devices()
    session = new_session("story", options.seed, (options.hero,), NORMAL, options.stage)
    world, sceneries = session.world, SceneryCache()
    if not 1 <= options.fight <= len(world.plan.arenas):
        raise SystemExit(f"stage {options.stage} has fights 1 to {len(world.plan.arenas)}")
    arena, canvas = (
        world.plan.arenas[options.fight - 1],
        SoftwareCanvas(pygame.Surface(CANVAS_SIZE)),
    )
    before = [
        n for n, stop in enumerate(world.plan.stops) if stop.x < (arena.left + arena.right) / 2
    ]
    progression.start_at(world, before[-1])
    finish(load_assets(world, sceneries, sheet_cache, audio))
    view, ticks = WorldView(world, sceneries.get, sheet_cache, audio, controls.rumble), 0
    for _ in autoplay(session, partial(make_bot, options.bot, options.seed), TICKS_A_STAGE):
        view.update(world.events)
        if ticks or world.arena is arena:
            ticks += 1
            if ticks >= options.skip and ticks % options.every == 0:
                view.draw(canvas, 1)
                yield pygame.transform.smoothscale(canvas.surface, FRAME)


def main() -> None:
    tuning = load_rules("story").tuning
    parser = argparse.ArgumentParser(description="Film a bot's fight in Story.")
    parser.add_argument("--stage", type=int, choices=range(1, len(tuning.levels) + 1), default=1)
    parser.add_argument("--fight", type=int, default=1, help="counted from 1")
    parser.add_argument("--hero", choices=tuning.heroes, default=tuning.heroes[0])
    parser.add_argument("--bot", choices=BOTS, default="expert")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--skip", type=int, default=0, help="ticks before the first frame")
    parser.add_argument("--every", type=int, default=45, help="ticks between frames")
    parser.add_argument("--frames", type=int, default=15)
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()
    if min(options.every, options.frames) < 1:
        parser.error("--every and --frames must be 1 or more")
    shots, (width, height) = list(islice(frames(options), options.frames)), FRAME
    if not shots:
        raise SystemExit("the game was over before the first frame")
    sheet = pygame.Surface((width * COLUMNS, height * -(-len(shots) // COLUMNS)))
    for number, shot in enumerate(shots):
        sheet.blit(shot, (number % COLUMNS * width, number // COLUMNS * height))
    pygame.image.save(sheet, options.out)


if __name__ == "__main__":
    main()
