"""The deck of the Big Endian, crossing the bay in a violet storm."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.harbour import floors
from tools.art.settings.roadworks import weather
from tools.art.settings.ship_deck import deck, storm

GALE = Mood(
    near="#8880b8",
    far="#d0c8ff",
    haze="#5840a8",
    mist=0.14,
    saturation=0.95,
    lighting=Lighting(
        "#dcd8fc", "#88a8ff", "#ffd890", gloss=0.75, wet=True, shadow=0.55, bloom=0.24, vignette=0.3
    ),
)


def bake() -> None:
    workshop = Workshop("ship_deck", GALE)
    back = [*storm.layers(workshop), *deck.layers(workshop), *weather.near_rain(workshop)]
    workshop.write(back, [floors.bollards(workshop, 540, "#7860c0")], "metal", storm.SKY.zenith)
