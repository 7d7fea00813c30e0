"""The pavement and the road, the marks on them, and the lamps that light them."""

from random import Random

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, Color, Tone, linear, mix
from tools.art.ink.geometry import Points, ellipse, points, rectangle, shifted, union
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, landmarks, wildlife
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.ground import SLANT
from tools.art.scenery.lamplight import Beam, Halo, pool, streak
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Draw, Spot, Workshop, layer
from tools.art.settings.neighborhood.plan import (
    FIRST_LAMP,
    FRONTAGE,
    KERB,
    LAMP_SPACING,
    LAMPLIGHT,
    PERIOD,
)

HALF = LAMP_SPACING // 2
"""A tile of ground reaches this far either side of its lamp."""
SLAB = LAMP_SPACING // 9
GUTTER = KERB + 17
LAMP_FOOT = 420
LANTERN = (0, -272)
"""From the foot of its post."""
LAMPLESS_END = 400
"""The last stretch is left to Dr. X's green light."""
IRON = Tone("#33305a", "#201a3c", "#ffbf80")
TILE_ORDER = (0, 1, 2, 1, 0, 2, 0, 1, 2, 0, 2, 1, 0, 1, 2, 1, 0, 2, 1, 2)


def ground(workshop: Workshop) -> list[Layer]:
    for variant in set(TILE_ORDER):
        workshop.piece(f"ground_{variant}", _tile, Bounds(-HALF, FRONTAGE, HALF, SCREEN_HEIGHT))
    tiles = [
        (f"ground_{variant}", FIRST_LAMP + index * LAMP_SPACING)
        for index, variant in enumerate(TILE_ORDER)
    ]
    return [layer("ground", [*tiles, *_marks(workshop)], period=PERIOD)]


def lamps(workshop: Workshop) -> Layer:
    workshop.piece("lamp", _lamp, Bounds(-30, 102, 30, 429))
    workshop.loop("moths", wildlife.moths(), bright=True)
    spots = [("lamp", FIRST_LAMP + index * LAMP_SPACING) for index in range(3)]
    return layer("lamps", spots, period=len(spots) * LAMP_SPACING, margins=(0, LAMPLESS_END))


def _tile(easel: Easel) -> None:
    lit_ground(easel, LAMPLIGHT)


def lit_ground(easel: Easel, light: Color) -> None:
    """`HALF` of pavement and road either side of a pool of `light`."""
    _pavement(easel)
    _asphalt(easel)
    _kerb(easel)
    for _ in range(2300):
        x, y = easel.between(-HALF, HALF), easel.between(FRONTAGE + 2, SCREEN_HEIGHT)
        grit = easel.random.choice(("#d8b0c8", NIGHT, NIGHT))
        end = (x + easel.between(0.3, 2.4), y)
        easel.line((x, y), end, easel.between(0.5, 1.1), grit, easel.between(0.1, 0.32))
    for top, bottom, count in ((GUTTER + 1, GUTTER + 9, 34), (388, 400, 22), (392, 535, 34)):
        foliage.litter(easel, 5 - HALF, HALF - 5, top, bottom, count)
    pool(easel, 0, light, HALF - 20)
    easel.spill((0, LAMP_FOOT + 6), 190, light, 0.8, flatten=0.3)
    with easel.lit():
        streak(easel, 0, (GUTTER - 4, SCREEN_HEIGHT + 20), 40, light, 0.55, ripple=0.6)
    easel.wash(linear((0, 496), (0, SCREEN_HEIGHT), (0, INK, 0), (1, INK, 0.4)))


