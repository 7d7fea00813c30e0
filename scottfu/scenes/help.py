"""Help: a page of pictures for each thing that a player needs to know."""

from collections.abc import Sequence
from functools import partial

import pygame

from scottfu.content.rules import TICKS_PER_SECOND, load_rules
from scottfu.desktop.actions import Device
from scottfu.desktop.bindings import TITLES
from scottfu.scenes.book import Book, Page
from scottfu.scenes.help_cards import Card, Figure, card_pages
from scottfu.scenes.stack import Services
from scottfu.ui import plates, styles
from scottfu.ui.colors import PAPER
from scottfu.ui.glyphs import glyph
from scottfu.ui.prompts import draw_glyph
from scottfu.ui.text import Style, write, write_paragraph
from scottfu.view.hud import Gauge, Hud, Readout
from scottfu.view.variants import variant

_TEXT = Style(22, PAPER, "reading", ink=0)
_STAGE_HEIGHT = 280
_DEMO_TICKS = 70
_DEMO_SLOWDOWN = 1.5
_WALK_PIXELS_A_TICK = 3.5


class Help(Book):
    def __init__(self, services: Services) -> None:
        self._rules = load_rules("classic")
        cards = [
            Page(tab, partial(self._draw_cards, each)) for tab, each in card_pages(self._rules)
        ]
        pages = [
            Page("Controls", self._draw_controls),
            *cards,
            Page("Screen", self._draw_screen),
            Page("Score", self._draw_score),
        ]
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
            y = area.top + 48 + row * 41
            write(canvas, title, styles.BODY, (area.left + 170, y), "midright")
            for device, x in columns.items():
                for control in controls.for_action(action, device):
                    x = draw_glyph(canvas, glyph(control, controls.pad_make), x, y)

    def _draw_cards(
        self, cards: Sequence[Card], canvas: pygame.Surface, area: pygame.Rect, age: float
    ) -> None:
        pitch = area.width // len(cards)
        for index, card in enumerate(cards):
            stage = pygame.Rect(area.left + index * pitch + 8, area.top, pitch - 16, _STAGE_HEIGHT)
            plates.draw_plate(canvas, stage, plates.STAGE)
            for figure in card.figures:
                self._draw_figure(canvas, figure, (stage.centerx, stage.bottom - 22), age)
            write(
                canvas, card.heading, styles.HEADING, (stage.centerx, stage.bottom + 32), "center"
            )
            text = pygame.Rect(stage.left + 6, stage.bottom + 58, stage.width - 12, 0)
            write_paragraph(canvas, card.text, _TEXT, text, centred=True)

    def _draw_figure(
        self, canvas: pygame.Surface, figure: Figure, ground: tuple[int, int], age: float
    ) -> None:
        sheet = self.library.sheet(figure.sheet)
        clip = sheet[figure.clip]
        if clip.stride:
            drawing = clip.at(age * _WALK_PIXELS_A_TICK / clip.stride % 1)
        elif clip.ticks:
            drawing = clip.looped(age)
        elif "stand" not in sheet:
            drawing = clip.at(age / figure.ticks % 1)
        else:
            progress = (age % _DEMO_TICKS / _DEMO_SLOWDOWN - figure.delay) / figure.ticks
            drawing = clip.at(progress) if 0 <= progress < 1 else sheet["stand"].looped(age)
        x, y = ground[0] + figure.place[0], ground[1] + figure.place[1]
        if y == ground[1]:
            shadow = "shadow" if "stand" in sheet else "shadow_small"
            self.library.sheet("effects")[shadow].still.draw(canvas, x, y)
        variant(drawing, figure.facing).draw(canvas, x, y)

    def _draw_screen(self, canvas: pygame.Surface, area: pygame.Rect, age: float) -> None:
        self._hud = self._hud or self._picture_of_hud(area.width - 30)
        stage = pygame.Rect(area.left, area.top, area.width, self._hud.get_height() + 24)
        plates.draw_plate(canvas, stage, plates.STAGE)
        canvas.blit(self._hud, self._hud.get_rect(center=stage.center))
        notes = (
            (
                "YOU",
                "One pip for each point of health, your score, "
                "and your run of hits with the multiplier that it has earned.",
            ),
            ("THE STREET", "How far you have come toward Malgosia, and how long it has taken."),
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
        for _ in range(TICKS_PER_SECOND):
            hud.update(Readout(hero, thug, 12_800, 9, 2, "The Neighborhood", 0.4, 62))
        picture = pygame.Surface((self.services.window.canvas.get_width(), 230), pygame.SRCALPHA)
        hud.draw(picture)
        return pygame.transform.smoothscale_by(picture, width / picture.get_width())

    def _draw_score(self, canvas: pygame.Surface, area: pygame.Rect, age: float) -> None:
        scoring, fighters = self._rules.tuning.scoring, self._rules.fighters
        text = (
            f"A thug is worth {fighters['thug'].points} the first time he falls, and Dr. X "
            f"{fighters['dr_x'].points:,}. Every {scoring.hits_per_multiplier} hits in a row "
            f"raise the multiplier, up to ×{scoring.highest_multiplier}, until you are hit. "
            "A thug who got up adds to neither.\n\n"
            "Win for bonuses: for speed, for health left, and a big one for taking no damage."
        )
        write_paragraph(canvas, text, styles.BODY, area.inflate(-60, -16), centred=True)
        pitch = area.width // len(scoring.ranks)
        for index, rank in enumerate(scoring.ranks):
            x, y = area.left + pitch // 2 + index * pitch, area.bottom - 150
            self.library.sheet("badges")[f"rank_{index}"].still.draw(canvas, x, y)
            write(canvas, rank.title, _TEXT, (x, y + 88), "center")
            write(canvas, f"{rank.score:,}", styles.FIGURE, (x, y + 122), "center")
