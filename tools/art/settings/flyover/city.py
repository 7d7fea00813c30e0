"""Downtown from the flyover: ranks of towers in a green haze, and a knot of slip roads."""

import math

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, skies
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.flyover.road import WALL

HORIZON = WALL + 6
_HAZE = "#20b0a0"
_FAR_WIDTH, _TOWERS_WIDTH, _KNOT_WIDTH = 1200, 1800, 1500
_WINDOWS = ("#ffd888", "#88f0e8", "#ffb070", "#ffd888")
_NEONS = (
    ("RAM", "#ff58a8"),
    ("24/7", "#ffd048"),
    ("PING", "#58f8e0"),
    ("SUSHI\nSHELL", "#ff8848"),
    ("HTTP\nHOTEL", "#ff70d8"),
)


def _heavens(easel: Easel) -> None:
    skies.stars(easel, 260, 90)
    easel.attach("twinkle", (330, 150))
    easel.glow((260, HORIZON), 460, "#ff5890", 0.45, flatten=0.4)
    easel.glow((760, HORIZON), 420, "#40ffc0", 0.4, flatten=0.5)
    for x, lean in ((120, 150), (430, -120), (620, 160), (900, -170)):
        beam = linear((0, HORIZON), (0, 60), (0, "#c8ffe0", 0.26), (1, "#c8ffe0", 0))
        easel.fill([(x, HORIZON), (x + lean - 26, 40), (x + lean + 26, 40)], beam, blur=1.5)


SKY = backdrop.Sky(
    "#04101c", ((0.4, "#062434"), (0.75, "#0c5058"), (1, "#189088")), HORIZON + 30, _heavens
)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("towers", _towers, Bounds(0, 90, _TOWERS_WIDTH, HORIZON), density=PLAIN)
    return [
        backdrop.sky(workshop, SKY),
        backdrop.tower(workshop, (600, 350), HORIZON, 1.1, Grade((0.2, 0.9, 0.7))),
        workshop.strip("skyline", _skyline, Bounds(0, 270, _FAR_WIDTH, HORIZON), 0.05, drift=-0.25),
        layer("towers", [("towers", 0)], 0.14, period=_TOWERS_WIDTH, drift=-0.9),
        workshop.strip("interchange", _knot, Bounds(0, 258, _KNOT_WIDTH, HORIZON), 0.3, drift=-2.2),
    ]


def _skyline(easel: Easel) -> None:
    with easel.wrapped(_FAR_WIDTH):
        for x in range(0, _FAR_WIDTH, 300):
            with easel.at((x, 0)):
                skies.skyline(easel, 300, HORIZON - 34, HORIZON, "#106068")


def _towers(easel: Easel) -> None:
    with easel.wrapped(_TOWERS_WIDTH):
        for x in range(0, _TOWERS_WIDTH, 90):
            if easel.random.random() < 0.75:
                _tower(easel, x, easel.between(44, 70), easel.between(210, 310), "#0c404c")
        for index, (words, color) in enumerate(_NEONS):
            x, top = 130 + index * 360, (150, 196, 128, 176, 140)[index]
            _tower(easel, x, 104, top, "#082434")
            easel.fill(rectangle(x + 8, top + 16, 88, 58), "#061420")
            easel.spill((x + 52, top + 50), 130, color, 0.7)
            with easel.lit():
                easel.fill(rectangle(x + 8, top + 16, 88, 58), "#0c1828")
                neon(
                    easel, fitted(words, (x + 52, top + 45), 34 - 13 * words.count("\n"), 76), color
                )
                for edge in (x, x + 104):
                    easel.line((edge, top), (edge, HORIZON), 1.6, color, 0.8)


def _tower(easel: Easel, x: float, width: float, top: float, wall: Color) -> None:
    hazy = linear((0, top), (0, HORIZON), (0, wall), (1, mix(wall, _HAZE, 0.35)))
    easel.fill(rectangle(x, top, width, HORIZON - top), hazy)
    easel.fill(rectangle(x + width * 0.2, top - 10, width * 0.6, 11), wall)
    easel.line((x + width / 2, top), (x + width / 2, top - 30), 1.4, wall)
    lamp = easel.random.choice(_WINDOWS)
    with easel.lit():
        easel.fill(ellipse(x + width / 2, top - 30, 1.6), "#ff5868")
        for y in range(round(top) + 8, HORIZON - 4, 10):
            busy = easel.between(0, 0.6)
            for across in range(6, round(width) - 8, 9):
                if easel.random.random() < busy:
                    easel.fill(rectangle(x + across, y, 5, 4), lamp, easel.between(0.25, 0.7))


def _knot(easel: Easel) -> None:
    """Spaghetti code junction: two roads that weave over each other, streaked with lights."""
    for lag, concrete, lights in ((0.35, "#0c3440", "#ff5060"), (0, "#08202c", "#ffe0a0")):
        spine = [
            (x, 322 + 34 * math.sin((x / _KNOT_WIDTH * 2 + lag) * math.tau))
            for x in range(-30, _KNOT_WIDTH + 31, 15)
        ]
        for x, y in spine[5:-5:10]:
            easel.fill(
                [
                    (x - 13, y),
                    (x + 13, y),
                    (x + 5, y + 20),
                    (x + 5, HORIZON),
                    (x - 5, HORIZON),
                    (x - 5, y + 20),
                ],
                concrete,
            )
        easel.stroke(spine, 14, concrete, closed=False)
        easel.stroke([(x, y + 6) for x, y in spine], 1.2, _HAZE, 0.7, closed=False)
        with easel.lit():
            for start in range(4, len(spine) - 10, 8):
                trail = spine[start : start + easel.random.randint(3, 7)]
                easel.brush([(x, y - 9) for x, y in trail], 2.6, lights, 0.9)
