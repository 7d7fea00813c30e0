"""Draws a setting's parallax layers behind and in front of the fighters."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from scottfu.content.scenery import Layer, Part, load_layout
from scottfu.ui.sheets import Clip, Sheet, load_sheet

_VIEW_WIDTH, _VIEW_HEIGHT = 1280, 720
_STRETCH = 256
"""What may be in view is listed ahead of time for each stretch of this many scrolled pixels."""


class Scenery:
    """A setting fitted to a level. The same camera, rise and tick always give the same picture."""

    def __init__(self, name: str, length_px: int) -> None:
        layout = load_layout(name)
        clips: Sheet = {}
        for sheet in layout.sheets:
            clips |= load_sheet(sheet.name, run_length=sheet.run_length)
        pieces = {piece: _assemble(parts, clips) for piece, parts in layout.pieces.items()}
        last_camera_x = max(0, length_px - _VIEW_WIDTH)
        self._back, self._front = (
            [_Scroller(layer, pieces, last_camera_x, layout.sky_climb) for layer in layers]
            for layers in (layout.back, layout.front)
        )
        self._zenith = pygame.Color(layout.zenith)
        self.surface = layout.surface

    def draw_back(
        self, canvas: pygame.Surface, camera_x: float, tick: float, rise: int = 0
    ) -> None:
        """Cover the whole canvas.

        `camera_x` is the left edge of the view within the level. `rise`, from 0 to `MAX_RISE`,
        is how far the camera has gone up, and so how far down the ground is drawn.
        """
        canvas.fill(self._zenith, (0, 0, _VIEW_WIDTH, self._back[0].sunk(rise)))
        for scroller in self._back:
            scroller.draw(canvas, camera_x, tick, rise)

    def draw_front(
        self, canvas: pygame.Surface, camera_x: float, tick: float, rise: int = 0
    ) -> None:
        for scroller in self._front:
            scroller.draw(canvas, camera_x, tick, rise)


class _Extent(NamedTuple):
    """How far a piece reaches along one axis, measured from its place."""

    start: int
    end: int

    def repeats(self, place: int, period: int, span: int) -> range:
        """The places, `period` apart, at which it shows between 0 and `span`."""
        if not period:
            return range(place, place + 1)
        return range((place + self.end) % period - self.end, span - self.start, period)


@dataclass(frozen=True, slots=True)
class _Piece:
    parts: tuple[tuple[Part, Clip], ...]
    across: _Extent
    down: _Extent

    def draw(self, canvas: pygame.Surface, x: int, y: int, tick: float) -> None:
        for part, clip in self.parts:
            clip.looped(tick + part.phase).draw(canvas, x + part.x, y + part.y)


def _assemble(parts: tuple[Part, ...], clips: Sheet) -> _Piece:
    def extent(axis: int) -> _Extent:
        edges = [
            (part.x, part.y)[axis] - drawing.origin[axis] + reach
            for part in parts
            for drawing in clips[part.clip].drawings
            for reach in (0, drawing.size[axis])
        ]
        return _Extent(min(edges), max(edges))

    return _Piece(tuple((part, clips[part.clip]) for part in parts), extent(0), extent(1))


class _Scroller:
    """One layer, indexed so that drawing it costs the same however long the level is."""

    def __init__(
        self, layer: Layer, pieces: Mapping[str, _Piece], last_camera_x: int, sky_climb: float
    ) -> None:
        self._layer = layer
        self._climb = sky_climb + (1 - sky_climb) * layer.parallax
        self._anchor_x = last_camera_x if layer.anchor == "end" else 0
        self._room = (-math.inf, math.inf)
        if layer.margins:
            start, end = layer.margins
            self._room = (
                self._scroll(0, 0) + start,
                self._scroll(last_camera_x, 0) + _VIEW_WIDTH - end,
            )
        self._stretches: dict[int, list[tuple[_Piece, int, int, int]]] = defaultdict(list)
        for placement in layer.placements:
            piece = pieces[placement.piece]
            # A lap is wider than the period, because neighbouring laps overlap the view.
            for x in piece.across.repeats(placement.x, layer.period, layer.period + _VIEW_WIDTH):
                first = (x + piece.across.start - _VIEW_WIDTH) // _STRETCH
                for stretch in range(first, (x + piece.across.end) // _STRETCH + 1):
                    self._stretches[stretch].append((piece, x, placement.y, placement.phase))

    def draw(self, canvas: pygame.Surface, camera_x: float, tick: float, rise: int) -> None:
        scroll = self._scroll(camera_x, tick)
        sunk = self.sunk(rise) + round(tick * self._layer.fall)
        within_lap = scroll % self._layer.period if self._layer.period else scroll
        room_left, room_right = (edge - (scroll - within_lap) for edge in self._room)
        for piece, x, y, phase in self._stretches.get(within_lap // _STRETCH, ()):
            if room_left <= x + piece.across.start and x + piece.across.end <= room_right:
                for down in piece.down.repeats(y + sunk, self._layer.fall_period, _VIEW_HEIGHT):
                    piece.draw(canvas, x - within_lap, down, tick + phase)

    def sunk(self, rise: int) -> int:
        return round(rise * self._climb)

    def _scroll(self, camera_x: float, tick: float) -> int:
        # Rounded once for the whole layer, so that neighbouring tiles never part.
        return round((camera_x - self._anchor_x) * self._layer.parallax - tick * self._layer.drift)
