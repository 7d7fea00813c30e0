"""A floodlit dig under the railway, down through older computing to the boring machine."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.excavation import borer, cutting, floor, railway
from tools.art.settings.roadworks import weather

FLOODLIT = Mood(
    near="#907898",
    far="#78c0c0",
    haze="#185860",
    mist=0.15,
    lighting=Lighting(
        "#dce4f4", "#ff9858", "#d0f4ff", gloss=0.6, wet=True, shadow=0.6, bloom=0.22, vignette=0.28
    ),
)


def bake() -> None:
    workshop = Workshop("excavation", FLOODLIT)
    back = [
        *railway.layers(workshop),
        *cutting.layers(workshop),
        borer.portal(workshop),
        *floor.layers(workshop),
        borer.firelight(workshop),
        weather.far_rain(workshop),
        *weather.near_rain(workshop),
    ]
    workshop.write(back, [floor.rubble(workshop)], "gravel", railway.SKY.zenith)
