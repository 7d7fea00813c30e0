"""The editor's buttons, in immediate mode: they are rebuilt from its state whenever needed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate

from scottfu.editor.ui.labels import Label, fit_label, least_width
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import DUSK, GREEN, INK, PAPER, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.language import shown
from scottfu.ui import plates
from scottfu.ui.text import fit_line, width_of
from scottfu.ui.text_size import FLOOR, grown, steps_down, text_is_larger

GO = plates.PlateStyle(GREEN, (44, 176, 96), (214, 255, 190))
_SIDES = 12
"""What a plate's rim takes of a button's width, or of its height."""


@dataclass(frozen=True, slots=True)
class Widget:
    """One button: its label, area, command and tooltip."""

    label: str
    area: Rect
    run: Callable[[], object]
    tip: str = ""
    plate_style: plates.PlateStyle | None = plates.DARK
    """With none, it is bare words until it is pointed at."""
    enabled: bool = True
    size: int = 18
    face: Callable[[Canvas, Rect], None] | None = None
    """Custom drawing, in place of the label."""
    in_a_row: bool = False
    """Then its `size` is the one that it shares with its neighbours, and does not grow."""

    def draw(self, canvas: Canvas, *, hovered: bool) -> None:
        plate_style, area = self.plate_style, self.area
        bright = plate_style in (GO, plates.SELECTED)
        if hovered and self.enabled:
            plate_style = plates.POINTED_AT if plate_style in (plates.DARK, None) else plate_style
            area = area.move(0, -1)
        if plate_style:
            plates.draw_plate(canvas, area, plate_style)
        if self.face:
            self.face(canvas, area)
            return
        color = INK if bright else PAPER if self.enabled else DUSK
        grows = text_is_larger() and not self.in_a_row
        label = _label_on(shown(self.label), area.size, self.size, color, grows)
        label.draw(canvas, area, shift=(-2 if plate_style else 0, -2 if label.lines[1:] else 0))


@lru_cache(maxsize=256)
def _label_on(words: str, room: IntVec, size: int, color: Color, grows: bool) -> Label:
    """It grows only as far as leaves it clear of its plate's sides."""
    if grows:
        larger = Style(grown(size), ink=2, least=size)
        size = fit_line(words, larger, room[0] - 2 * _SIDES).style.size
    # Dark letters have no outline, and take the same room without it.
    ink, spare = (0, 4) if color == INK else (2, 0)
    style = Style(size, color, ink=ink, least=FLOOR)
    width, height = room
    return fit_label(words, style, (width - plates.sides_of(height) - spare, height - _SIDES))


def has_room(label: str, area: Rect) -> bool:
    return least_width(label, Style(FLOOR, ink=2)) <= area.width - _SIDES


def side_by_side(widgets: Sequence[Widget], widest: int | None = None) -> list[Widget]:
    """Shares out the area that they have all been given: equally, or else by their labels."""
    area, labels = widgets[0].area, tuple(shown(each.label) for each in widgets)
    size, widths = _shares(labels, grown(widgets[0].size), area.width, widest or area.width)
    lefts = accumulate(widths, initial=area.left)
    return [
        replace(each, area=Rect(left, area.top, width + 2, area.height), size=size, in_a_row=True)
        for each, left, width in zip(widgets, lefts, widths, strict=False)
    ]


@lru_cache(maxsize=32)
def _shares(labels: tuple[str, ...], largest: int, room: int, widest: int) -> tuple[int, list[int]]:
    equal, steps = min(widest, room // len(labels)), steps_down(Style(largest, ink=2, least=FLOOR))
    for style in steps:
        needs = [width_of(each, style) + _SIDES - 2 for each in labels]
        if max(needs) <= equal:
            return style.size, [equal] * len(labels)
        if sum(needs) <= room:
            break
    else:
        needs = [least_width(each, style) + _SIDES - 2 for each in labels]
    spare = min(room, max(sum(needs), equal * len(labels))) - sum(needs)
    return style.size, [each + spare // len(labels) for each in needs]


def widget_at(widgets: Sequence[Widget], place: IntVec) -> Widget | None:
    return next((each for each in reversed(widgets) if each.area.contains(place)), None)


def widget_beyond(widgets: Sequence[Widget], place: IntVec, way: IntVec) -> Widget | None:
    """The nearest in that direction, for the arrow keys and a pad."""

    def offset(widget: Widget) -> tuple[int, int]:
        across, down = widget.area.centerx - place[0], widget.area.centery - place[1]
        return across * way[0] + down * way[1], abs(across * way[1] + down * way[0])

    ahead = (e for e in widgets if e.enabled and offset(e)[0] > 0 and not e.area.contains(place))
    return min(ahead, key=lambda each: offset(each)[0] + 2 * offset(each)[1], default=None)


def lit(chosen: bool) -> plates.PlateStyle:
    return plates.SELECTED if chosen else plates.DARK
