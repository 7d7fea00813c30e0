"""Text from the system, and the input methods that compose it, as for Korean or Japanese."""

import pygame

from scottfu.input.actions import Composing, Input, Typed

_ENDS_COMPOSING = ("return", "kp_enter", "escape")


class TextInput:
    def __init__(self) -> None:
        self.switch(on=False)

    def switch(self, *, on: bool) -> None:
        """It is on only in a field, or an input method would swallow the letter keys."""
        self.on = on
        self._composing = ""
        (pygame.key.start_text_input if on else pygame.key.stop_text_input)()

    def takes(self, key: str) -> bool:
        """Whether a key that has just gone down is meant for the input method."""
        taken = bool(self._composing)
        # One that goes on composing says so again. One that has died must not keep the keys.
        if key in _ENDS_COMPOSING:
            self._composing = ""
        return taken

    def read(self, event: pygame.event.Event) -> list[Input]:
        if self.on and event.type == pygame.TEXTINPUT:
            self._composing = ""
            return [Typed(event.text)]
        if self.on and event.type == pygame.TEXTEDITING:
            # On Linux, SDL sends more than 31 bytes in pieces, each with its place and its length.
            continues = (event.start, event.length) == (len(self._composing), len(event.text))
            self._composing = (self._composing if continues and event.text else "") + event.text
            return [Composing(self._composing)]
        return []


def place_candidates(area: pygame.Rect) -> None:
    """An input method lists its candidates beside this part of the canvas, and keeps it clear."""
    pygame.key.set_text_input_rect(area)
