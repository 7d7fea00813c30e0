"""Views along a baked setting: `python -m tools.art.scenery.preview NAME --out FILE`.

Scott stands in each for scale. It also prints the setting's memory and drawing time.
"""

import argparse
import os
import time
from pathlib import Path

import pygame

from scottfu.data.media.scenery import MAX_RISE, load_layout, scenery_names
from scottfu.data.media.sheets import boxes_of, load_sheet_index
from scottfu.gfx.backend import install
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.sheets import load_sheet
from scottfu.platform.desktop.software.backend import SoftwareBackend
from scottfu.platform.desktop.software.canvas import SoftwareCanvas
from scottfu.view.level.parallax import VIEW
from scottfu.view.level.scenery import Scenery
from scottfu.view.viewport import GROUND

WIDTH, HEIGHT = VIEW.size
COLUMNS = 2
GAP_COLOR = (255, 0, 255)


def megabytes(name: str) -> float:
    sheets = (load_sheet_index(sheet.name) for sheet in load_layout(name).sheets)
    return (
        sum(4 * width * height for each in sheets for _, _, width, height in boxes_of(each)) / 1e6
    )


def milliseconds(scenery: Scenery, canvas: Canvas, length: int) -> list[float]:
    """The time to draw at each place along the level: the best of five, to discount other work."""

    def once(camera_x: int) -> float:
        started = time.perf_counter()
        scenery.draw_back(canvas, camera_x, camera_x)
        scenery.draw_front(canvas, camera_x, camera_x)
        return (time.perf_counter() - started) * 1000

    return [min(once(x) for _ in range(5)) for x in range(0, length - WIDTH + 1, 100)]


def views(scenery: Scenery, length: int, rise: int) -> pygame.Surface:
    """Four views from start to end at `rise`, then both ends with the camera at its highest."""
    last = length - WIDTH
    cameras = [*((last * step // 3, rise) for step in range(4)), (0, MAX_RISE), (last, MAX_RISE)]
    page = pygame.Surface((WIDTH * COLUMNS, HEIGHT * len(cameras) // COLUMNS))
    canvas = SoftwareCanvas(pygame.Surface((WIDTH, HEIGHT)))
    scott = load_sheet("scott")["stand"].still
    for index, (x, risen) in enumerate(cameras):
        canvas.fill(GAP_COLOR)
        scenery.draw_back(canvas, x, x, risen)
        scott.draw(canvas, WIDTH * 0.4, GROUND + risen)
        scenery.draw_front(canvas, x, x, risen)
        page.blit(canvas.surface, (index % COLUMNS * WIDTH, index // COLUMNS * HEIGHT))
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description="Lay out views along a baked setting.")
    parser.add_argument("name", choices=scenery_names())
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--length", type=int, default=5000, help="of the level, in pixels")
    parser.add_argument("--rise", type=int, default=0, help=f"from 0 to {MAX_RISE}")
    options = parser.parse_args()
    if options.length < WIDTH:
        parser.error(f"--length must be at least one screen, {WIDTH}")
    if not 0 <= options.rise <= MAX_RISE:
        parser.error(f"--rise must be from 0 to {MAX_RISE}")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    canvas = SoftwareCanvas(pygame.display.set_mode((WIDTH, HEIGHT)))
    install(SoftwareBackend())
    scenery = Scenery(options.name, options.length)
    pygame.image.save(views(scenery, options.length, options.rise), options.out)
    times = milliseconds(scenery, canvas, options.length)
    print(
        f"{options.name}: {megabytes(options.name):.1f} MB of pixels,"
        f" {sum(times) / len(times):.2f} ms a frame, {max(times):.2f} at worst"
    )


if __name__ == "__main__":
    main()
