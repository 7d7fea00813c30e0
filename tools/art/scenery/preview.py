"""Views along a setting, and its costs: `python -m tools.art.scenery.preview NAME --out FILE`.

FILE gets six views, with any gaps in magenta. Beside it goes a 1920 by 1080 one for each `--at`.
"""

import argparse
import importlib
import time
from collections import Counter
from pathlib import Path

from PIL import Image

from scottfu.data.media.scenery import MAX_RISE
from scottfu.view.level.parallax import VIEW
from tools.art.bake import subjects
from tools.art.scenery.painting import SHARP
from tools.art.scenery.stage import Stage, baked, seen_pixels
from tools.art.scenery.workshop import Draft, drafting

COLUMNS, SMALL = 2, 0.75
COUNTED_EVERY = 160


def drafted(name: str) -> Draft:
    with drafting() as drafts:
        importlib.import_module(subjects()[name]).bake()
    return drafts[0]


def views(stage: Stage, length: int, rise: int) -> Image.Image:
    """Four views from start to end at `rise`, then both ends with the camera at its highest."""
    last, (width, height) = length - VIEW.width, (round(each * SMALL) for each in VIEW.size)
    cameras = [*((last * step // 3, rise) for step in range(4)), (0, MAX_RISE), (last, MAX_RISE)]
    page = Image.new("RGB", (width * COLUMNS, height * len(cameras) // COLUMNS))
    for index, (x, risen) in enumerate(cameras):
        row, column = divmod(index, COLUMNS)
        page.paste(stage.view(x, x, risen, SMALL), (column * width, row * height))
    return page


def costs(draft: Draft, stage: Stage, length: int) -> str:
    """What the setting holds, and the most that any of its screens asks of the game."""
    layout, reels, translucent = draft
    pictures = {id(each.pixels): each for reel in reels.values() for each in reel.pictures}.values()
    stored = sum(each.pixels.shape[0] * each.pixels.shape[1] for each in pictures)
    held = sum(4 * each.size[0] * each.size[1] for each in pictures)
    cameras, layers = range(0, length - VIEW.width + 1, COUNTED_EVERY), layout.back + layout.front
    screens = [
        [(layer.name, *each) for layer in layers for each in stage.placed(layer, x, x, 0)]
        for x in cameras
    ]
    fullest = max(screens, key=len)
    counts = Counter(layer for layer, *_ in fullest).most_common(4)
    most = ", ".join(f"{count} {name}" for name, count in counts)
    glowing = max(
        sum(seen_pixels(area) for _, clip, _, area in screen if clip in translucent)
        for screen in screens
    )
    lit = [sum(len(layout.lights.get(clip, ())) for _, clip, *_ in screen) for screen in screens]
    return (
        f"{stored / 1e6:.1f} million pixels stored, {held / 1e6:.1f} MB with no GPU\n"
        f"up to {len(fullest)} images on a screen ({most})\n"
        f"glows and veils cover up to {glowing / seen_pixels(VIEW):.2f} of a screen\n"
        f"{min(lit)} to {max(lit)} lights on a screen"
    )


def main() -> None:
    settings = [name for name, module in subjects().items() if ".settings." in module]
    parser = argparse.ArgumentParser(description="Lay out views along a setting.")
    parser.add_argument("name", choices=settings)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--baked", action="store_true", help="from assets/, not a quick draft")
    parser.add_argument("--at", type=int, nargs="*", default=[600], help="the camera's x")
    parser.add_argument("--length", type=int, default=5000, help="of the level, in pixels")
    parser.add_argument("--rise", type=int, default=0, help=f"from 0 to {MAX_RISE}")
    options = parser.parse_args()
    if options.length < VIEW.width:
        parser.error(f"--length must be at least one screen, {VIEW.width}")
    if not 0 <= options.rise <= MAX_RISE:
        parser.error(f"--rise must be from 0 to {MAX_RISE}")
    started = time.process_time()
    draft = (baked if options.baked else drafted)(options.name)
    print(f"{'decoded' if options.baked else 'drafted'} in {time.process_time() - started:.2f} s")
    stage = Stage(draft, options.length)
    print(costs(draft, stage, options.length))
    views(stage, options.length, options.rise).save(options.out, compress_level=1)
    for x in options.at:
        file = options.out.with_stem(f"{options.out.stem}_{x}")
        stage.view(x, x, options.rise, SHARP).save(file, compress_level=1)


if __name__ == "__main__":
    main()
