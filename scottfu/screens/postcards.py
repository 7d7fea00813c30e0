"""A small picture in an inked frame."""

from functools import lru_cache

import pygame

from scottfu.data.catalog import CATALOG, Content
from scottfu.gfx.colors import INK


def draw_postcard(canvas: pygame.Surface, name: str, frame: pygame.Rect) -> None:
    """The picture fills the frame's height, and loses what it must from its sides."""
    picture, middle = _scaled(name, frame.height), frame.copy()
    middle.center = picture.get_rect().center
    pygame.draw.rect(canvas, INK, frame.inflate(8, 8), border_radius=4)
    canvas.blit(picture, frame, middle)


@lru_cache(maxsize=8)
def _scaled(name: str, height: int) -> pygame.Surface:
    picture = pygame.image.load(CATALOG.path(Content.PICTURE, name))
    return pygame.transform.smoothscale_by(picture, height / picture.get_height())
