"""The colours of sunrise, and of the roof that it falls on."""

from tools.art.scenery.easel import Grade

SUN = (372, 262)
HORIZON = 288
SUNLIGHT = "#ffe0a0"
GOLD = "#ffa040"
RIM = "#ffb060"
HULL = "#46306c"
HULL_SHADOW = "#2a1c4c"
HULL_LIGHT = "#7c5490"

DECK_TOP = 429
FAR_HAZE = Grade(haze="#d87c98", distance=0.38)

CROWN_PARALLAX = 0.7
FOOT = DECK_TOP + 3
"""How far down the crown's pieces are drawn."""
