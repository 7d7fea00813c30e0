"""The Extras menu, and the choice between the gallery's two halves."""

from collections.abc import Callable, Sequence
from math import pi, sin
from typing import NamedTuple

from scottfu.data.goals import load_goals
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import INK, PAPER
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action, Input, asks
from scottfu.language import N_, _, from_data
from scottfu.screens.cards import Card, CardRow, write_on_card
from scottfu.screens.extras.badges import Badge, draw_progress_of, draw_scaled
from scottfu.screens.extras.next_goal import NextGoal
from scottfu.screens.menu_art import draw_postcard
from scottfu.screens.stack import Scene, Services
from scottfu.ui import styles
from scottfu.ui.easing import overshoot
from scottfu.ui.hint_bar import Hint
from scottfu.ui.indicators import draw_padlock
from scottfu.ui.menu import MenuButton
from scottfu.ui.showcase import SPOTLIT, UNLIT, showcase
from scottfu.ui.text import Block, fit_snugly, height_of, write, write_centred

Step = Callable[[], None]

_FIRST_BUTTON = Rect(110, 132, 370, 58)
_STAGE = Rect(570, 120, 670, 530)
_FLOOR, _BLURB_TOP, _WORDS_WIDTH = 350, 26, 580
_FOOT = Rect(730, 606, 340, 24)
_NEXT_GOAL = (40, 572)
_PLACES = ((0, -190, 1.9), (-190, -130, 1.3), (190, -130, 1.3), (-160, -262, 1), (160, -262, 1))
"""Of the badges on show: across and down from the floor's middle, and their size."""
_BOB, _BOB_TICKS, _POP_TICKS = 6, 110, 14
_CROWD = (("slugger", 84), ("thug_spike", -92), ("spambot", -4))
_PAGES = (("clear_1", -52, 92), ("panel_cookies", 46, 176))


class Extra(NamedTuple):
    """One line of the menu."""

    label: str
    open: Step
    blurb: str
    status: str = ""
    badges: Sequence[str] = ()
    """The goals whose badges are shown for it. With none, the logo is."""
    lock: str | None = None
    """The unlock that it waits for."""


class Extras(Scene):
    """A menu, beside a stage that shows what is selected or how it opens."""

    hints = (Hint(Action.CONFIRM, N_("Choose")), Hint(Action.BACK, N_("Back")))

    def __init__(self, services: Services, extras: Callable[[], Sequence[Extra]]) -> None:
        """`extras` is asked again after each visit to one of them."""
        super().__init__(services)
        self._list, self._extras = extras, extras()
        buttons = [MenuButton(each.label, self._open) for each in self._extras]
        self.menu = self.make_menu(buttons, _FIRST_BUTTON)
        self.next_goal = NextGoal(services)
        self._badges: dict[str, Badge] = {}
        self._selected_at = 0

    def resume(self) -> None:
        self._extras = self._list()
        self.audio.music("title")

    def handle(self, event: Input) -> None:
        before = self.menu.selected
        if asks(event, Action.BACK):
            self.leave()
        else:
            self.menu.handle(event)
        if self.menu.selected != before:
            self._selected_at = self.age

    def update(self) -> None:
        self.menu.update()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_wallpaper(canvas)
        write(canvas, _("EXTRAS"), styles.HEADLINE, (WIDTH / 2, 56), "center")
        self.menu.draw(canvas)
        for extra, area in zip(self._extras, self.menu.areas, strict=True):
            if self._is_locked(extra):
                draw_padlock(canvas, (area.right - 20, area.centery), 36)
        self._draw_stage(canvas, self._extras[self.menu.selected], self.age + blend)
        self.next_goal.draw(canvas, _NEXT_GOAL)

    def _is_locked(self, extra: Extra) -> bool:
        return extra.lock is not None and not self.services.data.career.value.has(extra.lock)

    def _open(self) -> None:
        extra = self._extras[self.menu.selected]
        if self._is_locked(extra):
            self.audio.play("menu_deny")
        else:
            extra.open()

    def _draw_stage(self, canvas: Canvas, extra: Extra, age: float) -> None:
        floor = min(_FLOOR, *map(self._floor_for, self._extras))
        locked, x, y = self._is_locked(extra), _STAGE.centerx, _STAGE.top + floor
        scale = floor / _FLOOR
        popped = overshoot((age - self._selected_at) / _POP_TICKS)
        with showcase(canvas, _STAGE, floor, UNLIT if locked else SPOTLIT):
            if not extra.badges:
                logo = self.sheet_cache.sheet("logo")["logo"].looped(age)
                draw_scaled(canvas, logo, (x, y - 180 * scale), scale)
            for turn, name in enumerate(extra.badges[: len(_PLACES)]):
                across, down, size = _PLACES[turn]
                if name not in self._badges:
                    self._badges[name] = Badge.of(self.sheet_cache, name)
                bob = _BOB * sin(2 * pi * (age / _BOB_TICKS + turn / 3))
                place = x + across * popped, y + down * scale + bob
                self._badges[name].draw(canvas, place, size * scale, earned=not locked)
            if locked:
                draw_padlock(canvas, (x + 64, y - round(124 * scale)), 64)
        words = Rect(_STAGE.left + 40, y + _BLURB_TOP, _WORDS_WIDTH, 0)
        write_centred(canvas, extra.blurb, styles.BODY, words)
        status, foot = self._status_of(extra)
        status.draw(canvas, words._replace(top=foot - status.size[1]))
        if locked and extra.lock:
            draw_progress_of(
                canvas, _FOOT, load_goals()[extra.lock], self.services.data.career.value
            )

    def _status_of(self, extra: Extra) -> tuple[Block, int]:
        """Or how it opens. With the y of its foot."""
        if extra.lock and self._is_locked(extra):
            how = from_data(load_goals()[extra.lock].how)
            return fit_snugly(how, styles.FIGURE, _WORDS_WIDTH), _FOOT.top - 4
        return fit_snugly(extra.status, styles.FIGURE, _WORDS_WIDTH), _FOOT.bottom - 8

    def _floor_for(self, extra: Extra) -> int:
        """The lowest that leaves room for its words."""
        status, foot = self._status_of(extra)
        words = _BLURB_TOP + height_of(extra.blurb, styles.BODY, _WORDS_WIDTH) + status.size[1]
        return foot - words - _STAGE.top


class GallerySelect(CardRow):
    """The cast, or the comics."""

    def __init__(self, services: Services, cast: Step, comics: Step) -> None:
        cards = [
            Card(MenuButton(N_("THE CAST"), cast), self._draw_cast),
            Card(MenuButton(N_("THE COMICS"), comics), self._draw_comics),
        ]
        super().__init__(services, N_("GALLERY"), cards)

    def _draw_cast(self, canvas: Canvas, card: Rect, age: float) -> None:
        self.draw_figures(canvas, card, _CROWD, age)
        blurb = _("Everyone you have met, showing off their moves.")
        write_on_card(canvas, blurb, card)

    def _draw_comics(self, canvas: Canvas, card: Rect, age: float) -> None:
        for turn, (picture, across, down) in enumerate(_PAGES):
            bob = round(_BOB * sin(2 * pi * (age / _BOB_TICKS + turn / 2)))
            frame = Rect.at((card.centerx + across, card.top + down + bob), (208, 117), "center")
            canvas.rect(INK, frame.inflate(20, 20), radius=6)
            canvas.rect(PAPER, frame.inflate(15, 15), radius=4)
            draw_postcard(canvas, picture, frame)
        blurb = _("Every page and ending that you have seen, to read again.")
        write_on_card(canvas, blurb, card)
