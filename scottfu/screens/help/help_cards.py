"""Draws Help's pages of illustrated cards."""

from scottfu.data.media.help_pages import CardPage, Figure
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.lettering import lettered
from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.gfx.variants import variant
from scottfu.screens.menu_art import draw_postcard
from scottfu.screens.stack import Services
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui import styles
from scottfu.ui.glyphs import draw_centred, parse_prompt, render_prompt
from scottfu.ui.showcase import MOONLIT, SUNSET, showcase
from scottfu.ui.text import write, write_centred
from scottfu.view.fighters.carried import carried
from scottfu.view.fighters.renderer import in_hand

_TEXT = Style(21, PAPER, "reading", ink=0)
_KEYS = Style(22, PAPER, ink=2)
_STAGE_HEIGHT = 296
_GROUND = 272
_HORIZON = _GROUND - 24
_LIGHTING = {"Things": MOONLIT}
"""By tab. Lasers and flames are lost against a sunset."""
_DEMO_TICKS = 110
_DEMO_SLOWDOWN = 1.5
_WALK_PIXELS_A_TICK = 3.5


class CardPainter:
    """Draws a row of cards, each with animated figures above a heading and text."""

    def __init__(self, services: Services) -> None:
        self._services = services

    def draw(self, page: CardPage, canvas: Canvas, area: Rect, age: float) -> None:
        cards, lighting = page.cards, _LIGHTING.get(page.tab, SUNSET)
        pitch = area.width // max(3, len(cards))
        left = area.centerx - pitch * len(cards) // 2
        for index, card in enumerate(cards):
            stage = Rect(left + index * pitch + 8, area.top, pitch - 16, _STAGE_HEIGHT)
            with showcase(canvas, stage, _HORIZON, lighting):
                if card.picture:
                    draw_postcard(canvas, card.picture, stage)
                for figure in card.figures:
                    self._draw_figure(canvas, figure, (stage.centerx, stage.top + _GROUND), age)
            x, y = stage.centerx, stage.bottom + 30
            write(canvas, card.heading, styles.HEADING, (x, y), "center")
            if card.keys:
                y += 42
                controls = self._services.controls
                draw_centred(
                    canvas, render_prompt(controls, parse_prompt(controls, card.keys), _KEYS), x, y
                )
            text = Rect(stage.left + 4, y + 24, stage.width - 8, 0)
            write_centred(canvas, card.text, _TEXT, text)

    def _draw_figure(
        self, canvas: Canvas, figure: Figure, ground: tuple[int, int], age: float
    ) -> None:
        sheet, facing = (
            self._services.sheet_cache.temporary_sheet(figure.sheet),
            LEFT if figure.left else RIGHT,
        )
        drawing = variant(lettered(_drawing(sheet, figure, age)), facing)
        x, y = ground[0] + figure.x, ground[1] - figure.y
        if "stand" in sheet:
            self._services.sheet_cache.clip("effects", "shadow").still.draw(canvas, x, ground[1])
        if figure.weapon:
            across, down = (each * figure.scale for each in drawing.marks["grip"])
            weapon = self._services.sheet_cache.clip("weapons", figure.weapon).still
            _draw_scaled(
                canvas, in_hand(weapon, drawing, facing), x + across, y + down, figure.scale
            )
        if figure.carries and "hold_tip" in drawing.marks:
            lifted = {"lifted": self._services.sheet_cache.clip(figure.carries, "lifted")}
            enemy = variant(carried(lifted, drawing, -facing, int(age), swung=False), -facing)
            (hold_x, hold_y), (collar_x, collar_y) = drawing.marks["hold"], enemy.marks["collar"]
            across, down = (hold_x - collar_x) * figure.scale, (hold_y - collar_y) * figure.scale
            _draw_scaled(canvas, enemy, x + across, y + down, figure.scale)
        _draw_scaled(canvas, drawing, x, y, figure.scale)


def _draw_scaled(canvas: Canvas, drawing: Drawing, x: float, y: float, scale: float) -> None:
    transform = (drawing.transform or Transform())._replace(scale=scale)
    canvas.draw(drawing.image, (x, y), drawing.origin, transform)


def _drawing(sheet: Sheet, figure: Figure, age: float) -> Drawing:
    clip = sheet[figure.clip]
    if clip.stride:
        return clip.at(age * _WALK_PIXELS_A_TICK / clip.stride % 1)
    if clip.ticks:
        return clip.looped(age)
    if "stand" not in sheet:
        return clip.at(age / figure.ticks % 1)
    progress = (age % _DEMO_TICKS / _DEMO_SLOWDOWN - figure.delay) / figure.ticks
    if 0 <= progress < 1 or figure.y:
        return clip.at(progress)
    return sheet["armed_stand" if figure.weapon else "stand"].looped(age)
