"""Menus laid over a dimmed, still picture of the scene beneath: pause, questions, messages."""

from collections.abc import Sequence

import pygame

from scottfu.desktop.actions import Action, Input, Reconnected, asks
from scottfu.desktop.window import CANVAS_SIZE, WIDTH
from scottfu.scenes.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.easing import overshoot
from scottfu.ui.menu import Button, Menu
from scottfu.ui.prompts import Hint
from scottfu.ui.text import write, write_paragraph

_DIM = (112, 96, 150)
_BLUR = 6


class Overlay(Scene):
    hints: Sequence[Hint] = (Hint(Action.CONFIRM, "Choose"), Hint(Action.BACK, "Back"))
    menu: Menu

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        beneath = services.stack.top
        self.backdrop: pygame.Surface = (
            beneath.backdrop if isinstance(beneath, Overlay) else _dimmed(beneath)
        )

    def resume(self) -> None:
        self.audio.ducked = True

    def close(self) -> None:
        self.audio.ducked = False

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
        else:
            self.menu.handle(event)

    def update(self) -> None:
        self.menu.update()


class Pause(Overlay):
    def __init__(self, services: Services, buttons: Sequence[Button]) -> None:
        super().__init__(services)
        self.menu = self.make_menu(buttons, pygame.Rect(WIDTH // 2 - 187, 236, 360, 54))
        self.audio.play("pause")

    def handle(self, event: Input) -> None:
        toggled = asks(event, Action.PAUSE) and not asks(event, Action.CONFIRM)
        if toggled or isinstance(event, Reconnected):
            self.leave()
        else:
            super().handle(event)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        canvas.blit(self.backdrop, (0, 0))
        y = 106 + 60 * overshoot((self.age + blend) / 12)
        write(canvas, "PAUSED", styles.HEADLINE, (WIDTH / 2, y), "center")
        self.menu.draw(canvas)


class Dialog(Overlay):
    def __init__(
        self, services: Services, heading: str, detail: str, buttons: Sequence[Button]
    ) -> None:
        super().__init__(services)
        self.heading, self.detail = heading, detail
        first = pygame.Rect(WIDTH // 2 + 32 - 157 * len(buttons), 420, 250, 54)
        self.menu = self.make_menu(buttons, first, across=True)
        self._panel = pygame.Rect(0, 200, max(760, 314 * len(buttons) + 60), 310)
        self._panel.centerx = WIDTH // 2
        self.audio.play("pause")

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        canvas.blit(self.backdrop, (0, 0))
        panel = self._panel
        plates.draw_plate(canvas, panel, plates.GLASS)
        write(canvas, self.heading, styles.HEADLINE, (panel.centerx, panel.top + 66), "center")
        detail = pygame.Rect(panel.left + 50, panel.top + 122, panel.width - 100, 0)
        write_paragraph(canvas, self.detail, styles.BODY, detail, centred=True)
        self.menu.draw(canvas)


class Question(Dialog):
    """The harmless answer starts selected, because the question is often asked by accident."""

    def __init__(self, services: Services, question: str, detail: str, *yes: Button) -> None:
        super().__init__(services, question, detail, [Button("NO", services.stack.pop), *yes])


class Message(Dialog):
    def __init__(self, services: Services, heading: str, detail: str) -> None:
        super().__init__(services, heading, detail, [Button("OK", services.stack.pop)])


def _dimmed(scene: Scene) -> pygame.Surface:
    picture = pygame.Surface(CANVAS_SIZE).convert()
    scene.draw(picture, 1)
    small = pygame.transform.smoothscale(picture, [side // _BLUR for side in CANVAS_SIZE])
    small.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, CANVAS_SIZE)
