"""What every bay of a carriage has: a roof, a panelled wall, windows and a lamp."""

from typing import NamedTuple

from tools.art.ink.color import INK, WHITE, Color, Tone, linear, mix
from tools.art.ink.geometry import Region, ellipse, rectangle, rounded
from tools.art.ink.palette import NIGHT
from tools.art.scenery.easel import Easel, darker
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.signs import fitted, notice
from tools.art.settings.train_country.carriage import LIVERY

BAY = 300
MIDDLE = BAY // 2
ROOF, CEILING, CORNICE, DADO, FLOOR = 66, 84, 120, 354, 444
BRASS = Tone("#e0b060", "#9c6a3c", "#fff0b8")
MAHOGANY = Tone("#a04c38", "#602430", "#e08858")
AMBER, MOONLIGHT = "#ffa848", "#78b8ff"


class Decor(NamedTuple):
    wall: Color
    pattern: Color
    wood: Tone
    ceiling: Color


_STEEL = Decor("#586888", "#485474", Tone("#687898", "#384060", "#a8b8d8"), "#606c90")


def wall(easel: Easel, decor: Decor, *, boarded: bool = False) -> None:
    """The same at both edges, so that any two bays of a car join."""
    wood = decor.wood
    easel.fill(rectangle(0, CORNICE, BAY, FLOOR - CORNICE), decor.wall)
    for x in range(0, BAY + 1, 20):
        if boarded:
            easel.fill(rectangle(x, CORNICE, 20, DADO), easel.varied(decor.wall, 0.2, wood.light))
            easel.line((x, CORNICE), (x, DADO), 1.4, decor.pattern)
            continue
        easel.fill(rectangle(x - 1, CORNICE, 2, DADO - CORNICE), decor.pattern)
        for y in range(CORNICE + 14 + x % 40 // 2 % 20, DADO, 28):
            easel.fill([(x + 10, y - 4), (x + 13, y), (x + 10, y + 4), (x + 7, y)], decor.pattern)
    easel.fill(rectangle(0, DADO, BAY, FLOOR - DADO), wood.base)
    for x in range(0, BAY, 75):
        easel.block(rounded(x + 8, DADO + 18, 59, 50, 3), easel.varied(wood.shadow, 0.2))
        easel.line((x + 10, DADO + 68), (x + 66, DADO + 68), 1.2, wood.light, 0.7)
    for y, height in ((CORNICE - 2, 12), (DADO - 4, 10), (FLOOR - 12, 12)):
        easel.box(-3, y, BAY + 6, height, wood.base)
        easel.fill(rectangle(0, y + 1, BAY, 1.6), wood.light)
        easel.fill(rectangle(0, y + height, BAY, 5), NIGHT, 0.3)
    # A pilaster at each edge hides the change of light from one bay to the next.
    for x in (0, BAY):
        easel.box(x - 11, CORNICE + 10, 22, FLOOR - CORNICE - 10, darker(wood.shadow, 0.3))
        for flute in (-6, 6):
            easel.line((x + flute, CORNICE + 22), (x + flute, FLOOR - 22), 1.4, wood.base, 0.7)
    _roof(easel, decor)


def _roof(easel: Easel, decor: Decor) -> None:
    vault = linear((0, CEILING), (0, CORNICE), (0, darker(decor.ceiling, 0.6)), (1, decor.ceiling))
    easel.fill(rectangle(0, CEILING, BAY, CORNICE - CEILING - 2), vault)
    for x in range(0, BAY + 1, 100):
        easel.box(x - 5, CEILING, 10, CORNICE - CEILING - 2, decor.wood.shadow)
    easel.block(f"M52,{ROOF} L56,{ROOF - 11} 88,{ROOF - 11} 92,{ROOF}Z", "#50506c")
    easel.box(-3, ROOF, BAY + 6, 8, "#78789c", 1.6)
    easel.box(-3, ROOF + 8, BAY + 6, CEILING - ROOF - 8, LIVERY.base, 1.6)
    with easel.lit():
        easel.fill(rectangle(0, ROOF + 0.5, BAY, 1.2), "#486c98")


def cut(easel: Easel, opening: Region) -> None:
    """Lets the night show through."""
    easel.fill(opening, INK, blend="DstOut")


def window(easel: Easel, x: float, y: float, width: float, height: float, frame: Tone) -> None:
    easel.shape(rounded(x - 8, y - 8, width + 16, height + 16, 20), frame, 3, 0.9)
    pane = rounded(x, y, width, height, 14)
    cut(easel, pane)
    easel.stroke(pane, 3.4)
    easel.stroke(pane, 1.6, BRASS.base)
    easel.box(x, y + height * 0.24, width, 3, BRASS.shadow, 0.8)
    easel.shape(rounded(x - 12, y + height + 4, width + 24, 7, 2), frame, 2, 0.8)


def curtains(easel: Easel, left: float, right: float, top: float, foot: float, tone: Tone) -> None:
    """A pair, tied back, under a pelmet."""
    drop = foot - top
    tie = drop * 0.62
    for x, way in ((left, 1), (right, -1)):
        with easel.at((x, top), stretch=(way, 1)):
            cloth = f"M-10,0 L30,0 Q28,{tie * 0.7} 4,{tie} Q16,{drop - 12} 14,{drop} L-10,{drop}Z"
            easel.shape(cloth, tone, 4, 0.8)
            for reach in (4, 16):
                easel.brush(f"M{reach},4 Q{reach},{tie * 0.6} -2,{tie}", 2, tone.shadow)
            easel.shape(rounded(-11, tie - 3, 18, 6, 3), BRASS, 1, 0.6)
    count = round((right - left + 20) / 30)
    step = (right - left + 20) / count
    for number in range(count):
        with easel.at((left - 10 + number * step, top - 6)):
            easel.shape(f"M0,0 L{step},0 {step},10 Q{step / 2},26 0,10Z", tone, 3, 0.7)


def lamp(easel: Easel, color: Color, strength: float = 0.9, *, beam: bool = True) -> None:
    """It hangs over the middle of the bay."""
    x, y = MIDDLE, CORNICE + 4
    easel.line((x, CEILING), (x, y - 10), 3, BRASS.shadow)
    easel.shape(f"M{x - 25},{y} Q{x},{y - 26} {x + 25},{y}Z", BRASS, 3, 0.8)
    with easel.lit():
        easel.fill(f"M{x - 21},{y} Q{x},{y + 24} {x + 21},{y}Z", mix(color, WHITE, 0.7))
    easel.spill((x, 240), 200, color, strength * 0.8)
    glows = [Beam(color, 300, 105, 0.3, mouth=20)] if beam else []
    easel.shine((x, y), 430, color, *glows, Halo(color, 57, 0.7), strength=strength * 0.7)


def plate(easel: Easel, text: str, centre: tuple[float, float], width: float) -> None:
    easel.shape(rounded(centre[0] - width / 2, centre[1] - 9, width, 18, 4), BRASS, 1.5, 0.7)
    easel.fill(fitted(text, centre, 13, width - 10), NIGHT)


def _rivets(easel: Easel) -> None:
    for x in (12, BAY - 12):
        easel.box(x - 12, CORNICE, 24, FLOOR - CORNICE, _STEEL.wood.shadow)
        for y in range(CORNICE + 14, FLOOR, 22):
            easel.fill(ellipse(x, y, 2), _STEEL.wood.light)


def ladder_bay(easel: Easel) -> None:
    """Moonlight falls through an open hatch."""
    wall(easel, _STEEL, boarded=True)
    _rivets(easel)
    window(easel, 48, 196, 56, 110, _STEEL.wood)
    cut(easel, rectangle(MIDDLE - 34, ROOF - 2, 120, CORNICE - ROOF - 4))
    with easel.at((MIDDLE + 88, ROOF + 4), -42):
        easel.shape(rounded(-2, -7, 56, 8, 2), _STEEL.wood, 2)
    for x in (MIDDLE - 38, MIDDLE + 84):
        easel.shape(rectangle(x, ROOF - 4, 7, CORNICE - ROOF), BRASS, 2, 0.8)
    for y in range(ROOF - 8, FLOOR - 10, 27):
        easel.shape(rounded(MIDDLE, y, 56, 5, 2), BRASS, 1.5, 0.7)
    for x in (MIDDLE - 2, MIDDLE + 52):
        easel.shape(rounded(x, ROOF - 30, 7, FLOOR - ROOF + 30, 3), BRASS, 2, 0.8)
    notice(easel, "LEVEL\nUP", (248, 214), (44, 34), "#e8d8a8")
    easel.spill((MIDDLE + 20, 240), 170, MOONLIGHT, 0.9)
    shaft = Beam(MOONLIGHT, 390, 96, 0.5, mouth=54, lean=-30)
    easel.shine((MIDDLE + 26, ROOF + 10), 520, MOONLIGHT, shaft, strength=0.7)


def gangway(easel: Easel) -> None:
    """The bellows between two cars."""
    wall(easel, _STEEL, boarded=True)
    _rivets(easel)
    window(easel, 38, 200, 34, 96, _STEEL.wood)
    window(easel, BAY - 72, 200, 34, 96, _STEEL.wood)
    for x in range(MIDDLE - 60, MIDDLE + 60, 15):
        fold = linear((x, 0), (x + 15, 0), (0, "#181428"), (0.6, "#585070"), (1, "#181428"))
        easel.block(rounded(x, ROOF - 5, 15, FLOOR, 7), fold)
    with easel.lit():
        for x in (55, BAY - 55):
            easel.block(ellipse(x, 160, 8), "#ff6050")
    for x in (55, BAY - 55):
        easel.spill((x, 160), 55, "#ff4030", 0.8)
    easel.shine((MIDDLE, 200), 300, "#ff6050", strength=0.45)
