"""The far layers that most settings have: sky, clouds, Dr. X's tower and birds."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, Stop, linear
from tools.art.ink.geometry import Point
from tools.art.ink.picture import Bounds
from tools.art.scenery import landmarks, skies, wildlife
from tools.art.scenery.easel import SCREEN_WIDTH, Easel, Wash
from tools.art.scenery.workshop import Draw, Spot, Workshop, animate, layer
from tools.art.sheet import Reel

ZENITH_FADE = 45


class Sky(NamedTuple):
    zenith: Color
    """The colour at the top of the screen and above. Pass it to `Workshop.write` too."""
    stops: tuple[Stop, ...]
    """The rest of the way down, with 1 at `foot`."""
    foot: float
    lights: Draw
    """The sun, moon or stars."""


def add_twinkle(workshop: Workshop) -> None:
    """The loop `twinkle`, which a sky attaches for each of its brightest stars."""
    workshop.loop(
        "twinkle", Reel(animate(skies.twinkle, Bounds(-6, -6, 6, 6), 16), ticks=200), bright=True
    )


def sky(workshop: Workshop, look: Sky) -> Layer:
    def draw(easel: Easel) -> None:
        easel.wash(linear((0, 0), (0, look.foot), (0, look.zenith), *look.stops), blend="SrcOver")
        look.lights(easel)
        easel.wash(linear((0, 0), (0, ZENITH_FADE), (0, look.zenith), (1, look.zenith, 0)))

    add_twinkle(workshop)
    workshop.piece("sky", draw, Bounds(0, 0, SCREEN_WIDTH, look.foot))
    return layer("sky", [("sky", 0)], 0)


def clouds(
    workshop: Workshop,
    name: str,
    bank: Sequence[tuple[int, int, Color, Color]],
    *,
    spacing: float,
    parallax: float,
    drift: float,
    shape: Callable[[Easel, float, Color, Color], None] = skies.cloud,
) -> Layer:
    """`bank` has each cloud's height on the screen, reach, body and underside."""

    def draw(easel: Easel, index: int) -> None:
        shape(easel, *bank[index][1:])

    spots: list[Spot] = []
    for index, (y, reach, _, _) in enumerate(bank):
        bounds = Bounds(-reach * 1.3, -96, reach * 1.3, 36)
        workshop.piece(f"{name}_{index}", partial(draw, index=index), bounds)
        spots.append((f"{name}_{index}", 330 + index * spacing, y))
    return layer(name, spots, parallax, period=spacing * len(bank), drift=drift)


def tower(
    workshop: Workshop, place: Point, foot: float, scale: float = 1, wash: Wash = None
) -> Layer:
    """Dr. X's tower, standing at `place` on the last screen and cut off at the height `foot`."""

    def draw(easel: Easel) -> None:
        with easel.at((0, place[1]), scale=scale):
            easel.fill(landmarks.TOWER, landmarks.TOWER_WALL)
            easel.fill("M4,-116 L11,-116 17,-54 36,0 44,24 17,24 7,-54Z", "#381c52")
            easel.brush("M-35,0 L-16,-54 -10,-116", 1.6 * scale, landmarks.TOWER_RIM)
            easel.brush("M35,0 L16,-54 10,-116", 1.6 * scale, landmarks.TOWER_RIM)
            with easel.lit():
                for window in landmarks.TOWER_WINDOWS:
                    easel.fill(window, "#9dff8a", 0.7)
            easel.attach("tower_pulse", landmarks.TOWER_SIGN)

    def pulse(easel: Easel, progress: float) -> None:
        swell = math.sin(progress * math.pi) ** 2
        with easel.at((0, 0), stretch=(scale, scale)):
            easel.glow((0, 0), 34 + 16 * swell, "#70ff70", 0.4 + 0.35 * swell)
            landmarks.tower_sign(easel, "#c4ff8a")
            easel.glow((0, -56), 6, "#ff5060", 1 - swell)

    workshop.piece(
        "tower", draw, Bounds(-60 * scale, place[1] - 216 * scale, 60 * scale, foot), wash
    )
    halo = Bounds(*(edge * scale for edge in (-51, -63, 51, 51)))
    workshop.glow("tower_pulse", Reel(animate(pulse, halo, 16), ticks=128))
    return layer("tower", [("tower", place[0])], 0.026, anchor="end")


def birds(workshop: Workshop, color: Color) -> Layer:
    workshop.loop("bird", wildlife.flying_bird(color))
    random = Random("flocks")
    spots = [
        ("bird", x + rank * 19 + random.uniform(-5, 5), y + rank * (7 if rank % 2 else -4))
        for x, y, count in ((900, 112, 5), (1900, 140, 3))
        for rank in range(count)
    ]
    return layer("birds", spots, 0.15, period=2300, drift=-0.5)
