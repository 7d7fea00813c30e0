"""Story cutscenes."""

from collections.abc import Callable, Sequence

from scottfu.data.media.comics import ComicPanel
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import INK, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.input.touch import Dragging
from scottfu.language import N_, shown
from scottfu.screens.roster import Roster
from scottfu.screens.stack import Scene, Services
from scottfu.screens.stunt_doubles import aside_on, draw_in_the_corner
from scottfu.ui import plates
from scottfu.ui.easing import ease_out, overshoot
from scottfu.ui.hint_bar import Hint
from scottfu.ui.indicators import DOT_PITCH, draw_dots
from scottfu.ui.text import Block, fit_block, write

_CAPTION = Style(27, INK, "reading", ink=0)
_CAPTION_AREA = Rect(40, 584, 930, 106)
_CAPTION_MARGIN, _CAPTION_PADDING = 38, 16
_CORNER = Rect(974, 642, 330, 90)
"""A plate under the page dots and the hints, which would be lost on the picture."""
_CORNER_MARGIN = 20
_TURN_TICKS = 16
_LETTERS_A_TICK = 2
_TICKS_ON_A_PANEL, _READING_TICKS_A_LETTER = 7 * 60, 3
_STILL_AFTER_TICKS = 80
_GUTTER = 14


def caption_lines(caption: str) -> tuple[str, ...]:
    return _caption_block(caption).lines


def _caption_block(caption: str, right: int = _CAPTION_AREA.right) -> Block:
    width = min(right, _CAPTION_AREA.right) - _CAPTION_AREA.left - 2 * _CAPTION_MARGIN
    return fit_block(caption, _CAPTION, (width, 0))


def draw_caption(canvas: Canvas, caption: str, age: float, right: int = WIDTH) -> None:
    block = _caption_block(caption, right)
    lines, pitch = block.lines, block.pitch
    width, height = block.size[0] + 2 * _CAPTION_MARGIN, block.size[1] + 2 * _CAPTION_PADDING
    area = Rect(_CAPTION_AREA.left, _CAPTION_AREA.bottom - height, width, height)
    area = area.move(0, round(max(140, height + 34) * (1 - overshoot(age / _TURN_TICKS))))
    plates.draw_plate(canvas, area, plates.CAPTION)
    letters = max(0, int((age - _TURN_TICKS / 2) * _LETTERS_A_TICK))
    for row, line in enumerate(lines):
        y = area.centery + (row - (len(lines) - 1) / 2) * pitch
        write(canvas, line[:letters], block.style, (area.left + _CAPTION_MARGIN, y))
        letters = max(0, letters - len(line))


class Story(Scene):
    """A cutscene: comic panels with captions, shown one at a time."""

    dozes_after = None
    dragging = Dragging.TURNS
    hints = (Hint(Action.CONFIRM, N_("Next")), Hint(Action.BACK, N_("Skip")))

    def __init__(
        self,
        services: Services,
        panels: Sequence[ComicPanel],
        done: Callable[[], None],
        roster: Roster,
        music: str = "story",
    ) -> None:
        super().__init__(services)
        self.index = 0
        self.panels = panels
        self._done = done
        self._music = music
        self._roster = roster
        self._captions: dict[int, str] = {}
        self._turned_at = 0
        self._before: ComicPanel | None = None
        self._way = 0
        """The side from which the panel came in."""

    def resume(self) -> None:
        self.audio.music(self._music)

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.audio.play("menu_back")
            self._done()
        elif asks(event, Action.MENU_LEFT):
            self._turn_to(max(0, self.index - 1))
        elif (
            isinstance(event, Click)
            or asks(event, Action.CONFIRM)
            or asks(event, Action.MENU_RIGHT)
        ):
            self._turn_to(self.index + 1)

    def update(self) -> None:
        shown_for = self.age - self._turned_at
        # Online, the others would be kept waiting.
        waits = (
            self.services.data.settings.value.assists.comics_wait
            and not self.services.stack.companion
        )
        if shown_for >= self._ticks_on(self.panels[self.index]) and not waits:
            self._turn_to(self.index + 1)
        elif shown_for == _STILL_AFTER_TICKS and self.index + 1 < len(self.panels):
            # Decoding takes a few frames, which would show in a turning page.
            self._picture(self.panels[self.index + 1])

    def draw(self, canvas: Canvas, blend: float) -> None:
        panel, age = self.panels[self.index], self.age + blend - self._turned_at
        x = round(self._way * WIDTH * (1 - ease_out(age / _TURN_TICKS)))
        if self._before and x:
            canvas.draw(self._picture(self._before), ((x - self._way * WIDTH) // 3, 0))
        canvas.draw(self._picture(panel), (x, 0))
        plates.draw_plate(canvas, self._corner, plates.GLASS)
        border = Rect(x, 0, WIDTH, HEIGHT)
        canvas.rect(INK, border, _GUTTER)
        canvas.rect(PAPER, border, _GUTTER - 6)
        self._draw_words(canvas, panel, age)
        count = len(self.panels)
        draw_dots(
            canvas, (WIDTH - 44 - DOT_PITCH * count, _CORNER.top + 13), count, range(self.index + 1)
        )

    @property
    def _corner(self) -> Rect:
        lefts = (area.left for _, _, area in self.services.stack.hint_bar().layout())
        left = min(_CORNER.left, min(lefts, default=WIDTH) - _CORNER_MARGIN)
        return _CORNER._replace(left=left, width=_CORNER.right - left)

    def _picture(self, panel: ComicPanel) -> Image:
        return self._roster.picture(self.sheet_cache, panel.picture)

    def _ticks_on(self, panel: ComicPanel) -> int:
        """Time for a child to look at the picture, and to read."""
        return _TICKS_ON_A_PANEL + _READING_TICKS_A_LETTER * self._letters_on(panel)

    def _letters_on(self, panel: ComicPanel) -> int:
        return len(shown(self._caption_of(panel)))

    def _caption_of(self, panel: ComicPanel) -> str:
        if id(panel) not in self._captions:
            self._captions[id(panel)] = self._roster.caption(panel)
        return self._captions[id(panel)]

    def _draw_words(self, canvas: Canvas, panel: ComicPanel, age: float) -> None:
        draw_caption(canvas, self._caption_of(panel), age, self._corner.left)
        aside = aside_on(self._roster.doubles, self.panels, self.index)
        draw_in_the_corner(canvas, self.sheet_cache, self._roster.doubles, aside, age)

    def _turn_to(self, index: int) -> None:
        if index == len(self.panels):
            self._done()
        elif index != self.index:
            self._before, self._way = self.panels[self.index], index - self.index
            self.index, self._turned_at = index, self.age
            self.audio.play("page")
