"""The picture at the heart of each rank's medal, about 70 units across."""

from tools.art.ink.color import INK, WHITE, Tone, radial
from tools.art.ink.geometry import ellipse, rectangle, star, union
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER, RED, SKIN, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.interface.badges.fist import fist
from tools.art.interface.badges.mounts import gem
from tools.art.props.effects.emblems import arc, burst, rim, twinkle

BLUE = Tone("#3f8cf0", "#2650a8", "#9cd8ff")
GREEN = Tone("#4cd070", "#1f8a50", "#b8ffb0")
FUR = Tone("#96562f", "#5c3028", "#c88050")
MUZZLE = Tone("#ffd6a4", "#e09a68", "#fff0d8")
ICE = Tone("#5fe6ff", "#2a90e0", WHITE)


def kid_in_beanie(pen: Pen) -> None:
    for side in (-1, 1):
        pen.shape(ellipse(22 * side, 11, 5), SKIN, 1.5, 1.4)
    pen.shape(ellipse(0, 9, 22, 21), SKIN, 3, 1.6)
    for side in (-1, 1):
        pen.fill(ellipse(8.5 * side, 9, 2.7, 3.8), INK)
        pen.fill(ellipse(8.5 * side + 0.8, 7.6, 1.1), WHITE)
        pen.fill(ellipse(14 * side, 16, 3.8, 2.4), RED.light, 0.55)
    pen.shape("M-9,17 Q0,20 9,17 Q7,26 0,26 Q-7,26 -9,17Z", Tone.flat("#7a1c34"), 0, 0.9)
    pen.shape("M-3.4,18.6 L3.4,18.6 L3,22.6 L-3,22.6Z", Tone.flat(WHITE), 0, 0.4)
    with pen.at((0, -1), -7):
        pen.stroke([(0, -20), (0, -31)], 3, closed=False)
        dome = "M-23,0 C-23,-29 23,-29 23,0Z"
        pen.shape(dome, GOLD, 0, 1.6)
        pen.shape("M-23,0 Q-22,-20 0,-21.7 Q-9,-14 -9,0Z", RED, 2.5, 0.7)
        pen.shape("M23,0 Q22,-20 0,-21.7 Q9,-14 9,0Z", BLUE, 2, 0.7)
        pen.shape("M-26,0 Q0,-7 26,0 Q27,5 22,4 Q0,0 -22,4 Q-27,5 -26,0Z", GREEN, 1.5, 1.2)
        for turn, blade in ((-6, RED), (174, GOLD)):
            with pen.at((0, -31), turn):
                pen.shape("M0,0 Q16,-8 22,-2 Q22,6 0,0Z", blade, 1.5, 1.3)
        pen.shape(ellipse(0, -31, 2.8), BLUE, 0, 1.1)


def monkey(pen: Pen) -> None:
    for side in (-1, 1):
        pen.shape(ellipse(28 * side, -1, 9.5), FUR, 2, 1.7)
        pen.shape(ellipse(29 * side, -1, 5.2), MUZZLE, 2, 0)
    head = union(ellipse(0, -1, 26, 25), "M-9,-22 L-7,-34 L-1,-27 L5,-36 L6,-27 L13,-30 L10,-20Z")
    pen.shape(head, FUR, 3.5, 1.7, highlights=["M8,-21 Q18,-19 21,-11 Q15,-17 8,-21Z"])
    face = union(ellipse(-9, -5, 12, 13), ellipse(9, -5, 12, 13), ellipse(0, 13, 20, 14))
    pen.shape(face, MUZZLE, 2.5, 0.9)
    for side in (-1, 1):
        lens = rectangle(10.5 * side - 8, -11, 16, 13)
        pen.fill(lens, WHITE)
        pen.fill(ellipse(9.5 * side, -4, 3, 3.6), INK)
        pen.fill(ellipse(9.5 * side + 1, -5.4, 1.1), WHITE)
        pen.stroke(lens, 2.8)
        pen.fill(ellipse(2.8 * side, 7.5, 1.3, 1.7), LEATHER.shadow)
    pen.stroke([(-3, -6), (3, -6)], 2.6, closed=False)
    pen.shape("M-13,12 Q0,16 13,12 Q10,23 0,23 Q-10,23 -13,12Z", Tone.flat(WHITE), 0, 1)
    for x in (-6, 0, 6):
        pen.brush([(x, 14), (x, 22)], 1, ends=(1, 1))


def bug_under_glass(pen: Pen) -> None:
    with pen.at((-3, -4)):
        with pen.at((0, 0), -45):
            pen.shape("M-5,33 L5,33 L6.5,58 Q0,64 -6.5,58Z", LEATHER, 3, 1.7)
            pen.shape(rectangle(-5.5, 26, 11, 9), GOLD, 2.5, 1.5)
        pen.fill(ellipse(0, 0, 28), radial((0, 0), 28, (0.4, "#f0fcff"), (1, "#8cd8f8")))
        with pen.at((0, 2), 22):
            _beetle(pen)
        pen.brush(arc(22, 280, 345), 3.4, WHITE)
        pen.stroke(ellipse(0, 0, 28), 8.4)
        pen.stroke(ellipse(0, 0, 28), 4.8, GOLD.base)
        pen.brush(arc(28, 150, 300), 4, GOLD.shadow)
        pen.brush(arc(28, 10, 80), 3, GOLD.light)


