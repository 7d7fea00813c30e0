"""The lane between the stacks, and what stands along it."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel, Grade
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Props, Workshop, layer
from tools.art.settings.harbour import containers, cranes, floors, sea
from tools.art.settings.harbour.containers import LIVERIES
from tools.art.settings.harbour.floors import FLOOR, LAMP, TILE
from tools.art.settings.neighborhood.plan import FRONTAGE

SODIUM = "#ffa838"
_FOOT = FRONTAGE + 4
_SIZE = (264, 100)
_PERIOD = 6 * TILE
_WASH = Grade((0.95, 0.92, 0.95), "#402838", 0.2)


def _pile(easel: Easel, upper: Color, lower: Color, words: str) -> None:
    """The words are on the upper one, clear of the fighters."""
    containers.side(easel, -132, _FOOT, _SIZE, lower)
    containers.labelled(easel, -124, _FOOT - 100, _SIZE, upper, words)
    easel.spill((40, 200), 210, SODIUM, 0.6)
    if len(words) % 2:
        sea.gull(easel, 90, _FOOT - 200, -1)


def _ends(easel: Easel) -> None:
    for x, tier, color in ((-102, 0, 3), (2, 0, 0), (-50, 1, 6)):
        containers.end(easel, x, _FOOT - 100 * tier, 100, LIVERIES[color])
    easel.spill((0, 230), 170, SODIUM, 0.5)


def _nested(easel: Easel) -> None:
    """A container in a container in a container."""
    containers.side(easel, -132, _FOOT, _SIZE, LIVERIES[5])
    for step, color in enumerate((0, 1, 2, 3)):
        size = 120 * 0.66**step
        easel.box(-size / 2, _FOOT - 100 - size, size, size, LIVERIES[color])
        easel.box(-size * 0.42, _FOOT - 100 - size * 0.9, size * 0.84, size * 0.9, "#181020")
    notice(easel, "Contains\ncontainers", (96, _FOOT - 118), (66, 30), "#e0d0a8")
    easel.spill((0, 230), 150, SODIUM, 0.7)


def _gatehouse(easel: Easel) -> None:
    easel.box(-100, 232, 200, _FOOT - 232, "#587078")
    easel.box(-110, 222, 220, 12, "#383848")
    easel.box(-92, 176, 184, 42, "#201828")
    with easel.lit():
        easel.box(-82, 248, 164, 52, "#d8a050")
        neon(easel, fitted("CUSTOMS", (0, 191), 24, 160), "#ff6078")
        easel.fill(fitted("nothing to declare? use var", (0, 210), 10, 168, "reading"), "#ffc8d0")
        # The officer is asleep, with his feet on the desk.
        easel.fill(
            "M-46,300 Q-52,276 -34,274 Q-18,276 -12,290 L34,282 38,270 46,272 46,300Z", NIGHT
        )
        easel.fill(ellipse(-42, 266, 9), NIGHT)
        easel.fill(fitted("z z Z", (-10, 258), 11, 40), NIGHT)
        for x in (-60, 60):
            easel.line((x, 248), (x, 300), 3)
    easel.shine((0, 270), 260, "#ff8070", strength=0.5)
    sea.gull(easel, -102, 222)


def _forklift(easel: Easel) -> None:
    easel.stroke("M-44,340 L-40,282 16,282 30,340", 4, "#303040", closed=False)
    easel.block("M-66,372 L-66,330 -30,326 -20,344 34,340 38,372Z", "#d8a030")
    easel.box(40, 226, 7, 152, "#404050")
    easel.box(44, 272, 70, 5, "#808898")
    easel.box(52, 222, 58, 50, "#b88048")
    easel.fill(fitted("fork()", (81, 247), 17, 48), NIGHT, 0.8)
    for x in (-42, 18):
        easel.block(ellipse(x, _FOOT - 15, 15), "#242030")
        easel.block(ellipse(x, _FOOT - 15, 6), "#888890")
    easel.spill((40, 260), 130, SODIUM, 0.6)


def _concrete(easel: Easel) -> None:
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#5c5458", "#686064")
    with easel.wrapped(TILE):
        ground.flagstones(easel, TILE, (FRONTAGE, 418, 462, SCREEN_HEIGHT), 4, "#c8b8a0")
        ground.grit(easel, FLOOR, 700, ("#c8b8a0", NIGHT))
        for x in range(0, TILE, 30):
            easel.fill([(x, 512), (x + 15, 512), (x + 9, 523), (x - 6, 523)], "#e0b040", 0.45)
        easel.fill(rectangle(0, 432, TILE, 2.4), "#e0b040", 0.4)
    floors.rails(easel, FRONTAGE + 20)
    floors.wet(easel, "#c89870", SODIUM)


def _words(upper: int, lower: int, words: str) -> partial[None]:
    return partial(_pile, upper=LIVERIES[upper], lower=LIVERIES[lower], words=words)


_PROPS: Props = {
    "gatehouse": (_gatehouse, (170,)),
    "machine": (_words(1, 0, "WORKS IN MY\nCONTAINER"), (930,)),
    "ends": (_ends, (1400, 2930, 4610)),
    "modules": (_words(3, 4, "node_modules\n1 OF 9,000"), (1760,)),
    "forklift": (_forklift, (2200, 3830)),
    "nested": (_nested, (2570,)),
    "latest": (_words(0, 6, "LATEST\nBEST BEFORE 2009"), (3380,)),
    "heavy": (_words(4, 3, "HELLO WORLD\n40 TONNES"), (4190,)),
    "mast": (partial(cranes.mast, color=SODIUM), tuple(range(LAMP, _PERIOD, TILE))),
}


def layers(workshop: Workshop) -> list[Layer]:
    spots = workshop.props(_PROPS, Bounds(-150, 48, 150, FRONTAGE + 12), _WASH)
    return [workshop.strip("ground", _concrete, FLOOR, 1), layer("frontage", spots, period=_PERIOD)]
