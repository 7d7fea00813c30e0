"""How far apart two pictures are."""

import pygame

_BLOCKS = (160, 90)


def unlike(first, second, by):
    """The share of 8×8 blocks in which some channel's mean differs by more than `by` levels."""
    first, second = (pygame.transform.smoothscale(each, _BLOCKS) for each in (first, second))
    alike = pygame.mask.from_threshold(first, "black", (by + 1, by + 1, by + 1, 255), second)
    return 1 - alike.count() / (_BLOCKS[0] * _BLOCKS[1])
