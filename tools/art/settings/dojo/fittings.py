"""What a programmer trains with: a desk, a dummy with a monitor for a head, a bag and a gong."""

import math

from tools.art.ink.color import WHITE, Tone, linear, radial
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import GOLD, NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, wildlife
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Halo
from tools.art.scenery.signs import neon
from tools.art.scenery.workshop import Workshop, animate, blinking
from tools.art.settings.dojo.plan import (
    CASING,
    CEDAR,
    LACQUER,
    LANTERN,
    LANTERNS,
    MIDDLE,
    MOONLIGHT,
    PHOSPHOR,
    SKIRTING,
    TOP,
)
from tools.art.sheet import Reel

_STANDS_AT = SKIRTING + 18
_BEIGE = Tone("#d8ccb0", "#988898", "#fff4d8")
_BELTS = ("#f0f0f0", "#f0d040", "#f08830", "#48b058", "#4078d8", "#885030", "#282030")
_CODE = (PHOSPHOR, "#70c0ff", "#ffd070", "#ff80b0")
_SIGN = "#ff5890"
_LANTERN_Y = 132


def add_loops(workshop: Workshop) -> None:
    workshop.loop("cat", wildlife.sitting_cat("#281830", 1.5, "#ffe060"))
    workshop.loop("moths", wildlife.moths(), bright=True)
    workshop.loop("bag", Reel(animate(_bag, Bounds(-42, -3, 42, 270), 10), ticks=200))
    workshop.glow("code", blinking(_code, Bounds(-36, -24, 36, 24), 5, 200))
    workshop.glow("leds", blinking(_leds, Bounds(-24, -3, 24, 132), 4, 96))
    workshop.glow("steam", Reel(animate(_steam, Bounds(-12, -39, 12, 3), 8), ticks=120))


def draw(easel: Easel) -> None:
    _sign(easel)
    _belts(easel)
    _desk(easel)
    _rack(easel)
    _dummy(easel)
    _gong(easel)
    _keyboards(easel)
    _bonsai(easel)
    easel.attach("bag", (1098, 92))
    for x in LANTERNS:
        _lantern(easel, x)
    easel.shine((MIDDLE, 250), 420, MOONLIGHT, strength=0.6)


def _sign(easel: Easel) -> None:
    """A fist between braces."""
    with easel.at((MIDDLE, 58)):
        easel.shape(rounded(-96, -34, 192, 64, 6), CEDAR, 3, 0.7)
        easel.block(rounded(-90, -28, 180, 52, 4), "#201428")
        with easel.lit():
            for side in (-1, 1):
                with easel.at((side * 58, -2), stretch=(side, 1)):
                    brace = "M-6,-19 Q4,-19 3,-8 Q3,0 11,0 Q3,0 3,8 Q4,19 -6,19"
                    easel.stroke(brace, 9, "#50d0ff", 0.25, closed=False)
                    easel.stroke(brace, 3.4, "#c0f0ff", closed=False)
            for finger in range(4):
                neon(easel, rounded(-24 + finger * 12.5, -20, 10, 21, 4.5), _SIGN)
            neon(easel, rounded(-24, 4, 30, 10, 5), _SIGN)
            neon(easel, "M9,4 L24,4 Q24,18 10,19 L-12,19 -12,17 4,17 Q10,14 9,4Z", _SIGN)
    easel.attach(Halo(_SIGN, 84, 0.4), (MIDDLE, 56))


def _lantern(easel: Easel, x: float) -> None:
    easel.line((x, TOP), (x, _LANTERN_Y - 28), 1.6)
    with easel.at((x, _LANTERN_Y)):
        with easel.lit():
            paper = radial((0, 2), 31, (0, "#fff0c0"), (0.5, "#ffa848"), (1, "#e04030"))
            easel.block(ellipse(0, 0, 25, 29), paper)
            with easel.inside(ellipse(0, 0, 25, 29)):
                for y in range(-24, 28, 7):
                    easel.stroke(f"M-26,{y} Q0,{y + 5} 26,{y}", 0.8, "#a03020", 0.5, closed=False)
            for y in (-32, 26):
                easel.box(-11, y, 22, 6, "#301c30")
        easel.brush([(0, 32), (0, 54)], 5, LACQUER.base, ends=(0.2, 1))
    easel.shine((x, _LANTERN_Y), 470, LANTERN, Halo(LANTERN, 78, 0.6), flicker=0.12)
    if x in LANTERNS[1:3]:
        easel.attach("moths", (x, _LANTERN_Y))


