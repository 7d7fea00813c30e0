"""Shelves of copied discs, a chest of them, a parrot, and a download that never ends."""

from tools.art.ink.color import WHITE, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Halo, pool
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Workshop, animate
from tools.art.settings.harbour.containers import LIVERIES
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.sheet import Reel

_GOLD, _PINK, _PHOSPHOR = "#ffc050", "#ff60b0", "#70f890"
_TIMBER = "#986038"
_LANTERNS = (250, 710)
_PROGRESS = ("97%", "98%", "99%", "12%")


def add_loops(workshop: Workshop) -> None:
    def reading(easel: Easel, progress: float) -> None:
        easel.fill(fitted(_PROGRESS[round(progress * 4)], (0, 0), 26, 60), _PHOSPHOR)

    workshop.glow("download", Reel(animate(reading, Bounds(-33, -15, 33, 15), 4), ticks=360))


def wall(easel: Easel) -> None:
    easel.wash("#784058", blend="SrcOver")
    for x in range(0, SCREEN_WIDTH, 32):
        easel.fill(rectangle(x, -150, 11, 550), NIGHT, 0.3)
        easel.fill(rectangle(x + 11, -150, 3, 550), WHITE, 0.1)
    easel.wash(linear((0, -40), (0, 200), (0, NIGHT, 0.9), (1, NIGHT, 0)))
    _shelves(easel, 60)
    _chest(easel)
    _desk(easel)
    easel.box(320, 96, 320, 62, "#1c1020")
    with easel.lit():
        neon(easel, fitted("THE WAREZ HOUSE", (480, 120), 34, 290), _PINK)
        easel.fill(fitted("all our originals are copies", (480, 146), 12, 280, "reading"), _GOLD)
    easel.shine((480, 130), 420, _PINK, strength=0.6)
    for x in _LANTERNS:
        easel.line((x, -150), (x, 160), 1.6)
        easel.block(f"M{x - 13},170 L{x},156 {x + 13},170Z", "#383040")
        with easel.lit():
            easel.block(rounded(x - 10, 170, 20, 26, 4), "#ffe0a0")
        easel.shine((x, 184), 400, _GOLD, Halo(_GOLD, 66, 0.8), flicker=0.3)


def _shelves(easel: Easel, left: int) -> None:
    for y in range(190, FRONTAGE, 48):
        for x in range(left + 4, left + 216, 9):
            tall = easel.between(26, 34)
            easel.box(x, y - tall, 8, tall, easel.random.choice(LIVERIES), 0.6)
            easel.fill(rectangle(x + 2, y - tall + 5, 4, 10), "#f0e8d8", 0.7)
        easel.box(left, y, 226, 7, _TIMBER)
    notice(easel, "Copy of Copy of (2)", (left + 110, 136), (150, 22), "#e8d8b0")


def _chest(easel: Easel) -> None:
    with easel.at((480, FRONTAGE)):
        easel.block("M-78,-70 L-86,-138 Q0,-168 86,-138 L78,-70Z", "#583020")
        for x, y in ground.scatter(easel, Bounds(-64, -100, 64, -68), 34):
            with easel.lit():
                easel.block(ellipse(x, y + abs(x) / 4, 12, 8), easel.varied("#e8b858", 0.5), 0.7)
                easel.fill(ellipse(x, y + abs(x) / 4, 2.6, 1.8), NIGHT)
        easel.box(-84, -56, 168, 56, _TIMBER)
        for x in (-66, -7, 52):
            easel.box(x, -56, 14, 56, "#c89838")
        easel.spill((0, -80), 150, _GOLD, 0.6)


def _desk(easel: Easel) -> None:
    for x in (680, 850):
        with easel.at((x, FRONTAGE)):
            easel.block("M0,0 Q-12,-34 0,-72 L50,-72 Q62,-34 50,0Z", _TIMBER)
    easel.box(664, 304, 252, 9, _TIMBER)
    easel.block(rounded(740, 220, 104, 84, 7), "#c8c0a8")
    with easel.lit():
        easel.block(rounded(750, 229, 84, 60, 6), "#0c2818")
        easel.fill(fitted("1 seed, 0 peers", (792, 278), 9, 74, "reading"), _PHOSPHOR)
    easel.attach("download", (792, 252))
    easel.spill((792, 260), 130, _PHOSPHOR, 0.4)
    with easel.at((868, 304)):
        easel.block("M14,6 L2,-14 Q-14,-24 -8,-48 Q-2,-60 8,-50 Q18,-30 14,6Z", "#e84040")
        easel.block("M4,-38 Q18,-30 14,-6 Q0,-18 4,-38Z", "#40a8e8", 0.7)
        easel.block("M-8,-50 Q-20,-48 -15,-37 L-8,-42Z", "#f0d060", 0.7)
        easel.fill(ellipse(-3, -49, 1.8), NIGHT)
        notice(easel, "Pieces of seven!\nParity error.", (-10, -116), (104, 32), "#f0f0e8")
        easel.fill("M-6,-101 L8,-101 0,-70Z", "#f0f0e8")
        easel.spill((0, -80), 90, _GOLD, 0.6)


def floor(easel: Easel) -> None:
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#684838", "#805840")
    with easel.wrapped(SCREEN_WIDTH):
        courses = (FRONTAGE, 404, 424, 448, 476, 506, SCREEN_HEIGHT)
        ground.flagstones(easel, SCREEN_WIDTH, courses, 4, "#e0b080")
    rug = "M300,424 L700,424 730,512 230,512Z"
    easel.block(rug, "#903050")
    easel.stroke("M308,431 L694,431 718,505 246,505Z", 2.4, _GOLD, 0.6)
    for x, y in ground.scatter(easel, Bounds(40, 400, 920, 420), 16):
        easel.block(ellipse(x, y, 11, 3.4), "#c8d0e0", 0.6)
    for x in _LANTERNS:
        pool(easel, x, _GOLD, 260, 0.8)
    ground.vignette(easel)
