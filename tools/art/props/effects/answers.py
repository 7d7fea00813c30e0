"""A hero's answers to a blow: the catch, the dodge, and the blast that he comes back with."""

from math import cos, sin, tau
from random import Random

from tools.art.ink.color import WHITE, radial
from tools.art.ink.geometry import ellipse, rectangle, rotated
from tools.art.ink.lettering import letter
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds
from tools.art.props.effects.code import PLASMA
from tools.art.props.effects.emblems import arc, burst, twinkle
from tools.art.props.effects.ground import LANDING, SKID, cloud
from tools.art.props.effects.sparks import shard
from tools.art.props.effects.timing import around, film, film_cycle, keyed, slowing
from tools.art.sheet import Reel

BLAST_REACH = 340
_BLAST_TICKS = 24


def _catch(pen: Pen, tick: float) -> None:
    """A pair of braces snaps shut on the blow, which rings like a bell."""
    pen.glow((0, 0), 84, PLASMA.body, keyed(tick, {0: 0.8, 12: 0}), blend="SrcOver")
    for delay in (0, 4, 8):
        if 0 <= (age := (tick - delay) / 14) < 1:
            ring = ellipse(0, 0, 34 + 78 * slowing(age))
            for width, color in ((10, PLASMA.edge), (6.5, PLASMA.body), (3, WHITE)):
                pen.stroke(ring, width * (1 - age), color, min(1, 2.5 * (1 - age)))
    for index in range(8) if 2 <= tick < 14 else ():
        reach = (128 if index % 2 else 104) * slowing(tick / 13)
        shard(pen, index * 45 + 22, reach, 46 - 3 * tick, 4.4 - tick * 0.26, PLASMA)
    if size := keyed(tick, {0: 0.9, 2: 1.2, 8: 0.7, 13: 0}):
        flare = burst([(0, 44), (90, 72), (180, 44), (270, 72)], 15) * size
        pen.stroke(flare, 3.4, PLASMA.ink)
        pen.fill(flare, PLASMA.body)
        pen.fill(flare * 0.72, WHITE)
    gap = keyed(tick, {0: 58, 2: 24, 4: 31, 14: 31, 22: 46})
    with pen.layer(keyed(tick, {14: 1, 22: 0})):
        for side, brace in ((-1, "{"), (1, "}")):
            letter(pen, brace, (side * gap, 0), 76, WHITE, ink=3.4)


def _returned(pen: Pen, phase: float) -> None:
    """Behind a missile that flies right: a comet in the hero's colours."""
    pen.glow((0, 0), 54, PLASMA.body, 0.75, blend="SrcOver")
    for row, length in ((-20, 84), (-8, 128), (6, 146), (19, 96)):
        reach = length * (0.85 + 0.15 * sin((phase + row / 17) * tau))
        streak = [(4, row * 1.2), (-reach * 0.4, row), (-reach, row * 0.5)]
        for width, color in ((13, PLASMA.edge), (8, PLASMA.body), (3, WHITE)):
            pen.brush(streak, width, color)
    for width, color in ((11, PLASMA.edge), (6, WHITE)):
        pen.brush(arc(36, 5, 175), width, color)
    twinkle(pen, (-30 - 90 * phase, 26 * cos(phase * tau)), 13 * (1 - phase))


def _dodge(pen: Pen, tick: float) -> None:
    """Left behind by a roll to the right."""
    with pen.at((6, 0), scale=1.35):
        cloud(pen, SKID, tick / 22)
    for height, length in ((14, 150), (42, 190), (70, 130)) if tick < 16 else ():
        head, tail = length * slowing(tick / 14 + 0.15), length * (tick / 16) ** 1.5 - 30
        pen.brush([(tail, -height), (head, -height)], 6 - tick / 3, WHITE, 0.85)


def _blast(pen: Pen, tick: float) -> None:
    """The right half of a dome that sweeps along the ground. The game adds its mirror image."""
    life = tick / _BLAST_TICKS
    radius = BLAST_REACH * slowing(life * 1.25 + 0.1)
    strength = keyed(life, {0: 1, 0.35: 0.9, 1: 0})
    with pen.inside(rectangle(0, -400, 400, 404)), pen.at((0, 0), stretch=(1, 0.72)):
        haze = radial((0, 0), radius, (0.7, PLASMA.edge, 0), (1, PLASMA.body, 0.6))
        pen.fill(ellipse(0, 0, radius), haze, strength**2)
        for width, color in ((20, PLASMA.edge), (13, PLASMA.body), (6, WHITE)):
            pen.stroke(ellipse(0, 0, radius), width * strength, color, min(1, 2 * strength))
    chance = Random(7)
    for index in range(7) if life < 0.7 else ():
        turn = -6 - index * 12.5
        reach = abs(complex(*rotated((radius, 0), turn) * (1, 0.72))) * chance.uniform(0.7, 0.95)
        shard(pen, turn, reach, 110 * (0.75 - life), 8 * (0.75 - life), PLASMA)
    with pen.at((radius * 0.5, 0), scale=1.35):
        cloud(pen, LANDING, life)


def clips() -> dict[str, Reel]:
    return {
        "spark_catch": film(_catch, around(136), 22, hold=2, density=BROAD),
        "returned": film_cycle(_returned, Bounds(-156, -58, 58, 58), 12, hold=2),
        "dust_dodge": film(_dodge, Bounds(-126, -84, 196, 8), 22, hold=2, density=BROAD),
        "comeback": film(_blast, Bounds(0, -262, 366, 8), _BLAST_TICKS, hold=2, density=BROAD),
    }
