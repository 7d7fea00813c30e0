"""The editor's buttons, in immediate mode: they are rebuilt from its state whenever needed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import DUSK, GREEN, INK, LILAC, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.ui import plates
from scottfu.ui.text import shortened, write

GO = plates.PlateStyle(GREEN, (44, 176, 96), (214, 255, 190))
TEXT = Style(17, PAPER, "reading", ink=0)
SMALL_TEXT = Style(15, PAPER, "reading", ink=0)
FAINT_TEXT = Style(15, LILAC, "reading", ink=0)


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
        style = Style(self.size, color, ink=0 if bright else 2)
        write(canvas, shortened(self.label, style, area.width - 12), style, area.center, "center")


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
