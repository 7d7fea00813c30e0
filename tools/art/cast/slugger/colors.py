"""The Slugger's club colours."""

from tools.art.ink.color import Tone

SKIN = Tone("#f6bc94", "#c8705e", "#ffdcbc")
HAIR = Tone("#f2dc8a", "#b8904a", "#fff8cc")
CLUB = Tone("#ff7a1c", "#c23a20", "#ffc470")
FLANNEL = Tone("#fbf0d2", "#b8a0b4", "#ffffff")
NAVY = Tone("#2c3478", "#1c1c4c", "#6470c0")
GUM = Tone("#ff8cc6", "#dc4c9c", "#ffe0f2")
