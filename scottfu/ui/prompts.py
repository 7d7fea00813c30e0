"""Pictures of what to press, alone or within a line of words."""

import re
from collections.abc import Sequence

from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.fonts import Style
from scottfu.input.actions import Action, Control
from scottfu.input.controls import Controls
from scottfu.ui.glyphs import glyph
from scottfu.ui.text import lettering

GAP = 6
"""Between a control's picture and what follows it."""

Wording = list[str | Control]


def prompt(controls: Controls, action: Action) -> Image | None:
    """The picture of what to press, unless nothing is bound."""
    shown = controls.for_action(action)
    return glyph(shown[0], controls) if shown else None


def worded(controls: Controls, text: str, player: int = 0) -> Wording:
    """A line's words, with `{punch}` and the like turned into that player's controls."""
    wording: Wording = []
    for index, part in enumerate(re.split(r"\{(\w+)\}", text)):
        if index % 2:
            wording += controls.for_action(Action(part), player=player)[:1]
        elif part:
            wording.append(part)
    return wording


def pictured(controls: Controls, wording: Wording, style: Style) -> list[Image]:
    return [
        lettering(part, style) if isinstance(part, str) else glyph(part, controls)
        for part in wording
    ]


def draw_centred(canvas: Canvas, parts: Sequence[Image], x: int, y: int) -> None:
    x -= sum(part.width for part in parts) // 2
    for part in parts:
        canvas.draw(part, (x, y), "midleft")
        x += part.width


def draw_glyph(canvas: Canvas, picture: Image, x: int, y: int) -> int:
    """Draws it rightward from `x`, centred on `y`, and returns where the next thing can go."""
    canvas.draw(picture, (x, y), "midleft")
    return x + picture.width + GAP
