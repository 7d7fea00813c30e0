"""The measurements and light that the house, and the level's things in it, agree on."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood

EVENING = Mood(
    near="#6460a8",
    far="#fff4f0",
    haze="#ff9050",
    mist=0.06,
    saturation=0.95,
    lighting=Lighting(
        "#f8e8e8", "#70b8ff", "#ffc070", gloss=0.25, shadow=0.6, bloom=0.2, vignette=0.24
    ),
)
LAMPLIGHT = "#ffb050"
SUNLIGHT = "#ff9838"

PLOT = 3450
"""From the front gate to the back fence."""
FRONT_WALL, BACK_WALL = 600, 2850
"""Where the level stands its two end walls."""
CEILING, SKIRTING, NEAR_EDGE = 111, 414, 516
"""The top and the foot of the far wall, and where the floor is cut."""
FAR_CORNER, NEAR_CORNER = -93, 24
"""An end wall is seen aslant. Its face runs between these, from where it stands."""
WALL_THICKNESS = 24
SLANT = (NEAR_CORNER - FAR_CORNER) / (NEAR_EDGE - SKIRTING)
"""A line along the floor moves this far right for each unit that it comes down."""
