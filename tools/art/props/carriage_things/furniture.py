"""The dining car's trolley and tables, and what can be swung: a pillow and a teapot."""

from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props import weapons
from tools.art.props.effects.materials import (
    BLUE,
    LEAF,
    PINK,
    TEAL,
    WOOD,
    footprint,
    grounded,
    inked,
    stripes,
    tube,
)
from tools.art.settings.train_inside.shell import BRASS, MAHOGANY
from tools.art.sheet import Reel

_TABLE = 160, 88


def _trolley(pen: Pen) -> None:
    for x in (-52, 52):
        tube(pen, f"M{x},-16 L{x},-100 Q{x},-112 {x * 1.22},-112", 4.5, BRASS)
        pen.shape(ellipse(x * 0.85, -11, 11), CHARCOAL, 3, 1.1)
        pen.shape(ellipse(x * 0.85, -11, 4), GOLD, 0, 0.7)
    for y in range(-34, -56, -5):
        pen.shape(rounded(-42, y, 38, 5, 2.5), IVORY, 1, 0.6)
    pen.shape(
        "M8,-30 L12,-52 Q26,-62 40,-52 L44,-30Z", LEAF, 4, 0.9, highlights=[ellipse(20, -48, 3, 6)]
    )
    for y in (-30, -84):
        pen.shape(rounded(-56, y, 112, 9, 3), STEEL, 3, 1.1)
    pen.shape("M-40,-76 L40,-76 36,-60 -36,-60Z", RED, 2, 0.8)
    letter(pen, "COOKIES", (0, -68), 13, WHITE)
    for half, y in ((25, -104), (17, -122)):
        tier = pen.shape(rounded(-20 - half, y, 2 * half, 20, 4), PINK, 4, 1)
        with pen.inside(tier):
            for x in range(-18 - half, half - 18, 9):
                pen.fill(ellipse(x, y + 2, 5.5, 7), IVORY.base)
    pen.shape(ellipse(-20, -128, 6), RED, 2, 0.8)
    pen.shape(ellipse(30, -111, 4), GOLD, 1, 0.7)
    pen.shape(
        "M10,-85 Q10,-109 30,-109 Q50,-109 50,-85Z",
        STEEL,
        5,
        1,
        highlights=[ellipse(36, -101, 5, 3)],
    )


def _table(pen: Pen) -> None:
    """From the top left corner of its cloth."""
    width, height = _TABLE
    with pen.at((0, height)):
        footprint(pen, 40, width - 40)
    pen.shape(rectangle(width / 2 - 8, 20, 16, height - 24), MAHOGANY, 5, 1.1)
    pen.shape(f"M40,{height} Q{width / 2},{height - 26} {width - 40},{height}Z", BRASS, 3, 1.1)
    hem = " ".join(f"Q{x - 10},50 {x - 20},40" for x in range(width, 0, -20))
    cloth = pen.shape(f"M6,-8 L{width - 6},-8 {width},6 {width},40 {hem} L0,6Z", IVORY, 5, 1.3)
    with pen.inside(cloth):
        pen.fill(rectangle(0, 7, width, 44), IVORY.shadow, 0.45)
        pen.fill(rectangle(0, 28, width, 5), RED.base)
        for x in range(20, width, 40):
            pen.brush([(x, 10), (x - 2, 42)], 1.4, INK, 0.5)


def _pillow(pen: Pen) -> None:
    case = "M-6,0 L10,-10 Q16,-28 40,-26 Q66,-30 88,-32 Q80,0 88,30 Q60,24 40,26 Q16,28 10,10Z"
    pen.shape(case, IVORY, 7, 1.2)
    stripes(pen, case, BLUE.toward(WHITE, 0.4), 16)
    pen.contour(case, 1.1)
    for crease in ("M10,-6 Q20,-8 28,-14", "M10,5 Q20,6 28,13", "M84,-26 L72,-16", "M84,24 L72,16"):
        pen.brush(crease, 1.5)


def _teapot(pen: Pen) -> None:
    tube(pen, "M20,-14 C-8,-26 -8,22 20,12", 5, WOOD)
    pen.shape("M58,12 Q74,10 74,-6 Q74,-14 82,-20 L72,-22 Q64,-16 64,-6 L58,-4Z", TEAL, 3, 1.1)
    pen.shape(ellipse(40, -28, 5), GOLD, 2, 0.9)
    pen.shape(ellipse(40, 0, 26, 24), TEAL, 6, 1.3, highlights=[ellipse(50, -12, 7, 4)])
    pen.brush("M25,-19 Q40,-13 55,-19", 2.4, GOLD.base, ends=(1, 1))
    letter(pen, "418", (40, 4), 19, WHITE, ink=1)


def clips() -> dict[str, Reel | Picture]:
    arms = {
        "pillow": weapons.Weapon(_pillow, (86, 0), (44, 0)),
        "teapot": weapons.Weapon(_teapot, (80, 0), (40, 0)),
    }
    return {
        "trolley": render(grounded(_trolley, -54, 54), Bounds(-76, -144, 76, 20)),
        "dining_table": render(inked(_table), Bounds(-8, -16, _TABLE[0] + 8, _TABLE[1] + 20)),
        **weapons.clips(arms),
    }
