"""Small pictures that several menus draw: medals, framed thumbnails and standing fighters."""

from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import INK
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.gfx.pictures import load_thumbnail
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Drawing
from scottfu.gfx.variants import variant
from scottfu.language import per_language
from scottfu.sim.command import RIGHT


def small_medal(sheet_cache: SheetCache, rank: int, height: int) -> Image:
    medal = sheet_cache.sheet("badges")[f"rank_{rank}"].still.image
    return medal.resized_by(height / medal.height)


def draw_postcard(canvas: Canvas, name: str, frame: Rect) -> None:
    """Draws a picture in a frame, scaled to its height and cropped at the sides."""
    canvas.rect(INK, frame.inflate(8, 8), radius=4)
    with canvas.clipped(frame):
        canvas.draw(_scaled(name, frame.height), frame.center, "center")


@per_language(8)
def _scaled(name: str, height: int) -> Image:
    size = int(WIDTH * (height / HEIGHT)), height
    return load_thumbnail(name, size)


def draw_standing(
    canvas: Canvas,
    sheet_cache: SheetCache,
    drawing: Drawing,
    ground: tuple[float, float],
    facing: int = RIGHT,
) -> None:
    """Draws a fighter with a shadow under his feet."""
    sheet_cache.clip("effects", "shadow").still.draw(canvas, *ground)
    variant(drawing, facing).draw(canvas, *ground)
