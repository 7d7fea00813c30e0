"""Sunset: the park is lit from behind, so it is dark teal and red against a burning sky."""

from tools.art.scenery.easel import Grade
from tools.art.scenery.foliage import Leaves
from tools.art.scenery.sunlight import Sun

SUN = Sun((600, 192), 68, "#ff9c30", 0.7)

NEAR = Grade((1.05, 1, 0.9))
MIDDLE = Grade((1.14, 0.96, 0.78), "#5c1c30", 0.24)
FAR = Grade((1.2, 0.9, 0.7), "#c03c38", 0.3)

MAPLE = Leaves("#2c1430", "#58183c", "#982c3c", "#e8683c")
GOLDEN = Leaves("#341c34", "#6c3038", "#b05c34", "#f4a844")
WILLOW = Leaves("#142838", "#1c4448", "#345848", "#8c8844")
