"""Ada's materials."""

from tools.art.ink.color import Tone

SKIN = Tone("#b06c42", "#7a3f34", "#d8955e")
HAIR = Tone("#3a2440", "#22142e", "#77508c")
HOODIE = Tone("#ff8a1e", "#d0461e", "#ffc052")
RIBBING = Tone("#ffe9c4", "#d99a78", "#ffffff")
TRACK = Tone("#12929a", "#12506e", "#3cc8bc")
MINT = Tone("#5cf2d6", "#1fa3a8", "#d8fff4")

THREADS = (MINT.base, HOODIE.light, "#ff6fb5", "#7cb8ff")
"""A colour for each copy of her in her super."""
