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
from scottfu.language import NP_, _, ngettext, shown
from scottfu.session.dojo.frame_data import TICKS_KEPT, FrameData, Phase
from scottfu.ui import plates
from scottfu.ui.text import width_of, write
from scottfu.ui.text_size import grown

_TABLE = Rect(12, 168, 264, 204)
_PLATE = plates.PlateStyle(PLUM, NIGHT, alpha=215)
_PITCH = 25
_MOVE = Style(21, GOLD, ink=2)
_LABEL = Style(17, LILAC, "reading", ink=0)
_FIGURE = Style(18, PAPER, ink=2)
_NOTHING = "-"
_INSET, _GAP, _LONG_COMBO = 28, 12, (20, 200)
# Translators: Frame data, as in fighting games: the frames before a blow can hit, while it can,
# and after; how many frames sooner the player can act than the opponent; the last combo; the best.
_LABELS = (
    NP_("frame data", "Startup"),
    NP_("frame data", "Active"),
    NP_("frame data", "Recovery"),
    NP_("frame data", "Advantage"),
    NP_("frame data", "Combo"),
    NP_("frame data", "Best"),
)

_CELL = 9
_METER = Rect(74, 680, TICKS_KEPT * _CELL, 15)
_SIDE = Style(15, PAPER, ink=2)
_RUN = Style(13, INK, ink=0, least=13)
_NUMBERED_FROM = 2
_COLORS = {
    Phase.STARTUP: GREEN,
    Phase.ACTIVE: RED,
    Phase.RECOVERY: VIOLET,
    Phase.STUNNED: ORANGE,
    Phase.SAFE: PAPER,
}
# Translators: The key to a meter of frames. A stunned fighter cannot act, and a safe one cannot
# be hit.
_PHASES = {
    Phase.STARTUP: _LABELS[0],
    Phase.ACTIVE: _LABELS[1],
    Phase.RECOVERY: _LABELS[2],
    Phase.STUNNED: NP_("frame data", "Stunned"),
    Phase.SAFE: NP_("frame data", "Safe"),
}
# Translators: Before the player's meter of frames, and the opponent's. Keep them short.
_SIDES = NP_("frame data", "YOU"), NP_("frame data", "FOE")


def draw_frame_data(canvas: Canvas, data: FrameData, hero: str) -> None:
    _draw_table(canvas, data, hero)
    pitch, start = grown(_METER.height + 3), 18 + max(width_of(each, _SIDE) for each in _SIDES)
    meter = _METER.move(max(0, start - _METER.left), 2 * (_METER.height + 3 - pitch))
    for side, label in enumerate(_SIDES):
        track = meter.move(0, side * pitch)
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
    left = meter.left
    for phase, color in _COLORS.items():
        name, style = shown(_PHASES[phase]).upper(), Style(13, color, ink=2)
        write(canvas, name, style, (left, meter.top - grown(12)))
        left += width_of(name, style) + 12


def _draw_table(canvas: Canvas, data: FrameData, hero: str) -> None:
    widest = max(width_of(each, _LABEL) for each in _LABELS[-2:])
    width = 2 * _INSET + widest + _GAP + width_of(_combo(*_LONG_COMBO), _FIGURE)
    table = Rect.at(_TABLE.topleft, (max(_TABLE.width, width), grown(_TABLE.height)))
    plates.draw_plate(canvas, table, _PLATE)
    title, timing = _("Frame data"), [_NOTHING] * 3
    if data.move:
        move, attack = data.move
        title = shown(name_of(hero, move))
        timing = [
            str(e or 0) for e in (attack.contact_frame, attack.contact_frames, attack.recovery)
        ]
    left, right, ahead = table.left + _INSET, table.right - _INSET, data.advantage
    write(canvas, title.upper(), _MOVE, (left, table.top + grown(26)), width=right - left)
    lead = _FIGURE._replace(color=GREEN if ahead > 0 else PINK) if ahead else _FIGURE
    figures = (
        *((each, _FIGURE) for each in timing),
        (_NOTHING if ahead is None else f"{ahead:+}", lead),
        (_combo(*data.combo), _FIGURE),
        (_combo(*data.best), _FIGURE),
    )
    for row, (label, (figure, style)) in enumerate(zip(_LABELS, figures, strict=True)):
        y = table.top + grown(54 + row * _PITCH)
        write(canvas, label, _LABEL, (left, y))
        write(canvas, figure, style, (right, y), "midright")


def _combo(hits: int, damage: int) -> str:
    if not hits:
        return _NOTHING
    # Translators: A combo, in a small table. DMG is short for damage.
    return ngettext("{count} HIT, {damage} DMG", "{count} HITS, {damage} DMG", hits, damage=damage)
