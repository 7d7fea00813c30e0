"""Key caps, and the line of hints along the foot of a screen."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from scottfu.desktop.actions import Action, Click, Input, Press
from scottfu.desktop.controls import Controls
from scottfu.desktop.window import HEIGHT, WIDTH
from scottfu.ui import plates
from scottfu.ui.colors import INK, PAPER
from scottfu.ui.text import Style, width_of, write

KEY_HEIGHT = 36
_KEY = Style(19, INK, ink=0)
_HINT = Style(20, PAPER, ink=3)
_GAP = 8
_BETWEEN_HINTS = 26
_CORNER = (WIDTH - 28, HEIGHT - 30)


class Hint(NamedTuple):
    action: Action
    text: str


def key_width(label: str) -> int:
    return max(44, width_of(label, _KEY) + 30)


def draw_key(canvas: pygame.Surface, label: str, midleft: tuple[int, int]) -> pygame.Rect:
    area = pygame.Rect(0, 0, key_width(label), KEY_HEIGHT)
    area.midleft = midleft
    plates.draw_plate(canvas, area, plates.KEY)
    write(canvas, label, _KEY, area.center, "center")
    return area


class HintBar:
    """Each hint is also a button, so that whatever a key does the mouse can do."""

    def __init__(self, controls: Controls, hints: Sequence[Hint]) -> None:
        self._controls = controls
        self._hints = hints

    def as_press(self, event: Input) -> Input:
        if isinstance(event, Click):
            for hint, _, area in self.layout():
                if area.collidepoint(event.place):
                    return Press(frozenset({hint.action}))
        return event

    def draw(self, canvas: pygame.Surface) -> None:
        for hint, label, area in self.layout():
            key = draw_key(canvas, label, area.midleft)
            write(canvas, hint.text, _HINT, (key.right + _GAP, area.centery))

    def layout(self) -> list[tuple[Hint, str, pygame.Rect]]:
        placed: list[tuple[Hint, str, pygame.Rect]] = []
        right, y = _CORNER
        for hint in reversed(self._hints):
            for label in self._controls.labels(hint.action)[:1]:
                area = pygame.Rect(0, 0, key_width(label) + _GAP, 40)
                area.width += width_of(hint.text, _HINT) if hint.text else -_GAP
                area.midright = right - (_BETWEEN_HINTS if hint.text and placed else 0), y
                placed.append((hint, label, area))
                right = area.left
        return placed
