"""Shelves of lost property, and the Easter egg."""

from tools.art.ink.color import WHITE, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Draw
from tools.art.settings.cyberspace.grid import HORIZON
from tools.art.settings.cyberspace.wire import cuboid, facet

GLOW = "#ffd890"

_SHELF = "#9058b8"
_EGG = (
    "M0,150 C44,150 72,226 72,266 C72,312 40,334 0,334"
    " C-40,334 -72,312 -72,266 C-72,226 -44,150 0,150Z"
)


def wall(easel: Easel) -> None:
    """Drawers, all the way up."""
    easel.wash("#180c28", blend="SrcOver")
    for y in range(-150, HORIZON, 46):
        for x in range(0, 240, 60):
            easel.block(rounded(x + 2, y + 2, 56, 42, 3), easel.varied("#38204c", 0.25, "#a060c0"))
            easel.box(x + 20, y + 11, 20, 9, "#786080", 0.6)
            easel.line((x + 22, y + 30), (x + 38, y + 30), 3, "#a07850")


def easter_egg(easel: Easel) -> None:
    cuboid(easel, (-62, 346, 108, 62), _SHELF)
    with easel.lit():
        neon(easel, fitted("lost+found", (0, 92), 44, 270), "#ff88d8")
        with easel.inside(_EGG):
            easel.fill(_EGG, "#d8a848")
            for y, color in ((196, "#c84898"), (246, "#38a8b0"), (296, "#8058d0")):
                zigzag = [(x, y + index % 2 * 13) for index, x in enumerate(range(-84, 90, 14))]
                easel.stroke(zigzag, 17, color, closed=False)
                for x in range(-56, 60, 28):
                    easel.fill(ellipse(x, y + 32, 4), "#fff0d0")
            easel.fill(_EGG, linear((-72, 300), (30, 220), (0, "#281040", 0.7), (1, "#281040", 0)))
            easel.brush("M14,168 Q40,184 50,222", 8, WHITE, 0.6)
        for x, y, size in ((-92, 190, 11), (96, 236, 14), (70, 160, 8)):
            easel.fill(star(x, y, size, size / 4, 4), "#fff0c0")
    easel.shine((0, 130), 480, GLOW, Beam(GLOW, 290, 130, 0.4), Halo(GLOW, 40, 0.3))


def shelves(easel: Easel, stock: dict[str, Draw]) -> None:
    """Two things to a shelf, each over its label."""
    for x in (-132, 126):
        facet(easel, rectangle(x, 120, 6, HORIZON - 114), _SHELF, 0.3)
    for index, (label, draw) in enumerate(stock.items()):
        row, column = divmod(index, 2)
        x, y = -62 + 124 * column, 200 + 104 * row
        facet(easel, rectangle(x - 64, y, 128, 5), _SHELF, 0.4)
        with easel.at((x, y)):
            draw(easel)
        notice(easel, label, (x, y + 17), (108, 18), "#e8d8c0")
    easel.spill((0, 230), 230, GLOW, 0.7)


def loose_keys(easel: Easel) -> None:
    for name, x, y, turn in (("Esc", -50, 534, -14), ("Ins", 46, 538, 18), ("Alt", -2, 524, 7)):
        with easel.at((x, y), turn):
            easel.block(rounded(-24, -18, 48, 44, 6), "#584068")
            easel.fill(fitted(name, (0, -5), 16, 36, "reading"), "#b898c8")


def _any_key(easel: Easel) -> None:
    easel.block("M-38,0 L-28,-52 28,-52 38,0Z", "#a09088")
    easel.block(rounded(-27, -56, 54, 42, 5), "#e8dcc8")
    easel.fill(fitted("Any", (0, -36), 22, 44, "reading"), "#382840")


def _semicolons(easel: Easel) -> None:
    easel.block(rounded(-30, -60, 60, 60, 9), "#486888")
    for _ in range(16):
        with easel.at((easel.between(-20, 20), easel.between(-46, -14)), easel.between(-40, 40)):
            easel.fill(fitted(";", (0, 0), 22, 20, "reading"), "#f8e890")
    easel.block(rounded(-26, -69, 52, 10, 2), "#c89050")


def _socks(easel: Easel) -> None:
    for x, color in ((-30, "#e05868"), (0, "#48b8b0"), (30, "#e8c050")):
        with easel.at((x, 0), x / 4):
            easel.block("M-10,-60 L8,-60 8,-20 Q26,-16 22,-3 Q0,4 -10,-8Z", color)
            for y in (-56, -46):
                easel.box(-10, y, 18, 4, "#f8f0e8", edge=0)


def _unsaved_work(easel: Easel) -> None:
    for y in range(-5, -72, -5):
        easel.box(-32 + easel.between(-6, 6), y, 64, 5, easel.varied("#e8e0d8", 0.2), 0.6)


def _packets(easel: Easel) -> None:
    for x, y, width in ((-46, -34, 48), (6, -28, 40), (-24, -62, 44)):
        easel.box(x, y, width, 28 if y < -40 else -y, "#c89058")
        easel.box(x + width / 2 - 4, y, 8, 14, "#f0dca8", 0.5)


def _marbles(easel: Easel) -> None:
    for x, y in ((-26, -13), (0, -13), (26, -13), (-13, -35), (13, -35), (0, -57)):
        easel.block(ellipse(x, y, 13), easel.random.choice(("#e05868", "#48b8b0", "#8878e0")))
        easel.fill(ellipse(x + 4, y - 5, 4, 3), "#e8e8f8")


def _password(easel: Easel) -> None:
    with easel.at((0, -32), -7):
        easel.box(-34, -30, 68, 60, "#f0e068")
        easel.fill(fitted("* * * *\n* * * 1", (0, 2), 19, 56, "reading"), "#382840")


def _weekend(easel: Easel) -> None:
    easel.line((10, 0), (-2, -62), 2.4, "#e8e0d8")
    easel.block("M-42,-46 Q-8,-92 40,-62Z", "#e05868")
    easel.fill("M-16,-51 Q-12,-70 -4,-73 Q10,-68 14,-57Z", "#f8f0e8")
    easel.block(ellipse(-22, -13, 13), "#48b8b0")


STOCK: dict[str, dict[str, Draw]] = {
    "left_shelves": {
        "The Any key": _any_key,
        "Semicolons": _semicolons,
        "Odd sockets": _socks,
        "Unsaved work": _unsaved_work,
    },
    "right_shelves": {
        "Dropped packets": _packets,
        "Your marbles": _marbles,
        "Your password": _password,
        "Your weekend": _weekend,
    },
}
