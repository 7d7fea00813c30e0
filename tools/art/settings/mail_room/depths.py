"""Far into the basement: its vaults, mountains of parcels, and sacks that go by overhead."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel, darker
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block.room import CEILING

BRASS, MANILA, CANVAS = "#d89848", "#c89060", "#b8a898"
_ARCH, _HILLS, _RAIL, _TUBES = 300, 780, 510, 660


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("sacks", _sacks, Bounds(0, 96, _RAIL, 201))
    return [
        workshop.strip("vault", _vault, Bounds(0, CEILING, _ARCH, FRONTAGE + 3), 0.2),
        workshop.strip("hills", _hills, Bounds(0, 186, _HILLS, FRONTAGE + 3), 0.45),
        layer("sacks", [("sacks", 0)], 0.6, period=_RAIL, drift=0.45),
        workshop.strip("tubes", _tubes, Bounds(0, CEILING, _TUBES, FRONTAGE + 3), 0.78),
    ]


def parcel(easel: Easel, x: float, foot: float, width: float, height: float, color: Color) -> None:
    easel.box(x, foot - height, width, height, color, 0.7)
    easel.fill(rectangle(x, foot - height, width, 2), WHITE, 0.25)
    easel.fill(rectangle(x + width * 0.44, foot - height, width * 0.14, height), NIGHT, 0.25)
    easel.fill(rectangle(x + width * 0.66, foot - height * 0.5, width * 0.24, 5), WHITE, 0.5)


def _vault(easel: Easel) -> None:
    ground.band(easel, CEILING, FRONTAGE + 3, "#180c28", "#583040")
    for depth, glow in enumerate(("#482038", "#783838", "#b86038", "#f0a048")):
        half, top = 128 - depth * 27, 30 + depth * 38
        left, right = _ARCH / 2 - half, _ARCH / 2 + half
        arch = f"M{left},390 L{left},{top + half} C{left},{top - half / 3} {right},{top - half / 3}"
        arch += f" {right},{top + half} L{right},390Z"
        easel.fill(arch, linear((0, top), (0, 330), (0, darker(glow, 0.45)), (1, glow)))
        easel.stroke(arch, 5 - depth, NIGHT, 0.4)
    with easel.lit():
        easel.glow((_ARCH / 2, 250), 120, "#ffa040", 0.55, flatten=1.2)
        easel.fill(ellipse(_ARCH / 2, 178, 4), "#ffe8b0")


def _hills(easel: Easel) -> None:
    with easel.wrapped(_HILLS):
        for middle, rows in ((130, 9), (400, 5), (610, 7)):
            for row in range(rows):
                half = (rows - row) * 19
                for x in range(middle - half, middle + half, 34):
                    color = darker(easel.varied(MANILA, 0.3), 0.62 - row * 0.05)
                    left, size = x + easel.between(-4, 4), easel.between(28, 36)
                    parcel(easel, left, FRONTAGE + 2 - row * 21, size, 22, color)


def _sacks(easel: Easel) -> None:
    easel.fill(rectangle(0, 99, _RAIL, 6), "#281830")
    for x, words in ((85, "SPAM"), (255, "RE: RE:"), (425, "FWD")):
        with easel.at((x, 102), easel.between(-5, 5)):
            easel.block(ellipse(0, 0, 6), BRASS)
            easel.line((0, 4), (0, 28), 2)
            sack = "M-9,22 L9,22 4,32 Q30,50 27,82 Q0,96 -27,82 Q-30,50 -4,32Z"
            easel.block(sack, linear((-26, 0), (26, 0), (0, darker(CANVAS, 0.55)), (1, CANVAS)))
            easel.fill(fitted(words, (0, 68), 13, 42), "#902838")


def _tube(easel: Easel, course: str) -> None:
    for width, color in ((15, NIGHT), (12, darker(BRASS, 0.45)), (6, BRASS), (1.6, "#ffe0a8")):
        easel.stroke(course, width, color, closed=False)


def _tubes(easel: Easel) -> None:
    with easel.wrapped(_TUBES):
        easel.box(-17, CEILING, 34, FRONTAGE - CEILING + 3, "#483858")
        for y in range(-130, FRONTAGE, 26):
            for x in (-10, 10):
                easel.fill(ellipse(x, y, 1.8), "#a890b0")
        _tube(easel, f"M0,44 L{_TUBES},44")
        _tube(easel, "M40,390 L40,96 Q40,68 68,68 L300,68 Q328,68 328,40 L328,-150")
        _tube(easel, "M62,390 L62,250 Q62,226 86,226 Q110,226 110,202 L110,-150")
        for x, y in ((40, 160), (40, 300), (62, 300), (110, 130), (328, 10)):
            easel.box(x - 9, y, 18, 7, BRASS, 0.8)
        easel.box(0, 352, _TUBES, 5, "#483858")
        for x in range(55, _TUBES, 110):
            easel.box(x, 352, 5, 36, "#483858")
