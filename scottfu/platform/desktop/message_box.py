"""Tells the player of a failure when the game has no window to say it in."""

import os
import textwrap
from contextlib import suppress

import pygame

from scottfu.language import _, ngettext
from scottfu.platform.desktop.window import UNSEEN_DRIVERS

MOST_LINES = 20
MOST_COLUMNS = 100


def show_error(message: str) -> None:
    """Waits until the box is dismissed. Does nothing where there is no desktop."""
    # SDL would open it whatever the driver, and leave an unattended run waiting for ever.
    if os.environ.get("SDL_VIDEODRIVER") not in UNSEEN_DRIVERS:
        with suppress(pygame.error):
            # Translators: the title of the system's box that tells of a crash.
            title = _("Scott Fu has stopped")
            pygame.display.message_box(title, fitted(message), "error", escape_button=0)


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
        over = len(lines) - MOST_LINES + 1
        lines[-over:] = [ngettext("(and {count} more line)", "(and {count} more lines)", over)]
    return "\n".join(lines)
