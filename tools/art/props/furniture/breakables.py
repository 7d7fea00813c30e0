"""The bin, the crate, the mailbox and the newspaper box."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.props.effects.materials import BLUE, LEAF, ORANGE, TIN, WOOD, plank, tube
from tools.art.props.furniture.wear import crack, dent, states

PINE = WOOD.toward(WOOD.shadow, 0.45)


def _bin(pen: Pen, damaged: bool) -> None:
    waist = "L27,-56 19,-44 28,-30" if damaged else ""
    can = f"M-32,-82 L32,-82 {waist} L26,-3 Q0,7 -26,-3Z"
    pen.shape(can, TIN, 13, 1.3, highlights=["M17,-82 L24,-82 19,2 14,2Z"])
    with pen.inside(can):
        for x in (-21, -11, 0, 11, 22):
            pen.brush([(x, -62), (x * 0.86, -16)], 4.4, TIN.shadow)
            pen.brush([(x - 1, -62), (x * 0.86 - 1, -16)], 1.4)
        for y in (-70, -11):
            tube(pen, f"M-34,{y - 2} Q0,{y + 8} 34,{y - 2}", 3, TIN)
    for side in (-1, 1):
        tube(pen, f"M{side * 31},-68 Q{side * 42},-62 {side * 30},-54", 2.4, CHARCOAL)
    if damaged:
        dent(pen, (6, -42), TIN, 1.2)
        pen.shape(ellipse(0, -82, 31, 5), CHARCOAL, 0)
        _page(pen, (18, -87), 24)
        _peel(pen, (20, -74))
    with pen.at((-4, -90) if damaged else (0, -81), -15 if damaged else 0):
        tube(pen, "M-9,-10 L-8,-17 8,-17 9,-10", 3, CHARCOAL)
        pen.shape("M-32,-3 Q0,-22 32,-3Z", TIN, 3, 1.2, highlights=["M4,-11 Q18,-10 26,-5 L8,-7Z"])
        pen.shape("M-35,-5 Q0,0 35,-5 L35,1 Q0,8 -35,1Z", TIN, 2.5, 1.2)


def _bin_remains(pen: Pen) -> None:
    pen.shape(
        "M-28,-2 L-35,-14 -26,-18 -31,-28 -8,-23 8,-31 27,-24 22,-14 31,-4 Q0,7 -28,-2Z",
        TIN,
        6,
        1.2,
    )
    for fold in ("M-27,-17 L-6,-12 22,-15", "M-14,-22 L-10,-13 -15,-2", "M9,-27 L7,-14 13,-2"):
        pen.brush(fold, 1.6)
    _page(pen, (-44, -4), -14)
    _peel(pen, (44, -6))


def _peel(pen: Pen, place: Point) -> None:
    with pen.at(place):
        skin = "M0,-10 L4,-9 Q5,2 15,6 Q6,9 2,2 Q2,9 -3,11 Q-4,4 -3,2 Q-7,7 -13,5 Q-2,1 0,-10Z"
        pen.shape(skin, GOLD, 1.5, 0.8)


def _page(pen: Pen, place: Point, turn: float) -> None:
    with pen.at(place, turn):
        pen.shape("M-10,-7 L12,-7 10,6 -13,6Z", IVORY, 1.5, 0.8)
        for y in (-3, 0, 3):
            pen.brush([(-8, y), (7 - y, y)], 1.2, CHARCOAL.light, ends=(1, 1))


def _crate(pen: Pen, damaged: bool) -> None:
    pen.shape(rectangle(-44, -89, 88, 89), PINE, 0, 1.4)
    for row in range(4):
        plank(pen, -34, -78 + row * 17, 68, 17, PINE)
    pen.fill("M-34,-77 L32,-77 32,-12 28,-12 28,-72 -34,-72Z", INK, 0.3)
    with pen.at((0, -45), -8):
        pen.shape(rounded(-27, -14, 54, 28, 2), IVORY, 1.5, 0.7)
        letter(pen, "FRAGILE\nCODE", (0, 0), 11.5, RED.shadow)
    if damaged:
        hole = "M-2,-61 L9,-66 6,-73 19,-68 33,-74 33,-28 22,-33 10,-27 14,-38 -3,-40 8,-49Z"
        pen.stroke(hole, 4, WOOD.light)
        pen.fill(hole, INK)
        for straw in ("M24,-36 L15,-52", "M27,-35 L28,-56", "M21,-36 L9,-43"):
            pen.brush(straw, 2, GOLD.base)
    for x in (-45, 32):
        with pen.at((x, 0), -90):
            plank(pen, 0, 0, 90, 13)
    for y in (-13, -90):
        with pen.at((-45, y), -6 if damaged and y < -50 else 0):
            plank(pen, 0, 0, 90, 13)
            for x in (0, 77):
                pen.shape(rectangle(x, 0, 13, 13), TIN, 2, 0.8)
                pen.fill(ellipse(x + 6.5, 6.5, 1.7), INK)
    if damaged:
        crack(pen, (-18, -13), 20, 0.55)


def _crate_remains(pen: Pen) -> None:
    pen.shape("M-45,0 L-45,-27 -40,-21 -37,-31 -32,-20 -32,0Z", WOOD, 3, 1.1)
    pen.shape("M32,0 L32,-18 37,-25 40,-16 45,-21 45,0Z", WOOD, 3, 1.1)
    for x, y, turn, tone in (
        (-32, -14, -14, PINE),
        (-12, -27, 20, WOOD),
        (-56, -5, -3, WOOD),
        (6, -6, 3, PINE),
    ):
        with pen.at((x, y), turn):
            pen.shape("M0,0 L52,0 46,3 56,6 48,8 52,11 0,11Z", tone, 2.5, 1)
            pen.brush("M6,5 Q20,3 36,6", 1.2, tone.shadow)


def _mailbox(pen: Pen, damaged: bool) -> None:
    tube(pen, [(-3, -62), (19, -84)], 6, PINE)
    with pen.at((-11, 0), -90):
        plank(pen, 0, 0, 88, 13)
    if damaged:
        crack(pen, (-11, -44), -70, 0.55)
    _tuft(pen)
    with pen.at((0, -86), -16 if damaged else 0):
        _postbox(pen, damaged)


def _postbox(pen: Pen, damaged: bool) -> None:
    shell = "M-30,0 L-30,-18 Q-30,-33 -16,-33 L19,-33 19,0Z"
    pen.shape(shell, BLUE, 6, 1.3, highlights=["M-20,-30 L16,-30 14,-26 -24,-26Z"])
    mouth = "M9,0 L9,-19 C9,-38 30,-38 30,-19 L30,0Z"
    pen.shape(mouth, Tone.flat(CHARCOAL.shadow) if damaged else STEEL, 3, 1.1)
    if damaged:
        dent(pen, (-10, -17), BLUE, 0.95)
        _page(pen, (26, -12), -12)
        pen.shape("M9,0 L30,0 C42,20 22,28 15,14Z", STEEL, 3)
    else:
        pen.shape(ellipse(20, -22, 2.6), GOLD, 1, 0.7)
        letter(pen, "INBOX", (-10, -7), 11, WHITE)
    with pen.at((-18, -18), -125 if damaged else 0):
        pen.shape("M-2,2 L-2,-21 15,-21 15,-11 2,-11 2,2Z", RED, 2)


def _tuft(pen: Pen) -> None:
    grass = "M-22,2 L-25,-11 -16,-4 -14,-16 -8,-5 -2,-12 1,-4 10,-15 9,-3 17,-7 13,2Z"
    pen.shape(grass, LEAF, 3)


def _mailbox_remains(pen: Pen) -> None:
    pen.shape("M-11,0 L-11,-30 -7,-24 -4,-34 2,-22 2,0Z", WOOD, 3, 1.1)
    with pen.at((36, 0), 5, stretch=(0.95, 0.62)):
        _postbox(pen, damaged=True)
    _tuft(pen)
    _page(pen, (-38, -3), 10)


def _newsbox(pen: Pen, damaged: bool) -> None:
    for x in (-29, 20):
        pen.shape(rectangle(x, -16, 9, 16), CHARCOAL, 3, 1.1)
    with pen.at((0, 0), 4 if damaged else 0):
        side = "L34,-44 27,-32 34,-22" if damaged else ""
        pen.shape(f"M-34,-100 L34,-100 {side} L34,-12 -34,-12Z", ORANGE, 8, 1.3)
        pen.shape(rounded(-35, -105, 70, 20, 5), RED, 4, 1.2)
        letter(pen, "DAILY BUILD", (0, -95), 11, WHITE)
        glass = pen.shape(rounded(-25, -80, 53, 42), CHARCOAL, 0, 1)
        pen.shape(rectangle(-21, -76, 45, 37), IVORY, 2, 0)
        letter(pen, "IT FAILS!", (1.5, -69), 10.5, INK)
        pen.fill(rectangle(-18, -62, 18, 19), LEATHER.light)
        letter(pen, "X", (-9, -52.5), 19, LEAF.light)
        for y in range(-61, -43, 4):
            pen.fill(rectangle(3, y, 18, 1.6), CHARCOAL.light)
        with pen.inside(glass):
            pen.fill("M12,-82 L26,-82 2,-36 -12,-36Z", BLUE.light, 0.35)
        tube(pen, [(-14, -30), (6, -30)], 3.4, STEEL)
        pen.shape(rounded(15, -34, 12, 16, 2), STEEL, 2, 0.8)
        pen.fill(rectangle(20, -31, 2, 9), INK)
        if damaged:
            pen.shape(
                "M2,-66 L10,-63 16,-73 18,-62 26,-57 17,-53 14,-43 9,-52 -2,-52 5,-58Z", CHARCOAL, 0
            )
            crack(pen, (3, -58), 80)
            dent(pen, (-16, -24), ORANGE, 0.9)


def _newsbox_remains(pen: Pen) -> None:
    pen.shape("M-34,0 L-38,-22 -22,-16 -12,-29 4,-18 20,-26 36,-15 33,0Z", ORANGE, 6, 1.2)
    dent(pen, (-14, -11), ORANGE, 0.7)
    with pen.at((22, -9), 12):
        pen.shape(rounded(-26, -8, 52, 15, 4), RED, 3, 1.1)
        letter(pen, "DAILY BU", (0, 0), 11, WHITE)
    _page(pen, (-46, -3), -10)
    _page(pen, (-8, 1), 6)


def clips() -> dict[str, Picture]:
    return {
        **states("bin", _bin, _bin_remains, 30),
        **states("crate", _crate, _crate_remains, 45),
        **states("mailbox", _mailbox, _mailbox_remains, 22),
        **states("newsbox", _newsbox, _newsbox_remains, 32),
    }
