"""Brute Force's materials."""

from tools.art.ink.color import Tone, mix

HIDE = Tone("#ffbf94", "#d3705c", "#ffe0bd")
FURY = Tone("#ff4d42", "#b3163c", "#ff9a70")
JERSEY = Tone("#ff7a1c", "#c2361f", "#ffb84a")
SHELL = Tone("#8a46dc", "#4d2496", "#d3a6ff")
PADDING = Tone("#f4f2fa", "#9d9bcb", "#ffffff")
BREECHES = Tone("#7a44c8", "#44248a", "#b388f2")
STUBBLE = "#6a5a9a"
BRISTLE = "#4a2418"


def flushed(amount: float) -> Tone:
    """His skin, from calm at 0 to boiling at 1."""
    share = min(1, max(0, amount))
    return Tone(*(mix(calm, hot, share) for calm, hot in zip(HIDE, FURY, strict=True)))
