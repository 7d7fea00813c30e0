"""Changes some of a palette's colours, each with its shadows, highlights and blended edges.

Colours are compared in Oklab, where equal distances look about equal.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot
from typing import NamedTuple

from scottfu.gfx.colors import INK, Color, from_hex

Swaps = tuple[tuple[Color, Color], ...]
"""Each is a colour as it is drawn, and what it becomes."""

_KEPT = tuple(map(from_hex, ("#ffc79a", "#e8a878", "#d6785e", "#b65d5e", "#9c5650", "#ffffff")))
"""Skin, its shadows, and the whites of eyes and teeth. They change only if they are named."""
_GREY = 0.04
"""A colour with less chroma has no hue to go by."""
_HUE_REACH, _LIGHTNESS_REACH = (0.022, 0.36), (0.17, 0.9)
"""How far from a colour its shades lie: so far for a grey, and so much more for its chroma."""
_LEAST_VIVID, _MOST_VIVID = 0.9, 1.05
"""A shade's chroma, as a share of what a blend as light would have, and of its colour's."""
_SHARPNESS = 8
_HUE_SHIFT_KEPT = 0.5
_SAME = 0.03

_TO_CONES = ((0.41222, 0.53633, 0.05145), (0.21190, 0.68070, 0.10740), (0.08830, 0.28172, 0.62998))
_TO_LAB = ((0.21045, 0.79362, -0.00407), (1.978, -2.42859, 0.45059), (0.0259, 0.78277, -0.80867))
_FROM_LAB = ((1, 0.39634, 0.21580), (1, -0.10556, -0.06385), (1, -0.08948, -1.29149))
_FROM_CONES = (
    (4.07674, -3.30771, 0.23097),
    (-1.26844, 2.60976, -0.34132),
    (-0.00420, -0.70342, 1.70762),
)
_GAMMA = 2.2


class _Lab(NamedTuple):
    """A colour's lightness, and its chroma and hue as a vector."""

    light: float
    chroma: complex


@lru_cache(maxsize=32)
def recolored(palette: bytes, swaps: Swaps) -> bytes:
    """A palette is in RGBA. Each colour follows the swap of which it is most nearly a shade."""
    named = [(_lab(old), _lab(new)) for old, new in swaps]
    kept = [each for each in map(_lab, _KEPT) if all(_gap(each, old) > _SAME for old, _ in named)]
    anchors = [*named, *((each, each) for each in kept)]
    changed = bytearray(palette)
    for at in range(0, len(palette), 4):
        color = _lab(palette[at : at + 3])
        # Staying as it is counts as much as a swap that only just reaches it.
        total, light, chroma = 1.0, color.light, color.chroma
        for old, new in anchors:
            weight = 1 / (_remoteness(color, old) ** _SHARPNESS + 1e-9)
            shade = color if old == new else _same_shade(color, old, new)
            total += weight
            light, chroma = light + weight * shade.light, chroma + weight * shade.chroma
        changed[at : at + 3] = _rgb(_Lab(light / total, chroma / total))
    return bytes(changed)


def _remoteness(color: _Lab, base: _Lab) -> float:
    """Under 1 for a shade of `base`."""
    vividness = abs(base.chroma)
    stray = abs(color.chroma - _mixed(base, _strength(color, base)))
    return hypot(
        stray / (_HUE_REACH[0] + _HUE_REACH[1] * vividness),
        (color.light - base.light) / (_LIGHTNESS_REACH[0] + _LIGHTNESS_REACH[1] * vividness),
    )


def _same_shade(color: _Lab, old: _Lab, new: _Lab) -> _Lab:
    """What is to `new` as `color` is to `old`."""
    end = _INK.light if color.light < old.light else 1
    strength = _strength(color, old)
    stray = color.chroma - _mixed(old, strength)
    light = end + (new.light - end) * _purity(color, old)
    return _Lab(light, _mixed(new, strength) + stray * _HUE_SHIFT_KEPT)


def _purity(color: _Lab, base: _Lab) -> float:
    """By lightness alone: 1 at `base`, and 0 at ink or white."""
    end = _INK.light if color.light < base.light else 1
    return max(0, (color.light - end) / (base.light - end)) if base.light != end else 1


def _strength(color: _Lab, base: _Lab) -> float:
    """How much of the hue of `base` it has. A drawn shadow keeps more than a blend with ink."""
    purity = min(1, _purity(color, base))
    if abs(base.chroma) < _GREY:
        return purity
    along = (color.chroma / base.chroma).real
    return min(max(along, purity * _LEAST_VIVID), _MOST_VIVID, purity * 3)


def _mixed(base: _Lab, strength: float) -> complex:
    return base.chroma * strength + _INK.chroma * max(0, 1 - 2 * strength)


def _gap(one: _Lab, other: _Lab) -> float:
    return hypot(one.light - other.light, abs(one.chroma - other.chroma))


def _lab(color: Sequence[int]) -> _Lab:
    cones = _times(_TO_CONES, [(each / 255) ** _GAMMA for each in color])
    light, a, b = _times(_TO_LAB, [each ** (1 / 3) for each in cones])
    return _Lab(light, complex(a, b))


def _rgb(color: _Lab) -> bytes:
    roots = _times(_FROM_LAB, (color.light, color.chroma.real, color.chroma.imag))
    linear = _times(_FROM_CONES, [each**3 for each in roots])
    return bytes(round(255 * min(max(each, 0), 1) ** (1 / _GAMMA)) for each in linear)


def _times(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    x, y, z = vector
    return [a * x + b * y + c * z for a, b, c in matrix]


_INK = _lab(INK)
