"""The kernel itself, in its rings, with the virus closing round it."""

from random import Random

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, linear, radial
from tools.art.ink.geometry import Outline, ellipse, points, rectangle, rotated, union, vector
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Workshop, falling, layer, moved, paint, skirt
from tools.art.settings.cyberspace.grid import HORIZON
from tools.art.settings.cyberspace.wire import MISSING, wire
from tools.art.sheet import Reel

ZENITH = "#060828"
GOLD, ICE = "#ffc848", "#68c0ff"

_CORE = (480, 168)
_RINGS = (112, 186, 276, 384)
_GRAIN = "M0,74 C-22,66 -62,0 -58,-40 C-54,-82 54,-82 58,-40 C62,0 22,66 0,74Z"
_TENDRILS = (
    "M-20,20 C120,-10 150,190 300,130 C370,100 400,230 452,206",
    "M980,40 C840,0 820,170 690,110 C610,70 590,190 532,180",
    "M130,420 C200,300 330,380 370,290 C390,240 440,290 470,232",
    "M900,420 C800,280 680,380 620,290 C590,240 540,270 504,216",
)
_STEPS = 120


def layers(workshop: Workshop) -> list[Layer]:
    spark = paint(
        lambda easel: easel.glow((0, 0), 12, WHITE, 1, blend="SrcOver"),
        Bounds(-12, -12, 12, 12),
        "spark",
    )
    for way, radius in zip((1, -1), _RINGS, strict=False):
        places = (rotated((radius, 0), way * 360 * step / _STEPS) for step in range(_STEPS))
        workshop.loop(
            f"orbit_{radius}", Reel([moved(spark, at) for at in places], 360), bright=True
        )
    workshop.piece("sky", _sky, Bounds(0, 0, SCREEN_WIDTH, HORIZON + skirt(0, 1)))
    return [layer("sky", [("sky", 0)], 0)]


def popcorn(workshop: Workshop) -> Layer:
    """Other kernels have panicked already."""

    def draw(easel: Easel) -> None:
        puffs = [rotated((6, 0), turn + easel.between(-20, 20)) for turn in range(0, 360, 90)]
        with easel.lit():
            easel.block(union(*(ellipse(x, y, easel.between(4.5, 7)) for x, y in puffs)), "#c8c0b0")
            easel.fill(ellipse(1, 2, 3.4, 2.6), "#b07828")

    for name in ("popcorn_0", "popcorn_1"):
        workshop.piece(name, draw, Bounds(-18, -18, 18, 18))
    chance = Random("popcorn")
    spots = [(f"popcorn_{n % 2}", n * 141, chance.uniform(0, 450)) for n in range(6)]
    return falling(layer("popcorn", spots, 0.7, period=846), -0.3, 450)


def tendril(easel: Easel, line: Outline, width: float) -> None:
    """A root of the virus, which thins toward its end."""
    spine = points(line)
    with easel.lit():
        for index in range(3, len(spine) - 2, 3):
            x, y = spine[index]
            across = (
                (spine[index + 1] - spine[index - 1])[::-1] * (1, -1) * (1 if index % 2 else -1)
            )
            tip = spine[index] + across / np.linalg.norm(across) * width * (
                1.2 - index / len(spine) * 0.7
            )
            easel.line((x, y), tip, width / 7, "#581878")
            easel.fill(ellipse(tip[0], tip[1], width / 7), MISSING if index % 2 else "#80d848")
        easel.brush(spine, width + 3, "#a020a0", ends=(1, 0.1))
        easel.brush(spine + vector(0, 1.4), width, "#280c48", ends=(1, 0.05))


def _sky(easel: Easel) -> None:
    easel.wash(
        radial(_CORE, 600, (0, "#4878f0"), (0.3, "#1828a0"), (0.6, "#100c50"), (1, ZENITH)),
        blend="SrcOver",
    )
    for turn in range(0, 360, 15):
        ray = [_CORE, *(rotated((700, 0), turn + side) + _CORE for side in (-3, 3))]
        easel.fill(ray, radial(_CORE, 520, (0, GOLD, 0.3), (1, ICE, 0)))
    for number, radius in enumerate(_RINGS):
        _ring(easel, number, radius)
    easel.wash(linear((0, 250), (0, HORIZON), (0, "#601880", 0), (1, "#902890", 0.8)))
    easel.glow(_CORE, 190, GOLD, 0.9)
    with easel.lit(), easel.at(_CORE, 8):
        _grain(easel)
    for line in _TENDRILS:
        tendril(easel, line, 24)
    easel.shine(_CORE, 560, GOLD, strength=0.45)
    for radius in _RINGS[:2] * 3:
        easel.attach(f"orbit_{radius}", _CORE)
    easel.wash(linear((0, 0), (0, 40), (0, ZENITH), (1, ZENITH, 0)))


def _ring(easel: Easel, number: int, radius: float) -> None:
    easel.stroke(ellipse(*_CORE, radius), 17, "#081050", 0.8)
    for edge in (-9, 9):
        easel.stroke(
            ellipse(*_CORE, radius + edge), 1.4, ICE if number else GOLD, 0.9 - 0.17 * number
        )
    for turn in range(0, 360, 6):
        with easel.at(_CORE, turn):
            easel.fill(rectangle(radius - 4, -1, 8, 2 + turn % 4), ICE, easel.between(0.1, 0.5))
    with easel.at(_CORE, 90), easel.at((0, -radius)):
        easel.fill(rectangle(-28, -7, 56, 14), "#081050")
        easel.fill(fitted(f"RING {number}", (0, 0), 13, 50), ICE)


def _grain(easel: Easel) -> None:
    easel.fill(_GRAIN, linear((0, -70), (0, 74), (0, "#ffb820"), (0.6, "#ffd858"), (1, "#fff4c8")))
    with easel.inside(_GRAIN):
        easel.stroke(points(_GRAIN) + vector(7, -2), 12, "#e88818", 0.6)
        easel.brush("M18,-60 Q42,-56 46,-36", 7, "#fff8d8")
    wire(easel, _GRAIN, "#884010", 2.4, closed=True)
    for x, way in ((-19, 1), (19, -1)):
        easel.block(ellipse(x, -22, 14, 17), WHITE, 2)
        easel.fill(ellipse(x - 4, -18, 4.4), "#401818")
        easel.brush([(x - way * 14, -42), (x + way * 9, -52)], 5, "#683010", ends=(0.6, 0.6))
    easel.block("M-17,26 Q-20,4 0,4 Q20,4 17,26 Q0,18 -17,26Z", "#682018", 2)
    for x, y, turn in ((-74, -52, -50), (76, -58, 50), (-58, -84, -25)):
        with easel.at((x, y), turn):
            easel.fill("M0,10 Q-9,-6 0,-8 Q9,-6 0,10Z", "#c0f0ff")
