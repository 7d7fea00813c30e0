"""Measurements and lighting that every part of the street agrees on."""

from tools.art.ink.color import linear

KERB = 435
"""The pavement runs from `FRONTAGE` down to here, and the road from here down."""
FRONTAGE = 384

LAMP_SPACING = 702
FIRST_LAMP = 534
PERIOD = LAMP_SPACING * 20
"""The street repeats after this."""

START_MARGIN = 470
END_MARGIN = 700
"""Room kept for Scott's house and for the dead end."""

LAMPLIGHT = "#ffa040"

DUSK = linear((0, 120), (0, 380), (0, "#24184e", 0.05), (1, "#24184e", 0.42))
NEAR_DUSK = linear((0, 120), (0, 380), (0, "#24184e", 0.02), (1, "#24184e", 0.26))
