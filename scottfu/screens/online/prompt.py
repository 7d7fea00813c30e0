"""Asks for a code, an address or a setting, which can be typed, pasted or picked with a pad."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from scottfu.data.progress import Loadout
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action, Device, Input, Press
from scottfu.language import N_, _, cause_of
from scottfu.net.room_code import GROUP, LENGTH, SYMBOLS, grouped, tidy
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.online import art
from scottfu.screens.stack import Services
from scottfu.screens.text_entry import DONE, ERASE, KeyRows, TextEntry
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui import styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import write
from scottfu.ui.text_field import TextField
from scottfu.ui.text_size import text_is_larger

# Translators: keys of the keyboard on screen. CAPITALS is its Caps Lock.
PASTE, CAPITALS = N_("PASTE"), N_("CAPITALS")
_LONGEST_TEXT = 300
_FIELD = Rect(290, 196, 700, 86)
_FIRST_ROW = Rect(172, 346, 936, 64)
_ADVICE, _UNDER_THE_FIELD = Rect(216, 106, 848, 88), Rect(180, 285, 920, 58)
_PROBLEM = Style(23, PINK, "reading", ink=2)
_GROUND = 312
_CODE_IN_A_SENTENCE = re.compile(r"\b\w{4}-\w{4}-\w{4}\b")


class TextKind(NamedTuple):
    """What a field holds."""

    rows: KeyRows
    kept: Callable[[str], str]
    """Trims any text to what it may hold."""
    style: Style


def _typed_code(text: str) -> str:
    if found := _CODE_IN_A_SENTENCE.search(text):
        text = found[0]
    symbols = "".join(each for each in tidy(text) if each in SYMBOLS)[:LENGTH]
    ends_a_group = 0 < len(symbols) < LENGTH and not len(symbols) % GROUP
    return grouped(symbols) + "-" * (ends_a_group and text.endswith(("-", " ")))


def _typed_word(text: str) -> str:
    return "".join(each for each in text.strip() if each.isprintable())[:_LONGEST_TEXT]


CODE = TextKind(
    (SYMBOLS[:10], SYMBOLS[10:21], SYMBOLS[21:], (PASTE, ERASE, DONE)),
    _typed_code,
    Style(52, PAPER, ink=0),
)
WORD = TextKind(
    ("1234567890.:", "abcdefghijklm", "nopqrstuvwxyz", "-_/@?=[]", (CAPITALS, PASTE, ERASE, DONE)),
    _typed_word,
    Style(36, PAPER, "reading", ink=0),
)


class Prompt(TextEntry):
    """`take` is given the text. It raises `ValueError`, in words for the player, to refuse it."""

    hints = (
        Hint(Action.ERASE, N_("Erase")),
        Hint(Action.CONFIRM, N_("Choose")),
        Hint(Action.BACK, N_("Back")),
    )

    def __init__(
        self,
        services: Services,
        heading: str,
        advice: str,
        kind: TextKind,
        take: Callable[[str], None],
        offer: str = "",
    ) -> None:
        field = TextField(kind.kept(offer), kind.kept, services.controls.text_input)
        super().__init__(services, field, kind.rows, _FIRST_ROW)
        self.heading, self.problem = heading, ""
        self._advice, self._style, self._take = advice, kind.style, take
        self._in_capitals = False

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and self._pastes(event):
            self.use(PASTE)
        elif isinstance(event, Press) and Action.BACK in event:
            self.cancel()
        else:
            super().handle(event)

    def accept(self) -> None:
        try:
            self._take(self.field.text)
        except ValueError as error:
            self.problem = cause_of(error)
        self.audio.play("menu_deny" if self.problem else "menu_confirm")

    def use(self, key: str) -> None:
        self.problem, clipboard = "", self.services.clipboard
        if key == CAPITALS:
            self._in_capitals = not self._in_capitals
            self.audio.play("type")
        elif key != PASTE:
            super().use(key)
        elif text := clipboard and clipboard.read()[: 10 * _LONGEST_TEXT].strip():
            self.edit(partial(self.field.replace, text))
            self.selected = DONE
        else:
            self.problem = N_("There is nothing to paste. Copy it first.")
            self.audio.play("menu_deny")

    def edit(self, change: Callable[[], None]) -> None:
        self.problem = ""
        super().edit(change)

    def label_of(self, key: str) -> str:
        return key.upper() if self._in_capitals else key

    def draw(self, canvas: Canvas, blend: float) -> None:
        age = self.age + blend
        self.draw_wallpaper(canvas)
        write(
            canvas, self.heading, styles.HEADLINE, (WIDTH / 2, 76), "center", width=_FIRST_ROW.width
        )
        self._draw_advice(canvas)
        for hero, x, facing, plug in (
            ("scott", 116, RIGHT, _FIELD.left),
            ("ada", 1164, LEFT, _FIELD.right),
        ):
            art.draw_cable(
                canvas, (x + 50 * facing, _GROUND - 135), (plug, _FIELD.centery), 40, age
            )
            drawing = art.costume_of(Loadout(hero)).clip(self.sheet_cache, "stand").looped(age)
            draw_standing(canvas, self.sheet_cache, drawing, (x, _GROUND), facing)
        at_keys = self.services.controls.device is Device.KEYBOARD
        # Translators: in an empty field, for a code or an address.
        invitation = _("Type it, or paste it") if at_keys else _("Pick its letters")
        self.field.draw(canvas, _FIELD, self._style, self.age, invitation)
        self.draw_keys(canvas)

    def _draw_advice(self, canvas: Canvas) -> None:
        """With larger text a problem needs two lines, and takes the advice's place."""
        if self.problem and text_is_larger():
            art.write_within(canvas, self.problem, _PROBLEM, _ADVICE)
        else:
            art.write_within(canvas, self._advice, styles.BODY, _ADVICE)
            art.write_within(canvas, self.problem, _PROBLEM, _UNDER_THE_FIELD)

    def _pastes(self, press: Press) -> bool:
        if not press.control or press.control.device is not Device.KEYBOARD:
            return False
        name = press.control.name
        is_v = name == "v" or self.services.controls.key_label(name).upper() == "V"
        return (press.ctrl and is_v) or (press.shift and name == "insert")
