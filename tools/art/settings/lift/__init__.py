"""One screen: an open platform climbing the outside of the tower, just before dawn.

Its `outlook` and `plating` also serve the tower's other settings.
"""

from tools.art.scenery import backdrop, skies
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.workshop import Workshop
from tools.art.settings.lift import cradle, facade, outlook

_HORIZON = 366


def _last_stars(easel: Easel) -> None:
    skies.stars(easel, 260, 170)
    easel.glow((900, _HORIZON), 360, "#ffa070", 0.8, flatten=0.5)
    outlook.city(easel, _HORIZON, SCREEN_HEIGHT, "#84589c", "#241c50")
    for place in ((60, 120), (890, 96)):
        easel.attach("twinkle", place)


_SKY = backdrop.Sky(
    "#181850", ((0.3, "#34348c"), (0.52, "#7c54a8"), (0.68, "#e8849c")), SCREEN_HEIGHT, _last_stars
)


def bake() -> None:
    workshop = Workshop("lift")
    back = [backdrop.sky(workshop, _SKY), *facade.layers(workshop), *cradle.layers(workshop)]
    workshop.write(back, [cradle.girder(workshop)], "metal", _SKY.zenith)
