"""Materials that more than one subject uses."""

from tools.art.ink.color import Tone

NIGHT = "#251a40"

SKIN = Tone("#ffc79a", "#d6785e", "#ffe3c2")
IVORY = Tone("#fffaf0", "#b9b4d8", "#ffffff")
RED = Tone("#ee3540", "#a0173c", "#ff7d66")
GOLD = Tone("#ffd04e", "#c47f2c", "#fff3b0")
LEATHER = Tone("#6a4030", "#3c2229", "#a06a48")
CHARCOAL = Tone("#3a3450", "#252038", "#736c98")
STEEL = Tone("#c8d2e6", "#7780a8", "#ffffff")
TOXIC = Tone("#9dff5a", "#2fbf5a", "#e4ffb8")
