"""The sleeping car, in blue, where people snore through everything."""

from tools.art.ink.color import Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import IVORY, NIGHT, SKIN
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.workshop import animate
from tools.art.settings.train_inside import shell
from tools.art.settings.train_inside.passengers import ASLEEP, head
from tools.art.settings.train_inside.shell import AMBER, BRASS, MAHOGANY, MIDDLE, Decor
from tools.art.sheet import Reel

_DECOR = Decor("#3c4c9c", "#5468b8", MAHOGANY, "#6870b0")
_VELVET = Tone("#b83858", "#701c44", "#e87080")
_BLANKETS = (
    Tone("#48a890", "#286068", "#90e0c0"),
    Tone("#e0a040", "#a05c38", "#ffd880"),
    Tone("#a070c8", "#604090", "#d0a8f0"),
)
_TROUSERS = Tone("#586088", "#383858", "#8890b8")
_NIGHT_LIGHT = "#90a0ff"


def snores() -> Reel:
    def draw(easel: Easel, progress: float) -> None:
        for number in range(3):
            age = (progress + number) / 3
            with easel.layer(min(1, 3 * (1 - age))):
                letter(easel, "Z", (34 * age, -36 * age), 8 + 13 * age, "#c8d8ff", ink=1)

    return Reel(animate(draw, Bounds(-9, -51, 48, 9), 8), ticks=64)


def berths(easel: Easel, upper: str, lower: str) -> None:
    shell.wall(easel, _DECOR)
    easel.shape(rounded(52, 144, 196, 290, 6), MAHOGANY, 4, 1)
    for top, who, way in ((156, upper, 1), (292, lower, -1)):
        with easel.at((MIDDLE, top), stretch=(way, 1)):
            _berth(easel, who)
        easel.attach("snores", (MIDDLE - way * 52 + 14, top + 44))
    shell.plate(easel, "sleep(28800)", (MIDDLE, 280), 92)
    shell.lamp(easel, _NIGHT_LIGHT, 0.6, beam=False)


def _berth(easel: Easel, who: str) -> None:
    blanket = easel.random.choice(_BLANKETS)
    easel.block(rounded(-90, 0, 180, 112, 8), linear((0, 0), (0, 112), (0, NIGHT), (1, "#484070")))
    pane = rounded(-28, 14, 96, 52, 10)
    easel.stroke(pane, 5, BRASS.base)
    shell.cut(easel, pane)
    easel.shape(rounded(-90, 96, 180, 16, 5), IVORY, 4, 0.7)
    easel.shape(rounded(-88, 76, 50, 23, 11), IVORY, 4, 0.7)
    head(easel, who, ASLEEP, (-58, 70), 0.4, -52)
    for x in (72, 81):
        easel.shape(rounded(x, 68 + x % 4, 9, 26, 4.5), SKIN, 2, 0.7)
    heap = "M-44,84 Q-34,62 -6,64 Q18,64 30,78 Q52,70 74,84 L76,110 Q10,118 -46,110Z"
    with easel.inside(easel.shape(heap, blanket, 6, 0.8)):
        for x in range(-30, 80, 18):
            easel.stroke(f"M{x},56 Q{x + 6},88 {x},118", 3, blanket.light, 0.5, closed=False)
        easel.shape("M-50,60 L-30,60 Q-26,90 -32,120 L-50,120Z", IVORY, 2, 0.6)
    easel.shape("M70,0 L92,0 92,74 84,74 Q88,40 70,0Z", _VELVET, 3, 0.7)
    easel.shape("M-92,0 L-70,0 Q-74,22 -92,40Z", _VELVET, 3, 0.7)
    with easel.lit():
        easel.block("M-58,26 L-54,14 -44,14 -40,26Z", "#ffd890")
    easel.spill((-48, 50), 92, AMBER, 0.95)


def window_seat(easel: Easel) -> None:
    shell.wall(easel, _DECOR)
    shell.window(easel, 44, 176, 212, 156, MAHOGANY)
    shell.curtains(easel, 42, 258, 166, 346, _VELVET)
    easel.shape(rounded(66, 352, 168, 54, 14), _VELVET, 6, 0.9)
    for x in range(88, 220, 31):
        easel.fill(ellipse(x, 372, 2.2), _VELVET.shadow)
    easel.shape(rounded(62, 398, 176, 24, 9), _VELVET, 6, 0.9)
    for x in (72, 218):
        easel.box(x, 422, 10, 20, MAHOGANY.shadow)
    # He has nodded off over his paper.
    for x in (104, 126):
        easel.shape(rounded(x, 396, 17, 42, 6), _TROUSERS, 3, 0.7)
        easel.shape(rounded(x - 2, 432, 25, 10, 5), MAHOGANY, 2, 0.7)
    easel.shape("M100,402 Q92,352 116,344 Q144,344 146,402Z", _BLANKETS[0], 6, 0.8)
    head(easel, "builder", ASLEEP, (122, 330), 0.42, 20)
    with easel.at((146, 378), -10):
        easel.shape(rectangle(-30, -22, 60, 44), IVORY, 3, 0.7)
        letter(easel, "THE DAILY\nBUILD", (0, -8), 10, NIGHT)
        for y in (7, 12, 17):
            easel.line((-24, y), (24, y), 1, alpha=0.5)
    easel.attach("snores", (140, 304))
    shell.lamp(easel, AMBER, 0.75)
