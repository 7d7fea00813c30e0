"""The parts of a commit graph, and the colours of Scott's light."""

from tools.art.cast.scott.attacks import WAKE
from tools.art.ink.color import WHITE, Color, Tone
from tools.art.ink.geometry import Outline, Point, ellipse
from tools.art.ink.palette import GOLD, TOXIC
from tools.art.ink.pen import Pen

DEEP = "#101c60"
LIGHT = Tone(WAKE, "#3a8cf0", WHITE)
PINK = "#ff7ad0"
BRANCH_COLORS = (WAKE, GOLD.base, PINK, TOXIC.base)


def branch(pen: Pen, line: Outline, color: Color) -> None:
    for width, fill in ((13, DEEP), (8, color), (2.5, WHITE)):
        pen.stroke(line, width, fill, closed=False)


def commit(pen: Pen, place: Point, radius: float, color: Color) -> None:
    for share, fill in ((1.2, DEEP), (1, color), (0.62, DEEP), (0.42, WHITE)):
        pen.fill(ellipse(place[0], place[1], radius * share), fill)
