"""Comic panels with captions."""

from collections.abc import Callable, Sequence

import pygame

from scottfu.content.comics import Panel
from scottfu.desktop.actions import Action, Click, Input, asks
from scottfu.desktop.window import HEIGHT, WIDTH
from scottfu.scenes.company import Company
from scottfu.scenes.stack import Scene, Services
from scottfu.ui import plates
from scottfu.ui.colors import GOLD, INK, PAPER, PLUM
from scottfu.ui.easing import ease_out, overshoot
from scottfu.ui.prompts import Hint
from scottfu.ui.text import Style, line_pitch, wrap, write

_CAPTION = Style(27, INK, "reading", ink=0)
_CAPTION_AREA = (40, 584, 880, 106)
_TURN_TICKS = 16
_LETTERS_A_TICK = 2
_TICKS_ON_A_PANEL = 7 * 60
_GUTTER = 14


class Story(Scene):
    hints = (Hint(Action.CONFIRM, "Next"), Hint(Action.BACK, "Skip"))

    def __init__(
        self,
        services: Services,
        panels: Sequence[Panel],
        done: Callable[[], None],
        company: Company,
        music: str = "story",
    ) -> None:
        super().__init__(services)
        self.index = 0
        self._panels = panels
        self._done = done
        self._music = music
        self._company = company
        self._turned_at = 0
        self._before: Panel | None = None

    def resume(self) -> None:
        self.audio.music(self._music)

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.audio.play("menu_back")
            self._done()
        elif asks(event, Action.MENU_LEFT):
            self._turn_to(max(0, self.index - 1))
        elif (
            isinstance(event, Click)
            or asks(event, Action.CONFIRM)
            or asks(event, Action.MENU_RIGHT)
        ):
            self._turn_to(self.index + 1)

    def update(self) -> None:
        if self.age - self._turned_at >= _TICKS_ON_A_PANEL:
            self._turn_to(self.index + 1)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        panel, age = self._panels[self.index], self.age + blend - self._turned_at
        x = round(WIDTH * (1 - ease_out(age / _TURN_TICKS))) if self._before else 0
        if self._before and x:
            canvas.blit(
                self._company.picture(self.library, self._before.picture), ((x - WIDTH) // 3, 0)
            )
        canvas.blit(self._company.picture(self.library, panel.picture), (x, 0))
        border = pygame.Rect(x, 0, WIDTH, HEIGHT)
        pygame.draw.rect(canvas, INK, border, _GUTTER)
        pygame.draw.rect(canvas, PAPER, border, _GUTTER - 6)
        self._draw_caption(canvas, self._company.tell(panel.caption), age)
        for index in range(len(self._panels)):
            dot = pygame.Rect(WIDTH - 44 - 30 * (len(self._panels) - index), 632, 24, 14)
            pygame.draw.rect(canvas, INK, dot.inflate(6, 6), border_radius=4)
            pygame.draw.rect(canvas, GOLD if index <= self.index else PLUM, dot, border_radius=2)

    def _draw_caption(self, canvas: pygame.Surface, caption: str, age: float) -> None:
        area = pygame.Rect(_CAPTION_AREA).move(0, round(140 * (1 - overshoot(age / _TURN_TICKS))))
        plates.draw_plate(canvas, area, plates.CAPTION)
        lines, pitch = wrap(caption, _CAPTION, area.width - 76), line_pitch(_CAPTION)
        letters = max(0, int((age - _TURN_TICKS / 2) * _LETTERS_A_TICK))
        for row, line in enumerate(lines):
            y = area.centery + (row - (len(lines) - 1) / 2) * pitch
            write(canvas, line[:letters], _CAPTION, (area.left + 38, y))
            letters = max(0, letters - len(line))

    def _turn_to(self, index: int) -> None:
        if index == len(self._panels):
            self._done()
        elif index != self.index:
            self._before = self._panels[self.index]
            self.index, self._turned_at = index, self.age
            self.audio.play("page")
