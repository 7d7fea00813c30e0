"""What the Mall's shops sell that can be swung: the `weapons_mall` sheet."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star, union
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.props import weapons
from tools.art.props.effects.materials import BLUE, LEAF, PINK, TIN, WOOD, stripes, tube
from tools.art.props.weapons import Weapon
from tools.art.sheet import write_sheet

PLASTER = Tone("#f4e0d8", "#b494b0", "#ffffff")
CUSTARD = Tone("#fff4c0", "#e8b868", "#ffffff")


def racket(pen: Pen) -> None:
    head = ellipse(72, 0, 33, 24)
    with pen.inside(head):
        for step in range(-32, 33, 7):
            pen.stroke([(72 + step, -26), (72 + step, 26)], 1.1, WHITE, closed=False)
            pen.stroke([(36, step), (108, step)], 1.1, WHITE, closed=False)
    for side in (-1, 1):
        tube(pen, f"M20,0 Q34,{side * 2} 47,{side * 15}", 3.6, LEAF)
    tube(pen, [*head, head[0]], 4.6, LEAF)
    stripes(pen, pen.shape(rounded(-8, -4.5, 32, 9), CHARCOAL, 0), IVORY, 9, 0.6)


def squeaky_hammer(pen: Pen) -> None:
    tube(pen, [(-6, 0), (56, 0)], 7, GOLD)
    for y in (-33, -24, -15, 8, 17, 26):
        pen.shape(rounded(41, y - 1, 40, 10, 5), RED, 2, 0.8, highlights=[rectangle(66, y, 9, 3)])
    pen.shape(rounded(44, -9, 34, 19, 3), BLUE, 3)
    pen.shape(star(61, 0.5, 8, 3.6), GOLD, 0, 0.4)


def baguette(pen: Pen) -> None:
    loaf = "M-8,0 Q-8,-9 8,-9 L136,-10 Q156,-7 156,0 Q154,9 136,9 L8,9 Q-8,9 -8,0Z"
    with pen.inside(pen.shape(loaf, WOOD, 5, 1.2)):
        for x in range(44, 140, 22):
            pen.shape(f"M{x},-9 Q{x + 16},-8 {x + 18},3 Q{x + 6},0 {x},-9Z", CUSTARD, 0, 0.4)
    wrapper = pen.shape("M-10,-11 L30,-12 26,-4 32,3 28,12 -10,11Z", IVORY, 3, 0.8)
    stripes(pen, wrapper, RED, 12, 0.3)


def pie(pen: Pen) -> None:
    """Held by its dish, custard foremost."""
    cream = union(*(ellipse(x, y, r) for x, y, r in ((22, -15, 10), (22, 15, 10), (26, 0, 13))))
    pen.shape(cream, CUSTARD, 4, 1.1)
    pen.shape("M4,-18 L17,-26 17,26 4,18Z", TIN, 3, 1.1)
    pen.shape(rounded(14, -28, 7, 56, 3), WOOD, 2, 0.8)
    pen.shape(ellipse(38, -2, 5), PINK, 1.5, 0.7)


def mannequin_leg(pen: Pen) -> None:
    """Held by the ankle, and still in its shoe."""
    leg = "M-6,-5 Q24,-4 52,-9 L98,-17 Q106,0 100,17 Q76,15 54,8 Q30,15 -6,5Z"
    with pen.inside(pen.shape(leg, PLASTER, 6, 1.2)):
        pen.brush("M52,-8 Q57,0 54,8", 1, INK)
    pen.shape(ellipse(100, 0, 4, 16), TIN, 1, 0.7)
    pen.shape("M-4,7 L-22,9 -22,5 -14,3 Q-20,-8 -20,-28 Q-10,-24 -3,-6Z", RED, 2)


WEAPONS = {
    "racket": Weapon(racket, (107, 0), (50, 0)),
    "squeaky_hammer": Weapon(squeaky_hammer, (80, 0), (44, 0)),
    "baguette": Weapon(baguette, (156, 0), (72, 0)),
    "pie": Weapon(pie, (42, 0), (22, 0)),
    "mannequin_leg": Weapon(mannequin_leg, (104, 0), (44, 0)),
}


def bake() -> None:
    write_sheet("weapons_mall", weapons.clips(WEAPONS))
