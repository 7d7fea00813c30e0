"""Works out which of a parallax layer's pieces are in view, and where."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import pygame

from scottfu.content.scenery import Layer, Part
from scottfu.ui.sheets import Clip, Sheet
from scottfu.view.collage import Stamp

VIEW = pygame.Rect(0, 0, 1280, 720)

_STRETCH = 256
"""What may be in view is listed ahead of time for each stretch of this many scrolled pixels."""


class _Reel(NamedTuple):
    """A clip, placed within its piece."""

    frames: tuple[tuple[pygame.Surface, int, int, int, int], ...]
    """Each image, with the area that it covers."""
    ticks: int
    phase: int
    reach: pygame.Rect


class Piece(NamedTuple):
    reels: tuple[_Reel, ...]
    reach: pygame.Rect
    """All that it ever covers, measured from its place."""


def assemble(parts: tuple[Part, ...], clips: Sheet) -> Piece:
    reels = tuple(_reel(part, clips[part.clip]) for part in parts)
    return Piece(reels, reels[0].reach.unionall([reel.reach for reel in reels]))


def _reel(part: Part, clip: Clip) -> _Reel:
    drawings = clip.drawings if clip.ticks else (clip.still,)
    frames = tuple(
        (each.image, part.x - each.origin[0], part.y - each.origin[1], *each.size)
        for each in drawings
    )
    areas = [pygame.Rect(frame[1:]) for frame in frames]
    return _Reel(frames, clip.ticks, part.phase, areas[0].unionall(areas))


class Scroller:
    """One layer, indexed so that it costs the same however long the level is."""

    def __init__(
        self, layer: Layer, pieces: Mapping[str, Piece], last_camera_x: int, sky_climb: float
    ) -> None:
        self._layer = layer
        self._climb = sky_climb + (1 - sky_climb) * layer.parallax
        self._anchor_x = last_camera_x if layer.anchor == "end" else 0
        self._room = (-math.inf, math.inf)
        if layer.margins:
            start, end = layer.margins
            self._room = (
                self._scroll(0, 0) + start,
                self._scroll(last_camera_x, 0) + VIEW.width - end,
            )
        self._stretches: dict[int, list[tuple[Piece, int, int, int]]] = defaultdict(list)
        for placement in layer.placements:
            piece = pieces[placement.piece]
            left, right = piece.reach.left, piece.reach.right
            # A lap is wider than the period, because neighbouring laps overlap the view.
            for x in _repeats(placement.x, left, right, layer.period, layer.period + VIEW.width):
                first = (x + left - VIEW.width) // _STRETCH
                for stretch in range(first, (x + right) // _STRETCH + 1):
                    self._stretches[stretch].append((piece, x, placement.y, placement.phase))
        reels = (reel for each in layer.placements for reel in pieces[each.piece].reels)
        self.restless = bool(layer.drift or layer.fall) or all(reel.ticks for reel in reels)
        """Whether all of it moves, even while the camera is still."""
        self._place: tuple[int, int] | None = None
        self._stamps: list[Stamp] = []
        self._looping: list[tuple[int, _Reel, int, int, int]] = []
        self._current_for = (math.inf, -math.inf)

    def stamps(self, camera_x: float, tick: float, rise: int) -> list[Stamp]:
        """It is the very same list for as long as nothing in it changes."""
        place = self._scroll(camera_x, tick), self.sunk(rise) + round(tick * self._layer.fall)
        if place != self._place:
            self._place = place
            self._lay_out(*place)
        if not self._current_for[0] <= tick < self._current_for[1]:
            self._animate(tick)
        return self._stamps

    def sunk(self, rise: int) -> int:
        return round(rise * self._climb)

    def _scroll(self, camera_x: float, tick: float) -> int:
        # Rounded once for the whole layer, so that neighbouring tiles never part.
        return round((camera_x - self._anchor_x) * self._layer.parallax - tick * self._layer.drift)

    def _lay_out(self, scroll: int, sunk: int) -> None:
        self._stamps, self._looping = [], []
        for reel, x, y, phase in self._in_view(scroll, sunk):
            if reel.ticks:
                self._looping.append((len(self._stamps), reel, x, y, phase + reel.phase))
            image, left, top, width, height = reel.frames[0]
            self._stamps.append((image, (x + left, y + top, width, height)))
        self._current_for = (math.inf, -math.inf) if self._looping else (-math.inf, math.inf)

    def _in_view(self, scroll: int, sunk: int) -> Iterator[tuple[_Reel, int, int, int]]:
        layer = self._layer
        within_lap = scroll % layer.period if layer.period else scroll
        room_left, room_right = (edge - (scroll - within_lap) for edge in self._room)
        for (reels, reach), x, y, phase in self._stretches.get(within_lap // _STRETCH, ()):
            if room_left <= x + reach.left and x + reach.right <= room_right:
                x -= within_lap
                for top in _repeats(y + sunk, reach.top, reach.bottom, layer.fall_period, VIEW.h):
                    for reel in reels:
                        if VIEW.colliderect(reel.reach.move(x, top)):
                            yield reel, x, top, phase

    def _animate(self, tick: float) -> None:
        stamps, lasts = self._stamps.copy(), math.inf
        for index, (frames, ticks, _, _), x, y, phase in self._looping:
            frame, into = divmod((tick + phase) * len(frames), ticks)
            image, left, top, width, height = frames[int(frame) % len(frames)]
            stamps[index] = image, (x + left, y + top, width, height)
            lasts = min(lasts, (ticks - into) / len(frames))
        # A little short, so that rounding never holds a drawing past its time.
        self._stamps, self._current_for = stamps, (tick, tick + lasts * 0.999)


def _repeats(place: int, start: int, end: int, period: int, span: int) -> range:
    """The places, `period` apart, at which what reaches from `start` to `end` shows in `span`."""
    if not period:
        return range(place, place + 1)
    return range((place + end) % period - end, span - start, period)
