"""Sundown: the sun is on the roofs and treetops, and the street is in their blue shade."""

from tools.art.scenery.easel import Grade
from tools.art.scenery.foliage import Leaves
from tools.art.scenery.sunlight import Sun

SUN = Sun((740, 132), 38, "#ffa838", 0.6)

NEAR = Grade((1.25, 1.28, 1))
MIDDLE = Grade((1.08, 1.12, 0.95))
FAR = Grade((1, 1.2, 1), "#d8b498", 0.36)

# These are chosen to be seen through `NEAR` or `MIDDLE`.
LIME = Leaves("#1a2c44", "#28444a", "#4c6640", "#9c9650")
COPPER = Leaves("#3c2440", "#643440", "#94523c", "#c88850")
BLOSSOM = Leaves("#502c5c", "#80406c", "#a86088", "#c898b0")
