"""The plate that names the goal that is nearest, on the title, the results and Extras."""

from scottfu.data.goals import UNLOCK, load_goals
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, LILAC, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.language import _, from_data, pgettext, shown
from scottfu.screens.extras.badges import Badge, draw_share
from scottfu.screens.stack import Services
from scottfu.storage.career import Career
from scottfu.ui import plates
from scottfu.ui.text import Shortened, fit_line, fit_snugly, width_of, write
from scottfu.ui.text_size import sized

SIZE = 500, 76

_SORT = Style(17, LILAC, ink=2)
_TITLE = Style(21, GOLD, ink=2)
_HOW = Style(18, PAPER, "reading", ink=0)
_TEXT_LEFT, _TEXT_RIGHT = 88, 26
_TEXT_WIDTH = SIZE[0] - _TEXT_LEFT - _TEXT_RIGHT
_LEADING, _GAP = 5, 8


class NextGoal:
    """It follows the career, and shows nothing once every goal is met."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._career: Career | None = None
        self._shown: tuple[str, Badge, float] | None = None

    @property
    def name(self) -> str | None:
        self._follow()
        return self._shown[0] if self._shown else None

    def draw(self, canvas: Canvas, corner: IntVec, *, rises: bool = False) -> None:
        """`corner` is for its usual size. For more lines it goes on down, unless it `rises`."""
        self._follow()
        if not self._shown:
            return
        name, badge, share = self._shown
        goal, pitch = load_goals()[name], sized(_HOW).size + _LEADING
        # Translators: before the name of the unlock or achievement that is nearest.
        sort = _("NEXT UNLOCK") if name.startswith(UNLOCK) else pgettext("next achievement", "NEXT")
        title, indent = shown(from_data(goal.title)).upper(), width_of(sort, _SORT) + _GAP
        stacked = isinstance(fit_line(title, _TITLE, _TEXT_WIDTH - indent).text, Shortened)
        how = fit_snugly(from_data(goal.how), _HOW, _TEXT_WIDTH)
        more = (stacked + len(how.lines)) * pitch - _HOW.size - _LEADING
        plate = Rect.at((corner[0], corner[1] - more * rises), (SIZE[0], SIZE[1] + more))
        left, top = plate.left + _TEXT_LEFT, plate.top + (20 if share else 25)
        plates.draw_plate(canvas, plate, plates.GLASS)
        badge.draw(canvas, (plate.left + 48, plate.centery), 0.66)
        write(canvas, sort, _SORT, (left, top + 1))
        if stacked:
            top, indent = top + pitch, 0
        write(canvas, title, _TITLE, (left + indent, top), width=_TEXT_WIDTH - indent)
        for row, line in enumerate(how.lines, 1):
            write(canvas, line, how.style, (left + 2, top + row * pitch))
        if share:
            draw_share(canvas, Rect(left + 2, plate.bottom - 18, _TEXT_WIDTH - 6, 6), share)

    def _follow(self) -> None:
        career = self._services.data.career.value
        if career is not self._career:
            self._career, self._shown = career, None
            if name := career.next_goal():
                goal, badge = load_goals()[name], Badge.of(self._services.sheet_cache, name)
                self._shown = name, badge, career.progress(goal) / goal.target
