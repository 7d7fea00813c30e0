"""Tells the player of a failure when the game has no window to say it in."""

import os
import textwrap

from scottfu.platform.desktop import sdl
from scottfu.platform.desktop.window import TITLE, UNSEEN_DRIVERS

MOST_LINES = 20
MOST_COLUMNS = 100


def show_error(message: str) -> None:
    """Waits until the box is dismissed."""
    # SDL would open it whatever the driver, and leave an unattended run waiting for ever.
    if os.environ.get("SDL_VIDEODRIVER") not in UNSEEN_DRIVERS:
        sdl.show_error_box(f"{TITLE} has stopped", fitted(message))


def fitted(message: str) -> str:
    """On X11 a box neither wraps nor scrolls, so a long message would hide its button."""
    # A file's name need not be valid Unicode.
    message = message.encode(errors="backslashreplace").decode()
    lines = [
        line
        for paragraph in message.splitlines()
        for line in textwrap.wrap(paragraph, MOST_COLUMNS, break_on_hyphens=False) or [""]
    ]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = [f"(and {len(lines) - MOST_LINES + 1} more lines)"]
    return "\n".join(lines)
