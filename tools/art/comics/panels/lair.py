"""Dr. X's machine room."""

from random import Random

from tools.art.comics.panels.devices import solid
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import GOLD, RED, TOXIC
from tools.art.ink.pen import Pen

RACK = Tone("#1f4a50", "#142c3c", "#3c7c6c")
LAMPS = (TOXIC.base, TOXIC.base, TOXIC.shadow, GOLD.base, RED.base, RACK.light)
CABLES = (
    ("M600,-80 Q800,190 1030,-80", "#2c6cc0"),
    ("M780,-80 Q1090,210 1340,-20", "#a03c78"),
    ("M940,-80 Q1140,110 1340,50", "#2c6cc0"),
)


def draw_racks(pen: Pen) -> None:
    chance = Random(6)
    pen.wash(RACK.shadow, blend="SrcOver")
    for x in range(520, 1300, 190):
        solid(pen, rectangle(x, -40, 174, 820), RACK, 12)
        for y in range(-20, 760, 46):
            pen.shape(rounded(x + 16, y, 144, 36, 4), Tone.flat(RACK.shadow), 0, 1.2)
            for slot in range(3):
                pen.fill(rectangle(x + 26, y + 8 + slot * 8, 58, 3), RACK.light, 0.6)
            for lamp in range(4):
                centre, color = (x + 100 + lamp * 15, y + 18), chance.choice(LAMPS)
                pen.glow(centre, 14, color, 0.6)
                pen.fill(ellipse(*centre, 3.4), color)
    for route, color in CABLES:
        pen.stroke(route, 14, INK, closed=False)
        pen.stroke(route, 7, color, closed=False)