def _belts(easel: Easel) -> None:
    """Network cables, in the colours of the ranks."""
    easel.shape(rectangle(30, 176, 140, 7), CEDAR, 2, 0.5)
    for index, color in enumerate(_BELTS):
        x, foot = 42 + index * 19, 222 + index % 3 * 4
        loop = f"M{x - 4},{foot} Q{x - 6},190 {x},180 Q{x + 6},190 {x + 4},{foot + 6}"
        easel.stroke(loop, 5, NIGHT, closed=False)
        easel.stroke(loop, 3, color, closed=False)
        easel.box(x - 6.5, foot, 5, 7, "#d0e0f0", 0.6)
        easel.box(x + 1.5, foot + 6, 5, 7, "#d0e0f0", 0.6)


def _desk(easel: Easel) -> None:
    with easel.at((100, _STANDS_AT)):
        easel.ground_shadow(0, 0, 90)
        for x in (-72, 62):
            easel.shape(rectangle(x, -74, 10, 74), CEDAR, 3, 0.6)
        for box in range(3):
            easel.box(-50 + box % 2 * 6, -11 - box * 11, 66, 11, easel.varied("#e0c098", 0.2))
        easel.shape(rectangle(-80, -82, 160, 9), CEDAR, 3, 0.6)
        easel.shape(rectangle(-26, -96, 14, 14), CASING, 2, 0.5)
        easel.shape(rounded(-64, -158, 90, 64, 4), CASING, 3, 0.7)
        with easel.lit():
            easel.fill(rounded(-59, -153, 80, 54, 2), "#0c2c30")
        easel.attach("code", (-19, -126))
        easel.shape(rounded(34, -99, 15, 17, 3), LACQUER, 3, 0.5)
        easel.attach("steam", (41, -100))
        easel.shape(
            "M54,-84 Q50,-96 60,-95 Q56,-108 66,-107 Q74,-105 70,-95 Q80,-90 72,-83Z", GOLD, 2, 0.5
        )
        easel.fill("M58,-103 L52,-101 58,-99Z", "#f06030")
        easel.shine((-19, -126), 260, PHOSPHOR, Halo(PHOSPHOR, 78, 0.3), strength=0.6)


def _rack(easel: Easel) -> None:
    with easel.at((222, _STANDS_AT)):
        easel.ground_shadow(0, 0, 44)
        easel.shape(rectangle(-32, -160, 64, 160), CASING, 6, 0.7)
        for y in range(-152, -16, 19):
            easel.box(-26, y, 52, 16, "#302848", 0.7)
            for x in range(4, 24, 4):
                easel.line((x, y + 4), (x, y + 12), 1.2, CASING.light)
        easel.attach("leds", (0, -145))
        easel.attach("cat", (6, -160))


def _dummy(easel: Easel) -> None:
    with easel.at((372, _STANDS_AT)):
        easel.ground_shadow(0, 0, 44)
        easel.shape(rounded(-34, -12, 68, 12, 3), CASING, 3, 0.6)
        easel.shape(rounded(-15, -140, 30, 130, 6), CEDAR, 8, 0.7)
        for y, turn in ((-118, -14), (-108, 192), (-78, 4)):
            with easel.at((0, y), turn):
                easel.shape("M8,-5 L50,-3 Q54,0 50,3 L8,5Z", CEDAR, 3, 0.6)
        for y in range(-64, -40, 5):
            easel.block(rounded(-17, y, 34, 5, 2.5), "#e0d0a0", 0.7)
        with easel.at((0, -160), -7):
            easel.shape(rounded(-29, -25, 58, 48, 6), _BEIGE, 4, 0.7)
            with easel.lit():
                easel.block(rounded(-23, -19, 46, 34, 5), "#2858d0")
                for x in (-10, 10):
                    easel.line((x - 4, -11), (x + 4, -3), 2, WHITE)
                    easel.line((x + 4, -11), (x - 4, -3), 2, WHITE)
                easel.stroke("M-10,8 Q-5,2 0,6 Q5,10 10,5", 2, WHITE, closed=False)
            easel.spill((0, 0), 70, "#70a0ff", 0.6)


