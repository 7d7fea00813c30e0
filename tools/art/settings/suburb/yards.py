"""What the neighbours keep behind their fences, each about x = 0."""

import math

from tools.art.ink.color import Tone
from tools.art.ink.geometry import Point, ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage
from tools.art.scenery.easel import Easel
from tools.art.scenery.masonry import roof, siding
from tools.art.scenery.signs import fitted, notice
from tools.art.scenery.workshop import Workshop, animate
from tools.art.settings.neighborhood.furniture import STEEL, WOOD
from tools.art.settings.suburb.light import LIME, NEAR, SUN
from tools.art.sheet import Reel

LAWN = 378
CARD = "#fff0c8"
FUR = Tone("#d89c58", "#a0603c", "#ffd898")


def add_loops(workshop: Workshop) -> None:
    workshop.loop("washing", Reel(animate(_washing, Bounds(-90, -9, 90, 57), 12), ticks=66))
    workshop.loop(
        "sprinkler",
        Reel(animate(_sprinkler, Bounds(-102, -102, 102, 3), 24), ticks=150),
        bright=True,
    )
    workshop.loop("tyre", Reel(animate(_tyre, Bounds(-36, -3, 36, 108), 20, NEAR), ticks=140))
    workshop.loop("dog", Reel(animate(_dog, Bounds(-27, -48, 27, 9), 16), ticks=100))


def _placard(easel: Easel, text: str, centre: Point, size: Point) -> None:
    easel.shape(rectangle(centre[0] - 2, centre[1], 4, LAWN - centre[1]), WOOD, 1.5, 0.6)
    notice(easel, text, centre, size, CARD)


def binary_tree(easel: Easel) -> None:
    """Topiary, perfectly balanced."""

    def branch(x: float, y: float, reach: float, depth: int) -> None:
        for side in (-1, 1) if depth else ():
            easel.line((x, y), (x + side * reach, y - 38), 2 + depth * 1.3, foliage.BARK)
            branch(x + side * reach, y - 38, reach / 2, depth - 1)
        foliage.crown(easel, (x, y), (3 + depth * 2, 3 + depth * 2), 6, 6 + depth, LIME)

    easel.line((0, LAWN), (0, 286), 7, foliage.BARK)
    branch(0, 286, 50, 3)
    _placard(easel, "Binary tree.\nDo not invert.", (66, 300), (72, 28))


def tree_house(easel: Easel) -> None:
    easel.brush([(0, LAWN + 4), (3, 230)], 34, foliage.BARK, ends=(1, 0.7))
    foliage.broadleaf(easel, 300, 170, 106, LIME)
    for y in range(250, LAWN, 17):
        easel.box(-11, y, 25, 4, WOOD.light, 0.7)
    for side in (-1, 1):
        easel.line((side * 44, 226), (side * 4, 262), 4, WOOD.shadow)
    siding(easel, rectangle(-46, 166, 92, 58), "#94645c")
    roof(easel, [(-58, 168), (-34, 138), (34, 138), (58, 168)], "#8c3c48")
    easel.shape(rectangle(-60, 222, 164, 6), WOOD, 2, 0.6)
    easel.box(14, 186, 22, 36, NIGHT)
    for x in (21, 29):
        easel.fill(ellipse(x, 200, 2.4, 3), CARD)
    with easel.at((-19, 201), -5):
        notice(easel, "NO ROOT\nACCESS", (0, 0), (54, 28), CARD, "#b02c48")
    easel.attach("tyre", (88, 228))


def lemonade(easel: Easel) -> None:
    for x in (-52, 48):
        easel.shape(rectangle(x, 240, 5, LAWN - 240), WOOD, 2, 0.6)
    easel.box(-56, 316, 112, LAWN - 316, WOOD.base)
    easel.box(-62, 226, 124, 28, "#ffd850")
    easel.fill(fitted("FREE LEMONADE", (0, 240), 17, 112), "#b8482c")
    for index, x in enumerate(range(-60, 60, 15)):
        easel.block(
            [(x, 254), (x + 15, 254), (x + 7.5, 266)], CARD if index % 2 else "#e87058", 0.6
        )
    notice(easel, "as in speech.\n50c a cup", (-16, 296), (64, 28), CARD)
    easel.stroke("M38,297 Q48,302 38,311", 1.6, CARD, closed=False)
    easel.block("M22,291 L38,293 40,316 24,316Z", "#ffe878", 0.7)


