"""Parallax scrolling: works out which images of each background layer are in view, and where."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from scottfu.data.media.scenery import Layer, PiecePart, Placement
from scottfu.gfx.canvas import Canvas, PlacedImage
from scottfu.gfx.geometry import CANVAS_SIZE, HEIGHT, WIDTH, IntVec, Rect, union
from scottfu.gfx.sheets import Clip

VIEW = Rect.at((0, 0), CANVAS_SIZE)

_CULLED_EVERY = 96
"""Pixels that a layer can scroll or sink, either way, before it is culled again."""
_EARLY = 0.999
"""Waits are cut a little short, so that rounding never holds a drawing past its time."""
_WEATHER = {"rain", "far_rain", "splashes", "spray", "wind", "falling leaves", "fireflies"}
"""The names of layers that only fill the air with movement."""


class _PieceClip(NamedTuple):
    """An animation clip, positioned within its piece."""

    frames: tuple[PlacedImage, ...]
    ticks: int
    phase: int
    reach: Rect


class Piece(NamedTuple):
    """One object in the scenery, such as a house, made of one or more clips."""

    piece_clips: tuple[_PieceClip, ...]
    reach: Rect
    """Its bounding box over all frames, relative to its position."""


class _LayerClip(NamedTuple):
    """One placed copy of a piece's clip, positioned within its layer."""

    left: int
    top: int
    right: int
    bottom: int
    """These four are the edges of all that the clip ever covers."""
    piece_left: int
    piece_right: int
    piece_clip: _PieceClip
    x: int
    y: int
    phase: int
    first: PlacedImage
    """Its first frame."""


def assemble(parts: tuple[PiecePart, ...], clips: Mapping[str, Sequence[Clip]]) -> Piece:
    piece_clips = tuple(_place_clip(part, clip) for part in parts for clip in clips[part.clip])
    return Piece(piece_clips, union([piece_clip.reach for piece_clip in piece_clips]))


def _place_clip(part: PiecePart, clip: Clip) -> _PieceClip:
    frames = tuple(
        (each.image, (part.x - each.origin[0], part.y - each.origin[1])) for each in clip.drawings
    )
    reach = union([Rect.at(place, image.size) for image, place in frames])
    return _PieceClip(frames, clip.ticks, part.phase, reach)


class LayerMotion:
    """Where a layer is, for any camera and tick. Its pictures and its lights both follow it."""

    def __init__(self, layer: Layer, last_camera_x: int, sky_climb: float) -> None:
        self._layer, self._parallax = layer, layer.parallax
        self._climb = 1 if layer.on_ground else sky_climb + (1 - sky_climb) * layer.parallax
        if layer.span is not None:
            self._parallax = min(layer.parallax, layer.span / max(1, last_camera_x))
            self._climb = layer.on_ground
        self._anchor_x = last_camera_x if layer.anchor == "end" else 0
        start, end = layer.margins or (-math.inf, -math.inf)
        first, last = round(self._scroll(0, 0)), round(self._scroll(last_camera_x, 0))
        self._room = first + start, last + VIEW.width - end

    def place(self, camera_x: float, tick: float, rise: int) -> IntVec:
        """How far it has scrolled and sunk: rounded once, so that its tiles never part."""
        return round(self._scroll(camera_x, tick)), self.sunk(rise) + round(tick * self._layer.fall)

    def window(self, scroll: int, sunk: int) -> tuple[int, int, float, float]:
        """Within one repeat: the view's left and top, and the edges that pieces keep within."""
        layer = self._layer
        left = scroll % layer.period if layer.period else scroll
        top = -sunk % layer.fall_period if layer.fall_period else -sunk
        return left, top, self._room[0] - scroll + left, self._room[1] - scroll + left

    def sunk(self, rise: int) -> int:
        """How many pixels the layer moves down when the camera rises by `rise`."""
        return round(rise * self._climb)

    def next_shift(self, camera_x: float, tick: float) -> float:
        """A tick by which the layer will not have moved a pixel by itself."""
        if self._layer.fall:
            return tick
        if drift := self._layer.drift:
            to_go = (0.5 + math.copysign(1, drift) * self._scroll(camera_x, tick)) % 1
            return tick + to_go / abs(drift) * _EARLY
        return math.inf

    def _scroll(self, camera_x: float, tick: float) -> float:
        return (camera_x - self._anchor_x) * self._parallax - tick * self._layer.drift


