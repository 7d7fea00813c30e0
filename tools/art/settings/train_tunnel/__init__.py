"""The night train underground: lamps streak by, and a goods train falls behind."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.train_country import carriage, speed
from tools.art.settings.train_tunnel import far_wall, freight, vault

UNDERGROUND = Mood(
    near="#a88498",
    far="#a8c8e0",
    haze="#0c3c48",
    mist=0.12,
    lighting=Lighting(
        "#f8e8e0", "#48e0d0", "#ffb860", gloss=0.3, shadow=0.6, bloom=0.24, vignette=0.2
    ),
)
"""Story's tunnel zone darkens it a little more."""


def bake() -> None:
    workshop = Workshop("train_tunnel", UNDERGROUND)
    back = [
        *far_wall.layers(workshop),
        freight.train(workshop),
        *vault.layers(workshop),
        speed.wind(workshop, "#ffd098"),
        carriage.roof(workshop),
        vault.lamps(workshop),
    ]
    workshop.write(back, [speed.slipstream(workshop)], "metal")
