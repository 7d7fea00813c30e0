"""The text styles that screens share."""

from scottfu.gfx.colors import CREAM, GOLD, INK, LILAC, ORANGE, PAPER
from scottfu.gfx.fonts import Style

HEADLINE = Style(64, CREAM, ink=6, fade_to=ORANGE)
HEADING = Style(34, GOLD, ink=4)
LABEL = Style(30, ink=3)
LABEL_ON_GOLD = Style(30, INK, ink=0)
SMALL_LABEL = Style(22, LILAC, ink=2)
BODY = Style(25, PAPER, "reading", ink=0)
BODY_ON_GOLD = Style(25, INK, "reading", ink=0)
NOTE = Style(20, LILAC, "reading", ink=0)
FIGURE = Style(26, GOLD, ink=2)
