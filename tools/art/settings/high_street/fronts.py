"""The buildings of the High Street, each `shopfront.WIDTH` across and centred on x = 0."""

from functools import partial
from typing import NamedTuple

import numpy as np

from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import Region, ellipse, rectangle, star
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, windows
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Halo
from tools.art.scenery.masonry import DULL_TRIM, TRIM, bricks, stucco
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Draw, Workshop, animate
from tools.art.settings.high_street.light import AMBER, CYAN, MINT, PINK
from tools.art.settings.neighborhood import displays, emblems, fences, shopfront
from tools.art.settings.neighborhood.furniture import IRON
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.neighborhood.shopfront import HALF, WIDTH, Shop
from tools.art.settings.neighborhood.shops import SHOPS
from tools.art.sheet import Reel

MARQUEE = Bounds(-150, 206, 150, 270)
CLOCK_FACE = "#ffc060"


class Front(NamedTuple):
    draw: Draw
    light: Color
    """What it lays on the wet paving."""


def add_loops(workshop: Workshop) -> None:
    for module in (windows, displays, emblems):
        module.add_loops(workshop)
    workshop.loop(
        "bulbs", Reel(animate(_bulbs, Bounds(-156, 198, 156, 279), 3), ticks=24), bright=True
    )
    workshop.loop("spinner", Reel(animate(_spinner, Bounds(-21, -21, 21, 21), 10), ticks=60))


def _shop(easel: Easel, shop: Shop) -> None:
    """One of the neighbourhood's shops, with neon for its signs and every lamp on."""
    shopfront.draw_front(easel, shop)
    with easel.lit():
        _tube(easel, rectangle(-160, 215, 320, 34), shop.lettering)


def _tube(easel: Easel, outline: Region, color: Color) -> None:
    for width, alpha in ((9, 0.12), (4.5, 0.35)):
        easel.stroke(outline, width, color, alpha)
    easel.stroke(outline, 1.5, mix(color, "#ffffff", 0.55))


def _lit_up(name: str, tubes: Color, renamed: str = "") -> Front:
    shop = next(shop for shop in SHOPS if shop.name == name)
    shop = shop._replace(name=renamed or name, neon=True, lettering=tubes)
    return Front(partial(_shop, shop=shop), tubes)


def _cinema(easel: Easel) -> None:
    for half, top in ((HALF, 150), (120, 112), (58, 76)):
        stucco(easel, rectangle(-half, top, half * 2, FRONTAGE + 1 - top), "#7c6c9c")
        easel.box(-half, top - 4, half * 2, 7, DULL_TRIM)
    for x in (-146, 146):
        easel.box(x - 9, 150, 18, FRONTAGE - 149, "#645488")
    easel.box(-132, 272, 264, FRONTAGE - 271, "#402048")
    easel.shine((0, 180), 390, PINK, strength=0.9)
    with easel.lit():
        for x in (-98, -80, 80, 98):
            _tube(easel, [(x, 122), (x, 160)], CYAN)
        neon(easel, star(0, 112, 24, 10), AMBER)
        neon(easel, fitted("MULTIPLEXER", (0, 180), 36, 270), PINK)
        _marquee(easel)
        for x in (-56, -27, 2, 31):
            easel.box(
                x,
                288,
                25,
                92,
                linear((0, 288), (0, 380), (0, "#e88c40"), (0.5, "#78303c"), (1, "#301830")),
                1.6,
            )
            easel.line((x + 3, 340), (x + 22, 340), 2, "#a87848")
        for x, title, color in (
            (-96, "GIT\nHARD", "#c84038"),
            (96, "LORD OF\nTHE PINGS", "#28789c"),
        ):
            easel.box(x - 26, 286, 52, 68, linear((0, 286), (0, 354), (0, color), (1, NIGHT)), 2)
            easel.fill(fitted(title, (x, 302), 12, 46), "#ffe8c0")
            if x < 0:
                easel.fill(star(x, 334, 17, 8, tips=9), AMBER)
            else:
                easel.stroke(ellipse(x, 334, 12, 8), 3.5, AMBER)
    easel.attach("bulbs", (0, 0))


