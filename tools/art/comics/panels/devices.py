"""The comic artist's devices: dots, rays, speed lines and light. All sizes are in pixels."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

import numpy as np
import skia

from tools.art.ink.color import INK, WHITE, Color, Tone, linear, radial
from tools.art.ink.geometry import Path, Point, Region, ellipse, rotated, shifted, vector
from tools.art.ink.lettering import inscribe, text_path
from tools.art.ink.pen import Pen
from tools.art.props.effects.emblems import arc, faceted_star
from tools.art.rig.smears import WATER

WIDTH, HEIGHT = 1280, 720
CENTRE = (WIDTH / 2, HEIGHT / 2)
BEYOND = 1700
"""Far enough from any point of a panel to be outside it."""

DOT_PITCH = 13

Density = Callable[[float, float], float]
"""How much of the paper the dots cover at x and y, from 0 to 1."""


def solid(pen: Pen, region: Region, tone: Tone, depth: float = 7) -> Path:
    """A piece of furniture, inked about as heavily as a figure in the middle distance."""
    return pen.shape(region, tone, depth, weight=2.4)


@contextmanager
def camera(pen: Pen, tilt: float, zoom: float = 1) -> Iterator[None]:
    """Tilt and enlarge about the middle of the panel."""
    with pen.at(CENTRE, tilt, stretch=(zoom, zoom)), pen.at(-vector(*CENTRE)):
        yield


def away_from(centre: Point, clear: float, full: float) -> Density:
    return lambda x, y: (math.hypot(x - centre[0], y - centre[1]) - clear) / (full - clear)


def halftone(pen: Pen, density: Density, color: Color, alpha: float = 1) -> None:
    dots = skia.Path()
    for row, y in enumerate(np.arange(-80, HEIGHT + 80, DOT_PITCH / 2)):
        for x in np.arange(row % 2 * DOT_PITCH / 2 - 80, WIDTH + 80, DOT_PITCH):
            if (cover := min(1, density(x, y))) > 0.08:
                dots.addCircle(x, y, cover * DOT_PITCH * 0.4)
    pen.fill(dots, color, alpha)


def rays(pen: Pen, centre: Point, color: Color, alpha: float, count: int = 18) -> None:
    fading = radial((0, 0), 720, (0.3, color), (1, color, 0))
    with pen.at(centre):
        for turn in np.linspace(5, 365, count, endpoint=False):
            edges = (rotated((BEYOND, 0), turn + side * 180 / count) for side in (0, 1))
            pen.fill([(0, 0), *edges], fading, alpha)


def focus_lines(pen: Pen, centre: Point, clear: float, color: Color, alpha: float = 1) -> None:
    """Needles that rush in on `centre` and stop at least `clear` short of it."""
    chance = Random(1)
    for turn in range(0, 360, 4):
        with pen.at(centre, turn + chance.uniform(-2, 2)):
            tip, butt = clear * chance.uniform(1, 1.6), chance.uniform(4, 20)
            pen.fill([(tip, 0), (BEYOND, -butt), (BEYOND, butt)], color, alpha)


def speed_lines(pen: Pen, count: int, color: Color, alpha: float) -> None:
    chance = Random(count)
    for _ in range(count):
        x, y = chance.uniform(-300, WIDTH), chance.uniform(-60, HEIGHT + 60)
        streak = [(x, y), (x + chance.uniform(260, 760), y)]
        pen.brush(streak, chance.uniform(1.5, 6), color, alpha)


def vignette(pen: Pen, centre: Point, alpha: float) -> None:
    """It darkens only what is drawn, so a figure on a clear page matches its backdrop."""
    pen.wash(radial(centre, 980, (0.35, INK, 0), (1, INK, alpha)))


def contact_shadow(pen: Pen, centre: Point, radius: float) -> None:
    pen.fill(ellipse(centre[0], centre[1], radius, radius / 8), INK, 0.45)


def sweat(pen: Pen, head: Point, distance: float, *headings: float) -> None:
    for turn in headings:
        with pen.at(head, turn), pen.at((distance, 0)):
            pen.shape("M-20,0 Q4,-13 13,-7 Q19,0 13,7 Q4,13 -20,0Z", WATER, 3, 2)


def orbiting_star(pen: Pen, radius: float, flatten: float, turn: float, size: float) -> None:
    """A star `turn` degrees round its orbit of the origin, with a quarter of it as a trail."""
    orbit = arc(radius, turn - 90, turn) * (1, flatten)
    pen.brush(orbit, 6, "#fff3b0", 0.9, ends=(0, 1))
    with pen.at(orbit[-1], turn):
        faceted_star(pen, size, ink=3)


def headline(
    pen: Pen, text: str, place: Point, turn: float, size: int, tone: Tone, width: int
) -> None:
    """Words in the style of a `sound`, which the game writes."""
    with pen.at(place, turn):
        inscribe(
            pen, text, (0, 0), size, tone.light,
            room=(width, size * 0.8), ink=size // 10, fade_to=tone.base, halo=WHITE,
        )  # fmt: skip


def sound(pen: Pen, word: str, place: Point, turn: float, size: float, tone: Tone) -> None:
    """A sound effect whose letters jostle and swell to `size`."""
    sizes = np.linspace(0.72 * size, size, len(word))
    widths = [
        max(text_path(glyph, size=each).getBounds().width() * 0.9, each / 5) + each * 0.05
        for glyph, each in zip(word, sizes, strict=True)
    ]
    centres = np.cumsum(widths) - np.array(widths) / 2 - sum(widths) / 2
    glyphs = [
        text_path(glyph, (x, size * 0.04 * (-1) ** index), each)
        for index, (glyph, x, each) in enumerate(zip(word, centres, sizes, strict=True))
    ]
    sheen = linear(
        (0, -size / 3), (0, size / 3), (0, tone.light), (0.45, tone.base), (1, tone.shadow)
    )
    with pen.at(place, turn):
        for width, color in ((0.24, WHITE), (0.16, INK)):
            for glyph in glyphs:
                for drop in (0, 0.03, 0.06):
                    pen.stroke(shifted(glyph, (size * drop / 2, size * drop)), size * width, color)
        for glyph in glyphs:
            pen.stroke(glyph, size * 0.07)
            pen.fill(glyph, sheen)
