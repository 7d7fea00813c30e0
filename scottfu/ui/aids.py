"""The help with seeing and hearing that a picture of the world is to give."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from scottfu.gfx.geometry import Rect


class Aids(NamedTuple):
    """None of it changes play."""

    high_contrast: bool = False
    captions: bool = False
    covered: Callable[[], Iterable[Rect]] = tuple
    """Finds what else is drawn over the world, which captions keep clear of."""
