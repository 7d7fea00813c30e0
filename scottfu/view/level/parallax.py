"""Works out which of a parallax layer's pieces are in view, and where."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import pygame

from scottfu.data.media.scenery import Layer, PiecePart
from scottfu.gfx.sheets import Clip
from scottfu.platform.desktop.window import CANVAS_SIZE
from scottfu.view.level.collage import Stamp

VIEW = pygame.Rect((0, 0), CANVAS_SIZE)

_EARLY = 0.999
"""Waits are cut a little short, so that rounding never holds a drawing past its time."""


class _Reel(NamedTuple):
    """A clip, placed within its piece."""

    frames: tuple[Stamp, ...]
    ticks: int
    phase: int
    reach: pygame.Rect


class Piece(NamedTuple):
    reels: tuple[_Reel, ...]
    reach: pygame.Rect
    """All that it ever covers, measured from its place."""


class _Placed(NamedTuple):
    """A reel, placed within its layer."""

    reel: _Reel
    x: int
    y: int
    phase: int
    piece_reach: pygame.Rect


def assemble(parts: tuple[PiecePart, ...], clips: Mapping[str, Sequence[Clip]]) -> Piece:
    reels = tuple(_reel(part, clip) for part in parts for clip in clips[part.clip])
    return Piece(reels, _union([reel.reach for reel in reels]))


def _reel(part: PiecePart, clip: Clip) -> _Reel:
    frames = tuple(
        (each.image, pygame.Rect((part.x - each.origin[0], part.y - each.origin[1]), each.size))
        for each in clip.drawings
    )
    return _Reel(frames, clip.ticks, part.phase, _union([area for _, area in frames]))


def _union(areas: Sequence[pygame.Rect]) -> pygame.Rect:
    return areas[0].unionall(areas) if areas else pygame.Rect(0, 0, 0, 0)


class Scroller:
    """One layer. It holds a single lap, so it costs the same however long the level is."""

    def __init__(
        self, layer: Layer, pieces: Mapping[str, Piece], last_camera_x: int, sky_climb: float
    ) -> None:
        self._layer = layer
        self._climb = sky_climb + (1 - sky_climb) * layer.parallax
        self._anchor_x = last_camera_x if layer.anchor == "end" else 0
        start, end = layer.margins or (-math.inf, -math.inf)
        first, last = round(self._scroll(0, 0)), round(self._scroll(last_camera_x, 0))
        self._room = first + start, last + VIEW.w - end
        self._placed = list(_one_lap(layer, pieces))
        self._reaches = [reel.reach.move(x, y) for reel, x, y, _, _ in self._placed]
        self.restless = bool(layer.drift or layer.fall) or all(e.reel.ticks for e in self._placed)
        """Whether all of it moves, even while the camera is still."""
        self.stamps: list[Stamp] = []
        self.due = -math.inf
        """The tick until which nothing changes, as long as the camera is still."""
        self._place: tuple[int, int] | None = None
        self._looping: list[tuple[int, tuple[Stamp, ...], int, int, int, int]] = []
        self._dues: list[float] = []

    def advance(self, camera_x: float, tick: float, rise: int) -> list[Stamp]:
        """Brings `stamps` up to date, and returns those that went and those that came."""
        # Rounded once for the whole layer, so that neighbouring tiles never part.
        scroll = round(self._scroll(camera_x, tick))
        place = scroll, self.sunk(rise) + round(tick * self._layer.fall)
        if place == self._place:
            changed = self._animate(tick)
        else:
            self._place, changed = place, self.stamps
            self._lay_out(*place)
            self._animate(tick)
            changed += self.stamps
        self.due = min([self._next_shift(camera_x, tick), *self._dues])
        return changed

    def forget(self) -> None:
        """Call when time has gone backward, since its waits no longer hold."""
        self._place = None

    def sunk(self, rise: int) -> int:
        return round(rise * self._climb)

    def _scroll(self, camera_x: float, tick: float) -> float:
        return (camera_x - self._anchor_x) * self._layer.parallax - tick * self._layer.drift

    def _next_shift(self, camera_x: float, tick: float) -> float:
        """A tick by which the layer will not have moved a pixel by itself."""
        if self._layer.fall:
            return tick
        if drift := self._layer.drift:
            to_go = (0.5 + math.copysign(1, drift) * self._scroll(camera_x, tick)) % 1
            return tick + to_go / abs(drift) * _EARLY
        return math.inf

    def _lay_out(self, scroll: int, sunk: int) -> None:
        layer, looping = self._layer, []
        stamps: list[Stamp] = []
        left = scroll % layer.period if layer.period else scroll
        top = -sunk % layer.fall_period if layer.fall_period else -sunk
        room_left, room_right = self._room[0] - scroll + left, self._room[1] - scroll + left
        for index in VIEW.move(left, top).collidelistall(self._reaches):
            (frames, ticks, _, _), x, y, phase, reach = self._placed[index]
            if room_left <= reach.left and reach.right <= room_right:
                if ticks:
                    looping.append((len(stamps), frames, ticks, phase, x - left, y - top))
                image, area = frames[0]
                stamps.append((image, area.move(x - left, y - top)))
        self.stamps, self._looping, self._dues = stamps, looping, [-math.inf] * len(looping)

    def _animate(self, tick: float) -> list[Stamp]:
        stamps, dues = self.stamps, self._dues
        changed: list[Stamp] = []
        for number, due in enumerate(dues):
            if tick >= due:
                index, frames, ticks, phase, x, y = self._looping[number]
                frame, into = divmod((tick + phase) * len(frames), ticks)
                image, area = frames[int(frame) % len(frames)]
                dues[number] = tick + (ticks - into) / len(frames) * _EARLY
                if (stamp := (image, area.move(x, y))) != stamps[index]:
                    changed += stamps[index], stamp
                    stamps[index] = stamp
        return changed


class Layers:
    """Scrollers that are drawn one after another."""

    def __init__(self, scrollers: Sequence[Scroller]) -> None:
        self._scrollers = scrollers
        self._seen_from: tuple[float, int] | None = None
        self._tick = 0.0

    def advance(self, camera_x: float, tick: float, rise: int) -> list[Stamp] | None:
        """Returns the stamps that went and came, or None if the camera has moved."""
        if tick < self._tick:
            self._seen_from = None
            for scroller in self._scrollers:
                scroller.forget()
        still = self._seen_from == (camera_x, rise)
        self._seen_from, self._tick = (camera_x, rise), tick
        changed = []
        for scroller in self._scrollers:
            if tick >= scroller.due or not still:
                changed += scroller.advance(camera_x, tick, rise)
        return changed if still else None

    @property
    def stamps(self) -> list[Stamp]:
        stamps = []
        for scroller in self._scrollers:
            stamps += scroller.stamps
        return stamps


def _one_lap(layer: Layer, pieces: Mapping[str, Piece]) -> Iterator[_Placed]:
    """It is a view larger than the periods, so that no view has to wrap round."""
    for placement in layer.placements:
        reels, reach = pieces[placement.piece]
        for x in _repeats(placement.x, reach.left, reach.right, layer.period, VIEW.w):
            for y in _repeats(placement.y, reach.top, reach.bottom, layer.fall_period, VIEW.h):
                covered = reach.move(x, y)
                for reel in reels:
                    yield _Placed(reel, x, y, placement.phase + reel.phase, covered)


def _repeats(place: int, start: int, end: int, period: int, view: int) -> range:
    """The places, `period` apart, at which what reaches from `start` to `end` shows in a lap."""
    if not period:
        return range(place, place + 1)
    return range((place + end) % period - end, period + view - start, period)
