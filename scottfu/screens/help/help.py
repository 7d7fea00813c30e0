"""The Help screen."""

from functools import partial

from scottfu.data.media.help_pages import load_help
from scottfu.data.routes import levels_on, route_taken
from scottfu.data.rules import DEFAULT_RULES, TICKS_PER_SECOND, load_rules
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import GOLD, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect, fitted
from scottfu.screens.book import Book, Page
from scottfu.screens.help.help_cards import CardPainter, spreads_of, worded_for
from scottfu.screens.help.help_controls import draw_controls
from scottfu.screens.stack import Services
from scottfu.ui import plates, styles
from scottfu.ui.showcase import showcase
from scottfu.ui.text import write, write_centred
from scottfu.view.hud.hud import HUD_FOOT, Hud
from scottfu.view.hud.state import (
    FighterStatus,
    HeldItem,
    HitCount,
    HudState,
    Seat,
    WaveMember,
)

_TABS = ("Controls", "Goal", "Moves", "Heroes", "Weapons", "Things", "Enemies", "Stages", "Modes")
"""As many as fit across the screen."""
_PAGES_AT_HAND = 2
_HUD_PART = 280
_WEAPON_COLUMNS = _WEAPON_ROWS = 3
_WEAPONS_A_PAGE = _WEAPON_COLUMNS * _WEAPON_ROWS
_WEAPON_PICTURE = (140, 70)
_WEAPON = Style(21, GOLD, ink=2)
_TEXT = Style(22, PAPER, "reading", ink=0)
_SMALL = Style(18, PAPER, "reading", ink=0)


