"""The night shift, a department to a storey. Each room is drawn about the middle of its floor."""

from typing import NamedTuple

from tools.art.ink.color import INK, Color, Tone, linear
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER, RED, SKIN, STEEL
from tools.art.props.effects.materials import BLUE, LEAF, ORANGE, PINK, TEAL, WOOD, tube
from tools.art.scenery.easel import Easel
from tools.art.scenery.signs import fitted, notice
from tools.art.scenery.workshop import Draw

WIDTH, HEIGHT = 176, 104

_SKINS = (SKIN, Tone("#c88860", "#8c5048", "#e8b088"), Tone("#a8d8a0", "#609888", "#d8f8c8"))
_SHORT_HAIR = "M-11,0 Q-15,-13 -4,-14 L-1,-18 2,-14 8,-16 7,-12 Q14,-9 11,0 L7,-7 -6,-6Z"
_BUN = "M-11,5 Q-15,-11 -5,-13 C-9,-24 9,-24 5,-13 Q15,-11 11,5 Q9,-5 2,-8 Q-8,-6 -11,5Z"


class Department(NamedTuple):
    name: str
    light: Color
    draw: Draw


def _head(easel: Easel, skin: Tone, aghast: bool) -> None:
    easel.shape(ellipse(0, 0, 10.5, 11.5), skin, 2.5, 0.7)
    hair = easel.random.choice((LEATHER, CHARCOAL, ORANGE))
    easel.shape(easel.random.choice((_SHORT_HAIR, _BUN)), hair, 2, 0.6)
    for x in (-4.2, 4.2):
        easel.shape(ellipse(x, -0.5, 3.4, 3.8), IVORY, 0, 0.4)
        easel.fill(ellipse(x, 0.5, 1.3), INK)
        if not aghast:
            easel.box(x - 3.4, -4.2, 6.8, 3.4, skin.shadow, 0.6)
    easel.fill(ellipse(0, 7, 2.6, 2.8 if aghast else 0.7), INK)


def _clerk(easel: Easel, shirt: Tone, hands: tuple[Point, Point], *, aghast: bool = False) -> None:
    """About 75 tall, standing on the origin and facing the window."""
    skin = easel.random.choice(_SKINS)
    easel.shape("M-9,-24 L9,-24 9,-4 13,0 2,0 0,-15 -2,0 -13,0 -9,-4Z", CHARCOAL, 2, 0.6)
    for side, (x, y) in zip((-1, 1), hands, strict=True):
        tube(easel, f"M{side * 8},-43 Q{x + side * 7},{(y - 36) / 2} {x},{y}", 4.6, shirt)
    easel.shape("M-10,-22 L-11,-43 Q0,-51 11,-43 L10,-22Z", shirt, 3, 0.7)
    easel.shape("M-2,-46 L2,-46 3.4,-31 0,-27 -3.4,-31Z", RED, 0, 0.4)
    with easel.at((0, -57)):
        _head(easel, skin, aghast)
    for x, y in hands:
        easel.shape(ellipse(x, y, 3.4), skin, 1, 0.5)


def _desk(easel: Easel) -> None:
    easel.shape(rectangle(-22, -24, 44, 24), WOOD.toward(INK, 0.25), 4, 0.6)
    easel.shape(rectangle(-26, -28, 52, 4), WOOD, 1, 0.6)
    easel.shape(rounded(-13, -50, 26, 22), STEEL, 2, 0.6)
    easel.fill(rectangle(-10, -47, 20, 14), BLUE.shadow)
    easel.fill(fitted(":(", (0, -40), 10, 18), IVORY.base)


def _scope_creep(easel: Easel) -> None:
    """A to-do list that has got out of hand."""
    paper = "M-38,-64 L-36,-20 C-34,8 -4,-4 2,-36 C8,-84 46,-84 44,-40 C42,2 78,0 84,-96"
    with easel.at((-60, 0)):
        _clerk(easel, TEAL, ((-13, -24), (17, -62)), aghast=True)
    easel.stroke(paper, 15, closed=False)
    easel.stroke(paper, 13, IVORY.base, closed=False)
    for x, y in ((-38, -60), (-37, -48), (-37, -36), (2, -36), (43, -56), (45, -30), (80, -64)):
        easel.stroke(rectangle(x - 4.5, y - 2, 3, 3), 0.7, RED.shadow)
        easel.line((x + 0.5, y), (x + 4.5, y), 0.9)
    notice(easel, "Just one\nmore thing", (-12, -86), (52, 24), GOLD.base)


def _leaks(easel: Easel) -> None:
    tube(easel, [(-WIDTH / 2, -96), (WIDTH / 2, -96)], 6, STEEL)
    for spray in ("M-4,-94 Q-40,-94 -46,-30", "M4,-94 Q22,-90 26,-30"):
        easel.brush(spray, 4, BLUE.light, ends=(0.3, 1))
    with easel.at((-10, 8)):
        easel.line((11, -40), (2, -84), 1.6)
        _clerk(easel, IVORY, ((-13, -24), (11, -42)))
        easel.shape("M-22,-76 Q-2,-106 26,-82 L14,-84 4,-79 -10,-81Z", RED, 3, 0.7)
    with easel.at((56, -14), -14):
        _desk(easel)
    waves = " ".join(f"Q{x + 11},-19 {x + 22},-27" for x in range(-88, 88, 22))
    easel.block(
        f"M-88,0 L-88,-27 {waves} L88,0Z",
        linear((0, -27), (0, 0), (0, BLUE.base, 0.7), (1, BLUE.shadow)),
    )
    easel.shape(
        "M-72,-11 Q-62,-21 -52,-12 L-45,-17 -45,-5 -52,-10 Q-62,-2 -72,-11Z", ORANGE, 2, 0.5
    )
    easel.fill(ellipse(-66, -12, 1.1), INK)


