"""What follows a lesson or a trial that has been passed."""

from collections.abc import Callable, Sequence

from scottfu.data.dojo import Standing
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.geometry import Rect
from scottfu.screens.dialogs import Dialog
from scottfu.screens.dojo.belt import draw_belt
from scottfu.screens.stack import Services
from scottfu.ui.easing import clamped
from scottfu.ui.menu import MenuButton
from scottfu.view.dojo.step_list import MARKS_SHEET

_STAMPED_AT, _STAMP_TICKS = 18, 8


class Passed(Dialog):
    """A seal is stamped beside the player's belt, and the next drill is offered."""

    content_height = 120

    def __init__(
        self,
        services: Services,
        standing: Standing,
        detail: str,
        buttons: Sequence[MenuButton],
        back: Callable[[], None],
        *,
        promoted: bool,
    ) -> None:
        heading = f"{standing.belt.name.upper()} BELT!" if promoted else "WELL DONE!"
        super().__init__(services, heading, detail, buttons)
        self._standing, self._back, self._promoted = standing, back, promoted
        self._marks = self.sheet_cache.sheet(MARKS_SHEET)

    def leave(self) -> None:
        self.audio.play("menu_back")
        self._back()

    def update(self) -> None:
        super().update()
        if self.age == _STAMPED_AT:
            self.audio.play("stamp")
            if self._promoted:
                self.audio.play("high_score")

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        draw_belt(canvas, self._marks, self._standing, Rect(area.centerx - 200, area.top, 500, 110))
        if (falling := (_STAMPED_AT - self.age) / _STAMP_TICKS) < 1:
            seal, high = self._marks["seal"].still, clamped(falling)
            turn = Transform(24 * high, 1 + 1.2 * high) if high else None
            canvas.draw(seal.image, (area.centerx - 290, area.top + 50), seal.origin, turn)
