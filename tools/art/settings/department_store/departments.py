"""What is left for sale along the aisle, the parquet, and Security's post at the doors."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground, landmarks
from tools.art.scenery.easel import SCREEN_WIDTH, Easel, darker
from tools.art.scenery.lamplight import pool, streak
from tools.art.scenery.signs import fitted, neon, raised
from tools.art.scenery.workshop import Spot, Workshop, blinking, layer
from tools.art.settings.concourse.parade import dummy
from tools.art.settings.concourse.retail import (
    AQUA,
    CREAM,
    LIME,
    NEONS,
    PINK,
    VIOLET,
    Front,
    mirrored,
    passer_by,
    tubing,
)
from tools.art.settings.department_store.hall import BRASS, GLOW, SALE, TAG
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room

PITCH = 384
BLUE = "#58a8ff"
_SETS = [(x, y) for y in (236, 280, 324) for x in (-120, -60, 0, 60)]
_MONITORS = [(x, y) for y in (196, 234, 272) for x in (-104, -52, 0, 52)]


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("static", blinking(_static, Bounds(-123, 234, 123, 366), 3, 45), bright=True)
    spots: list[Spot] = []
    for index, (name, front) in enumerate(_DISPLAYS.items()):
        mirrored(workshop, name, front, Bounds(-180, 168, 180, FRONTAGE + 9), 0.3)
        spots.append((name, (index + 0.5) * PITCH))
    mirrored(workshop, "doors", Front(_doors, BLUE), Bounds(-420, 96, 420, FRONTAGE + 9), 0.4)
    return [
        room.floor(workshop, ("#78403c", "#8c5040"), _parquet),
        layer("displays", spots, period=len(spots) * PITCH, margins=(-PITCH, SCREEN_WIDTH - 60)),
        layer("doors", [("doors", SCREEN_WIDTH / 2)], anchor="end"),
    ]


def _parquet(easel: Easel) -> None:
    ground.flagstones(
        easel,
        room.FLOOR.right,
        (*range(FRONTAGE, 440, 9), 452, 466, 482, 500, 520, 544),
        10,
        "#f0b078",
    )
    for x, y in ground.scatter(easel, room.FLOOR._replace(top=396), 26):
        with easel.at((x, y), stretch=(1, 0.4)), easel.at((0, 0), easel.between(0, 180)):
            easel.fill("M-10,0 L-5,-5 10,-5 10,5 -5,5Z", easel.random.choice((TAG, SALE)), 0.7)
    pool(easel, 720, GLOW, 320)
    with easel.lit():
        streak(easel, 720, (FRONTAGE, 570), 50, GLOW, 0.4, ripple=0)


def _heading(easel: Easel, words: str, color: Color) -> None:
    for x in (-100, 100):
        easel.line((x, 200), (x, FRONTAGE), 3, BRASS)
    easel.block("M-124,186 L124,186 134,203 124,220 -124,220 -134,203Z", "#381020")
    easel.shine((0, 210), 340, color, strength=0.65)
    with easel.lit():
        neon(easel, fitted(words, (0, 203), 24, 226), color)


def _reduced(easel: Easel, x: float, y: float, words: str) -> None:
    with easel.lit(), easel.at((x, y), easel.between(-14, 14)):
        easel.block(star(0, 0, 29, 22, 12), darker(TAG, 0.22))
        easel.fill(fitted(words, (0, 0), 13, 36), "#981828")


def _scents(easel: Easel) -> None:
    _heading(easel, "CODE SMELLS", PINK)
    with easel.lit():
        mirror = linear((0, 228), (0, 340), (0, "#883868"), (1, "#381430"))
        easel.block(rounded(-130, 228, 260, 112, 16), mirror)
        for y in (268, 304):
            easel.line((-124, y), (124, y), 2, "#d898b0")
            for x in range(-108, 120, 27):
                wide, tall = easel.between(5, 10), easel.between(12, 22)
                color = mix(easel.random.choice(NEONS), NIGHT, 0.25)
                easel.block(
                    rounded(x - wide, y - tall, 2 * wide, tall, easel.between(1, 8)), color, 0.6
                )
                easel.fill(rectangle(x - 2, y - tall - 6, 4, 6), BRASS)
    easel.block(rounded(-150, 340, 300, 47, 5), "#d8a0a8")
    easel.box(-154, 336, 308, 6, BRASS)
    _reduced(easel, 140, 250, "EAU DE\nBUG")


def _televisions(easel: Easel) -> None:
    _heading(easel, "4K  IS  4096", LIME)
    easel.box(-128, 228, 252, 159, "#302038")
    with easel.lit():
        for x, y in _SETS:
            easel.box(x, y, 56, 40, linear((0, y), (0, y + 40), (0, "#185838"), (1, "#102030")))
            with easel.at((x + 28, y + 20), stretch=(0.75, 0.75)):
                landmarks.tower_sign(easel, "#70c858")
    easel.attach("static", (0, 0))
    _reduced(easel, -142, 290, "NO\nSIGNAL")


def _static(easel: Easel) -> None:
    for x, y in easel.random.sample(_SETS, 2):
        for index, color in enumerate(NEONS):
            easel.fill(rectangle(x + 1 + index * 9, y + 1, 9, 38), darker(color, 0.4))


def _beds(easel: Easel) -> None:
    _heading(easel, "SLEEP MODE", VIOLET)
    easel.block(rounded(-146, 284, 18, 102, 8), BRASS)
    easel.block(rounded(130, 316, 16, 70, 8), BRASS)
    easel.block(rounded(-130, 340, 262, 30, 6), CREAM)
    easel.block(ellipse(-98, 333, 28, 11), CREAM)
    easel.block(ellipse(-88, 320, 13), "#e8a888")
    easel.block(
        "M-76,342 Q-60,306 -10,312 Q40,330 90,326 Q112,306 126,342 L126,372 -76,372Z", "#6868c8"
    )
    easel.spill((0, 330), 170, VIOLET, 0.6)
    with easel.lit():
        for x, y, size in ((-70, 290, 13), (-52, 272, 18), (-28, 250, 24)):
            easel.fill(fitted("Z", (x, y), size, 30), "#c8b0f0")
    _reduced(easel, 120, 262, "IN\nUSE")


def _fashions(easel: Easel) -> None:
    _heading(easel, "LEGACY WEAR", AQUA)
    for x, top, color in ((-96, 366, SALE), (96, 366, LIME), (0, 350, AQUA)):
        easel.box(x - 50, top, 100, FRONTAGE + 3 - top, "#d8a890")
        with easel.at((x, top), stretch=(1.25, 1.25)):
            dummy(easel, 0, 0, color)
    easel.spill((0, 300), 190, CREAM, 0.55)
    _reduced(easel, -146, 262, "STILL\nWORKS")


def _boxes(easel: Easel) -> None:
    for x, y, words in (
        (-130, 330, "/tmp"), (-46, 330, "OLD"), (52, 330, "MISC"),
        (-92, 274, "v1_final"), (-4, 274, "v2"),
    ):  # fmt: skip
        easel.box(x, y, 82, 56, easel.varied("#d09860", 0.2))
        easel.box(x + 34, y, 14, 18, "#e8d0a0", 0)
        easel.fill(fitted(words, (x + 41, y + 36), 15, 70), NIGHT, 0.7)
    with easel.at((-6, 252), -7):
        easel.box(-96, -20, 192, 38, SALE)
        raised(easel, fitted("DEPRECATED", (0, 0), 26, 176), CREAM)
    easel.shine((0, 260), 300, GLOW, strength=0.6)


_DISPLAYS = {
    "fashions": Front(_fashions, AQUA),
    "scents": Front(_scents, PINK),
    "boxes": Front(_boxes, GLOW),
    "televisions": Front(_televisions, LIME),
    "beds": Front(_beds, VIOLET),
}


def _doors(easel: Easel) -> None:
    """Security's wall of monitors, between the ways out to the station and the car park."""
    easel.block("M-414,386 L-414,168 -170,168 -130,132 130,132 170,168 414,168 414,386Z", "#683848")
    easel.stroke("M-414,174 L-168,174 -128,138 128,138 168,174 414,174", 3, BRASS, closed=False)
    for x, words, color in ((-286, "STATION", AQUA), (286, "CAR PARK", GLOW)):
        with easel.lit():
            night = linear(
                (0, 236), (0, FRONTAGE), (0, "#102058"), (0.7, "#285890"), (1, "#182848")
            )
            easel.box(x - 96, 236, 192, 150, night)
            for _ in range(16):
                place = (x + easel.between(-88, 88), easel.between(280, 340))
                easel.fill(ellipse(*place, easel.between(1.5, 4)), easel.random.choice(NEONS), 0.4)
            for bar in (-96, -48, 0, 48, 96):
                easel.line((x + bar, 236), (x + bar, 386), 4, "#885830")
            neon(easel, fitted(words, (x, 208), 27, 170), color)
        easel.shine((x, 220), 330, color, strength=0.6)
    easel.box(-116, 186, 232, 130, "#201828")
    with easel.lit():
        neon(easel, fitted("SECURITY", (0, 162), 30, 200), BLUE)
        for x, y in _MONITORS:
            easel.box(x + 2, y, 48, 34, linear((0, y), (0, y + 34), (0, "#386898"), (1, "#182c50")))
            passer_by(easel, (x + easel.between(14, 38), y + 33), 24, "#101830")
            easel.fill(ellipse(x + 7, y + 5, 1.6), SALE)
        tubing(easel, rectangle(-116, 186, 232, 130), BLUE)
    easel.block(rounded(-140, 332, 280, 55, 6), "#485080")
    raised(easel, fitted("NO ROBOTS", (0, 358), 20, 200), "#b8b8d0")
    easel.shine((0, 240), 400, BLUE, strength=0.8)
