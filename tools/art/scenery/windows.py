"""Windows with something going on behind them, and doors."""

from contextlib import nullcontext
from typing import Literal

import numpy as np

from tools.art.ink.color import Color, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel, darker
from tools.art.scenery.foliage import leaf
from tools.art.scenery.masonry import TRIM
from tools.art.scenery.painting import SOFT
from tools.art.scenery.wildlife import sitting_cat
from tools.art.scenery.workshop import Workshop, animate
from tools.art.sheet import Reel

Room = Literal["curtains", "blind", "plant", "reader", "cat", "television", "dark"]
"""`cat` and `television` attach the loops of the same names."""

SILHOUETTE = "#3c1830"
_GLAZING_BAR = "#401c2c"
_HOUSEPLANT = "#143430"
_LAMPLIGHT = ("#f08434", "#ffd478")
_GLASS: dict[Room, tuple[Color, Color]] = {
    "dark": ("#2e2c66", "#a05a8e"),
    "television": ("#2c3c8c", "#5a86d0"),
}


def add_loops(workshop: Workshop) -> None:
    """What the rooms attach. Those that no window shows are left out of the sheet."""
    workshop.loop("cat", sitting_cat(SILHOUETTE, 1))
    workshop.glow("television", _television())


def window(
    easel: Easel,
    x: float,
    top: float,
    size: tuple[float, float],
    room: Room | None = None,
    shutters: Color | None = None,
) -> None:
    """A sash window centred on `x`. The room behind it is left to chance unless it is given."""
    rooms: list[Room] = ["curtains", "curtains", "blind", "plant", "dark", "dark"]
    room = room or easel.random.choice(rooms)
    width, height = size
    left, bottom = x - width / 2, top + height
    if shutters:
        for edge in (left - 13, left + width + 3):
            easel.box(edge, top - 1, 10, height + 2, shutters, 0.9)
            for y in np.arange(top + 3, bottom, 4):
                easel.line((edge + 2, y), (edge + 8, y), 0.8, alpha=0.6)
    easel.box(left - 3, top - 3, width + 6, height + 6, TRIM)
    pane = rectangle(left, top, width, height)
    above, below = _GLASS.get(room, _LAMPLIGHT)
    with nullcontext() if room == "dark" else easel.lit():
        easel.block(pane, linear((0, top), (0, bottom), (0, above), (1, below)), 0.8)
        with easel.inside(pane), easel.at((x, bottom)):
            _furnish(easel, room, width, height)
        transom = top + height * 0.45
        easel.line((x, top), (x, bottom), 1.5, _GLAZING_BAR)
        easel.line((left, transom), (left + width, transom), 1.8, _GLAZING_BAR)
    easel.fill(rectangle(left - 4, bottom + 5, width + 8, 4), NIGHT, 0.35)
    easel.box(left - 6, bottom + 2, width + 12, 3.5, TRIM if room in _GLASS else "#f0c8a8", 0.9)
    easel.box(left - 5, top - 6, width + 10, 3.5, TRIM, 0.9)
    if room == "television":
        easel.attach("television", (x, top + height / 2))
    elif room != "dark":
        easel.spill((x, top + height / 2), max(size) * 1.35, "#ff8838", 0.3)


def _furnish(easel: Easel, room: Room, width: float, height: float) -> None:
    """Drawn about the middle of the sill."""
    if room == "dark":
        easel.brush([(-width / 2, -height * 0.2), (width / 2, -height * 0.9)], 6, "#e6a0c0", 0.3)
    elif room == "blind":
        drop = height * easel.between(0.3, 0.7)
        easel.fill(rectangle(-width / 2, -height, width, drop), "#d8743e", 0.75)
        for y in np.arange(drop - height, -height, -3.5):
            easel.line((-width / 2, y), (width / 2, y), 0.8, "#9c3440", 0.7)
    else:
        for side in (-1, 1):
            with easel.at((side * width / 2, -height), stretch=(-side * width / 34, height / 40)):
                cloth = "#2a2a6a" if room == "television" else "#8c2830"
                easel.fill("M0,0 L13,0 Q11,18 3,26 L6,40 0,40Z", cloth, 0.8)
                easel.brush("M7,0 Q6,16 2,25", 0.9, darker(cloth, 0.35))
    if room == "plant":
        for x, y, turn in (
            (-1, -13, 20),
            (11, -14, -25),
            (1, -21, 50),
            (10, -23, -55),
            (5, -28, 85),
        ):
            easel.line((5, -6), (x, y), 0.8, _HOUSEPLANT)
            leaf(easel, (x, y), 10, turn, _HOUSEPLANT)
        easel.fill("M1,0 L0,-7 10,-7 9,0Z", SILHOUETTE)
    elif room == "reader":
        easel.fill(ellipse(-7, -19, 5, 5.5), SILHOUETTE)
        easel.fill("M-16,0 Q-16,-13 -8,-14 Q-2,-12 4,-7 L9,-17 12,-16 6,-3 -1,-5 -1,0Z", SILHOUETTE)
    elif room == "television":
        for head, size in ((-8, 5.5), (7, 4.5)):
            easel.fill(ellipse(head, -7 - size, size), NIGHT)
            easel.fill(ellipse(head, 0, size * 1.8, 8), NIGHT)
    elif room == "cat":
        easel.attach("cat", (width * 0.16, 0))


def porthole(easel: Easel, x: float, y: float) -> None:
    easel.block(ellipse(x, y, 8), TRIM)
    easel.block(ellipse(x, y, 5), NIGHT)


def door(easel: Easel, x: float, sill: float, color: Color) -> None:
    """A panelled front door centred on `x`, with a lantern on its right."""
    top = sill - 76
    easel.box(x - 21, top - 4, 42, 80, TRIM)
    easel.box(x - 17, top, 34, 76, color)
    for left in (x - 11, x + 2):
        easel.box(left, top + 33, 9, 32, darker(color, 0.25), 0.6)
    easel.fill(ellipse(x + 14, top + 42, 1.6), "#ffd888")
    easel.spill((x + 29, top + 15), 54, "#ffb050", 0.6)
    with easel.lit():
        for left in (x - 11, x):
            easel.box(left, top + 7, 11, 18, "#f0c078", 0.8)
        easel.box(x + 26, top + 10, 6, 10, "#fff2c0")


def _television() -> Reel:
    def draw(easel: Easel, progress: float) -> None:
        easel.glow((0, 0), 42, "#9ce0ff", 0.3 + 0.5 * progress)

    dim, low, high, bright = animate(draw, Bounds(-42, -42, 42, 42), 4, density=SOFT)
    return Reel([dim, low, low, bright, high, high, low, high, dim, dim, bright, low], ticks=170)
