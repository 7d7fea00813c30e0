"""A floodlit dig under the railway, down through older computing to the boring machine."""

from tools.art.scenery.workshop import Workshop
from tools.art.settings.excavation import borer, cutting, floor, railway
from tools.art.settings.roadworks import weather


def bake() -> None:
    workshop = Workshop("excavation")
    back = [
        *railway.layers(workshop),
        *cutting.layers(workshop),
        borer.portal(workshop),
        *floor.layers(workshop),
        weather.far_rain(workshop),
        *weather.near_rain(workshop),
    ]
    workshop.write(back, [floor.rubble(workshop)], "gravel", railway.SKY.zenith)
