"""Side bearings and kerning, measured from the white beside each letter."""

import string
from collections.abc import Mapping
from itertools import product

import numpy as np
import skia

from tools.art.ink.geometry import Path, Points, shifted
from tools.art.interface.fonts.faces import ASCENT, CAP_HEIGHT, DESCENT, Face

ROW_HEIGHT = 10
DEEPEST_BAY = 110
"""White that lies further than this inside a letter does not read as space between letters."""
_MARKED = "áàâãäąçćéèêëęíîïłńñóôõöśúùûüźż"
"""The marked letters of the game's languages."""
_STOPS = ".,'’"
KERNED = string.ascii_letters + _MARKED + _MARKED.upper() + _STOPS
SMALLEST_KERN, LARGEST_KERN = 14, 90
CLEARANCE = 36
"""The least white between a mark and the next letter."""


def bearings(char: str, outline: Path, face: Face) -> tuple[float, float]:
    """Round and open sides bring white of their own, and so get less."""
    if not char.isalnum():
        return face.bearing * 0.6 + 16, face.bearing * 0.6 + 16
    box = outline.computeTightBounds()
    lefts, rights = _edges(outline, face.x_height if char.islower() else CAP_HEIGHT)

    def bearing(depths: Points) -> float:
        overhang = depths.min()
        white = np.minimum(depths - overhang, DEEPEST_BAY).mean()
        return float(max(face.bearing - 0.6 * white, face.bearing * 0.2) - overhang)

    return bearing(lefts - box.left()), bearing(box.right() - rights)


def kerning(glyphs: Mapping[str, tuple[Path, float]], face: Face) -> dict[tuple[str, str], int]:
    """Close up pairs that come nowhere near each other, as `AV`, and part any like `îl`."""
    edges = {char: _edges(glyphs[char][0], CAP_HEIGHT) for char in KERNED}
    whole = {
        char: _edges(shifted(glyphs[char][0], (0, DESCENT)), DESCENT + ASCENT) for char in KERNED
    }
    rows = np.arange(CAP_HEIGHT // ROW_HEIGHT)
    rise = np.abs(rows[:, None] - rows) * ROW_HEIGHT
    pairs = {}
    for first, second in product(KERNED, repeat=2):
        if not (first + second).strip(_STOPS):
            continue
        gaps = (glyphs[first][1] - edges[first][1])[:, None] + edges[second][0]
        slack = float((gaps + 0.5 * rise).min()) - 2 * face.bearing
        kern = round(min(0.6 * slack, LARGEST_KERN))
        if set((first + second).lower()) & set(_MARKED):
            white = float((glyphs[first][1] - whole[first][1] + whole[second][0]).min())
            kern = min(max(kern, 0), round(white) - CLEARANCE)
        elif kern < 0:
            continue
        if abs(kern) >= SMALLEST_KERN:
            pairs[first, second] = -kern
    return pairs


def _edges(outline: Path, height: float) -> tuple[Points, Points]:
    """The leftmost and rightmost ink in each row from the baseline up; infinite if it has none."""
    margin, width = 200, 1400
    surface = skia.Surface(width, int(height // ROW_HEIGHT))
    canvas = surface.getCanvas()
    canvas.translate(margin, 0)
    canvas.scale(1, 1 / ROW_HEIGHT)
    canvas.drawPath(outline, skia.Paint())
    ink = surface.toarray()[..., 3] > 0
    columns = np.arange(width) - margin
    return np.where(ink, columns, np.inf).min(axis=1), np.where(ink, columns, -np.inf).max(axis=1)
