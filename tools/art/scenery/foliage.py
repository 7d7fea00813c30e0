"""Leaves, bushes, trees and grass."""

import math
from typing import NamedTuple

import numpy as np
import skia

from tools.art.ink.color import Color
from tools.art.ink.geometry import Path, Point, points, shifted
from tools.art.scenery.easel import Easel


class Leaves(NamedTuple):
    deep: Color
    shadow: Color
    base: Color
    light: Color


EVERGREEN = Leaves("#1c2142", "#22385a", "#2f5a66", "#6a8a66")
AUTUMN = Leaves("#3a1f4a", "#64294f", "#a3424f", "#ee8551")
AMBER = Leaves("#3e2646", "#74404a", "#b8703f", "#f4b458")
PLUM = Leaves("#271c4a", "#42286a", "#6c3a80", "#c8648e")
FALLEN = ("#c8603e", "#e0944a", "#8c3a48")
BARK = "#35213f"
BARK_LIGHT = "#a25560"


def clump(
    easel: Easel, x: float, y: float, radius: float, flatten: float = 0.75, lobe: float = 7
) -> Path:
    """A scalloped blob, with lobes about `lobe` across."""
    count = max(7, int(radius * 6 / lobe))
    corners = []
    for index in range(count):
        turn = math.tau * (index + easel.between(-0.3, 0.3)) / count
        reach = radius * easel.between(0.82, 1.1)
        corners.append((x + math.cos(turn) * reach, y + math.sin(turn) * reach * flatten))
    outline = skia.Path()
    outline.moveTo(*corners[-1])
    for (x0, y0), (x1, y1) in zip(corners[-1:] + corners, corners, strict=False):
        outline.quadTo((x0 + x1) / 2 + (y1 - y0) * 0.7, (y0 + y1) / 2 - (x1 - x0) * 0.7, x1, y1)
    return outline


def leaf(easel: Easel, place: Point, length: float, turn: float, color: Color) -> None:
    with easel.at(place, turn, length / 10):
        easel.fill("M-5,0 Q-1,-4.5 5,0 Q-1,4 -5,0Z", color)


def crown(
    easel: Easel, centre: Point, reach: Point, count: int, radius: float, leaves: Leaves
) -> None:
    """A mass of `count` clumps, spread like sunflower seeds and lit from the upper right."""
    seeds = [(index * 2.4, math.sqrt((index + 0.5) / count)) for index in range(count)]
    spread = [(math.cos(turn) * out, math.sin(turn) * out) for turn, out in seeds]
    spread.sort(key=lambda offset: -offset[1])
    places = [
        (centre[0] + across * reach[0], centre[1] + down * reach[1]) for across, down in spread
    ]
    for x, y in places:
        easel.fill(clump(easel, x, y + 4, radius * 1.15), leaves.deep)
    for (x, y), (across, down) in zip(places, spread, strict=True):
        size = radius * easel.between(0.7, 1.1)
        sunny = across * 0.6 - down * 0.7 + easel.between(-0.2, 0.2) > 0.05
        under, body, top = leaves[1:] if sunny else leaves[:3]
        outline = clump(easel, x, y, size)
        easel.fill(shifted(outline, (0, 3)), under)
        easel.fill(outline, top)
        with easel.inside(outline):
            easel.fill(clump(easel, x - size * 0.22, y + size * 0.3, size * 1.02), body)
        for _ in range(7):
            place = (x + easel.between(-size, size), y + easel.between(-size, size) * 0.7)
            color = easel.random.choice((body, top))
            leaf(easel, place, easel.between(4, 7), easel.between(20, 140), color)


def bush(easel: Easel, x: float, ground: float, reach: float, leaves: Leaves) -> None:
    crown(easel, (x, ground - 17), (reach, 12), max(6, round(reach / 3)), 14, leaves)


def broadleaf(easel: Easel, ground: float, height: float, reach: float, leaves: Leaves) -> None:
    with easel.at((0, ground), scale=height / 100):
        easel.fill(
            "M-9,0 Q-3,-12 -4,-44 Q-8,-62 -26,-84 L-21,-86 Q-6,-72 -1,-60 L0,-100 5,-100 5,-64 "
            "Q14,-74 26,-82 L28,-78 Q8,-62 6,-46 Q4,-14 11,0Z",
            BARK,
        )
        easel.brush("M6,-2 Q2,-20 4,-50", 2, BARK_LIGHT)
    boughs = ((-0.05, -0.62, 0.55), (-0.62, -0.2, 0.5), (0.56, -0.1, 0.54), (-0.1, 0.05, 0.4))
    for across, down, share in boughs:
        x = (across + easel.between(-0.12, 0.12)) * reach
        y = ground - height + (down + easel.between(-0.08, 0.08)) * reach
        crown(easel, (x, y), (reach * share, reach * share * 0.56), 18, reach * 0.22, leaves)


