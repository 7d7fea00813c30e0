"""The wait while two computers find each other, and the screen for every failure."""

from collections.abc import Callable, Sequence
from math import sin

from scottfu.data.progress import Loadout
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import INK
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.gfx.variants import variant
from scottfu.input.actions import Action, Input, asks
from scottfu.language import N_
from scottfu.net.network import Failure, Joining, JoinStep
from scottfu.screens.dialogs import Dialog
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.menus.survival import INPUT_DELAY_TICKS
from scottfu.screens.online import art
from scottfu.screens.stack import Scene, Services
from scottfu.sim.command import LEFT
from scottfu.ui import plates, styles
from scottfu.ui.easing import overshoot
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import ROW_GAP, MenuButton
from scottfu.ui.showcase import MOONLIT, showcase
from scottfu.ui.text import fit_block, width_of, write
from scottfu.ui.text_size import grown

# Translators: the steps of joining an online room.
_STEPS = {
    JoinStep.LOOKING_UP: N_("Getting online…"),
    JoinStep.FINDING_ROOM: N_("Looking for the room…"),
    JoinStep.FINDING_ROUTE: N_("Finding a route to the host…"),
    JoinStep.GREETING: N_("Greeting the host…"),
    JoinStep.CONNECTED: N_("Asking for a seat…"),
}
_FOLLOWS = 0.06
"""Of the way to the present step, on each tick."""
_STAGE, _GROUND = (640, 270), 250
_STRANGER = Transform(mirrored=True, tint=INK)

_PICTURE, _WORDS = Rect(220, 116, 840, 300), Rect(150, 424, 980, 152)
_WIDEST, _MARGIN, _ADVICE_TOP = Rect(50, 0, 1180, 0), 40, 66
_PICTURE_GROUND, _BUG_FLIES_LOWER = 272, 56
_BUTTON, _BUTTONS_TOP = (280, 54), 596


class Connecting(Dialog):
    """Shows how far joining has got. Once connected, the transport is the room's to close."""

    content_height = _STAGE[1]
    dozes_after = None

    def __init__(
        self,
        services: Services,
        joining: Joining,
        hero: Loadout,
        ended: Callable[[Failure | None], None],
    ) -> None:
        """`ended` is given no failure if he is connected. It stays on top in either case."""
        self.step = JoinStep.LOOKING_UP
        super().__init__(
            services, N_("CONNECTING"), _STEPS[self.step], [MenuButton(N_("CANCEL"), self.leave)]
        )
        self._joining, self._hero, self._ended = joining, hero, ended
        self._reach = 0.0

    def close(self) -> None:
        super().close()
        if self.step is not JoinStep.CONNECTED:
            self._joining.close()

    def leave(self) -> None:
        if visit := self.services.stack.companion:
            visit.close()
        super().leave()

    def update(self) -> None:
        super().update()
        self._reach += ((list(_STEPS).index(self.step) + 1) / len(_STEPS) - self._reach) * _FOLLOWS
        if self.step is JoinStep.CONNECTED:
            return
        step = self._joining.poll()
        if isinstance(step, Failure):
            self._ended(step)
            return
        self.step, self.detail = step, _STEPS[step]
        if step is JoinStep.CONNECTED:
            self._ended(None)

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        stage, sheets = Rect.at(area.center, _STAGE, "center"), self.sheet_cache
        left, right, ground = stage.left + 100, stage.right - 100, stage.top + _GROUND
        with showcase(canvas, stage, _GROUND - 24, MOONLIT):
            host = sheets.clip("ada", "stand").looped(self.age)
            canvas.draw(host.image, (right, ground), host.origin, _STRANGER, alpha=170)
            art.draw_cable(
                canvas,
                (left + 50, ground - 140),
                (right - 40, ground - 120),
                70,
                self.age,
                self._reach,
            )
            hero = art.costume_of(self._hero).clip(sheets, "stand").looped(self.age)
            draw_standing(canvas, sheets, hero, (left, ground))


class Trouble(Scene):
    """Says what happened and what to try. Going back is the same as its last button."""

    hints = (Hint(Action.CONFIRM, N_("Choose")), Hint(Action.BACK, N_("Back")))

    def __init__(
        self,
        services: Services,
        heading: str,
        what: str,
        advice: str,
        hero: Loadout,
        buttons: Sequence[MenuButton],
    ) -> None:
        super().__init__(services)
        self.heading, self.what, self.advice, self._hero = heading, what, advice, hero
        row = len(buttons) * (_BUTTON[0] + ROW_GAP) - ROW_GAP
        first = Rect.at(((WIDTH - row) // 2, _BUTTONS_TOP), _BUTTON)
        self.menu = self.make_menu(buttons, first, across=True, room=_WIDEST)
        # It may come in the midst of a fight, with buttons still being hammered.
        self._heeds_from = INPUT_DELAY_TICKS * services.stack.top.playing
        self.audio.play("power_down")

    def resume(self) -> None:
        self.audio.ducked = False
        self.audio.music("title")

    def handle(self, event: Input) -> None:
        if self.age < self._heeds_from:
            return
        if asks(event, Action.BACK):
            self.audio.play("menu_back")
            self.menu.buttons[-1].choose()
        else:
            self.menu.handle(event)

    def update(self) -> None:
        self.menu.update()

    def draw(self, canvas: Canvas, blend: float) -> None:
        age, sheets = self.age + blend, self.sheet_cache
        self.draw_wallpaper(canvas)
        top = WIDTH / 2, 60 * overshoot(age / 12)
        write(canvas, self.heading, styles.HEADLINE, top, "center", width=_WIDEST.width)
        left, right = _PICTURE.left + 150, _PICTURE.right - 130
        ground, sway = _PICTURE.top + _PICTURE_GROUND, 5 * sin(age / 16)
        with showcase(canvas, _PICTURE, _PICTURE_GROUND - 24, MOONLIT):
            loose = (_PICTURE.centerx - 30, ground - 6)
            art.draw_laptop(canvas, sheets, (left + 120, ground - 24))
            art.draw_cable(canvas, (left + 150, ground - 8), loose, 6, None)
            bitten = (_PICTURE.centerx + 70 + sway, ground - 120 + sway)
            art.draw_cable(canvas, (right, ground - 26), bitten, 34, age)
            art.draw_laptop(canvas, sheets, (right, ground - 30), 1.3)
            bug = sheets.clip("bug", "gloat").looped(age)
            variant(bug, LEFT).draw(canvas, _PICTURE.centerx + 30, ground + _BUG_FLIES_LOWER)
            hero = art.costume_of(self._hero).clip(sheets, "stand").looped(age)
            draw_standing(canvas, sheets, hero, (left, ground))
        self._draw_words(canvas)
        self.menu.draw(canvas)

    def _draw_words(self, canvas: Canvas) -> None:
        """Their plate widens, and then rises over the picture."""
        width = max(_WORDS.width, width_of(self.what, styles.FIGURE) + 2 * _MARGIN)
        width = min(_WIDEST.width, max(width, grown(_WORDS.width)))
        room = width - 2 * _MARGIN
        advice = fit_block(self.advice, styles.BODY, (room, 0))
        size = width, max(_WORDS.height, _ADVICE_TOP + advice.size[1] + 18)
        plate = Rect.at(_WORDS.midbottom, size, "midbottom")
        plates.draw_plate(canvas, plate, plates.GLASS)
        write(
            canvas, self.what, styles.FIGURE, (plate.centerx, plate.top + 40), "center", width=room
        )
        advice.draw(canvas, plate.move(0, _ADVICE_TOP))
