"""Help: a page of pictures for each thing that a player needs to know."""

from functools import partial

import pygame

from scottfu.content.help_pages import load_help
from scottfu.content.rules import DEFAULT_RULES, TICKS_PER_SECOND, load_rules
from scottfu.desktop.actions import Device
from scottfu.desktop.bindings import TITLES
from scottfu.scenes.book import Book, Page
from scottfu.scenes.help_cards import CardPainter
from scottfu.scenes.stack import Services
from scottfu.ui import plates, styles
from scottfu.ui.colors import LILAC, PAPER
from scottfu.ui.glyphs import glyph
from scottfu.ui.prompts import draw_glyph
from scottfu.ui.text import Style, write, write_paragraph
from scottfu.view.hud import Gauge, Held, Hud, Kit, Readout, Tally

_TABS = ("Controls", "Goal", "Moves", "Heroes", "Weapons", "Things", "Enemies", "Stages", "Modes")
"""As many as fit across the screen."""
_WIDEST_WEAPON = 170
_TEXT = Style(22, PAPER, "reading", ink=0)
_SMALL = Style(17, LILAC, "reading", ink=0)


class Help(Book):
    def __init__(self, services: Services) -> None:
        self._rules = load_rules(DEFAULT_RULES)
        cards = CardPainter(services)
        pages = [
            Page("Controls", self._draw_controls),
            *(Page(page.tab, partial(cards.draw, page.cards)) for page in load_help()),
            Page("Goal", self._draw_screen),
            Page("Goal", self._draw_score),
            Page("Weapons", self._draw_weapons),
        ]
        pages.sort(key=lambda page: _TABS.index(page.tab))
        super().__init__(services, "HELP", pages)
        self._hud: pygame.Surface | None = None

    def _draw_controls(self, canvas: pygame.Surface, area: pygame.Rect, age: float) -> None:
        controls = self.services.controls
        columns = {Device.KEYBOARD: area.left + 200, Device.PAD: area.left + 790}
        for heading, x in zip(("KEYBOARD AND MOUSE", "GAMEPAD"), columns.values(), strict=True):
            write(canvas, heading, styles.SMALL_LABEL, (x, area.top + 8))
        footer = "F11: fullscreen   ·   F12: screenshot   ·   F3: boxes and ranges"
        write(canvas, footer, styles.NOTE, (area.centerx, area.bottom - 4), "center")
        for row, (action, title) in enumerate(TITLES.items()):
            y = area.top + 44 + row * 38
            write(canvas, title, styles.BODY, (area.left + 170, y), "midright")
            for device, x in columns.items():
                for control in controls.for_action(action, device):
                    x = draw_glyph(canvas, glyph(control, controls.pad_make), x, y)

    def _draw_weapons(self, canvas: pygame.Surface, area: pygame.Rect, age: float) -> None:
        weapons = self._rules.things.weapons
        rows = -(-len(weapons) // 2)
        for index, (name, weapon) in enumerate(weapons.items()):
            cell = pygame.Rect(0, 0, area.width // 2 - 12, area.height // rows - 8)
            cell.topleft = (
                area.left + index // rows * area.width // 2,
                area.top + index % rows * area.height // rows,
            )
            plates.draw_plate(canvas, cell, plates.DARK)
            picture = self.library.sheet("weapons")[name].still.image
            picture = pygame.transform.smoothscale_by(
                picture, min(1, _WIDEST_WEAPON / picture.get_width())
            )
            canvas.blit(picture, picture.get_rect(center=(cell.left + 104, cell.centery)))
            x = cell.left + 200
            write(canvas, weapon.title.upper(), styles.FIGURE, (x, cell.centery - 22))
            facts = f"{weapon.swing.damage} damage, {weapon.uses} uses"
            write(canvas, facts, _SMALL, (x, cell.centery + 25))
            write(canvas, weapon.note, _SMALL, (x, cell.centery + 4))

    def _draw_screen(self, canvas: pygame.Surface, area: pygame.Rect, age: float) -> None:
        self._hud = self._hud or self._picture_of_hud(area.width - 30)
        stage = pygame.Rect(area.left, area.top, area.width, self._hud.get_height() + 24)
        plates.draw_plate(canvas, stage, plates.STAGE)
        canvas.blit(self._hud, self._hud.get_rect(center=stage.center))
        notes = (
            (
                "YOU",
                "Health, lives, score and the special's meter. Then your weapon and "
                "power-ups with what is left of each, and your run of hits.",
            ),
            (
                "THE STAGE",
                "How far you have come, the time, and a light for each enemy in a fight.",
            ),
            ("THEM", "The enemy you hit last, and the health that he has left."),
        )
        pitch = area.width // len(notes)
        for index, (heading, text) in enumerate(notes):
            column = pygame.Rect(area.left + index * pitch + 14, stage.bottom + 70, pitch - 28, 0)
            write(canvas, heading, styles.HEADING, (column.centerx, column.top - 28), "center")
            write_paragraph(canvas, text, _TEXT, column, centred=True)

    def _picture_of_hud(self, width: int) -> pygame.Surface:
        hero = Gauge(0, "SCOTT", self.library.sheet("scott")["portrait"].still, 6, 8)
        thug = Gauge(1, "SPIKE", self.library.sheet("thug_spike")["portrait"].still, 2, 3)
        hud = Hud(self.library.sheet("hud"))
        bat = Held(self.library.sheet("weapons")["bat"].still, 0.5, wears=True)
        espresso = Held(self.library.sheet("items")["espresso_icon"].still, 0.7)
        kit, wave = Kit(3, 0.6, (bat, espresso)), (Tally("down", 0.7), Tally("up"), Tally("up"))
        for _ in range(TICKS_PER_SECOND):
            hud.update(Readout(hero, thug, 12_800, 12, 2, "The Neighborhood", 0.4, 62, kit, wave))
        picture = pygame.Surface((self.services.window.canvas.get_width(), 256), pygame.SRCALPHA)
        hud.draw(picture)
        return pygame.transform.smoothscale_by(picture, width / picture.get_width())

    def _draw_score(self, canvas: pygame.Surface, area: pygame.Rect, age: float) -> None:
        scoring, fighters = self._rules.tuning.scoring, self._rules.fighters
        text = (
            f"A thug is worth {fighters['thug'].points} the first time he falls, and tougher "
            "enemies more. "
            f"Every {scoring.hits_per_multiplier} hits in a row "
            f"raise the multiplier, up to ×{scoring.highest_multiplier}, until you are hit. "
            "A thug who got up adds to neither.\n\n"
            "Clear a stage for bonuses: for speed, for health left, and for taking no damage."
        )
        write_paragraph(canvas, text, styles.BODY, area.inflate(-60, -16), centred=True)
        pitch = area.width // len(scoring.ranks)
        for index, rank in enumerate(scoring.ranks):
            x, y = area.left + pitch // 2 + index * pitch, area.bottom - 150
            self.library.sheet("badges")[f"rank_{index}"].still.draw(canvas, x, y)
            write(canvas, rank.title, _TEXT, (x, y + 88), "center")
            write(canvas, f"{rank.score:,}", styles.FIGURE, (x, y + 122), "center")
