"""The pages of High scores that are not top tens: each stage's best, and lifetime statistics."""

from collections.abc import Sequence

from scottfu.data.levels import own_stage
from scottfu.data.routes import in_order_of_play, secret_stages
from scottfu.data.rules import TICKS_PER_SECOND, load_rules
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.language import _, from_data, from_id, number
from scottfu.screens.menu_art import draw_standing, small_medal
from scottfu.session.modes import STORY
from scottfu.storage.scores import Statistics, Table
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out
from scottfu.ui.showcase import showcase
from scottfu.ui.text import clock_time, width_of, write
from scottfu.ui.text_size import grown, text_is_larger

_COLUMN = 180
_MEDAL_SIZE = 40
_ROWS_TOP = 44
_PORTRAIT_WIDTH = {False: 340, True: 240}
"""By whether text is larger."""


def draw_stage_bests(
    sheet_cache: SheetCache,
    tables: Sequence[Table],
    canvas: Canvas,
    area: Rect,
    age: float,
) -> None:
    tuning = load_rules(STORY).tuning
    width = grown(_COLUMN)
    columns = [area.right - 90 - width * n for n in reversed(range(len(tables)))]
    room = columns[0] - width + 2 * _MEDAL_SIZE - area.left - 50
    retired = tables[0].board.retired
    heading = _("BEST IN VERSION {version}", version=retired) if retired else _("BEST SCORES")
    write(canvas, heading, styles.SMALL_LABEL, (area.left + 36, area.top + 24), width=room)
    for x, table in zip(columns, tables, strict=True):
        difficulty, place = from_id(table.board.difficulty).upper(), (x, area.top + 24)
        write(canvas, difficulty, styles.SMALL_LABEL, place, "midright", width=width - 40)
    stages, secrets = in_order_of_play(tuning), secret_stages(tuning)
    pitch = (area.height - _ROWS_TOP) // len(stages)
    for index, stage in enumerate(stages):
        row = Rect(area.left, area.top + _ROWS_TOP + index * pitch, area.width, pitch - 3)
        plates.draw_plate(canvas, row, plates.DARK)
        level = tuning.levels[stage - 1]
        hidden = stage in secrets and not any(level in each.stage_bests for each in tables)
        name = "? ? ?" if hidden else from_data(own_stage(STORY, stage).level.name)
        write(canvas, name, styles.BODY, (row.left + 36, row.centery), width=room)
        for x, table in zip(columns, tables, strict=True):
            best = table.stage_bests.get(level)
            write(
                canvas, number(best) if best else "–", styles.FIGURE, (x, row.centery), "midright"
            )
            # The ranks have changed with the rules.
            if best and not retired:
                medal = small_medal(sheet_cache, tuning.scoring.rank_of(best, level), _MEDAL_SIZE)
                canvas.draw(medal, (x + 36, row.centery), "center")


def draw_statistics(
    sheet_cache: SheetCache,
    totals: Statistics,
    canvas: Canvas,
    area: Rect,
    age: float,
) -> None:
    figures = (
        (_("Games played"), number(totals.games)),
        (_("Victories"), number(totals.victories)),
        # Translators: all the time spent in play.
        (_("Time on the street"), clock_time(totals.ticks // TICKS_PER_SECOND)),
        # Translators: enemies whom the player has knocked out.
        (_("Knock-outs"), number(totals.knockouts)),
        (_("Longest run of hits"), number(totals.best_streak)),
        (_("Damage taken"), number(totals.damage_taken)),
        (_("Things found"), number(totals.finds)),
    )
    stage = Rect(area.left, area.top + 14, _PORTRAIT_WIDTH[text_is_larger()], 432)
    with showcase(canvas, stage, stage.height - 110):
        scott = sheet_cache.clip("scott", "cheer" if totals.victories else "stand").looped(age)
        draw_standing(canvas, sheet_cache, scott, (stage.centerx, stage.bottom - 80))
    for index, (label, figure) in enumerate(figures):
        row = Rect(stage.right + 20, stage.top + index * 63, area.width - stage.width - 20, 54)
        row = row.move(round(30 * (1 - ease_out((age - index) / 12))), 0)
        plates.draw_plate(canvas, row, plates.DARK)
        room = row.width - 84 - width_of(figure, styles.FIGURE)
        write(canvas, label, styles.BODY, (row.left + 36, row.centery), width=room)
        write(canvas, figure, styles.FIGURE, (row.right - 36, row.centery), "midright")
