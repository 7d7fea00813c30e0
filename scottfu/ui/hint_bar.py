"""The line of hints along the foot of a screen, in the controls of the device last used."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from scottfu.gfx.colors import PAPER
from scottfu.input.actions import Action, Click, Input, Press
from scottfu.input.controls import Controls
from scottfu.platform.desktop.window import HEIGHT, WIDTH
from scottfu.ui.prompts import GAP, prompt
from scottfu.ui.text import Style, lettering, width_of

_HINT = Style(20, PAPER, ink=3)
_BETWEEN_HINTS = 24
_CORNER = (WIDTH - 28, HEIGHT - 30)


class Hint(NamedTuple):
    action: Action
    text: str


_Pictured = tuple[tuple[Hint, pygame.Surface | None], ...]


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
        canvas.blits(_stamps(self._pictured()), False)

    def layout(self) -> list[tuple[Hint, pygame.Surface, pygame.Rect]]:
        return _layout(self._pictured())

    def _pictured(self) -> _Pictured:
        return tuple([(hint, prompt(self._controls, hint.action)) for hint in self._hints])


def _layout(hints: _Pictured) -> list[tuple[Hint, pygame.Surface, pygame.Rect]]:
    placed: list[tuple[Hint, pygame.Surface, pygame.Rect]] = []
    right, y = _CORNER
    for hint, picture in reversed(hints):
        if picture:
            area = pygame.Rect(0, 0, picture.get_width(), 40)
            area.width += GAP + width_of(hint.text, _HINT) if hint.text else 0
            area.midright = right - (_BETWEEN_HINTS if hint.text and placed else 0), y
            placed.append((hint, picture, area))
            right = area.left
    return placed


@lru_cache(maxsize=1)
def _stamps(hints: _Pictured) -> list[tuple[pygame.Surface, pygame.Rect]]:
    stamps = []
    for hint, picture, area in _layout(hints):
        key, words = picture.get_rect(midleft=area.midleft), lettering(hint.text, _HINT)
        stamps += [
            (picture, key),
            (words, words.get_rect(midleft=(key.right + GAP, area.centery))),
        ]
    return stamps
