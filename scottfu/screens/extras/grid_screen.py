"""The base class of the screens that show a collection as a grid."""

from collections.abc import Sequence

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, INK
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action, Input, asks
from scottfu.language import N_
from scottfu.screens.stack import Scene, Services
from scottfu.ui import styles
from scottfu.ui.easing import overshoot
from scottfu.ui.grid import Grid
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import write

_POP_TICKS = 9
_HEADING_WIDTH = WIDTH - 440


class GridScreen(Scene):
    """A heading, a count, and cells that a subclass draws."""

    hints: Sequence[Hint] = (Hint(Action.BACK, N_("Back")),)

    def __init__(
        self, services: Services, heading: str, count: int, columns: int, area: Rect
    ) -> None:
        super().__init__(services)
        self.heading = heading
        self.grid = Grid(count, columns, area, self.audio)
        self.owned = 0
        """How many of the collection the player has."""

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
        elif self.grid.handle(event):
            self.choose(self.grid.selected)

    def choose(self, index: int) -> None:
        pass

    def update(self) -> None:
        self.grid.update()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_wallpaper(canvas)
        write(
            canvas, self.heading, styles.HEADLINE, (WIDTH / 2, 50), "center", width=_HEADING_WIDTH
        )
        count = f"{self.owned} / {len(self.grid.cells)}"
        write(canvas, count, styles.HEADING, (WIDTH - 60, 54), "midright")
        self.draw_collection(canvas, self.grid.selected_for + blend)

    def draw_collection(self, canvas: Canvas, selected_for: float) -> None:
        raise NotImplementedError

    def draw_cursor(self, canvas: Canvas, area: Rect, selected_for: float) -> None:
        """A frame that snaps shut on the area."""
        slack = round(14 * (1 - overshoot(selected_for / _POP_TICKS)))
        frame = area.inflate(slack, slack)
        canvas.rect(INK, frame.inflate(4, 4), 8, radius=14)
        canvas.rect(GOLD, frame, 4, radius=12)
