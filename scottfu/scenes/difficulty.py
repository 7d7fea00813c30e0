"""Choosing how hard it will be."""

from collections.abc import Callable
from functools import partial

import pygame

from scottfu.content.rules import Rules
from scottfu.content.tuning import NORMAL
from scottfu.scenes.cards import Card, CardRow
from scottfu.scenes.stack import Services
from scottfu.sim.command import LEFT
from scottfu.ui import styles
from scottfu.ui.menu import Button
from scottfu.ui.text import write_paragraph
from scottfu.view.variants import variant

_LINE_UPS = (
    (("thug_glitch", 0),),
    (("thug_spike", 62), ("thug_glitch", -56)),
    (("thug_glitch", 100), ("thug_spike", -100), ("brute_force", 0)),
)


class DifficultySelect(CardRow):
    def __init__(self, services: Services, rules: Rules, chosen: Callable[[str], None]) -> None:
        cards = [
            Card(Button(name.upper(), partial(chosen, name)), partial(self._draw, n, each.summary))
            for n, (name, each) in enumerate(rules.tuning.difficulties.items())
        ]
        super().__init__(services, "HOW HARD?", cards, rules.difficulties.index(NORMAL))

    def _draw(
        self, index: int, summary: str, canvas: pygame.Surface, card: pygame.Rect, age: float
    ) -> None:
        for sheet, x in _LINE_UPS[index]:
            drawing = self.library.sheet(sheet)["stand"].looped(age + x)
            variant(drawing, LEFT).draw(canvas, card.centerx + x, card.top + 284)
        text = pygame.Rect(card.left + 22, card.top + 300, card.width - 54, 0)
        write_paragraph(canvas, summary, styles.BODY, text, centred=True)
