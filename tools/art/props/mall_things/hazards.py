"""A fountain in the floor, a scent counter's spray, and a sign that hangs too low."""

from functools import partial
from math import sin, tau

from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, rounded, star, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import PINK, VIOLET, footprint, inked, tube, warning_tape
from tools.art.props.effects.timing import film_cycle
from tools.art.rig.finish import finished
from tools.art.sheet import Reel

WATER = Tone("#a8f4ff", "#40b0e8", WHITE)
SCENT = Tone("#ffb0e0", "#d860b0", "#fff0f8")
_JET_ROOM = Bounds(-70, -270, 70, 24)
_SPRAY_ROOM = Bounds(-130, -216, 130, 20)


def _fountain(height: float, pen: Pen, phase: float) -> None:
    if height:
        pen.glow(
            (0, 0),
            68,
            WATER.shadow if height > 99 else RED.base,
            0.9,
            flatten=0.33,
            blend="SrcOver",
        )
    pen.shape(ellipse(0, 2, 42, 11), GOLD, 2, 1)
    pen.shape(ellipse(0, 1, 32, 7), Tone.flat(WATER.shadow), 0, 0.6)
    pen.shape(rounded(-6, -8, 12, 10), STEEL, 2, 0.7)
    if not height:
        return
    top = -height * (1 + 0.06 * sin(phase * tau))
    crown = (ellipse(x, top + abs(x) * 0.7 + 4 * sin(phase * tau + x), 15) for x in (-20, 0, 20))
    pen.shape(union([(-7, -4), (-18, top + 14), (18, top + 14), (7, -4)], *crown), WATER, 6, 0.7)
    for drop in range(6):
        age, way = (drop / 6 + phase / 3) % 1, 1 if drop % 2 else -1
        pen.shape(ellipse(way * (30 + 24 * age), top * (1 - age**2), 4, 6), WATER, 1, 0.4)
        pen.brush([(way * 4, top * age), (way * 5, top * age * 0.8)], 3, WHITE)


def _perfume(cloud: float, pen: Pen, phase: float) -> None:
    """It squirts both ways, at the height of a face."""
    footprint(pen, -22, 22)
    squeeze = 3 * sin(phase * tau) if cloud else 0
    with finished(pen):
        pen.shape("M-24,0 Q-5,-8 -5,-92 L5,-92 Q5,-8 24,0Z", GOLD, 3)
        with pen.at((0, -92), squeeze * 2):
            bottle = "M-14,0 L-27,-26 -12,-50 12,-50 27,-26 14,0Z"
            pen.shape(bottle, VIOLET, 6, 1.1, highlights=["M6,-44 L18,-27 8,-27Z"])
            letter(pen, "No.0", (0, -22), 14, WHITE)
            pen.shape(rounded(-15, -70, 30, 12), GOLD, 2, 0.8)
            pen.shape(rounded(-6, -60, 12, 10, 1), GOLD, 2, 0.8)
            pen.shape(ellipse(0, -82, 13 + squeeze, 12 - squeeze), RED if cloud else PINK, 3, 0.9)
    for way in (-1, 1) if cloud else ():
        places = ((x + 4 * sin(phase * tau + x), 8 + x / 6) for x in range(28, 104, 18))
        puffs = (
            ellipse(way * (18 + (x - 18) * cloud), -160, r * max(cloud, 0.5)) for x, r in places
        )
        with pen.layer(0.85):
            pen.shape(union(*puffs), SCENT, 5, 0.6)
        pen.fill(star(way * 70 * cloud, -162 + 9 * sin(phase * tau), 9, 3, 4), WHITE)


def _low_sign(pen: Pen) -> None:
    for x in (-34, 34):
        tube(pen, [(x, -520), (x, -70)], 2.4, STEEL)
    pen.shape(rounded(-52, -76, 104, 76, 5), IVORY, 4, 1.3)
    warning_tape(pen, rounded(-52, -14, 104, 14), 18)
    letter(pen, "LOW, LOW\nPRICES", (0, -44), 21, RED.shadow)


def clips() -> dict[str, Reel | Picture]:
    sign = Reel([render(inked(_low_sign), Bounds(-60, -520, 60, 8), density=BROAD)], 1)
    return {
        "fountain": film_cycle(partial(_fountain, 0), _JET_ROOM, 1, 1),
        "fountain_warning": film_cycle(partial(_fountain, 40), _JET_ROOM, 12, 4),
        "fountain_active": film_cycle(partial(_fountain, 226), _JET_ROOM, 12, 4),
        "perfume": film_cycle(partial(_perfume, 0), _SPRAY_ROOM, 1, 1),
        "perfume_warning": film_cycle(partial(_perfume, 0.2), _SPRAY_ROOM, 12, 4),
        "perfume_active": film_cycle(partial(_perfume, 1), _SPRAY_ROOM, 15, 5),
        "low_sign": sign,
        "low_sign_active": sign,
    }
