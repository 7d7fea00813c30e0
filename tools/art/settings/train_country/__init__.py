"""The night train in open country: mountains and farms stream past under a full moon.

Its `carriage` and `speed` also serve `train_tunnel` and `train_bridge`.
"""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.train_country import carriage, distance, farms, lineside, speed

FULL_MOON = Mood(
    near="#9098c4",
    far="#d0e0ff",
    haze="#286090",
    mist=0.1,
    lighting=Lighting(
        "#dce4fc", "#58e0d0", "#d8ecff", gloss=0.3, shadow=0.6, bloom=0.2, vignette=0.25
    ),
)
_DEPTHS = {"moon": 0.13, "mountains": 0.13, "hills": 0.25, "fields": 0.5, "farms": 0.5}


def bake() -> None:
    workshop = Workshop("train_country", FULL_MOON)
    back = [
        *distance.layers(workshop),
        *farms.layers(workshop),
        *lineside.layers(workshop),
        speed.wind(workshop, "#c8e0ff"),
        carriage.roof(workshop),
        carriage.moonlight(workshop, distance.MOON.place[0], distance.MOONLIGHT),
    ]
    workshop.write(back, [speed.slipstream(workshop)], "metal", distance.SKY.zenith, _DEPTHS)
