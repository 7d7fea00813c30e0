"""The inside of the lorry that all lost packets end up in. It is one screen long."""

import math

from scottfu.data.media.scenery import Lighting
from tools.art.ink.color import WHITE, linear, mix
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Beam, Halo, pool
from tools.art.scenery.mood import Mood
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Workshop, animate, layer
from tools.art.settings.fibre.cable import SPECTRUM
from tools.art.sheet import Reel

STOWAWAY = Mood(
    near="#7888a8",
    far="#7888a8",
    lighting=Lighting("#e4e0e8", "#58c8ff", "#ffd9a0", gloss=0.1, bloom=0.2, vignette=0.36),
)
_FLOOR, _VENTS = 441, 132
_BULB = "#ffc878"
_LOST = (
    "ACK", "YOUR\nE-MAIL", "FRAME 2", "ODD\nSOCKS", "SYN", "THE\nATTACHMENT", "LAST 1%",
    "HOMEWORK", "PING", "CLOSING\nBRACKET", "PONG", "UNSAVED\nWORK",
)  # fmt: skip


def bake() -> None:
    workshop = Workshop("lorry", STOWAWAY)
    workshop.piece(
        "outside", _outside, Bounds(0, _VENTS - 3, SCREEN_WIDTH, _VENTS + 45), density=PLAIN
    )
    workshop.piece("wall", _wall, Bounds(0, -150, SCREEN_WIDTH, _FLOOR + 3), density=PLAIN)
    workshop.loop("straps", Reel(animate(_strap, Bounds(-27, 0, 27, 108), 6), 42))
    back = [
        layer("outside", [("outside", 0)], period=SCREEN_WIDTH, drift=-16),
        layer("wall", [("wall", 0)], period=SCREEN_WIDTH),
        layer("straps", [("straps", x, 66) for x in (150, 390, 570, 840)], period=SCREEN_WIDTH),
        workshop.strip("floor", _floor, Bounds(0, _FLOOR, SCREEN_WIDTH, SCREEN_HEIGHT), 1),
        workshop.strip("parcels", _parcels, Bounds(0, 30, SCREEN_WIDTH, _FLOOR + 15), 1),
    ]
    front = workshop.strip(
        "near_parcels", _near_parcels, Bounds(0, 513, SCREEN_WIDTH, SCREEN_HEIGHT), 1.3
    )
    workshop.write(back, [front], "metal")


def _near_parcels(easel: Easel) -> None:
    for x, width, top in ((30, 130, 516), (164, 90, 526), (690, 110, 524), (804, 140, 517)):
        easel.box(x, top, width, 40, "#785038", 1.6)
        easel.fill(rectangle(x + width / 2 - 9, top, 18, 40), "#a07850")


def _outside(easel: Easel) -> None:
    easel.wash("#202078", blend="SrcOver")
    with easel.lit():
        for index, color in enumerate(SPECTRUM * 2):
            x, y = 30 + index * 76, _VENTS + easel.between(6, 36)
            easel.brush([(x, y), (x + 190, y)], 6, color)


def _wall(easel: Easel) -> None:
    easel.wash(linear((0, 0), (0, _FLOOR), (0, "#284850"), (1, "#488880")), blend="SrcOver")
    for x in range(0, SCREEN_WIDTH, 120):
        easel.fill(rounded(x + 26, _VENTS, 82, 40, 8), WHITE, blend="DstOut")
        easel.stroke(rounded(x + 26, _VENTS, 82, 40, 8), 4, "#182830")
        easel.box(x, -152, 14, _FLOOR + 156, "#385860")
        for y in range(-130, _FLOOR, 34):
            easel.fill(ellipse(x + 7, y, 1.8), "#a0c0c0")
    for y in (54, 250):
        easel.box(-3, y, SCREEN_WIDTH + 6, 14, "#a87850")
    for x in (270, 690):
        easel.spill((x, 250), 300, _BULB, 0.8)


def _strap(easel: Easel, progress: float) -> None:
    with easel.at((0, 0), 9 * math.sin(progress * math.tau)):
        easel.box(-3, 0, 6, 84, "#f08838")
        easel.stroke(ellipse(0, 92, 7, 9), 3, "#d0d8e8")


def _floor(easel: Easel) -> None:
    ground.band(easel, _FLOOR, SCREEN_HEIGHT, "#785848", "#a88060")
    for row, y in enumerate((450, 462, 477, 495, 516)):
        easel.line((0, y), (SCREEN_WIDTH, y), 1.2, "#382428")
        for x in range(row * 67 % 160, SCREEN_WIDTH, 160):
            easel.line((x, y), (x - 2, y + 12 + 3 * row), 1.2, "#382428")
    for x in (270, 690):
        pool(easel, x, _BULB)


def _parcels(easel: Easel) -> None:
    labels = iter(_LOST)
    for x, tiers in ((14, 3), (190, 1), (290, 2), (610, 2), (716, 1), (846, 3)):
        for tier in range(tiers):
            left, top = x + easel.between(-6, 6), _FLOOR + 10 - 66 * (tier + 1)
            easel.box(left, top, 94, 66, easel.varied("#d09860", 0.25), 1.6)
            easel.fill(rectangle(left + 40, top, 14, 14), "#f0d098")
            notice(easel, next(labels), (left + 47, top + 39), (74, 32), "#e8dcc8")
    easel.block(rounded(390, 196, 180, 48, 6), "#102028")
    with easel.lit():
        neon(easel, fitted("DEAD LETTER QUEUE", (480, 220), 26, 160), "#58ffa8")
    for x in (270, 690):
        easel.line((x, 30), (x, 84), 2)
        easel.block(f"M{x - 24},100 Q{x},66 {x + 24},100Z", "#305048")
        with easel.lit():
            easel.fill(ellipse(x, 101, 13, 5), mix(_BULB, WHITE, 0.7))
        easel.shine((x, 100), 480, _BULB, Beam(_BULB, 350, 130, 0.45), Halo(_BULB, 66))
