"""The title screen."""

from collections.abc import Callable, Sequence

from scottfu import __version__
from scottfu.data.catalog import Content
from scottfu.data.downloads import Wanted, albums
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.input.actions import Action, Input, asks
from scottfu.language import N_
from scottfu.screens.extras.mark import Mark
from scottfu.screens.extras.next_goal import NextGoal
from scottfu.screens.footnote import draw_buttons_note
from scottfu.screens.stack import Scene, Services
from scottfu.ui import styles
from scottfu.ui.easing import ease_out, overshoot
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import write

IDLE_TICKS = 20 * TICKS_PER_SECOND
ART = (
    *(Wanted(Content.PICTURE, e) for e in ("title", "backdrop")),
    *albums(("title", "logo", "badges")),
)
"""What its first frame draws, and the first launch's. A web page fetches it with the program."""

_LOGO, _LOGO_FOOT = (350, 165), 324
_FIRST_BUTTON, _BUTTON_PITCH, _BUTTONS_UNDER_THE_LOGO = Rect(150, _LOGO_FOOT, 340, 47), 57, 6
_SHRINKING = 0.04
"""How much the logo's size changes in a tick, to make room for a longer menu."""
_MENU_ROOM = Rect(80, 0, 440, HEIGHT)
_ENTRANCE_TICKS = 26
_NEXT_GOAL = (540, 634)


class Title(Scene):
    """The logo and main menu. It starts the demo when it is left idle."""

    dozes_after = None
    hints_over_art = True

    hints: Sequence[Hint] = (Hint(Action.CONFIRM, N_("Choose")),)

    def __init__(
        self, services: Services, buttons: Sequence[MenuButton], left_idle: Callable[[], None]
    ) -> None:
        super().__init__(services)
        self._left_idle = left_idle
        self._idle = 0
        self.logo_scale = 1.0
        self.next_goal = NextGoal(services)
        self._main = self.menu = self.make_menu(buttons, _first_of(len(buttons)), room=_MENU_ROOM)

    def open(self, buttons: Sequence[MenuButton]) -> None:
        """Puts another menu in the main one's place."""
        back = MenuButton(N_("BACK"), self._close)
        self.menu = self.make_menu([*buttons, back], _first_of(len(buttons) + 1), room=_MENU_ROOM)
        self.hints = (*Title.hints, Hint(Action.BACK, N_("Back")))

    def _close(self) -> None:
        self.menu, self.hints = self._main, Title.hints

    def resume(self) -> None:
        self.audio.ducked = False
        self.audio.music("title")
        switched_on = self.services.data.career.value.switched_on()
        self._mark = Mark(self.sheet_cache, switched_on)
        self._marked = N_("Rule changes are on") if switched_on else ""

    def handle(self, event: Input) -> None:
        self._idle = 0
        if asks(event, Action.BACK) and self.menu is not self._main:
            self.audio.play("menu_back")
            self._close()
        elif asks(event, Action.BACK) and self.services.capabilities.can_quit:
            self.menu.select(len(self.menu.buttons) - 1)
        else:
            self.menu.handle(event)

    def update(self) -> None:
        self.menu.update()
        room, scale = self.menu.areas[0].top / _LOGO_FOOT, self.logo_scale
        self.logo_scale = max(scale - _SHRINKING, min(scale + _SHRINKING, room))
        self._idle = self._idle + 1 if self.services.window.visible else 0
        if self._idle == IDLE_TICKS:
            self._idle = 0
            self._left_idle()

    def draw(self, canvas: Canvas, blend: float) -> None:
        age = self.age + blend
        entered = age / _ENTRANCE_TICKS
        canvas.draw(self.sheet_cache.picture("title"))
        self.veil_picture(canvas)
        hero = self.sheet_cache.sheet("title")["hero"].looped(age)
        hero.draw(canvas, 700 * (1 - ease_out(entered)), 0)
        logo = self.sheet_cache.sheet("logo")["logo"].looped(age)
        scale = self.logo_scale
        place = _LOGO[0], _LOGO[1] * scale - 340 * (1 - overshoot(entered))
        canvas.draw(logo.image, place, logo.origin, Transform(0, scale) if scale < 1 else None)
        if self.menu is self._main:
            self.next_goal.draw(canvas, _NEXT_GOAL, rises=True)
        self._mark.draw(canvas, self._marked, (WIDTH - 16, 12), "topright")
        self.menu.draw(canvas)
        if note := self.menu.buttons[self.menu.selected].note:
            draw_buttons_note(canvas, self.services, note)
        else:
            write(canvas, f"v{__version__}", styles.NOTE, (20, HEIGHT - 24))


def _first_of(buttons: int) -> Rect:
    return _FIRST_BUTTON.move(0, -_BUTTON_PITCH * max(0, buttons - _BUTTONS_UNDER_THE_LOGO))
