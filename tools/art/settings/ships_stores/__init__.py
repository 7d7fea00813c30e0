"""The ship's stores: a cold container full of pizza and coffee. It is one screen long."""

from scottfu.data.media.scenery import Lighting
from tools.art.ink.color import WHITE, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Beam, pool
from tools.art.scenery.mood import Mood
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Workshop
from tools.art.settings.harbour import floors
from tools.art.settings.neighborhood.plan import FRONTAGE

COLD_STORAGE = Mood(
    near="#6880b0", lighting=Lighting("#d8e8fc", "#70d0ff", "#ffffff", gloss=0.5, vignette=0.3)
)
_ICE = "#a8e8ff"
_TUBES = (220, 740)


def bake() -> None:
    workshop = Workshop("ships_stores", COLD_STORAGE)
    back = [
        workshop.strip("wall", _wall, Bounds(0, -150, SCREEN_WIDTH, FRONTAGE + 3), 1),
        workshop.strip("floor", _floor, Bounds(0, FRONTAGE, SCREEN_WIDTH, SCREEN_HEIGHT), 1),
    ]
    workshop.write(back, [floors.bollards(workshop, 750, "#6090c0")], "metal")


def _wall(easel: Easel) -> None:
    easel.wash("#587898", blend="SrcOver")
    for x in range(0, SCREEN_WIDTH, 32):
        easel.fill(rectangle(x, -150, 11, 550), NIGHT, 0.25)
    easel.wash(linear((0, -40), (0, 180), (0, NIGHT, 0.9), (1, NIGHT, 0)))
    for y in range(220, FRONTAGE, 54):
        for x in range(90, 340, 62):
            for layer in range(easel.random.randint(2, 4)):
                left = x + easel.between(-3, 3)
                easel.box(left, y - 10 * layer - 10, 56, 10, "#e8d8b8", 0.7)
                easel.fill(rectangle(left + 18, y - 10 * layer - 7, 20, 4), "#d84038")
        for x in range(620, 860, 40):
            easel.block(rounded(x, y - 40, 34, 40, 9), easel.varied("#a87848", 0.3))
            easel.fill(ellipse(x + 17, y - 18, 6, 9), "#482818")
        for left in (80, 610):
            easel.box(left, y, 270, 6, "#c0c8d8")
            for x in range(left + 8, left + 264, 19):
                easel.fill([(x, y + 6), (x + 5, y + 6), (x + 2, y + easel.between(9, 20))], _ICE)
    easel.box(370, 110, 220, 48, "#101828")
    with easel.lit():
        neon(easel, fitted("COLD STORAGE", (480, 134), 28, 196), _ICE)
    notice(easel, "Take one.\nLeave a comment.", (480, 214), (130, 42), "#f0e8d0")
    easel.shine((480, 150), 380, _ICE, strength=0.6)
    for x in _TUBES:
        with easel.lit():
            easel.fill(rounded(x - 50, 96, 100, 7), WHITE)
        easel.shine((x, 102), 480, _ICE, Beam(_ICE, 270, 141, 0.3, mouth=48))


def _floor(easel: Easel) -> None:
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#586878", "#708090")
    with easel.wrapped(SCREEN_WIDTH):
        ground.flagstones(easel, SCREEN_WIDTH, (FRONTAGE, 420, 470, SCREEN_HEIGHT), 8, _ICE)
    for x in _TUBES:
        pool(easel, x, _ICE, 240, 0.7)
    ground.vignette(easel)
