"""Draws one top-ten table of high scores."""

from typing import NamedTuple

from scottfu.data.derived_modes import BOSS_RUSH, SURVIVAL
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import DUSK, INK, LILAC, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Sheet
from scottfu.language import N_, _, all_of, ngettext, number, shown
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.scores.wording import date_of, heroes_of, name_of, title_of
from scottfu.storage.scores import TABLE_SIZE, Entry, Table
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out
from scottfu.ui.seat_marks import seat_color
from scottfu.ui.showcase import showcase
from scottfu.ui.text import (
    Shortened,
    clock_time,
    fit_line,
    fit_snugly,
    line_pitch,
    race_time,
    shortened,
    width_of,
    write,
    write_centred,
)
from scottfu.ui.text_size import grown, text_is_larger

_HEADINGS, _ABOVE_THE_FOOTER, _CAPTION = 34, 12, 36
_MEDALS = 3
_PLACES_WITH_LARGER_TEXT = 4
"""On a page, since each then takes two lines."""
# Translators: the heading of a column of high scores: waves survived, or bosses beaten.
_COUNTED = {SURVIVAL: N_("WAVES"), BOSS_RUSH: N_("BOSSES")}
"""The heading of the extra column that these modes have."""
_NAME, _HERO, _DATE = 80, 654, 880
_PARTY_WIDTH, _DATE_WIDTH, _HEADING_WIDTH = 220, 150, 140
_MEMBER, _SHARE = Style(13, LILAC, "reading", ink=0), Style(13, ink=0)
_ON_MEDAL = Style(19, INK, ink=0)
_FIGURE_ON_GOLD = Style(26, INK, ink=0)
_NOTE_ON_GOLD = Style(20, INK, "reading", ink=0)
_HEART = Style(22, PINK, ink=2)
_EMPTY = Style(25, DUSK, "reading", ink=0)


class _Columns(NamedTuple):
    """The right edges of a row's figures."""

    tally: int
    score: int

    @classmethod
    def in_use(cls) -> "_Columns":
        return cls(730, 950) if text_is_larger() else cls(440, 586)


def pages_of_places(table: Table) -> list[range]:
    if not text_is_larger():
        return [range(TABLE_SIZE)]
    most = _PLACES_WITH_LARGER_TEXT
    firsts = range(0, max(1, len(table.entries)), most)
    return [range(first, min(first + most, TABLE_SIZE)) for first in firsts]


