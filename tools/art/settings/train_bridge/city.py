"""A sinking moon, searchlights, and downtown, which slides into view as the arena nears."""

import math

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, skies, water
from tools.art.scenery.easel import SCREEN_WIDTH, Easel, Grade
from tools.art.scenery.lamplight import streak
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Workshop, layer, skirt
from tools.art.settings.train_bridge.viaduct import DECK
from tools.art.settings.train_country.distance import Moon, moonglow, moonrise
from tools.art.settings.train_country.speed import TRACKSIDE_PARALLAX
from tools.art.sheet import Reel

SHORE = 306
WATER_FOOT = DECK + 3 + skirt(0, TRACKSIDE_PARALLAX)
MOON = Moon((300, 200), 66, "#ffd8a0", "#e05870")
MOONLIGHT = "#ff9870"

_TOWER = (690, 296)
_DOWNTOWN_PARALLAX = 0.07
_DOWNTOWN_REACH = 480
_SUBURBS_WIDTH = 1200
_WINDOWS = ("#ffd888", "#ffd888", "#ffb070", "#88e0f0")
_SIGNS = (
    (-300, 236, "BIG O", "#ff70b8"),
    (-175, 182, "SUDO", "#58d8f8"),
    (170, 190, "HOTFIX", "#ffa048"),
)
_CLOUDS = (
    (76, 170, "#281850", "#703c88"),
    (196, 110, "#502868", "#e088a8"),
    (128, 140, "#381c5c", "#a05098"),
)


def _heavens(easel: Easel) -> None:
    skies.stars(easel, 200, 110)
    easel.attach("twinkle", (400, 96))
    easel.glow((760, SHORE), 520, "#ff5890", 0.5, flatten=0.5)
    easel.glow((800, 130), 300, "#30c880", 0.2)
    easel.glow((_TOWER[0] - 30, 120), 190, "#50e0a0", 0.3)
    for x, lean in ((560, -190), (660, -60), (850, 70), (930, -230)):
        beam = linear((0, SHORE), (0, 20), (0, "#c8ffe0", 0.3), (1, "#c8ffe0", 0))
        easel.fill([(x, SHORE), (x + lean - 26, 0), (x + lean + 26, 0)], beam, blur=1.5)
    moonglow(easel, MOON)


SKY = backdrop.Sky(
    "#0a0828", ((0.4, "#1c1050"), (0.8, "#502070"), (1, "#a03078")), SHORE + 3, _heavens
)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("water", _water, Bounds(0, SHORE, SCREEN_WIDTH, WATER_FOOT))
    workshop.piece("airship", _airship, Bounds(-93, 75, 87, 153))
    reach = _DOWNTOWN_REACH
    downtown = workshop.piece("downtown", _downtown, Bounds(-reach, 120, reach, SHORE + 6))
    workshop.veil("mirrored", Reel([water.reflection(downtown, SHORE + 6, 51, 0.75, 0.4)]))
    suburbs = Bounds(0, 231, _SUBURBS_WIDTH, SHORE + 3)
    return [
        backdrop.sky(workshop, SKY),
        moonrise(workshop, MOON),
        backdrop.clouds(workshop, "cloud", _CLOUDS, spacing=500, parallax=0.02, drift=-0.35),
        backdrop.tower(workshop, _TOWER, SHORE + 3, 1.45, Grade((0.5, 0.62, 0.72))),
        layer("airship", [("airship", 640)], 0.05, period=1800, drift=-0.4),
        layer("water", [("water", 0)], 0),
        workshop.strip("suburbs", _suburbs, suburbs, 0.04, drift=-0.2),
        layer("downtown", [("mirrored", 720), ("downtown", 720)], _DOWNTOWN_PARALLAX, anchor="end"),
    ]


