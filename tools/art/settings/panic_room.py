"""Dr. X's kernel panic room: padded, pink, and where he keeps his bear. It is one screen."""

from scottfu.data.media.scenery import Lighting
from tools.art.ink.color import INK, linear
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded, star
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Beam, Halo, pool
from tools.art.scenery.mood import Mood
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Workshop
from tools.art.settings.atrium.regalia import badge
from tools.art.settings.neighborhood.plan import FRONTAGE

BEDTIME = Mood(near="#9078b0", lighting=Lighting("#f4e0ec", "#90a8ff", "#ffd8a0", gloss=0))
_WARM, _BLUE, _PINK = "#ffc878", "#4880ff", "#ff70b0"
_FUR, _MUZZLE = "#b87848", "#ecc898"
_TOP = -150
_LAMP = (470, 150)


def bake() -> None:
    workshop = Workshop("panic_room", BEDTIME)
    back = [
        workshop.strip("wall", _wall, Bounds(0, _TOP, SCREEN_WIDTH, FRONTAGE + 3), 1),
        workshop.strip("floor", _floor, Bounds(0, FRONTAGE, SCREEN_WIDTH, SCREEN_HEIGHT), 1),
    ]
    toys = workshop.strip("toys", _toys, Bounds(0, 501, SCREEN_WIDTH, SCREEN_HEIGHT), 1.3)
    workshop.write(back, [toys], "carpet")


def _wall(easel: Easel) -> None:
    easel.fill(rectangle(-3, _TOP - 3, SCREEN_WIDTH + 6, FRONTAGE - _TOP + 9), "#583058")
    for y in range(FRONTAGE - 60, _TOP - 60, -60):
        for x in range(0, SCREEN_WIDTH, 80):
            stuffing = linear((0, y), (0, y + 60), (0, "#c878a8"), (1, "#884878"))
            easel.fill(rounded(x + 2, y + 2, 76, 56, 16), stuffing)
            easel.fill(ellipse(x, y, 4), "#e8b870")
    easel.wash(linear((0, -40), (0, 170), (0, NIGHT, 0.9), (1, NIGHT, 0)))
    _bed(easel)
    _desk(easel)
    notice(easel, "I am a good villain.\nPeople fear me.", (250, 170), (150, 56), "#f0e0d0")
    notice(easel, "Days since last\nhero got in:  0", (560, 236), (116, 48), "#f0e0d0")
    easel.box(610, 86, 250, 46, "#201838")
    with easel.lit():
        neon(easel, fitted("KERNEL PANIC ROOM", (735, 109), 24, 230), _PINK)
    easel.shine((735, 109), 300, _PINK, strength=0.4)
    for x in range(70, 580, 56):
        hung = 104 - ((x - 320) / 46) ** 2
        easel.line((x, _TOP), (x, hung), 1)
        with easel.lit():
            easel.fill(star(x, hung, 8, 3.6, 5, x), "#ffe8a0")
    easel.line((_LAMP[0], _TOP), _LAMP, 2)
    with easel.lit():
        easel.fill(ellipse(*_LAMP, 24), "#fff0c8")
        easel.fill(badge(_LAMP, 12), "#e8a858")
    easel.shine(_LAMP, 500, _WARM, Beam(_WARM, 250, 130, 0.25, mouth=24), Halo(_WARM, 70))


def _bed(easel: Easel) -> None:
    """A racing car, with the bear sitting up in it."""
    _bear(easel, (170, 262))
    easel.block("M196,326 Q270,284 366,322 L366,340 196,340Z", "#78c868")
    for x in (240, 280, 320):
        easel.fill(badge((x, 317), 6), "#285838")
    easel.block("M70,372 L64,290 112,290 124,326 370,326 Q430,332 436,372Z", "#9050d8")
    easel.block(rectangle(50, 276, 76, 12), "#e8b848")
    easel.fill(fitted("SAFE MODE", (256, 350), 22, 130), "#f8e8c0")
    for x in (136, 374):
        easel.block(ellipse(x, 364, 23), "#282038")
        easel.block(ellipse(x, 364, 10), "#d0c8e0")
    easel.spill((200, 270), 210, _WARM, 0.55)


def _bear(easel: Easel, place: Point) -> None:
    """It wears a hero's glasses and tie, and has been mended many times."""
    with easel.at(place):
        for x, y, radius in ((-24, -24, 12), (24, -24, 12), (-36, 46, 14), (36, 46, 14)):
            easel.block(ellipse(x, y, radius), _FUR)
        easel.block(ellipse(0, 52, 32, 36), "#e8e0e8")
        easel.block("M0,26 L8,52 0,62 -8,52Z", "#e03840")
        easel.block(ellipse(0, 0, 31, 28), _FUR)
        easel.block(ellipse(0, 11, 13, 10), _MUZZLE)
        easel.fill(ellipse(0, 8, 4.5, 3), INK)
        for x in (-13, 13):
            easel.stroke(rounded(x - 10, -14, 20, 15, 3), 2.4)
            easel.fill(ellipse(x, -6, 2.6), INK)
        for turn in (40, -40):
            with easel.at((-12, -22), turn):
                easel.block(rounded(-10, -3, 20, 6), _MUZZLE)


def _desk(easel: Easel) -> None:
    easel.box(650, 318, 220, 12, "#c08858")
    for x in (660, 846):
        easel.box(x, 330, 14, 58, "#885838")
    easel.box(728, 296, 44, 22, "#b8a898")
    easel.block(rounded(672, 178, 156, 122, 10), "#e0d0b8")
    with easel.lit():
        easel.fill(rounded(684, 190, 132, 94, 6), "#2450c8")
        search = "Search:\nhow to make\nfriends"
        easel.fill(fitted(search, (750, 236), 18, 116, "reading"), "#e0ecff")
    with easel.at((846, 214), 9):
        notice(easel, "password:\npassword", (0, 0), (62, 44), "#f8e068")
    easel.shine((750, 236), 320, _BLUE, strength=0.5)


def _toys(easel: Easel) -> None:
    for x, mark, color in ((120, "0", "#c85060"), (152, "1", "#5078c8"), (790, "X", "#60a858")):
        with easel.at((x, 527), x % 14 - 7):
            easel.box(-15, -15, 30, 30, color)
            easel.fill(fitted(mark, (0, 0), 22, 24), "#f8e8c0")


def _floor(easel: Easel) -> None:
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#584070", "#785888")
    for inset, color in enumerate(("#c87098", "#e8b878", "#70a890", "#9868c0")):
        easel.block(ellipse(480, 464, 330 - 54 * inset, 52 - 9 * inset), color)
    pool(easel, _LAMP[0], _WARM, 280, 0.7)
    pool(easel, 750, _BLUE, 160, 0.5)
    ground.vignette(easel)