def _beetle(pen: Pen) -> None:
    for side in (-1, 1):
        with pen.at((0, 0), stretch=(side, 1)):
            for leg in ("M9,-3 L16,-6 L18,-11", "M10,4 L17,3 L21,6", "M8,10 L14,13 L15,18"):
                pen.stroke(leg, 2.2, closed=False)
            pen.stroke("M3,-15 Q4,-22 9,-22", 1.7, closed=False)
    pen.shape(ellipse(0, 4, 12.5, 14), RED, 3, 1.3, highlights=[ellipse(6, -2, 2.4, 3.6)])
    pen.stroke([(0, -8), (0, 18)], 1.4, closed=False)
    for x, y in ((-6, 2), (6.5, 6), (-4.5, 11), (4, 13)):
        pen.fill(ellipse(x, y, 2.3), INK)
    pen.shape(ellipse(0, -10, 8.5, 6.5), CHARCOAL, 0, 1.1)
    for side in (-1, 1):
        pen.shape(ellipse(3.8 * side, -11.5, 3.5, 4), Tone.flat(WHITE), 0, 0.5)
        pen.fill(ellipse(3.4 * side, -11, 1.4), INK)


def smashed_stack(pen: Pen) -> None:
    spikes = [(turn * 30.0, 29.0 if turn % 2 else 39.0) for turn in range(12)]
    pen.fill(burst(spikes, 22), GOLD.light)
    pen.shape(rectangle(-20, 27, 40, 9), BLUE, 2.5, 1.5)
    for side in (-1, 1):
        for y, turn, slab in ((21, -12, GREEN), (9, -28, ICE)):
            with pen.at((0, 0), stretch=(side, 1)), pen.at((3 - turn / 12, y + 2), turn):
                half = "M1,-4.5 L25,-4.5 L25,4.5 L0,4.5 L4,1.5 L-1,-1Z"
                pen.shape(half, slab, 2.5, 1.5, highlights=[rectangle(6, -3.5, 17, 1.6)])
    with pen.at((0, -20), 90, 1.3, (1, -1)):
        fist(pen)
    for x, y, turn in ((-27, -15, 10), (28, -19, 50), (-24, -28, 80)):
        pen.shape(star(x, y, 4.4, 3.2, 2, turn), ICE, 1, 1.1)


def ninja(pen: Pen) -> None:
    pen.shape("M20,-14 Q34,-36 52,-29 L45,-24 L49,-17 Q34,-22 22,-9Z", RED, 2.5, 1.5)
    pen.shape("M20,-12 Q38,-14 49,0 L41,0 L40,7 Q34,-4 20,-6Z", RED, 2.5, 1.5)
    hood = "M0,-30 C34,-30 32,12 17,24 Q0,36 -17,24 C-32,12 -34,-30 0,-30Z"
    pen.shape(hood, CHARCOAL, 5, 1.8, highlights=["M6,-27 Q18,-26 22,-18 Q14,-23 6,-27Z"])
    pen.shape("M-21,-6 L21,-6 Q22,9 12,9 Q0,3 -12,9 Q-22,9 -21,-6Z", SKIN, 0, 1)
    for side in (-1, 1):
        with pen.at((0, 0), stretch=(side, 1)):
            pen.shape("M4,2 L17,-3 Q17,5 10,5 Q6,5 4,2Z", Tone.flat(WHITE), 0, 0.7)
            pen.fill(ellipse(10, 1.8, 2.4), INK)
            pen.brush([(2.5, 1.4), (19, -4.6)], 3, ends=(0.8, 0.4))
    pen.brush("M-12,16 Q0,22 13,14", 1.6, CHARCOAL.light)
    pen.brush("M-7,23 Q1,27 8,22", 1.3, CHARCOAL.light)
    pen.shape("M-25,-18 Q0,-23 25,-18 L27,-7 Q0,-11 -27,-7Z", RED, 2.5, 1.3)
    # The root prompt is his clan's crest.
    with pen.at((0, -15)):
        pen.shape(rectangle(-10, -7.5, 20, 15), STEEL, 1.5, 1.1)
        for offset in (-2.2, 2.2):
            pen.stroke([(offset + 1, -5), (offset - 1, 5)], 1.6, closed=False)
            pen.stroke([(-5.4, offset), (5.4, offset)], 1.6, closed=False)


def chip(pen: Pen) -> None:
    for turn in range(0, 360, 90):
        with pen.at((0, 0), turn):
            for x in (-13.5, -4.5, 4.5, 13.5):
                pen.shape(rectangle(x - 2.2, -27, 4.4, 9), GOLD, 1, 1)
    case = "M-17,-21 L17,-21 L21,-17 L21,17 L17,21 L-17,21 L-21,17 L-21,-17Z"
    pen.shape(case, CHARCOAL, 3, 1.5)
    pen.glow((0, 0), 30, ICE.base, 0.9)
    pen.stroke(rectangle(-15, -15, 30, 30), 1.4, TOXIC.light, 0.8)
    gem(pen, 0, 0, 14, ICE)
    twinkle(pen, (4, -5), 9)


def crown(pen: Pen) -> None:
    peaks = "M-22,8 L-29,-16 L-13,-5 L0,-23 L13,-5 L29,-16 L22,8 Q0,3 -22,8Z"
    rim(pen, peaks, 2)
    pen.shape(peaks, GOLD, 3, 0, highlights=["M0,-21 L11,-5 L2,-4Z", "M27,-13 L22,2 L17,-4Z"])
    pen.shape("M-23,4 Q0,-1 23,4 L22,11 Q0,6 -22,11Z", GOLD, 2.5, 1.2)
    for x, y in ((-29, -17), (0, -24), (29, -17)):
        pen.shape(ellipse(x, y, 3.8), IVORY, 1.2, 1.3)
    gem(pen, 0, -3, 7, RED)
