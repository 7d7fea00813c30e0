"""Tells the player of a failure when the game has no window to say it in."""

import os
import textwrap
from contextlib import suppress

import pygame

from scottfu.platform.desktop.window import TITLE, UNSEEN_DRIVERS

MOST_LINES = 20
MOST_COLUMNS = 100


def show_error(message: str) -> None:
    """Waits until the box is dismissed. Does nothing where there is no desktop."""
    # SDL would open it whatever the driver, and leave an unattended run waiting for ever.
    if os.environ.get("SDL_VIDEODRIVER") not in UNSEEN_DRIVERS:
        with suppress(pygame.error):
            pygame.display.message_box(
                f"{TITLE} has stopped", fitted(message), "error", escape_button=0
            )


def fitted(message: str) -> str:
    """On X11 a box neither wraps nor scrolls, so a long message would hide its button."""
    # A file's name need not be valid Unicode, and pygame refuses a null character.
    message = message.encode(errors="backslashreplace").decode().replace("\0", r"\x00")
    lines = [
        line
        for paragraph in message.splitlines()
        for line in textwrap.wrap(paragraph, MOST_COLUMNS, break_on_hyphens=False) or [""]
    ]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = [f"(and {len(lines) - MOST_LINES + 1} more lines)"]
    return "\n".join(lines)
