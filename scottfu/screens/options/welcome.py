"""The screen of the first launch, which offers the language and the accessibility options."""

from collections.abc import Callable
from typing import NamedTuple

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, INK, PAPER, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, index_at
from scottfu.input.actions import Action, Click, Control, Device, Input, Point, Press, asks
from scottfu.language import N_, _
from scottfu.screens.options import accessibility
from scottfu.screens.options.language_rows import language_row
from scottfu.screens.options.option import Option
from scottfu.screens.options.preview import Preview
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.rows import Choice, Dial
from scottfu.ui.signs import Sign, sign_image
from scottfu.ui.text import fit_block, write
from scottfu.ui.text_size import text_is_larger

_OFFERED: tuple[tuple[tuple[Option, Sign], ...], ...] = (
    (
        (accessibility.LARGER_TEXT, "letters"),
        (accessibility.HIGH_CONTRAST, "contrast"),
        (accessibility.CALM, "bolt"),
        (accessibility.CAPTIONS, "caption"),
        (accessibility.MONO, "speaker"),
    ),
    (
        (accessibility.ONE_BUTTON, "one"),
        (accessibility.CATCH_WINDOW, "stopwatch"),
        (accessibility.TOGGLES, "switch"),
        (accessibility.NO_MASHING, "taps"),
        (accessibility.HAND, "hand"),
    ),
)
"""By column."""
_LANGUAGE_LINE, _BUTTON_LINE = 0, len(_OFFERED[0]) + 1

_FIRST_TILE, _ACROSS, _DOWN = Rect(28, 14, 604, 64), 616, 69
"""The heading has its place."""
_SIGN, _SIGN_INDENT, _LABEL_INDENT, _VALUE_CLEARANCE = 38, 24, 74, 42
_PREVIEW = Rect(28, 434, 380, 226)
_NOTE = Rect(420, 434, 828, 146)
_BUTTON = Rect(888, 594, 340, 62)
_TEXT_SIZES = {False: 28, True: 32}
"""By whether text is larger. It is large from the start, for whoever has come to turn that on."""

# Translators: Options and Accessibility are menus.
_GREETING = N_(
    "Make the game suit you, or just play!\nAll this is also in Options, under Accessibility."
)
_START = Control(Device.PAD, "start")
_CHANGE, _CONTINUE = N_("Change"), N_("Continue")


class Tile(NamedTuple):
    """A setting, and where it is."""

    row: Choice
    sign: Sign
    area: Rect
    option: Option | None = None


class Welcome(Scene):
    """The focus starts on the way on, and the mouse never takes it, so Enter always skips."""

    def __init__(self, services: Services, go_on: Callable[[], None]) -> None:
        super().__init__(services)
        self._go_on = go_on
        self.tiles = {
            (column, line): Tile(each.row(services, kind=Dial), sign, _area(column, line), each)
            for column, offered in enumerate(_OFFERED)
            for line, (each, sign) in enumerate(offered, _LANGUAGE_LINE + 1)
        }
        language = Tile(language_row(services), "globe", _area(1, _LANGUAGE_LINE))
        self.tiles[0, _LANGUAGE_LINE] = language
        self.menu = self.make_menu([MenuButton(N_("LET'S GO!"), go_on)], _BUTTON)
        self.preview = Preview(services, _PREVIEW)
        self._column, self._line = 0, _BUTTON_LINE
        self._pointed_at: Tile | None = None
        self._show_the_focus()

    @property
    def focused(self) -> Tile | None:
        """None while the focus is on the way on."""
        column = 0 if self._line == _LANGUAGE_LINE else self._column
        return self.tiles.get((column, self._line))

    def resume(self) -> None:
        self.audio.ducked = False
        self.audio.music("title")

    def close(self) -> None:
        self.services.preferences.note_the_welcome()

    def handle(self, event: Input) -> None:
        if isinstance(event, Point | Click):
            self._point(event)
        elif asks(event, Action.BACK) or (isinstance(event, Press) and event.control == _START):
            self.audio.play("menu_confirm")
            self._go_on()
        elif isinstance(event, Press):
            self._press(event)
        self._show_the_focus()

    def update(self) -> None:
        self.menu.update()

    def load_step(self) -> bool:
        # Not before the first picture.
        return bool(self.age) and self.preview.load_step()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_wallpaper(canvas)
        heading = _FIRST_TILE
        write(canvas, _("WELCOME!"), styles.HEADLINE, heading.center, "center", width=heading.width)
        lit = self._pointed_at or self.focused
        for tile in self.tiles.values():
            _draw_tile(canvas, tile, lit=tile is lit)
        self.preview.draw(canvas, self.age + blend, lit and lit.option)
        plates.draw_plate(canvas, _NOTE, plates.CAPTION)
        room = _NOTE.inflate(-56, -12)
        note = fit_block(lit.row.note if lit else _GREETING, _text_style(INK), room.size)
        note.draw(canvas, Rect.at(room.center, note.size, "center"))
        self.menu.draw(canvas)

    def _point(self, event: Point | Click) -> None:
        tiles = list(self.tiles.values())
        index = index_at([each.area for each in tiles], event.place)
        self._line, self._pointed_at = _BUTTON_LINE, None if index is None else tiles[index]
        self._show_the_focus()
        if self._pointed_at:
            self._pointed_at.row.point(self._pointed_at.area, event)
        else:
            self.menu.handle(event)

    def _press(self, event: Press) -> None:
        down = (Action.MENU_DOWN in event) - (Action.MENU_UP in event)
        across = (Action.MENU_RIGHT in event) - (Action.MENU_LEFT in event)
        tile, self._pointed_at = self.focused, None
        if down:
            self._line = (self._line + down) % (_BUTTON_LINE + 1)
            self.audio.play("menu_move")
        elif not tile:
            self.menu.handle(event)
        elif across and self._line == _LANGUAGE_LINE:
            tile.row.step(across)
        elif across:
            self._column = (self._column + across) % len(_OFFERED)
            self.audio.play("menu_move")
        elif Action.CONFIRM in event:
            tile.row.choose()

    def _show_the_focus(self) -> None:
        if self.focused:
            self.menu.selected = -1
            self.hints = [Hint(Action.CONFIRM, _CHANGE), Hint(Action.BACK, _CONTINUE)]
        else:
            self.menu.selected = 0
            self.hints = [Hint(Action.MENU_DOWN, _CHANGE), Hint(Action.CONFIRM, _CONTINUE)]


def _text_style(color: Color) -> Style:
    return Style(_TEXT_SIZES[text_is_larger()], color, "reading", ink=0)


def _area(column: int, line: int) -> Rect:
    return _FIRST_TILE.move(column * _ACROSS, line * _DOWN)


def _draw_tile(canvas: Canvas, tile: Tile, *, lit: bool) -> None:
    row, sign, area, __ = tile
    plates.draw_plate(canvas, area, plates.POINTED_AT if lit else plates.DARK)
    canvas.draw(sign_image(sign, GOLD, _SIGN), area.move(_SIGN_INDENT, 0).midleft, "midleft")
    width = area.width - _LABEL_INDENT - row.value_width - _VALUE_CLEARANCE
    label = fit_block(row.label, _text_style(PAPER), (width, area.height - 2))
    place = Rect.at(area.move(_LABEL_INDENT, 0).midleft, label.size, "midleft")
    label.draw(canvas, place, centred=False)
    row.draw(canvas, area, selected=lit)
