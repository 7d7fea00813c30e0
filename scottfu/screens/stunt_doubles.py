"""The guests' part in the story's pictures, which show only heroes: they do the stunts."""

from collections.abc import Sequence
from typing import NamedTuple, Self
from zlib import crc32

from scottfu.data.fighters import FighterKind
from scottfu.data.media.comics import ComicPanel, load_comics
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.variants import variant
from scottfu.screens.menu_art import draw_standing
from scottfu.sim.command import LEFT
from scottfu.ui import plates
from scottfu.ui.bubbles import draw_bubble
from scottfu.ui.easing import clamped, overshoot
from scottfu.ui.text import write
from scottfu.view.fighters.costumes import Costume

_BILLING, _BILLING_SIZE = Style(18, PAPER, ink=2), (200, 34)
_CORNER, _FACE_PITCH, _FACES_RISE = (1150, 596), 64, 56
_BESIDE_RESULTS, _FIGURE_PITCH = (130, 664), 120
_ARRIVAL_TICKS, _SPEAKS_AT, _FADE_TICKS = 16, 80, 7


class StuntDouble(NamedTuple):
    """A guest who is playing."""

    name: str
    costume: Costume
    asides: tuple[str, ...]

    @classmethod
    def of(cls, kind: FighterKind, colors: int) -> Self:
        costume = Costume.of(kind, colors if colors < len(kind.colors) else 0)
        return cls(kind.looks[0].name, costume, kind.guest.asides if kind.guest else ())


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
    x, y = _CORNER
    speaking = bool(aside) and age >= _SPEAKS_AT
    for place, double in reversed(list(enumerate(doubles))):
        talks = speaking and not place
        face = double.costume.clip(sheet_cache, "portrait_cheer" if talks else "portrait").still
        hop = 16 * (1 - overshoot((age - _SPEAKS_AT) / _ARRIVAL_TICKS)) if talks else 0
        variant(face, LEFT).draw(canvas, x - _FACE_PITCH * place, y - _FACES_RISE - hop)
    _draw_billing(canvas, doubles, _CORNER)
    if speaking:
        alpha = round(255 * clamped((age - _SPEAKS_AT) / _FADE_TICKS))
        draw_bubble(canvas, aside, (x, y - 2 * _FACES_RISE - 10), alpha)


def draw_beside_results(
    canvas: Canvas,
    sheet_cache: SheetCache,
    doubles: Sequence[StuntDouble],
    age: float,
    *,
    won: bool,
) -> None:
    x, y = _BESIDE_RESULTS
    for place, double in enumerate(doubles):
        drawing = double.costume.clip(sheet_cache, "cheer" if won else "down").looped(age)
        draw_standing(canvas, sheet_cache, drawing, (x + _FIGURE_PITCH * place + 50 * (not won), y))
    _draw_billing(canvas, doubles, (x, y + 22))


def _draw_billing(canvas: Canvas, doubles: Sequence[StuntDouble], centre: tuple[int, int]) -> None:
    if doubles:
        plates.draw_plate(canvas, Rect.at(centre, _BILLING_SIZE, "center"), plates.HOT)
        write(
            canvas, "STUNT DOUBLES" if doubles[1:] else "STUNT DOUBLE", _BILLING, centre, "center"
        )
