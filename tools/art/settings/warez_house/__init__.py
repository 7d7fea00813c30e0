"""The pirates' den, inside a container that is on no manifest. It is one screen long."""

from scottfu.data.media.scenery import Lighting
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.harbour import floors
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.warez_house import den

LANTERN_LIGHT = Mood(
    near="#806890",
    far="#806890",
    lighting=Lighting("#f4dce8", "#ff70c0", "#ffd070", gloss=0.15, bloom=0.26, vignette=0.34),
)


def bake() -> None:
    workshop = Workshop("warez_house", LANTERN_LIGHT)
    den.add_loops(workshop)
    back = [
        workshop.strip("wall", den.wall, Bounds(0, -150, SCREEN_WIDTH, FRONTAGE + 3), 1),
        workshop.strip("floor", den.floor, Bounds(0, FRONTAGE, SCREEN_WIDTH, SCREEN_HEIGHT), 1),
    ]
    workshop.write(back, [floors.bollards(workshop, 750, "#a04878")], "carpet")
