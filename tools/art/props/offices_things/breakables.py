"""The water cooler, the pot plant, old monitors, and a ceiling tile hanging by its wire."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.props.effects.materials import BLUE, COFFEE, LEAF, ORANGE, SCREEN, tube
from tools.art.props.furniture.hanging import HOOK, swinging_states
from tools.art.props.furniture.wear import crack, dent, states
from tools.art.props.offices_things.supplies import BEIGE, WATER
from tools.art.sheet import Reel

_BOTTLE = (
    "M-7,0 L-7,-6 Q-25,-9 -25,-20 L-25,-47 Q-25,-55 -16,-55 L16,-55 Q25,-55 25,-47 L25,-20"
    " Q25,-9 7,-6 L7,0Z"
)


def _bottle(pen: Pen, level: float) -> None:
    pen.shape(_BOTTLE, WATER, 6, 1.2)
    with pen.inside(_BOTTLE):
        pen.fill(rectangle(-30, -60, 60, 60 - level), WATER.light, 0.75)
        for y in (-39, -26):
            pen.brush(f"M-26,{y} Q0,{y + 5} 26,{y}", 1.8, BLUE.shadow, 0.7)
        for x, y, size in ((-3, -14, 2), (4, -22, 3), (-5, -32, 2.4)):
            pen.stroke(ellipse(x, y, size), 1, WHITE)
        pen.brush([(17, -50), (17, -16)], 4, WHITE)


def _cooler(pen: Pen, damaged: bool) -> None:
    with pen.at((0, -82), 11 if damaged else 0):
        _bottle(pen, 20 if damaged else 43)
        if damaged:
            crack(pen, (-6, -54))
    pen.shape(rounded(-28, -84, 56, 84, 5), IVORY, 8, 1.4)
    pen.shape(rounded(-19, -74, 38, 32), CHARCOAL, 0, 0.8)
    for x, tone in ((-13, RED), (4, BLUE)):
        pen.shape(rounded(x, -72, 9, 12, 2), tone, 2, 0.6)
    pen.shape("M2,-55 L15,-55 13,-43 4,-43Z", IVORY, 2, 0.5)
    letter(pen, "THREAD\nPOOL", (2, -23), 11, BLUE.shadow)
    if damaged:
        dent(pen, (-12, -14), IVORY, 0.8)


def _cooler_remains(pen: Pen) -> None:
    pen.shape(ellipse(4, 0, 62, 8), WATER, 0, 0.5)
    pen.shape("M-28,0 L-30,-30 -16,-20 -6,-34 8,-19 26,-27 28,0Z", IVORY, 6, 1.2)
    with pen.at((30, -12), 84, 0.6):
        _bottle(pen, 0)


def _leaf(pen: Pen, place: Point, turn: float, size: float = 1) -> None:
    with pen.at(place, turn, size):
        pen.shape("M0,0 C-19,-8 -13,-30 0,-40 C13,-30 19,-8 0,0Z", LEAF, 4, 1)
        pen.brush([(0, -2), (0, -34)], 1.8, LEAF.light)


def _plant(pen: Pen, damaged: bool) -> None:
    leaves = ((-6, -80, -14), (8, -76, 30), (-8, -62, -48), (8, -56, 52), (0, -52, 4))
    for x, y, turn in leaves[1::2] if damaged else leaves:
        tube(pen, [(0, -36), (x, y)], 2.6, LEAF)
        _leaf(pen, (x, y), turn * (-2 if damaged and y < -60 else 1))
    pen.shape("M-25,-36 L25,-36 18,0 -18,0Z", ORANGE, 8, 1.3)
    pen.shape(rounded(-29, -44, 58, 11), ORANGE, 3, 1.2)
    letter(pen, "B-TREE", (1, -19), 11, WHITE, ink=1)
    if damaged:
        crack(pen, (-12, -42), -6, 1.3)


def _plant_remains(pen: Pen) -> None:
    _leaf(pen, (10, -8), 78)
    _leaf(pen, (-14, -6), -84, 0.8)
    pen.shape("M-34,0 Q-14,-26 6,-18 Q22,-14 32,0Z", COFFEE, 4)
    for shard in ("M-22,1 L-26,-20 -12,-12 -4,1Z", "M6,2 L14,-15 24,-9 22,2Z"):
        pen.shape(shard, ORANGE, 3)


def _monitor(pen: Pen, place: Point, turn: float, glass: str, words: str, ink: str = WHITE) -> None:
    with pen.at(place, turn):
        pen.shape(rounded(-39, -54, 78, 54, 6), BEIGE, 6, 1.3)
        pen.shape(rounded(-30, -47, 60, 36, 6), Tone.flat(glass), 0, 0.9)
        letter(pen, words, (0, -29), 18, ink)
        pen.brush("M14,-43 Q25,-43 26,-33", 2.4, WHITE, 0.6)
        pen.fill(ellipse(27, -5.5, 2), RED.base)
        pen.fill(rectangle(-26, -6.5, 26, 2), BEIGE.shadow)


def _monitors(pen: Pen, damaged: bool) -> None:
    _monitor(pen, (3, 0), 0, SCREEN, "C:>_", TOXIC.base)
    if damaged:
        _monitor(pen, (-6, -58), -9, CHARCOAL.shadow, "x_x")
        crack(pen, (-34, -104), -20, 1.3)
        crack(pen, (26, -52), 14)
    else:
        _monitor(pen, (-3, -56), 0, BLUE.shadow, ":(")


def _monitor_remains(pen: Pen) -> None:
    pen.shape("M-42,0 L-44,-28 -26,-20 -12,-32 4,-17 22,-26 40,-14 42,0Z", BEIGE, 5, 1.2)
    pen.shape("M-30,-7 L-28,-17 -12,-22 2,-11 24,-16 30,-7Z", CHARCOAL, 0, 0.7)
    tube(pen, "M10,-12 C22,-44 40,-30 52,-2", 2.4, RED)
    for x in (-56, 48):
        pen.shape([(x, 1), (x + 5, -10), (x + 14, 1)], WATER, 2, 0.7)


def _wire(pen: Pen) -> None:
    tube(pen, [(0, HOOK), (0, -52)], 2.4, STEEL)
    pen.shape("M-12,-48 L0,-60 13,-50 4,-44 -2,-49Z", IVORY, 2)


def _tile(pen: Pen, damaged: bool) -> None:
    _wire(pen)
    corner = "43,-26 28,-22 24,-12 14,-6" if damaged else "44,-8"
    face = pen.shape(f"M-38,-52 L40,-60 {corner} -42,2Z", IVORY, 6, 1.3)
    with pen.inside(face):
        for x in range(-36, 44, 8):
            for y in range(-52, 0, 8):
                pen.fill(ellipse(x, y, 1), IVORY.shadow)
    with pen.at((0, -30), -6):
        pen.shape(rounded(-31, -16, 62, 32, 2), GOLD, 2, 0.7)
        letter(pen, "LOOSE\nCOUPLING", (0, 0), 12, INK)
    if damaged:
        crack(pen, (-30, -52), -10)


def clips() -> dict[str, Reel | Picture]:
    return {
        **states("water_cooler", _cooler, _cooler_remains, 28),
        **states("plant", _plant, _plant_remains, 22),
        **states("monitor_stack", _monitors, _monitor_remains, 40),
        **swinging_states("ceiling_tile", _tile, _wire),
    }
