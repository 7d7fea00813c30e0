"""Grace's materials."""

from tools.art.ink.color import Tone

SKIN = Tone("#f4b48a", "#c66a58", "#ffd9b4")
HAIR = Tone("#e6e6f6", "#9a94c8", "#ffffff")
CARDIGAN = Tone("#f0388c", "#a4186c", "#ff80b0")
SHIRT = Tone("#fff2d4", "#d8ac98", "#ffffff")
TIGHTS = Tone("#46348c", "#281c5c", "#6e5cc0")
BOOT = Tone("#fffaf0", "#b4a8d4", "#ffffff")
FRAMES = Tone("#14b4b4", "#0c6480", "#8cf4e4")

WAKE = "#ff7ac0"