def _pavement(easel: Easel) -> None:
    easel.wash(linear((0, FRONTAGE), (0, 440), (0, "#554672"), (1, "#7a6288")), blend="SrcOver")
    for top, bottom in ((FRONTAGE, 406), (406, KERB + 1)):
        for left in range(-HALF, HALF + 1, SLAB):
            corners = ((left, top), (left + SLAB, top), (left + SLAB, bottom), (left, bottom))
            slab = points([(x - (y - FRONTAGE) * SLANT, y) for x, y in corners])
            # A slab cut by the tile's edge stays plain, to match whichever tile comes next.
            if np.abs(slab[:, 0]).max() < HALF:
                easel.fill(slab, easel.random.choice(("#ffc0c0", NIGHT)), easel.between(0, 0.11))
            easel.stroke(slab, 1.1, NIGHT, 0.5)
            easel.line(
                (slab[0, 0] + 3, top + 1.5), (slab[1, 0] - 3, top + 1.5), 0.9, "#e0a8b0", 0.3
            )
    easel.wash(linear((0, FRONTAGE), (0, FRONTAGE + 14), (0, NIGHT, 0.55), (1, NIGHT, 0)))


def _asphalt(easel: Easel) -> None:
    tar = linear((0, GUTTER), (0, SCREEN_HEIGHT), (0, "#685068"), (1, "#483854"))
    easel.box(-HALF, KERB + 10, LAMP_SPACING, 100, tar, edge=0)
    easel.fill(rectangle(-HALF, GUTTER - 2, LAMP_SPACING, 8), NIGHT, 0.45)
    for _ in range(30):
        radius = easel.between(20, 60)
        x = easel.between(-1, 1) * (HALF - radius * 1.2)
        stain = foliage.clump(easel, x, easel.between(464, SCREEN_HEIGHT), radius, 0.12, 18)
        easel.fill(stain, easel.random.choice(("#8a6a94", NIGHT)), 0.1)
    for left in np.arange(36 - HALF, HALF, LAMP_SPACING / 4):
        easel.fill(
            [(left, 519), (left + 100, 519), (left + 96, 526), (left - 4, 526)], "#d8a860", 0.7
        )
        for _ in range(22):
            chip = ellipse(
                left + easel.between(0, 98), easel.between(518, 527), easel.between(0.6, 3), 0.7
            )
            easel.fill(chip, "#3a3056")


def _kerb(easel: Easel) -> None:
    length = LAMP_SPACING // 6
    for left in range(-HALF, HALF, length):
        easel.box(left, KERB, length, 6, mix("#a588a4", "#8a7298", easel.between(0, 1)))
        easel.box(left, KERB + 6, length, 11, "#4e3e68")
        glint = (left + easel.between(50, length - 6), KERB + 6)
        easel.brush([(left + 4, KERB + 6), glint], 1.4, "#f0bcb0", 0.7)


def _marks(workshop: Workshop) -> list[Spot]:
    """Cracks, drains and puddles, scattered so that no two tiles look alike."""
    # Each kind's drawing, number of variants, range of heights and average spacing.
    kinds: dict[str, tuple[Draw, int, tuple[float, float], float]] = {
        "crack": (_crack, 5, (462, 505), 520),
        "broken_slab": (_crack, 4, (392, 408), 760),
        "patch": (_patch, 2, (470, 498), 1900),
        "puddle": (_puddle, 3, (498, 508), 1250),
        "manhole": (_manhole, 1, (498, 503), 2300),
        "drain": (_drain, 1, (KERB + 8, KERB + 8), 1500),
    }
    random = Random("marks")
    spots: list[Spot] = []
    for kind, (draw, variants, heights, spacing) in kinds.items():
        for variant in range(variants):
            workshop.piece(f"{kind}_{variant}", draw, Bounds(-105, -24, 105, 36))
        for index in range(int(PERIOD / spacing)):
            x = (index + random.uniform(0.1, 0.8)) * spacing
            spots.append((f"{kind}_{index % variants}", x, random.uniform(*heights)))
    workshop.piece("crossing", _crossing, Bounds(-150, GUTTER, 120, 516))
    workshop.piece("hopscotch", _hopscotch, Bounds(-111, 396, 111, KERB))
    return [("crossing", 4610), ("crossing", 8450), *spots, ("hopscotch", 3010)]


def _crossing(easel: Easel) -> None:
    for top in (460, 478, 497):
        corners = ((-80, top), (80, top), (80, top + 10), (-80, top + 10))
        easel.fill([(x - (y - GUTTER) * SLANT, y) for x, y in corners], "#c8b0cc", 0.3)
    for _ in range(160):
        worn = ellipse(easel.between(-115, 80), easel.between(458, 510), easel.between(1, 5), 0.8)
        easel.fill(worn, INK, 0.8, blend="DstOut")


