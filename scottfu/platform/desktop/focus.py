"""Knows whether the window has the focus, and drops the events that were meant for another."""

from collections.abc import Iterable, Iterator

import pygame

_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)


class Focus:
    def __init__(self) -> None:
        self.lost = False

    def sift(self, events: Iterable[pygame.event.Event]) -> Iterator[pygame.event.Event]:
        """Takes one frame's events."""
        just_gained = False
        for event in events:
            match event.type:
                case pygame.WINDOWFOCUSLOST:
                    self.lost = True
                case pygame.WINDOWFOCUSGAINED:
                    self.lost, just_gained = False, True
                case pygame.MOUSEMOTION if self.lost:
                    continue
                # X11 reports the Shift or Ctrl of the shortcut that switched windows as a press.
                case pygame.KEYDOWN if just_gained and event.scancode in _MODIFIERS:
                    continue
                case pygame.KEYDOWN | pygame.MOUSEBUTTONDOWN:
                    self.lost = False
            yield event
