"""The measurements and light that the dojo's parts agree on."""

from scottfu.data.media.scenery import Lighting
from tools.art.ink.color import Tone
from tools.art.scenery.mood import Mood

LANTERN_LIGHT = Mood(
    near="#4c4488",
    far="#f0f0ff",
    haze="#6878d8",
    mist=0.08,
    saturation=0.95,
    lighting=Lighting(
        "#f4e8f0", "#78b0ff", "#ffb868", gloss=0.4, shadow=0.6, bloom=0.24, vignette=0.28
    ),
)
LANTERN, MOONLIGHT, PHOSPHOR = "#ffa040", "#88b0ff", "#60f0a0"

CEDAR = Tone("#a86038", "#603040", "#e0a060")
LACQUER = Tone("#c03838", "#701c38", "#f87858")
CASING = Tone("#484060", "#28203c", "#8078a0")

WIDTH = 1440
"""A screen and a half."""
TOP, SKIRTING = -150, 396
DOOR_LEFT, DOOR_RIGHT, DOOR_TOP = 495, 945, 126
MIDDLE = (DOOR_LEFT + DOOR_RIGHT) // 2
LANTERNS = (150, 444, 996, 1290)
