"""Ada's threads crossing the street, and the shock when they join. The origin is under her."""

from functools import partial
from typing import NamedTuple

import numpy as np

from tools.art.cast.ada.colors import MINT
from tools.art.ink.color import WHITE
from tools.art.ink.geometry import Points, ellipse, heading, rectangle, rounded, star
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, render
from tools.art.props.super_ada.copies import color_of, copy, thread
from tools.art.rig.cycles import phases
from tools.art.sheet import Reel

_REACH = 600
_AREA = Bounds(-_REACH - 20, -520, _REACH + 20, 50)
_BLAST_DRAWINGS, _BLAST_TICKS = 8, 24
_FINISH_DRAWINGS, _FINISH_TICKS = 7, 28
_TAIL = 0.42
"""The share of its lane that a thread trails over."""
_BAR_PITCH, _BLOCK_PITCH = 40, 24


class Lane(NamedTuple):
    """The path of one copy across the screen: her hip's height at each end, and its rise midway."""

    move: str
    way: int
    heights: tuple[float, float]
    arch: float
    head_start: float

    def at(self, along: Points) -> Points:
        start, end = self.heights
        height = start + (end - start) * along + self.arch * np.sin(np.pi * along)
        return np.column_stack(((2 * along - 1) * (_REACH - 70), -height))


_LANES = (
    Lane("slide", 1, (20, 20), 0, 0.13),
    Lane("dart", -1, (70, 300), 0, 0.27),
    Lane("splits", 1, (250, 250), 130, 0.73),
    Lane("flare", -1, (340, 110), 70, 0.83),
    Lane("dart", 1, (80, 320), -10, 0.5),
)


def blast() -> Reel:
    drawings = [
        render(partial(_streaking, phase), _AREA, density=BROAD)
        for phase in phases(_BLAST_DRAWINGS)
    ]
    return Reel(drawings, _BLAST_TICKS)


def _streaking(phase: float, pen: Pen) -> None:
    for index, lane in enumerate(_LANES):
        along, color = (phase + lane.head_start) % 1, color_of(index)
        line = lane.at(np.linspace(max(0, along - _TAIL), along, 24))
        with pen.at((0, 0), stretch=(lane.way, 1)):
            if along < _TAIL:
                # The last lap's thread is still running out.
                pen.brush(lane.at(np.linspace(1 + along - _TAIL, 1, 24)), 8, color, 0.8)
            thread(pen, line, 24, color)
            for side in (-1, 1):
                pen.brush(line[9:] + np.array((0, 26 * side)), 3.5, color)
            # She shrinks at either end, so that she comes out of her thread and goes back in.
            scale = float(np.interp(along, (0, 0.12, 0.88, 1), (0.4, 0.92, 0.92, 0.4)))
            copy(pen, lane.move, color, line[-1], heading(line[-1] - line[-2]), scale)


def finish() -> Reel:
    drawings = [
        render(partial(_joining, step), _AREA, density=BROAD) for step in range(_FINISH_DRAWINGS)
    ]
    return Reel(drawings, _FINISH_TICKS)


def _joining(step: int, pen: Pen) -> None:
    progress = step / (_FINISH_DRAWINGS - 1)
    for side in (-1, 1):
        with pen.at((0, 0), stretch=(side, 1)):
            _level_meter(pen, progress)
            if step < 3:
                _falling_threads(pen, step, side)
    radius = 170 + (_REACH - 170) * progress**0.6
    pen.stroke(ellipse(0, 0, radius, radius * 0.065), 12 - 10 * progress, MINT.base, 0.9)
    pen.stroke(ellipse(0, 0, radius, radius * 0.065), 4 - 3 * progress, WHITE)
    if step < 2:
        with pen.inside(rectangle(-300, -300, 600, 304)):
            for size, color in ((230, MINT.shadow), (175, MINT.base), (115, WHITE)):
                pen.fill(star(0, 0, size * (1 - 0.3 * step), size * 0.36, tips=14), color, 0.9)


def _falling_threads(pen: Pen, step: int, side: int) -> None:
    """Each copy comes down heel first on a thread that is reeled in to her."""
    for index, (x, top) in enumerate(((560, 330), (400, 440), (230, 500))):
        color, along = color_of(index + side + 1), np.linspace(0.36 * step, 1, 24)
        thread(pen, np.column_stack((x * (1 - along**2.2), -top * (1 - along))), 26, color)
        if step < 2:
            hip = (x - 62, (-150 - 45 * index, -62)[step])
            thread(pen, [(hip[0], hip[1] - 230), hip], 40, color)
            copy(pen, "heel", color, hip, 25 - 25 * step, 0.92)


def _level_meter(pen: Pen, progress: float) -> None:
    """The bass drop: a wave that runs outward through the bars of a level meter."""
    crest = 110 + 520 * progress
    for bar, x in enumerate(range(60, _REACH, _BAR_PITCH)):
        near = np.exp(-(((x - crest) / (80 if x > crest else 170)) ** 2))
        blocks = round(13 * near * (1 - 0.7 * progress**2) * (1, 0.72, 0.9)[bar % 3])
        for block in range(blocks):
            color = WHITE if block == blocks - 1 else color_of(min(2, block // 4))
            lamp = rounded(x - 15, -(block + 1) * _BLOCK_PITCH, 30, 16)
            pen.fill(lamp, color, 0.85 - 0.4 * progress**3)
