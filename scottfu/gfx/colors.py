"""Colours, and the palette of the menus and the HUD."""

Color = tuple[int, int, int]
"""Red, green and blue, from 0 to 255."""
Rgba = tuple[int, int, int, int]

INK = (27, 16, 36)
NIGHT = (37, 26, 64)
PLUM = (67, 48, 94)
MAUVE = (104, 80, 146)
DUSK = (168, 156, 206)
"""The faintest that words can be on a dark plate."""
LILAC = (190, 174, 222)
WHITE = (255, 255, 255)
PAPER = (255, 250, 240)
CREAM = (255, 246, 176)
GOLD = (255, 208, 78)
ORANGE = (255, 138, 48)
RED = (238, 53, 64)
PINK = (255, 79, 122)
CYAN = (95, 230, 255)
GREEN = (157, 255, 90)
"""To a deuteranope it is `GOLD`, so never let that be all the difference between two things."""
JADE = (0, 186, 140)
VIOLET = (156, 136, 255)
IN_SHADOW = (40, 28, 64)
"""The tint of a figure who is locked, or has yet to be met."""


def mixed(first: Color, second: Color, share: float) -> Color:
    """The colour that lies `share` of the way from the first to the second."""
    pairs = zip(first, second, strict=True)
    red, green, blue = (int(a * (1 - share) + b * share + 0.5) for a, b in pairs)
    return red, green, blue


def from_hex(code: str) -> Color:
    """From the form `#rrggbb`."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue
