"""Turns the mouse's events into pointing, clicks and strokes."""

from math import dist
from pathlib import Path

import pygame

from scottfu.input.actions import Action, Click, FileDropped, Input, Point, Press, Release
from scottfu.platform.desktop.keyboard import Stroke

BUTTONS = {1: "mouse_left", 2: "mouse_middle", 3: "mouse_right", 6: "mouse_4", 7: "mouse_5"}

_SETTLING_TICKS = {
    pygame.WINDOWSIZECHANGED: 20,
    pygame.WINDOWMOVED: 20,
    pygame.WINDOWENTER: 2,
    pygame.WINDOWFOCUSGAINED: 2,
}
"""For so long after each of these, a still mouse may be reported at a new place on the canvas."""
_TREMBLE = 5
"""A mouse on a shaken desk moves fewer pixels than this."""
_IN_HAND_TICKS = 30
"""For so long after a larger move, the smallest counts too."""


class Mouse:
    """It points only while a hand moves it, so that at rest it never takes a selection."""

    def __init__(self) -> None:
        self._settling = self._in_hand = 0
        self._place = self._rest = pygame.mouse.get_pos()
        self._clicked_here = False
        """A drag counts from its first pixel, unless it is the click that opened this scene."""

    def begin_scene(self) -> None:
        self._clicked_here = False
        self._lay_down(self._place)

    def tick(self) -> None:
        self._in_hand = max(0, self._in_hand - 1)
        if self._settling:
            self._settling -= 1
            self._lay_down(pygame.mouse.get_pos())

    def read(self, event: pygame.event.Event) -> list[Stroke | Input]:
        self._settling = max(self._settling, _SETTLING_TICKS.get(event.type, 0))
        match event.type:
            case pygame.KEYDOWN:
                self._lay_down(self._place)
            case pygame.MOUSEMOTION if not self._settling:
                return self._move(event)
            case pygame.MOUSEWHEEL if event.y:
                way = Action.MENU_UP if event.y > 0 else Action.MENU_DOWN
                return [Press(frozenset({way}), wheel=True)]
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._settling, self._clicked_here = 0, True
                self._lay_down(event.pos)
                return [Stroke(BUTTONS[event.button], down=True, in_menus=False), Click(event.pos)]
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return [Stroke(BUTTONS[event.button], down=False), Release(event.pos)]
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button in BUTTONS:
                return [Stroke(BUTTONS[event.button], down=event.type == pygame.MOUSEBUTTONDOWN)]
            case pygame.DROPFILE:
                return [FileDropped(Path(event.file))]
        return []

    def _move(self, event: pygame.event.Event) -> list[Stroke | Input]:
        dragging, moved = bool(event.buttons[0]), event.pos != self._place
        self._place = event.pos
        if dist(event.pos, self._rest) >= _TREMBLE:
            self._rest = event.pos
            # SDL's first report of where the mouse lies has no movement in it.
            if any(event.rel):
                self._in_hand = _IN_HAND_TICKS
        meant = self._in_hand or (dragging and self._clicked_here)
        return [Point(event.pos, dragging)] if moved and meant else []

    def _lay_down(self, place: tuple[int, int]) -> None:
        self._place = self._rest = place
        self._in_hand = 0
