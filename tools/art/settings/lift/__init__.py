"""One screen: an open platform climbing the outside of the tower, just before dawn.

Its `outlook` and `plating` also serve the tower's other settings.
"""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery import backdrop, skies
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.lift import cradle, facade, outlook

BLUE_HOUR = Mood(
    near="#687cc0",
    lighting=Lighting(
        "#e8e8fc", "#ff98b8", "#c8f8ff", gloss=0.45, shadow=0.6, bloom=0.18, vignette=0.18
    ),
)
_HORIZON = 366


def _last_stars(easel: Easel) -> None:
    skies.stars(easel, 260, 170)
    easel.glow((900, _HORIZON), 360, "#ffa070", 0.8, flatten=0.5)
    outlook.city(easel, _HORIZON, SCREEN_HEIGHT, "#483c88", "#141440")
    for place in ((60, 120), (890, 96)):
        easel.attach("twinkle", place)


_SKY = backdrop.Sky(
    "#08103c", ((0.3, "#14307c"), (0.52, "#3c50a8"), (0.68, "#c86c9c")), SCREEN_HEIGHT, _last_stars
)


def bake() -> None:
    workshop = Workshop("lift", BLUE_HOUR)
    back = [backdrop.sky(workshop, _SKY), *facade.layers(workshop), *cradle.layers(workshop)]
    depths = {"far_wisps": 0.3, "near_wisps": 0.5}
    workshop.write(back, [cradle.girder(workshop)], "metal", _SKY.zenith, depths)
