"""A picture made of many overlapping stamps, repainted only where they have changed.

In a fight the camera is locked, and most of the scenery is as it was a frame ago.
"""

from collections.abc import Iterable, Sequence

import pygame

Stamp = tuple[pygame.Surface, pygame.Rect]
"""An image, and the area that it covers."""

_MOST_CHURN = 0.3
"""Where more of the picture than this changes in a usual frame, keeping it does not pay."""
_CHURN_FOLLOWS = 0.05
_MOST_CHANGES = 120
"""Stamps that came or went. Sorting out more would take longer than painting everything."""


class Collage:
    def __init__(self, size: tuple[int, int], ground: pygame.Color) -> None:
        """`ground` shows above the first layer."""
        self._area = pygame.Rect((0, 0), size)
        self._ground = ground
        self._picture: pygame.Surface | None = None
        self._is_current = False
        self._churn = 0.0

    def draw(
        self,
        canvas: pygame.Surface,
        stamps: Sequence[Stamp],
        changed: Sequence[Stamp] | None,
        sky_top: int,
        offset: tuple[int, int],
    ) -> None:
        """Covers the canvas. Where `offset` bares an edge, the picture's own edge is repeated.

        `changed` is the stamps that came or went since the last call, or None if all have moved.
        """
        whole = self._area
        stale = [whole]
        if changed is not None:
            if len(changed) <= _MOST_CHANGES:
                stale = _merged(whole.clip(area) for _, area in changed)
            share = sum(area.w * area.h for area in stale) / (whole.w * whole.h)
            self._churn += (share - self._churn) * _CHURN_FOLLOWS
        edges = _bared(whole, *offset)
        if changed is None or self._churn > _MOST_CHURN:
            self._is_current = False
            self._paint(canvas, stamps, sky_top, edges)
            if edges:
                stamps = [(image, area.move(offset)) for image, area in stamps]
            self._paint(canvas, stamps, sky_top + offset[1], [whole.move(offset)])
            return
        picture = self._picture = self._picture or _cache_friendly(canvas)
        stale = stale if self._is_current else [whole]
        # Painted on the canvas first: SDL encodes a run-length image anew for each new target.
        self._paint(canvas, stamps, sky_top, stale)
        picture.blits([(canvas, area, area) for area in stale], False)
        self._is_current = True
        canvas.blits([(picture, edge, edge) for edge in edges], False)
        canvas.blit(picture, offset)

    def _paint(
        self,
        canvas: pygame.Surface,
        stamps: Sequence[Stamp],
        sky_top: int,
        areas: Sequence[pygame.Rect],
    ) -> None:
        if not areas:
            return
        covered = [area for _, area in stamps]
        for area in areas:
            canvas.set_clip(area)
            if area.top < sky_top:
                canvas.fill(self._ground, (0, 0, self._area.width, sky_top))
            canvas.blits([stamps[index] for index in area.collidelistall(covered)], False)
        canvas.set_clip(None)


def _cache_friendly(canvas: pygame.Surface) -> pygame.Surface:
    """A surface like the canvas, whose rows are a pixel further apart.

    SDL copies between aligned rows past the processor's cache, and then all that is drawn over
    the copy waits for main memory.
    """
    width, height = canvas.get_size()
    return pygame.Surface((width + 1, height), 0, canvas).subsurface(0, 0, width, height)


def _merged(areas: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """With those that overlap joined, so that nothing is painted twice."""
    apart: list[pygame.Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(apart)) >= 0:
            area.union_ip(apart.pop(index))
        apart.append(area)
    return apart


def _bared(area: pygame.Rect, x: int, y: int) -> list[pygame.Rect]:
    side = pygame.Rect(0 if x > 0 else area.width + x, 0, abs(x), area.height)
    end = pygame.Rect(0, 0 if y > 0 else area.height + y, area.width, abs(y))
    return [edge for edge in (side, end) if edge]
