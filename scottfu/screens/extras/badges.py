"""A goal's badge, and the bar that shows how near it is."""

from typing import NamedTuple, Self

from scottfu.data.goals import Goal, load_goals
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import GOLD, INK, NIGHT, PAPER, PLUM, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, Vec
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Drawing
from scottfu.language import number
from scottfu.storage.career import Career
from scottfu.ui.text import write

SHEET = "goals"

_UNEARNED = (84, 72, 122)
_PORTRAIT_SCALE, _PORTRAIT_RISE = 0.7, 5
_COUNT = Style(18, PAPER, ink=2)
_UNDER_FIGURES = (214, 104, 36)


class Badge(NamedTuple):
    """Its drawings, which are kept here so that nothing need keep their sheets."""

    back: Drawing
    face: Drawing | None = None
    front: Drawing | None = None
    """What goes over a fighter's `face`."""

    @classmethod
    def of(cls, sheet_cache: SheetCache, name: str) -> Self:
        goal = load_goals()[name]
        clip = sheet_cache.clip(SHEET, goal.badge or name.rpartition("/")[2])
        if not goal.portrait:
            return cls(clip.still)
        return cls(clip.still, sheet_cache.clip(goal.portrait, "portrait").still, clip.at(1))

    def draw(self, canvas: Canvas, place: Vec, scale: float = 1, *, earned: bool = True) -> None:
        tint = None if earned else _UNEARNED
        draw_scaled(canvas, self.back, place, scale, tint)
        if self.face and self.front:
            raised = place[0], place[1] - _PORTRAIT_RISE * scale
            draw_scaled(canvas, self.face, raised, scale * _PORTRAIT_SCALE, tint)
            draw_scaled(canvas, self.front, place, scale, tint)


def draw_scaled(
    canvas: Canvas,
    drawing: Drawing,
    place: Vec,
    scale: float = 1,
    tint: Color | None = None,
) -> None:
    """The scale is rounded, since a back end may keep a picture for each."""
    transform = (drawing.transform or Transform())._replace(scale=round(scale, 2), tint=tint)
    canvas.draw(drawing.image, place, drawing.origin, transform)


def draw_share(canvas: Canvas, area: Rect, share: float, color: Color = GOLD) -> None:
    canvas.rect(INK, area.inflate(4, 4), radius=5)
    canvas.rect(NIGHT if area.height < 10 else PLUM, area, radius=3)
    if filled := round(area.width * share):
        canvas.rect(color, area.with_width(filled), radius=3)


def draw_progress_of(canvas: Canvas, area: Rect, goal: Goal, career: Career) -> None:
    """With its figures. A goal that takes a single deed has no bar."""
    if goal.target > 1:
        progress = career.progress(goal)
        draw_share(canvas, area, progress / goal.target, _UNDER_FIGURES)
        figures = f"{number(progress)} / {number(goal.target)}"
        write(canvas, figures, _COUNT, area.center, "center", width=area.width)
