"""The title screen's poster, Scott in flight over it, and the backdrop of the other menus."""

from functools import partial

from scottfu.data.catalog import Content, own_path
from tools.art.comics.title.backdrop import draw_backdrop
from tools.art.comics.title.hero import draw_hero
from tools.art.comics.title.poster import draw_poster
from tools.art.comics.title.sky import HEIGHT, WIDTH
from tools.art.ink.picture import BROAD, Bounds, render
from tools.art.rig.cycles import phases
from tools.art.sheet import Reel, write_sheet

SCREEN = Bounds(0, 0, WIDTH, HEIGHT)
HERO_DRAWINGS, HERO_TICKS = 10, 40
QUALITY = 93
"""Higher than a panel's, which would smear their faint dots."""


def bake() -> None:
    for name, draw in (("title", draw_poster), ("backdrop", draw_backdrop)):
        render(draw, SCREEN, density=BROAD).save(own_path(Content.PICTURE, name), QUALITY)
    flight = [
        render(partial(draw_hero, phase=phase), SCREEN, density=BROAD)
        for phase in phases(HERO_DRAWINGS)
    ]
    write_sheet("title", {"hero": Reel(flight, ticks=HERO_TICKS)})
