"""Draws the map of the city, for the journey between stages and for choosing one."""

from collections.abc import Collection

from scottfu.data.levels import own_stage
from scottfu.data.media.city_map import load_city_map
from scottfu.data.routes import secret_stages
from scottfu.data.rules import load_rules
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import INK, LILAC, MAUVE, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, IntVec, Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.language import from_data, ngettext
from scottfu.screens.menu_art import draw_postcard
from scottfu.session.modes import STORY
from scottfu.ui import plates, styles
from scottfu.ui.easing import overshoot
from scottfu.ui.text import fit_snugly, width_of, write, write_snugly
from scottfu.ui.text_size import text_is_larger

_NAME = Style(18, PAPER, ink=2)
_NAME_BELOW, _NAME_HEIGHT, _NAME_MARGIN = 40, 36, 20
_WIDEST_NAME = 210
_UNVISITED = plates.PlateStyle(INK, INK, MAUVE)
_FLOPPY_PITCH = 44
_FOUND, _MISSING = Transform(scale=0.55), Transform(scale=0.55, tint=(110, 100, 190))
_FLOPPY_DROP = 22
_POSTCARD = Rect(32, 560, 236, 133)
_FRAME = _POSTCARD.inflate(22, 22)
_BESIDE_THE_FRAME, _NAME_BESIDE_THE_FRAME = 4, 172
"""A name that the postcard would cover moves aside, and narrows so as not to meet the next."""
_CARD = Rect(250, 596, 620, 100)
_LOW_CARD, _LOW_NOTE = _CARD.with_height(74), styles.NOTE._replace(color=PAPER)
"""It keeps above hints that reach as far as it does."""
_WIDEST_CARD, _NOTE_TOP, _UNDER_THE_NOTE, _WORDS_LEFT, _WORDS_RIGHT = 860, 53, 5, 48, 24
_NARROW, _MEDAL_ROOM = 560, 84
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
            number: from_data(own_stage(STORY, number).level.name).upper()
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
        return from_data(self.city.places[self.levels[stage]].blurb)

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
            area, room = self._place_of_name(stage)
            plates.draw_plate(canvas, area, plate)
            write_snugly(canvas, self._label(stage), style, area.center, "center", width=room)

    def name_area(self, stage: int) -> Rect:
        return self._place_of_name(stage)[0]

    def is_in_sight(self, area: Rect) -> bool:
        """Whether it is clear of the postcard and of the screen's left edge."""
        return area.left >= 0 and not area.overlaps(_FRAME)

    def draw_card(self, canvas: Canvas, stage: int, note: str, age: float) -> None:
        """A stage's postcard, name and `note`, which rise into view. It grows to its words."""
        around = _WORDS_LEFT + _WORDS_RIGHT
        width = max(_CARD.width, min(_WIDEST_CARD, width_of(note, styles.BODY) + around))
        words = fit_snugly(note, styles.BODY, width - around)
        if words.lines[1:]:
            words = fit_snugly(note, _LOW_NOTE, width - around)
        height = max(_CARD.height, _NOTE_TOP + words.size[1] + _UNDER_THE_NOTE)
        card = Rect(_CARD.left, min(_CARD.top, HEIGHT - height), width, height)
        card = self._draw_plate(canvas, stage, card, age)
        left, name = card.left + _WORDS_LEFT, self.names[stage]
        write(canvas, name, styles.HEADING, (left - 2, card.top + 33), width=width - around)
        words.draw(canvas, Rect(left, card.top + _NOTE_TOP, 0, 0), centred=False)

    def draw_narrow_card(
        self, canvas: Canvas, stage: int, note: str, age: float, hints_left: int
    ) -> Rect:
        """As `draw_card`, with room for a medal and for other things beside it."""
        low = text_is_larger() or hints_left < _CARD.left + _NARROW
        card = (_LOW_CARD if low else _CARD).with_width(_NARROW)
        card = self._draw_plate(canvas, stage, card, age)
        left, room = card.left + _WORDS_LEFT, _NARROW - _WORDS_LEFT - _MEDAL_ROOM
        heading, body = (styles.FIGURE, _LOW_NOTE) if low else (styles.HEADING, styles.BODY)
        place = left - 2, card.top + card.height // 3
        write(canvas, self.names[stage], heading, place, width=room)
        write(canvas, note, body, (left, card.top + card.height * 7 // 10), width=room)
        return card

    def _place_of_name(self, stage: int) -> tuple[Rect, int]:
        """Its plate, and the width that its words are fitted to."""
        area = self._under_its_spot(stage, _WIDEST_NAME)
        if not area.overlaps(_FRAME):
            return area, _WIDEST_NAME
        area = self._under_its_spot(stage, _NAME_BESIDE_THE_FRAME)
        return area.move(_FRAME.right + _BESIDE_THE_FRAME - area.left, 0), _NAME_BESIDE_THE_FRAME

    def _under_its_spot(self, stage: int, room: int) -> Rect:
        (x, y), words = self.spot(stage), fit_snugly(self._label(stage), _NAME, room)
        height = _NAME_HEIGHT + (len(words.lines) - 1) * words.style.size
        size = words.size[0] + 2 * _NAME_MARGIN, height
        return Rect.at((x, y + _NAME_BELOW - _NAME_HEIGHT // 2), size, "midtop")

    def _draw_plate(self, canvas: Canvas, stage: int, card: Rect, age: float) -> Rect:
        """With the postcard. Returns where it has risen to."""
        drop = round(_CARD_DROP * (1 - overshoot(age / _CARD_TICKS)))
        card, postcard = card.move(0, drop), _POSTCARD.move(0, drop)
        plates.draw_plate(canvas, card, plates.GLASS)
        canvas.rect(INK, _FRAME.move(0, drop), radius=6)
        canvas.rect(PAPER, postcard.inflate(16, 16), radius=4)
        draw_postcard(canvas, f"stage_{stage}", postcard)
        return card

    def _label(self, stage: int) -> str:
        if stage in self.names:
            return self.names[stage]
        if self._floppies is None:
            return "? ? ?"
        needed = self._secrets[stage]
        found = min(self._floppies, needed)
        # Translators: the floppy disks that open a secret stage.
        return ngettext(
            "{found} OF {count} FLOPPY", "{found} OF {count} FLOPPIES", needed, found=found
        )
