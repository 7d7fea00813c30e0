"""A figure on a menu, with the shadow that puts it on the ground."""

import pygame

from scottfu.sim.command import RIGHT
from scottfu.ui.excerpts import excerpt
from scottfu.ui.library import Library
from scottfu.ui.sheets import Drawing
from scottfu.view.variants import variant


def draw_standing(
    canvas: pygame.Surface,
    library: Library,
    drawing: Drawing,
    ground: tuple[float, float],
    facing: int = RIGHT,
) -> None:
    excerpt(library, "effects", "shadow").still.draw(canvas, *ground)
    variant(drawing, facing).draw(canvas, *ground)
