"""The bay, with X-Corp on its far shore and a whale at work on it."""

import math

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, ground, skies, water
from tools.art.scenery.easel import SCREEN_WIDTH, Easel, Grade
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Workshop, animate, layer
from tools.art.settings.harbour import containers, cranes, sea
from tools.art.sheet import Reel

SHORE, FOOT = 270, 462
DEPTHS = {"shore": 0.14, "whale": 0.5, "lighthouse": 0.3}
_MOON = (300, 118)
_MOONLIGHT = "#c8fff0"
_SHORE_WIDTH = 1320
_WATERLINE = 338


def _moon(easel: Easel) -> None:
    skies.stars(easel, 170, 70)
    easel.glow(_MOON, 330, "#40e0c0", 0.55)
    with easel.lit():
        easel.fill(ellipse(*_MOON, 50), _MOONLIGHT)
        for x, y, radius in ((-16, -14, 12), (18, 8, 15), (-10, 24, 7), (16, -26, 6)):
            easel.fill(ellipse(_MOON[0] + x, _MOON[1] + y, radius), "#88d8c8", 0.55)


SKY = backdrop.Sky("#020c1c", ((0.35, "#06283c"), (0.75, "#106068"), (1, "#58c0a8")), 300, _moon)
_CLOUDS = ((140, 170), (64, 210), (186, 130), (100, 150))


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("water", _water, Bounds(0, SHORE, SCREEN_WIDTH, FOOT))
    workshop.loop("glitter", water.glitter("#a0f0d8", 66, 105), bright=True)
    workshop.piece("lighthouse", _lighthouse, Bounds(-210, 141, 210, 312))
    spout = animate(_spout, Bounds(-42, -72, 42, 3), 8, density=PLAIN)
    workshop.loop("spout", Reel(spout + spout[:1] * 16, ticks=168), bright=True)
    workshop.piece("whale", _whale, Bounds(-201, 165, 165, _WATERLINE + 15))
    bank = [(y, reach, "#0c3444", "#308c88") for y, reach in _CLOUDS]
    return [
        backdrop.sky(workshop, SKY),
        backdrop.clouds(workshop, "cloud", bank, spacing=380, parallax=0.02, drift=-0.1),
        backdrop.tower(workshop, (250, 250), 300, 0.95, Grade((0.3, 0.7, 0.6), "#104850", 0.4)),
        workshop.strip("shore", _shore, Bounds(0, 156, _SHORE_WIDTH, 300), 0.06),
        layer("water", [("water", 0)], 0.06, period=SCREEN_WIDTH),
        layer("glitter", [("glitter", _MOON[0], SHORE + 4)], 0),
        layer("lighthouse", [("lighthouse", 820)], 0.14, period=2400),
        sea.fog(workshop, "mist", "#90f0d8", 284, 0.2, -0.22),
        layer("whale", [("whale", 700)], 0.3, period=1900, drift=0.16),
    ]


def _shore(easel: Easel) -> None:
    with easel.wrapped(_SHORE_WIDTH), easel.at((0, SHORE), stretch=(1, 1.4)):
        for x in (0, 440, 880):
            with easel.at((x, 0)):
                skies.skyline(easel, 440, 0, 30, "#0c3c48")
    for x in (560, 650):
        cranes.far_crane(easel, (x, SHORE), 0.42, "#082c38")
    with easel.lit():
        neon(easel, fitted("X-CORP", (150, 196), 15, 70), "#8cff7a")


def _water(easel: Easel) -> None:
    depths = linear((0, SHORE), (0, 390), (0, "#288880"), (0.3, "#0c4858"), (1, "#041828"))
    easel.wash(depths, blend="SrcOver")
    with easel.wrapped(SCREEN_WIDTH):
        for x, y in ground.scatter(easel, Bounds(0, SHORE + 2, SCREEN_WIDTH, 400), 260):
            half = easel.between(4, 12) * (1 + (y - SHORE) / 40)
            tint = easel.random.choice(("#68d8c0", NIGHT, NIGHT))
            easel.brush([(x - half, y), (x + half, y)], 1 + (y - SHORE) / 70, tint, 0.35)


def _lighthouse(easel: Easel) -> None:
    with easel.at((0, 304)):
        shaft = "M-17,-10 L-10,-112 10,-112 17,-10Z"
        easel.block(shaft, "#d8e0d8")
        with easel.inside(shaft):
            for y in (-92, -54):
                easel.fill(rectangle(-20, y, 40, 19), "#c84048")
            easel.fill(rectangle(5, -112, 14, 110), NIGHT, 0.35)
        easel.block("M-13,-128 L0,-141 13,-128Z", "#c84048")
        easel.box(-15, -115, 30, 4, "#203040")
        easel.block("M-70,4 L-48,-10 -20,-16 24,-14 52,-6 74,4Z", "#183038")
        with easel.lit():
            for way in (-1, 1):
                beam = linear((0, 0), (way * 205, 0), (0, "#fff0b0", 0.7), (1, "#fff0b0", 0))
                easel.fill([(0, -121), (way * 205, -146), (way * 205, -100)], beam)
            easel.box(-8, -128, 16, 13, "#fff8d0")


def _whale(easel: Easel) -> None:
    """She has carried containers for years, and nobody has ever asked her how she is."""
    with easel.at((0, _WATERLINE)):
        for x, tier, color in ((-84, 0, 0), (-22, 0, 2), (-54, 1, 3)):
            containers.side(easel, x, -72 - 27 * tier, (60, 27), containers.LIVERIES[color])
        notice(easel, "LONG LOAD", (-24, -136), (62, 15), "#f0d060")
        body = (
            "M-128,2 Q-158,-24 -160,-62 Q-190,-68 -196,-98 Q-168,-96 -154,-80 Q-144,-100 -118,-102"
            " Q-120,-72 -142,-62 Q-134,-40 -112,-50 Q-90,-76 -30,-74 L70,-78 Q148,-80 152,2Z"
        )
        easel.block(body, "#7088d8", 1.4)
        with easel.inside(body):
            easel.fill("M20,4 Q60,-22 156,-24 L156,4Z", "#d0dcf0")
            easel.rim_light(body, "#c0f0f8", (1, 3))
            for x in (-58, 8):
                easel.fill(rectangle(x, -80, 6, 84), "#584030")
        easel.brush("M66,-30 Q76,-18 152,-24", 1.8, ends=(0.6, 1))
        easel.block(ellipse(88, -44, 8), WHITE)
        easel.fill(ellipse(91, -42, 3.4), NIGHT)
        easel.block("M79,-45 Q86,-58 97,-46Z", "#5868b8")
        easel.block("M96,-74 L92,-92 Q108,-98 126,-88 L120,-68Z", "#f0f0f0")
        easel.brush("M94,-75 L132,-66", 4, NIGHT, ends=(1, 0.6))
        easel.fill("M-150,0 Q0,-5 162,0 Q0,26 -150,0Z", "#083040", 0.7)
        for x in range(-140, 160, 30):
            easel.brush(f"M{x - 18},3 Q{x},-6 {x + 18},3", 3, "#c8fff0", 0.8)
        easel.attach("spout", (62, -80))


def _spout(easel: Easel, progress: float) -> None:
    height = 62 * math.sin(math.pi * min(0.8, progress))
    for way in (-1, -0.4, 0.4, 1) if progress else ():
        tip = f"{way * (10 + 28 * progress):.1f},{-height * (1 - 0.3 * abs(way)):.1f}"
        easel.brush(f"M0,0 Q{way * 3},{-height - 8:.1f} {tip}", 4, _MOONLIGHT, 1 - progress**2)
