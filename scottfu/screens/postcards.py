"""A small picture in an inked frame."""

from functools import lru_cache

from scottfu.data.catalog import CATALOG, Content
from scottfu.gfx.backend import graphics
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import INK
from scottfu.gfx.geometry import Rect


def draw_postcard(canvas: Canvas, name: str, frame: Rect) -> None:
    """The picture fills the frame's height, and loses what it must from its sides."""
    canvas.rect(INK, frame.inflate(8, 8), radius=4)
    with canvas.clipped(frame):
        canvas.draw(_scaled(name, frame.height), frame.center, "center")


@lru_cache(maxsize=8)
def _scaled(name: str, height: int) -> Image:
    picture = graphics().picture(CATALOG.path(Content.PICTURE, name))
    return picture.resized_by(height / picture.height)
