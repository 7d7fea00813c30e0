"""The Offices' keycards, and Root's cables and exceptions: the `missiles_offices` sheet."""

from functools import partial

import numpy as np

from tools.art.cast.root.cables import GLOW, SHEATHS, cable
from tools.art.cast.root.exceptions import exception
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import Points, ellipse, points, rectangle
from tools.art.ink.palette import GOLD, IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.items.hover import hovering
from tools.art.props.items.shine import sheen
from tools.art.rig.cycles import phases
from tools.art.sheet import Reel, write_sheet

CARDS = {
    "red_card": (RED, ellipse(0, 0, 10.5)),
    "blue_card": (Tone("#3c8cff", "#2448b8", "#a8d0ff"), rectangle(-9.5, -9.5, 19, 19)),
    "green_card": (Tone("#30c860", "#187c4c", "#b0f8b0"), points([(0, -11), (12, 9), (-12, 9)])),
}
ICON_SCALE = 0.66
ROOT_TICKS = 18
EXCEPTION_TICKS = 12
_CARD = (
    "M-24,-19 L24,-19 Q29,-19 29,-14 L29,14 Q29,19 24,19 L-24,19 Q-29,19 -29,14 L-29,-14"
    " Q-29,-19 -24,-19Z"
)
_GROWTH = (0.7, 0.92, 0.84, 0.8, 0.7, 0.35)
_STALKS = ((-22, 62, -16), (22, 68, 14), (-10, 84, -6), (11, 78, 8), (0, 96, 0))
"""Where each cable leaves the floor, how tall it grows and how far it leans."""


def bake() -> None:
    clips: dict[str, Reel | Picture] = {}
    for name, (tone, emblem) in CARDS.items():
        card = partial(_card, tone, emblem)
        clips[name] = hovering(card, tone.base)
        clips[f"{name}_icon"] = render(partial(card, phase=0), Bounds(-33, -24, 33, 24), ICON_SCALE)
    area = Bounds(-70, -130, 70, 20)
    clips["cable_root"] = Reel([render(partial(_roots, g), area) for g in _GROWTH], ROOT_TICKS)
    sparking = [render(partial(exception, phase=p), Bounds(-48, -48, 48, 48)) for p in phases(4)]
    clips["exception"] = Reel(sparking, EXCEPTION_TICKS)
    write_sheet("missiles_offices", clips)


def _card(tone: Tone, emblem: Points, pen: Pen, phase: float) -> None:
    pen.shape(_CARD, tone, 3, 1.2)
    with pen.at((12, 0)):
        pen.shape(emblem, IVORY, 0, 0.9)
    pen.shape(rectangle(-23, -11, 14, 11), GOLD, 1.5, 0.6)
    pen.stroke("M-23,-5.5 L-9,-5.5", 0.8, GOLD.shadow, closed=False)
    for y, end in ((6, -6), (12, -13)):
        pen.stroke([(-22, y), (end, y)], 2.4, tone.light, closed=False)
    sheen(pen, _CARD, phase / 0.4, span=48)


def _roots(growth: float, pen: Pen) -> None:
    pen.glow((0, -40 * growth), 62, GLOW.base, 0.6)
    pen.fill(ellipse(0, 0, 34, 7), INK)
    pen.stroke(ellipse(0, 0, 34, 7), 2.5, GLOW.base)
    along = np.linspace(0, 1, 24)
    for index, (x, height, lean) in enumerate(_STALKS):
        writhe = 7 * along * np.sin(7 * along + index * 2 + growth * 24)
        stalk = np.column_stack((x + lean * along**2 + writhe, -height * growth * along))
        cable(pen, stalk, SHEATHS[index], 7)
