"""What several of the Disk's things are made of."""

from random import Random

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds

MANILA = Tone("#ffcc58", "#d08838", "#fff0b0")
PANEL = Tone("#c8cce4", "#8088b0", "#ffffff")
POINTER = "M0,0 L0,62 15,48 26,72 38,66 27,44 46,44Z"
"""With its tip at the origin."""


def window(pen: Pen, area: Bounds, title: str, bar: Tone) -> None:
    left, top, right, foot = area
    pen.shape(rounded(left, top, right - left, foot - top, 3), PANEL, 3, 1.2)
    pen.shape(rectangle(left + 4, top + 4, right - left - 8, 20), bar, 0, 0.5)
    letter(pen, title, (left + 9, top + 14), 15, WHITE, face="reading", align="left")
    pen.shape(rectangle(right - 22, top + 7, 14, 14), RED, 0, 0.5)
    for start, end in ((10, 18), (18, 10)):
        pen.stroke([(right - 19, top + start), (right - 11, top + end)], 2, WHITE, closed=False)


def page(pen: Pen, width: float, height: float) -> None:
    """Standing on the origin, with a corner turned down."""
    half, fold = width / 2, width / 4
    sheet = [(-half, 0), (-half, -height), (half - fold, -height), (half, fold - height), (half, 0)]
    pen.shape(sheet, IVORY, 3, 0.9)
    corner = [(half - fold, -height), (half - fold, fold - height), (half, fold - height)]
    pen.shape(corner, Tone.flat(IVORY.shadow), 0, 0.6)
    for row in range(3):
        y = -height * (0.6 - 0.17 * row)
        pen.fill(rectangle(6 - half, y, width - 12 - row % 2 * 9, 2.4), INK, 0.6)


def crumbs(pen: Pen, reach: float, *tones: Tone) -> None:
    """The pixels that are left of something."""
    chance = Random(reach)
    for _ in range(round(reach / 3.5)):
        x, size = chance.uniform(-reach, reach), chance.uniform(7, 12)
        with pen.at((x, -chance.uniform(2, 16) * (1.3 - abs(x) / reach)), chance.uniform(0, 90)):
            pen.shape(rectangle(-size / 2, -size / 2, size, size), chance.choice(tones), 2, 0.7)
