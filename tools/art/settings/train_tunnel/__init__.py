"""The night train underground: lamps streak by, and a goods train falls behind."""

from tools.art.scenery.easel import Grade
from tools.art.scenery.workshop import Workshop
from tools.art.settings.train_country import carriage, speed
from tools.art.settings.train_tunnel import far_wall, freight, vault

_SODIUM_LIGHT = Grade((1.22, 0.98, 0.7))


def bake() -> None:
    workshop = Workshop("train_tunnel")
    back = [
        *far_wall.layers(workshop),
        freight.train(workshop),
        *vault.layers(workshop),
        speed.wind(workshop, "#ffd098"),
        carriage.roof(workshop, _SODIUM_LIGHT),
        vault.lamplight(workshop),
    ]
    workshop.write(back, [speed.slipstream(workshop)], "metal")
