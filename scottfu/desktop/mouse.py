"""Turns the mouse's events into pointing, clicks and strokes."""

from pathlib import Path

import pygame

from scottfu.desktop.actions import Action, Click, Dropped, Input, Point, Press, Release
from scottfu.desktop.keyboard import Stroke

BUTTONS = {1: "mouse_left", 2: "mouse_middle", 3: "mouse_right", 6: "mouse_4", 7: "mouse_5"}

_SETTLING_TICKS = 20
"""A window that changes size reports a still mouse as moving, which would steal the selection."""


class Mouse:
    def __init__(self) -> None:
        self._settling = 0

    def begin_scene(self) -> None:
        self._settling = 0

    def tick(self) -> None:
        self._settling = max(0, self._settling - 1)

    def read(self, event: pygame.event.Event) -> list[Stroke | Input]:
        match event.type:
            case pygame.WINDOWSIZECHANGED:
                self._settling = _SETTLING_TICKS
            case pygame.MOUSEMOTION if not self._settling:
                return [Point(event.pos, dragging=bool(event.buttons[0]))]
            case pygame.MOUSEWHEEL if event.y:
                way = Action.MENU_UP if event.y > 0 else Action.MENU_DOWN
                return [Press(frozenset({way}), wheel=True)]
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._settling = 0
                return [Stroke(BUTTONS[event.button], down=True, in_menus=False), Click(event.pos)]
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return [Stroke(BUTTONS[event.button], down=False), Release(event.pos)]
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button in BUTTONS:
                return [Stroke(BUTTONS[event.button], down=event.type == pygame.MOUSEBUTTONDOWN)]
            case pygame.DROPFILE:
                return [Dropped(Path(event.file))]
        return []
