"""Monolith Heights, half built: cranes and bare floors against a violet sky, in the rain."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.roadworks import weather, works
from tools.art.settings.scaffold_yard import block, cranes, yard

VIOLET_NIGHT = Mood(
    near="#8068b0",
    far="#e8a0c8",
    haze="#882c68",
    mist=0.06,
    lighting=Lighting(
        "#e4d8f8", "#ff68c0", "#a8ffe0", gloss=0.8, wet=True, shadow=0.55, bloom=0.22, vignette=0.25
    ),
)


def bake() -> None:
    workshop = Workshop("scaffold_yard", VIOLET_NIGHT)
    back = [
        *cranes.layers(workshop),
        *block.layers(workshop),
        works.spoil(workshop, block.MIST),
        *yard.layers(workshop),
        weather.far_rain(workshop),
        *weather.near_rain(workshop),
    ]
    workshop.write(back, [yard.rebar(workshop)], "paving", cranes.SKY.zenith)
