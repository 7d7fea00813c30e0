"""The Roadworks on a wet night: a dug-up road under the flyover, lit by sodium lamps.

Its weather, wet ground, lamps and plant also serve `scaffold_yard` and `excavation`.
"""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.roadworks import distance, street, weather, works

WET_NIGHT = Mood(
    near="#7c84c0",
    far="#88a8f0",
    haze="#2c5c94",
    mist=0.16,
    saturation=0.9,
    lighting=Lighting(
        "#d4dcfc", "#46beff", "#ffc880", gloss=0.8, wet=True, shadow=0.55, bloom=0.22, vignette=0.25
    ),
)


def bake() -> None:
    workshop = Workshop("roadworks", WET_NIGHT)
    back = [
        *distance.layers(workshop),
        *works.layers(workshop),
        *street.layers(workshop),
        weather.far_rain(workshop),
        *weather.near_rain(workshop),
    ]
    workshop.write(back, [street.cones(workshop)], "road", distance.SKY.zenith)
