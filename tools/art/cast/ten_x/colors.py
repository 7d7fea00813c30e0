"""Ten-X's colours."""

from tools.art.ink.color import Tone

JACKET = Tone("#19dcc8", "#0f8fa0", "#b4fff0")
SPANDEX = Tone("#8a3cf0", "#5520a8", "#c79bfe")
MANE = Tone("#ffe266", "#e0a030", "#fffad0")
MIRROR = Tone("#4a90ff", "#252038", "#ffffff")
TREBLE = Tone("#7ce8ff", "#2f9cf0", "#ffffff")
BASS = Tone("#ff5fb4", "#c02888", "#ffd0ec")
