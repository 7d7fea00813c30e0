"""The card that slides in, over any screen, when a goal has been met. It takes no input."""

from scottfu.data.goals import UNLOCK, load_goals
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CREAM, CYAN, GOLD, GREEN
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.language import _, from_data, shown
from scottfu.screens.extras.badges import Badge
from scottfu.screens.stack import Services
from scottfu.ui import plates
from scottfu.ui.easing import ease_out, overshoot
from scottfu.ui.text import width_of, write

SHOWN_TICKS, _HURRIED_TICKS = 220, 130
"""The second is for when others are waiting."""

_TOP, _HEIGHT, _TEXT_LEFT = 172, 70, 96
"""It keeps to the left edge, between the HUD and the fighters' heads."""
_USUAL_AREA = Rect(0, _TOP, 340, _HEIGHT)
_CLEARANCE, _SINKING_A_TICK = 8, 16
_SLIDE_TICKS, _POP_TICKS = 12, 20
_UNLOCKED, _ACHIEVED = Style(16, GREEN, ink=2), Style(16, CYAN, ink=2)
_TITLE = Style(24, CREAM, ink=3, fade_to=GOLD)


class Announcements:
    """Shows the goals in `PlayerData.goals_met`, one at a time."""

    def __init__(self, services: Services) -> None:
        self._services, self._waiting = services, services.data.goals_met
        self._shown: tuple[str, Badge] | None = None
        self._age = self._ticks = 0
        self.top = _TOP

    @property
    def showing(self) -> str | None:
        return self._shown[0] if self._shown else None

    def update(self) -> None:
        self._age += 1
        if self._age >= self._ticks:
            self._shown = None
        if self._waiting and not self._shown:
            name = self._waiting.popleft()
            self._shown = name, Badge.of(self._services.sheet_cache, name)
            self._age, self._ticks = 0, _HURRIED_TICKS if self._waiting else SHOWN_TICKS
            self.top = self._clear_top()
            self._services.audio.play("secret" if name.startswith(UNLOCK) else "quiz_passed")
        elif self._shown:
            self.top = max(self.top, min(self._clear_top(), self.top + _SINKING_A_TICK))

    def draw(self, canvas: Canvas, blend: float) -> None:
        if not self._shown:
            return
        (name, badge), age = self._shown, self._age + blend
        title = shown(from_data(load_goals()[name].title)).upper()
        sort, style = (
            (_("UNLOCKED!"), _UNLOCKED)
            if name.startswith(UNLOCK)
            else (_("ACHIEVEMENT!"), _ACHIEVED)
        )
        width = _TEXT_LEFT + max(width_of(title, _TITLE), width_of(sort, style)) + 28
        arrived = ease_out(min(age, self._ticks - age) / _SLIDE_TICKS)
        plate = Rect(round((width + 20) * (arrived - 1)) + 10, self.top, width, _HEIGHT)
        plates.draw_plate(canvas, plate, plates.POINTED_AT)
        size = 0.5 + 0.4 * overshoot(age / _POP_TICKS)
        badge.draw(canvas, (plate.left + 46, plate.centery), size)
        write(canvas, sort, style, (plate.left + _TEXT_LEFT, plate.top + 20))
        write(canvas, title, _TITLE, (plate.left + _TEXT_LEFT - 2, plate.top + 46))

    def _clear_top(self) -> int:
        """Below any banner or panel that is in its usual place."""
        covered = self._services.stack.top.covered()
        return max(
            (e.bottom + _CLEARANCE for e in covered if e.overlaps(_USUAL_AREA)), default=_TOP
        )
