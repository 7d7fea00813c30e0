"""Lettering that fits its board, painted or in neon."""

from tools.art.ink.color import WHITE, Color, mix
from tools.art.ink.geometry import Path, Point, Region, shifted
from tools.art.ink.lettering import Face, text_path
from tools.art.ink.palette import NIGHT
from tools.art.scenery.easel import Easel


def fitted(text: str, centre: Point, size: float, width: float, face: Face = "display") -> Path:
    """Text at `size`, or smaller if that is what it takes to fit `width`."""
    natural = text_path(text, size=size, face=face).computeTightBounds().width()
    return text_path(text, centre, size * min(1, width / natural), face=face)


def raised(easel: Easel, letters: Path, color: Color) -> None:
    easel.fill(shifted(letters, (-1, 1.6)), NIGHT, 0.8)
    easel.fill(letters, color)


def neon(easel: Easel, tubes: Region, color: Color) -> None:
    easel.fill(tubes, color, blur=6)
    easel.stroke(tubes, 1.6, color)
    easel.fill(tubes, mix(color, WHITE, 0.7))


def notice(
    easel: Easel, text: str, centre: Point, size: Point, board: Color, ink: Color = NIGHT
) -> None:
    """A board of `size` filled with small print."""
    width, height = size
    easel.box(centre[0] - width / 2, centre[1] - height / 2, width, height, board)
    lines = text.count("\n") + 1
    easel.fill(fitted(text, centre, (height - 4) / lines / 1.1, width - 7, "reading"), ink)
