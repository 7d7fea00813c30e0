"""Keeps the scenery's picture from frame to frame, and repaints only where it has changed.

In a fight the camera is locked, and most of the scenery is as it was a frame ago.
"""

from collections.abc import Iterable, Sequence
from itertools import compress, count
from operator import is_not
from typing import cast

import pygame

from scottfu.gfx.canvas import Backdrop, Canvas, PlacedImage, bared_edges
from scottfu.gfx.colors import Color
from scottfu.gfx.geometry import IntVec
from scottfu.platform.desktop.software.canvas import SoftwareCanvas
from scottfu.platform.desktop.software.images import SoftwareImage
from scottfu.platform.desktop.software.pixels import unaligned

_Layers = Sequence[Sequence[tuple[SoftwareImage, IntVec]]]

_MOST_CHURN = 0.3
"""Where more of the picture than this changes in a usual frame, keeping it does not pay."""
_HOPELESS_CHURN = 0.8
"""The scenery itself rushes past, as on a train, so it is not compared again."""
_CHURN_FOLLOWS = 0.05
_MOST_CHANGES = 120
"""Images that came or went. Sorting out more would take longer than painting everything."""


class KeptBackdrop(Backdrop):
    """A backdrop that compares each frame's layers with the last one's."""

    def __init__(self, sky: Color) -> None:
        super().__init__(sky)
        self._layers: _Layers = ()
        self._surfaces: list[pygame.Surface] = []
        self._areas: list[pygame.Rect] = []
        """With `_surfaces`, all that is in `_layers`, from back to front."""
        self._picture: pygame.Surface | None = None
        self._is_current = self._was_scrolling = False
        self._churn = 0.0

    @property
    def keeps_the_picture(self) -> bool:
        return self._churn <= _MOST_CHURN

    def draw(
        self,
        canvas: Canvas,
        layers: Sequence[Sequence[PlacedImage]],
        sky_height: int,
        offset: IntVec,
        *,
        scrolling: bool,
    ) -> None:
        if not isinstance(canvas, SoftwareCanvas):
            super().draw(canvas, layers, sky_height, offset, scrolling=scrolling)
            return
        target, whole = canvas.surface, canvas.surface.get_rect()
        scrolling |= self._churn > _HOPELESS_CHURN
        stale = [] if scrolling else self._catch_up(cast(_Layers, layers), whole)
        self._was_scrolling = scrolling
        if scrolling or not self.keeps_the_picture:
            self._is_current = False
            if scrolling or offset != (0, 0):
                super().draw(canvas, layers, sky_height, offset, scrolling=scrolling)
            else:
                self._paint(target, sky_height, [whole])
            return
        picture = self._picture = self._picture or unaligned(target)
        stale = stale if self._is_current else [whole]
        # Painted on the canvas first: SDL encodes a run-length image anew for each new target.
        self._paint(target, sky_height, stale)
        picture.blits([(target, area, area) for area in stale], False)
        self._is_current = True
        target.blits([(picture, edge, edge) for edge in bared_edges(canvas.size, offset)], False)
        target.blit(picture, offset)

    def _catch_up(self, layers: _Layers, whole: pygame.Rect) -> list[pygame.Rect]:
        """Takes in this frame's layers, and returns the areas in which they have changed."""
        surfaces, areas, start = self._surfaces, self._areas, 0
        changed: list[pygame.Rect] = []
        for old, new in zip(self._layers or [()] * len(layers), layers, strict=True):
            if len(old) != len(new):
                span = slice(start, start + len(old))
                fresh = [pygame.Rect(place, image.size) for image, place in new]
                changed += areas[span] + fresh
                surfaces[span], areas[span] = [image.surface for image, _ in new], fresh
            elif old is not new:
                for index in compress(count(), map(is_not, old, new)):
                    image, place = new[index]
                    area = pygame.Rect(place, image.size)
                    changed += areas[start + index], area
                    surfaces[start + index], areas[start + index] = image.surface, area
            start += len(new)
        self._layers = layers
        stale = _merged(map(whole.clip, changed)) if len(changed) <= _MOST_CHANGES else [whole]
        share = sum(area.w * area.h for area in stale) / (whole.w * whole.h)
        if not self._was_scrolling:
            self._churn += (share - self._churn) * _CHURN_FOLLOWS
        return stale

    def _paint(self, target: pygame.Surface, sky_height: int, stale: Sequence[pygame.Rect]) -> None:
        surfaces, areas, outer = self._surfaces, self._areas, target.get_clip()
        for area in stale:
            target.set_clip(area.clip(outer))
            if area.top < sky_height:
                target.fill(self.sky, (0, 0, target.get_width(), sky_height))
            target.blits([(surfaces[n], areas[n]) for n in area.collidelistall(areas)], False)
        target.set_clip(outer)


def _merged(areas: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """With those that overlap joined, so that nothing is painted twice."""
    apart: list[pygame.Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(apart)) >= 0:
            area.union_ip(apart.pop(index))
        apart.append(area)
    return apart