def _gong(easel: Easel) -> None:
    """The platter of a hard disk, with its arm for a beater."""
    with easel.at((1296, _STANDS_AT)):
        easel.ground_shadow(0, 0, 96)
        for x in (-74, 64):
            easel.shape(rectangle(x, -150, 10, 150), LACQUER, 3, 0.6)
            easel.shape(rounded(x - 10, -8, 30, 8), CASING, 2, 0.5)
        easel.shape("M-94,-164 Q0,-150 94,-164 L88,-148 Q0,-140 -88,-148Z", LACQUER, 4, 0.7)
        for x in (-22, 22):
            easel.line((x, -146), (x * 0.8, -124), 1.8, "#e0d0a0")
        easel.shape(ellipse(0, -78, 54), GOLD, 5, 0.8)
        with easel.inside(ellipse(0, -78, 53)):
            for turn in (30, 210):
                with easel.at((0, -78), turn):
                    easel.fill([(0, 0), (-16, -60), (16, -60)], GOLD.light, 0.8)
        for radius in (46, 38, 30):
            easel.stroke(ellipse(0, -78, radius), 0.8, GOLD.shadow)
        easel.shape(ellipse(0, -78, 15), _BEIGE, 3, 0.6)
        for turn in range(0, 360, 60):
            with easel.at((0, -78), turn):
                easel.fill(ellipse(9, 0, 1.6), NIGHT)
        easel.shape("M66,-26 Q72,-14 58,-12 L20,-56 24,-60Z", _BEIGE, 2, 0.6)
        easel.spill((0, -90), 130, LANTERN, 0.9)


def _keyboards(easel: Easel) -> None:
    """Racked like swords."""
    with easel.at((1296, 200)):
        for x in (-44, 38):
            easel.shape(rectangle(x, -8, 6, 52), CEDAR, 2, 0.5)
        for y, half in ((-2, 54), (20, 68)):
            easel.shape(rounded(-half, y, 2 * half, 16, 3), _BEIGE, 2, 0.6)
            for x in range(4 - half, half - 6, 6):
                for row in (3, 8.5):
                    easel.fill(rectangle(x, y + row, 4.4, 4), "#706080")


def _bonsai(easel: Easel) -> None:
    """A binary tree, on a stack of manuals."""

    def branch(length: float, depth: int) -> None:
        easel.line((0, 0), (0, -length), 1.5 + 1.6 * depth, "#583038")
        if not depth:
            easel.block(
                foliage.clump(easel, 0, -length - 3, 9, lobe=4), easel.varied("#58b868", 0.2)
            )
        for turn in (-16 - 9 * depth, 16 + 9 * depth) if depth else ():
            with easel.at((0, -length), turn):
                branch(length * 0.8, depth - 1)

    with easel.at((1010, _STANDS_AT)):
        easel.ground_shadow(0, 0, 40)
        for index, color in enumerate(("#4878c0", "#d8c8a8", "#c05048", "#48a078", "#e0b050")):
            easel.box(-28 + easel.between(-4, 4), -12 - 12 * index, 56, 12, color)
        with easel.at((0, -72)):
            branch(24, 2)
        easel.shape("M-24,-74 L24,-74 18,-60 -18,-60Z", CASING, 3, 0.6)


def _bag(easel: Easel, progress: float) -> None:
    """It has a bug on it."""
    with easel.at((0, 0), 2.4 * math.sin(progress * math.tau)):
        easel.line((0, 0), (0, 104), 2.4)
        for x in (-20, 20):
            easel.line((0, 104), (x, 130), 2)
        easel.shape(rounded(-26, 126, 52, 134, 16), LACQUER, 12, 0.8)
        for y in (142, 236):
            easel.box(-26, y, 52, 8, "#d0d0e0", 0.7)
        for y in (186, 195, 204):
            easel.stroke(f"M-16,{y + 3} Q0,{y - 5} 16,{y + 3}", 1.8, "#301830", closed=False)
        easel.block(ellipse(0, 180, 5.5), "#301830")
        easel.block(ellipse(0, 196, 9.5, 13), "#90e060")
        easel.line((0, 184), (0, 208), 1.2)
        easel.spill((-30, 150), 130, LANTERN, 0.9)


def _code(easel: Easel) -> None:
    for y in range(-20, 22, 6):
        x = -34.0 + 6 * easel.random.randrange(3)
        for _ in range(easel.random.randrange(1, 4)):
            length = easel.between(6, 15)
            easel.line((x, y), (x + length, y), 2.2, easel.random.choice(_CODE))
            x += length + 4


def _leds(easel: Easel) -> None:
    for y in range(0, 130, 19):
        for x in (-20, -14, -8):
            if easel.random.random() < 0.6:
                easel.fill(ellipse(x, y + 1, 1.7), easel.random.choice(_CODE[:3]))


def _steam(easel: Easel, progress: float) -> None:
    wisp = [(4 * math.sin(y / 6 + progress * math.tau) * y / 30, -y) for y in range(0, 36, 3)]
    easel.brush(wisp, 4, linear((0, 0), (0, -36), (0, WHITE, 0.5), (1, WHITE, 0)))
