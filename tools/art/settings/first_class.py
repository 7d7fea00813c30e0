"""The night train's secret room: one screen of luxury, all for a rubber duck."""

from scottfu.data.media.scenery import Lighting
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import BLUE, ORANGE, PINK, TEAL, tube
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Halo
from tools.art.scenery.mood import Mood
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import RISE, Workshop, layer
from tools.art.settings.train_country import speed
from tools.art.settings.train_inside import floors, shell
from tools.art.settings.train_inside.shell import (
    AMBER,
    BAY,
    BRASS,
    CEILING,
    FLOOR,
    MAHOGANY,
    MIDDLE,
    ROOF,
    Decor,
)

PLUSH = Mood(
    near="#9480b0",
    lighting=Lighting("#f8e8e8", "#c890ff", "#ffc878", shadow=0.6, bloom=0.24, vignette=0.3),
)
_DECOR = Decor("#683890", "#a87858", MAHOGANY, "#8860a8")
_VELVET = Tone("#c83050", "#781840", "#f07880")
_CANDLE = "#ffe0a0"


def bake() -> None:
    workshop = Workshop("first_class", PLUSH)
    workshop.piece("dark", _dark, Bounds(0, -RISE, SCREEN_WIDTH, ROOF + 3))
    workshop.piece("floor", floors.carpet, Bounds(0, FLOOR, BAY, SCREEN_HEIGHT))
    bays = {"bath": _bath, "throne": _throne, "thought": _thought}
    for name, draw in bays.items():
        workshop.piece(name, draw, Bounds(0, ROOF - 12, BAY, FLOOR))
    back = [
        layer("dark", [("dark", 0)], 0),
        layer("floor", [("floor", 30)], period=BAY),
        layer("walls", [(name, 30 + n * BAY) for n, name in enumerate(bays)], period=3 * BAY),
    ]
    workshop.write(back, [speed.slipstream(workshop)], "carpet")


def _dark(easel: Easel) -> None:
    easel.wash("#0c1030", blend="SrcOver")


def _duck(easel: Easel) -> None:
    """It sits on the origin, facing left, in a top hat and a monocle."""
    body = "M-52,-30 Q-58,-64 -20,-66 L30,-62 Q52,-64 68,-86 Q78,-4 10,0 Q-46,2 -52,-30Z"
    easel.shape(body, GOLD, 10, 1.1)
    easel.shape("M-10,-44 Q20,-52 44,-48 Q36,-14 4,-20 Q-12,-26 -10,-44Z", GOLD, 5, 0.7)
    easel.shape(ellipse(-24, -92, 35, 33), GOLD, 7, 1.1, highlights=[ellipse(-8, -106, 9, 6)])
    easel.shape("M-48,-92 Q-68,-90 -82,-96 Q-82,-70 -46,-74Z", ORANGE, 4, 0.9)
    easel.fill(ellipse(-36, -99, 11), WHITE, 0.6)
    easel.fill(ellipse(-37, -98, 4.4, 5.6), INK)
    easel.stroke(ellipse(-36, -99, 11), 2.4, BRASS.shadow)
    easel.brush("M-26,-94 Q-10,-70 -24,-60", 1.2, ends=(1, 1))
    easel.shape("M-30,-58 L-48,-68 -48,-48 -12,-68 -12,-48Z", RED, 2, 0.8)
    with easel.at((-18, -120), 10):
        easel.shape(rectangle(-19, -40, 38, 40), CHARCOAL, 5, 0.9)
        easel.fill(rectangle(-19, -13, 38, 8), RED.base)
        easel.shape(rounded(-31, -4, 62, 7, 3), CHARCOAL, 2, 0.9)


def _throne(easel: Easel) -> None:
    shell.wall(easel, _DECOR)
    back = rounded(62, 196, 176, 220, 76)
    easel.stroke(back, 13, BRASS.base)
    with easel.inside(easel.shape(back, _VELVET, 10, 0.9)):
        for row, y in enumerate(range(220, 400, 30)):
            for x in range(78 + row % 2 * 18, 238, 36):
                easel.fill(ellipse(x, y, 2.6), BRASS.base)
    easel.shape(rounded(48, 366, 204, 40, 18), _VELVET, 9, 0.9)
    easel.shape(rounded(44, 402, 212, 40, 6), BRASS, 5, 0.9)
    easel.fill(fitted("SENIOR DEBUGGER", (MIDDLE, 422), 20, 184), MAHOGANY.shadow)
    with easel.at((MIDDLE + 2, 372)):
        _duck(easel)
    easel.spill((MIDDLE, 280), 150, WHITE, 0.9)
    _chandelier(easel)


