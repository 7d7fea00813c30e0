"""Dust and shadows. Their origin is on the ground."""

from functools import partial
from typing import NamedTuple

from tools.art.ink.color import Tone, radial
from tools.art.ink.geometry import Points, ellipse, rectangle, union
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, PLAIN, Bounds, Picture, render
from tools.art.props.effects.materials import SHADE
from tools.art.props.effects.timing import film, keyed, slowing
from tools.art.sheet import Reel

DUST = Tone("#e6d2e4", "#a88cbc", "#fff4f0")
DUST_EDGE = "#5c4478"


class Puff(NamedTuple):
    """A ball of dust that drifts from `start` to `end`, and lasts a share of the cloud's life."""

    start: float
    end: float
    rise: float
    radius: float
    life: float = 1


STEP = (Puff(-2, -10, 3, 5.5, 0.75), Puff(-6, -22, 9, 8), Puff(-10, -33, 5, 5, 0.85))
LANDING = (
    Puff(6, 20, 4, 9, 0.55),
    Puff(20, 42, 8, 12, 0.7),
    Puff(34, 64, 14, 16, 0.85),
    Puff(48, 90, 24, 19),
    Puff(60, 112, 11, 13, 0.9),
    Puff(68, 132, 7, 7.5, 0.8),
    Puff(50, 110, 48, 5.5),
)
JUMP = (Puff(4, 18, 14, 9, 0.7), Puff(12, 38, 8, 11), Puff(22, 56, 4, 6.5, 0.85))
SKID = (
    Puff(8, -4, 3, 7, 0.55),
    Puff(2, -22, 10, 11, 0.75),
    Puff(-6, -46, 22, 15),
    Puff(-14, -72, 12, 10, 0.9),
    Puff(-12, -70, 42, 5),
)
GRIT = ((70, 44), (104, 58), (138, 34))
"""How far and how high each chip of grit flies."""


def cloud(pen: Pen, puffs: tuple[Puff, ...], life: float) -> None:
    balls: list[Points] = []
    for puff in puffs:
        age = life / puff.life
        if age < 1:
            radius = puff.radius * keyed(age, {0: 0.45, 0.2: 0.95, 0.45: 1, 0.75: 0.66, 1: 0.1})
            x = puff.start + (puff.end - puff.start) * slowing(age)
            y = -radius * 0.3 - puff.rise * (age + slowing(age)) / 2
            balls.append(ellipse(x, y, radius * 1.12, radius))
            balls.append(ellipse(x - radius * 0.7, y + radius * 0.35, radius * 0.62))
    if not balls:
        return
    with pen.layer(keyed(life, {0.5: 0.92, 1: 0.45})), pen.inside(rectangle(-200, -200, 400, 204)):
        pen.stroke(union(*balls), 2.4, DUST_EDGE, 0.7)
        for ball in balls:
            pen.shape(ball, DUST, (ball[:, 1].max() - ball[:, 1].min()) * 0.22, 0)


def _step(pen: Pen, tick: float) -> None:
    cloud(pen, STEP, tick / 18)


def _jump(pen: Pen, tick: float) -> None:
    for x, height in ((-16, 44), (0, 70), (15, 52)) if tick < 12 else ():
        top = height * slowing(tick / 10 + 0.2)
        pen.brush([(x, -top * tick / 13), (x * 0.7, -top)], 4 - tick / 4, DUST.light, 0.85)
    for side in (-1, 1):
        with pen.at((0, 0), stretch=(side, 1)):
            cloud(pen, JUMP, tick / 18)


def _skid(pen: Pen, tick: float) -> None:
    """Left behind by a foot that slides right."""
    cloud(pen, SKID, tick / 22)
    pen.brush([(-60, 2), (14, 2)], 3, DUST.light, keyed(tick, {0: 0.9, 14: 0}))


def _landing(pen: Pen, tick: float) -> None:
    life = tick / 28
    for side, pace in ((-1, 1.08), (1, 1)):
        with pen.at((0, 0), stretch=(side, 1)):
            cloud(pen, LANDING, life * pace)
            flight = life * pace * 1.4 + 0.1
            for reach, height in GRIT if flight < 1 else ():
                chip = ellipse(20 + reach * flight, -4 * height * flight * (1 - flight), 2.4, 1.8)
                pen.shape(chip, DUST, 0, 0.8)


def _shadow(pen: Pen, width: float, height: float) -> None:
    falloff = radial((0, 0), 1, (0, SHADE, 0.62), (0.65, SHADE, 0.5), (1, SHADE, 0))
    with pen.at((0, 0), stretch=(width / 2, height / 2)):
        pen.fill(ellipse(0, 0, 1), falloff)


def clips() -> dict[str, Reel | Picture]:
    shadows = {"shadow": (136, 24), "shadow_wide": (216, 26), "shadow_small": (58, 13)}
    return {
        "dust_step": film(_step, Bounds(-50, -30, 20, 8), 18, hold=2, density=BROAD),
        "dust_jump": film(_jump, Bounds(-76, -76, 76, 8), 18, hold=2, density=BROAD),
        "dust_skid": film(_skid, Bounds(-96, -60, 28, 8), 22, hold=2, density=BROAD),
        "dust_land": film(_landing, Bounds(-170, -70, 170, 8), 28, hold=2, density=BROAD),
        **{
            name: render(
                partial(_shadow, width=width, height=height),
                Bounds(-110, -14, 110, 14),
                density=PLAIN,
            )
            for name, (width, height) in shadows.items()
        },
    }
