"""Reduces drawings to a palette, and chooses indices that Zstandard packs small.

Nearly all of a packed drawing is its anti-aliased edges, which never quite repeat. But the eye
forgives a pixel on an edge far more than one in a flat colour, so each row is pieced together from
runs of the rows above it, wherever they are close enough. That takes up to a third off.
"""

from collections.abc import Collection

import imagequant
import numpy as np
from numpy.typing import NDArray

from tools.art.ink.color import INK, channels
from tools.art.ink.picture import Pixels

Palette = NDArray[np.uint8]
"""Rows of red, green, blue and straight alpha."""
Indices = NDArray[np.uint8]
Levels = NDArray[np.float32]

CLEAR = 0
"""The index of a clear pixel. It has the ink's colour, so that filtering leaves no fringe."""
NEARLY_OPAQUE = 250
PALETTE_SIZES, RARE_COLORS = (96, 160, 208), 48
SMALL_PALETTE_ERROR = 4.5
"""The most that a smaller palette may stray, as a root mean square, in levels out of 255."""
RARE_ERROR = 6
"""A colour of a flat or soft area that strays further than this earns a place among the rare."""
SOFT_STEP = 8
"""In such an area, no channel changes by more than this from a pixel to the next."""
CHOOSING_SAMPLE, CHECKING_SAMPLE = 1_000_000, 30_000
FLAT_TOLERANCE = 3.5
"""How far a pixel may stray within a flat colour."""
EDGE_TOLERANCE, FRUGAL_EDGE_TOLERANCE = 0.1, 0.22
"""How much further it may stray on an edge, as a share of the edge's contrast."""
ROWS_BACK, COLUMNS_ASIDE = 3, 3
"""How far away a run may be copied from."""
ERROR_BITS = 5
"""A pixel at the limit of its tolerance is as bad as this many bits of file."""
CHANGE_BITS, PIXEL_BITS, RUN_BITS = 5, 0.6, 6
"""Roughly what a copied run saves on each change of colour and on each pixel, and what it costs."""

# From premultiplied RGBA to brightness on a dark ground, two hues that matter less, and cover.
_AS_SEEN = np.array(
    [(0.3, 0.3, -0.175, 0), (0.55, 0, 0.35, 0), (0.15, -0.3, -0.175, 0), (-0.3, 0, 0, 0.35)],
    np.float32,
)


def palette_for(drawings: Collection[Pixels], *, frugal: bool) -> tuple[Palette, float]:
    """One palette for them all, so that no colour shimmers, and its error. Some pixel must show.

    A `frugal` one is as small as will do, which packs smaller and bands a glow more.
    """
    visible = np.concatenate([each[each[..., 3] > 0] for each in drawings])
    clear = np.array([(*channels(INK), 0)], np.uint8)
    for size in PALETTE_SIZES if frugal else PALETTE_SIZES[-1:]:
        palette = np.concatenate((clear, _quantised(_sample(visible, CHOOSING_SAMPLE), size - 1)))
        errors = _errors(_sample(visible, CHECKING_SAMPLE), palette).min(axis=1)
        error = float(np.sqrt(np.abs(errors).mean()))
        if error <= SMALL_PALETTE_ERROR:
            break
    return _with_rare_colors(palette, drawings), error


