"""Modal menus and dialog boxes."""

from collections.abc import Sequence

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.input.actions import Action, Input, asks
from scottfu.language import N_
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.easing import overshoot
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import ROW_GAP, Menu, MenuButton, button_width
from scottfu.ui.text import Block, fit_block, line_pitch, width_of, wrap, write

_DIM = (112, 96, 150)
_BLUR_RADIUS = 8
_FADE_TICKS = 7
_DROP_TICKS = 10
_DROP = 44
_BUTTON = (250, 54)
_WIDTHS = (760, 980, 1200)
_TALLEST = 620
_MARGIN = 60
_DETAIL_TOP = 116
_MOST_LINES = 8


class Overlay(Scene):
    """A modal menu, drawn over a dimmed and blurred snapshot of the scene beneath."""

    hints: Sequence[Hint] = (Hint(Action.CONFIRM, N_("Choose")), Hint(Action.BACK, N_("Back")))
    menu: Menu
    dozes_after: int | None = 2

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._sharp: Image | None = None
        """The scene as it was, while it fades into the backdrop."""
        self.backdrop: Image
        self._cover(services.stack.top)

    def reword(self) -> None:
        scenes = self.services.stack.scenes
        self._cover(scenes[scenes.index(self) - 1])

    def _cover(self, beneath: Scene) -> None:
        canvas = self.services.window.canvas
        if isinstance(beneath, Overlay):
            self.backdrop = beneath.backdrop
        else:
            # On the canvas, since scenery is slow to draw on any new layer.
            beneath.draw(canvas, 1)
            self._sharp = canvas.snapshot()
            self.backdrop = _dimmed(self._sharp)

    def resume(self) -> None:
        self.audio.ducked = True

    def close(self) -> None:
        self.audio.ducked = False

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
        else:
            self.menu.handle(event)

    def update(self) -> None:
        self.menu.update()
        if self.age >= _FADE_TICKS:
            self._sharp = None

    def draw_backdrop(self, canvas: Canvas, blend: float) -> None:
        canvas.draw(self.backdrop)
        self.veil_picture(canvas)
        if self._sharp:
            alpha = max(0, round(255 * (1 - (self.age + blend) / _FADE_TICKS)))
            canvas.draw(self._sharp, alpha=alpha)


class Dialog(Overlay):
    """A dialog box: a heading, text, optional custom content, and a row of buttons.

    It widens to hold them.
    """

    content_width = content_height = 0
    """The room that `draw_content` needs, between the words and the buttons."""

    def __init__(
        self, services: Services, heading: str, detail: str, buttons: Sequence[MenuButton]
    ) -> None:
        super().__init__(services)
        self.heading, self.detail = heading, detail
        widest = (_WIDTHS[-1] - 2 * _MARGIN + ROW_GAP) // max(1, len(buttons)) - ROW_GAP
        button = button_width(buttons, min(_BUTTON[0], widest), widest), _BUTTON[1]
        row = len(buttons) * (button[0] + ROW_GAP) - ROW_GAP
        rest = _DETAIL_TOP + 10 + self.content_height + (_BUTTON[1] + 64 if buttons else 26)
        pitch = line_pitch(styles.BODY)
        self._most_lines = max(2, min(_MOST_LINES, (_TALLEST - rest) // pitch))
        least = max(row + 3 * _MARGIN, width_of(heading, styles.HEADLINE) + _MARGIN)
        least = max(least, self.content_width + 2 * _MARGIN)
        widths = (max(each, min(least, _WIDTHS[-1])) for each in _WIDTHS)
        self._width = next(filter(self._holds_the_detail, widths), _WIDTHS[-1])
        words = self._words.size[1]
        self._content_top = _DETAIL_TOP + words + 10
        self.panel = Rect.at((WIDTH // 2, HEIGHT // 2), (self._width, rest + words), "center")
        first = Rect.at(((WIDTH - row) // 2, self.panel.bottom - 36 - _BUTTON[1]), button)
        self.menu = self.make_menu(buttons, first, across=True)
        self.audio.play("pause")

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_backdrop(canvas, blend)
        panel = self.panel.move(0, round(_DROP * (overshoot((self.age + blend) / _DROP_TICKS) - 1)))
        plates.draw_plate(canvas, panel, plates.GLASS)
        middle, room = (panel.centerx, panel.top + 66), panel.width - _MARGIN
        write(canvas, self.heading, styles.HEADLINE, middle, "center", width=room)
        self._words.draw(canvas, panel.move(0, _DETAIL_TOP))
        self.draw_content(canvas, self.content_area(panel))
        self.menu.draw(canvas)

    def content_area(self, panel: Rect) -> Rect:
        content = panel.inflate(-2 * _MARGIN, 0).move(0, self._content_top)
        return content.with_height(self.content_height)

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        pass

    @property
    def _words(self) -> Block:
        room = self._width - 2 * _MARGIN, self._most_lines * line_pitch(styles.BODY)
        return fit_block(self.detail, styles.BODY, room) if self.detail else Block((), styles.BODY)

    def _holds_the_detail(self, width: int) -> bool:
        return len(wrap(self.detail, styles.BODY, width - 2 * _MARGIN)) <= self._most_lines


class Question(Dialog):
    """A confirmation dialog. NO starts selected, because it is often opened by accident."""

    def __init__(self, services: Services, question: str, detail: str, *yes: MenuButton) -> None:
        super().__init__(
            services, question, detail, [MenuButton(N_("NO"), services.stack.pop), *yes]
        )


class Message(Dialog):
    """A dialog with only an OK button."""

    def __init__(self, services: Services, heading: str, detail: str) -> None:
        super().__init__(services, heading, detail, [MenuButton(N_("OK"), services.stack.pop)])


def _dimmed(picture: Image) -> Image:
    dimmed = new_layer(picture.size, opaque=True, soft=True)
    dimmed.draw(picture.blurred(_BLUR_RADIUS), transform=Transform(tint=_DIM))
    return dimmed
