"""Blue hour: walls go cold and dark, which leaves the colour to windows and neon."""

from tools.art.scenery.easel import Grade

NEAR = Grade((0.88, 0.95, 1), "#0c1c4c", 0.1)
FAR = Grade((0.4, 0.6, 0.7), "#102868", 0.4)

PINK = "#ff4ca0"
CYAN = "#40dcff"
AMBER = "#ffb038"
MINT = "#58f0b0"
CARD = "#c4cce4"
