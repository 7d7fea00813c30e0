"""Core Dump's site colours."""

from tools.art.ink.color import Tone

SKIN = Tone("#b87850", "#7a4040", "#dca070")
FURY = Tone("#e8483c", "#a02038", "#ff8c68")
WHISKERS = Tone("#e8e4ec", "#9890b4", "#ffffff")
HI_VIS = Tone("#e4ff2c", "#8cb424", "#faffb0")
PLAID = Tone("#3868d0", "#243888", "#7ca4f4")
OVERALLS = Tone("#ff7a1c", "#c23a20", "#ffc470")
MUD = Tone("#8a6a58", "#54404a", "#b89878")
