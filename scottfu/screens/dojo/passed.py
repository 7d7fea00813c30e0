"""What follows a lesson or a trial that has been passed."""

from collections.abc import Callable, Sequence

from scottfu.data.dojo import Standing
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, from_data
from scottfu.screens.dialogs import Dialog
from scottfu.screens.dojo.belt import draw_belt
from scottfu.screens.stack import Services
from scottfu.ui.easing import clamped
from scottfu.ui.menu import MenuButton
from scottfu.ui.text_size import grown
from scottfu.view.dojo.step_list import MARKS_SHEET

_STAMPED_AT, _STAMP_TICKS = 18, 8
_WIDTH = 640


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
        # Translators: The belt is a new rank, such as "YELLOW BELT".
        belt = N_("{belt}!", belt=from_data(standing.belt.title).upper())
        heading = belt if promoted else N_("WELL DONE!")
        self.content_width = grown(_WIDTH)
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
        left, width = area.centerx - self.content_width // 2, self.content_width
        belt = Rect(left + 120, area.top, width - 140, 110)
        draw_belt(canvas, self._marks, self._standing, belt)
        if (falling := (_STAMPED_AT - self.age) / _STAMP_TICKS) < 1:
            seal, high = self._marks["seal"].still, clamped(falling)
            turn = Transform(24 * high, 1 + 1.2 * high) if high else None
            canvas.draw(seal.image, (left + 30, area.top + 50), seal.origin, turn)
