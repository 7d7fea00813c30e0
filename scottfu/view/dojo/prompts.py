"""Says how a deed is done, in the player's own keys or pad buttons."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from scottfu.data.dojo import load_dojo
from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Stance
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import INK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Control
from scottfu.input.controls import Controls
from scottfu.language import shown
from scottfu.session.dojo.inputs import input_for
from scottfu.sim.command import RIGHT
from scottfu.ui import plates
from scottfu.ui.glyphs import glyph, parse_prompt
from scottfu.ui.text import render_text, width_of
from scottfu.ui.text_size import grown

_GLYPH_SCALE = 0.76
_HELD_FOR = {Stance.CROUCH: "{crouch}+", Stance.OVER: "{crouch}+", Stance.HOLD_BACK: "{away}+"}
_GESTURES = {
    Action.SPECIAL: "{crouch}{crouch}",
    Action.SUPER: "{crouch}{jump}",
    Action.DODGE: "{crouch}+{toward}{toward}",
}
"""For a player who has given them no control of their own."""
_CAPTION = Style(21, INK, "reading", ink=0)
_PITCH = 31
_NARROWING = 12
_PADDING = (30, 12)


def keys_for(controls: Controls, hero: FighterKind, deed: str, after: str) -> str:
    """As a prompt, such as `{crouch}+{kick}`. It is empty for what follows by itself."""
    if move := input_for(hero, deed, after):
        keys = f"{_HELD_FOR.get(move.stance, '') if move.stance else ''}{{{move.button}}}"
    else:
        keys = load_dojo().deeds[deed].keys
    for action, gesture in _GESTURES.items():
        if not controls.for_action(action):
            keys = keys.replace(f"{{{action}}}", gesture)
    return keys


def small_glyph(control: Control, controls: Controls) -> Image:
    return _shrunk(glyph(control, controls))


@lru_cache(maxsize=48)
def _shrunk(picture: Image) -> Image:
    return picture.resized_by(_GLYPH_SCALE)


def pictures_of(controls: Controls, prompt: str, style: Style, way: int = RIGHT) -> list[Image]:
    """`way` is where the opponent is."""
    return _pictures(controls, _parsed(controls, prompt, way), style)


def draw_in_a_row(canvas: Canvas, pictures: Sequence[Image], left: int, y: int) -> None:
    for picture in pictures:
        canvas.draw(picture, (left, y), "midleft")
        left += picture.width


def draw_caption(canvas: Canvas, controls: Controls, prompt: str, room: Rect, way: int) -> int:
    """Wraps a prompt on a plate that hangs from the middle of the room's top. Returns its foot."""
    (across, down), pitch = _PADDING, grown(_PITCH)
    lines = _wrapped(controls, prompt, room.width - 2 * across, way)
    widths = [sum(each.width for each in line) for line in lines]
    size = max(widths) + 2 * across, len(lines) * pitch + 2 * down
    plate = Rect.at((room.centerx, room.top), size, "midtop")
    plates.draw_plate(canvas, plate, plates.CAPTION)
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        y = plate.top + down + row * pitch + pitch // 2
        draw_in_a_row(canvas, line, plate.centerx - width // 2, y)
    return plate.bottom


def _parsed(controls: Controls, prompt: str, way: int) -> list[str | Control]:
    toward, away = ("{right}", "{left}")[::way]
    return parse_prompt(controls, shown(prompt).replace("{toward}", toward).replace("{away}", away))


def _wrapped(controls: Controls, prompt: str, width: int, way: int) -> list[list[Image]]:
    """A line is broken only at a space, so a control stays with its plus or its comma."""
    words: list[list[str | Control]] = [[]]
    for part in _parsed(controls, prompt, way):
        for piece in re.findall(r"[^ ]+ ?| ", part) if isinstance(part, str) else [part]:
            words[-1].append(piece)
            if isinstance(piece, str) and piece.endswith(" "):
                words.append([])
    widths = tuple(sum(_width(controls, each) for each in word) for word in words)
    lines: list[list[str | Control]] = []
    for start, end in pairwise(line_breaks(widths, width)):
        pieces = (piece for word in words[start:end] for piece in word)
        runs = groupby(pieces, key=lambda each: isinstance(each, str))
        lines.append([e for text, run in runs for e in (["".join(map(str, run))] if text else run)])
    return [_pictures(controls, line, _CAPTION) for line in lines]


def _width(controls: Controls, part: str | Control) -> int:
    return width_of(part, _CAPTION) if isinstance(part, str) else small_glyph(part, controls).width


@lru_cache(maxsize=8)
def line_breaks(widths: tuple[int, ...], room: int) -> tuple[int, ...]:
    """Where each line of such words starts, and the last ends: as few as fit, and even."""

    def within(width: int) -> tuple[int, ...]:
        breaks, used = [0], 0
        for index, each in enumerate(widths):
            if used and used + each > width:
                breaks, used = [*breaks, index], 0
            used += each
        return (*breaks, len(widths))

    fewest = len(within(room))
    tried = map(within, (*range(room // 3, room, _NARROWING), room))
    return next(each for each in tried if len(each) == fewest)


def _pictures(controls: Controls, parts: Sequence[str | Control], style: Style) -> list[Image]:
    return [
        render_text(e, style) if isinstance(e, str) else small_glyph(e, controls) for e in parts
    ]
