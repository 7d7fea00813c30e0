"""What the shops have in common. Each is `WIDTH` across, centred on x = 0."""

from collections.abc import Callable
from contextlib import nullcontext
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import Path, Region, path, rectangle, union
from tools.art.ink.palette import NIGHT
from tools.art.scenery.easel import RIM_LIGHT, Easel, darker
from tools.art.scenery.lamplight import Pool
from tools.art.scenery.masonry import DULL_TRIM, TRIM
from tools.art.scenery.signs import fitted, neon, notice, raised
from tools.art.scenery.windows import Room, window
from tools.art.scenery.workshop import Draw
from tools.art.settings.neighborhood.plan import FRONTAGE, LAMP_SPACING, LAMPLIGHT

WIDTH = LAMP_SPACING / 2
HALF = WIDTH / 2
PARAPET = 196
"""The top of a shop with no upper floor."""
SILL = 356
DISPLAY = rectangle(-150, 268, 214, SILL - 268)
DISPLAY_CENTRE = -43
STRIPES = 16
"""Of an awning."""


class Shop(NamedTuple):
    name: str
    slogan: str
    cladding: Callable[[Easel, Region, Color], None]
    wall: Color
    woodwork: Color
    lettering: Color
    goods: Draw
    """Drawn about the middle of the display window's sill."""
    emblem: Draw
    """Drawn about the middle of the parapet."""
    upstairs: tuple[Room | None, ...] = ()
    """Three windows, where `None` leaves the wall bare for the emblem."""
    awning: Color | None = None
    neon: bool = False


def draw_shop(easel: Easel, shop: Shop) -> None:
    draw_front(easel, shop)
    easel.attach(Pool(LAMPLIGHT, 150, 0.4), (DISPLAY_CENTRE, FRONTAGE + 36))


def draw_front(easel: Easel, shop: Shop) -> None:
    """The shop without the light that it throws on the pavement."""
    top = easel.between(106, 124) if shop.upstairs else PARAPET
    shop.cladding(easel, rectangle(-HALF, top, 2 * HALF, FRONTAGE + 1 - top), shop.wall)
    _cornice(easel, top)
    for x, room in zip((-108, 0, 108), shop.upstairs, strict=False):
        if room:
            window(easel, x, 150, (38, 44), room)
    easel.box(-160, 250, 320, FRONTAGE + 1 - 250, darker(shop.woodwork, 0.2))
    for left in np.arange(-150, 60, 72.5):
        easel.box(left, SILL + 9, 69, 14, darker(shop.woodwork, 0.45), 0.7)
    easel.shine((0, 240), 330, shop.lettering if shop.neon else LAMPLIGHT, strength=0.6)
    _display(easel, shop)
    _door(easel, shop)
    if shop.awning:
        _awning(easel, shop.awning)
    _fascia(easel, shop)
    with easel.at((0, PARAPET)):
        shop.emblem(easel)
    easel.spill((0, PARAPET - 24), 120, "#ffc890", 0.6)


def _cornice(easel: Easel, top: float) -> None:
    easel.fill(rectangle(-HALF, top, 2 * HALF, 15), NIGHT, 0.4)
    for x in np.linspace(4 - HALF, HALF - 10, 19):
        easel.box(x, top + 2, 6, 7, DULL_TRIM, 0.7)
    easel.box(-HALF - 3, top - 5, WIDTH + 6, 8, DULL_TRIM)
    easel.line((-HALF - 2, top - 4), (HALF + 2, top - 4), 1.5, RIM_LIGHT)


def _display(easel: Easel, shop: Shop) -> None:
    glass = mix(shop.lettering, "#ffa040", 0.75)
    with easel.lit(), easel.outside(union(*_scallops())) if shop.awning else nullcontext():
        easel.block(
            DISPLAY, linear((0, 268), (0, SILL), (0, glass), (1, mix(glass, "#5a2858", 0.7)))
        )
        with easel.inside(DISPLAY), easel.at((DISPLAY_CENTRE, SILL)):
            for x in range(-104, 108, 12):
                easel.fill(rectangle(x, -90, 5, 58), shop.woodwork, 0.13)
            easel.fill(rectangle(-110, -32, 220, 32), shop.woodwork, 0.35)
            easel.line((-110, -32), (110, -32), 1.5, shop.woodwork, 0.6)
            shop.goods(easel)
            for x, width in ((-70, 12), (-50, 4), (66, 8)):
                easel.brush([(x - 24, 4), (x + 24, -92)], width, "#ffe8f0", 0.1, ends=(1, 1))
        # Dimmest at the foot, where fighters' heads pass in front of it.
        shade = ((0, NIGHT, 0.5), (0.16, NIGHT, 0), (0.36, NIGHT, 0.1), (1, NIGHT, 0.72))
        easel.fill(DISPLAY, linear((0, 268), (0, SILL), *shade))
    easel.stroke(DISPLAY, 5, shop.woodwork)
    easel.box(-155, SILL, 224, 4, TRIM, 0.8)


def _door(easel: Easel, shop: Shop) -> None:
    easel.box(76, 264, 78, FRONTAGE - 264, darker(shop.woodwork, 0.6))
    easel.box(80, 268, 70, FRONTAGE - 272, shop.woodwork)
    easel.box(88, 352, 54, 20, darker(shop.woodwork, 0.3), 0.7)
    easel.line((84, 346), (98, 346), 2.4, "#f0c878")
    easel.box(72, FRONTAGE - 4, 86, 6, DULL_TRIM)
    with easel.lit():
        easel.box(86, 275, 58, 66, linear((0, 275), (0, 341), (0, "#c87840"), (1, "#482440")))
        easel.stroke("M100,290 L115,279 130,290", 0.9, NIGHT, closed=False)
        with easel.at((115, 306), easel.between(-4, 4)):
            notice(easel, shop.slogan, (0, 0), (53, 35), "#301c34", "#b08868")


def _scallops() -> list[Path]:
    """The hem of an awning, one for each stripe."""
    return [
        path(f"M{near},266 L{far},266 {far},269 C{far},283 {near},283 {near},269Z")
        for near, far in pairwise(np.linspace(-170, 170, STRIPES + 1))
    ]


def _awning(easel: Easel, color: Color) -> None:
    easel.fill(rectangle(-160, 270, 320, 16), NIGHT, 0.3)
    for index, scallop in enumerate(_scallops()):
        left, right = (index / STRIPES * 2 - 1), ((index + 1) / STRIPES * 2 - 1)
        cloth = "#e0c8d0" if index % 2 else color
        slope = [(left * 158, 250), (right * 158, 250), (right * 170, 269), (left * 170, 269)]
        easel.block(scallop, darker(cloth, 0.2), 0.7)
        easel.block(slope, linear((0, 250), (0, 269), (0, darker(cloth, 0.4)), (1, cloth)), 0.6)


def _fascia(easel: Easel, shop: Shop) -> None:
    easel.box(-164, 213, 328, 38, shop.woodwork)
    easel.box(-158, 217, 316, 30, darker(shop.woodwork, 0.75 if shop.neon else 0.45), 0.8)
    letters = fitted(shop.name, (0, 232), 29, 280)
    if not shop.neon:
        for x in (-100, 0, 100):
            easel.spill((x, 216), 56, "#ffc070", 0.4)
    with easel.lit():
        if shop.neon:
            easel.fill(rectangle(-158, 217, 316, 30), darker(shop.lettering, 0.9))
        (neon if shop.neon else raised)(easel, letters, shop.lettering)