def _with_rare_colors(palette: Palette, drawings: Collection[Pixels]) -> Palette:
    """A smear or a glow in a few drawings has too few pixels to win entries by itself."""
    soft = _sample(np.concatenate([_soft_colors(each) for each in drawings]), CHOOSING_SAMPLE // 4)
    missed = soft[_errors(soft, palette).min(axis=1) > RARE_ERROR**2]
    return np.concatenate((palette, _quantised(missed, RARE_COLORS))) if len(missed) else palette


def _soft_colors(drawing: Pixels) -> Palette:
    """Each visible colour that is found away from any edge, once."""
    levels = drawing.astype(np.int16)
    middle = levels[1:-1:2, 1:-1:2]
    around = (
        levels[:-2:2, 1:-1:2],
        levels[2::2, 1:-1:2],
        levels[1:-1:2, :-2:2],
        levels[1:-1:2, 2::2],
    )
    steps = np.max([np.abs(middle - each) for each in around], axis=(0, 3), initial=0)
    found = middle[(steps <= SOFT_STEP) & (middle[..., 3] > 0)].astype(np.uint8)
    return np.unique(found.view(np.uint32)).view(np.uint8).reshape(-1, 4)


def _sample(colors: Palette, most: int) -> Palette:
    return colors[:: len(colors) // most + 1]


def _quantised(sample: Palette, colors: int) -> Palette:
    used, found = imagequant.quantize_raw_rgba_bytes(
        sample.tobytes(), len(sample), 1, dithering_level=0, max_colors=colors
    )
    palette = np.array(found, np.uint8).reshape(-1, 4)[: max(used) + 1]
    palette[palette[:, 3] >= NEARLY_OPAQUE, 3] = 255
    # A colour that stands for a solid pixel must be solid, so that nothing shows through.
    palette[np.frombuffer(used, np.uint8)[sample[:, 3] == 255], 3] = 255
    return palette


def indexed(drawing: Pixels, palette: Palette, *, frugal: bool) -> Indices:
    """Solid pixels stay solid, and clear ones clear. `frugal` suits what never keeps still."""
    height, width = drawing.shape[:2]
    packed, color_at = np.unique(np.ascontiguousarray(drawing).view(np.uint32), return_inverse=True)
    colors, color_at = packed.view(np.uint8).reshape(-1, 4), color_at.reshape(height, width)
    errors = _errors(colors, palette)
    nearest = errors.argmin(axis=1).astype(np.uint8)[color_at]
    errors -= errors.min(axis=1, keepdims=True)
    on_edges = FRUGAL_EDGE_TOLERANCE if frugal else EDGE_TOLERANCE
    strictness = (FLAT_TOLERANCE + on_edges * _contrast(_as_seen(colors)[color_at])) ** -2
    worth = np.where(np.diff(nearest, axis=1, prepend=CLEAR), CHANGE_BITS, PIXEL_BITS)
    worth = worth.astype(np.float32)

    page = np.pad(nearest, ((ROWS_BACK, 0), (COLUMNS_ASIDE, COLUMNS_ASIDE)), constant_values=CLEAR)
    shifts = np.lib.stride_tricks.sliding_window_view(page, width, axis=1)
    rows = page[ROWS_BACK:, COLUMNS_ASIDE : COLUMNS_ASIDE + width]
    for y, row in enumerate(rows):
        sources = shifts[y : y + ROWS_BACK][::-1].reshape(-1, width)
        # Most pixels are the same in every source, and it is quicker to leave those out.
        xs = np.flatnonzero((sources != row).any(axis=0))
        sources = sources[:, xs]
        strays = errors.take(color_at[y, xs] * len(palette) + sources) * strictness[y, xs]
        row[xs] = _pieced(row[xs], sources, strays, worth[y, xs])
    return rows


def _pieced(row: Indices, sources: Indices, strays: Levels, worth: Levels) -> Indices:
    """From left to right, copy whichever source saves most before a pixel `strays` past 1."""
    count, width = sources.shape
    stops = np.where(strays > 1, np.arange(width, dtype=np.int16), width)
    ends = np.minimum.accumulate(stops[:, ::-1], axis=1)[:, ::-1]
    saved = np.zeros((count, width + 1), np.float32)
    np.cumsum(worth - ERROR_BITS * np.minimum(strays, 1), axis=1, out=saved[:, 1:])
    gains = saved.take(ends + np.arange(count)[:, None] * (width + 1)) - saved[:, :-1]
    best, pays = gains.argmax(axis=0), (gains.max(axis=0) > RUN_BITS).tolist()
    x = 0
    while x < width:
        end = x + 1
        if pays[x]:
            end = int(ends[best[x], x])
            row[x:end] = sources[best[x], x:end]
        x = end
    return row


def _errors(colors: Palette, palette: Palette) -> Levels:
    """The squared distance from each colour to each entry."""
    wanted, offered = _as_seen(colors), _as_seen(palette)
    errors: Levels = np.square(offered).sum(axis=1) - 2 * wanted @ offered.T
    errors += np.square(wanted).sum(axis=1, keepdims=True)
    for alpha in (0, 255):
        errors[np.ix_(colors[:, 3] == alpha, palette[:, 3] != alpha)] += 255**2
    return errors


def _as_seen(colors: Palette) -> Levels:
    levels = colors.astype(np.float32)
    levels[:, :3] *= levels[:, 3:] / 255
    return levels @ _AS_SEEN


def _contrast(seen: Levels) -> Levels:
    """How much the colour changes across each pixel, in whichever direction it changes most."""
    padded = np.pad(seen, ((1, 1), (1, 1), (0, 0)), "edge")
    across = np.linalg.norm(np.diff(padded[1:-1], axis=1), axis=2)
    down = np.linalg.norm(np.diff(padded[:, 1:-1], axis=0), axis=2)
    contrast: Levels = np.maximum(across[:, 1:] + across[:, :-1], down[1:] + down[:-1])
    return contrast
