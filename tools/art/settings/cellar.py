"""The cellar of Number 404, where the Internet is kept. The level brings its hamster."""

import math

from scottfu.data.media.scenery import Lighting
from tools.art.ink.color import Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rotated, rounded
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Beam, Halo, pool, streak
from tools.art.scenery.masonry import bricks
from tools.art.scenery.mood import Mood
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import RISE, Workshop, animate, blinking, layer
from tools.art.sheet import Reel

UNDERGROUND = Mood(
    near="#48608c",
    lighting=Lighting("#dcecec", "#60ffb0", "#ffd080", gloss=0.4, bloom=0.22, vignette=0.3),
)
_FLOOR, _JOISTS = 414, 60
_WHEEL = 495
_PHOSPHOR, _BULB = "#50f098", "#ffc060"
_CABINET = Tone("#b0b8b0", "#687488", "#e8f0e0")
_TIMBER = Tone("#80543c", "#483030", "#b88458")
_DRIVES = (70, 190, 310, 680)
_WIRES = ("#e8c040", "#50c878", "#e05858", "#5890e8")


def bake() -> None:
    workshop = Workshop("cellar", UNDERGROUND)
    workshop.loop("reel", Reel(animate(_reel, Bounds(-21, -21, 21, 21), 6), ticks=30), bright=True)
    workshop.loop("lamps", blinking(_lamps, Bounds(-42, -15, 42, 15), 4, 64), bright=True)
    workshop.piece("cellar", _cellar, Bounds(0, -RISE, SCREEN_WIDTH, SCREEN_HEIGHT))
    front = workshop.strip("cables", _cables, Bounds(0, 510, SCREEN_WIDTH, SCREEN_HEIGHT), 1.3)
    workshop.write([layer("cellar", [("cellar", 0)], period=SCREEN_WIDTH)], [front], "paving")


def _cables(easel: Easel) -> None:
    for bends, color in enumerate(_WIRES, 2):
        across = range(-8, SCREEN_WIDTH + 9, 8)
        cable = [
            (x, 528 + 9 * math.sin(math.tau * bends * x / SCREEN_WIDTH + bends)) for x in across
        ]
        easel.stroke(cable, 8, NIGHT, closed=False)
        easel.stroke(cable, 5, color, closed=False)


def _cellar(easel: Easel) -> None:
    ground.band(easel, -RISE, _FLOOR, "#181428", "#181428")
    bricks(easel, rectangle(-24, _JOISTS, SCREEN_WIDTH + 48, _FLOOR - _JOISTS), "#786060", 48)
    easel.wash(linear((0, _JOISTS), (0, 240), (0, "#181428"), (1, "#181428", 0)))
    easel.shape(rectangle(-9, _JOISTS + 18, SCREEN_WIDTH + 18, 22), _TIMBER, 6, 0.6)
    for x in range(40, SCREEN_WIDTH, 120):
        easel.shape(rectangle(x, _JOISTS - 22, 30, 40), _TIMBER, 6, 0.6)
    ground.band(easel, _FLOOR, SCREEN_HEIGHT, "#384048", "#707878")
    with easel.wrapped(SCREEN_WIDTH):
        ground.flagstones(easel, SCREEN_WIDTH, (_FLOOR, 440, 480, SCREEN_HEIGHT), 8, "#c0e0d0")
    ground.vignette(easel)
    _stairs(easel)
    for x, color in zip(_DRIVES, _WIRES, strict=True):
        wire = f"M{x},210 Q{(x + _WHEEL) / 2},{easel.between(90, 170):.0f} {_WHEEL},300"
        easel.stroke(wire, 5, NIGHT, closed=False)
        easel.stroke(wire, 3, color, closed=False)
    for x in _DRIVES:
        _tape_drive(easel, x)
    with easel.lit():
        neon(easel, fitted("THE INTERNET", (200, 142), 38, 290), _PHOSPHOR)
    easel.shine((200, 142), 420, _PHOSPHOR, strength=0.7)
    with easel.at((596, 262), 5):
        notice(easel, "DO NOT\nSWITCH OFF.\nLove, Gran", (0, 0), (78, 54), "#f8e890")
    _bulb(easel)


def _tape_drive(easel: Easel, x: float) -> None:
    with easel.at((x, 426)):
        easel.ground_shadow(0, 0, 66)
        easel.shape(rounded(-54, -220, 108, 220, 5), _CABINET, 7, 0.7)
        easel.box(-46, -206, 92, 84, "#182430")
        easel.stroke("M-23,-176 L-14,-134 14,-134 23,-176", 1.6, "#a87850", closed=False)
        easel.box(-46, -112, 92, 34, "#182430")
        for y in range(-62, -12, 9):
            easel.line((-38, y), (38, y), 3, NIGHT, 0.7)
        for side in (-1, 1):
            easel.attach("reel", (side * 23, -178))
        easel.attach("lamps", (0, -95))
    easel.spill((x, 320), 110, _PHOSPHOR, 0.35)
    with easel.lit():
        streak(easel, x, (_FLOOR + 16, SCREEN_HEIGHT), 22, _PHOSPHOR, 0.25, ripple=0)


def _stairs(easel: Easel) -> None:
    for step in range(9):
        x, y = 770 + step * 20, _FLOOR - (step + 1) * 26
        easel.shape(rectangle(x, y, SCREEN_WIDTH - x, 28), _TIMBER, 5, 0.6)
        easel.line((x, y + 2), (SCREEN_WIDTH, y + 2), 2.4, _TIMBER.light)
    easel.spill((900, 200), 200, _BULB, 0.6)


def _bulb(easel: Easel) -> None:
    easel.line((_WHEEL, _JOISTS), (_WHEEL, 140), 2)
    with easel.lit():
        easel.fill(ellipse(_WHEEL, 150, 9, 12), "#fff8d8")
        streak(easel, _WHEEL, (_FLOOR + 16, SCREEN_HEIGHT), 34, _BULB, 0.4, ripple=0)
    easel.shine((_WHEEL, 150), 460, _BULB, Beam(_BULB, 330, 130, 0.7), Halo(_BULB, 80, 0.9, True))
    pool(easel, _WHEEL, _BULB)


def _reel(easel: Easel, progress: float) -> None:
    easel.block(ellipse(0, 0, 19), "#88b0b0")
    for spoke in range(3):
        x, y = rotated((11, 0), (spoke + progress) * 120)
        easel.fill(ellipse(x, y, 5), "#302838")
    easel.block(ellipse(0, 0, 3), "#d85050", 0.6)


def _lamps(easel: Easel) -> None:
    for number in range(16):
        color = easel.random.choice((_PHOSPHOR, _PHOSPHOR, _BULB, "#ff6060", "#284048", "#284048"))
        easel.fill(ellipse(number % 8 * 10 - 35, math.copysign(6, number - 7.5), 3), color)
