"""The show flat of Monolith Heights, where everything is a cardboard mock. It is one screen."""

from scottfu.data.media.scenery import Lighting
from tools.art.ink.color import Color, Tone, linear
from tools.art.ink.geometry import Point, Region, ellipse, rectangle, rounded, shifted
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Beam, Halo, pool
from tools.art.scenery.masonry import bricks
from tools.art.scenery.mood import Mood
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Workshop
from tools.art.settings.neighborhood.plan import FRONTAGE

DEMO = Mood(near="#9080a8", lighting=Lighting("#f4e4dc", "#a890ff", "#ffe0a8", gloss=0.4))
CARD = Tone("#c89860", "#8c6040", "#e8c890")
_MARKER = "#40282c"
_WARM = "#ffc878"
_SPOTS = (250, 740)
_TOP = -150


def bake() -> None:
    workshop = Workshop("show_flat", DEMO)
    back = [
        workshop.strip("wall", _wall, Bounds(0, _TOP, SCREEN_WIDTH, FRONTAGE + 3), 1),
        workshop.strip("floor", _floor, Bounds(0, FRONTAGE, SCREEN_WIDTH, SCREEN_HEIGHT), 1),
    ]
    rope = workshop.strip("rope", _rope, Bounds(0, 495, 480, SCREEN_HEIGHT), 1.3)
    workshop.write(back, [rope], "carpet")


def _cut_out(easel: Easel, outline: Region) -> None:
    easel.fill(shifted(outline, (-12, 3)), NIGHT, 0.35)
    easel.block(shifted(outline, (-3, -1)), CARD.shadow)
    easel.block(outline, CARD.base)


def _scrawl(easel: Easel, words: str, place: Point, size: float, color: Color = _MARKER) -> None:
    easel.fill(fitted(words, place, size, 220, "reading"), color)


def _tape(easel: Easel, place: Point, turn: float) -> None:
    with easel.at(place, turn):
        easel.fill(rectangle(-15, -5, 30, 10), "#e8e0b8", 0.85)


def _wall(easel: Easel) -> None:
    bricks(easel, rectangle(-3, _TOP - 3, SCREEN_WIDTH + 6, FRONTAGE - _TOP + 9), "#585068", 60)
    paper = "M60,387 L60,70 880,70 850,120 884,170 846,240 890,300 870,387Z"
    easel.block(paper, "#58989c")
    with easel.inside(paper):
        for x in range(60, 900, 44):
            easel.fill(rectangle(x, 70, 18, 320), "#80b8b0", 0.6)
        easel.box(60, 366, 840, 21, "#d8d0d0")
    easel.block("M880,70 L850,120 812,84Z", "#d8d0c8")
    easel.wash(linear((0, -30), (0, 130), (0, NIGHT, 0.9), (1, NIGHT, 0)))
    _view(easel)
    _sofa(easel)
    _television(easel)
    easel.box(385, 92, 210, 44, "#201838")
    with easel.lit():
        neon(easel, fitted("WORKS IN THE DEMO", (490, 114), 22, 192), "#ff70b0")
    easel.shine((490, 114), 300, "#ff70b0", strength=0.4)
    notice(easel, "Lorem ipsum\ndolor sit amet", (490, 196), (120, 56), "#e8e0d0")
    easel.stroke(rectangle(427, 165, 126, 62), 6, "#c89838")
    for x in _SPOTS:
        easel.line((x, _TOP), (x, 60), 2)
        easel.block(f"M{x - 24},78 L{x - 9},54 {x + 9},54 {x + 24},78Z", "#484060")
        with easel.lit():
            easel.fill(ellipse(x, 78, 20, 5), "#fff4d8")
        easel.shine((x, 80), 520, _WARM, Beam(_WARM, 300, 120, 0.35, mouth=20), Halo(_WARM, 60))


def _view(easel: Easel) -> None:
    """A window that is only a poster, of the chequers that stand for a missing picture."""
    easel.box(150, 126, 176, 116, "#e8e0e0", 1.4)
    for column in range(6):
        for row in range(4):
            color = "#b848b0" if (column + row) % 2 else "#282038"
            easel.fill(rectangle(160 + column * 26, 132 + row * 26, 26, 26), color)
    notice(easel, "sea_view.png\nnot found", (238, 184), (104, 40), "#f0e8e0")
    for place, turn in (((152, 128), -40), ((324, 128), 40)):
        _tape(easel, place, turn)


def _sofa(easel: Easel) -> None:
    _cut_out(
        easel,
        "M130,386 L130,312 Q146,296 162,312 L164,282 Q270,262 376,282 L378,312 Q394,296 410,312"
        " L410,386Z",
    )
    for line in ("M162,312 L164,372 376,372 378,312", "M164,338 Q270,328 376,338"):
        easel.stroke(line, 2, _MARKER, closed=False)
    _scrawl(easel, "MockSofa()", (270, 304), 24)
    _scrawl(easel, "do not call sit()", (270, 355), 14)


def _television(easel: Easel) -> None:
    _cut_out(easel, rectangle(650, 318, 150, 68))
    _scrawl(easel, "THIS WAY UP", (725, 350), 15)
    _cut_out(easel, rounded(630, 196, 190, 120, 6))
    easel.stroke(rounded(644, 208, 140, 94, 12), 2.4, _MARKER)
    for y in (226, 256):
        easel.stroke(ellipse(802, y, 8), 2, _MARKER)
    _scrawl(easel, "Hello,\nWorld!", (714, 254), 26)
    easel.stroke("M690,150 L724,196 764,156", 2.4, "#c0c8d8", closed=False)
    _tape(easel, (724, 197), 8)
    _cut_out(easel, "M560,386 L554,344 570,344 Q540,320 548,290 Q570,304 574,330 Q572,284 590,268"
             " Q602,304 586,344 L602,344 596,386Z")  # fmt: skip
    _scrawl(easel, "stub", (578, 364), 14)


def _rope(easel: Easel) -> None:
    """It keeps viewers off the exhibits."""
    with easel.wrapped(480):
        easel.stroke("M120,520 Q360,556 600,520", 6, "#902848", closed=False)
        easel.box(115, 514, 10, 30, "#b88838")
        easel.block(ellipse(120, 512, 9), "#d8a848")


def _floor(easel: Easel) -> None:
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#80583c", "#a07048")
    with easel.wrapped(SCREEN_WIDTH):
        courses = (FRONTAGE, 400, 420, 444, 472, 504, SCREEN_HEIGHT)
        ground.flagstones(easel, SCREEN_WIDTH, courses, 6, "#e8b880")
    easel.block(ellipse(480, 462, 260, 44), "#a04058")
    for inset in (14, 34):
        easel.stroke(ellipse(480, 462, 260 - inset * 2, 44 - inset / 2), 2.4, "#e8b878")
    for x in _SPOTS:
        pool(easel, x, _WARM, 240, 0.7)
    ground.vignette(easel)
