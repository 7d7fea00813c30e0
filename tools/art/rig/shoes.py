"""Footwear, in shoe space."""

from dataclasses import dataclass

import numpy as np

from tools.art.ink.color import WHITE, Color, Tone
from tools.art.ink.geometry import Outline, Points, points, rotated
from tools.art.ink.palette import IVORY
from tools.art.ink.pen import Pen


def along_shin(outline: Outline, shin: float) -> Points:
    """Turn whatever is above the ankle to follow the shin."""
    return points([rotated(at, shin * np.clip((2 - at[1]) / 7, 0, 1)) for at in points(outline)])


@dataclass(frozen=True)
class Sneaker:
    tone: Tone

    def draw(self, pen: Pen, shin: float) -> None:
        upper = "M-6,-7 Q-9,3 -8,10 L21,10 Q26,9 25,5 Q23,0 16,1 Q9,-1 6,-7Z"
        form = pen.shape(along_shin(upper, shin / 2), self.tone, 3)
        with pen.inside(form):
            pen.shape("M15,0 Q13,4 14,8 L28,8 28,-2Z", IVORY, 0, 0.5)
            pen.shape("M-10,6.3 Q8,7.6 27,6 L27,12 -10,12Z", IVORY, 1.5, 0.5)
        for x, y in ((5, -2.5), (8, -0.5), (11, 0.8)):
            pen.brush([(x + 1.5, y - 1), (x - 1.5, y + 2.5)], 1.2, WHITE, ends=(0.8, 0.8))


@dataclass(frozen=True)
class Boot:
    tone: Tone
    welt: Color = "#b08a62"

    def draw(self, pen: Pen, shin: float) -> None:
        boot = (
            "M-8,-15 Q0,-13 8,-15 L7,-3 Q11,0 16,-1 Q25,-1 25,7 L25,10 5,10 4,8 1,8 1,10 -9,10"
            " Q-10,3 -7,-2Z"
        )
        toe_shine = "M14,1 Q20,0 22,4 L15,3Z"
        form = pen.shape(along_shin(boot, shin), self.tone, 3, highlights=[toe_shine])
        with pen.inside(form):
            pen.brush("M-11,6.5 L27,6.8", 1.3, self.welt, ends=(1, 1))
        for y in (-10, -7, -4):
            pen.brush(along_shin([(2, y), (7, y - 0.5)], shin), 0.9, "#d9c9a8", ends=(1, 1))


@dataclass(frozen=True)
class PointedShoe:
    tone: Tone
    spat: Tone = IVORY

    def draw(self, pen: Pen, shin: float) -> None:
        shoe = "M-6,-12 L6,-12 Q5,-2 12,1 Q22,4 30,2 Q27,10 16,10 L8,10 1,7 0,10 -7,10 Q-9,3 -6,-3Z"
        toe_shine = "M13,3 L24,5 14,5.5Z"
        form = pen.shape(along_shin(shoe, shin), self.tone, 2.5, highlights=[toe_shine])
        with pen.inside(form):
            pen.shape(along_shin("M-10,-14 L10,-14 12,0 5,6 -10,3Z", shin), self.spat, 2.5, 0.6)


@dataclass(frozen=True)
class HighHeel:
    tone: Tone

    def draw(self, pen: Pen, shin: float) -> None:
        shoe = "M-4,-4 Q-7,2 -5,5 L-4,10 -1,10 0,6 Q4,10 8,10 L20,10 Q17,5 10,3 Q6,1 4,-4Z"
        pen.shape(along_shin(shoe, shin / 2), self.tone, 2, highlights=["M8,4 L16,7 9,6Z"])
