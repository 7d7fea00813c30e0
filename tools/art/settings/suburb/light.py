"""Golden hour: how the street's dusk colours are relit, and the greens of a tree in the sun."""

from tools.art.scenery.easel import Grade
from tools.art.scenery.foliage import Leaves

NEAR = Grade((1.46, 1.38, 0.86), "#8a5430", 0.12)
MIDDLE = Grade((1.46, 1.4, 0.9), "#e8b068", 0.2)
FAR = Grade((1, 1.2, 1), "#d8b498", 0.36)

# These are chosen to be seen through `NEAR` or `MIDDLE`.
LIME = Leaves("#1a2c44", "#28444a", "#4c6640", "#9c9650")
COPPER = Leaves("#3c2440", "#643440", "#94523c", "#c88850")
BLOSSOM = Leaves("#502c5c", "#80406c", "#a86088", "#c898b0")
