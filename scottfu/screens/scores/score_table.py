"""Draws one top-ten table of high scores."""

from scottfu.data.derived_modes import BOSS_RUSH, SURVIVAL
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import DUSK, INK, LILAC, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Sheet
from scottfu.screens.menu_art import draw_standing
from scottfu.storage.scores import TABLE_SIZE, Entry, Table
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out
from scottfu.ui.seat_marks import seat_color
from scottfu.ui.showcase import showcase
from scottfu.ui.text import clock_time, race_time, shortened, write

_HEADINGS, _FOOTER, _CAPTION = 34, 42, 36
_FOOTER_TITLE_WIDTH = 220
_MEDALS = 3
_COLUMNS = {"NAME": 80, "SCORE": 600, "HERO": 670, "DATE": 900}
_COUNTED = {SURVIVAL: "WAVES", BOSS_RUSH: "BOSSES"}
"""The heading of the extra column that these modes have."""
_COUNT_COLUMN = 450
_PARTY_WIDTH = 228
_MEMBER, _SHARE = Style(13, LILAC, "reading", ink=0), Style(13, ink=0)
_ON_MEDAL = Style(19, INK, ink=0)
_FIGURE_ON_GOLD = Style(26, INK, ink=0)
_NOTE_ON_GOLD = Style(20, INK, "reading", ink=0)
_HEART = Style(22, PINK, ink=2)
_EMPTY = Style(25, DUSK, "reading", ink=0)


