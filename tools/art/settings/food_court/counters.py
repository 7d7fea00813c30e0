"""The food court's counters, its arcade, and its chequered floor."""

from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import PLAIN, Bounds
from tools.art.scenery.easel import Easel, darker
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Draw, Workshop, animate, blinking
from tools.art.settings.concourse.retail import (
    AMBER,
    AQUA,
    CORAL,
    CREAM,
    LIME,
    NEONS,
    PINK,
    VIOLET,
    Front,
    passer_by,
    row,
    tubing,
)
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room
from tools.art.sheet import Reel

COUNTER = 338
STAFF = "#2c1448"
_CABINETS = range(-132, 150, 66)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("screens", blinking(_screens, Bounds(-156, 291, 156, 327), 4, 80), bright=True)
    steam = animate(_steam, Bounds(-24, -60, 24, 3), 6, density=PLAIN)
    workshop.glow("steam", Reel(steam, ticks=66))
    return [
        room.floor(workshop, ("#48286c", "#583478"), _chequers),
        row(workshop, FRONTS, 132, 0.55),
    ]


def _chequers(easel: Easel) -> None:
    for parity, slab in room.slabs(14):
        easel.fill(slab, NIGHT if parity % 2 else "#e8b8f0", 0.5 if parity % 2 else 0.2)


def _counter(name: str, tubes: Color, food: Draw, emblem: Draw, easel: Easel) -> None:
    for x in (-146, 146):
        easel.box(x - 5, 250, 10, 90, "#c8b8d8")
    easel.block(rounded(-154, 204, 308, 46, 22), "#301850")
    easel.block(rectangle(-152, COUNTER, 304, FRONTAGE + 3 - COUNTER), darker(tubes, 0.45))
    for x in range(-144, 150, 16):
        easel.line((x, COUNTER + 8), (x, FRONTAGE), 1.2, NIGHT, 0.35)
    easel.shine((0, 232), 350, tubes, strength=0.75)
    with easel.lit():
        kitchen = (0, mix(tubes, NIGHT, 0.5)), (1, mix(tubes, NIGHT, 0.82))
        easel.box(-141, 252, 282, COUNTER - 252, linear((0, 252), (0, COUNTER), *kitchen), 0)
        for x in (-134, -86, 46, 94):
            easel.box(x, 274, 42, 26, "#201038", 0.6)
            easel.fill(ellipse(x + 10, 287, 6), easel.random.choice((AMBER, CORAL, LIME)), 0.8)
            for y in (281, 287, 293):
                easel.line((x + 21, y), (x + easel.between(30, 38), y), 1.4, CREAM, 0.6)
        with easel.inside(rectangle(-141, 252, 282, COUNTER - 252)):
            passer_by(easel, (0, 384), 104, STAFF)
        easel.block("M-9,284 Q-20,264 -4,268 Q2,258 9,268 Q22,264 12,284Z", "#b8a8c8")
        food(easel)
        for index, x in enumerate(range(-150, 150, 25)):
            stripe = mix(CREAM if index % 2 else tubes, NIGHT, 0.35)
            easel.block(f"M{x},250 L{x + 25},250 {x + 25},260 Q{x + 12},274 {x},260Z", stripe, 0.6)
        easel.box(-158, COUNTER - 2, 316, 6, "#8878a8")
        tubing(easel, rounded(-154, 204, 308, 46, 22), tubes)
        neon(easel, fitted(name, (0, 227), 28, 268), tubes)
        with easel.at((0, 172)):
            emblem(easel)


def _stall(name: str, tubes: Color, food: Draw, emblem: Draw) -> Front:
    return Front(partial(_counter, name, tubes, food, emblem), tubes)


def _pie(easel: Easel) -> None:
    tubing(easel, "M-44,6 L44,6 34,26 -34,26Z", AMBER)
    tubing(easel, "M-44,6 Q0,-38 44,6", PINK, closed=False)
    tubing(easel, ellipse(0, -23, 6), CORAL)


def _bakes(easel: Easel) -> None:
    for x in (-120, -84, -48):
        easel.block(f"M{x - 15},326 L{x + 15},326 {x + 11},336 {x - 11},336Z", "#b87848")
        easel.block(f"M{x - 15},326 Q{x},310 {x + 15},326Z", "#d85880")
    for x in range(60, 130, 12):
        with easel.at((x, 336), easel.between(-14, 14)):
            easel.block(rounded(-4, -44, 8, 44, 4), "#c89050")
    easel.box(50, 320, 84, 16, "#805038")


def _burger(easel: Easel) -> None:
    """Three bars, as on any menu."""
    for y, color in ((-18, AMBER), (0, CORAL), (18, AMBER)):
        tubing(easel, rounded(-34, y - 5, 68, 10, 5), color)


def _burgers(easel: Easel) -> None:
    for x in (-116, -76, 70, 110):
        for y, color in ((330, "#c89050"), (326, "#603028"), (323, "#68a048")):
            easel.block(rounded(x - 14, y, 28, 5, 2), color, 0.5)
        easel.block(f"M{x - 14},323 Q{x},304 {x + 14},323Z", "#c89050", 0.5)
    easel.attach("steam", (-40, 330))


