"""Monolith Heights, half built: cranes and bare floors against a violet sky, in the rain."""

from tools.art.scenery.workshop import Workshop
from tools.art.settings.roadworks import weather, works
from tools.art.settings.scaffold_yard import block, cranes, yard


def bake() -> None:
    workshop = Workshop("scaffold_yard")
    back = [
        *cranes.layers(workshop),
        *block.layers(workshop),
        works.spoil(workshop, block.MIST),
        *yard.layers(workshop),
        weather.far_rain(workshop),
        *weather.near_rain(workshop),
    ]
    workshop.write(back, [yard.rebar(workshop)], "paving", cranes.SKY.zenith)
