"""Gold: the bits that buy things, and each stage's secret floppy."""

from math import copysign, cos, sin, tau

from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.emblems import faceted_star
from tools.art.props.effects.timing import film
from tools.art.props.items.diskette import SHELL
from tools.art.props.items.hover import hovering
from tools.art.props.items.shine import sheen
from tools.art.rig.finish import finished
from tools.art.sheet import Reel

COIN_TICKS = 48
COIN_RADIUS = 15
ENGRAVED = "#8a4a1c"


def _coin(pen: Pen, tick: float) -> None:
    angle = tick / COIN_TICKS * tau
    width = max(abs(cos(angle)), 0.1)
    edge = 2.4 * sin(angle) * copysign(1, cos(angle))
    centre = (0, -24 - 2 * sin(angle))
    pen.glow(centre, 30, GOLD.base, 0.7)
    with pen.at(centre), finished(pen):
        half = COIN_RADIUS * width
        pen.shape(ellipse(-edge, 0, half, COIN_RADIUS), Tone.flat(GOLD.shadow), 0)
        pen.fill(rectangle(-abs(edge), -COIN_RADIUS, 2 * abs(edge), 2 * COIN_RADIUS), GOLD.shadow)
        with pen.at((edge, 0), stretch=(width, 1)):
            face = pen.shape(ellipse(0, 0, COIN_RADIUS), GOLD, 2, 0.8)
            pen.stroke(ellipse(0, 0, COIN_RADIUS - 3), 1.2, GOLD.light)
            sheen(pen, face, tick / COIN_TICKS * 2 % 1 * 2, span=26)
            letter(pen, "1" if cos(angle) > 0 else "0", (0, 0), 23, ENGRAVED)


def _floppy(pen: Pen, phase: float) -> None:
    with pen.at((0, 0), -8, 1.3):
        pen.shape(SHELL, GOLD, 2.6, 1.3, highlights=["M13,-19 L18,-14.5 18,12 16,-13Z"])
        pen.shape(rectangle(-9.5, -20, 20, 12.5), STEEL, 1.6, 0.7)
        pen.fill(rectangle(3, -18, 4.4, 8.4), ENGRAVED)
        pen.shape(rounded(-14, -3, 28, 23, 1.5), IVORY, 1.4, 0.7)
        pen.fill(rectangle(-13.6, -2.6, 27.2, 4), RED.base)
        with pen.at((0, 11.2), scale=1 + 0.1 * sin(phase * 2 * tau)):
            faceted_star(pen, 8, ink=0.8)
        for x in (-17.6, 15.4):
            pen.fill(rectangle(x, 14.5, 2.2, 2.6), ENGRAVED)
        sheen(pen, SHELL, phase * 2 % 1 / 0.7, span=34)
    for index in range(3):
        turn = (phase + index) / 3 * tau
        with pen.at((40 * cos(turn), 34 * sin(turn)), phase * 72):
            faceted_star(pen, 5, Tone(GOLD.light, GOLD.base, WHITE), ink=0.4)


def clips() -> dict[str, Reel]:
    return {
        "coin": film(_coin, Bounds(-32, -58, 32, 10), COIN_TICKS, hold=3),
        "floppy": hovering(_floppy, GOLD.base),
    }
