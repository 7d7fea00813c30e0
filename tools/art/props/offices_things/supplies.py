"""Materials and small objects that turn up all over an office."""

from tools.art.ink.color import Tone
from tools.art.ink.geometry import Point, rectangle
from tools.art.ink.palette import IVORY
from tools.art.ink.pen import Pen

BEIGE = Tone("#f0dfb8", "#b09488", "#fffbe4")
SLATE = Tone("#7884b0", "#444874", "#c4d4f0")
WATER = Tone("#6cd0ff", "#3488e0", "#e0faff")


def paper(pen: Pen, place: Point, turn: float = 0, size: float = 1) -> None:
    with pen.at(place, turn, size):
        pen.shape("M-13,-9 Q0,-13 13,-8 L12,9 Q0,5 -14,9Z", IVORY, 1.5, 0.8)
        for y in (-5, -1, 3):
            pen.fill(rectangle(-9, y - 1, 15 - y, 1.2), SLATE.base)