def draw_table(
    table: Table,
    sheet_cache: SheetCache,
    highlighted: int | None,
    places: range,
    canvas: Canvas,
    area: Rect,
    age: float,
) -> None:
    if not table.entries and table.fastest_ticks is None:
        _draw_invitation(canvas, table, sheet_cache, area, age)
        return
    if table.board.retired:
        rules = _("Played by the rules of version {version}", version=table.board.retired)
        line = fit_line(rules, styles.NOTE, area.width * 2 // 3)
        write(canvas, *line, (area.right - 14, area.top + 10), "midright")
        title, room = title_of(table).upper(), area.width - width_of(*line) - 48
        write(canvas, title, styles.LABEL, (area.left + 14, area.top + 10), width=room)
        area = area.move(0, _CAPTION).with_height(area.height - _CAPTION)
    _draw_headings(canvas, table, area)
    footer = fit_snugly(_footer_of(table), styles.NOTE, area.width)
    rows = _PLACES_WITH_LARGER_TEXT if text_is_larger() else TABLE_SIZE
    pitch = (area.height - _HEADINGS - _ABOVE_THE_FOOTER - footer.size[1]) // rows
    for down, index in enumerate(places):
        slide = round(30 * (1 - ease_out((age - down) / 12)))
        row = Rect(area.left + slide, area.top + _HEADINGS + down * pitch, area.width, pitch)
        _draw_row(canvas, table, index, row, sheet_cache.sheet("badges"), new=index == highlighted)
    footer.draw(canvas, area._replace(top=area.bottom - footer.size[1]))


def _draw_headings(canvas: Canvas, table: Table, area: Rect) -> None:
    columns, y, style = _Columns.in_use(), area.top + 14, styles.SMALL_LABEL
    on_the_left = [(_("NAME"), _NAME)]
    if not text_is_larger():
        on_the_left += [(_("HERO"), _HERO), (_("DATE"), _DATE)]
    for heading, x in on_the_left:
        write(canvas, heading, style, (area.left + x, y), width=grown(_HEADING_WIDTH))
    result = _("TIME") if table.board.mode == BOSS_RUSH else _("SCORE")
    for heading, x in zip((_COUNTED.get(table.board.mode, ""), result), columns, strict=True):
        write(canvas, heading, style, (area.left + x, y), "midright", width=grown(_HEADING_WIDTH))


def _footer_of(table: Table) -> str:
    mode, entries = table.board.mode, table.entries
    # Translators: these explain the marks beside high scores.
    won, helped, changed = _("♥ a win"), _("* with assists"), _("~ changed rules")
    parts = []
    if mode in _COUNTED:
        parts.append(shown(title_of(table)))
    if table.fastest_ticks is not None:
        fastest = _("Fastest: {time}", time=clock_time(table.fastest_ticks // TICKS_PER_SECOND))
        parts += [won, fastest, _("Most health at a finish: {health}", health=table.most_health)]
    elif mode != SURVIVAL:
        parts.append(won if any(each.won for each in entries) else _("No wins yet."))
    elif table.most_waves:
        parts.append(_("Most waves: {waves}", waves=table.most_waves))
    parts += [helped] * any(each.helped for each in entries)
    parts += [changed] * any(each.rules_changed for each in entries)
    return "   ·   ".join(parts)


def _draw_invitation(
    canvas: Canvas, table: Table, sheet_cache: SheetCache, area: Rect, age: float
) -> None:
    stage = Rect(area.centerx - 300, area.top + 16, 600, 300)
    with showcase(canvas, stage, stage.height - 52):
        ground = (stage.centerx - 110, stage.bottom - 28)
        draw_standing(canvas, sheet_cache, sheet_cache.clip("scott", "stand").looped(age), ground)
        prize = sheet_cache.sheet("badges")["rank_5"].still
        prize.draw(canvas, stage.centerx + 110, stage.centery - 20)
    write(canvas, _("NO SCORES YET"), styles.HEADING, (area.centerx, stage.bottom + 46), "center")
    # Translators: {table} is the name of a table of high scores, such as "Story: Hard".
    line = _("The first place in {table} is yours.", table=title_of(table))
    words = Rect(area.left, stage.bottom + 77, area.width, 2 * line_pitch(styles.BODY))
    write_centred(canvas, line, styles.BODY, words)


def _draw_row(
    canvas: Canvas, table: Table, index: int, row: Rect, badges: Sheet, *, new: bool
) -> None:
    if new:
        plates.draw_plate(canvas, row.inflate(16, 2), plates.SELECTED)
    elif index % 2 == 0:
        plates.draw_stripe(canvas, row)
    medal = row.left + 32, row.centery
    if index < _MEDALS:
        badges[f"medal_{index}"].still.draw(canvas, *medal)
    on_light = new or index < _MEDALS
    write(canvas, str(index + 1), _ON_MEDAL if on_light else styles.SMALL_LABEL, medal, "center")
    if index >= len(table.entries):
        write(canvas, "· " * 12, _EMPTY, (row.left + _NAME, row.centery))
        return
    entry, note = table.entries[index], _NOTE_ON_GOLD if new else styles.NOTE
    if text_is_larger():
        _draw_result(canvas, table, entry, row.move(0, -16), new=new)
        y, day = row.centery + 18, date_of(entry.date)
        write(canvas, day, note, (row.right - 24, y), "midright")
        room = row.width - _NAME - width_of(day, note) - 48
        write(canvas, _party_in_a_line(entry, note, room), note, (row.left + _NAME, y), width=room)
        return
    _draw_result(canvas, table, entry, row, new=new)
    heroes = Rect(row.left + _HERO, row.centery, _PARTY_WIDTH, 0)
    if entry.shares:
        _draw_party(canvas, entry, heroes, new=new)
    else:
        write(
            canvas, _names_in(entry, note, heroes.width), note, heroes.topleft, width=heroes.width
        )
    write(canvas, date_of(entry.date), note, (row.left + _DATE, row.centery), width=_DATE_WIDTH)


def _draw_result(canvas: Canvas, table: Table, entry: Entry, row: Rect, *, new: bool) -> None:
    """The player's name, and what he achieved."""
    body, figure = (styles.BODY_ON_GOLD, _FIGURE_ON_GOLD) if new else (styles.BODY, styles.FIGURE)
    columns, y = _Columns.in_use(), row.centery
    count, result = entry.waves, number(entry.score)
    if table.board.mode == BOSS_RUSH:
        count, result = len(entry.splits), race_time(entry.splits[-1]) if entry.splits else "–"
    if counted := table.board.mode in _COUNTED:
        write(canvas, str(count), body, (row.left + columns.tally, y), "midright")
    room = columns.tally - _NAME - grown(50) * counted
    write(canvas, shortened(name_of(entry), body, room), body, (row.left + _NAME, y))
    x = row.left + columns.score
    write(canvas, result, figure, (x, y), "midright", width=columns.score - columns.tally - 8)
    if entry.won:
        write(canvas, "♥", _HEART, (x + 8, y))
    if entry.marked:
        write(canvas, "*" * entry.helped + "~" * entry.rules_changed, body, (x + grown(34), y))


def _draw_party(canvas: Canvas, entry: Entry, line: Rect, *, new: bool) -> None:
    """The heroes' names, over their shares of the score."""
    pitch, member = line.width // len(entry.shares), _MEMBER._replace(color=INK) if new else _MEMBER
    names = heroes_of(entry)
    if any(width_of(each, member) > pitch - 2 for each in names):
        names = [_names_in(entry, member, line.width)]
    for place, name in enumerate(names[: len(entry.shares)]):
        write(canvas, name, member, (line.left + place * pitch, line.top - 8))
    for place, points in enumerate(entry.shares):
        share = _SHARE._replace(color=INK if new else seat_color(place))
        figure = shortened(number(points), share, pitch - 2)
        write(canvas, figure, share, (line.left + place * pitch, line.top + 8))


def _party_in_a_line(entry: Entry, style: Style, width: int) -> str:
    """Each hero with his share, if there is room."""
    shares = zip(heroes_of(entry), entry.shares, strict=False)
    line = "   ".join(f"{shown(name)} {number(points)}" for name, points in shares)
    return line if line and width_of(line, style) <= width else _names_in(entry, style, width)


def _names_in(entry: Entry, style: Style, width: int) -> str:
    """Or, for a party whose names have no room, how many they were."""
    heroes = heroes_of(entry)
    names = all_of(heroes)
    if heroes[1:] and isinstance(fit_line(names, style, width).text, Shortened):
        return ngettext("{count} player", "{count} players", len(heroes))
    return names
