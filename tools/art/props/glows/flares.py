"""Light that the game adds to the picture. It is drawn on black, and centred on its origin."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import cos, pi
from random import Random

from tools.art.ink.color import WHITE, Color, radial
from tools.art.ink.geometry import ellipse, points
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.timing import around
from tools.art.sheet import Reel

_BLACK = "#000000"
_LAMPLIGHT = "#fff0cd"
_FADES = (1, 0.78, 0.48, 0.2)
_SPREAD = (0.86, 0.96, 1, 1)
_RAY_LENGTHS = (0.5, 0.75), (0.85, 1)
_POOL_RADIUS, _POOL_FLATTEN = 190, 0.2
_LANTERN_RADIUS = 160


@dataclass(frozen=True)
class Flare:
    """A glow, and rays that break away from it as it fades."""

    seed: int
    radius: int
    halo: int
    """The radius of its glow, which is small for a flare that may come often."""
    ray_count: int
    glow: Color
    rays: Color

    def draw(self, step: int, pen: Pen) -> None:
        fade, chance = _FADES[step], Random(self.seed)
        pen.glow((0, 0), self.halo, self.glow, fade)
        pen.glow((0, 0), self.halo * 0.45, self.rays, 0.8 * fade**2)
        for index in range(self.ray_count):
            turn = (index + chance.uniform(-0.35, 0.35)) * 360 / self.ray_count
            reach = self.radius * _SPREAD[step] * chance.uniform(*_RAY_LENGTHS[index % 2])
            root, girth = reach * 0.14 * step, self.radius * chance.uniform(0.007, 0.018)
            ray = points([(root, 0), (reach * 0.55, girth), (reach, 0), (reach * 0.55, -girth)])
            light = radial((0, 0), reach, (0, WHITE), (0.45, self.rays, 0.75), (1, self.glow, 0))
            with pen.at((0, 0), turn):
                pen.fill(ray, light, fade, blur=0.5, blend="Screen")

    def reel(self) -> Reel:
        steps = (partial(self.draw, step) for step in range(len(_FADES)))
        return Reel([_on_black(step, around(self.radius)) for step in steps])


def _pool(pen: Pen) -> None:
    pen.glow((0, 0), _POOL_RADIUS, WHITE, 1, flatten=_POOL_FLATTEN)


def _lantern(pen: Pen) -> None:
    """The light round someone in the dark."""
    rings = (ring / 16 for ring in range(17))
    stops = [(out, _LAMPLIGHT, min(1, 0.65 * (1 + cos(pi * out)))) for out in rings]
    pen.fill(ellipse(0, 0, _LANTERN_RADIUS), radial((0, 0), _LANTERN_RADIUS, *stops))


def _on_black(draw: Callable[[Pen], None], bounds: Bounds) -> Picture:
    def backed(pen: Pen) -> None:
        pen.wash(_BLACK, blend="SrcOver")
        draw(pen)

    return render(backed, bounds, density=1)


def clips() -> dict[str, Reel | Picture]:
    depth = _POOL_RADIUS * _POOL_FLATTEN
    return {
        "flare_light": Flare(1, 124, 90, 12, "#ff8c18", "#ffc860").reel(),
        "flare_heavy": Flare(2, 216, 210, 26, "#ff7410", "#ffb850").reel(),
        "flare_hurt": Flare(3, 124, 96, 14, "#ff2850", "#ffa0b0").reel(),
        "flare_guard": Flare(4, 104, 84, 8, "#20b8d0", "#b0fff0").reel(),
        "pool": _on_black(_pool, Bounds(-_POOL_RADIUS, -depth, _POOL_RADIUS, depth)),
        "lantern": _on_black(_lantern, around(_LANTERN_RADIUS)),
    }
