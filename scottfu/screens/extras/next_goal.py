"""The plate that names the goal that is nearest, on the title, the results and Extras."""

from scottfu.data.goals import UNLOCK, load_goals
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, LILAC, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.language import _, from_data, pgettext
from scottfu.screens.extras.badges import Badge, draw_share
from scottfu.screens.stack import Services
from scottfu.storage.career import Career
from scottfu.ui import plates
from scottfu.ui.text import shortened, width_of, write

SIZE = 500, 76

_SORT = Style(17, LILAC, ink=2)
_TITLE = Style(21, GOLD, ink=2)
_HOW = Style(18, PAPER, "reading", ink=0)
_TEXT_LEFT, _TEXT_RIGHT = 88, 26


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

    def draw(self, canvas: Canvas, corner: IntVec) -> None:
        self._follow()
        if not self._shown:
            return
        (name, badge, share), plate = self._shown, Rect.at(corner, SIZE)
        goal, left = load_goals()[name], plate.left + _TEXT_LEFT
        width, top = plate.width - _TEXT_LEFT - _TEXT_RIGHT, plate.top + (20 if share else 25)
        plates.draw_plate(canvas, plate, plates.GLASS)
        badge.draw(canvas, (plate.left + 48, plate.centery), 0.66)
        sort = _("NEXT UNLOCK") if name.startswith(UNLOCK) else pgettext("next achievement", "NEXT")
        write(canvas, sort, _SORT, (left, top + 1))
        indent = width_of(sort, _SORT) + 8
        title = shortened(from_data(goal.title).upper(), _TITLE, width - indent)
        write(canvas, title, _TITLE, (left + indent, top))
        write(canvas, shortened(from_data(goal.how), _HOW, width), _HOW, (left + 2, top + 23))
        if share:
            draw_share(canvas, Rect(left + 2, plate.bottom - 18, width - 6, 6), share)

    def _follow(self) -> None:
        career = self._services.data.career.value
        if career is not self._career:
            self._career, self._shown = career, None
            if name := career.next_goal():
                goal, badge = load_goals()[name], Badge.of(self._services.sheet_cache, name)
                self._shown = name, badge, career.progress(goal) / goal.target
