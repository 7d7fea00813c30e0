"""A picture made of many overlapping stamps, repainted only where they have changed.

In a fight the camera is locked, and most of the scenery is as it was a frame ago.
"""

from collections.abc import Iterable, Sequence
from itertools import chain

import pygame

Stamp = tuple[pygame.Surface, tuple[int, int, int, int]]
"""An image, and the area that it covers."""

_MOST_CHURN = 0.2
"""Where more of the picture than this changes in a usual frame, keeping it does not pay."""
_CHURN_FOLLOWS = 0.05


class Collage:
    def __init__(self, size: tuple[int, int], ground: pygame.Color) -> None:
        """`ground` shows above the first layer."""
        self._area = pygame.Rect((0, 0), size)
        self._ground = ground
        self._picture: pygame.Surface | None = None
        self._is_current = False
        self._churn = 0.0
        self._layers: Sequence[Sequence[Stamp]] = ()

    def draw(
        self,
        canvas: pygame.Surface,
        layers: Sequence[Sequence[Stamp]],
        sky_top: int,
        offset: tuple[int, int],
        *,
        panning: bool,
    ) -> None:
        """Covers the canvas. Where `offset` bares an edge, the picture's own edge is repeated."""
        changed = [] if panning else self._changed(layers)
        self._layers = layers
        if not panning:
            share = sum(area.w * area.h for area in changed) / (self._area.w * self._area.h)
            self._churn += (share - self._churn) * _CHURN_FOLLOWS
        if panning or self._churn > _MOST_CHURN:
            self._is_current = False
            self._paint(canvas, sky_top, [self._area])
            canvas.scroll(*offset)
            return
        picture = self._picture = self._picture or pygame.Surface(self._area.size, 0, canvas)
        changed = changed if self._is_current else [self._area]
        # Painted on the canvas first: SDL encodes a run-length image anew for each new target.
        self._paint(canvas, sky_top, changed)
        picture.blits([(canvas, area, area) for area in changed], False)
        self._is_current = True
        for edge in _bared(self._area, *offset):
            canvas.blit(picture, edge, edge)
        canvas.blit(picture, offset)

    def _changed(self, layers: Sequence[Sequence[Stamp]]) -> list[pygame.Rect]:
        moved = (
            set(before).symmetric_difference(now)
            for before, now in zip(self._layers, layers, strict=True)
            if before is not now
        )
        return _merged(self._area.clip(area) for _, area in chain.from_iterable(moved))

    def _paint(self, target: pygame.Surface, sky_top: int, areas: list[pygame.Rect]) -> None:
        if not areas:
            return
        stamps = list(chain.from_iterable(self._layers))
        covered = [area for _, area in stamps]
        for area in areas:
            target.set_clip(area)
            if area.top < sky_top:
                target.fill(self._ground, (0, 0, self._area.width, sky_top))
            target.blits([stamps[index] for index in area.collidelistall(covered)], False)
        target.set_clip(None)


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
