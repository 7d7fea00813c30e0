"""Button prompts: icons of keys, and of mouse, pad and touch buttons, alone or in a line."""

import re
from collections.abc import Sequence
from functools import lru_cache

from scottfu.data.rewording import Instead
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image, OffscreenLayer
from scottfu.gfx.colors import CYAN, GOLD, GREEN, INK, LILAC, NIGHT, ORANGE, PAPER, PINK, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Control, Device
from scottfu.input.controls import Controls
from scottfu.input.pad_names import FACE, pad_label
from scottfu.language import shown
from scottfu.storage.settings import Make
from scottfu.ui import plates
from scottfu.ui.text import fit_line, render_text, width_of, write
from scottfu.ui.text_size import FLOOR

HEIGHT = 36

_OVERSAMPLE = 4
_SIDE = HEIGHT * _OVERSAMPLE
_ON_A_KEY = Style(19, INK, ink=0, least=FLOOR)
_MARK_ON_A_KEY = Style(38, INK, ink=0)
_SMALL_MARKS = {",": -7, ".": -7}
"""Punctuation that is drawn larger to be legible, with its vertical offset in pixels."""
_ON_A_PAD = Style(18, PAPER, ink=0, least=FLOOR)
_WIDEST_LABEL = 112
"""On a cap. A longer one shrinks."""

_FACE_COLORS: dict[Make, tuple[Color, ...]] = {
    "xbox": (GREEN, PINK, CYAN, GOLD),
    "playstation": (CYAN, ORANGE, PINK, GREEN),
    "nintendo": (PAPER,) * 4,
}
_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_MOUSE_BUTTONS = {
    "mouse_left": (30, 0, 42, 66),
    "mouse_right": (72, 0, 42, 66),
    "mouse_middle": (58, 20, 28, 46),
}
_ACTION = re.compile(r"\{(\w+)\}")
_OPTION = re.compile(r"\[([^]]*\{(\w+)\}[^]]*)]")
_DOUBLE_TAP = re.compile(r"\{crouch\}(?:\{crouch\}| ?\+ ?(?:\{\w+\}){2})\[[^]]*\{(\w+)\}[^]]*]")
"""The special's or the dodge's, with the action's own control in brackets after it."""
_HAVE_GESTURES = (Action.SPECIAL, Action.DODGE)
_RUN = re.compile(r"(?<!\+)(?<!\+ )(\{(?:left|right)\})\1")

GAP = 6
"""Between a control's picture and what follows it."""

PromptParts = list[str | Control]
"""A line of text, with controls where their icons go."""


def name_of(control: Control, controls: Controls) -> str:
    """The control's name as printed on the player's keyboard or pad."""
    if control.device is Device.KEYBOARD:
        return controls.key_label(control.name)
    return pad_label(control.name, controls.pad_make)


def glyph(control: Control, controls: Controls) -> Image:
    """The control's icon, in the style of the pad that the player has."""
    return _glyph(control, controls.pad_make, shown(name_of(control, controls)))


@lru_cache(maxsize=96)
def _glyph(control: Control, make: Make, label: str) -> Image:
    part, _, way = control.name.rpartition("_")
    if control.device is Device.TOUCH:
        # Imported here so that a title with no touch screen need not wait for it.
        from scottfu.ui.touch.pictures import button

        return button(Action(control.name), HEIGHT)
    if control.device is Device.KEYBOARD:
        if control.name in _MOUSE_BUTTONS:
            return _shrunk(_mouse(control.name))
        if label in _SMALL_MARKS:
            return _cap(label, _MARK_ON_A_KEY, plates.KEY, _SMALL_MARKS[label])
        return _cap(label, _ON_A_KEY, plates.KEY)
    if control.name in FACE:
        color = _FACE_COLORS[make][FACE.index(control.name)]
        return _face_button(pad_label(control.name, make), color)
    if part in ("dpad", "stick", "right_stick") and way in _WAYS:
        return _shrunk((_dpad if part == "dpad" else _stick)(*_WAYS[way]))
    return _cap(label, _ON_A_PAD, plates.DARK)


def _cap(label: str, style: Style, plate_style: plates.PlateStyle, lower: int = 0) -> Image:
    label, style = fit_line(label, style, _WIDEST_LABEL)
    area = Rect(0, 3, max(42, width_of(label, style) + 26), HEIGHT)
    cap = new_layer((area.width + 3, HEIGHT + 6))
    plates.draw_plate(cap, area, plate_style)
    write(cap, label, style, area.move(0, lower).center, "center")
    return cap


def _blank() -> OffscreenLayer:
    big = new_layer((_SIDE, _SIDE))
    big.fill((*INK, 0))
    return big


def _shrunk(big: Image) -> Image:
    return big.resized((HEIGHT, HEIGHT))


def _disc(rim: Color) -> OffscreenLayer:
    big = _blank()
    for color, radius in ((INK, 72), (rim, 63), (NIGHT, 54)):
        big.circle(color, (72, 72), radius)
    return big


