"""The view from every window: thunderclouds, rooftops, rain, and Dr. X's tower next door.

With no GPU, whatever moves out here is repainted along with all the room in front of it. So the
clouds stand still, and rain shows only where the tower's sign lights it.
"""

import math
from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear, mix
from tools.art.ink.geometry import Point, ellipse, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground, landmarks
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.painting import PLAIN, SOFT
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Workshop, animate, layer, paint
from tools.art.settings.roadworks import weather
from tools.art.sheet import Reel

VENOM = "#8cff7a"
FLASH = "#c4d4ff"
TOWER_WALL = "#0a0a20"
TOWER_SCALE = 2.7
CLOUDS = (
    (700, 196, 190, "#1c3468", "#58a0c8"),
    (150, 176, 210, "#20346c", "#7888d0"),
    (440, 122, 230, "#18245c", "#5070b8"),
    (880, 84, 220, "#142450", "#40a098"),
    (110, 56, 240, "#141848", "#485098"),
    (560, 6, 260, "#101440", "#384888"),
)
"""Each one's x, y, reach, body and underside."""
DEPTHS = {"tower": 0.2}
"""The tower is kept sharp for its lettering."""
DOWNPOUR = Bounds(-171, -111, 171, 129)
DROPS, DROP_LENGTH, DROP_FALL = 150, 20, 110
STRIKE_TICKS = 612
STRIKE = (1, 0.8, 0.5, 0.2)
"""A bolt fades without flickering, and the sky then stays dark for the rest of `STRIKE_TICKS`."""


def layers(workshop: Workshop, top: float, foot: float, sign: Point) -> list[Layer]:
    """It covers the screen from `top` to `foot`. The tower's X is at `sign` on the last screen."""
    workshop.piece("sky", partial(_sky, foot=foot), Bounds(0, top, SCREEN_WIDTH, foot))
    workshop.glow("lightning", lightning())
    pulse = animate(_pulse, Bounds(-93, -93, 93, 93), 8, density=SOFT)
    workshop.glow("tower_pulse", Reel(pulse, ticks=128))
    rain = animate(_downpour, DOWNPOUR, 6, density=PLAIN)
    workshop.loop("downpour", Reel(rain, ticks=18), bright=True)
    workshop.piece("tower", partial(_tower, y=sign[1]), Bounds(-126, top, 126, foot))

    def city(name: str, rise: float, color: Color, parallax: float) -> Layer:
        draw = partial(_rooftops, foot=foot, rise=rise, color=color)
        return workshop.strip(name, draw, Bounds(0, foot - rise - 24, 1200, foot), parallax)

    return [
        layer("sky", [("sky", 0)], 0),
        layer("lightning", [("lightning", x, 60) for x in (150, 850, 420)], 0.02, period=1200),
        city("far_city", 102, "#28508c", 0.05),
        layer("tower", [("tower", sign[0])], 0.07, anchor="end"),
        city("near_city", 60, "#101c4c", 0.14),
    ]


def _sky(easel: Easel, foot: float) -> None:
    stops = ((0, "#0c0c30"), (0.45, "#182860"), (0.8, "#28609c"), (1, "#60b0c8"))
    easel.wash(linear((0, -60), (0, foot), *stops), blend="SrcOver")
    easel.glow((160, foot), 380, "#c050b0", 0.45, flatten=0.45)
    for x, y, reach, body, underside in CLOUDS:
        with easel.at((x, y)):
            weather.raincloud(easel, reach, body, underside)
    easel.glow((720, 140), 300, "#20b890", 0.35, flatten=0.7)


def _rooftops(easel: Easel, foot: float, rise: float, color: Color) -> None:
    with easel.wrapped(1200):
        for x in range(0, 1200, 40):
            width, top = easel.between(36, 58), foot - rise * easel.between(0.3, 1)
            easel.box(x, top, width, rise + 3, color, 0)
            easel.box(x + width - 2, top, 2, rise, mix(color, FLASH, 0.18), 0)
            easel.box(
                x + 8, top - easel.between(0, 20), easel.random.choice((1.5, 14)), 22, color, 0
            )
            lamp = easel.random.choice(("#ffc870", "#ffc870", "#80e0ff"))
            with easel.lit():
                for y in np.arange(top + 6, foot, 9):
                    for across in np.arange(5, min(width, 40) - 8, 8):
                        if easel.random.random() < 0.2:
                            pane = rectangle(x + across, y, 3.5, 4)
                            easel.fill(pane, lamp, easel.between(0.2, 0.85))


def _tower(easel: Easel, y: float) -> None:
    with easel.at((0, y - landmarks.TOWER_SIGN[1] * TOWER_SCALE), scale=TOWER_SCALE):
        easel.fill(landmarks.TOWER, TOWER_WALL)
        with easel.inside(landmarks.TOWER):
            easel.fill("M4,-116 L11,-116 17,-54 44,24 17,24 7,-54Z", "#181a40")
            easel.fill("M14,-152 L31,-146 27,-128 11,-116 4,-116 16,-130Z", "#181a40")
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
    with easel.lit():
        with easel.at((0, y), stretch=(TOWER_SCALE, TOWER_SCALE)):
            landmarks.tower_sign(easel, "#a8f878")
        neon(easel, fitted("X-CORP", (0, y + 50), 13, 60), VENOM)
    easel.spill((0, y), 80, VENOM, 0.3)
    for loop in ("tower_pulse", "downpour"):
        easel.attach(loop, (0, y))


def _pulse(easel: Easel, progress: float) -> None:
    easel.glow((0, 0), 90, VENOM, 0.2 + 0.22 * math.sin(progress * math.pi) ** 2)


def _downpour(easel: Easel, progress: float) -> None:
    """Each drop fades in and out on its way down, and is fainter the farther from the sign."""
    for x, y in ground.scatter(easel, DOWNPOUR, DROPS):
        age = (progress + easel.random.random()) % 1
        fallen = (age - 0.5) * DROP_FALL
        with easel.at((x - fallen * weather.LEAN, y + fallen)):
            away = math.hypot(x / DOWNPOUR.right, (y + fallen) / -DOWNPOUR.top)
            alpha = 0.7 * max(0, 1 - away**2) * math.sin(age * math.pi)
            drop = [(0, 0), (-DROP_LENGTH * weather.LEAN, DROP_LENGTH)]
            easel.brush(drop, 1.1, mix(VENOM, weather.RAIN, 0.7), alpha, ends=(0, 0.7))


def lightning() -> Reel:
    def draw(easel: Easel, strength: float) -> None:
        easel.glow((0, 84), 84, FLASH, 0.6 * strength)
        trunk = [(easel.between(-20, 20), y) for y in range(0, 250, 22)]
        for x, y in trunk[2:9:3]:
            side = easel.random.choice((-1, 1))
            fork = [(x + side * (step * 13 + step % 2 * 12), y + step * 14) for step in range(5)]
            easel.brush(fork, 2, FLASH, strength, ends=(1, 0))
        easel.stroke(trunk, 7, FLASH, 0.3 * strength, closed=False)
        easel.brush(trunk, 3.2, WHITE, strength, ends=(0.4, 0.3))

    bounds = Bounds(-84, -6, 84, 252)
    *strike, dark = (paint(partial(draw, strength=s), bounds, "bolt") for s in (*STRIKE, 0))
    return Reel(strike + [dark] * (STRIKE_TICKS // 6 - len(strike)), STRIKE_TICKS)
