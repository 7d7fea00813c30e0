"""The jackhammer, drawn about the middle of its handlebar with the bit pointing down."""

from tools.art.cast.core_dump.colors import HI_VIS
from tools.art.ink.color import INK
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen

LENGTH = 132
GRIP = 36
"""From the middle of the handlebar to each fist."""


def draw_handle(pen: Pen, side: int) -> None:
    pen.shape(rectangle(0, -4, 54 * side, 8), STEEL, 2)
    pen.shape(rectangle(22 * side, -6, 34 * side, 12), CHARCOAL, 3)


def draw_hammer(pen: Pen) -> None:
    """All but the far handle, which goes behind his fist."""
    draw_handle(pen, -1)
    bit = f"M-5,90 L5,90 5,112 9,117 0,{LENGTH} -9,117 -5,112Z"
    pen.shape(bit, STEEL, 3, highlights=[rectangle(1, 96, 2, 20)])
    pen.shape(rectangle(-10, 68, 20, 28), CHARCOAL, 3)
    for y in (76, 83, 90):
        pen.shape(f"M-13,{y} L13,{y - 4} 13,{y} -13,{y + 4}Z", STEEL, 1, 0.6)
    pen.shape("M18,22 L30,22 30,48 18,54Z", STEEL, 3)
    for y in (29, 35, 41):
        pen.brush([(22, y), (29, y)], 1.4, ends=(1, 1))
    casing = "M-16,-12 Q0,-17 16,-12 L22,-2 22,50 15,72 -15,72 -22,50 -22,-2Z"
    with pen.inside(pen.shape(casing, RED, 7, 1.2, highlights=[rectangle(13, -2, 4, 46)])):
        pen.fill(rectangle(-24, 52, 48, 13), GOLD.base)
        for x in range(-28, 24, 12):
            pen.fill([(x, 65), (x + 6, 65), (x + 14, 52), (x + 8, 52)], INK)
        pen.shape(rectangle(-24, -18, 48, 22), CHARCOAL, 3, 0.7)
    for x in (-13, 13):
        pen.shape(ellipse(x, -3, 2.6), STEEL, 0, 0.5)
    pen.shape(ellipse(0, 19, 11), IVORY, 2, 0.8)
    pen.brush("M-7,17 Q0,8 7,17", 2.4, HI_VIS.shadow, ends=(1, 1))
    pen.brush("M-1,22 L7,14", 1.8, RED.shadow, ends=(1, 0.4))
    letter(pen, "0x0", (0, 41), 15, IVORY.base)