class ParallaxLayer:
    """One scrolling layer. It stores a single repeat, so a longer level costs no more."""

    def __init__(
        self, layer: Layer, pieces: Mapping[str, Piece], last_camera_x: int, sky_climb: float
    ) -> None:
        self._motion = LayerMotion(layer, last_camera_x, sky_climb)
        self._placed = list(_one_period(layer, pieces))
        self._culled_at = math.inf, math.inf
        self._near: list[_LayerClip] = []
        self._seen: list[_LayerClip] = []
        self._frames: list[PlacedImage] = []
        """What each of those that are seen shows, placed within the layer."""
        self.restless = bool(layer.drift or layer.fall) or all(
            e.piece_clip.ticks for e in self._placed
        )
        """Whether all of it moves, even while the camera is still."""
        self.is_weather = layer.name in _WEATHER
        self.images: list[PlacedImage] = []
        """What is in view. The list is replaced, and never changed."""
        self.due = -math.inf
        """The tick until which nothing changes, as long as the camera is still."""
        self._place: IntVec | None = None
        self._corner = 0, 0
        self._dues: dict[int, float] = {}
        """When each loop next changes, by its index among those that are seen."""
        self._next_frame = math.inf

    def advance(self, camera_x: float, tick: float, rise: int) -> None:
        """Brings `images` up to date."""
        place = self._motion.place(camera_x, tick, rise)
        if place != self._place:
            self._place = place
            self._move_to(*place)
        if tick >= self._next_frame:
            self._animate(tick)
        self.due = min(self._motion.next_shift(camera_x, tick), self._next_frame)

    def forget(self) -> None:
        """Drops the cached layout. Call it when time has gone backward."""
        self._place = None
        self._lay_out([])

    def sunk(self, rise: int) -> int:
        """How many pixels the layer moves down when the camera rises by `rise`."""
        return self._motion.sunk(rise)

    def _move_to(self, scroll: int, sunk: int) -> None:
        """A shake or a step seldom brings a clip into view, and then they are all only shifted."""
        left, top, room_left, room_right = self._motion.window(scroll, sunk)
        right, bottom = left + WIDTH, top + HEIGHT
        seen = [
            each
            for each in self._cull(left, top)
            if each.left < right and left < each.right and each.top < bottom and top < each.bottom
            if room_left <= each.piece_left and each.piece_right <= room_right
        ]
        if seen != self._seen:
            self._lay_out(seen)
        self._corner = left, top
        self.images = [(image, (x - left, y - top)) for image, (x, y) in self._frames]

    def _lay_out(self, seen: list[_LayerClip]) -> None:
        self._seen, self._frames = seen, [each.first for each in seen]
        self._dues = {index: -math.inf for index, each in enumerate(seen) if each.piece_clip.ticks}
        self._next_frame = -math.inf if self._dues else math.inf

    def _cull(self, left: int, top: int) -> list[_LayerClip]:
        """The clips in or near a view with this top left corner."""
        (x, y), margin = self._culled_at, _CULLED_EVERY
        if abs(left - x) > margin or abs(top - y) > margin:
            self._culled_at = left, top
            west, east = left - margin, left + WIDTH + margin
            north, south = top - margin, top + HEIGHT + margin
            self._near = [
                each
                for each in self._placed
                if each.left < east
                and west < each.right
                and each.top < south
                and north < each.bottom
            ]
        return self._near

    def _animate(self, tick: float) -> None:
        images, dues, (left, top) = self.images, self._dues, self._corner
        for index, due in dues.items():
            if tick >= due:
                clip = self._seen[index]
                frames, ticks, _, _ = clip.piece_clip
                frame, into = divmod((tick + clip.phase) * len(frames), ticks)
                dues[index] = tick + (ticks - into) / len(frames) * _EARLY
                image, (across, down) = frames[int(frame) % len(frames)]
                x, y = clip.x + across, clip.y + down
                if (placed := (image, (x, y))) != self._frames[index]:
                    images = images.copy() if images is self.images else images
                    self._frames[index], images[index] = placed, (image, (x - left, y - top))
        self.images, self._next_frame = images, min(dues.values())


class LayerStack:
    """Parallax layers that are updated together, and drawn back to front."""

    def __init__(self, layers: Sequence[ParallaxLayer]) -> None:
        self._layers = layers
        self._seen_from: tuple[float, int] | None = None
        self._tick = 0.0

    def advance(self, camera_x: float, tick: float, rise: int) -> bool:
        """Brings `images` up to date, and says whether the camera has moved."""
        if tick < self._tick:
            self._seen_from = None
            for layer in self._layers:
                layer.forget()
        still = self._seen_from == (camera_x, rise)
        self._seen_from, self._tick = (camera_x, rise), tick
        for layer in self._layers:
            if tick >= layer.due or not still:
                layer.advance(camera_x, tick, rise)
        return not still

    def images(self, *, weather: bool = True) -> list[list[PlacedImage]]:
        return [e.images if weather or not e.is_weather else [] for e in self._layers]

    def draw(self, canvas: Canvas, *, weather: bool = True) -> None:
        for layer in self._layers:
            if weather or not layer.is_weather:
                canvas.draw_all(layer.images)


def _one_period(layer: Layer, pieces: Mapping[str, Piece]) -> Iterator[_LayerClip]:
    """The clips of one repeat and a screen more, so that no view has to wrap round."""
    for placement in layer.placements:
        piece_clips, reach = pieces[placement.piece]
        for x, y in copies(layer, placement, reach):
            piece = reach.left + x, reach.right + x
            for piece_clip in piece_clips:
                left, top, width, height = piece_clip.reach
                edges = left + x, top + y, left + width + x, top + height + y
                image, (across, down) = piece_clip.frames[0]
                first, phase = (image, (x + across, y + down)), placement.phase + piece_clip.phase
                yield _LayerClip(*edges, *piece, piece_clip, x, y, phase, first)


def copies(layer: Layer, placement: Placement, reach: Rect) -> Iterator[IntVec]:
    """Each place from which something of this `reach` shows in one repeat of the layer."""
    across = _repeats(placement.x, reach.left, reach.right, layer.period, VIEW.width)
    down = _repeats(placement.y, reach.top, reach.bottom, layer.fall_period, VIEW.height)
    return product(across, down)


def _repeats(place: int, start: int, end: int, period: int, view: int) -> range:
    """The places, `period` apart, where something from `start` to `end` shows in one repeat."""
    if not period:
        return range(place, place + 1)
    return range((place + end) % period - end, period + view - start, period)