def _water(easel: Easel) -> None:
    mirrored = ((0, "#682868"), (0.25, "#281854"), (1, "#0c0c30"))
    easel.wash(linear((0, SHORE), (0, WATER_FOOT), *mirrored), blend="SrcOver")
    with easel.lit():
        streak(easel, MOON.place[0], (SHORE - 40, DECK + 20), 54, MOONLIGHT, 0.5)
        for x in range(20, SCREEN_WIDTH, 47):
            glint = easel.random.choice(("#ff58a8", "#48c8f8", "#ffa048"))
            span = SHORE - 24, SHORE + easel.between(40, 90)
            streak(easel, x + easel.between(-14, 14), span, 6, glint, 0.4)


def _suburbs(easel: Easel) -> None:
    with easel.wrapped(_SUBURBS_WIDTH):
        for x in range(0, _SUBURBS_WIDTH, 400):
            with easel.at((x, 0)):
                skies.skyline(easel, 400, SHORE - 6, SHORE + 3, "#582c74")


def _downtown(easel: Easel) -> None:
    """Two rows of blocks, low in the middle so that the tower stands clear."""
    for wall, tallest in (("#301858", 130), ("#180e3c", 90)):
        x = 12.0 - _DOWNTOWN_REACH
        while x < _DOWNTOWN_REACH - 60:
            width = easel.between(28, 52)
            swell = 0.25 + 0.75 * abs(math.sin(math.pi * (x + 30) / (_DOWNTOWN_REACH - 20)))
            _block(easel, x, width, SHORE - tallest * swell * easel.between(0.65, 1), wall)
            x += width + easel.between(-3, 7)
    for x, top, name, color in _SIGNS:
        _block(easel, x - 30, 60, top + 12, "#20144c")
        easel.spill((x, top + 16), 70, color, 0.6)
        with easel.lit():
            neon(easel, fitted(name, (x, top), 21, 70), color)
    easel.fill(rectangle(-_DOWNTOWN_REACH, SHORE, 2 * _DOWNTOWN_REACH, 6), "#181038")
    for x in range(6 - _DOWNTOWN_REACH, _DOWNTOWN_REACH, 13):
        easel.fill(ellipse(x, SHORE, 1.3), "#ffd888")


def _block(easel: Easel, x: float, width: float, top: float, wall: Color) -> None:
    glowing = linear((0, top), (0, SHORE), (0, wall), (1, mix(wall, "#b84880", 0.3)))
    easel.fill(rectangle(x, top, width, SHORE - top + 1), glowing)
    easel.fill(rectangle(x, top, 1.5, SHORE - top), "#d088b8", 0.45)
    if easel.random.random() < 0.5:
        easel.fill(rectangle(x + width * 0.2, top - 8, width * 0.6, 9), wall)
        easel.line((x + width / 2, top), (x + width / 2, top - 22), 1.2, wall)
        easel.fill(ellipse(x + width / 2, top - 22, 1.3), "#ff5868")
    lamp = easel.random.choice(_WINDOWS)
    with easel.lit():
        for y in range(round(top) + 6, SHORE - 4, 7):
            busy = easel.between(0, 0.5)
            for across in range(5, round(width) - 5, 6):
                if easel.random.random() < busy:
                    easel.fill(rectangle(x + across, y, 3, 3), lamp, easel.between(0.25, 0.8))


def _airship(easel: Easel) -> None:
    with easel.at((0, 110)):
        easel.block("M-52,0 L-86,-26 -90,-22 -80,0 -90,22 -86,26Z", "#302860")
        easel.block("M-18,24 L24,24 18,38 -12,38Z", "#201848")
        hull = linear((0, -28), (0, 28), (0, "#7868a8"), (0.4, "#403470"), (1, "#58306c"))
        easel.block(ellipse(2, 0, 82, 28), hull)
        easel.box(-54, -12, 112, 24, "#141430")
        with easel.lit():
            neon(easel, fitted("ACCEPT ALL", (2, 0), 18, 100), "#40b858")
            for x in range(-8, 16, 7):
                easel.fill(rectangle(x, 30, 4, 4), "#ffd888")
