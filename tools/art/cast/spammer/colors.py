"""The Spammer's post-office colours."""

from tools.art.ink.color import Tone

SKIN = Tone("#ffcdb0", "#dc7f78", "#ffe8d4")
NOSE = Tone("#ff9a8c", "#d2566a", "#ffe0d4")
UNIFORM = Tone("#38a4f4", "#2458c0", "#a4e4ff")
SERGE = Tone("#3c4ca8", "#282c70", "#7888e0")
CANVAS = Tone("#e8c68a", "#a87858", "#fff0c4")
GINGER = Tone("#e0682c", "#98341e", "#ffa860")
