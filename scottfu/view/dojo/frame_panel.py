"""Draws frame data: a table of the last move and combo, and a meter with a cell for each tick."""

from itertools import groupby

from scottfu.data.dojo import name_of
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import (
    GOLD,
    GREEN,
    INK,
    LILAC,
    NIGHT,
    ORANGE,
    PAPER,
    PINK,
    PLUM,
    RED,
    VIOLET,
)
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.session.dojo.frame_data import TICKS_KEPT, FrameData, Phase
from scottfu.ui import plates
from scottfu.ui.text import shortened, width_of, write

_TABLE = Rect(12, 168, 264, 204)
_PLATE = plates.PlateStyle(PLUM, NIGHT, alpha=215)
_PITCH = 25
_MOVE = Style(21, GOLD, ink=2)
_LABEL = Style(17, LILAC, "reading", ink=0)
_FIGURE = Style(18, PAPER, ink=2)
_NOTHING = "-"

_CELL = 9
_METER = Rect(74, 680, TICKS_KEPT * _CELL, 15)
_SIDE = Style(15, PAPER, ink=2)
_RUN = Style(13, INK, ink=0)
_NUMBERED_FROM = 2
_COLORS = {
    Phase.STARTUP: GREEN,
    Phase.ACTIVE: RED,
    Phase.RECOVERY: VIOLET,
    Phase.STUNNED: ORANGE,
    Phase.SAFE: PAPER,
}


def draw_frame_data(canvas: Canvas, data: FrameData, hero: str) -> None:
    _draw_table(canvas, data, hero)
    for side, label in enumerate(("YOU", "FOE")):
        track = _METER.move(0, side * (_METER.height + 3))
        write(canvas, label, _SIDE, (track.left - 8, track.centery), "midright")
        canvas.fill(INK, track.inflate(6, 6))
        canvas.fill(PLUM, track)
        left = track.left
        for phase, run in groupby(each[side] for each in data.strip):
            ticks = len(list(run))
            cells = Rect(left, track.top, ticks * _CELL - 1, track.height)
            left += ticks * _CELL
            if phase in _COLORS:
                canvas.fill(_COLORS[phase], cells)
                if ticks >= _NUMBERED_FROM:
                    write(canvas, str(ticks), _RUN, cells.center, "center")
    left = _METER.left
    for phase, color in _COLORS.items():
        style = Style(13, color, ink=2)
        write(canvas, phase.name, style, (left, _METER.top - 12))
        left += width_of(phase.name, style) + 12


def _draw_table(canvas: Canvas, data: FrameData, hero: str) -> None:
    plates.draw_plate(canvas, _TABLE, _PLATE)
    title, timing = "FRAME DATA", [_NOTHING] * 3
    if data.move:
        move, attack = data.move
        title = name_of(hero, move).upper()
        timing = [
            str(e or 0) for e in (attack.contact_frame, attack.contact_frames, attack.recovery)
        ]
    left, right, ahead = _TABLE.left + 28, _TABLE.right - 28, data.advantage
    write(canvas, shortened(title, _MOVE, right - left), _MOVE, (left, _TABLE.top + 26))
    lead = _FIGURE._replace(color=GREEN if ahead > 0 else PINK) if ahead else _FIGURE
    rows = (
        *(
            (label, e, _FIGURE)
            for label, e in zip(("Startup", "Active", "Recovery"), timing, strict=True)
        ),
        ("Advantage", _NOTHING if ahead is None else f"{ahead:+}", lead),
        ("Combo", _combo(*data.combo), _FIGURE),
        ("Best", _combo(*data.best), _FIGURE),
    )
    for row, (label, figure, style) in enumerate(rows):
        y = _TABLE.top + 54 + row * _PITCH
        write(canvas, label, _LABEL, (left, y))
        write(canvas, figure, style, (right, y), "midright")


def _combo(hits: int, damage: int) -> str:
    return f"{hits} HIT{'S' * (hits > 1)}, {damage} DMG" if hits else _NOTHING
