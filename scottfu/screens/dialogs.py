"""Modal menus and dialog boxes."""

from collections.abc import Sequence

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.input.actions import Action, Input, asks
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.easing import overshoot
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import ROW_GAP, Menu, MenuButton
from scottfu.ui.text import line_pitch, lines_that_fit, write

_DIM = (112, 96, 150)
_BLUR_RADIUS = 8
_FADE_TICKS = 7
_DROP_TICKS = 10
_DROP = 44
_BUTTON = (250, 54)
_NARROWEST = 760
_MARGIN = 60
_DETAIL_TOP = 116
_MOST_LINES = 8


class Overlay(Scene):
    """A modal menu, drawn over a dimmed and blurred snapshot of the scene beneath."""

    hints: Sequence[Hint] = (Hint(Action.CONFIRM, "Choose"), Hint(Action.BACK, "Back"))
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
    """A dialog box: a heading, text, optional custom content, and a row of buttons."""

    content_height = 0
    """The room that `draw_content` needs, between the words and the buttons."""

    def __init__(
        self, services: Services, heading: str, detail: str, buttons: Sequence[MenuButton]
    ) -> None:
        super().__init__(services)
        self.heading, self.detail = heading, detail
        row = len(buttons) * (_BUTTON[0] + ROW_GAP) - ROW_GAP
        self._width = max(_NARROWEST, row + 3 * _MARGIN)
        self._content_top = _DETAIL_TOP + len(self.lines) * line_pitch(styles.BODY) + 10
        foot = _BUTTON[1] + 64 if buttons else 26
        height = self._content_top + self.content_height + foot
        self.panel = Rect.at((WIDTH // 2, HEIGHT // 2), (self._width, height), "center")
        first = Rect.at(((WIDTH - row) // 2, self.panel.bottom - 36 - _BUTTON[1]), _BUTTON)
        self.menu = self.make_menu(buttons, first, across=True)
        self.audio.play("pause")

    @property
    def lines(self) -> Sequence[str]:
        width = self._width - 2 * _MARGIN
        return lines_that_fit(self.detail, styles.BODY, width, _MOST_LINES) if self.detail else ()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_backdrop(canvas, blend)
        panel = self.panel.move(0, round(_DROP * (overshoot((self.age + blend) / _DROP_TICKS) - 1)))
        plates.draw_plate(canvas, panel, plates.GLASS)
        write(canvas, self.heading, styles.HEADLINE, (panel.centerx, panel.top + 66), "center")
        for row, line in enumerate(self.lines):
            y = panel.top + _DETAIL_TOP + (row + 0.5) * line_pitch(styles.BODY)
            write(canvas, line, styles.BODY, (panel.centerx, y), "center")
        self.draw_content(canvas, self.content_area(panel))
        self.menu.draw(canvas)

    def content_area(self, panel: Rect) -> Rect:
        content = panel.inflate(-2 * _MARGIN, 0).move(0, self._content_top)
        return content.with_height(self.content_height)

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        pass


class Question(Dialog):
    """A confirmation dialog. NO starts selected, because it is often opened by accident."""

    def __init__(self, services: Services, question: str, detail: str, *yes: MenuButton) -> None:
        super().__init__(services, question, detail, [MenuButton("NO", services.stack.pop), *yes])


class Message(Dialog):
    """A dialog with only an OK button."""

    def __init__(self, services: Services, heading: str, detail: str) -> None:
        super().__init__(services, heading, detail, [MenuButton("OK", services.stack.pop)])


def _dimmed(picture: Image) -> Image:
    dimmed = new_layer(picture.size, opaque=True, soft=True)
    dimmed.draw(picture.blurred(_BLUR_RADIUS), transform=Transform(tint=_DIM))
    return dimmed
