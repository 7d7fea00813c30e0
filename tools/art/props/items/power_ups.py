"""Espresso, Spring Boots, the Firewall, and a slice of pizza."""

from math import sin, tau

from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import GOLD, IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture, render
from tools.art.props.effects.materials import BLUE, COFFEE, LEAF, ORANGE, WOOD, inked, tube
from tools.art.props.effects.powers import coil, flame
from tools.art.props.effects.timing import Cycle, around
from tools.art.props.items.health_pack import AURA
from tools.art.props.items.hover import hovering
from tools.art.props.items.shine import sheen
from tools.art.sheet import Reel

ICON_SIZE = 40
ICON_SCALE = 0.51


def _espresso(pen: Pen, phase: float) -> None:
    for index, x in enumerate((-11, -1, 9)):
        sway, top = 7 * sin((phase * 2 + index / 3) * tau), -32 + 5 * abs(index - 1)
        pen.brush(f"M{x},-11 C{x + sway},-19 {x - sway},-23 {x},{top}", 4.4, WHITE)
    pen.shape(ellipse(0, 23, 29, 6.5), IVORY, 2.5, 1.2)
    tube(pen, "M17,-2 C34,-7 32,15 12,14", 4.2, IVORY)
    cup = "M-22,-8 L20,-8 C20,12 13,23 -1,23 C-15,23 -22,12 -22,-8Z"
    pen.shape(cup, RED, 5, 1.2)
    pen.shape("M3,0 L-9,12 -2,12 -5,21 8,8 1,8Z", GOLD, 0, 0.6)
    pen.brush("M15,0 Q15,10 10,15", 2.4, RED.light)
    pen.shape(ellipse(-1, -8, 21, 6), IVORY, 0, 1)
    pen.fill(ellipse(-1, -7.6, 17.5, 4), COFFEE.base)
    pen.brush("M-10,-8 Q0,-4 9,-8", 2, COFFEE.light)


def _boots(pen: Pen, phase: float) -> None:
    boot = "M-15,-28 L3,-28 4,-13 C10,-9 22,-9 23,2 L-17,2Z"
    for x, lag, tone in ((7, 0.25, BLUE.toward(BLUE.shadow, 0.6)), (-7, 0, BLUE)):
        squeeze = 3 * sin((phase * 2 + lag) * tau)
        with pen.at((x - 2, 3 + squeeze - x * 0.3)):
            with pen.at((1, 6)):
                coil(pen, 10, 17 - squeeze)
            pen.shape(boot, tone, 4, 1.2)
            with pen.inside(boot):
                pen.shape(ellipse(22, 1, 10, 11), IVORY, 2, 0.7)
            pen.shape(rounded(-18, 1, 42, 6), IVORY, 2)
            pen.shape(rounded(-17, -31, 22, 6), GOLD, 2)
            for y in (-20, -15, -10):
                pen.stroke([(-2, y + 1), (4, y)], 1.8, WHITE, closed=False)
            pen.shape("M-6,-8 Q-10,-20 -24,-22 L-21,-16 -24,-14 -19,-11 -20,-8Z", IVORY, 1.6, 0.8)


def _firewall(pen: Pen, phase: float) -> None:
    for index, (x, size) in enumerate(((-15, 0.62), (15, 0.62), (0, 0.8))):
        beat = (phase * 3 + index / 3) * tau
        with pen.at((x, -5), scale=size * (0.95 + 0.07 * sin(beat + 1))):
            flame(pen, 8 * sin(beat))
    shield = "M-24,-12 L0,-15 24,-12 C26,12 14,24 0,31 C-14,24 -26,12 -24,-12Z"
    pen.shape(shield, GOLD, 3, 1.3)
    with pen.at((0, 1.2), scale=0.82):
        pen.shape(shield, Tone.flat(GOLD.light), 0, 0.8)
        with pen.inside(shield):
            for row in range(5):
                for column in range(-2, 2):
                    brick = rectangle((column + row % 2 / 2) * 17 + 0.8, row * 9.4 - 15, 15.4, 7.8)
                    pen.shape(brick, ORANGE if (row + column) % 3 == 0 else RED, 1.6, 0)
    sheen(pen, shield, (phase - 0.3) / 0.35, span=44)


def _pizza(pen: Pen, phase: float) -> None:
    drip = 2 * sin(phase * tau)
    with pen.at((0, 0), 22):
        pen.shape("M-28,-18 L26,-18 0,36 -4,35Z", WOOD, 3, 1.2)
        cheese = f"M-25,-19 Q0,-30 26,-19 L16,2 Q21,{15 + drip} 16,{15 + drip} Q12,15 12,10 L0,33Z"
        pen.shape(cheese, GOLD, 2, 0.9)
        with pen.inside(cheese):
            pen.stroke("M-26,-15 Q0,-27 27,-15", 5, RED.base, closed=False)
            for x, y in ((-10, -8), (10, -7), (0, 7), (-5, 22)):
                pen.shape(ellipse(x, y, 6), RED, 1.6, 0.6, highlights=[ellipse(x + 2, y - 2, 1.5)])
        for x, y in ((0, -12), (-8, 3), (6, 14)):
            pen.brush([(x - 3, y + 1), (x + 3, y - 2)], 3, LEAF.shadow)
        tube(pen, "M-26,-20 Q0,-33 26,-20", 9, WOOD)


def icon(cycle: Cycle) -> Picture:
    def draw(pen: Pen) -> None:
        with pen.at((0, 0), scale=ICON_SCALE):
            cycle(pen, 0)

    return render(inked(draw), around(ICON_SIZE / 2), oversample=4)


def clips() -> dict[str, Reel | Picture]:
    powers = {
        "espresso": (_espresso, "#ffe0a8"),
        "boots": (_boots, BLUE.light),
        "firewall": (_firewall, ORANGE.base),
    }
    return {
        **{name: hovering(cycle, aura) for name, (cycle, aura) in powers.items()},
        **{f"{name}_icon": icon(cycle) for name, (cycle, _) in powers.items()},
        "pizza": hovering(_pizza, AURA),
    }
