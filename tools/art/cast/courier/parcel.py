"""A parcel with an alarm clock taped to it. It has no words, since the game mirrors it."""

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, rectangle, rotated, rounded
from tools.art.ink.palette import GOLD, IVORY, RED
from tools.art.ink.pen import Pen

CARDBOARD = Tone("#e0a868", "#a8683c", "#ffdca0")


def alarm_clock(pen: Pen, elapsed: float) -> None:
    """About its middle. Its dial fills with red as `elapsed` goes from 0 to 1."""
    for side in (-1, 1):
        with pen.at((side * 10, -13), side * 36):
            pen.shape("M-7,2 Q-7,-7 0,-7 Q7,-7 7,2Z", GOLD, 2, 0.8)
    pen.shape(ellipse(0, 0, 15), RED, 2.5)
    pen.shape(ellipse(0, 0, 11.5), Tone.flat(IVORY.light), 0, 0.5)
    if elapsed:
        rim = [rotated((0, -11), 360 * elapsed * step / 24) for step in range(25)]
        pen.fill([(0, 0), *rim], RED.light)
    pen.stroke([(0, 0), rotated((0, -10), 360 * elapsed)], 2.2, INK, closed=False)


def parcel(pen: Pen, elapsed: float = 0) -> None:
    """It stands on the origin."""
    with pen.at((0, -55)):
        alarm_clock(pen, elapsed)
    with pen.inside(pen.shape(rounded(-27, -42, 54, 42, 2), CARDBOARD, 6, 1.2)):
        pen.fill(rectangle(-27, -42, 54, 4), CARDBOARD.light)
        pen.shape(rectangle(-5, -44, 10, 46), RED, 0, 0.5)
        pen.shape(rectangle(-30, -26, 60, 8), RED, 0, 0.5)
        pen.fill(rectangle(9, -14, 14, 10), IVORY.base)
        for x in (11, 13.5, 17, 20.5):
            pen.fill(rectangle(x, -12.5, 1.3, 7), INK)
        pen.fill("M-17,-15 L-11,-8 -15,-8 -15,-3 -19,-3 -19,-8 -23,-8Z", INK, 0.7)
