"""The meter of `tools.flashes`, on pictures that flash at known rates."""

import pygame
import pytest

flashes = pytest.importorskip("tools.flashes")


@pytest.mark.parametrize(
    ("color", "share", "every", "large"),
    [
        ("white", 1, 6, 5),
        ("white", 0.3, 15, 2),
        ("white", 0.2, 6, 0),
        ("grey20", 1, 6, 0),
        ("red4", 1, 6, 5),
    ],
)
def test_it_counts_only_flashes_that_are_large_and_strong(color, share, every, large):
    meter, picture = flashes.FlashMeter(), pygame.Surface(flashes.CELLS)
    for tick in range(70):
        area = (0, 0, share * picture.width, picture.height)
        picture.fill(color if tick // every % 2 else "black", area)
        meter.add(picture)
    assert meter.large_flashes == large
