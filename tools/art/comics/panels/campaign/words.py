"""Words inside a panel: speech balloons, signs and screens. The game writes most of them.

A balloon or a sign is sized for its English, broken into lines as it is given.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from tools.art.comics.panels.devices import solid
from tools.art.comics.panels.workroom import PUTTY, SCREEN, code_line
from tools.art.ink.color import INK, WHITE, Color, Tone
from tools.art.ink.geometry import (
    Point,
    ellipse,
    rectangle,
    rotated,
    rounded,
    shifted,
    union,
    vector,
)
from tools.art.ink.lettering import inscribe, letter, text_path
from tools.art.ink.palette import IVORY, STEEL, TOXIC
from tools.art.ink.pen import Pen


def _extent(text: str, size: float) -> tuple[float, float]:
    bounds = text_path(text, size=size).computeTightBounds()
    return bounds.width(), bounds.height()


def _unbroken(text: str) -> str:
    """But for after a sentence."""
    return re.sub(r"(?<![.!?])\n", " ", text)


def balloon(pen: Pen, text: str, centre: Point, speaker: Point, size: int = 34) -> None:
    """Its tail ends at `speaker`."""
    width, height = _extent(text, size)
    oval = ellipse(0, 0, 1)
    body = np.sign(oval) * np.abs(oval) ** 0.75 * (width / 2 + size, height / 2 + size * 0.9)
    tip = vector(*speaker) - centre
    root = rotated(tip / np.linalg.norm(tip) * size * 0.9, 90)
    with pen.at(centre):
        whole = union(body, [root, tip, -root])
        pen.fill(shifted(whole, (6, 8)), INK, 0.45)
        solid(pen, whole, IVORY, 5)
        room = (width + size * 0.8, height + size * 0.5)
        inscribe(pen, _unbroken(text), (0, 0), size, INK, room=room)


def sign(
    pen: Pen,
    text: str,
    centre: Point,
    turn: float,
    size: int,
    board: Tone = IVORY,
    *,
    post: float = 0,
    ink: Color = INK,
    baked: bool = False,
    listed: bool = False,
) -> None:
    """One that is `baked` is the same in every language. One that is `listed` keeps its lines."""
    width, height = vector(*_extent(text, size)) + size * 1.1
    with pen.at(centre, turn):
        if post:
            solid(pen, rectangle(-7, 0, 14, post), STEEL.toward(INK, 0.35), 5)
        solid(pen, rounded(-width / 2, -height / 2, width, height, 7), board, 4)
        pen.stroke(rounded(7 - width / 2, 7 - height / 2, width - 14, height - 14, 4), 2, ink, 0.6)
        if baked:
            letter(pen, text, (0, 0), size, ink)
        else:
            room = (width - size * 0.7, height - size * 0.8)
            inscribe(pen, text if listed else _unbroken(text), (0, 0), size, ink, room=room)


@contextmanager
def screen(pen: Pen, centre: Point, size: Point, turn: float) -> Iterator[None]:
    """A monitor on a stand. Draw what it shows about the middle of its glass."""
    width, height = size
    left, top = -width / 2, -height / 2
    glass = rounded(left, top, width, height, 22)
    with pen.at(centre, turn):
        solid(pen, rectangle(-50, 0, 100, 700), PUTTY.toward(INK, 0.55), 26)
        solid(pen, rounded(left - 26, top - 26, width + 52, height + 66, 22), PUTTY, 9)
        pen.stroke(glass, 14, PUTTY.shadow)
        solid(pen, glass, Tone.flat(SCREEN), 0)
        pen.shape(ellipse(-left - 16, 23 - top, 6), TOXIC, 0)
        with pen.inside(glass):
            pen.glow((0, 0), width * 0.7, TOXIC.shadow, 0.45)
            yield
            pen.fill("M120,-300 L200,-300 -20,300 -60,300Z", WHITE, 0.05)


def listing(pen: Pen, corner: Point, size: int, *lines: tuple[str, Color]) -> None:
    """On a `screen`, with the same margin on its right."""
    for row, (line, color) in enumerate(lines):
        place = (corner[0], corner[1] + row * size * 1.4)
        code_line(pen, line, place, size, color, -2 * corner[0])


def progress(pen: Pen, label: str, centre: Point, width: float, done: float, tone: Tone) -> None:
    with pen.at(centre):
        if any(map(str.isalpha, label)):
            inscribe(pen, label, (0, -46), 44, tone.light, room=(width, 34), ink=3)
        else:
            letter(pen, label, (0, -46), 44, tone.light, ink=3)
        frame = rectangle(-width / 2, -16, width, 36)
        pen.fill(frame, SCREEN)
        pen.stroke(frame, 4, tone.base)
        pitch = (width - 10) / 20
        for block in range(int(done * 20)):
            pen.fill(rectangle(7 - width / 2 + block * pitch, -9, pitch - 4, 22), tone.base)
