"""The container yard in the small hours: canyons of boxes, in fog that sodium lamps turn amber."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.container_yard import distance, lane
from tools.art.settings.harbour import floors

AMBER_FOG = Mood(
    near="#9488a8",
    far="#fff0e0",
    haze="#b87038",
    mist=0.14,
    saturation=0.92,
    lighting=Lighting(
        "#ece0dc", "#58c8e8", "#ffc070", gloss=0.6, wet=True, shadow=0.5, bloom=0.26, vignette=0.28
    ),
)


def bake() -> None:
    workshop = Workshop("container_yard", AMBER_FOG)
    back = [*distance.layers(workshop), *lane.layers(workshop)]
    workshop.write(
        back,
        [floors.bollards(workshop, 630, "#a06830")],
        "paving",
        distance.SKY.zenith,
        distance.DEPTHS,
    )
