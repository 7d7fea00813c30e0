"""Memory Lane: the Neighborhood as the virus remembers it, half wireframe and coming adrift."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.cyberspace import grid
from tools.art.settings.memory_lane import distance, street
from tools.art.settings.memory_lane.decay import PHOSPHOR

HALF_FORGOTTEN = Mood(
    near="#98a8c0",
    far="#e0f0f0",
    haze="#187068",
    mist=0.2,
    lighting=Lighting(
        "#e0f4ec", "#ff68d8", "#90ffc0", gloss=0.5, shadow=0.5, bloom=0.26, vignette=0.3
    ),
)


def bake() -> None:
    workshop = Workshop("memory_lane", HALF_FORGOTTEN)
    back = [
        *distance.layers(workshop),
        street.houses(workshop),
        grid.rising_bits(workshop, PHOSPHOR),
        grid.floor(workshop, grid.Floor("#0c242c", "#28c890", street.LAMPLIGHT), street.markings),
        *street.pavement(workshop),
    ]
    workshop.write(back, [street.weeds(workshop)], "paving", zenith=distance.ZENITH)