def washing_line(easel: Easel) -> None:
    for x in (-92, 92):
        easel.shape(rectangle(x - 2, 256, 4, LAWN - 256), WOOD, 1.5, 0.6)
    easel.attach("washing", (0, 262))


def sprinkler(easel: Easel) -> None:
    easel.shape(rectangle(-3, LAWN - 14, 6, 14), STEEL, 2, 0.6)
    easel.attach("sprinkler", (0, LAWN - 14))


def watchdog(easel: Easel) -> None:
    siding(easel, [(-40, LAWN), (-40, 300), (0, 268), (40, 300), (40, LAWN)], "#a04450")
    easel.stroke("M-48,304 L0,264 48,304", 8, NIGHT, closed=False)
    easel.stroke("M-48,304 L0,264 48,304", 6, "#b8a4c8", closed=False)
    easel.block("M-22,378 L-22,320 Q0,288 22,320 L22,378Z", NIGHT)
    _placard(easel, "WATCHDOG\nBites on timeout", (-92, 298), (84, 28))
    easel.attach("dog", (72, 326))


def _washing(easel: Easel, progress: float) -> None:
    """Five identical white shirts and ties: a programmer's week."""
    easel.spill((20, 0), 170, "#ffd080", 0.9)
    easel.stroke("M-90,-2 Q0,10 90,-2", 1, NIGHT, closed=False)
    for x in range(-68, 69, 34):
        gust = math.sin(progress * math.tau + x / 26)
        with easel.at((x, 4 - x * x / 1350), 5 + gust * 5, stretch=(1, 0.95 + gust * 0.05)):
            shirt = "M-8,0 L8,0 17,8 13,14 9,11 10,34 -10,34 -9,11 -13,14 -17,8Z"
            easel.shape(shirt, Tone(CARD, "#d0b4a8", CARD), 3, 0.5)
            easel.fill(
                [(-2, 1), (2, 1), (3 - gust * 2, 19), (-gust * 3, 24), (-3 - gust * 2, 19)],
                "#d84040",
            )


def _sprinkler(easel: Easel, progress: float) -> None:
    for jet in range(-2, 3):
        for _ in range(16):
            age = (progress * 4 + easel.between(0, 1)) % 1
            sweep = math.sin((progress - age / 4) * math.tau)
            x, y = (sweep * 58 + jet * 18) * age, -340 * age * (1 - age)
            easel.fill(ellipse(x, y, 1.1, 1.7), "#ffe8b0", 0.8)


def _tyre(easel: Easel, progress: float) -> None:
    with easel.at((0, 0), 9 * math.sin(progress * math.tau)):
        easel.line((0, 0), (0, 58), 1.6, "#b8946c")
        easel.stroke(ellipse(0, 70, 11, 13), 7, "#2c2644")
        easel.brush("M2,55 Q13,58 14,70", 1.4, "#a08888")


def _dog(easel: Easel, progress: float) -> None:
    """Looks over the fence, panting."""
    easel.spill((10, -26), 50, SUN.color, 0.6)
    pant = abs(math.sin(progress * math.tau * 2))
    with easel.at((0, -12 - pant), 7 * math.sin(progress * math.tau)):
        easel.shape(ellipse(0, -4, 13, 14), FUR, 3, 0.6)
        for side in (-1, 1):
            with easel.at((side * 13, -6), side * -18):
                easel.shape(ellipse(0, 0, 4.5, 11), Tone.flat("#7c4434"), 0, 0.6)
            easel.fill(ellipse(side * 5, -7, 1.7, 0.4 if progress > 0.9 else 2.2), NIGHT)
        easel.block(ellipse(0, 8 + pant * 2, 3, 5), "#f07080", 0.6)
        easel.block(ellipse(0, 2, 8, 5.5), FUR.light, 0.6)
        easel.fill(ellipse(0, -0.5, 3.2, 2.2), NIGHT)
    for x in (-13, 13):
        easel.shape(ellipse(x, 1, 5, 4), FUR, 1.5, 0.6)
