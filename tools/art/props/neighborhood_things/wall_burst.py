"""The back wall giving way: bricks, dust, the kitchen sink, and the sun that then comes in."""

from math import cos, radians, sin
from random import Random

from tools.art.ink.color import WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rounded, star, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, IVORY, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import PLAIN, Bounds, Picture, render
from tools.art.props.effects.materials import ORANGE, inked, tube
from tools.art.props.effects.timing import around, film, keyed, slowing
from tools.art.props.neighborhood_things.walls import BRICK, TILE, brick
from tools.art.sheet import Reel

_TICKS = 48
_DUST = Tone("#f8d8b0", "#c08878", "#fff4dc")
_GRAVITY = 0.62
_SUN = "#ffc060"


def _burst(pen: Pen, tick: float) -> None:
    chance = Random("burst")
    spread, left = slowing((tick + 3) / 34), keyed(tick, {0: 0.6, 6: 1, 18: 0.85, _TICKS - 6: 0})
    for _ in range(9 if left else 0):
        x, y = -40 + chance.uniform(-50, 330) * spread, chance.uniform(-370, -20) - tick
        size = chance.uniform(38, 66) * left
        lobes = (
            ellipse(x + size * a, y + size * b, size * 0.7) for a, b in ((-0.7, 0.3), (0.7, 0.2))
        )
        pen.shape(union(ellipse(x, y, size), *lobes), _DUST, size * 0.3, 0)
    if tick < 9:
        reach = keyed(tick, {0: 190, 3: 270, 6: 210})
        for share, color in ((1, ORANGE.base), (0.8, GOLD.base), (0.5, WHITE)):
            pen.fill(star(0, -190, reach * share, reach * share * 0.4, 11, tick * 3), color)
    chance.seed("bricks")
    for _ in range(22):
        heading, speed = radians(chance.uniform(-62, 12)), chance.uniform(6, 19)
        x = chance.uniform(-90, 30) + cos(heading) * speed * (tick + 2)
        y = chance.uniform(-350, -30) + (sin(heading) * speed + _GRAVITY * tick / 2) * (tick + 2)
        tone, spin, size = (
            chance.choice((BRICK, BRICK, TILE)),
            chance.uniform(-16, 16),
            chance.uniform(0.8, 1.5),
        )
        if y < 30 and x < 700:
            brick(pen, (x, y), spin * (tick + 3), tone, size)
    if 3 <= tick < 33:
        with pen.at((150, -400), -8, 1.2 if tick < 6 else 1):
            letter(pen, "BREAK;", (0, 0), 92, GOLD.base, ink=6)


def _daylight(pen: Pen) -> None:
    fade = linear((30, 0), (-430, 0), (0, _SUN, 0), (0.15, _SUN, 0.34), (1, _SUN, 0))
    for top, depth in ((-370, 70), (-270, 40), (-200, 80)):
        shaft = [(30, top), (30, top + depth), (-430, top + depth + 330), (-430, top + 270)]
        with pen.inside(rounded(-440, -400, 480, 436)):
            pen.fill(shaft, fade, blur=7)


def _sink(pen: Pen) -> None:
    tube(pen, "M0,14 L0,34 Q14,50 22,30", 8, STEEL)
    tube(pen, "M24,-18 L24,-46 Q8,-64 -2,-42", 6, STEEL)
    pen.shape(rounded(-52, -20, 104, 42, 9), IVORY, 7, 1.2)
    pen.shape(rounded(-56, -24, 112, 10, 4), IVORY, 2, 1)


def clips() -> dict[str, Reel | Picture]:
    return {
        "wall_burst": film(_burst, Bounds(-290, -640, 740, 90), _TICKS, 4, PLAIN),
        "daylight": render(_daylight, Bounds(-440, -400, 40, 40), density=PLAIN),
        "kitchen_sink": render(inked(_sink), around(76)),
    }
