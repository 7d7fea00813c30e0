"""The quiet night behind pages of text."""

from tools.art.comics.title import city, sky
from tools.art.ink.color import INK, linear
from tools.art.ink.pen import Pen
from tools.art.scenery import landmarks

GLOW = (640, 700)
SKYLINE = (
    city.Row((590, 650), "#30205a", "#44286a", "#4a3078", lit=0.1),
    city.Row((650, 696), "#1b1232", "#170f2a", "#3a2860", lit=0.35),
)


def draw_backdrop(pen: Pen) -> None:
    night = linear((0, 0), (0, sky.HEIGHT), (0, "#191338"), (0.55, "#281b4e"), (1, "#482468"))
    pen.wash(night, blend="SrcOver")
    pen.glow(GLOW, 760, "#a03c80", 0.3, flatten=0.4)
    sky.rays(pen, GLOW, "#8a60d8", 0.16, reach=1150)
    sky.halftone(pen, (640, 400), 400, INK, 0.34)
    sky.stars(pen, lowest=420, alpha=0.35)
    landmarks.tower(pen, (1244, 660), 1.0, "#241846", "#54347e", lit=0.55)
    for row in SKYLINE:
        city.skyline(pen, row)