def _no_floor(easel: Easel) -> None:
    easel.wash(linear((0, -50), (0, 0), (0, INK, 0), (1, INK)))
    easel.line((-26, -HEIGHT), (-26, -90), 1.6)
    with easel.at((-26, -12), 4):
        easel.shape("M-24,-72 Q-4,-92 14,-72Z", GOLD, 2, 0.7)
        _clerk(easel, IVORY, ((-21, -72), (12, -72)), aghast=True)
    for x in (30, 44, 60):
        easel.brush([(x, -86), (x, -52)], 1.6, IVORY.base, 0.6)
    with easel.at((36, 4), 24):
        _desk(easel)


def _dark_patterns(easel: Easel) -> None:
    easel.shape(rounded(-80, -90, 104, 68, 4), IVORY, 3, 0.7)
    easel.fill(fitted("Sell your soul?", (-28, -78), 13, 92, "reading"), INK)
    easel.shape(rounded(-72, -66, 88, 28, 7), LEAF, 4, 0.7)
    easel.fill(fitted("YES", (-28, -52), 24, 80), IVORY.base)
    easel.fill(fitted("yes, but later", (-28, -30), 8, 80, "reading"), CHARCOAL.light)
    for x in (-64, 8):
        easel.line((x, -22), (x * 1.1, 0), 2.6)
    with easel.at((56, 0)):
        _clerk(easel, PINK, ((-34, -50), (12, -24)))


def _debts(easel: Easel) -> None:
    with easel.at((0, -8)):
        _clerk(easel, BLUE, ((-20, -66), (21, -70)), aghast=True)
    for x, sheets in ((-70, 21), (68, 23), (-38, 13), (38, 15), (-12, 8), (14, 9)):
        for sheet in range(sheets):
            paper = easel.random.choice((IVORY.base, IVORY.base, IVORY.shadow, GOLD.light))
            easel.box(x - 15 + easel.between(-2.5, 2.5), -4 - sheet * 4, 30, 4, paper, 0.6)
    for x, y, words in ((-68, -48, "TODO\n1998"), (62, -36, "FIX\nLATER")):
        with easel.at((x, y), x / 9):
            notice(easel, words, (0, 0), (34, 24), GOLD.base)


def _rehearsal(easel: Easel) -> None:
    easel.fill("M-34,-104 L-18,-104 6,0 -58,0Z", GOLD.light, 0.4)
    for side in (-1, 1):
        with easel.at((0, 0), stretch=(side, 1)):
            easel.shape("M50,-104 Q56,-56 80,-40 L72,0 90,0 90,-104Z", RED, 5, 0.7)
            for x in (62, 74):
                easel.brush(f"M{x},-104 Q{x + 2},-62 82,-42", 2, RED.shadow)
    with easel.at((-26, 0)):
        easel.shape(
            "M-16,-60 L0,-46 16,-60 11,-44 24,-4 -24,-4 -11,-44Z", PINK.toward(INK, 0.5), 3, 0.7
        )
        _clerk(easel, IVORY, ((-26, -66), (26, -66)), aghast=True)
    easel.line((38, -30), (38, 0), 2.6)
    notice(easel, "MWA\nHA HA\n(pause)", (38, -46), (48, 40), IVORY.base)


def _rounding(easel: Easel) -> None:
    easel.shape(rectangle(-46, -92, 128, 60), WOOD, 2, 0.7)
    easel.fill(rectangle(-42, -88, 120, 52), "#1c4840")
    easel.fill(fitted("1 + 1 =\n1.9999998", (18, -62), 19, 108, "reading"), IVORY.base)
    with easel.at((-62, 0)):
        _clerk(easel, ORANGE, ((-12, -63), (12, -63)), aghast=True)
    for x, y in ((-24, -4), (10, -4), (50, -4), (58, -5), (54, -11)):
        easel.shape(ellipse(x, y, 4.4), IVORY, 2, 0.5)


def _management(easel: Easel) -> None:
    """Sales have gone through the roof, and come out at the floor."""
    easel.shape(rectangle(-24, -96, 104, 76), IVORY, 3, 0.7)
    easel.line((-18, -84), (74, -84), 1, BLUE.base)
    easel.fill(fitted("MAX_INT", (4, -77), 10, 44), BLUE.shadow)
    tube(
        easel, [(-16, -34), (0, -48), (10, -42), (28, -68), (36, -62), (54, -84), (58, -12)], 3, RED
    )
    easel.shape("M50,-14 L66,-14 58,-1Z", RED, 1, 0.6)
    with easel.at((-56, 0)):
        easel.line((18, -48), (48, -62), 1.6)
        _clerk(easel, CHARCOAL, ((-13, -24), (20, -49)))


DEPARTMENTS = (
    Department("SCOPE CREEP", "#b89058", _scope_creep),
    Department("HUMAN RESOURCE LEAKS", "#58909c", _leaks),
    Department("404: FLOOR NOT FOUND", "#7868b0", _no_floor),
    Department("DARK PATTERNS", "#9c5088", _dark_patterns),
    Department("TECHNICAL DEBT COLLECTION", "#b87c58", _debts),
    Department("MONOLOGUE REHEARSAL", "#60986c", _rehearsal),
    Department("ROUNDING ERRORS", "#6878b0", _rounding),
    Department("UPPER BOUND MANAGEMENT", "#b89058", _management),
)