def poplar(easel: Easel, ground: float, height: float, leaves: Leaves) -> None:
    easel.box(-3, ground - 50, 6, 50, BARK, edge=0)
    for rise in np.linspace(0.92, 0.26, 9):
        girth = 23 * math.sin((1 - rise) * 2.6)
        crown(easel, (0, ground - height * rise), (girth, height * 0.07), 11, 6 + girth / 4, leaves)


def fir(easel: Easel, ground: float, height: float, leaves: Leaves) -> None:
    easel.box(-4, ground - 40, 8, 40, BARK, edge=0)
    for share in np.linspace(1, 0.16, 8):
        hem, half = ground - 22 - (height - 22) * (1 - share), height * 0.27 * share
        tip = (0, hem - height * 0.17 - half * 0.3)
        fringe = [
            (x, hem - abs(x) * 0.12 - index % 2 * easel.between(5, 11))
            for index, x in enumerate(np.linspace(half, -half, 2 * round(half / 8) + 3))
        ]
        tier = [
            tip,
            (half * 0.45, hem - height * 0.09),
            *fringe,
            (-half * 0.45, hem - height * 0.09),
        ]
        easel.fill(shifted(tier, (0, 5)), leaves.deep)
        easel.fill(tier, leaves.light)
        with easel.inside(tier):
            easel.fill(shifted(tier, (-2.5, 1.5)), leaves.base)
            easel.fill(shifted(tier, (-half * 0.55, 4)), leaves.shadow)


def grass(easel: Easel, left: float, right: float, ground: float, tallest: float = 13) -> None:
    for _ in range(round((right - left) / 3)):
        x = easel.between(left, right)
        tip = (x + easel.between(-5, 5), ground - 2 - easel.between(3, tallest))
        easel.brush([(x, ground), tip], 2.4, easel.random.choice(EVERGREEN[:3]), ends=(1, 0))


def litter(easel: Easel, left: float, right: float, top: float, bottom: float, count: int) -> None:
    """Fallen leaves."""
    for _ in range(count):
        place = (easel.between(left, right), easel.between(top, bottom))
        leaf(easel, place, easel.between(4, 8), easel.between(-25, 25), easel.random.choice(FALLEN))


def willow(easel: Easel, ground: float, height: float, reach: float, leaves: Leaves) -> None:
    top = ground - height
    with easel.at((0, ground), scale=height / 100):
        easel.fill("M-11,1 Q-3,-8 -5,-36 L0,-80 3,-36 Q3,-8 12,1Z", BARK)
    for across, down in ((0, 0.17), (-0.45, 0.3), (0.45, 0.3)):
        easel.fill(clump(easel, across * reach, top + down * height, reach * 0.4), leaves.shadow)
    for color, share in zip(leaves, (1, 0.95, 0.85, 0.7), strict=True):
        for _ in range(round(reach * share)):
            side = easel.between(-0.1 if color == leaves.light else -1, 1)
            x, y = side * reach * 0.6, top + height * (0.26 * side**2 + easel.between(0, 0.3))
            out, hem = (
                side * reach * 0.4,
                min(ground - 8, y + height * share * easel.between(0.3, 0.6)),
            )
            strand = (
                f"M{x - out / 2:.1f},{y:.1f} Q{x + out:.1f},{y - 8:.1f} {x + out:.1f},{hem:.1f}"
            )
            easel.brush(strand, 4.5 * share**3, color)
            for x, y in points(strand)[3::2]:
                leaf(
                    easel, (x + easel.between(-2, 2), y), reach / 12, easel.between(55, 125), color
                )


def treeline(easel: Easel, width: float, y: float, radius: float, body: Color, rim: Color) -> None:
    """A distant row of treetops from 0 to `width`, with their middles about the height `y`."""
    for x in np.arange(0, width, radius * 0.9):
        size = radius * easel.between(0.7, 1.3)
        tall = easel.random.random() < 0.12
        top = clump(
            easel,
            x,
            y + easel.between(-0.5, 0.4) * radius,
            size * (0.5 if tall else 1),
            3 if tall else 0.8,
            5,
        )
        easel.fill(top, body)
        easel.rim_light(top, rim, (-1.5, 1.8))
