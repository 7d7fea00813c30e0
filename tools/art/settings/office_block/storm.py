"""The view from every window: thunderclouds, rooftops, rain, and Dr. X's tower next door."""

import math
from functools import partial

import numpy as np
from msgspec.structs import replace

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear, mix
from tools.art.ink.geometry import Point, ellipse, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, landmarks
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Workshop, animate, layer, paint
from tools.art.settings.roadworks import weather
from tools.art.sheet import Reel

VENOM = "#8cff7a"
FLASH = "#c4d4ff"
TOWER_WALL = "#151434"
TOWER_SCALE = 2.7
CLOUDS = (
    (96, 210, "#222650", "#5a6aa8"),
    (170, 170, "#2c3866", "#6890b8"),
    (50, 240, "#1c1e46", "#505c9c"),
    (140, 200, "#263060", "#6480b4"),
)
STRIKE_TICKS = 612
STRIKE = (1, 0.8, 0.5, 0.2)
"""A bolt fades without flickering, and the sky then stays dark for the rest of `STRIKE_TICKS`."""


def layers(workshop: Workshop, top: float, foot: float, sign: Point) -> list[Layer]:
    """It covers the screen from `top` to `foot`. The tower's X is at `sign` on the last screen."""
    workshop.piece("sky", partial(_sky, foot=foot), Bounds(0, top, SCREEN_WIDTH, foot))
    workshop.glow("lightning", _lightning())
    workshop.glow("tower_sign", Reel(animate(_sign, Bounds(-93, -93, 93, 93), 8), ticks=128))
    workshop.piece("tower", partial(_tower, y=sign[1]), Bounds(-126, top, 126, foot))

    def city(name: str, rise: float, color: Color, parallax: float) -> Layer:
        draw = partial(_rooftops, foot=foot, rise=rise, color=color)
        return workshop.strip(name, draw, Bounds(0, foot - rise - 24, 1200, foot), parallax)

    return [
        layer("sky", [("sky", 0)], 0),
        layer("lightning", [("lightning", x, 60) for x in (150, 850, 420)], 0.02, period=1200),
        backdrop.clouds(
            workshop,
            "cloud",
            CLOUDS,
            spacing=390,
            parallax=0.03,
            drift=-0.3,
            shape=weather.raincloud,
        ),
        city("far_city", 102, "#30487c", 0.05),
        layer("tower", [("tower", sign[0])], 0.07, anchor="end"),
        city("near_city", 60, "#1c2654", 0.14),
        replace(weather.far_rain(workshop), parallax=0.25),
    ]


def _sky(easel: Easel, foot: float) -> None:
    stops = ((0, "#141438"), (0.45, "#2c3870"), (0.8, "#48709c"), (1, "#68a0b0"))
    easel.wash(linear((0, -60), (0, foot), *stops), blend="SrcOver")


def _rooftops(easel: Easel, foot: float, rise: float, color: Color) -> None:
    with easel.wrapped(1200):
        for x in range(0, 1200, 40):
            width, top = easel.between(36, 58), foot - rise * easel.between(0.3, 1)
            easel.box(x, top, width, rise + 3, color, 0)
            easel.box(x + width - 2, top, 2, rise, mix(color, FLASH, 0.18), 0)
            easel.box(
                x + 8, top - easel.between(0, 20), easel.random.choice((1.5, 14)), 22, color, 0
            )
            for y in np.arange(top + 6, foot, 9):
                for across in np.arange(5, width - 8, 8):
                    if easel.random.random() < 0.24:
                        easel.fill(
                            rectangle(x + across, y, 4, 4), "#ffd890", easel.between(0.2, 0.7)
                        )


def _tower(easel: Easel, y: float) -> None:
    with easel.at((0, y - landmarks.TOWER_SIGN[1] * TOWER_SCALE), scale=TOWER_SCALE):
        easel.fill(landmarks.TOWER, TOWER_WALL)
        with easel.inside(landmarks.TOWER):
            easel.fill("M4,-116 L11,-116 17,-54 44,24 17,24 7,-54Z", "#26285a")
            easel.fill("M14,-152 L31,-146 27,-128 11,-116 4,-116 16,-130Z", "#26285a")
            for level in range(-108, 0, 5):
                easel.line((-40, level + 3.4), (40, level + 3.4), 0.5, "#343870")
                for across in range(-25, 25, 4):
                    lit = easel.random.choice((0.1, 0.1, 0.35, 0.8))
                    easel.fill(rectangle(across, level, 2.4, 2), VENOM, lit)
            for level in (-113, -57):
                easel.box(-30, level, 60, 3, "#404888", 0)
        easel.rim_light(landmarks.TOWER, "#88a8e0", (-0.8, 0.4))
        easel.fill(ellipse(0, -137, 15), "#0c2420")
        easel.stroke(ellipse(0, -137, 15), 1, "#3c9858")
        easel.attach("tower_sign", landmarks.TOWER_SIGN)
    neon(easel, fitted("X-CORP", (0, y + 50), 13, 60), VENOM)


def _sign(easel: Easel, progress: float) -> None:
    easel.glow((0, 0), 90, VENOM, 0.4 + 0.3 * math.sin(progress * math.pi) ** 2)
    with easel.at((0, 0), stretch=(TOWER_SCALE, TOWER_SCALE)):
        landmarks.tower_sign(easel, "#d4ffa0")


def _lightning() -> Reel:
    def draw(easel: Easel, strength: float) -> None:
        easel.glow((0, 60), 114, FLASH, 0.6 * strength)
        trunk = [(easel.between(-20, 20), y) for y in range(0, 250, 22)]
        for x, y in trunk[2:9:3]:
            side = easel.random.choice((-1, 1))
            fork = [(x + side * (step * 13 + step % 2 * 12), y + step * 14) for step in range(5)]
            easel.brush(fork, 2, FLASH, strength, ends=(1, 0))
        easel.stroke(trunk, 7, FLASH, 0.3 * strength, closed=False)
        easel.brush(trunk, 3.2, WHITE, strength, ends=(0.4, 0.3))

    bounds = Bounds(-114, -54, 114, 252)
    *strike, dark = (paint(partial(draw, strength=s), bounds, "bolt") for s in (*STRIKE, 0))
    return Reel(strike + [dark] * (STRIKE_TICKS // 6 - len(strike)), STRIKE_TICKS)
