"""What is delivered on the Superhighway: parcels, crates and a spare tyre."""

from collections.abc import Callable
from functools import partial
from random import Random

from tools.art.cast.courier.parcel import CARDBOARD, parcel
from tools.art.cast.road_hog.cargo import ticking_crate, tyre
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rotated, star, union
from tools.art.ink.palette import GOLD, IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, render
from tools.art.props.effects.materials import ORANGE, WOOD, inked
from tools.art.props.effects.timing import film, slowing
from tools.art.reactions.accents import quiver
from tools.art.rig.smears import speed_lines
from tools.art.sheet import Reel, write_sheet

FUSE_TICKS, BURST_TICKS = 90, 14
"""As in the rules, so that the clock runs out as it bursts."""
_DIAL_STEPS, _RINGS_FROM = 6, 4
_SHAKES_A_STEP = 6
_TYRE_RADIUS = 24


def bake() -> None:
    room = Bounds(-190, -230, 190, 30)
    write_sheet(
        "missiles_highway",
        {
            "parcel": _ticking(parcel),
            "cargo": _ticking(ticking_crate),
            "parcel_burst": film(partial(burst, shards=CARDBOARD), room, BURST_TICKS, 2, BROAD),
            "cargo_burst": film(partial(burst, shards=WOOD), room, BURST_TICKS, 2, BROAD),
            "spare_tyre": film(_rolling, Bounds(-90, -60, 40, 10), 6, hold=2),
        },
    )


def _ticking(thing: Callable[[Pen, float], None]) -> Reel:
    """Its dial fills, and toward the end it rings and rocks."""

    def draw(pen: Pen, step: int, rock: int) -> None:
        if rock:
            pen.glow((0, -34), 66, RED.base, 0.7, blend="SrcOver")
            quiver((0, -44), 52 + 3 * rock, (-150, -30))(pen)
        with pen.at((0, -3 * abs(rock)), 7 * rock):
            inked(lambda pen: thing(pen, (step + 0.6) / _DIAL_STEPS))(pen)

    pictures = []
    for step in range(_DIAL_STEPS):
        rocks = (0,) if step < _RINGS_FROM else (-1, 1)
        drawn = [render(partial(draw, step=step, rock=e), Bounds(-70, -104, 70, 36)) for e in rocks]
        pictures += drawn * (_SHAKES_A_STEP // len(rocks))
    return Reel(pictures, FUSE_TICKS)


def burst(pen: Pen, tick: float, shards: Tone) -> None:
    """A bang, and then a cloud of packing chips."""
    age, chance = (tick + 2) / BURST_TICKS, Random("chips")
    spread = slowing(age)
    for heading in range(-190, 11, 25):
        x, y = rotated((118 * spread * chance.uniform(0.8, 1), 0), heading)
        size = chance.uniform(26, 38) * min(1, 2.6 * (1.12 - age))
        lobes = (rotated((size / 2, 0), turn) for turn in (0, 120, 240))
        cloud = union(*(ellipse(across, down, size * 0.6) for across, down in lobes))
        with pen.at((x, min(y - 30, -size * 0.7)), heading):
            pen.shape(cloud, ORANGE if age < 0.3 else IVORY, size / 4, 0.9)
    if age < 0.75:
        size = 130 * spread * (1.25 - age)
        pen.shape(
            star(0, -62, size, size * 0.55, 9, 40 * age), Tone(GOLD.base, ORANGE.base, WHITE), 7
        )
        pen.fill(star(0, -62, size * 0.6, size * 0.34, 9, 40 * age), WHITE)
    for index in range(16):
        x, y = rotated((chance.uniform(100, 172) * spread, 0), chance.uniform(-185, 5))
        with pen.at((x, y - 34 + 22 * age**2), chance.uniform(0, 360) + 300 * age):
            if index % 2:
                pen.shape(rectangle(-12, -5, 24, 10), shards, 2, 0.8)
            else:
                pen.shape(
                    "M-8,-4 Q-3,-9 1,-3 Q4,0 8,-2 L8,4 Q3,9 -1,3 Q-4,0 -8,2Z", IVORY, 1.5, 0.7
                )


def _rolling(pen: Pen, tick: float) -> None:
    speed_lines("M-84,-38 L-30,-38", "M-76,-14 L-32,-14", width=3)(pen)
    with pen.at((0, -_TYRE_RADIUS)):
        inked(lambda pen: tyre(pen, _TYRE_RADIUS, 12 * tick))(pen)
