"""The Roadworks on a wet night: a dug-up road under the flyover, lit by sodium lamps.

Its weather, wet ground, lamps and plant also serve `scaffold_yard` and `excavation`.
"""

from tools.art.scenery.workshop import Workshop
from tools.art.settings.roadworks import distance, street, weather, works


def bake() -> None:
    workshop = Workshop("roadworks")
    back = [
        *distance.layers(workshop),
        *works.layers(workshop),
        *street.layers(workshop),
        weather.far_rain(workshop),
        *weather.near_rain(workshop),
    ]
    workshop.write(back, [street.cones(workshop)], "road", distance.SKY.zenith)