def draw_table(
    table: Table,
    sheet_cache: SheetCache,
    highlighted: int | None,
    canvas: Canvas,
    area: Rect,
    age: float,
) -> None:
    if not table.entries and table.fastest_ticks is None:
        _draw_invitation(canvas, table, sheet_cache, area, age)
        return
    if table.board.retired:
        title = shortened(table.title.upper(), styles.LABEL, area.width // 2)
        write(canvas, title, styles.LABEL, (area.left + 14, area.top + 10))
        rules = f"Played by the rules of version {table.board.retired}"
        write(canvas, rules, styles.NOTE, (area.right - 14, area.top + 10), "midright")
        area = area.move(0, _CAPTION).with_height(area.height - _CAPTION)
    for heading, x in _COLUMNS.items():
        place = (area.left + x, area.top + 14)
        write(
            canvas,
            "TIME" if heading == "SCORE" and table.board.mode == BOSS_RUSH else heading,
            styles.SMALL_LABEL,
            place,
            "midright" if heading == "SCORE" else "midleft",
        )
    if counted := _COUNTED.get(table.board.mode):
        place = (area.left + _COUNT_COLUMN, area.top + 14)
        write(canvas, counted, styles.SMALL_LABEL, place, "midright")
    pitch = (area.height - _HEADINGS - _FOOTER) // TABLE_SIZE
    for index in range(TABLE_SIZE):
        slide = round(30 * (1 - ease_out((age - index) / 12)))
        row = Rect(area.left + slide, area.top + _HEADINGS + index * pitch, area.width, pitch)
        _draw_row(canvas, table, index, row, sheet_cache.sheet("badges"), new=index == highlighted)
    title = shortened(table.title, styles.NOTE, _FOOTER_TITLE_WIDTH)
    if table.fastest_ticks is not None:
        fastest = clock_time(table.fastest_ticks // TICKS_PER_SECOND)
        footer = (
            f"♥ a win   ·   Fastest: {fastest}   ·   Most health at a finish: {table.most_health}"
        )
    elif table.board.mode == SURVIVAL:
        footer = f"{title}   ·   Most waves: {table.most_waves}" if table.most_waves else title
    else:
        footer = "♥ a win" if any(each.won for each in table.entries) else "No wins yet."
    if table.board.mode == BOSS_RUSH:
        footer = f"{title}   ·   {footer}"
    if any(entry.helped for entry in table.entries):
        footer += "   ·   * with assists"
    if any(entry.rules_changed for entry in table.entries):
        footer += "   ·   ~ changed rules"
    write(canvas, footer, styles.NOTE, (area.centerx, area.bottom - 14), "center")


def _draw_invitation(
    canvas: Canvas, table: Table, sheet_cache: SheetCache, area: Rect, age: float
) -> None:
    stage = Rect(area.centerx - 300, area.top + 16, 600, 300)
    with showcase(canvas, stage, stage.height - 52):
        ground = (stage.centerx - 110, stage.bottom - 28)
        draw_standing(canvas, sheet_cache, sheet_cache.clip("scott", "stand").looped(age), ground)
        prize = sheet_cache.sheet("badges")["rank_5"].still
        prize.draw(canvas, stage.centerx + 110, stage.centery - 20)
    write(canvas, "NO SCORES YET", styles.HEADING, (area.centerx, stage.bottom + 46), "center")
    line = f"The first place in {shortened(table.title, styles.BODY, 500)} is yours."
    write(canvas, line, styles.BODY, (area.centerx, stage.bottom + 94), "center")


def _draw_row(
    canvas: Canvas, table: Table, index: int, row: Rect, badges: Sheet, *, new: bool
) -> None:
    if new:
        plates.draw_plate(canvas, row.inflate(16, 2), plates.SELECTED)
    elif index % 2 == 0:
        plates.draw_stripe(canvas, row)
    body, figure, note = (
        (styles.BODY_ON_GOLD, _FIGURE_ON_GOLD, _NOTE_ON_GOLD)
        if new
        else (styles.BODY, styles.FIGURE, styles.NOTE)
    )
    y, number = row.centery, (row.left + 32, row.centery)
    if index < _MEDALS:
        badges[f"medal_{index}"].still.draw(canvas, *number)
    on_light = new or index < _MEDALS
    write(canvas, str(index + 1), _ON_MEDAL if on_light else styles.SMALL_LABEL, number, "center")
    x = {heading: row.left + offset for heading, offset in _COLUMNS.items()}
    if index >= len(table.entries):
        write(canvas, "· " * 12, _EMPTY, (x["NAME"], y))
        return
    entry = table.entries[index]
    count, result = entry.waves, f"{entry.score:,}"
    if table.board.mode == BOSS_RUSH:
        count, result = len(entry.splits), race_time(entry.splits[-1]) if entry.splits else "–"
    if counted := table.board.mode in _COUNTED:
        write(canvas, str(count), body, (row.left + _COUNT_COLUMN, y), "midright")
    write(canvas, shortened(entry.name, body, 310 if counted else 370), body, (x["NAME"], y))
    write(canvas, result, figure, (x["SCORE"], y), "midright")
    if entry.won:
        write(canvas, "♥", _HEART, (x["SCORE"] + 12, y))
    if entry.marked:
        write(canvas, "*" * entry.helped + "~" * entry.rules_changed, body, (x["SCORE"] + 38, y))
    if entry.shares:
        _draw_party(canvas, entry, Rect.at((x["HERO"], y), (_PARTY_WIDTH, 0)), new=new)
    else:
        write(canvas, shortened(entry.hero, note, 210), note, (x["HERO"], y))
    write(canvas, shortened(entry.date, note, 130), note, (x["DATE"], y))


def _draw_party(canvas: Canvas, entry: Entry, line: Rect, *, new: bool) -> None:
    """Each hero's name, over his share of the score."""
    pitch, member = line.width // len(entry.shares), _MEMBER._replace(color=INK) if new else _MEMBER
    for place, (name, points) in enumerate(
        zip(entry.hero.split(" & "), entry.shares, strict=False)
    ):
        x, share = (
            line.left + place * pitch,
            _SHARE._replace(color=INK if new else seat_color(place)),
        )
        write(canvas, shortened(name, member, pitch - 2), member, (x, line.top - 8))
        write(canvas, shortened(f"{points:,}", share, pitch - 2), share, (x, line.top + 8))
