"""What is seen through the door: the moon, the city, and a cherry tree in flower."""

import math

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, foliage, ground, landmarks, skies, wildlife
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Halo
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.dojo.plan import LANTERN, MOONLIGHT, SKIRTING, WIDTH

_MOON = (486, 222)
_BLOSSOM = ("#a04888", "#e878b0", "#ffc0dc")
_FOOT = SKIRTING + 3


def _heavens(easel: Easel) -> None:
    skies.stars(easel, 300, 130)
    easel.glow(_MOON, 250, MOONLIGHT, 0.75)
    easel.fill(ellipse(*_MOON, 62), linear((0, 156), (0, 280), (0, "#fffbe8"), (1, "#ffe4a8")))
    for x, y, radius in ((-24, -18, 13), (18, 10, 17), (-8, 34, 8), (28, -30, 6), (-40, 14, 5)):
        easel.fill(ellipse(_MOON[0] + x, _MOON[1] + y, radius), "#d8b8c0", 0.4)


SKY = backdrop.Sky("#14143c", ((0.4, "#282c78"), (0.75, "#6048a0"), (1, "#e078a0")), 399, _heavens)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("petal", wildlife.falling_leaf("#ffb8d8", 170, 420), bright=True)
    workshop.glow("firefly", wildlife.firefly("#e0ff90", 400))
    workshop.piece("cherry", _cherry, Bounds(-210, 84, 120, _FOOT))
    workshop.piece("stone_lantern", _stone_lantern, Bounds(-45, 282, 45, _FOOT))
    wisps = ((196, 80, "#8078c0", "#f0c0d0"), (258, 110, "#7060b0", "#f0a8c0"))
    return [
        backdrop.sky(workshop, SKY),
        backdrop.clouds(workshop, "wisp", wisps, spacing=520, parallax=0.04, drift=-0.05),
        workshop.strip("city", _city, Bounds(0, 186, SCREEN_WIDTH, _FOOT), 0.15),
        workshop.strip("fence", _fence, Bounds(0, 312, 480, _FOOT), 0.55),
        layer("garden", [("stone_lantern", 490), ("cherry", 870)], 0.75, period=WIDTH * 0.75),
    ]


def _city(easel: Easel) -> None:
    with easel.at((392, 350), scale=0.6):
        easel.fill(landmarks.TOWER, "#302864")
        with easel.lit(), easel.at(landmarks.TOWER_SIGN):
            easel.glow((0, 0), 44, "#70ff70", 0.6, blend="SrcOver")
            landmarks.tower_sign(easel, "#c4ff8a")
    skies.skyline(easel, SCREEN_WIDTH, 334, _FOOT, "#38306c")


def _fence(easel: Easel) -> None:
    with easel.wrapped(480):
        foliage.treeline(easel, 480, 338, 13, "#202850", "#7898e0")
    for x in range(0, 480, 8):
        top = 342 + easel.between(-2, 2)
        easel.box(x, top, 8, 46, easel.varied("#587068", 0.3, "#a8c8b0"), 0.6)
        easel.line((x + 6, top + 1), (x + 6, top + 22), 1, "#b8d0ff", 0.5)
    for y in (352, 372):
        easel.box(-6, y, 492, 3.5, "#404860", 0.6)
    ground.band(easel, 383, _FOOT, "#586098", "#8890c8")
    for y in (386, 390, 395):
        easel.line((0, y), (480, y), 0.8, "#383868", 0.7)


def _cherry(easel: Easel) -> None:
    bark = "#402848"
    easel.block(
        "M-16,399 Q4,330 -14,280 Q-26,250 -6,196 L12,198 Q2,246 14,276 Q30,330 26,399Z", bark
    )
    for bough in ("M-8,262 Q-70,236 -150,176", "M0,226 Q-50,180 -70,130", "M6,240 Q60,210 80,170"):
        easel.brush(bough, 12, bark, ends=(1, 0.2))
    easel.brush("M-14,392 Q4,330 -14,280", 2, MOONLIGHT, 0.8)
    crowns = ((-146, 168, 44), (-78, 138, 56), (-96, 212, 36), (0, 160, 62), (56, 196, 44))
    with easel.lit():
        for shade, color in enumerate(_BLOSSOM):
            for x, y, reach in crowns:
                for _ in range(reach // (2 + shade)):
                    turn, far = easel.between(0, math.tau), easel.between(0, 1) ** 0.5 * reach
                    place = x + far * math.cos(turn) - 4 * shade, y + far * math.sin(turn) / 2
                    puff = foliage.clump(
                        easel, place[0], place[1] - 6 * shade, 12 - 3 * shade, lobe=4
                    )
                    easel.fill(puff, easel.varied(color, 0.2, "#ffd0e8"))
    for x in (-160, -100, -50, 20):
        easel.attach("petal", (x, 216))


def _stone_lantern(easel: Easel) -> None:
    stone = "#9898b8"
    for x, y, width, height in ((-20, 386, 40, 12), (-7, 350, 14, 36), (-20, 343, 40, 8)):
        easel.box(x, y, width, height, stone)
    easel.box(-14, 318, 28, 25, stone)
    easel.block("M-34,318 Q-12,314 -4,298 L4,298 Q12,314 34,318 L28,323 -28,323Z", stone)
    easel.block(ellipse(0, 294, 5, 6), stone)
    with easel.lit():
        easel.fill(rectangle(-8, 326, 16, 13), "#ffe0a0")
    easel.spill((0, 335), 70, LANTERN, 0.8)
    easel.attach(Halo(LANTERN, 42, 0.7), (0, 332))
    for place in ((70, 330), (190, 350)):
        easel.attach("firefly", place)
