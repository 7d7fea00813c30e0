"""Points, sizes and rectangles on the canvas. x runs to the right and y runs down."""

from collections.abc import Sequence
from math import cos, radians, sin, tau
from typing import Literal, NamedTuple

CANVAS_SIZE = WIDTH, HEIGHT = 1280, 720
"""Everything is laid out at this size, whatever the size of the window."""

Vec = tuple[float, float]
IntVec = tuple[int, int]
RectLike = tuple[int, int, int, int]
"""A `Rect`, or a plain tuple of the same four numbers."""

Anchor = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "midright", "bottomleft", "midbottom"
]
ANCHOR_HALVES: dict[Anchor, IntVec] = {
    "topleft": (0, 0),
    "midtop": (1, 0),
    "topright": (2, 0),
    "midleft": (0, 1),
    "center": (1, 1),
    "midright": (2, 1),
    "bottomleft": (0, 2),
    "midbottom": (1, 2),
}
"""Where each anchor lies in a rectangle, in halves of its width and height."""


class Rect(NamedTuple):
    """An immutable rectangle. `right` and `bottom` lie just outside it."""

    left: int
    top: int
    width: int
    height: int

    @staticmethod
    def at(place: IntVec, size: IntVec, anchor: Anchor = "topleft") -> "Rect":
        """The rectangle of that size whose `anchor` is at `place`."""
        (width, height), (across, down) = size, ANCHOR_HALVES[anchor]
        return Rect(place[0] - width * across // 2, place[1] - height * down // 2, width, height)

    @property
    def size(self) -> IntVec:
        return self.width, self.height

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centerx(self) -> int:
        return self.left + self.width // 2

    @property
    def centery(self) -> int:
        return self.top + self.height // 2

    @property
    def center(self) -> IntVec:
        return self.left + self.width // 2, self.top + self.height // 2

    @property
    def topleft(self) -> IntVec:
        return self.left, self.top

    @property
    def midleft(self) -> IntVec:
        return self.left, self.centery

    @property
    def midright(self) -> IntVec:
        return self.right, self.centery

    @property
    def midbottom(self) -> IntVec:
        return self.centerx, self.bottom

    def move(self, x: int, y: int) -> "Rect":
        left, top, width, height = self
        return Rect(left + x, top + y, width, height)

    def inflate(self, x: int, y: int) -> "Rect":
        """Wider by `x` and taller by `y`, about the same centre."""
        left, top, width, height = self
        return Rect(left - int(x / 2), top - int(y / 2), width + x, height + y)

    def with_width(self, width: int) -> "Rect":
        return Rect(self.left, self.top, width, self.height)

    def with_height(self, height: int) -> "Rect":
        return Rect(self.left, self.top, self.width, height)

    def contains(self, point: Vec) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return all(self.intersection(other).size)

    def intersection(self, other: "Rect") -> "Rect":
        """It has no width, or no height, if they do not overlap."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(left, top, max(0, right - left), max(0, bottom - top))

    def clamp(self, room: "Rect") -> "Rect":
        """Moved the least way that puts it inside a larger rectangle."""
        left = max(room.left, min(self.left, room.right - self.width))
        top = max(room.top, min(self.top, room.bottom - self.height))
        return Rect(left, top, self.width, self.height)


def union(areas: Sequence[Rect]) -> Rect:
    """The smallest rectangle that holds them all."""
    if len(areas) <= 1:
        return areas[0] if areas else Rect(0, 0, 0, 0)
    left, top = min(each.left for each in areas), min(each.top for each in areas)
    right, bottom = max(each.right for each in areas), max(each.bottom for each in areas)
    return Rect(left, top, right - left, bottom - top)


def index_at(areas: Sequence[Rect], point: Vec) -> int | None:
    """Which is the first of them to contain the point."""
    return next((index for index, area in enumerate(areas) if area.contains(point)), None)


def fitted(size: IntVec, room: IntVec) -> IntVec:
    """The largest size of the same shape that fits in `room`."""
    width, height = size
    return min(room[0], width * room[1] // height), min(room[1], height * room[0] // width)


def rotated(point: Vec, degrees: float) -> Vec:
    """Turned about (0, 0), anticlockwise as it is seen on the canvas."""
    (x, y), turn = point, radians(-degrees) % tau
    return x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)
