"""Draws the map of the city, for the journey between stages and for choosing one."""

from collections.abc import Collection

from scottfu.data.levels import own_stage
from scottfu.data.media.city_map import load_city_map
from scottfu.data.routes import secret_stages
from scottfu.data.rules import load_rules
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import INK, LILAC, MAUVE, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.screens.menu_art import draw_postcard
from scottfu.session.modes import STORY
from scottfu.ui import plates, styles
from scottfu.ui.easing import overshoot
from scottfu.ui.text import width_of, write

_NAME = Style(18, PAPER, ink=2)
_NAME_BELOW, _NAME_HEIGHT, _NAME_MARGIN = 40, 36, 20
_UNVISITED = plates.PlateStyle(INK, INK, MAUVE)
_FLOPPY_PITCH = 44
_FOUND, _MISSING = Transform(scale=0.55), Transform(scale=0.55, tint=(110, 100, 190))
_FLOPPY_DROP = 22
_POSTCARD = Rect(32, 560, 236, 133)
_CARD = Rect(250, 596, 620, 100)
_CARD_TICKS = 16
_CARD_DROP = 190


class MapPainter:
    """The map as one game knows it. Stages go by their numbers, which are never shown."""

    def __init__(
        self, sheet_cache: SheetCache, reached: Collection[str], floppies: int | None
    ) -> None:
        """Outside any one game there are no `floppies` to count."""
        tuning, self.city = load_rules(STORY).tuning, load_city_map()
        self.levels = dict(enumerate(tuning.levels, 1))
        self.reached = {number for number, level in self.levels.items() if level in reached}
        self._secrets = secret_stages(tuning)
        self._floppies = floppies
        self._floppy = sheet_cache.clip("items", "floppy").still
        hidden = self._secrets.keys() - self.reached
        self.names = {
            number: own_stage(STORY, number).level.name.upper()
            for number in self.levels
            if number not in hidden
        }
        figures = tuple(
            level if number in self.names else f"rumour_{level}"
            for number, level in self.levels.items()
        )
        self._picture = sheet_cache.picture("map", figures)

    def spot(self, stage: int) -> IntVec:
        return self.city.places[self.levels[stage]].at

    def blurb(self, stage: int) -> str:
        return self.city.places[self.levels[stage]].blurb

    def draw_city(self, canvas: Canvas) -> None:
        canvas.draw(self._picture)
        if self._floppies is None:
            return
        for stage, needed in self._secrets.items():
            x, y = self.spot(stage)
            for index in range(needed):
                place = (x + _FLOPPY_PITCH * (index - (needed - 1) / 2), y + _FLOPPY_DROP)
                look = _FOUND if index < self._floppies else _MISSING
                canvas.draw(self._floppy.image, place, self._floppy.origin, look)

    def draw_names(self, canvas: Canvas, chosen: int) -> None:
        for stage in self.levels:
            if stage == chosen:
                plate, style = plates.SELECTED, _NAME._replace(color=INK, ink=0)
            elif stage in self.reached:
                plate, style = plates.POINTED_AT, _NAME
            else:
                plate, style = _UNVISITED, _NAME._replace(color=LILAC)
            area = self.name_area(stage)
            plates.draw_plate(canvas, area, plate)
            write(canvas, self._label(stage), style, area.center, "center")

    def name_area(self, stage: int) -> Rect:
        (x, y), width = self.spot(stage), width_of(self._label(stage), _NAME) + 2 * _NAME_MARGIN
        return Rect.at((x, y + _NAME_BELOW), (width, _NAME_HEIGHT), "center")

    def draw_card(
        self, canvas: Canvas, stage: int, note: str, age: float, width: int = _CARD.width
    ) -> Rect:
        """A stage's postcard, name and `note`, which rise into view. Returns where they are."""
        drop = round(_CARD_DROP * (1 - overshoot(age / _CARD_TICKS)))
        card, postcard = _CARD.with_width(width).move(0, drop), _POSTCARD.move(0, drop)
        plates.draw_plate(canvas, card, plates.GLASS)
        canvas.rect(INK, postcard.inflate(22, 22), radius=6)
        canvas.rect(PAPER, postcard.inflate(16, 16), radius=4)
        draw_postcard(canvas, f"stage_{stage}", postcard)
        write(canvas, self.names[stage], styles.HEADING, (postcard.right + 28, card.top + 33))
        write(canvas, note, styles.BODY, (postcard.right + 30, card.top + 70))
        return card

    def _label(self, stage: int) -> str:
        if stage in self.names:
            return self.names[stage]
        if self._floppies is None:
            return "? ? ?"
        needed = self._secrets[stage]
        return f"{min(self._floppies, needed)} OF {needed} FLOPPIES"
