"""Effects made of source code. The origin is at their centre."""

from random import Random

from tools.art.ink.color import WHITE, radial
from tools.art.ink.geometry import ellipse, rectangle, rotated, union, vector
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD
from tools.art.props.effects.emblems import arc, twinkle
from tools.art.props.effects.ground import DUST, DUST_EDGE
from tools.art.props.effects.materials import BLUE
from tools.art.props.effects.sparks import Heat, Spark, shard
from tools.art.props.effects.timing import around, film, keyed, slowing
from tools.art.sheet import Reel

PLASMA = Heat("#101c60", BLUE.base, "#8ff0ff")
GLYPHS = ("{", "}", "=>", "#", "&&", ";", "</>", "[]", "!=", "*", "()", "++")
BURST_RADIUS = 160


def _vanish(pen: Pen, tick: float) -> None:
    chance = Random(1)
    spread = slowing(tick / 18 + 0.15)
    balls = []
    for index in range(9):
        size = chance.uniform(20, 30) * keyed(
            tick + index % 3 * 2, {0: 0.8, 4: 1.1, 12: 0.8, 22: 0}
        )
        x, y = rotated((chance.uniform(36, 62) * spread, 0), index * 40) * (1.25, 0.55)
        if size > 1:
            balls.append(ellipse(x, y - tick * 0.7, size))
    if balls:
        pen.stroke(union(*balls), 3, DUST_EDGE)
    for ball in balls:
        pen.shape(ball, DUST, 6, 0)
    twinkle(pen, (0, 0), keyed(tick, {0: 66, 2: 50, 6: 0}))
    for index in range(14):
        start = rotated((chance.uniform(36, 84) * spread, 0), index * 137) * (1.1, 0.4)
        place = start + vector(0, -chance.uniform(0.03, 0.075) * tick**2 - tick * 0.5)
        size = chance.uniform(19, 29) * keyed(tick + index % 4 * 2, {0: 0.4, 6: 1, 26: 1, 37: 0})
        if size > 5:
            digit = "01"[(index + int(tick) // 8) % 2]
            letter(pen, digit, place, size, TOXIC.base if index % 3 else WHITE, ink=2)
            pen.fill(rectangle(place[0] - 2, place[1] + size * 0.7, 4, 4), TOXIC.base, 0.8)


def _special(pen: Pen, tick: float) -> None:
    radius = BURST_RADIUS * slowing(tick / 16 + 0.12)
    strength = keyed(tick, {0: 1, 12: 1, 30: 0})
    haze = radial(
        (0, 0), radius, (0.45, PLASMA.edge, 0), (0.85, PLASMA.edge, 0.5), (1, PLASMA.body, 0.8)
    )
    pen.fill(ellipse(0, 0, radius), haze, strength**2)
    for width, color in ((11, PLASMA.ink), (8, PLASMA.body), (3.5, WHITE)):
        pen.stroke(ellipse(0, 0, radius - 4), width * strength, color, min(1, 2 * strength))
    for third in range(3):
        turn = third * 120 - tick * 11
        pen.brush(arc(radius * 0.6, turn, turn + 90), 7 * strength, WHITE, strength)
    size = 36 * radius / BURST_RADIUS * keyed(tick, {20: 1, 30: 0.15})
    for index, glyph in enumerate(GLYPHS):
        turn = index * 30 + tick * 2.4
        if 1 < tick < 14:
            shard(pen, turn + 15, radius + 22, 56 - 3.6 * tick, 5 - tick * 0.3, PLASMA)
        color = GOLD.base if index % 2 else WHITE
        letter(pen, glyph, rotated((radius * 0.8, 0), turn), size, color, ink=2.6)
    Spark(70, 56, 10, PLASMA, 12).flash(pen, tick / 10)


def clips() -> dict[str, Reel]:
    return {
        "vanish": film(_vanish, around(160), 36, hold=2, density=BROAD),
        "special_burst": film(_special, around(190), 30, hold=2, density=BROAD),
    }