def _face_button(label: str, color: Color) -> Image:
    big = _disc(color)
    match label:
        case "Cross":
            big.line(color, [(46, 46), (98, 98)], 16)
            big.line(color, [(98, 46), (46, 98)], 16)
        case "Circle":
            big.circle(color, (72, 72), 34, 11)
        case "Square":
            big.rect(color, (43, 43, 58, 58), 11)
        case "Triangle":
            big.polygon(color, [(72, 32), (110, 98), (34, 98)])
            big.polygon(NIGHT, [(72, 54), (91, 87), (53, 87)])
        case _:
            write(big, label, Style(84, color, ink=0), (70, 72), "center")
    return _shrunk(big)


def _dpad(x: int, y: int) -> Image:
    big = _blank()
    for color, inset in ((INK, 0), (LILAC, 9)):
        for arm in ((0, 42, 144, 60), (42, 0, 60, 144)):
            area = Rect(*arm).inflate(-2 * inset, -2 * inset)
            big.rect(color, area, radius=12 - inset)
    big.rect(INK, (42 + 42 * x, 42 + 42 * y, 60, 60), radius=10)
    big.rect(ORANGE, (51 + 42 * x, 51 + 42 * y, 42, 42), radius=4)
    return big


def _stick(x: int, y: int) -> Image:
    big = _disc(LILAC)
    for color, radius in ((INK, 44), (ORANGE, 35)):
        big.circle(color, (72 + 28 * x, 72 + 28 * y), radius)
    return big


def _mouse(name: str) -> Image:
    big, lit = _blank(), _blank()
    body = Rect(30, 10, 84, 124)
    big.rect(INK, body.inflate(20, 20), radius=52)
    big.rect(PAPER, body, radius=42)
    lit.fill((255, 255, 255, 255))
    lit.fill(ORANGE, _MOUSE_BUTTONS[name])
    big.draw(lit, blend="multiply")
    big.line(INK, [(30, 68), (114, 68)], 8)
    if name == "mouse_middle":
        big.rect(INK, Rect(*_MOUSE_BUTTONS[name]).inflate(12, 12), 8, 10)
    else:
        big.line(INK, [(71, 8), (71, 68)], 8)
    return big


def action_glyph(controls: Controls, action: Action) -> Image | None:
    """The icon of the control bound to an action, or None if it is unbound."""
    bound = controls.for_action(action)
    return glyph(bound[0], controls) if bound else None


def parse_prompt(controls: Controls, text: str, player: int = 0) -> PromptParts:
    """Splits a line into text and controls, replacing `{punch}` and the like by their bindings.

    What is in brackets, as in `[ or {dodge}]`, is left out if its action has no control.
    """
    text = shown(text)
    bound = {each: controls.for_action(each, player=player)[:1] for each in _actions_in(text)}
    usable = tuple([each for each, control in bound.items() if control])
    if ways := controls.ways(player):
        text = _without_double_taps(text, usable, runs_by_itself="runs_by_itself" in ways)
    parts: PromptParts = []
    for part in _split(text, usable):
        parts += bound[part] if isinstance(part, Action) else [part]
    return parts


def reworded(controls: Controls, text: str, instead: Instead, player: int = 0) -> str:
    """The prompt that suits his options, unless it names an action that he has no control for."""
    for way, other in instead.items():
        named = (each for each in _HAVE_GESTURES if f"{{{each}}}" in other)
        if way in controls.ways(player) and all(
            controls.for_action(e, None, player) for e in named
        ):
            return other
    return text


@lru_cache(maxsize=64)
def _without_double_taps(text: str, bound: tuple[Action, ...], *, runs_by_itself: bool) -> str:
    text = _DOUBLE_TAP.sub(lambda tap: f"{{{tap[1]}}}" if tap[1] in bound else tap[0], text)
    return _RUN.sub(r"\1…", text) if runs_by_itself else text


@lru_cache(maxsize=64)
def _actions_in(text: str) -> tuple[Action, ...]:
    return tuple(map(Action, _ACTION.findall(text)))


@lru_cache(maxsize=64)
def _split(text: str, bound: tuple[Action, ...]) -> tuple[str | Action, ...]:
    text = _OPTION.sub(lambda option: option[1] if Action(option[2]) in bound else "", text)
    parts = enumerate(_ACTION.split(text))
    return tuple(Action(part) if index % 2 else part for index, part in parts if part)


def render_prompt(controls: Controls, parts: PromptParts, style: Style) -> list[Image]:
    """An image for each part of a prompt."""
    return [
        render_text(part, style) if isinstance(part, str) else glyph(part, controls)
        for part in parts
    ]


def draw_centred(canvas: Canvas, parts: Sequence[Image], x: int, y: int) -> None:
    """Draws images side by side, centred on a point."""
    x -= sum(part.width for part in parts) // 2
    for part in parts:
        canvas.draw(part, (x, y), "midleft")
        x += part.width


def draw_glyph(canvas: Canvas, picture: Image, x: int, y: int) -> int:
    """Draws it rightward from `x`, centred on `y`, and returns where the next thing can go."""
    canvas.draw(picture, (x, y), "midleft")
    return x + picture.width + GAP
