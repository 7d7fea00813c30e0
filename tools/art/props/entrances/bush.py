"""A shaggy bush, round where a hedge that can be stood on is square. Its front half parts."""

from math import sin
from random import Random

from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rotated, union
from tools.art.ink.palette import GOLD, NIGHT
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.props.effects.materials import VIOLET, footprint
from tools.art.props.entrances.parts import DARK, at_night, entrance
from tools.art.sheet import Reel

LAUREL = Tone("#3c9c68", "#1c5c58", "#8cd27c")
HOLLOW = Bounds(-84, -420, 84, -30)

# Each clump's middle and radius.
_BACK = ((-74, -62, 42), (76, -58, 40), (40, -104, 42), (-32, -112, 46), (0, -52, 50))
_FRONT = ((-27, -82, 38), (29, -78, 37), (-80, -32, 31), (82, -30, 29))
_SKIRT = ((-38, -30, 31), (42, -29, 30), (2, -28, 29))
_LEAF = "M0,0 Q7,-8 18,0 Q7,8 0,0Z"
_PARTS_BY = 46
_EYES_UNTIL = 0.3


def _clump(pen: Pen, x: float, y: float, radius: float, tone: Tone) -> None:
    chance = Random(f"{radius} {tone.base}")
    with pen.at((x, y)):
        for turn in range(-200, 30, 26):
            with pen.at(rotated((radius - 6, 0), turn), turn + chance.uniform(-35, 35)):
                pen.shape(_LEAF, tone, 3, 0.8)
        lobes = (rotated((radius * 0.7, 0), turn) for turn in range(0, 360, 40))
        lumps = (
            ellipse(across, down, radius * chance.uniform(0.3, 0.38)) for across, down in lobes
        )
        mass = pen.shape(union(ellipse(0, 0, radius * 0.8), *lumps), tone, radius * 0.4, 0.9)
        with pen.inside(mass):
            for _ in range(round(radius * 0.6)):
                spot = rotated((radius * chance.uniform(0.15, 0.9), 0), chance.uniform(0, 360))
                lit = spot[0] - spot[1] > chance.uniform(0, radius)
                with pen.at(spot, chance.uniform(20, 140), 0.75):
                    pen.fill(_LEAF, tone.light if lit else tone.base)
                    pen.brush("M0,0 Q7,8 18,0", 1.5, tone.toward(NIGHT, 0.4).shadow)
        for _ in range(2):
            across, down = rotated((radius * 0.55, 0), chance.uniform(0, 360))
            pen.shape(ellipse(across, down, 3.4), VIOLET, 1.2, 0.5)


def _bush(pen: Pen) -> None:
    footprint(pen, -100, 100)
    with at_night(pen):
        for x, y, radius in _BACK:
            _clump(pen, x, y, radius, LAUREL.toward(LAUREL.shadow, 0.45))
    pen.fill(ellipse(0, -70, 46, 32), DARK, 0.85, blur=7)


def _front(pen: Pen, amount: float) -> None:
    with at_night(pen):
        for index, (x, y, radius) in enumerate(_FRONT):
            way, shiver = (1 if x > 0 else -1), 5 * sin(amount * 40 * (index + 1)) * (amount < 1)
            parted = amount * _PARTS_BY * (1 if abs(x) < 50 else 0.3)
            _clump(pen, x + way * parted + shiver, y + parted * 0.3, radius, LAUREL)
        for x, y, radius in _SKIRT:
            _clump(pen, x, y, radius, LAUREL)
        for turn in range(-160, -10, 28) if _EYES_UNTIL < amount < 1 else ():
            across, down = rotated((110 + 70 * amount + turn % 23, 0), turn)
            with pen.at((across, down - 30), turn * 7 * amount):
                pen.shape(_LEAF, LAUREL, 3, 0.8)
    for way in (-1, 1) if 0 < amount < _EYES_UNTIL else ():
        with pen.at((way * 12, -92), scale=1.2, stretch=(way, 1)):
            pen.shape("M-6,1 L8,-6 Q8,6 -6,1Z", Tone.flat(GOLD.light), 0, 1.2)


def clips() -> dict[str, Reel | Picture]:
    return entrance("bush", _bush, _front, Bounds(-200, -240, 200, 20), HOLLOW)