def _marquee(easel: Easel) -> None:
    left, top, right, bottom = MARQUEE
    easel.box(left - 6, top - 6, right - left + 12, bottom - top + 12, "#88203c", 1.4)
    easel.box(left + 7, top + 7, right - left - 14, bottom - top - 14, "#e8c898")
    easel.fill(fitted("THE RETURN OF THE VALUE", (0, 229), 21, 270), "#38183c")
    easel.fill(fitted("Also showing: No Sequel", (0, 251), 14, 260, "reading"), "#a82848")


def _bulbs(easel: Easel, progress: float) -> None:
    for y, way in ((MARQUEE.top, 1), (MARQUEE.bottom, -1)):
        for index, x in enumerate(np.linspace(MARQUEE.left, MARQUEE.right, 31)):
            on = (index * way - round(progress * 3)) % 3 == 0
            easel.fill(ellipse(x, y, 3.2 if on else 2.2), "#fff8d0" if on else "#d88840")


def _square(easel: Easel) -> None:
    """A gap in the row, with the viaduct behind it and a clock that is still loading."""
    for x in (-112, 112):
        with easel.at((x, 0)):
            foliage.broadleaf(easel, FRONTAGE - 4, 104, 46, foliage.EVERGREEN)
        with easel.lit():
            for _ in range(26):
                place = (x + easel.between(-38, 38), easel.between(244, 290))
                easel.glow(place, 5, AMBER, 0.8)
                easel.fill(ellipse(*place, 1.1), "#fff4c8")
    for x in np.arange(6 - HALF, HALF, 10):
        easel.line((x, 360), (x, 326), 1.8, fences.IRON)
    easel.line((-HALF, 332), (HALF, 332), 2, fences.IRON)
    bricks(easel, rectangle(-HALF, 358, WIDTH, FRONTAGE - 357), "#645078")
    easel.box(-HALF, 354, WIDTH, 5, DULL_TRIM)
    easel.shape("M-14,390 L-10,350 -5,344 -4,230 4,230 5,344 10,350 14,390Z", IRON, 3, 0.6)
    easel.shape("M-10,178 L0,160 10,178Z", IRON, 2, 0.6)
    easel.shape(ellipse(0, 204, 31), IRON, 2, 0.6)
    easel.stroke(ellipse(0, 204, 28), 1.4, TRIM)
    with easel.lit():
        easel.block(ellipse(0, 204, 25), "#fff0c8")
    easel.shine((0, 204), 360, CLOCK_FACE, Halo(CLOCK_FACE, 72, 0.6), strength=0.7)
    easel.attach("spinner", (0, 204))


def _spinner(easel: Easel, progress: float) -> None:
    for spoke in range(10):
        with easel.at((0, 0), spoke * 36):
            easel.line(
                (0, -10),
                (0, -19),
                3.4,
                NIGHT,
                0.12 + 0.88 * ((spoke - round(progress * 10)) % 10 / 9) ** 2,
            )


FRONTS: dict[str, Front] = {
    "cafe": _lit_up("JAVA CAFE", AMBER),
    "cookies": _lit_up("BYTE BAKERY", PINK, renamed="THE COOKIE SHOP"),
    "square": Front(_square, CLOCK_FACE),
    "grocer": _lit_up("CACHE & CARRY", MINT),
    "cinema": Front(_cinema, PINK),
    "arcade": _lit_up("INFINITE LOOP ARCADE", "#b878ff"),
    "laundry": _lit_up("SPIN LOCK LAUNDRY", CYAN),
    "diner": _lit_up("FULL STACK DINER", "#ff6850"),
    "pets": _lit_up("PYTHON PETS", "#ffe050"),
}
