"""The Skater's colours."""

from tools.art.ink.color import Tone

SKIN = Tone("#d9986a", "#9c5650", "#f4c094")
HOODIE = Tone("#ff4fa8", "#b02080", "#ffa8d4")
MINT = Tone("#3cf0cc", "#149c9c", "#c4fff0")
DENIM = Tone("#4a4478", "#2c2850", "#8680b8")
WHEEL = Tone("#f4ff4c", "#b0b820", "#ffffd0")