def _hopscotch(easel: Easel) -> None:
    chalk = "#f0d8ec"
    for index in range(5):
        with easel.at((index * 38 - 76, 419)):
            easel.stroke("M-13,-10 L25,-10 14,10 -24,10Z", 1.2, chalk, 0.6)
            with easel.at((0, 0), stretch=(1, 0.7)):
                easel.fill(fitted(f"{index:b}", (0, 0), 17, 26, "reading"), chalk, 0.7)


def _crack(easel: Easel) -> None:
    def wander(start: Points, steps: int, across: tuple[float, float]) -> Points:
        moves = [(easel.between(*across), easel.between(-2.5, 5)) for _ in range(steps)]
        return np.cumsum([start, *points(moves)], axis=0)

    crack = wander(np.zeros(2), 7, (3, 13))
    easel.brush(crack + np.array((0, 1)), 1.4, "#c898b0", 0.3)
    easel.brush(crack, 1.8, NIGHT, 0.85)
    easel.brush(wander(crack[3], 3, (-10, -1)), 1.2, NIGHT, 0.8)


def _patch(easel: Easel) -> None:
    half = easel.between(36, 56)
    outline = [(-half, -8), (half, -7), (half - 9, 9), (-half - 10, 8)]
    easel.fill(outline, NIGHT, 0.25)
    easel.stroke(outline, 1.4, NIGHT, 0.45)


def _puddle(easel: Easel) -> None:
    water = union(
        *(
            ellipse(x, easel.between(-5, 5), easel.between(20, 40), easel.between(2.5, 4.5))
            for x in np.linspace(-44, 44, 7)
        )
    )
    easel.fill(shifted(water, (0, -1.3)), NIGHT)
    easel.fill(water, linear((0, -9), (0, 9), (0, "#b45c78"), (1, "#54367a")))
    easel.spill((0, 0), 90, "#ff7890", 0.4, flatten=0.2)
    with easel.inside(water):
        for _ in range(7):
            x, y = easel.between(-42, 42), easel.between(-7, 6)
            easel.brush([(x - 14, y), (x + 14, y)], 1, "#ffb878", 0.6)


def _manhole(easel: Easel) -> None:
    easel.block(ellipse(0, 1, 44, 10), "#2a2344")
    easel.block(ellipse(0, 0, 39, 8), "#54466e")
    with easel.inside(ellipse(0, 0, 34, 6.5)):
        for x in range(-45, 50, 7):
            easel.line((x + 8, -8), (x, 8), 1.6, alpha=0.7)


def _drain(easel: Easel) -> None:
    easel.box(0, 0, 56, 9, "#241a3a")
    for x in range(7, 54, 7):
        easel.line((x, 1), (x, 8), 2.6, "#6e5880")


def _lamp(easel: Easel) -> None:
    easel.ground_shadow(0, LAMP_FOOT, 22)
    with easel.at((0, LAMP_FOOT)):
        easel.shape(landmarks.LAMP_POST, IRON, 3, 0.6)
        easel.shape(rectangle(-14, -238, 28, 3), IRON, 0, 0.6)
        easel.brush("M2,-232 L3,-62", 1.3, IRON.light)
        easel.brush("M5,-48 L6,-14", 1.3, IRON.light)
        lantern(easel, 0.8)


def lantern(easel: Easel, beam: float) -> None:
    """The head of a street lamp that stands on the origin, with its light and its moths."""
    easel.shape(landmarks.LAMP_CAP, IRON, 2, 0.6)
    with easel.lit():
        easel.shape(landmarks.LAMP_GLASS, Tone.flat(landmarks.LAMPLIGHT), 0, 0.9)
        for side in (-1, 1):
            easel.line((side * 5, -288), (side * 3, -257))
    glows = Beam(LAMPLIGHT, 270, 108, beam, mouth=11), Halo(LAMPLIGHT, 78, 0.9, flare=True)
    easel.shine(LANTERN, 440, LAMPLIGHT, *glows)
    easel.attach("moths", LANTERN)
