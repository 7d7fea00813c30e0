"""The colours of sunrise, and of the roof that it falls on."""

from tools.art.scenery.easel import Grade
from tools.art.scenery.workshop import skirt

SUN = (372, 262)
HORIZON = 288
SUNLIGHT = "#ffe0a0"
RIM = "#ffc080"
HULL = "#46306c"
HULL_SHADOW = "#2a1c4c"
HULL_LIGHT = "#7c5490"

DECK_TOP = 429
FAR_HAZE = Grade(haze="#d87c98", distance=0.38)
HAZE = Grade(haze="#b06c9c", distance=0.14)

CROWN_PARALLAX = 0.7
FOOT = DECK_TOP + skirt(CROWN_PARALLAX, 1)
"""How far down the crown's pieces are drawn."""
