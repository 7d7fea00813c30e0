"""Patch cables: Root's cloak, his whip and the roots that he raises."""

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import Outline, heading, points, rectangle
from tools.art.ink.palette import GOLD, STEEL
from tools.art.ink.pen import Pen

GLOW = Tone("#5cffe0", "#18b8b8", "#e8fff8")
SHEATHS = (
    Tone("#3c84ff", "#2444b0", "#a0c8ff"),
    Tone("#ff5058", "#b01c44", "#ffa898"),
    Tone("#ffd040", "#c88424", "#fff3b0"),
    Tone("#38c878", "#1c7858", "#b0f8b8"),
    Tone("#9c94c0", "#5c5484", "#e0dcf4"),
)


def cable(pen: Pen, line: Outline, sheath: Tone, width: float = 4.5) -> None:
    """It ends in a plug."""
    spine = points(line)
    pen.stroke(spine, width + 2.4, INK, closed=False)
    pen.stroke(spine, width, sheath.shadow, closed=False)
    pen.stroke(spine + pen.light * width / 6, width * 0.6, sheath.base, closed=False)
    with pen.at(spine[-1], heading(spine[-1] - spine[-2]), width / 4.5):
        pen.shape("M-6,-2.5 L0,-4 0,4 -6,2.5Z", sheath, 1, 0.6)
        pen.shape(rectangle(0, -4, 9, 8), STEEL, 1, 0.6)
        pen.fill(rectangle(5.5, -3, 3, 6), GOLD.base)