def _chandelier(easel: Easel) -> None:
    with easel.at((MIDDLE, 150)):
        easel.line((0, CEILING - 150), (0, 10), 3, BRASS.shadow)
        for x in (-66, -34, 34, 66):
            tube(easel, f"M0,6 Q{x},34 {x},0", 3, BRASS)
            easel.shape(rectangle(x - 3, -14, 6, 14), IVORY, 1, 0.6)
            with easel.lit():
                easel.fill(ellipse(x, -21, 4, 7), _CANDLE)
                easel.fill([(x, 20), (x + 3, 28), (x, 36), (x - 3, 28)], "#a8d8f0")
        easel.shape(ellipse(0, 10, 10), BRASS, 3, 0.8)
    easel.shine((MIDDLE, 140), 450, _CANDLE, Halo(AMBER, 105, 0.5))


def _bath(easel: Easel) -> None:
    shell.wall(easel, _DECOR)
    easel.shape(rounded(52, 170, 196, 92, 8), BRASS, 4, 0.9)
    easel.block(rounded(62, 180, 176, 72, 4), "#281848")
    easel.fill(fitted("FIRST-CLASS\nFUNCTIONS ONLY", (MIDDLE, 216), 24, 156), GOLD.light)
    tube(easel, "M236,370 L236,304 Q236,288 216,294", 6, BRASS)
    for _ in range(34):
        x = easel.between(62, 218)
        foam = ellipse(x, 362 - easel.between(0, 44 - abs(x - 140) / 2.4), easel.between(8, 16))
        easel.shape(foam, IVORY.toward(PINK.light, easel.between(0, 0.7)), 3, 0.4)
    for x in (84, 216):
        easel.shape(ellipse(x, 434, 12, 9), BRASS, 3, 0.8)
    easel.shape("M48,366 L252,366 Q248,432 200,432 L100,432 Q52,432 48,366Z", TEAL, 10, 1)
    easel.shape(rounded(40, 358, 220, 12, 6), BRASS, 3, 0.9)
    shell.plate(easel, "BUBBLE SORT", (MIDDLE, 394), 110)
    shell.lamp(easel, AMBER)


def _thought(easel: Easel) -> None:
    """A toy engine in a glass case, puffing out half an idea."""
    shell.wall(easel, _DECOR)
    easel.shape(rectangle(70, 372, 160, 70), MAHOGANY, 5, 0.9)
    shell.plate(easel, "A TRAIN OF THOUGHT", (150, 394), 140)
    easel.block(rounded(66, 216, 168, 156, 14), "#282050")
    with easel.at((150, 366)):
        easel.shape(rectangle(28, -70, 16, 28), GOLD, 3, 0.8)
        easel.shape(rounded(-24, -48, 82, 34, 14), RED, 5, 0.9)
        easel.shape(rectangle(-58, -66, 40, 52), TEAL, 5, 0.9)
        easel.block(rectangle(-48, -58, 20, 17), GOLD.light)
        tube(easel, [(-63, -68), (-13, -68)], 5, GOLD)
        for x in (-38, 2, 36):
            easel.shape(ellipse(x, -10, 13), BLUE, 3, 0.8)
            easel.shape(ellipse(x, -10, 4), GOLD, 0, 0.5)
        for x, y, across, down in ((34, -79, 5, 4), (24, -90, 8, 6), (-8, -120, 60, 21)):
            easel.shape(ellipse(x, y, across, down), IVORY, 3, 0.7)
        easel.fill(fitted("Where was I?", (-8, -120), 16, 100, "reading"), "#302050")
    easel.stroke(rounded(66, 216, 168, 156, 14), 3, shell.BRASS.base)
    easel.spill((MIDDLE, 300), 130, WHITE, 0.6)
    shell.lamp(easel, AMBER)
