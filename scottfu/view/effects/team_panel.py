"""A team super's panel: each hero's close-up slides in, over a title that they share."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.colors import CREAM, GREEN, INK, ORANGE, WHITE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.gfx.sheets import Drawing
from scottfu.language import _
from scottfu.ui import plates
from scottfu.ui.easing import ease_out, overshoot
from scottfu.ui.seat_marks import seat_color, seat_mark
from scottfu.ui.text import fit_line, render_text, width_of, write

_CLOSE_UP_Y, _CLOSE_UP_HEIGHT = 124, 160
"""Of the part of any hero's own panel that has his face."""
_FRAME, _LEAN, _RIM, _INK = (300, 200), 36, 6, 5
_PITCH, _TOP, _STAGGER = 290, 34, 16
_SLIDE_TICKS = 9
_TITLE, _TITLE_Y = Style(104, CREAM, ink=9, fade_to=ORANGE), HEIGHT - 146
_COMMAND = Style(26, GREEN, "reading", ink=0)
_TRUNK_Y, _BRANCH_TICKS, _BRANCH_WIDTH = _TITLE_Y - 78, 16, 8


class Star(NamedTuple):
    """One of those who are in a team super."""

    seat: int
    panel: Drawing
    """His own."""
    face_x: int
    age: float
    """Ticks since he joined."""


def draw_team_panel(canvas: Canvas, stars: Sequence[Star], left: float, *, calm: bool) -> None:
    """`left` is the ticks that are left of the freeze."""
    going = 0 if calm else 1 - ease_out(left / _SLIDE_TICKS)
    for place, (seat, panel, face_x, age) in enumerate(stars):
        coming = 0 if calm else 1 - ease_out(age / _SLIDE_TICKS)
        x = WIDTH / 2 + _PITCH * (place - (len(stars) - 1) / 2)
        y = _TOP + place % 2 * _STAGGER - (coming + going) * (_FRAME[1] + 2 * _TOP)
        if not going:
            _draw_branch(canvas, seat, (x, y + _FRAME[1] - _RIM), ease_out(age / _BRANCH_TICKS))
        canvas.draw(_framed(panel, face_x, seat), (x, y), "midtop")
        canvas.draw(seat_mark(seat, 52), (x - _FRAME[0] / 2 + 24, y + _FRAME[1] - 14), "center")
    newest = min(each.age for each in stars)
    grown = 1 if calm else 0.6 + 0.4 * overshoot(newest / _SLIDE_TICKS)
    y = round(_TITLE_Y + going * 260)
    # Translators: The name of a team's super move, and a programmer's request to join two branches
    # of code.
    title = render_text(*fit_line(_("MERGE REQUEST!"), _TITLE, WIDTH - 120))
    canvas.draw(title, (WIDTH / 2, y), "center", Transform(scale=grown) if grown != 1 else None)
    # Translators: A command that is typed. Only "heroes" is a word to translate.
    command = _("> git merge --heroes={heroes}", heroes=len(stars))
    prompt = Rect.at(
        (WIDTH // 2, y + 76), (max(420, width_of(command, _COMMAND) + 60), 46), "center"
    )
    plates.draw_plate(canvas, prompt, plates.FIELD)
    write(canvas, command, _COMMAND, prompt.center, "center")


def _draw_branch(canvas: Canvas, seat: int, start: tuple[float, float], grown: float) -> None:
    """As in a graph of commits, it runs down from his close-up to meet the others."""
    (x, y), middle = start, WIDTH / 2
    end = y + (_TRUNK_Y - y) * grown
    bend = min(end, _TRUNK_Y - 70)
    tip = (x + (middle - x) * (end - bend) / 70, end)
    for color, extra in ((INK, 6), (seat_color(seat), 0)):
        canvas.line(color, [(x, y), (x, bend), tip], _BRANCH_WIDTH + extra)
        canvas.circle(color, (x, bend), _BRANCH_WIDTH + extra / 2 + 3)
    for color, radius in ((INK, 19), (WHITE, 14)):
        canvas.circle(color, tip, radius * grown)


@lru_cache(maxsize=4)
def _framed(panel: Drawing, face_x: int, seat: int) -> Image:
    framed, face, mask = (new_layer(_FRAME) for __ in range(3))
    for color, inset in ((INK, 0), (seat_color(seat), _INK)):
        framed.polygon(color, _outline(inset))
    scale = _FRAME[1] / _CLOSE_UP_HEIGHT
    face.fill(INK)
    face.draw(
        panel.image, (_FRAME[0] / 2, _FRAME[1] / 2), (face_x, _CLOSE_UP_Y), Transform(scale=scale)
    )
    mask.fill((*WHITE, 0))
    mask.polygon(WHITE, _outline(_INK + _RIM))
    face.draw(mask, blend="mask")
    framed.draw(face)
    return framed


def _outline(inset: int) -> list[tuple[float, float]]:
    (width, height), lean = _FRAME, _LEAN
    right, foot = width - 1 - inset, height - 1 - inset
    return [(inset + lean, inset), (right, inset), (right - lean, foot), (inset, foot)]
