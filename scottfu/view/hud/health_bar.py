"""The segmented health bar: a slanted pip for each point of health, hatched if it is borrowed."""

from functools import lru_cache
from itertools import pairwise

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image, PlacedImage
from scottfu.gfx.geometry import Rect, union
from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.view.hud.state import FighterStatus

LOW_HEALTH = 2

_FLASH_TICKS = 12
_DRAIN_TICKS = 14
_FALL = 90
_POP_LIFT = (2, 5, 7, 7, 6, 4, 2, 0, -1, 0)
_WIDE_GAP, _NARROW_GAP = 4, 2
_NARROW_PITCH = 16


class HealthBar:
    """Animates pips as they are lost and gained. The skin's plate marks where they go."""

    def __init__(self, sheet: Sheet, skin: str, full_health: int, health: int) -> None:
        self._lit, self._low = sheet[f"{skin}_pip"], sheet[f"{skin}_pip_low"]
        self._empty, self._white = sheet["pip_empty"].still, sheet["pip_white"].still
        self._hatched = sheet["pip_debt"].still
        self._glint = sheet["glint"]
        self._change_ticks = max(_FLASH_TICKS + _DRAIN_TICKS, self._glint.ticks)
        marks = sheet[f"{skin}_plate"].still.marks
        (start, self._top), (end, _) = marks["first_pip"], marks["last_pip"]
        self._slots = _slots(start, end, full_health)
        self._health = health
        self._debt = 0
        self._repaid = 0.0
        self._lost_debt = range(0)
        self._tick = 0
        self._changed_at: dict[int, int] = {}
        self._settles_at = 0

    def update(self, status: FighterStatus) -> None:
        health, debt, repaid = status.health, status.debt, status.repaid
        self._tick += 1
        owned, owned_before = health + debt, self._health + self._debt
        for index in (*range(health, self._health), *range(owned, owned_before)):
            self._changed_at[index] = self._tick
        if owned < owned_before:
            self._lost_debt = range(self._health, owned_before)
        # Several pips gained at once arrive one after another.
        for index in range(self._health, health):
            self._changed_at[index] = self._tick + 2 * (index - self._health)
        if health != self._health or owned < owned_before:
            self._settles_at = max(self._changed_at.values()) + self._change_ticks
        self._health, self._debt, self._repaid = health, debt, repaid

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        low = self._health <= LOW_HEALTH and self._health < len(self._slots)
        lit = (self._low if low else self._lit).looped(self._tick)
        if self._tick > self._settles_at and not self._debt:
            row = _row(lit, self._empty, self._slots, self._health)
            canvas.draw(row, (x + min(self._slots)[0], y + self._top))
            return
        # Pips at rest are drawn in batches, between those that need more.
        resting: list[PlacedImage] = []
        for index, (left, width) in enumerate(self._slots):
            place = (x + left, y + self._top)
            age = self._tick - self._changed_at.get(index, -self._change_ticks)
            filled = index < self._health and age >= 0
            borrowed = 0 <= index - self._health < self._debt
            if not borrowed:
                resting.append((cut_pip(lit if filled else self._empty, width), place))
            changing = 0 <= age < self._change_ticks
            if borrowed or changing:
                canvas.draw_all(resting)
                resting = []
            if borrowed:
                self._draw_debt(canvas, place, width, lit if index == self._health else None)
            if changing:
                self._draw_change(canvas, index, place, width, age)
        canvas.draw_all(resting)

    def _draw_change(
        self, canvas: Canvas, index: int, place: tuple[int, int], width: int, age: int
    ) -> None:
        if index < self._health + self._debt:
            self._draw_pop(canvas, place, width, age)
        elif index in self._lost_debt:
            self._draw_fall(canvas, place, width, age)
        else:
            self._draw_drain(canvas, place, width, age)

    def _draw_debt(
        self, canvas: Canvas, place: tuple[int, int], width: int, filling: Drawing | None
    ) -> None:
        """The pip that is being repaid fills up from the left."""
        pip = _patterned(self._hatched, self._white, width)
        canvas.draw(pip, place)
        if filling and self._repaid:
            with canvas.clipped(Rect.at(place, (round(pip.width * self._repaid), pip.height))):
                canvas.draw(cut_pip(filling, width), place)

    def _draw_fall(self, canvas: Canvas, place: tuple[int, int], width: int, age: int) -> None:
        """A borrowed pip that is lost drops out of the bar."""
        if (fallen := age / (_FLASH_TICKS + _DRAIN_TICKS)) < 1:
            pip, (x, y) = _patterned(self._hatched, self._white, width), place
            canvas.draw(pip, (x, y + _FALL * fallen**2), alpha=round(255 * (1 - fallen**3)))

    def _draw_pop(self, canvas: Canvas, place: tuple[int, int], width: int, age: int) -> None:
        x, y = place
        if age < len(_POP_LIFT):
            canvas.draw(cut_pip(self._white, width), (x, y - _POP_LIFT[age]))
        if age < self._glint.ticks:
            self._glint.looped(age).draw(canvas, x + width, y)

    def _draw_drain(self, canvas: Canvas, place: tuple[int, int], width: int, age: int) -> None:
        if age < _FLASH_TICKS + _DRAIN_TICKS:
            white = cut_pip(self._white, width)
            sunk = white.height * max(0, age - _FLASH_TICKS) // _DRAIN_TICKS
            with canvas.clipped(Rect.at(place, white.size).move(0, sunk)):
                canvas.draw(white, place)


def _slots(start: int, end: int, count: int) -> tuple[tuple[int, int], ...]:
    """Each pip's left edge and width."""
    pitch = (end - start) / count
    gap = _NARROW_GAP if abs(pitch) < _NARROW_PITCH else _WIDE_GAP
    edges = [round(start + pitch * index) for index in range(count + 1)]
    return tuple((min(a, b) + gap // 2, max(1, abs(b - a) - gap)) for a, b in pairwise(edges))


@lru_cache(maxsize=32)
def _row(lit: Drawing, empty: Drawing, slots: tuple[tuple[int, int], ...], health: int) -> Image:
    first = min(slots)[0]
    pips = [
        (cut_pip(lit if index < health else empty, width), (left - first, 0))
        for index, (left, width) in enumerate(slots)
    ]
    covered = union([Rect.at(place, pip.size) for pip, place in pips])
    row = new_layer((covered.right, covered.bottom))
    row.draw_all(pips)
    return row


@lru_cache(maxsize=128)
def cut_pip(strip: Drawing, width: int) -> Image:
    """A pip of that width: the overlap of two shifted copies of the long strip in the sheet."""
    excess = strip.marks["end"][0] - width
    full_width, height = strip.image.size
    pip = new_layer((full_width - excess, height))
    pip.draw(strip.image)
    pip.draw(strip.image, (-excess, 0), blend="minimum")
    return pip


@lru_cache(maxsize=8)
def _patterned(pattern: Drawing, plain: Drawing, width: int) -> Image:
    """A pip cut from a strip that `cut_pip` would blur, since it differs along its length."""
    shape = cut_pip(plain, width)
    pip = new_layer(shape.size)
    pip.draw(pattern.image)
    pip.draw(shape, blend="minimum")
    return pip
