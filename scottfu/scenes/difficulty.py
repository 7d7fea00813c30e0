"""Choosing how hard it will be."""

from collections.abc import Callable
from functools import partial

import pygame

from scottfu.content.rules import Rules
from scottfu.content.tuning import NORMAL
from scottfu.desktop.actions import Action, Input, asks
from scottfu.desktop.window import WIDTH
from scottfu.scenes.stack import Scene, Services
from scottfu.sim.command import LEFT
from scottfu.ui import plates, styles
from scottfu.ui.menu import Button
from scottfu.ui.prompts import Hint
from scottfu.ui.text import write, write_paragraph
from scottfu.view.variants import variant

_FIRST_BUTTON = (106, 572, 314, 58)
_CARD_TOP = 140
_LINE_UPS = (
    (("thug_glitch", "stand", 0),),
    (("thug_spike", "stand", 62), ("thug_byte", "stand", -56)),
    (("thug_crash", "gloat", 104), ("thug_spike", "gloat", -104), ("brute_force", "stand", 0)),
)


class DifficultySelect(Scene):
    hints = (Hint(Action.CONFIRM, "Choose"), Hint(Action.BACK, "Back"))

    def __init__(self, services: Services, rules: Rules, chosen: Callable[[str], None]) -> None:
        super().__init__(services)
        self._difficulties = list(rules.tuning.difficulties.values())
        buttons = [Button(name.upper(), partial(chosen, name)) for name in rules.difficulties]
        self.menu = self.make_menu(buttons, pygame.Rect(_FIRST_BUTTON), across=True)
        self.menu.selected = rules.difficulties.index(NORMAL)

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
        else:
            self.menu.handle(event)

    def update(self) -> None:
        self.menu.update()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        canvas.blit(self.library.picture("backdrop"), (0, 0))
        write(canvas, "HOW HARD?", styles.HEADLINE, (WIDTH / 2, 76), "center")
        for index, button in enumerate(self.menu.areas):
            chosen = index == self.menu.selected
            card = pygame.Rect(
                button.left - 16, _CARD_TOP, button.width + 44, button.top - _CARD_TOP - 14
            )
            plates.draw_plate(canvas, card, plates.STAGE if chosen else plates.GLASS)
            for sheet, clip, x in _LINE_UPS[index]:
                drawing = self.library.sheet(sheet)[clip].looped((self.age + blend) * chosen + x)
                variant(drawing, LEFT).draw(canvas, card.centerx + x, card.top + 290)
            text = pygame.Rect(card.left + 22, card.top + 306, card.width - 54, 0)
            write_paragraph(
                canvas, self._difficulties[index].summary, styles.BODY, text, centred=True
            )
        self.menu.draw(canvas)
