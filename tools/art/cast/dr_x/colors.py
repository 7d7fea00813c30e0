"""Dr. X's materials."""

from tools.art.ink.color import Tone

PALLOR = Tone("#f0dfc6", "#b48f9e", "#fff8e6")
HAIR = Tone("#3d3a8c", "#231e56", "#7f8cec")
STREAK = Tone("#f4f2ff", "#a6a0cf", "#ffffff")
COAT = Tone("#eef6f0", "#93a3cc", "#ffffff")
LINING = Tone("#a02c94", "#581a6c", "#d75cb8")
ARMOR = Tone("#9348d8", "#52268f", "#d49bff")
SUIT = Tone("#3a3660", "#231f42", "#7570ac")
