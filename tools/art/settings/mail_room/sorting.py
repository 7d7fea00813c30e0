"""Pigeonholes, the spam filter and the dead letters, under green-shaded lamps."""

from functools import partial

from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import Beam, Halo, pool
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Props
from tools.art.settings.mail_room.depths import BRASS, MANILA, parcel
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room
from tools.art.settings.office_block.room import BASE, CARD, CEILING

LAMPS = (270, 750)
HEAPS = (
    "M30,0 L34,-34 110,-38 112,-20 170,-22 172,0Z",
    "M430,0 Q424,-30 468,-32 L462,-42 490,-42 484,-32 Q530,-30 524,0Z",
    "M640,0 L650,-26 730,-16 728,0Z",
)
STRING = ("M72,-36 L72,0", "M140,-21 L140,0", "M466,-31 L486,-31", "M650,-26 L688,-6 730,-16")
_LAMPLIGHT = "#ffc060"
_ENVELOPES = ("#f0e8e0", "#f0e8e0", "#e8c888", "#f098a8", "#98c8f0")


def _envelope(easel: Easel, x: float, y: float, turn: float) -> None:
    with easel.at((x, y), turn):
        easel.box(-10, -6, 20, 12, easel.random.choice(_ENVELOPES), 0.5)
        easel.stroke("M-10,-6 L0,1 10,-6", 0.5, NIGHT, 0.7, closed=False)


def _pigeonholes(easel: Easel, title: str, glow: str) -> None:
    easel.ground_shadow(0, BASE, 128)
    easel.box(-120, 214, 240, BASE - 214, "#885038")
    for y in range(221, 340, 25):
        for x in range(-113, 110, 38):
            easel.box(
                x, y, 35, 21, linear((0, y), (0, y + 21), (0, "#180c20"), (1, "#482830")), 0.5
            )
            for number in range(easel.random.choice((0, 1, 2, 3))):
                _envelope(easel, x + 13 + number * 5, y + 14 - number, easel.between(-30, 5))
    easel.box(-126, 346, 252, 6, "#b87848")
    easel.box(-104, 172, 208, 36, "#201428")
    with easel.lit():
        neon(easel, fitted(title, (0, 190), 23, 190), glow)
    easel.shine((0, 210), 300, glow, strength=0.55)
    easel.spill((0, 280), 170, _LAMPLIGHT, 0.55)


def _filter(easel: Easel) -> None:
    """A great deal goes in, and one letter comes out."""
    easel.ground_shadow(0, BASE, 120)
    for number in range(46):
        x = easel.between(-84, 84)
        _envelope(easel, x, 150 - easel.between(0, 44) * (1 - abs(x) / 90), number * 47)
    steel = linear((-90, 0), (90, 0), (0, "#285060"), (0.65, "#68b8b0"), (1, "#387078"))
    easel.block("M-98,148 L98,148 30,226 -30,226Z", steel)
    easel.box(-82, 226, 164, BASE - 226, steel)
    room.display(easel, "SPAM FILTER", (0, 172), (116, 22), "#ff8878")
    for x, turn in ((-44, 70), (44, 84)):
        easel.block(ellipse(x, 262, 21), BRASS)
        easel.block(ellipse(x, 262, 17), "#f0e8d8")
        with easel.at((x, 262), turn):
            easel.line((0, 3), (0, -15), 2, "#c02038")
    easel.box(-50, 306, 100, 14, "#180c20")
    notice(easel, "Kept: 99,999 offers\nBinned: your invitation", (0, 348), (140, 32), CARD)
    easel.spill((0, 220), 200, _LAMPLIGHT, 0.7)


def _dead_letters(easel: Easel) -> None:
    easel.ground_shadow(0, BASE, 116)
    for row, lefts in enumerate(((-108, -36, 38), (-76, 0), (-42,))):
        for x in lefts:
            parcel(easel, x, BASE - row * 46, easel.between(66, 74), 46, easel.varied(MANILA, 0.25))
    notice(easel, "DROPPED\nPACKETS", (-6, 228), (92, 40), "#e8c850")
    easel.fill(fitted("THIS WAY UP", (-40, 316), 9, 60), "#902838")
    with easel.at((38, 318), 180):
        easel.fill(fitted("THIS WAY UP", (0, 0), 9, 60), "#902838")
    easel.spill((0, 280), 160, _LAMPLIGHT, 0.6)


def lamp(easel: Easel) -> None:
    easel.line((0, CEILING), (0, 116), 1.8)
    easel.block("M-36,138 Q-30,118 -7,116 L-7,108 7,108 7,116 Q30,118 36,138Z", "#38a070")
    with easel.lit():
        easel.fill(ellipse(0, 139, 32, 4.5), "#fff0c8")
    glows = Beam(_LAMPLIGHT, 300, 126, 0.6, mouth=30), Halo(_LAMPLIGHT, 66, 0.8)
    easel.shine((0, 140), 470, _LAMPLIGHT, *glows)


def concrete(easel: Easel) -> None:
    for _, slab in room.slabs(4):
        easel.fill(slab, NIGHT, easel.between(0, 0.16))
        easel.stroke(slab, 0.9, NIGHT, 0.3)
    ground.grit(easel, room.FLOOR, 700, ("#c0b0b0", NIGHT))
    for x in range(0, 960, 60):
        easel.fill(rectangle(x, FRONTAGE + 44, 38, 3), "#e8c040", 0.6)
    for place in ground.scatter(easel, room.FLOOR._replace(top=396, bottom=SCREEN_HEIGHT), 22):
        with easel.at(place, stretch=(1.2, 0.45)):
            _envelope(easel, 0, 0, easel.between(0, 180))
    for x in LAMPS:
        pool(easel, x, _LAMPLIGHT, 270)


PROPS: Props = {
    "inbox": (partial(_pigeonholes, title="INBOX (65,535)", glow="#60e8c0"), (170,)),
    "filter": (_filter, (980,)),
    "dead_letters": (_dead_letters, (690,)),
    "outbox": (partial(_pigeonholes, title="REPLY ALL", glow="#ff70a0"), (1380,)),
}
