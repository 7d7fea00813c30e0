"""Floors that are wet with fog or spray. Each tile has one lamp over it."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear
from tools.art.ink.geometry import ellipse, shifted, union
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import pool, streak
from tools.art.scenery.workshop import Workshop
from tools.art.settings.neighborhood.plan import FRONTAGE

TILE = 810
FLOOR = Bounds(0, FRONTAGE, TILE, SCREEN_HEIGHT)
LAMP = 390
"""Where on the tile the lamp stands."""


def wet(easel: Easel, sky: Color, lamp: Color, puddles: int = 3) -> None:
    """Lays puddles, sheen and the lamp's reflection over a finished floor."""
    pools = union(
        *(
            ellipse(x + easel.between(-56, 56), y + easel.between(-7, 7), radius, radius / 8)
            for x, y in ((90 + n * TILE / puddles, 420 + n * 53 % 90) for n in range(puddles))
            for radius in (30, 44, 56, 38)
        )
    )
    with easel.wrapped(TILE):
        with easel.outside(pools):
            easel.fill(shifted(pools, (0, -1.6)), NIGHT, 0.4)
        easel.fill(pools, sky, 0.5)
        for x, y in ground.scatter(easel, FLOOR._replace(top=FRONTAGE + 16), 110):
            half = easel.between(6, 30)
            easel.brush([(x - half, y), (x + half, y)], easel.between(0.8, 2), sky, 0.35)
        pool(easel, LAMP, lamp, 260)
        with easel.lit():
            streak(easel, LAMP, (FRONTAGE + 10, SCREEN_HEIGHT + 20), 40, lamp, 0.6)
    easel.wash(linear((0, FRONTAGE), (0, FRONTAGE + 16), (0, NIGHT, 0.6), (1, NIGHT, 0)))
    ground.vignette(easel)


def rails(easel: Easel, y: float) -> None:
    """The track that the cranes run on."""
    for rail in (y, y + 9):
        easel.line((0, rail + 1.5), (TILE, rail + 1.5), 3.4, NIGHT, 0.7)
        easel.line((0, rail), (TILE, rail), 1.5, "#b8b8b0", 0.8)


def bollards(workshop: Workshop, spacing: int, rim: Color) -> Layer:
    """They and their chain pass along the bottom of the screen."""
    draw = partial(_chained_posts, spacing=spacing, rim=rim)
    return workshop.strip("bollards", draw, Bounds(0, 510, spacing, SCREEN_HEIGHT), 1.35)


def _chained_posts(easel: Easel, spacing: float, rim: Color) -> None:
    iron = "#1c1828"
    with easel.wrapped(spacing):
        for link in range(0, round(spacing), 9):
            along = link / spacing
            y = 522 + 58 * along * (1 - along)
            easel.stroke(ellipse(link, y, 6, 1 if link % 18 else 3.2), 2.2, iron)
        post = "M-22,520 Q-24,512 0,512 Q24,512 22,520 L13,524 15,544 -15,544 -13,524Z"
        easel.fill(post, iron)
        with easel.lit(), easel.inside(post):
            easel.rim_light(post, rim, (-1, 1.6))
