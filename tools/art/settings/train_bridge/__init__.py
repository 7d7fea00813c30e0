"""The night train crosses the bay on a viaduct, toward the city and Dr. X's tower."""

from tools.art.scenery.easel import Grade
from tools.art.scenery.workshop import Workshop
from tools.art.settings.train_bridge import bay, city, viaduct
from tools.art.settings.train_country import carriage, speed

_CITY_LIGHT = Grade((1.1, 0.96, 1))


def bake() -> None:
    workshop = Workshop("train_bridge")
    back = [
        *city.layers(workshop),
        *bay.layers(workshop),
        *viaduct.layers(workshop),
        speed.wind(workshop, "#ffd0f0"),
        carriage.roof(workshop, _CITY_LIGHT),
    ]
    workshop.write(back, [speed.slipstream(workshop)], "metal", city.SKY.zenith)
