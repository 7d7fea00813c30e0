"""The night train in open country: mountains and farms stream past under a full moon.

Its `carriage` and `speed` also serve `train_tunnel` and `train_bridge`.
"""

from tools.art.scenery.workshop import Workshop
from tools.art.settings.train_country import carriage, distance, farms, lineside, speed


def bake() -> None:
    workshop = Workshop("train_country")
    back = [
        *distance.layers(workshop),
        *farms.layers(workshop),
        *lineside.layers(workshop),
        speed.wind(workshop, "#c8e0ff"),
        carriage.roof(workshop),
    ]
    workshop.write(back, [speed.slipstream(workshop)], "metal", distance.SKY.zenith)
