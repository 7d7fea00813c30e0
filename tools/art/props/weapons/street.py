"""Weapons from streets, yards and kitchens."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import BLUE, ORANGE, TIN, WOOD, tube

COPPER = Tone("#f58a4c", "#b0482c", "#ffd0a0")


def bat(pen: Pen) -> None:
    body = (
        "M-12,-3.4 L22,-3.6 C48,-4.5 62,-9.5 100,-9.5 C113,-9.5 113,9.5 100,9.5"
        " C62,9.5 48,4.5 22,3.6 L-12,3.4Z"
    )
    pen.shape(body, WOOD, 4.5, 1.2)
    with pen.inside(body):
        pen.fill(rectangle(-14, -6, 36, 12), BLUE.base)
        for x in range(-10, 24, 5):
            pen.brush([(x + 2, -5), (x - 1, 5)], 1.2, BLUE.shadow, ends=(1, 1))
        for x in (52, 58):
            pen.stroke(f"M{x},-10 Q{x + 3},0 {x},10", 3, RED.base, closed=False)
        pen.brush("M64,-4.6 Q86,-7 104,-6", 2.6, WOOD.light)
        pen.brush("M88,1 Q98,2 106,0", 1, WOOD.shadow)
        pen.fill(star(76, 0.5, 5.4, 2.4, turn=18), RED.base)
    pen.shape(ellipse(-13, 0, 3.4, 6), WOOD, 2)


def bin_lid(pen: Pen) -> None:
    pen.shape(ellipse(33, 4, 37, 25), Tone.flat(TIN.shadow), 0, 1.2)
    pen.shape(ellipse(33, 0, 37, 25), TIN, 3, 1.2)
    pen.shape(ellipse(33, -1.5, 29, 18.5), TIN, 5, 0.7)
    pen.shape(ellipse(33, -3.5, 18, 11), TIN, 3, 0.7)
    pen.brush("M38,-22 Q60,-19 66,-5", 2.6, WHITE)
    pen.brush("M42,-16.5 Q54,-14 58,-6", 2, WHITE)
    pen.brush("M47,12 L52,8 57,9", 1.3)
    tube(pen, "M23,-2 L24,-10 Q33,-14 42,-10 L43,-2", 3.4, CHARCOAL)


def cone(pen: Pen) -> None:
    body = "M-5,-4.5 L72,-21 Q77,0 72,21 L-5,4.5 Q-8,0 -5,-4.5Z"
    pen.shape("M66,-25 L76,-31 80,-30 80,26 71,32 66,31Z", ORANGE.toward(INK, 0.15), 3, 1.2)
    pen.brush([(76, -29), (76, 26)], 1, ends=(1, 1))
    pen.shape(body, ORANGE, 7, 1.2)
    with pen.inside(body):
        for x, width in ((18, 11), (41, 15)):
            end = x + width
            band = f"M{x},-20 Q{x + 6},0 {x},20 L{end},20 Q{end + 6},0 {end},-20Z"
            pen.shape(band, IVORY, 0, 0.5, shadows=["M0,2 L72,12 72,30 0,30Z"])
        pen.brush([(2, -3), (69, -15)], 2.6, WHITE, 0.65)


def broom(pen: Pen) -> None:
    tube(pen, [(-24, 0), (114, 0)], 5.4, WOOD)
    pen.shape(rounded(-28, -3.8, 13, 7.6), RED, 2)
    straw = (
        "M110,-6 C122,-17 140,-19 157,-23 L153,-15 160,-13 154,-7 160,-3 155,2 160,8 153,11 158,17"
        " 151,17 154,23 C138,19 122,17 110,6Z"
    )
    pen.shape(straw, GOLD, 6, 1.2)
    for y in (-15, -7, 2, 11, 17):
        pen.brush(f"M120,{y * 0.45} Q136,{y * 0.9} 154,{y}", 1.2, WOOD.shadow)
    pen.shape("M121,-14 L127,-16 Q130,0 127,16 L121,14 Q124,0 121,-14Z", RED, 2, 0.8)
    pen.shape(rounded(104, -6.5, 9, 13, 2), STEEL, 2.5)
