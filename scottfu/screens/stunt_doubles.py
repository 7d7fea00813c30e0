"""The guests' part in the story's pictures, which show only heroes: they do the stunts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Self
from zlib import crc32

from scottfu.data.fighters import FighterKind
from scottfu.data.media.comics import ComicPanel, load_comics
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.variants import variant
from scottfu.language import from_data, ngettext
from scottfu.sim.command import LEFT
from scottfu.ui import plates
from scottfu.ui.bubbles import draw_bubble
from scottfu.ui.easing import clamped, overshoot
from scottfu.ui.showcase import SPOTLIT, showcase
from scottfu.ui.text import width_of, write
from scottfu.ui.text_size import grown
from scottfu.view.fighters.costumes import Costume

_BILLING, _BILLING_SIZE = Style(18, PAPER, ink=2), (184, 30)
_CORNER, _FACE_PITCH = Rect(1054, 478, 192, 114), 36
_BESIDE_RESULTS, _FLOOR, _FIGURE_SCALE = Rect(424, 392, 214, 214), 186, 0.64
_ARRIVAL_TICKS, _SPEAKS_AT, _FADE_TICKS = 16, 80, 7


class StuntDouble(NamedTuple):
    """A guest who is playing."""

    name: str
    costume: Costume
    asides: tuple[str, ...]

    @classmethod
    def of(cls, kind: FighterKind, colors: int) -> Self:
        costume = Costume.of(kind, colors if colors < len(kind.colors) else 0)
        return cls(from_data(kind.looks[0].name), costume, kind.guest.asides if kind.guest else ())


def aside_on(doubles: Sequence[StuntDouble], panels: Sequence[ComicPanel], index: int) -> str:
    """A comic's first and last panels get one. The very first says what he is doing there."""
    asides = doubles[0].asides if doubles else ()
    if not asides or index not in (0, len(panels) - 1):
        return ""
    if panels[index] == load_comics().opening[0] or not asides[1:]:
        return asides[0]
    return asides[1:][(crc32(panels[0].picture.encode()) + index) % len(asides[1:])]


def draw_in_the_corner(
    canvas: Canvas, sheet_cache: SheetCache, doubles: Sequence[StuntDouble], aside: str, age: float
) -> None:
    """Of a comic's panel. `age` is that of the panel."""
    if not doubles:
        return
    speaking = bool(aside) and age >= _SPEAKS_AT
    first = _CORNER.centerx + _FACE_PITCH * (len(doubles) - 1) / 2
    with _inset(canvas, _CORNER, _CORNER.height, len(doubles)):
        for place, double in reversed(list(enumerate(doubles))):
            talks = speaking and not place
            face = double.costume.clip(sheet_cache, "portrait_cheer" if talks else "portrait").still
            hop = 16 * (1 - overshoot((age - _SPEAKS_AT) / _ARRIVAL_TICKS)) if talks else 0
            variant(face, LEFT).draw(canvas, first - _FACE_PITCH * place, _CORNER.centery + 6 - hop)
    if speaking:
        alpha = round(255 * clamped((age - _SPEAKS_AT) / _FADE_TICKS))
        draw_bubble(canvas, from_data(aside), (first, _CORNER.top + 6), alpha)


def draw_beside_results(
    canvas: Canvas, sheet_cache: SheetCache, double: StuntDouble, age: float, *, won: bool
) -> None:
    drawing = double.costume.clip(sheet_cache, "cheer" if won else "down").looped(age)
    place = _BESIDE_RESULTS.centerx, _BESIDE_RESULTS.top + _FLOOR
    with _inset(canvas, _BESIDE_RESULTS, _FLOOR - 16, 1):
        canvas.draw(drawing.image, place, drawing.origin, Transform(scale=_FIGURE_SCALE))


@contextmanager
def _inset(canvas: Canvas, area: Rect, horizon: int, doubles: int) -> Iterator[None]:
    with showcase(canvas, area, horizon, SPOTLIT):
        yield
    # Translators: Under a picture of a boss who is being played, and stands in for the hero.
    words = ngettext("STUNT DOUBLE", "STUNT DOUBLES", doubles)
    size = max(_BILLING_SIZE[0], width_of(words, _BILLING) + 28), grown(_BILLING_SIZE[1])
    billing = Rect.at((area.centerx - 6, area.bottom), size, "center")
    billing = billing.move(min(0, area.right + 8 - billing.right), 0)
    plates.draw_plate(canvas, billing, plates.HOT)
    write(canvas, words, _BILLING, billing.center, "center")
