"""A sunset that has not finished loading, hills of few polygons, and islands that have let go."""

from functools import partial
from itertools import pairwise

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, points, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Props, Workshop, layer, skirt
from tools.art.settings.cyberspace.grid import HORIZON
from tools.art.settings.cyberspace.wire import checkered, cuboid, facet, gem, wire
from tools.art.settings.memory_lane.decay import PHOSPHOR

ZENITH = "#060c24"

_SUN, _SUN_RADIUS = (600, 214), 132
_HILLS = 900
_FAR_WIRE, _HILL_WIRE = "#209078", "#28507c"


def layers(workshop: Workshop) -> list[Layer]:
    stops = (0.45, "#0c3048"), (0.8, "#187870"), (1, "#58d8a0")
    islands: Props = {
        "cottage": (partial(_island, y=128, turn=-9, house=True), (130, 1340)),
        "copse": (partial(_island, y=84, turn=7, house=False), (470,)),
        "upturned": (partial(_island, y=96, turn=168, house=True), (930,)),
    }
    return [
        backdrop.sky(workshop, backdrop.Sky(ZENITH, stops, HORIZON + 3, _heavens)),
        workshop.strip("hills", _hills, Bounds(0, 246, _HILLS, HORIZON + skirt(0.12, 1)), 0.12),
        layer(
            "islands",
            workshop.props(islands, Bounds(-90, 15, 90, 210)),
            0.28,
            period=1620,
            drift=0.04,
        ),
    ]


def _heavens(easel: Easel) -> None:
    for x in range(-480, SCREEN_WIDTH + 481, 96):
        easel.stroke(
            f"M{480 + (x - 480) * 0.45},0 Q{x},120 {x},{HORIZON}", 1, PHOSPHOR, 0.09, closed=False
        )
    for y in range(30, HORIZON, 52):
        easel.stroke(f"M0,{y + 26} Q480,{y - 26} 960,{y + 26}", 1, PHOSPHOR, 0.09, closed=False)
    for index in range(60):
        place = easel.between(0, SCREEN_WIDTH), easel.between(20, 240)
        easel.fill(rectangle(*place, 2, 2), "#c0fff0", easel.between(0.2, 0.8))
        if index < 5:
            easel.attach("twinkle", (place[0] * 0.4, place[1] * 0.6))
    _sun(easel)
    with easel.lit():
        checkered(
            easel, "M180,60 L276,60 276,84 300,84 300,120 228,120 228,96 180,96Z", 12, "#701878"
        )
        easel.fill(fitted("cloud.png not found", (244, 134), 11, 130, "reading"), "#a860b0")


def _sun(easel: Easel) -> None:
    x, y = _SUN
    easel.glow(_SUN, 320, "#ff48a8", 0.55)
    fire = linear(
        (0, y - _SUN_RADIUS), (0, y + 90), (0, "#ffe070"), (0.5, "#ff7878"), (1, "#c02898")
    )
    with easel.lit():
        for index, top in enumerate(range(y - _SUN_RADIUS, y + _SUN_RADIUS, 12)):
            slip = {4: 16, 5: 7, 9: -22, 13: 12}.get(index, 0)
            with easel.inside(rectangle(0, top, SCREEN_WIDTH, 12.4 - max(0, index - 5) * 0.7)):
                easel.fill(ellipse(x + slip, y, _SUN_RADIUS), fire)
    easel.shine(_SUN, 640, "#ff70b0", strength=0.3)


def _hills(easel: Easel) -> None:
    xs = range(0, _HILLS + 1, 50)
    heights = [
        easel.between(0.25, 1) * (0.6 + 0.4 * np.sin(x / _HILLS * 4 * np.pi)) for x in xs[1:]
    ]
    rows = [
        points(
            [
                (x + row % 2 * 25, foot - height * tall)
                for x, height in zip(xs, [heights[-1], *heights], strict=True)
            ]
        )
        for row, (foot, tall) in enumerate(((366, 120), (388, 66), (410, 20), (480, 0)))
    ]
    with easel.wrapped(_HILLS):
        for upper, lower in pairwise(rows):
            for n in range(len(xs) - 1):
                facet(
                    easel, [upper[n], upper[n + 1], lower[n]], _HILL_WIRE, easel.between(0.6, 0.85)
                )
                facet(
                    easel,
                    [upper[n + 1], lower[n + 1], lower[n]],
                    _HILL_WIRE,
                    easel.between(0.45, 0.6),
                )


def _island(easel: Easel, y: float, turn: float, *, house: bool) -> None:
    with easel.at((0, y), turn):
        for left, right, tip in ((-58, -14, (-26, 34)), (14, 58, (30, 28)), (-28, 28, (2, 58))):
            facet(easel, [(left, 0), (right, 0), tip], _FAR_WIRE, 0.24)
        facet(easel, [(-58, 0), (-42, -9), (66, -9), (58, 0)], _FAR_WIRE, 0.6)
        for x in (42,) if house else (-30, 4, 36):
            wire(easel, [(x, -5), (x, -26)], _FAR_WIRE, 2.4)
            gem(easel, (x, -easel.between(32, 42)), 15, "#c048b0" if x == 4 else _FAR_WIRE, 6)
        if house:
            cuboid(easel, (-40, -34, 50, 30), _FAR_WIRE)
            facet(easel, [(-46, -34), (-15, -58), (16, -34)], _FAR_WIRE, 0.4)
            with easel.lit():
                for x in (-32, -8):
                    easel.fill(rectangle(x, -26, 10, 11), "#ffc868")