def _tangle(easel: Easel) -> None:
    turns = np.linspace(0, 26, 160)
    strand = np.column_stack(
        (30 * np.sin(turns * 0.71), -8 + 17 * np.cos(turns) * np.sin(turns * 0.2))
    )
    easel.stroke(strand, 2, AMBER, closed=False)
    tubing(easel, "M-44,4 L44,4 Q38,28 0,28 Q-38,28 -44,4Z", LIME)


def _pans(easel: Easel) -> None:
    for x in (-96, 88):
        easel.block(rounded(x - 24, 312, 48, 24, 3), "#8890b0")
        easel.line((x - 30, 316), (x + 30, 316), 3, "#585878")
        easel.attach("steam", (x, 312))


def _cup(easel: Easel) -> None:
    tubing(easel, "M-19,-18 L19,-18 14,28 -14,28Z", AQUA)
    tubing(easel, [(2, 6), (9, -34), (22, -37)], PINK, closed=False)
    for x, y in ((-7, 20), (5, 21), (-1, 11)):
        easel.fill(ellipse(x, y, 3.6), VIOLET)


def _teas(easel: Easel) -> None:
    """In order of height, but for two that have still to be swapped."""
    for x, tall in zip(
        (-128, -104, -80, -56, 54, 78, 102, 126), (10, 14, 22, 18, 25, 28, 31, 34), strict=True
    ):
        cup = [(x - 8, 336 - tall), (x + 8, 336 - tall), (x + 6, 336), (x - 6, 336)]
        easel.block(cup, darker(easel.random.choice(NEONS), 0.25), 0.6)


def _arcade(name: str, tubes: Color, easel: Easel) -> None:
    easel.block("M-180,386 L-180,214 Q0,150 180,214 L180,386Z", "#281450")
    easel.shine((0, 230), 360, tubes, strength=0.75, flicker=0.15)
    with easel.lit():
        tubing(easel, "M-174,384 L-174,218 Q0,156 174,218 L174,384", tubes, closed=False)
        neon(easel, fitted(name, (0, 228), 38, 250), mix(tubes, CREAM, 0.2))
        for x in (-148, 148):
            neon(easel, star(x, 238, 13, 6), AMBER)
        for x in _CABINETS:
            color = easel.random.choice(NEONS)
            easel.block(rounded(x - 27, 270, 54, 116, 4), mix(color, NIGHT, 0.76))
            easel.box(x - 23, 274, 46, 13, mix(color, NIGHT, 0.2), 0)
            easel.box(x - 23, 292, 46, 34, "#100820", 0)
            easel.box(x - 29, 332, 58, 9, mix(color, NIGHT, 0.55))
            easel.fill(rectangle(x - 3, 356, 6, 8), CORAL, 0.7)
    easel.attach("screens", (0, 0))


def _screens(easel: Easel) -> None:
    for x in _CABINETS:
        color = easel.random.choice(NEONS)
        for column in range(4):
            for y in (297, 304):
                if easel.random.random() < 0.75:
                    easel.fill(rectangle(x - 18 + column * 10, y, 6, 4), color, 0.8)
        easel.fill(rectangle(x + easel.between(-18, 10), 320, 9, 3), CREAM, 0.8)


def _steam(easel: Easel, progress: float) -> None:
    for puff in range(3):
        age = (puff + progress) / 3
        place = (8 * np.sin(age * 6), -6 - 38 * age)
        easel.glow(place, 8 + 8 * age, CREAM, 0.6 * (1 - age), blend="SrcOver")


def _seating(easel: Easel) -> None:
    """A gap, through which the mezzanine shows."""
    for x, color in ((-84, AQUA), (88, PINK)):
        easel.line((x, 386), (x, 262), 4, "#b8a8d0")
        easel.block(ellipse(x, 346, 46, 5), CREAM)
        for side in (-1, 1):
            easel.line((x + side * 58, 386), (x + side * 58, 362), 3, "#b8a8d0")
            easel.block(ellipse(x + side * 58, 361, 13, 4), color)
        easel.block(f"M{x - 76},276 Q{x},214 {x + 76},276Z", color)
        easel.block(f"M{x - 28},276 Q{x},214 {x + 28},276Z", CREAM)
        with easel.lit():
            tubing(easel, [(x - 76, 277), (x + 76, 277)], color, closed=False)
        easel.shine((x, 280), 270, color, strength=0.5)


FRONTS = {
    "burgers": _stall("HAMBURGER MENU", AMBER, _burgers, _burger),
    "bakery": _stall("RASPBERRY PIES", PINK, _bakes, _pie),
    "seating": Front(_seating, VIOLET),
    "pasta": _stall("SPAGHETTI CODE", LIME, _pans, _tangle),
    "tea": _stall("BUBBLE SORT TEA", AQUA, _teas, _cup),
    "terrace": Front(_seating, VIOLET),
    "arcade": Front(partial(_arcade, "GAME LOOP", CORAL), CORAL),
    "more_arcade": Front(partial(_arcade, "HIGH SCORE", AQUA), AQUA),
}