class Help(Book):
    """Illustrated pages on the controls, moves, enemies, stages and modes."""

    def __init__(self, services: Services) -> None:
        self._rules = load_rules(DEFAULT_RULES)
        painter = CardPainter(services)
        known = (e for e in load_help() if not services.data.saves.keeps_secret(e.secret_until))
        worded = (worded_for(services.controls, each) for each in known)
        spreads = (spread for each in worded for spread in spreads_of(each))
        self._cards = {Page(e.page.tab, partial(painter.draw, e)): e.page for e in spreads}
        weapons = list(self._rules.things.weapons)
        pages = [
            Page("Controls", partial(draw_controls, services.controls)),
            *self._cards,
            Page("Goal", self._draw_screen),
            Page("Goal", self._draw_score),
            *(
                Page(
                    "Weapons", partial(self._draw_weapons, weapons[first : first + _WEAPONS_A_PAGE])
                )
                for first in range(0, len(weapons), _WEAPONS_A_PAGE)
            ),
        ]
        pages.sort(key=lambda page: _TABS.index(page.tab))
        super().__init__(services, "HELP", pages)
        self._hud: Image | None = None
        self._read_ahead()

    def close(self) -> None:
        self.sheet_cache.preload(())

    def turn_to(self, index: int) -> None:
        super().turn_to(index)
        self._read_ahead()

    def _read_ahead(self) -> None:
        coming = [self._cards[page] for page in self.pages[self.index :] if page in self._cards]
        cards = (card for page in coming[:_PAGES_AT_HAND] for card in page.cards)
        self.sheet_cache.preload(figure.sheet for card in cards for figure in card.figures)

    def _draw_weapons(self, names: list[str], canvas: Canvas, area: Rect, age: float) -> None:
        across, down = area.width // _WEAPON_COLUMNS, area.height // _WEAPON_ROWS
        for index, name in enumerate(names):
            weapon = self._rules.things.weapons[name]
            row, column = divmod(index, _WEAPON_COLUMNS)
            cell = Rect(area.left + column * across, area.top + row * down, across, down)
            cell = cell.inflate(-6, -12)
            plates.draw_plate(canvas, cell, plates.DARK)
            picture = self.sheet_cache.sheet(weapon.sheet)[name].still.image
            size = fitted(picture.size, _WEAPON_PICTURE)
            if size[0] < picture.width:
                picture = picture.resized(size)
            canvas.draw(picture, (cell.left + 96, cell.top + 56), "center")
            x = cell.left + 176
            write(canvas, weapon.title.upper(), _WEAPON, (x, cell.top + 30))
            write(canvas, f"{weapon.swing.damage} damage", styles.NOTE, (x, cell.top + 58))
            write(canvas, f"{weapon.uses} uses", styles.NOTE, (x, cell.top + 82))
            write(canvas, weapon.note, _SMALL, (cell.centerx - 4, cell.bottom - 28), "center")

    def _draw_screen(self, canvas: Canvas, area: Rect, age: float) -> None:
        self._hud = self._hud or self._picture_of_hud(area.width - 30)
        stage = Rect(area.left, area.top, area.width, self._hud.height + 24)
        with showcase(canvas, stage, stage.height):
            canvas.draw(self._hud, stage.center, "center")
        notes = (
            (
                "YOU",
                "Health, green if borrowed, then lives, score and the super's meter. "
                "Below are your weapon and power-ups, and your combo.",
            ),
            (
                "THE STAGE",
                "How far you have come, the time, and a light for each enemy in a fight.",
            ),
            ("THEM", "A boss, or the enemy you hit last, and the health that he has left."),
        )
        pitch = area.width // len(notes)
        for index, (heading, text) in enumerate(notes):
            column = Rect(area.left + index * pitch + 14, stage.bottom + 70, pitch - 28, 0)
            write(canvas, heading, styles.HEADING, (column.centerx, column.top - 28), "center")
            write_centred(canvas, text, _TEXT, column)

    def _picture_of_hud(self, width: int) -> Image:
        sheet = self.sheet_cache.temporary_sheet
        hero = FighterStatus(0, "SCOTT", sheet("scott")["portrait"].still, 5, 8, "seat_1", debt=2)
        thug = FighterStatus(1, "SPIKE", sheet("thug_spike")["portrait"].still, 6, 10)
        hud = Hud(self.sheet_cache.sheet("hud"))
        bat = HeldItem(self.sheet_cache.sheet("weapons")["bat"].still, 0.5, wears=True)
        espresso = HeldItem(self.sheet_cache.sheet("items")["espresso_icon"].still, 0.7)
        seat = Seat(hero, 0.6, (bat, espresso), HitCount(12, 19))
        wave = (WaveMember("down", 0.7), WaveMember("up"), WaveMember("up"))
        state = HudState((seat,), (thug,), 12_800, 2, "The Neighborhood", 0.4, 62, 3, wave, True)
        for _ in range(TICKS_PER_SECOND):
            hud.update(state)
        picture = new_layer((WIDTH, HUD_FOOT + 8))
        hud.draw(picture)
        # Its left, middle and right are drawn together, so that each can be larger.
        parts = new_layer((3 * _HUD_PART, picture.height))
        for index in range(3):
            area = ((WIDTH - _HUD_PART) * index // 2, 0, _HUD_PART, picture.height)
            parts.draw(picture.cropped(area), (index * _HUD_PART, 0))
        return parts.resized_by(width / parts.width)

    def _draw_score(self, canvas: Canvas, area: Rect, age: float) -> None:
        scoring, fighters = self._rules.tuning.scoring, self._rules.fighters
        text = (
            f"A thug is worth {fighters['thug'].points} the first time he falls, and tougher "
            "enemies more. "
            f"Every {scoring.hits_per_multiplier} hits in a row "
            f"raise the multiplier, up to ×{scoring.highest_multiplier}, until you are hit. "
            "A thug who got up adds to neither.\n"
            "Combos, Clean Builds and grades pay too, as do speed, health left and no damage."
        )
        write_centred(canvas, text, styles.BODY, area.inflate(-40, 0))
        shelf = Rect(area.left, area.top + 124, area.width, 296)
        pitch, tuning = (shelf.width - 40) // len(scoring.ranks), self._rules.tuning
        levels = levels_on(tuning, route_taken(tuning))
        with showcase(canvas, shelf, 156):
            for index, least in enumerate(scoring.rank_scores(*levels)):
                x, y = shelf.left + 20 + pitch // 2 + index * pitch, shelf.top + 100
                self.sheet_cache.sheet("badges")[f"rank_{index}"].still.draw(canvas, x, y)
                write(canvas, scoring.ranks[index].title, _TEXT, (x, y + 110), "center")
                write(canvas, f"{least:,}", styles.FIGURE, (x, y + 148), "center")
        footer = "These are for the whole of Story. Each stage earns a rank of its own as well."
        write(canvas, footer, styles.NOTE, (area.centerx, area.bottom - 18), "center")
