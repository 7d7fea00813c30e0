"""Solid things to climb. The origin is on the ground under the left edge, and the top is flat."""

from random import Random

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import (
    BLUE,
    LEAF,
    PINK,
    WOOD,
    Sketch,
    grounded,
    plank,
    stripes,
)

PAINT = Tone("#ffc02e", "#d07a28", "#ffeb9c")
BRICK = Tone("#e2613e", "#a03440", "#ffa070")
RUST = "#a8502c"


def wall(sketch: Sketch, width: int, height: int) -> Picture:
    """`sketch` draws up to `height` less one, which its ink makes good."""
    return render(grounded(sketch, 0, width), Bounds(-18, -height - 8, width + 18, 20))


def _skip(pen: Pen) -> None:
    hull = pen.shape("M2,-90 L198,-90 198,-58 178,-6 22,-6 2,-58Z", PAINT, 8, 1.5)
    with pen.inside(hull):
        pen.fill(rectangle(0, -90, 200, 11), PAINT.shadow)
        for x, length in ((52, 22), (60, 12), (139, 17), (22, 26)):
            pen.brush([(x, -86), (x, -80 + length)], 4, RUST, 0.7, ends=(1, 0))
        for x in (3, 175):
            stripes(pen, pen.shape(rectangle(x, -82, 22, 24), IVORY, 0, 0.7), RED, 14, 0.8)
        pen.fill(
            "M20,-6 L18,-20 Q40,-12 62,-17 Q100,-8 130,-16 Q160,-11 184,-22 L180,-6Z", RUST, 0.45
        )
    for x in (32, 158):
        pen.shape(rectangle(x, -88, 10, 82), PAINT, 3, 1, highlights=[rectangle(x + 7, -88, 2, 82)])
        pen.shape(ellipse(x + 5, -66, 6.5), STEEL, 2)
        pen.shape(rounded(x - 8, -7, 26, 7, 2), CHARCOAL, 2)
    pen.shape(rounded(51, -69, 98, 42), CHARCOAL, 0, 0.8)
    letter(pen, "GARBAGE", (100, -56), 19, WHITE)
    letter(pen, "COLLECTOR", (100, -39), 15, PAINT.base)
    pen.shape(rounded(0, -93, 200, 8, 2), PAINT, 2.5, 1.2)
    for x in (1, 101):
        pen.shape(rounded(x, -99, 98, 7, 2), BLUE, 2, 1.1, highlights=[rectangle(x, -99, 98, 2)])


def _hedge(pen: Pen) -> None:
    chance = Random("hedge")
    for x in (24, 60, 96):
        pen.shape(rectangle(x - 4, -12, 8, 12), WOOD.toward(INK, 0.4), 3)
    sides = [ellipse(x, y, 9, 10) for x in (8, 112) for y in (-62, -47, -32, -17)]
    skirt = [ellipse(x, -11, 11, 9) for x in range(16, 110, 15)]
    bush = pen.shape(union(rounded(1, -79, 118, 66, 7), *sides, *skirt), LEAF, 9, 1.4)
    with pen.inside(bush):
        pen.fill(rectangle(0, -26, 120, 26), LEAF.shadow)
        for row in reversed(range(6)):
            for column in range(9):
                place = (column * 15 + row % 2 * 7 + chance.uniform(-3, 3), -68 + row * 10.5)
                shade = row / 9 + (8 - column) / 30 + chance.uniform(-0.15, 0.15)
                tone = LEAF.toward(LEAF.shadow, min(1, max(0, shade)))
                with pen.at(place, chance.uniform(-35, 35)):
                    sprig = "M-9,-4 Q-11,4 -7,7 L-4,3 Q-3,9 1,11 Q4,7 4,3 L8,6 Q11,1 8,-4Z"
                    pen.shape(sprig, tone, 2, 0)
                    pen.brush("M-9,2 L-7,7 -4,3 1,11 4,3", 1.3, "#124a44")
                    pen.brush([(1, -1), (1, 6)], 2, tone.light)
        trim = [(x, -69 - 4 * (x % 12 == 0)) for x in range(0, 121, 6)]
        pen.fill([(0, -80), *trim, (120, -80)], LEAF.light)
    for x, y in ((22, -50), (58, -34), (84, -55), (101, -29)):
        pen.shape(star(x, y, 5.6, 3.6, turn=x), PINK, 1.2, 0.6)
        pen.fill(ellipse(x, y, 1.7), GOLD.light)


def _bricks(pen: Pen) -> None:
    chance = Random("bricks")
    for x in (1, 51, 101):
        pen.shape(rectangle(x, -12, 18, 9), WOOD.toward(INK, 0.25), 3)
    plank(pen, 0, -4, 120, 4)
    plank(pen, 0, -17, 120, 6)
    for row in range(8):
        left = 1.0
        for share in (1, 2, 2, 2, 1) if row % 2 else (2, 2, 2, 2):
            width, y = share * 14.75, -31 - row * 14
            tone = BRICK.toward(chance.choice((*BRICK, GOLD.shadow)), 0.4)
            brick = rounded(left + chance.uniform(-0.8, 0.8), y, width, 14, 1.5)
            pen.shape(brick, tone, 3, 0.8, highlights=[rectangle(left, y, width, 2.6)])
            pen.fill(ellipse(left + chance.uniform(4, width - 4), y + 7, 1.4, 0.9), tone.shadow)
            left += width
    for x in (24, 90):
        pen.shape(rectangle(x, -129, 6, 118), BLUE, 1.6, 0.7)
        pen.shape(rectangle(x - 1.5, -48, 9, 9), STEEL, 2, 0.7)
    with pen.at((60, -80), -5):
        pen.shape(rectangle(-24, -15, 48, 30), IVORY, 2, 0.8)
        letter(pen, "FULL\nSTACK", (0, 0), 13, INK)


def clips() -> dict[str, Picture]:
    return {
        "skip": wall(_skip, 200, 100),
        "hedge": wall(_hedge, 120, 80),
        "bricks": wall(_bricks, 120, 130),
    }
