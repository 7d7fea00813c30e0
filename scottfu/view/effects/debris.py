"""Embers, chips and drops, which are thrown, fall, and bounce."""

from dataclasses import dataclass
from math import atan2, cos, radians, sin, tau
from random import Random
from typing import NamedTuple

from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.view.viewport import PixelPos, WorldViewport

MOST_BITS = 28

_MOST_WITH_NO_GPU = 14
_CALM_SHARE = 3
"""One in so many is thrown."""
_GRAVITY = 0.7
_DRAG = 0.95
_BOUNCE = 0.45
_FLOOR_DEPTH = (-10, 22)
"""Pixels nearer the viewer, between which they come down."""
_TICKS_A_TURN = 2
_NO_FLOOR = 10_000


class Spray(NamedTuple):
    """A handful of bits, thrown to the right."""

    clip: str
    number: int
    speed: float
    """The fastest, in pixels a tick."""
    ticks: int = 42
    """The longest that one lasts."""
    angles: tuple[int, int] = (-75, 35)
    """Degrees clockwise, between which they leave."""
    tumbles: bool = False
    """Otherwise each points the way that it is going."""
    lands_as: str | None = None
    """Its clip once it has bounced. With none, it ends at the floor."""


def embers(number: int, speed: float) -> Spray:
    return Spray("ember", number, speed, angles=(-100, 60), lands_as="cinder")


def chips(clip: str, number: int, speed: float = 13) -> Spray:
    return Spray(clip, number, speed, 44, (-150, -20), tumbles=True, lands_as=clip)


@dataclass(slots=True)
class _Bit:
    """One ember, chip or drop."""

    spray: Spray
    drawings: tuple[Drawing, ...]
    x: float
    y: float
    vx: float
    vy: float
    floor: float
    ticks_left: int


class Debris:
    """The bits in the air. There are never more than `MOST_BITS`: the oldest make way."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._chance = Random(0)
        self._calm = False
        self._bits: list[_Bit] = []

    def clear(self) -> None:
        self._bits = []

    def throw(self, spray: Spray, place: PixelPos, way: int, floor: float | None) -> None:
        """`floor` is the height of the ground under them, if there is any."""
        between, drawings = self._chance.uniform, self._sheet[spray.clip].drawings
        for _ in range(spray.number // _CALM_SHARE if self._calm else spray.number):
            angle, speed = radians(between(*spray.angles)), spray.speed * between(0.45, 1)
            lands = _NO_FLOOR if floor is None else max(place[1], floor + between(*_FLOOR_DEPTH))
            velocity = way * speed * cos(angle), speed * sin(angle)
            life = int(spray.ticks * between(0.55, 1))
            self._bits.append(_Bit(spray, drawings, *place, *velocity, lands, life))
        del self._bits[:-MOST_BITS]

    def update(self, *, calm: bool) -> None:
        self._calm = calm
        for bit in self._bits:
            bit.ticks_left -= 1
            bit.vx *= _DRAG
            bit.vy = bit.vy * _DRAG + _GRAVITY
            bit.x += bit.vx
            bit.y += bit.vy
            if bit.y > bit.floor:
                if bit.spray.lands_as:
                    bit.y, bit.vy = bit.floor, -bit.vy * _BOUNCE
                    bit.drawings = self._sheet[bit.spray.lands_as].drawings
                else:
                    bit.ticks_left = 0
        self._bits = [each for each in self._bits if each.ticks_left > 0]

    def draw(self, viewport: WorldViewport) -> None:
        if not self._bits:
            return
        canvas, left, rise, placed = viewport.canvas, viewport.left, viewport.rise, []
        for bit in self._bits[-_MOST_WITH_NO_GPU:] if canvas.quality == "low" else self._bits:
            count = len(bit.drawings)
            if bit.spray.tumbles:
                drawing = bit.drawings[bit.ticks_left // _TICKS_A_TURN % count]
            else:
                drawing = bit.drawings[round(atan2(bit.vy, bit.vx) * count / tau)]
            across, down = drawing.origin
            placed.append((drawing.image, (int(bit.x) - left - across, int(bit.y) + rise - down)))
        canvas.draw_all(placed)
