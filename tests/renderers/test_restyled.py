"""A variant's colours and size, as a GPU draws them."""

import pygame

from scottfu.gfx.colors import INK
from scottfu.gfx.restyle import Restyle, restyled
from scottfu.gfx.sheets import load_clip

ORANGE, GREEN = (255, 122, 28), (47, 180, 87)


def test_a_restyled_figure_is_larger_and_in_his_own_colours(window):
    sheet = {"stand": load_clip("slugger", "stand")}
    larger = restyled(sheet, Restyle(((ORANGE, GREEN),), 120))
    counts = []
    for each in (sheet, larger):
        window.canvas.fill(INK)
        each["stand"].still.draw(window.canvas, 600, 600)
        picture = window.display.picture()
        masks = (pygame.mask.from_threshold(picture, c, (14,) * 3) for c in (ORANGE, GREEN))
        counts.append([mask.count() for mask in masks])
    (orange, green), (orange_left, recolored) = counts
    assert (green, orange_left) == (0, 0)
    assert recolored > 1.2 * orange > 0
