"""Draws Help's pages of illustrated cards."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from scottfu.data.media.help_pages import CardPage, Figure, HelpCard
from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.lettering import lettered
from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.gfx.variants import variant
from scottfu.input.controls import Controls
from scottfu.language import from_data
from scottfu.screens.book import WRITING_AREA
from scottfu.screens.menu_art import draw_postcard
from scottfu.screens.stack import Services
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui import styles
from scottfu.ui.glyphs import draw_centred, parse_prompt, reworded
from scottfu.ui.prompts import fit_prompt
from scottfu.ui.showcase import MOONLIT, SUNSET, showcase
from scottfu.ui.text import fit_block, shared_size, write
from scottfu.ui.text_size import at_size, sized
from scottfu.view.fighters.carried import carried
from scottfu.view.fighters.renderer import in_hand

_TEXT = Style(21, PAPER, "reading", ink=0)
_KEYS = Style(22, PAPER, ink=2)
_STAGE_HEIGHT = 296
_LEAST_COLUMNS, _GUTTER, _LONE_STAGE_WIDTH = 3, 16, 440
_HEADING_HEIGHT, _KEYS_HEIGHT, _INTO_THE_MARGIN = 54, 42, 16
_LEAST_SHARE = 0.85
"""Of their size. Words that would have to be smaller get a wider column."""
_GROUND = 272
_HORIZON = _GROUND - 24
_LIGHTING = {"Things": MOONLIT}
"""By tab. Lasers and flames are lost against a sunset."""
_DEMO_TICKS = 110
_DEMO_SLOWDOWN = 1.5
_WALK_PIXELS_A_TICK = 3.5


class Spread(NamedTuple):
    """Cards that are shown together, in so many columns. One alone has its words beside it."""

    page: CardPage
    columns: int


def worded_for(controls: Controls, page: CardPage) -> CardPage:
    """With the words that suit the player's options and language."""

    def worded(card: HelpCard) -> HelpCard:
        keys = reworded(controls, card.keys, card.keys_instead)
        text = reworded(controls, card.text, card.text_instead)
        heading = from_data(card.heading)
        return replace(card, heading=heading, keys=from_data(keys), text=from_data(text))

    return replace(page, tab=from_data(page.tab), cards=tuple(map(worded, page.cards)))


def spreads_of(controls: Controls, page: CardPage) -> list[Spread]:
    """The page as it was written if its words fit, or else with two cards a page, or one."""
    for columns in (max(_LEAST_COLUMNS, len(page.cards)), 2, 1):
        if all(_is_legible(controls, card, columns) for card in page.cards):
            break
    parts = (page.cards[first : first + columns] for first in range(0, len(page.cards), columns))
    return [Spread(replace(page, cards=cards), columns) for cards in parts]


def _keys_of(controls: Controls, card: HelpCard, width: int) -> Sequence[Image]:
    parts = parse_prompt(controls, card.keys)
    return fit_prompt(controls, parts, _KEYS, width + _GUTTER, wraps=False)


def _is_legible(controls: Controls, card: HelpCard, columns: int) -> bool:
    width = _text_room(card, columns)[0]
    if card.keys and sum(each.width for each in _keys_of(controls, card, width)) > width + _GUTTER:
        return False
    block = fit_block(card.text, _TEXT, _text_room(card, columns), even=False)
    return block.is_whole and block.style.size >= _LEAST_SHARE * sized(_TEXT).size


def _text_room(card: HelpCard, columns: int) -> tuple[int, int]:
    above = _HEADING_HEIGHT + _KEYS_HEIGHT * bool(card.keys)
    if columns == 1:
        return WRITING_AREA.width - _LONE_STAGE_WIDTH - 2 * _GUTTER, WRITING_AREA.height - above
    height = WRITING_AREA.height + _INTO_THE_MARGIN - _STAGE_HEIGHT - above
    return WRITING_AREA.width // columns - _GUTTER - 8, height


class CardPainter:
    """Draws a row of cards, each with animated figures, a heading and text."""

    def __init__(self, services: Services) -> None:
        self._services = services

    def draw(self, spread: Spread, canvas: Canvas, area: Rect, age: float) -> None:
        (page, columns), controls = spread, self._services.controls
        rooms = [_text_room(card, columns) for card in page.cards]
        width, pitch = rooms[0][0], area.width // columns
        heading = shared_size((card.heading for card in page.cards), styles.HEADING, width + 8)
        texts = list(zip(page.cards, rooms, strict=True))
        size = min(fit_block(card.text, _TEXT, room).style.size for card, room in texts)
        for index, (card, room) in enumerate(texts):
            block = fit_block(card.text, at_size(_TEXT, size), room)
            if columns == 1:
                stage = area.with_width(_LONE_STAGE_WIDTH)
                x, y = area.right - _GUTTER - width // 2, area.top + (room[1] - block.size[1]) // 2
            else:
                left = area.centerx - pitch * len(texts) // 2 + index * pitch
                stage = Rect(left + _GUTTER // 2, area.top, pitch - _GUTTER, _STAGE_HEIGHT)
                x, y = stage.centerx, stage.bottom
            self._draw_stage(canvas, card, stage, page.tab, age)
            style = at_size(styles.HEADING, heading)
            write(canvas, card.heading, style, (x, y + 30), "center", width=width + 8)
            if card.keys:
                y += _KEYS_HEIGHT
                draw_centred(canvas, _keys_of(controls, card, width), x, y + 30)
            block.draw(canvas, Rect.at((x, y + _HEADING_HEIGHT), room, "midtop"))

    def _draw_stage(
        self, canvas: Canvas, card: HelpCard, stage: Rect, tab: str, age: float
    ) -> None:
        lower = (stage.height - _STAGE_HEIGHT) * 2 // 3
        with showcase(canvas, stage, _HORIZON + lower, _LIGHTING.get(tab, SUNSET)):
            if card.picture:
                draw_postcard(canvas, card.picture, stage)
            for figure in card.figures:
                self._draw_figure(canvas, figure, (stage.centerx, stage.top + _GROUND + lower), age)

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
