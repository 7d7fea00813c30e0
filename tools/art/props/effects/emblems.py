"""Small shapes that effects, the HUD and the badges share."""

import numpy as np

from tools.art.ink.color import INK, WHITE, Color, Shader, Tone, linear
from tools.art.ink.geometry import Point, Points, Region, ellipse, rotated, shifted, star, union
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen

ROSE = Tone("#ff3d5e", "#b8184c", "#ffb0b8")

_HEART = "M0,15 C-7,10 -17,3 -17,-6 C-17,-16 -4,-19 0,-8 C4,-19 17,-16 17,-6 C17,3 7,10 0,15Z"


SUNLIT, SUNSET = "#fffbd8", "#ff8a30"


def sunny(top: float, foot: float) -> Shader:
    """The gradient of big lettering."""
    return linear((0, top), (0, foot), (0, SUNLIT), (0.45, GOLD.base), (1, SUNSET))


def rim(pen: Pen, region: Region, width: float, color: Color = INK) -> None:
    """A bold border, heavier below, to be covered by the shape's own fill."""
    pen.stroke(region, 2 * width, color)
    pen.stroke(shifted(region, (0, width / 2)), 2 * width, color)


def heart(pen: Pen) -> None:
    """34 units across."""
    rim(pen, _HEART, 2.4)
    pen.shape(_HEART, ROSE, 4, 0)
    pen.brush("M5,-9 Q11,-13 13,-5", 3, WHITE)
    pen.fill(ellipse(-9, -8.5, 3, 2.2), ROSE.light)


def faceted_star(pen: Pen, radius: float, tone: Tone = GOLD, ink: float = 1.8) -> None:
    corners = star(0, 0, radius, radius * 0.52)
    pen.stroke(corners, 2 * ink)
    pen.fill(corners, tone.base)
    for tip in range(0, len(corners), 2):
        for notch in (corners[tip - 1], corners[tip + 1]):
            facing = (notch / 0.52 - corners[tip] * 0.81) @ pen.light / radius
            if abs(facing) > 0.25:
                pen.fill([(0, 0), corners[tip], notch], tone.light if facing > 0 else tone.shadow)


def twinkle(pen: Pen, place: Point, radius: float, color: Color = WHITE) -> None:
    """A four-pointed glint."""
    if radius > 0.5:
        with pen.at(place, scale=radius):
            pen.fill("M0,-1 Q.1,-.1 .8,0 Q.1,.1 0,1 Q-.1,.1 -.8,0 Q-.1,-.1 0,-1Z", color)


def exclamation(pen: Pen, tone: Tone) -> None:
    """44 units tall."""
    mark = union("M-7,-21 L9,-23 L3,7 L-4,7Z", ellipse(-1.5, 16.5, 5.2))
    rim(pen, mark, 2.8)
    pen.shape(mark, tone, 3, 0, highlights=["M2,-20 L6.5,-20.5 L3.5,-5Z"])


def arc(radius: float, start: float, end: float) -> Points:
    """Round the origin, in degrees clockwise from straight up."""
    return np.array([rotated((0, -radius), turn) for turn in np.linspace(start, end, 64)])


def burst(spikes: list[tuple[float, float]], core: float) -> Points:
    """A star with hollow sides. Each spike is a heading and a length, in clockwise order."""
    along = np.linspace(0, 1, 12)[:, None]
    sides = []
    for (turn, length), (next_turn, next_length) in zip(
        spikes, [*spikes[1:], spikes[0]], strict=True
    ):
        tip, next_tip = rotated((length, 0), turn), rotated((next_length, 0), next_turn)
        notch = rotated((core, 0), turn + (next_turn - turn) % 360 / 2)
        for start, end in ((tip, notch), (notch, next_tip)):
            sag = (start + end) / 2 * 0.86
            sides.append((1 - along) ** 2 * start + 2 * along * (1 - along) * sag + along**2 * end)
    return np.concatenate(sides)
